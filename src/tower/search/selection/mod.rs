//! The engine for hard towers: search for the tightest of the three selections, then share out the other pairs.
//!
//! It branches on one cube giving one pair, or not. A branch ends when counting ([`Propagator`]) or the linear
//! relaxation ([`Tableau`]) shows that the colours' quotas cannot be kept. Very few selections survive,
//! and the [`Backtracker`] finishes each at once.
//!
//! Every thread walks the top of the same tree, and they share out the subtrees below it by ticket.

mod branching;
#[cfg(test)]
mod fitting;
pub mod parity;
mod plan;
mod table;
mod tableau;

pub use plan::Goal;

use super::backtrack::Backtracker;
use super::outcome::{Halt, NodeLimit, Verdict, Visit};
use crate::budget::{Meter, Monitor, Stopped, Tickets};
use crate::tower::model::group::Group;
use crate::tower::model::piece::{Choice, Choices};
use crate::tower::model::propagator::{Domains, Propagator, Role};
use branching::{Branch, Brancher};
use fearless_simd::Level;
use plan::Plan;
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use tableau::Tableau;

/// A taller group is searched without the linear relaxation.
pub const MOST_RELAXED: usize = Tableau::MOST_CUBES;
/// Below this height the backtracker needs no help in sharing out the pairs.
const PARITY_FROM: usize = 64;
/// The backtracker's nodes are this much cheaper than those with a simplex tableau, so it may take as many more.
const BACKTRACKER_NODES: u64 = 16;
/// The estimated share of a node's work that lies under "this pair is taken".
const SHARE_WITH: f64 = 0.45;
const TICKET_SHARE: f64 = 1.0 / 512.0;

/// Each leap to the next solution walks the top of the tree again, so after this many a list goes on in one thread.
const MOST_LEAPS: usize = 24;

type Ticketed = (usize, Vec<Choice>);

/// Other work for a long search to do now and then. It ends the search with [`Halt::Enough`] if it has shown
/// that there is no solution.
pub type Interlude<'a> = &'a (dyn Fn() -> Result<(), Halt> + Sync);

/// Rough nanoseconds of a thread's searching between two interludes.
const WORK_BETWEEN_INTERLUDES: u64 = 20_000_000;

pub struct SelectionSearch<'a> {
    pub interlude: Interlude<'a>,
    group: &'a Group,
    /// `None` if counting shows that there is no tower.
    plan: Option<Plan>,
    level: Level,
    tickets: Tickets,
    /// Subtrees with later tickets are abandoned.
    pub last_wanted: AtomicUsize,
}

impl<'a> SelectionSearch<'a> {
    pub fn new(group: &'a Group, goal: Goal, level: Level) -> SelectionSearch<'a> {
        let last_wanted = AtomicUsize::new(usize::MAX);
        SelectionSearch {
            interlude: &|| Ok(()),
            group,
            plan: Plan::new(group, goal),
            level,
            tickets: Tickets::default(),
            last_wanted,
        }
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
        let Some(plan) = &self.plan else { return Ok(()) };
        let Some((propagator, mut domains)) = Propagator::new(&plan.group, plan.role) else { return Ok(()) };
        domains.removed.clear();
        let Some(tableau) = Tableau::new(self.level, &plan.group, &propagator, &domains) else {
            return Ok(());
        };
        ticket.set(self.tickets.take());
        let mut walker = Walker {
            search: self,
            plan,
            brancher: Brancher::new(&plan.group, plan.role, plan.weights),
            backtracker: Backtracker::new(self.group),
            propagator,
            nodes: vec![(domains, tableau)],
            ticket,
            subtrees_passed: 0,
            node_limit,
            in_threes: false,
            next_interlude: meter.spent() + WORK_BETWEEN_INTERLUDES,
        };
        walker.backtracker.node_limit = node_limit.times(BACKTRACKER_NODES);
        walker.start(meter, visit)
    }

    /// Searches to the end for the solution with the earliest ticket, whichever thread finds it.
    pub fn decide(&self, worth_threads: bool, monitor: &Monitor) -> Result<Verdict, Stopped> {
        monitor.restart_share();
        match self.earliest(worth_threads, monitor) {
            (Some((_, solution)), _) => Ok(Verdict::Stacked(solution)),
            (None, finished) => finished.map(|()| Verdict::Unstackable),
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
            let verdict =
                Verdict::of(|visit| self.search(NodeLimit::Unlimited, &ticket, &mut monitor.meter(), visit));
            if let Ok(Verdict::Stacked(_)) = verdict {
                self.last_wanted.fetch_min(ticket.get(), Relaxed);
            }
            (ticket.get(), verdict)
        });
        let finished =
            if results.iter().any(|(_, verdict)| verdict.is_err()) { Err(Stopped) } else { Ok(()) };
        let found =
            results.into_iter().filter_map(|(ticket, verdict)| Some((ticket, verdict.ok()?.solution()?)));
        (found.min(), finished)
    }
}

struct Walker<'a> {
    search: &'a SelectionSearch<'a>,
    plan: &'a Plan,
    brancher: Brancher,
    backtracker: Backtracker,
    propagator: Propagator,
    /// By depth.
    nodes: Vec<(Domains, Tableau)>,
    ticket: &'a Cell<usize>,
    subtrees_passed: usize,
    node_limit: NodeLimit,
    /// Whether each solution found stands for three.
    in_threes: bool,
    next_interlude: u64,
}

impl Walker<'_> {
    fn start(&mut self, meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
        let (domains, tableau) = &self.nodes[0];
        if self.plan.in_threes
            && let Some((cube, kind)) = self.brancher.pick(domains, tableau, |kinds| kinds == 7)
        {
            self.in_threes = true;
            if !(self.propagator.restrict(&mut self.nodes[0].0, cube, 1 << kind) && self.relax(0, meter)?) {
                return Ok(());
            }
        }
        self.share_out(0, 1.0, meter, visit)
    }

    /// Brings a node's relaxation up to date with its domains. False if it is dead.
    fn relax(&mut self, depth: usize, meter: &mut Meter) -> Result<bool, Halt> {
        self.node_limit.spend()?;
        if self.ticket.get() > self.search.last_wanted.load(Relaxed) {
            return Err(Halt::Enough);
        }
        if meter.spent() >= self.next_interlude {
            self.next_interlude = meter.spent() + WORK_BETWEEN_INTERLUDES;
            (self.search.interlude)()?;
        }
        let (domains, tableau) = &mut self.nodes[depth];
        let alive = tableau.remove(self.search.level, domains);
        domains.removed.clear();
        meter.node(20 * domains.kinds.len() + tableau.take_work())?;
        Ok(alive)
    }

    fn pick(&mut self, depth: usize) -> Option<Branch> {
        let (domains, tableau) = &self.nodes[depth];
        self.brancher.pick(domains, tableau, |_| true)
    }

    /// Makes the node below `depth`, in which the cube gives that kind. False if it is dead.
    fn take(&mut self, depth: usize, (cube, kind): Branch, meter: &mut Meter) -> Result<bool, Halt> {
        if self.nodes.len() == depth + 1 {
            self.nodes.push(Default::default());
        }
        let (parents, children) = self.nodes.split_at_mut(depth + 1);
        children[0].0.copy_from(&parents[depth].0);
        if !self.propagator.restrict(&mut children[0].0, cube, 1 << kind) {
            return Ok(false);
        }
        children[0].1.copy_from(&parents[depth].1);
        self.relax(depth + 1, meter)
    }

    /// Turns a node into the one in which the cube does not give that kind. Nor does a twin in the same
    /// state, since with the two exchanged that was the other branch (orbital branching). False if it is dead.
    fn refuse(&mut self, depth: usize, (cube, kind): Branch, meter: &mut Meter) -> Result<bool, Halt> {
        let domains = &mut self.nodes[depth].0;
        let alike: Vec<usize> = self.plan.twins[cube]
            .iter()
            .copied()
            .filter(|&twin| domains.kinds[twin] == domains.kinds[cube])
            .collect();
        let counted =
            [cube].into_iter().chain(alike).all(|cube| self.propagator.restrict(domains, cube, !(1 << kind)));
        Ok(counted && self.relax(depth, meter)?)
    }

    /// The top of the tree, which every thread walks. A dead node counts as a subtree, to earn its share.
    fn share_out(
        &mut self,
        depth: usize,
        mut share: f64,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        let mut alive = true;
        while alive
            && share > TICKET_SHARE
            && let Some(branch) = self.pick(depth)
        {
            if self.take(depth, branch, meter)? {
                self.share_out(depth + 1, share * SHARE_WITH, meter, visit)?;
                share *= 1.0 - SHARE_WITH;
            }
            alive = self.refuse(depth, branch, meter)?;
        }
        self.subtrees_passed += 1;
        if self.ticket.get() + 1 == self.subtrees_passed {
            if alive {
                self.descend(depth, meter, visit)?;
            }
            meter.monitor().add_share(share);
            self.ticket.set(self.search.tickets.take());
        }
        Ok(())
    }

    fn descend(&mut self, depth: usize, meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
        while let Some(branch) = self.pick(depth) {
            if self.take(depth, branch, meter)? {
                self.descend(depth + 1, meter, visit)?;
            }
            if !self.refuse(depth, branch, meter)? {
                return Ok(());
            }
        }
        self.finish(depth, meter, visit)
    }

    fn finish(&mut self, depth: usize, meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
        let Plan { group, role, .. } = self.plan;
        let kinds = &self.nodes[depth].0.kinds;
        let choices: Vec<Choices> =
            group.pieces.iter().zip(kinds).map(|(piece, &kind)| role.choices(piece, kind)).collect();
        let by_parity = if *role == Role::Hidden && group.len() >= PARITY_FROM {
            parity::candidates(group, &choices)
        } else {
            None
        };
        let visit: Visit = &mut |solution, meter| {
            visit(solution, meter)?;
            if !self.in_threes {
                return Ok(());
            }
            for axis in 0..2 {
                let with_hidden =
                    |(choice, kind): (&Choice, &u8)| [choice[axis], kind.trailing_zeros() as u8];
                visit(&solution.iter().zip(kinds).map(with_hidden).collect::<Vec<_>>(), meter)?;
            }
            Ok(())
        };
        self.backtracker.forget();
        by_parity.unwrap_or(vec![choices]).iter().try_for_each(|choices| {
            meter.work(100 * choices.len())?;
            self.backtracker.search(choices, meter, visit)
        })
    }
}
