//! Which engine runs on which group. Nothing here changes an answer, only how soon it comes.

use super::backtrack::Backtracker;
use super::beliefs;
use super::diagram::{Diagram, Effort, Pairing};
use super::lagrangian;
use super::learning::{Learner, MOST_FACES_IN_A_PROOF};
use super::min_conflicts::MinConflicts;
use super::outcome::{NodeLimit, Stacking, Visit};
use super::selection::{Goal, SelectionSearch};
use crate::budget::{Halt, Meter, Monitor, Stopped};
use crate::format::proof::MOST_IN_PLAY;
use crate::tower::model::group::Group;
use crate::tower::model::piece::Choice;
use fearless_simd::Level;
use std::cell::Cell;
use std::sync::{Mutex, PoisonError};

/// With more cubes than this that still have a choice of hidden pair, a search over those choices cannot end.
const MOST_UNDECIDED: usize = 110;
/// Below this height a whole search for a selection is shorter than starting threads.
pub const THREADS_FROM: usize = 44;
/// The same for a list, which starts them for each solution. A spare face costs as much as four cubes.
const LISTING_THREADS_FROM: usize = 64;
/// The first round's node limit, for each cube. Every round doubles it.
const FIRST_NODES_PER_CUBE: u64 = 16;
/// By this round the other engines have spent about what a full diagram costs, so one is tried.
const FULL_DIAGRAM_ROUND: usize = 8;
/// Each spare face earns local search one more round before the complete search takes over, up to this many.
const MOST_LOCAL_ROUNDS: usize = 10;
/// With no more spare faces than this, it takes over in the first round.
const SLACK_OF_NO_ACCOUNT: usize = 2;
/// A round of the Lagrangian bound passes over every cube, and so costs about this many steps of local search.
const LAGRANGIAN_ROUND_COST: u64 = 32;
/// In a taller group the lanes seldom get to the end, so the Lagrangian bound takes most of their turn.
const TALL: usize = 140;
/// In a tight group of no more cubes, such as an obstacle's, the lanes often get to the end, so their turn is longer.
const SHORT: usize = 36;
/// In a shorter group the other engines find a tower about as soon as belief propagation does.
const BELIEFS_FROM: usize = 100;
/// Before this round, its first sweeps would take longer than the other engines have.
const BELIEFS_FROM_ROUND: usize = 3;
/// Its guesses times their cubes, which keeps them within about 100 MB.
const LARGEST_BEAM: usize = 1 << 17;
/// Clause learning gets a conflict for this many steps of local search, which is about half of a round's time.
const CONFLICT_COST: u64 = 12;
/// Before this round, writing the clauses would take longer than the other engines have.
const LEARNING_FROM_ROUND: usize = 3;
/// Conflicts for each interlude of a complete search, which is about a twentieth of its time.
const CONFLICTS_AN_INTERLUDE: u64 = 60;
/// Solutions beside the first that are counted before anything else is tried, so that a stop has a bound.
const NEARBY_NODES_PER_CUBE: u64 = 40;
/// With a spare face for fewer cubes than this, solutions are too many to try visiting them first.
const CUBES_A_SPARE_FACE: usize = 4;
/// With more solutions than this, a full diagram is worth a try before they are visited one by one.
const MANY_SOLUTIONS: u64 = 10_000;
/// After this round of trials for a proof, a tight group with nothing special about it is left to the search for a selection.
const LAST_TRIAL_ROUND: usize = 4;
/// With this many solutions in one trial, there may be too many to visit.
const SOME_SOLUTIONS: u64 = 8;

/// The search for a selection's part of a round in which local search has `steps`.
fn selection_limit(group: &Group, steps: u64) -> NodeLimit {
    NodeLimit::AtMost(steps / if group.len() > TALL { 16 } else { 2 })
}

/// The guesses that belief propagation keeps in that round, if it has a turn.
fn beam_width(group: &Group, steps: u64) -> Option<usize> {
    let width = usize::try_from(steps / (group.len().pow(2) / 16 + 1) as u64).ok()?;
    (group.len() >= BELIEFS_FROM && (1..=LARGEST_BEAM / group.len()).contains(&width)).then_some(width)
}

/// With so few spare colours, most partial towers lead nowhere.
fn has_little_to_spare(group: &Group) -> bool {
    2 * group.surplus() <= group.len()
}

/// Whether the search for a selection is likely to end.
pub fn is_tight(group: &Group) -> bool {
    let undecided = group.pieces.iter().filter(|piece| piece.choices.count_ones() > 2).count();
    undecided <= MOST_UNDECIDED && has_little_to_spare(group)
}

/// Whether a group's search is shared among parts. Parts visit each solution, so those must be few.
/// A change here needs a new [`Part::SCHEME`](crate::tower::Part::SCHEME).
pub fn is_split(group: &Group, meter: &mut Meter) -> Result<bool, Stopped> {
    let loops = group.pieces.iter().flat_map(|piece| piece.pairs).filter(|[a, b]| a == b).count();
    let looks_hard =
        is_tight(group) && CUBES_A_SPARE_FACE * group.surplus() <= group.len() && loops <= group.len();
    Ok(looks_hard && Diagram::build(group, false, Effort::Brief, meter)?.is_none())
}

/// A way to count a group's solutions, which may give up.
#[derive(Clone, Copy)]
pub enum Counter {
    /// The backtracker, from the solution that is known.
    Nearby(NodeLimit),
    Diagram(Effort),
    /// The search for a selection, until it has visited more than `most` solutions.
    OneByOne {
        most: Option<u64>,
        worth_threads: bool,
    },
}

/// The ways to count, in the order in which they are tried. The last never gives up.
pub fn counters(group: &Group) -> Vec<Counter> {
    let mut counters = vec![Counter::Diagram(Effort::Brief)];
    if is_tight(group) && CUBES_A_SPARE_FACE * group.surplus() <= group.len() {
        counters.push(Counter::OneByOne {
            most: Some(MANY_SOLUTIONS),
            worth_threads: group.len() >= THREADS_FROM,
        });
    } else {
        counters.push(Counter::Nearby(NodeLimit::AtMost(NEARBY_NODES_PER_CUBE * group.len() as u64)));
    }
    counters.push(Counter::Diagram(Effort::Full));
    // With colours to spare most selections lead nowhere, while the backtracker goes from solution to solution.
    counters.push(if is_tight(group) {
        Counter::OneByOne { most: None, worth_threads: true }
    } else {
        Counter::Nearby(NodeLimit::Unlimited)
    });
    counters
}

/// How long to look for one solution before counting. In a tight group a full search costs as much as the count.
pub fn limit_before_counting(group: &Group) -> NodeLimit {
    match group.surplus() {
        _ if !is_tight(group) => NodeLimit::Unlimited,
        0 => NodeLimit::AtMost(0),
        surplus => NodeLimit::AtMost(
            (FIRST_NODES_PER_CUBE * group.len() as u64) << (surplus / 2).min(MOST_LOCAL_ROUNDS / 2),
        ),
    }
}

/// How hard to try for a diagram to list solutions from. It pays only where no search walks quickly from
/// one solution to the next.
pub fn listing_effort(group: &Group) -> Effort {
    if !is_tight(group) && has_little_to_spare(group) { Effort::Full } else { Effort::Brief }
}

/// Threads help a list only where the search between two solutions is long.
pub fn is_listing_worth_threads(group: &Group) -> bool {
    group.len() + 4 * group.surplus() >= LISTING_THREADS_FROM
}

/// One solution of a group, or `None` if it has none.
pub fn find(group: &Group, meter: &mut Meter) -> Result<Option<Vec<Choice>>, Stopped> {
    find_within(group, NodeLimit::Unlimited, meter).map(Stacking::solution)
}

/// No one engine suits every group, so they take turns, each round with twice the nodes, up to `limit`.
pub fn find_within(group: &Group, limit: NodeLimit, meter: &mut Meter) -> Result<Stacking, Stopped> {
    if limit == NodeLimit::AtMost(0) {
        return Ok(Stacking::Undecided);
    }
    let mut turns = Turns::new(group, limit, meter.monitor());
    loop {
        let stacking = turns.play_round(meter)?;
        turns.round += 1;
        turns.nodes = turns.nodes.saturating_mul(2);
        if stacking != Stacking::Undecided || !turns.limit.allows(turns.nodes) {
            return Ok(stacking);
        }
    }
}

struct Turns<'a> {
    group: &'a Group,
    limit: NodeLimit,
    backtracker: Backtracker,
    min_conflicts: MinConflicts<'a>,
    monitor: &'a Monitor<'a>,
    learner: Mutex<Option<Learner<'a>>>,
    round: usize,
    /// This round's node limit.
    nodes: u64,
}

impl<'a> Turns<'a> {
    fn new(group: &'a Group, limit: NodeLimit, monitor: &'a Monitor<'a>) -> Turns<'a> {
        let mut min_conflicts = MinConflicts::new(group);
        (0..group.len()).for_each(|cube| min_conflicts.add(cube));
        let nodes = FIRST_NODES_PER_CUBE * group.len() as u64;
        Turns {
            group,
            limit,
            backtracker: Backtracker::new(group),
            min_conflicts,
            monitor,
            learner: Mutex::new(None),
            round: 0,
            nodes,
        }
    }

    fn learn(
        learner: &Mutex<Option<Learner<'a>>>,
        group: &Group,
        monitor: &'a Monitor<'a>,
        conflicts: u64,
    ) -> Result<Stacking, Stopped> {
        let mut learner = learner.lock().unwrap_or_else(PoisonError::into_inner);
        learner.get_or_insert_with(|| Learner::new(group, monitor)).solve(conflicts)
    }

    /// When its turns come depends on the threads, so a solution that learning finds here is not taken.
    fn search_to_the_end(&self, search: SelectionSearch) -> Result<Stacking, Stopped> {
        let Turns { group, monitor, ref learner, .. } = *self;
        let interlude = || match Turns::learn(learner, group, monitor, CONFLICTS_AN_INTERLUDE)? {
            Stacking::Unstackable => Err(Halt::Enough),
            _ => Ok(()),
        };
        let mut search = search;
        search.interlude = &interlude;
        search.decide(group.len() >= THREADS_FROM, monitor)
    }

    fn play_round(&mut self, meter: &mut Meter) -> Result<Stacking, Stopped> {
        let Turns { group, round, nodes, .. } = *self;
        if self.min_conflicts.mend(nodes, meter)? {
            return Ok(Stacking::Stacked(self.min_conflicts.tower()));
        }
        let stacking = self.backtracker.find(&group.choices(), NodeLimit::AtMost(nodes), meter)?;
        if stacking != Stacking::Undecided {
            return Ok(stacking);
        }
        if group.len() > TALL && lagrangian::refute(group, nodes / LAGRANGIAN_ROUND_COST, meter)?.is_some() {
            return Ok(Stacking::Unstackable);
        }
        if round == 0 || round == FULL_DIAGRAM_ROUND {
            let effort = if round == 0 { Effort::Brief } else { Effort::Full };
            if let Some(diagram) = Diagram::build(group, false, effort, meter)? {
                return Stacking::of(|visit| Pairing { group, diagram: &diagram }.search(meter, visit));
            }
        }
        if round >= LEARNING_FROM_ROUND {
            let stacking = Turns::learn(&self.learner, group, self.monitor, nodes / CONFLICT_COST)?;
            if stacking != Stacking::Undecided {
                return Ok(stacking);
            }
        }
        if round >= BELIEFS_FROM_ROUND
            && let Some(width) = beam_width(group, nodes)
            && let Some(found) = beliefs::find(group, &self.backtracker.crowding, width, meter)?
        {
            return Ok(Stacking::Stacked(found));
        }
        let search = SelectionSearch::new(group, Goal::Any, Level::new());
        let is_short = group.len() <= SHORT && is_tight(group);
        let mut limit = selection_limit(group, if is_short { 4 * nodes } else { nodes });
        if round >= search.slack().saturating_sub(SLACK_OF_NO_ACCOUNT).min(MOST_LOCAL_ROUNDS)
            && is_tight(group)
        {
            if self.limit == NodeLimit::Unlimited {
                return self.search_to_the_end(search);
            }
            limit = self.limit.times(8);
            // No round follows this one.
            self.limit = NodeLimit::AtMost(0);
        }
        let stacking = Stacking::of(|visit| search.search(limit, &Cell::new(0), meter, visit));
        meter.monitor().restart_share();
        stacking
    }
}

/// The engine that writes a group's proof.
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
/// `stacks` is whether the group has a solution, if that is known. A sweep is never chosen for a group with no solution, since it cannot be restated for VeriPB.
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
    let mut nodes = FIRST_NODES_PER_CUBE * group.len() as u64;
    for round in 0.. {
        backtracker.node_limit = NodeLimit::AtMost(nodes);
        backtracker.forget();
        let (is_over, by_backtracking) = trial(|visit| backtracker.search(&group.choices(), meter, visit))?;
        if is_over {
            return Ok(Method::Backtrack);
        }
        let search = SelectionSearch::new(group, goal, Level::new());
        let limit = selection_limit(group, nodes);
        let (is_over, by_selection) = trial(|visit| search.search(limit, &Cell::new(0), meter, visit))?;
        meter.monitor().restart_share();
        let solutions = by_backtracking.max(by_selection);
        if is_over {
            return Ok(Method::Selection(goal));
        } else if solutions > MANY_SOLUTIONS || (!is_tight && (is_known_to_stack || solutions > 0)) {
            break;
        }
        if group.len() > TALL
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
            return Ok(Method::Selection(goal));
        }
        nodes = nodes.saturating_mul(2);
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
