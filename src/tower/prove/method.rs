//! Which engine writes a group's proof. They take turns without writing, until one is seen to get to the end.

use crate::budget::{Halt, Meter, Stopped};
use crate::format::proof::MOST_IN_PLAY;
use crate::tower::model::group::Group;
use crate::tower::search::backtrack::Backtracker;
use crate::tower::search::diagram::{Diagram, Effort, Pairing};
use crate::tower::search::lagrangian;
use crate::tower::search::learning::{Learner, MOST_FACES_IN_A_PROOF};
use crate::tower::search::outcome::{NodeLimit, Stacking, Visit};
use crate::tower::search::selection::{Goal, MOST_RELAXED, SelectionSearch};
use crate::tower::search::strategy::{
    self, CONFLICT_COST, FIRST_NODES_PER_CUBE, LAGRANGIAN_ROUND_COST, LEARNING_FROM_ROUND, MANY_SOLUTIONS,
    SELECTION_NODE_COST,
};
use fearless_simd::Level;
use std::cell::Cell;

/// After this round, a tight group with nothing special about it is left to the search for a selection.
const LAST_TRIAL_ROUND: usize = 4;
/// With this many solutions in one trial, there may be too many to visit.
const SOME_SOLUTIONS: u64 = 8;

pub enum Method {
    Backtrack,
    Selection,
    Lemmas,
    Weights(Vec<u64>),
    Sweep(Diagram),
}

/// Whether a search got to the end, and the solutions that it saw.
fn trial(search: impl FnOnce(Visit) -> Result<(), Halt>) -> Result<(bool, u64), Stopped> {
    let mut solutions = 0;
    let outcome = search(&mut |_, _| {
        solutions += 1;
        if solutions > MANY_SOLUTIONS { Err(Halt::Enough) } else { Ok(()) }
    });
    if outcome == Err(Halt::Stopped) { Err(Stopped) } else { Ok((outcome.is_ok(), solutions)) }
}

/// A sweep is never chosen for a group with no solution, since it cannot be restated for VeriPB.
pub fn choose(
    group: &Group,
    is_known_to_stack: bool,
    directed: bool,
    meter: &mut Meter,
) -> Result<Method, Stopped> {
    let is_tight = strategy::is_tight(group);
    let thin = Diagram::build(group, directed, Effort::Brief, meter)?;
    let suits_learning =
        thin.is_some() || (1..group.len()).any(|cube| group.pieces[..cube].contains(&group.pieces[cube]));
    if let Some(diagram) = thin.filter(|diagram| fits_a_sweep(group, diagram, directed))
        && Stacking::of(|visit| Pairing { group, diagram: &diagram }.search(meter, visit))?
            != Stacking::Unstackable
    {
        return Ok(Method::Sweep(diagram));
    }
    let mut may_learn =
        !is_known_to_stack && group.face_counts().iter().all(|&faces| faces <= MOST_FACES_IN_A_PROOF);
    let mut learner = None;
    let mut backtracker = Backtracker::new(group);
    let mut nodes = FIRST_NODES_PER_CUBE * group.len() as u64;
    for round in 0.. {
        backtracker.node_limit = NodeLimit::AtMost(nodes);
        backtracker.forget();
        let (is_over, by_backtracking) = trial(|visit| backtracker.search(&group.choices(), meter, visit))?;
        if is_over {
            return Ok(Method::Backtrack);
        }
        let search = SelectionSearch::new(group, Goal::All, Level::new());
        let limit = NodeLimit::AtMost(nodes / SELECTION_NODE_COST);
        let (is_over, by_selection) = trial(|visit| search.search(limit, &Cell::new(0), meter, visit))?;
        meter.monitor().restart_share();
        let solutions = by_backtracking.max(by_selection);
        if is_over {
            return Ok(Method::Selection);
        } else if solutions > MANY_SOLUTIONS || (!is_tight && (is_known_to_stack || solutions > 0)) {
            break;
        }
        if group.len() > MOST_RELAXED
            && let Some(weights) = lagrangian::refute(group, nodes / LAGRANGIAN_ROUND_COST, meter)?
        {
            return Ok(Method::Weights(weights));
        }
        may_learn &= solutions == 0;
        if may_learn && round >= LEARNING_FROM_ROUND {
            let learner = learner.get_or_insert_with(|| Learner::for_proof(group, meter.monitor(), drop));
            match learner.solve(nodes / CONFLICT_COST)? {
                Stacking::Unstackable => return Ok(Method::Lemmas),
                stacking => may_learn = stacking == Stacking::Undecided,
            }
        }
        if round >= LAST_TRIAL_ROUND
            && is_tight
            && solutions < SOME_SOLUTIONS
            && !(may_learn && suits_learning)
        {
            return Ok(Method::Selection);
        }
        nodes = nodes.saturating_mul(2);
    }
    Ok(match Diagram::build(group, directed, Effort::Full, meter)? {
        Some(diagram) if fits_a_sweep(group, &diagram, directed) => Method::Sweep(diagram),
        _ if is_tight => Method::Selection,
        _ => Method::Backtrack,
    })
}

/// Whether few enough colours that can clash are in play at once.
fn fits_a_sweep(group: &Group, diagram: &Diagram, directed: bool) -> bool {
    let mut depths = vec![0; group.len()];
    diagram.layers.iter().enumerate().for_each(|(depth, layer)| depths[layer.member] = depth);
    let mut in_play = vec![0; group.len()];
    for showers in group.showers() {
        let faces: usize = showers.iter().map(|&(_, faces)| usize::from(faces)).sum();
        if faces > if directed { 1 } else { 2 } {
            let met = showers.iter().map(|&(member, _)| depths[member]);
            let span = met.clone().min().unwrap_or(0)..=met.max().unwrap_or(0);
            in_play[span].iter_mut().for_each(|colours| *colours += 1);
        }
    }
    in_play.into_iter().all(|colours| colours <= MOST_IN_PLAY)
}
