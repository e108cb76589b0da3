//! The search for hard towers: choose the pair that each cube hides, then share the rest between the axes.
//!
//! It branches on one cube hiding one pair, or not. A branch ends when counting ([`Propagator`]) or the linear
//! relaxation ([`Tableau`]) shows that the colours' needs cannot be met. Very few ways of hiding survive,
//! and the [`Backtracker`] finishes each at once.
//!
//! Every thread walks the top of the same tree, and they share out the subtrees below it by ticket.

mod branching;
pub mod parity;
mod tableau;

use super::backtrack::Backtracker;
use super::outcome::{Halt, NodeLimit, Verdict, Visit};
use crate::budget::{Meter, Monitor, Stopped, Tickets};
use crate::tower::model::group::Group;
use crate::tower::model::piece::{Choice, Choices};
use crate::tower::model::propagator::{Domains, Propagator};
use branching::Brancher;
use fearless_simd::Level;
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use tableau::Tableau;

/// A taller group is searched without the linear relaxation.
pub const MOST_RELAXED: usize = Tableau::MOST_CUBES;

/// Below this height the backtracker needs no help in sharing out the pairs.
const PARITY_FROM: usize = 64;

/// The estimated share of a node's work that lies under "this pair is hidden".
const SHARE_WITH: f64 = 0.45;
const TICKET_SHARE: f64 = 1.0 / 512.0;

pub struct HiddenSearch<'a> {
    group: &'a Group,
    level: Level,
    tickets: Tickets,
    /// Subtrees with later tickets are abandoned.
    pub last_wanted: AtomicUsize,
}

impl<'a> HiddenSearch<'a> {
    pub fn new(group: &'a Group, level: Level) -> HiddenSearch<'a> {
        HiddenSearch { group, level, tickets: Tickets::default(), last_wanted: AtomicUsize::new(usize::MAX) }
    }

    /// Visits this thread's share of the solutions, one of each two that differ by swapping the axes.
    /// `ticket` is kept at the current subtree's. The search gives up after `node_limit` nodes.
    pub fn search(
        &self,
        node_limit: NodeLimit,
        ticket: &Cell<usize>,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        let Some((propagator, domains)) = Propagator::new(self.group) else { return Ok(()) };
        let Some(tableau) = Tableau::new(self.level, self.group, &propagator, &domains) else {
            return Ok(());
        };
        ticket.set(self.tickets.take());
        let mut walker = Walker {
            search: self,
            brancher: Brancher::new(self.group),
            backtracker: Backtracker::new(self.group),
            propagator,
            nodes: vec![(domains, tableau)],
            ticket,
            subtrees_passed: 0,
            node_limit,
            in_threes: false,
        };
        walker.backtracker.node_limit = node_limit.times(16);
        walker.start(meter, visit)
    }

    /// Searches to the end for the solution with the earliest ticket, whichever thread finds it.
    pub fn decide(&self, worth_threads: bool, monitor: &Monitor) -> Result<Verdict, Stopped> {
        monitor.restart_share();
        let results = monitor.workers(worth_threads, || {
            let ticket = Cell::new(0);
            let verdict =
                Verdict::of(|visit| self.search(NodeLimit::Unlimited, &ticket, &mut monitor.meter(), visit));
            if let Ok(Verdict::Stacked(_)) = verdict {
                self.last_wanted.fetch_min(ticket.get(), Relaxed);
            }
            (ticket.get(), verdict)
        });
        let stopped = results.iter().any(|(_, verdict)| verdict.is_err());
        let found =
            results.into_iter().filter_map(|(ticket, verdict)| Some((ticket, verdict.ok()?.solution()?)));
        match found.min() {
            Some((_, solution)) => Ok(Verdict::Stacked(solution)),
            None if stopped => Err(Stopped),
            None => Ok(Verdict::Unstackable),
        }
    }
}

struct Walker<'a> {
    search: &'a HiddenSearch<'a>,
    brancher: Brancher,
    backtracker: Backtracker,
    propagator: Propagator,
    nodes: Vec<(Domains, Tableau)>,
    ticket: &'a Cell<usize>,
    subtrees_passed: usize,
    node_limit: NodeLimit,
    /// Whether each solution found stands for three.
    in_threes: bool,
}

impl Walker<'_> {
    /// When every colour is on six faces, the hidden pairs are a third selection, and any of the three can
    /// be the hidden one. So one cube's hidden pair can be fixed, which saves two thirds of the search.
    fn start(&mut self, meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
        let (domains, tableau) = &self.nodes[0];
        let mut faces = vec![0; self.search.group.colours];
        for piece in &self.search.group.pieces {
            piece.kinds().for_each(|kind| {
                piece.pairs[kind].iter().for_each(|&c| faces[c as usize] += usize::from(piece.copies[kind]))
            });
        }
        if faces.iter().all(|&faces| faces == 6)
            && let Some((cube, kind)) = self.brancher.pick(domains, tableau, |kinds| kinds == 7)
        {
            self.in_threes = true;
            if !self.restrict(0, cube, 1 << kind, meter)? {
                return Ok(());
            }
        }
        self.share_out(0, 1.0, meter, visit)
    }

    fn restrict(&mut self, depth: usize, cube: usize, kinds: u8, meter: &mut Meter) -> Result<bool, Halt> {
        self.node_limit.spend()?;
        if self.ticket.get() > self.search.last_wanted.load(Relaxed) {
            return Err(Halt::Enough);
        }
        let (domains, tableau) = &mut self.nodes[depth];
        domains.removed.clear();
        let alive = self.propagator.restrict(domains, cube, kinds)
            && tableau.remove(self.search.level, &domains.removed, &domains.hideable);
        meter.node(20 * domains.hideable.len() + 2 * std::mem::take(&mut tableau.work))?;
        Ok(alive)
    }

    fn pick(&mut self, depth: usize) -> Option<(usize, usize)> {
        let (domains, tableau) = &self.nodes[depth];
        self.brancher.pick(domains, tableau, |kinds| !kinds.is_power_of_two())
    }

    /// Makes the node below `depth`, in which the cube hides that kind. False if it is dead.
    fn branch(&mut self, depth: usize, cube: usize, kind: usize, meter: &mut Meter) -> Result<bool, Halt> {
        if self.nodes.len() == depth + 1 {
            self.nodes.push(Default::default());
        }
        let (parents, children) = self.nodes.split_at_mut(depth + 1);
        children[0].0.copy_from(&parents[depth].0);
        children[0].1.copy_from(&parents[depth].1);
        self.restrict(depth + 1, cube, 1 << kind, meter)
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
        while let Some((cube, kind)) = (alive && share > TICKET_SHARE).then(|| self.pick(depth)).flatten() {
            if self.branch(depth, cube, kind, meter)? {
                self.share_out(depth + 1, share * SHARE_WITH, meter, visit)?;
                share *= 1.0 - SHARE_WITH;
            }
            alive = self.restrict(depth, cube, !(1 << kind), meter)?;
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
        while let Some((cube, kind)) = self.pick(depth) {
            if self.branch(depth, cube, kind, meter)? {
                self.descend(depth + 1, meter, visit)?;
            }
            if !self.restrict(depth, cube, !(1 << kind), meter)? {
                return Ok(());
            }
        }
        self.finish(depth, meter, visit)
    }

    fn finish(&mut self, depth: usize, meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
        let pieces = &self.search.group.pieces;
        let hideable = &self.nodes[depth].0.hideable;
        let choices: Vec<Choices> =
            pieces.iter().zip(hideable).map(|(piece, &kind)| piece.hiding(kind)).collect();
        let by_parity =
            (pieces.len() >= PARITY_FROM).then(|| parity::candidates(self.search.group, &choices));
        let visit: Visit = &mut |solution, meter| {
            visit(solution, meter)?;
            if !self.in_threes {
                return Ok(());
            }
            for axis in 0..2 {
                let with_hidden =
                    |(choice, kind): (&Choice, &u8)| [choice[axis], kind.trailing_zeros() as u8];
                visit(&solution.iter().zip(hideable).map(with_hidden).collect::<Vec<_>>(), meter)?;
            }
            Ok(())
        };
        self.backtracker.forget();
        by_parity.flatten().unwrap_or(vec![choices]).iter().try_for_each(|choices| {
            meter.work(200 * choices.len())?;
            self.backtracker.search(choices, meter, visit)
        })
    }
}
