//! Which engine writes a group's proof.

use crate::tower::model::group::Group;
use crate::tower::search::backtrack::Backtracker;
use crate::tower::search::diagram::{Diagram, Effort, Pairing};
use crate::tower::search::learning::{Learner, MOST_FACES_IN_A_PROOF};
use crate::tower::search::outcome::{NodeLimit, Stacking, Visit};
use crate::tower::search::rounds::in_rounds;
use crate::tower::search::selection::{Goal, SelectionSearch};
use crate::tower::search::strategy::{MANY_SOLUTIONS, is_tight};
use cubewright_core::budget::{Halt, Meter, Stopped};
use cubewright_core::format::proof::MOST_IN_PLAY;
use fearless_simd::Level;
use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};

/// After this round of trials for a proof, a tight group with nothing special about it is left to the search for a selection.
const LAST_TRIAL_ROUND: usize = 4;
/// With this many solutions in one trial, there may be too many to visit.
const SOME_SOLUTIONS: u64 = 8;

pub enum Method {
    Backtrack,
    Selection(Goal),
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

/// In a tight group, finding out whether there is a solution costs as much as the proof, unless twins shorten that.
pub fn is_decided_before_proving(group: &Group) -> bool {
    !is_tight(group) || !group.twins().is_empty()
}

/// The engines take turns without writing, until one is seen to get to the end.
/// `stacks` is whether the group has a solution, if that is known. A sweep is never chosen for a group with no
/// solution, since it cannot be restated for VeriPB.
pub fn proof_method(
    group: &Group,
    stacks: Option<bool>,
    directed: bool,
    meter: &mut Meter,
) -> Result<Method, Stopped> {
    let is_tight = is_tight(group);
    let is_known_to_stack = stacks == Some(true);
    let goal = if stacks == Some(false) { Goal::Any } else { Goal::All };
    let thin = Diagram::build(group, directed, Effort::Brief, meter)?;
    let suits_learning = thin.is_some();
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
    // The trials come to `None` where the solutions are too many to visit.
    let tried = in_rounds(group, |round| {
        backtracker.node_limit = NodeLimit::AtMost(round.nodes);
        backtracker.forget();
        let (is_over, by_backtracking) = trial(|visit| backtracker.search(&group.choices(), meter, visit))?;
        if is_over {
            return Ok(Break(Some(Method::Backtrack)));
        }
        let search = SelectionSearch::new(group, goal, Level::new());
        let (is_over, by_selection) =
            trial(|visit| search.search(round.selection_limit(1), &Cell::new(0), meter, visit))?;
        meter.monitor().restart_share();
        let solutions = by_backtracking.max(by_selection);
        if is_over {
            return Ok(Break(Some(Method::Selection(goal))));
        } else if solutions > MANY_SOLUTIONS || (!is_tight && (is_known_to_stack || solutions > 0)) {
            return Ok(Break(None));
        }
        if let Some(weights) = round.refute_by_weights(meter)? {
            return Ok(Break(Some(Method::Weights(weights))));
        }
        may_learn &= solutions == 0;
        if may_learn && let Some(conflicts) = round.conflicts() {
            let learner = learner.get_or_insert_with(|| Learner::for_proof(group, meter.monitor(), drop));
            match learner.solve(conflicts)? {
                Stacking::Unstackable => return Ok(Break(Some(Method::Lemmas))),
                stacking => may_learn = stacking == Stacking::Undecided,
            }
        }
        let is_ordinary = is_tight && solutions < SOME_SOLUTIONS && !(may_learn && suits_learning);
        if round.number >= LAST_TRIAL_ROUND && is_ordinary {
            return Ok(Break(Some(Method::Selection(goal))));
        }
        Ok(Continue(()))
    })?;
    if let Some(method) = tried {
        return Ok(method);
    }
    Ok(match Diagram::build(group, directed, Effort::Full, meter)? {
        Some(diagram) if fits_a_sweep(group, &diagram, directed) => Method::Sweep(diagram),
        _ if is_tight => Method::Selection(goal),
        _ => Method::Backtrack,
    })
}

/// Whether few enough colours that can clash are in play at once.
fn fits_a_sweep(group: &Group, diagram: &Diagram, directed: bool) -> bool {
    let mut depths = vec![0; group.len()];
    for (depth, layer) in diagram.layers.iter().enumerate() {
        depths[layer.member] = depth;
    }
    let mut in_play = vec![0; group.len()];
    for carriers in group.carriers() {
        let faces: usize = carriers.iter().map(|&(_, faces)| usize::from(faces)).sum();
        if faces > if directed { 1 } else { 2 } {
            let met = carriers.iter().map(|&(member, _)| depths[member]);
            let span = met.clone().min().unwrap_or(0)..=met.max().unwrap_or(0);
            for colours in &mut in_play[span] {
                *colours += 1;
            }
        }
    }
    in_play.into_iter().all(|colours| colours <= MOST_IN_PLAY)
}
