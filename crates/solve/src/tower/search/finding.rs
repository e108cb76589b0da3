//! Finds one solution of a group, with every engine in each [round](super::rounds).

use super::backtrack::Backtracker;
use super::beliefs::Beliefs;
use super::diagram::{Diagram, Effort, Pairing};
use super::learning::Learner;
use super::min_conflicts::MinConflicts;
use super::outcome::{NodeLimit, Stacking};
use super::rounds::{Round, in_rounds};
use super::selection::{Goal, SelectionSearch};
use super::strategy::{MOST_LOCAL_ROUNDS, THREADS_FROM, is_tight};
use crate::tower::model::group::Group;
use crate::tower::model::piece::Choice;
use cubewright_core::budget::{Halt, Meter, Monitor, Stopped};
use fearless_simd::Level;
use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Mutex, PoisonError};

/// By this round the other engines have spent about what a full diagram costs, so one is tried.
const FULL_DIAGRAM_ROUND: usize = 8;
/// With no more spare faces than this, the complete search takes over in the first round.
const SLACK_OF_NO_ACCOUNT: usize = 2;
/// In a tight group of no more cubes, such as an obstacle's, the lanes often get to the end, so their share is larger.
const SHORT: usize = 36;
/// Conflicts for each pause of a complete search, which is about a twentieth of its time.
const CONFLICTS_A_PAUSE: u64 = 60;
/// Under a limit, the complete search has this many times the limit's nodes, which is about all the rounds that are left.
const LAST_SEARCH_LENGTH: u64 = 8;

/// One solution of a group, or `None` if it has none.
pub fn find(group: &Group, meter: &mut Meter) -> Result<Option<Vec<Choice>>, Stopped> {
    find_within(group, NodeLimit::Unlimited, meter).map(Stacking::solution)
}

/// It gives up before a round that is longer than `limit`.
pub fn find_within(group: &Group, limit: NodeLimit, meter: &mut Meter) -> Result<Stacking, Stopped> {
    if limit == NodeLimit::AtMost(0) {
        return Ok(Stacking::Undecided);
    }
    let mut engines = Engines::new(group, meter.monitor());
    in_rounds(group, |round| {
        let stacking = engines.play(round, meter)?;
        if stacking != Stacking::Undecided {
            return Ok(Break(stacking));
        }
        let search = SelectionSearch::new(group, Goal::Any, Level::new());
        let local_rounds = search.slack().saturating_sub(SLACK_OF_NO_ACCOUNT).min(MOST_LOCAL_ROUNDS);
        if round.number >= local_rounds && is_tight(group) {
            let last = match limit {
                NodeLimit::Unlimited => engines.search_to_the_end(search),
                NodeLimit::AtMost(_) => search_within(&search, limit.times(LAST_SEARCH_LENGTH), meter),
            };
            return last.map(Break);
        }
        let times = if group.len() <= SHORT && is_tight(group) { 4 } else { 1 };
        let stacking = search_within(&search, round.selection_limit(times), meter)?;
        let is_over = stacking != Stacking::Undecided || !limit.allows(round.next().nodes);
        Ok(if is_over { Break(stacking) } else { Continue(()) })
    })
}

fn search_within(search: &SelectionSearch, limit: NodeLimit, meter: &mut Meter) -> Result<Stacking, Stopped> {
    let stacking = Stacking::of(|visit| search.search(limit, &Cell::new(0), meter, visit));
    meter.monitor().restart_share();
    stacking
}

/// Those that keep something from round to round.
struct Engines<'a> {
    group: &'a Group,
    monitor: &'a Monitor<'a>,
    backtracker: Backtracker,
    min_conflicts: MinConflicts<'a>,
    learner: SharedLearner<'a>,
    /// Made when they are first needed.
    beliefs: Option<Beliefs<'a>>,
}

/// It is made when it is first needed, and any thread of a complete search may take it.
#[derive(Default)]
struct SharedLearner<'a>(Mutex<Option<Learner<'a>>>);

impl<'a> SharedLearner<'a> {
    fn solve(&self, group: &Group, monitor: &'a Monitor<'a>, conflicts: u64) -> Result<Stacking, Stopped> {
        let mut learner = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        learner.get_or_insert_with(|| Learner::new(group, monitor)).solve(conflicts)
    }
}

impl<'a> Engines<'a> {
    fn new(group: &'a Group, monitor: &'a Monitor<'a>) -> Engines<'a> {
        Engines {
            group,
            monitor,
            backtracker: Backtracker::new(group),
            min_conflicts: MinConflicts::of_all(group),
            learner: SharedLearner::default(),
            beliefs: None,
        }
    }

    /// One round of each engine but the search for a selection, which comes last.
    fn play(&mut self, round: Round, meter: &mut Meter) -> Result<Stacking, Stopped> {
        let group = self.group;
        if self.min_conflicts.mend(round.nodes, meter)? {
            return Ok(Stacking::Stacked(self.min_conflicts.tower()));
        }
        let stacking = self.backtracker.find(&group.choices(), NodeLimit::AtMost(round.nodes), meter)?;
        if stacking != Stacking::Undecided {
            return Ok(stacking);
        }
        if round.refute_by_weights(meter)?.is_some() {
            return Ok(Stacking::Unstackable);
        }
        if round.number == 0 || round.number == FULL_DIAGRAM_ROUND {
            let effort = if round.number == 0 { Effort::Brief } else { Effort::Full };
            if let Some(diagram) = Diagram::build(group, false, effort, meter)? {
                return Stacking::of(|visit| Pairing { group, diagram: &diagram }.search(meter, visit));
            }
        }
        if let Some(conflicts) = round.conflicts() {
            let stacking = self.learner.solve(group, self.monitor, conflicts)?;
            if stacking != Stacking::Undecided {
                return Ok(stacking);
            }
        }
        if let Some(width) = round.beam_width() {
            let beliefs = match &mut self.beliefs {
                Some(beliefs) => beliefs,
                None => self.beliefs.insert(Beliefs::new(group, meter)?),
            };
            if let Some(found) = beliefs.find(&self.backtracker.crowding, width, meter)? {
                return Ok(Stacking::Stacked(found));
            }
        }
        Ok(Stacking::Undecided)
    }

    /// Clause learning goes on in the search's pauses. When those come depends on the threads, so a solution that it
    /// finds there is not taken.
    fn search_to_the_end(&self, search: SelectionSearch) -> Result<Stacking, Stopped> {
        let Engines { group, monitor, ref learner, .. } = *self;
        let learn = || match learner.solve(group, monitor, CONFLICTS_A_PAUSE)? {
            Stacking::Unstackable => Err(Halt::Enough),
            _ => Ok(()),
        };
        let mut search = search;
        search.on_pause = &learn;
        search.decide(group.len() >= THREADS_FROM, monitor)
    }
}
