//! The engine for hard towers: search for the tightest of the three selections, then share out the other pairs.
//!
//! It branches on one cube giving one pair, or not. A branch ends when counting or weighing the colours, in
//! [`lanes`], shows that their quotas cannot be kept. Very few selections survive, and the backtracker finishes
//! each at once.
//!
//! Every thread walks the top of the same tree, and they share out the subtrees below it by ticket.

#[cfg(test)]
mod fitting;
mod lanes;
pub mod parity;
mod partner;
mod plan;
mod slices;
mod telling;
mod walker;

pub use plan::Goal;

use super::outcome::{NodeLimit, Stacking, Visit};
use super::trace::Trace;
use crate::tower::Part;
use crate::tower::model::group::Group;
use crate::tower::model::piece::Choice;
use cubewright_core::budget::{Halt, Meter, Monitor, Stopped, Tickets};
use fearless_simd::Level;
use plan::Plan;
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use walker::{OnPause, Shared};

/// Each leap to the next solution walks the top of the tree again, so after this many a list goes on in one thread.
const MOST_LEAPS: usize = 24;

type Ticketed = (usize, Vec<Choice>);

pub struct SelectionSearch<'a> {
    pub on_pause: OnPause<'a>,
    group: &'a Group,
    /// `None` if counting shows that there is no tower.
    plan: Option<Plan>,
    level: Level,
    part: Option<Part>,
    tickets: Tickets,
    /// Subtrees with later tickets are abandoned.
    pub last_wanted: AtomicUsize,
}

impl<'a> SelectionSearch<'a> {
    pub fn new(group: &'a Group, goal: Goal, level: Level) -> SelectionSearch<'a> {
        SelectionSearch::with(group, Plan::new(group, goal), None, level)
    }

    fn with(group: &'a Group, plan: Option<Plan>, part: Option<Part>, level: Level) -> SelectionSearch<'a> {
        let last_wanted = AtomicUsize::new(usize::MAX);
        SelectionSearch {
            on_pause: &|| Ok(()),
            group,
            plan,
            level,
            part,
            tickets: Tickets::default(),
            last_wanted,
        }
    }

    /// Searches only one part of the tree. That cannot be traced.
    pub fn of_part(group: &'a Group, goal: Goal, part: Part, level: Level) -> SelectionSearch<'a> {
        SelectionSearch::with(group, Plan::for_parts(group, goal), Some(part), level)
    }

    /// The slack of the selection that it searches for.
    pub fn slack(&self) -> usize {
        self.plan.as_ref().map_or(0, |plan| plan.slack as usize)
    }

    /// Visits this thread's share of the solutions, one of each two that differ by swapping the axes.
    /// `ticket` is kept at the current subtree's, and solutions come in the order of their tickets.
    pub fn search(
        &self,
        node_limit: NodeLimit,
        ticket: &Cell<usize>,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        self.search_traced(node_limit, ticket, &mut (), meter, visit)
    }

    /// With a trace, the goal may be [`Goal::Any`] only if there is no solution.
    pub fn search_traced(
        &self,
        node_limit: NodeLimit,
        ticket: &Cell<usize>,
        trace: &mut impl Trace,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        let SelectionSearch { on_pause, group, level, part, ref plan, ref tickets, ref last_wanted } = *self;
        let Some(plan) = plan else { return Ok(()) };
        walker::walk(
            Shared { on_pause, group, plan, level, part, tickets, last_wanted },
            node_limit,
            ticket,
            trace,
            meter,
            visit,
        )
    }

    /// Gives up the symmetry between the hidden pairs and the others.
    pub fn keep_roles_apart(&mut self) {
        if let Some(plan) = &mut self.plan {
            plan.in_threes = false;
        }
    }

    /// Searches to the end for the solution with the earliest ticket, whichever thread finds it.
    pub fn decide(&self, worth_threads: bool, monitor: &Monitor) -> Result<Stacking, Stopped> {
        monitor.restart_share();
        match self.earliest(worth_threads, monitor) {
            (Some((_, solution)), _) => Ok(Stacking::Stacked(solution)),
            (None, finished) => finished.map(|()| Stacking::Unstackable),
        }
    }

    /// Visits every solution, in the order of one thread. While solutions are far apart, all threads look
    /// for the next subtree that has one, and the caller's then walks that subtree alone.
    pub fn list(mut self, worth_threads: bool, meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
        let current = Cell::new(0);
        let leaps = if worth_threads && meter.monitor().may_use_threads() { MOST_LEAPS } else { 0 };
        for _ in 0..leaps {
            let (found, finished) = self.earliest(true, meter.monitor());
            finished?;
            let Some((ticket, _)) = found else { return Ok(()) };
            self.tickets = Tickets::starting_at(ticket);
            match self.search(NodeLimit::Unlimited, &current, meter, visit) {
                Err(Halt::Enough) if current.get() > ticket => {}
                ended => return ended,
            }
            self.tickets = Tickets::starting_at(ticket + 1);
            self.last_wanted = AtomicUsize::new(usize::MAX);
        }
        self.search(NodeLimit::Unlimited, &current, meter, visit)
    }

    /// The earliest solution found, with its ticket, which becomes the last wanted.
    fn earliest(&self, worth_threads: bool, monitor: &Monitor) -> (Option<Ticketed>, Result<(), Stopped>) {
        let results = monitor.workers(worth_threads, || {
            let ticket = Cell::new(0);
            let stacking =
                Stacking::of(|visit| self.search(NodeLimit::Unlimited, &ticket, &mut monitor.meter(), visit));
            if let Ok(Stacking::Stacked(_)) = stacking {
                self.last_wanted.fetch_min(ticket.get(), Relaxed);
            }
            (ticket.get(), stacking)
        });
        let finished =
            if results.iter().any(|(_, stacking)| stacking.is_err()) { Err(Stopped) } else { Ok(()) };
        let found =
            results.into_iter().filter_map(|(ticket, stacking)| Some((ticket, stacking.ok()?.solution()?)));
        (found.min(), finished)
    }
}
