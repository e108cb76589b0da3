//! One thread's walk through the tree of a [`Plan`], with the tableau. Most walks go on in `lane_walk.rs` after the root.

use super::branching::{Branch, Brancher};
use super::farkas::Farkas;
use super::lanes::SHARE_WITH;
use super::parity;
use super::plan::Plan;
use super::tableau::Tableau;
use crate::budget::{Halt, Meter, Tickets};
use crate::tower::Part;
use crate::tower::model::group::Group;
use crate::tower::model::piece::{ASCENDING, Choice, Choices};
use crate::tower::model::propagator::{Domains, Propagator, Role};
use crate::tower::search::backtrack::Backtracker;
use crate::tower::search::outcome::{NodeLimit, Visit};
use crate::tower::search::trace::{Anchor, Trace};
use fearless_simd::Level;
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Below this height the backtracker needs no help in sharing out the pairs.
const PARITY_FROM: usize = 64;
/// The backtracker's nodes are this much cheaper than those with a simplex tableau, so it may take as many more.
pub const BACKTRACKER_NODES: u64 = 16;
const TICKET_SHARE: f64 = 1.0 / 512.0;

/// Other work for a long search to do now and then. It ends the search with [`Halt::Enough`] if it has shown
/// that there is no solution.
pub type Interlude<'a> = &'a (dyn Fn() -> Result<(), Halt> + Sync);

/// Rough nanoseconds of a thread's searching between two interludes.
const WORK_BETWEEN_INTERLUDES: u64 = 20_000_000;

/// What the threads of one search have in common.
pub struct Shared<'a> {
    pub interlude: Interlude<'a>,
    pub group: &'a Group,
    pub plan: &'a Plan,
    pub level: Level,
    pub part: Option<Part>,
    pub tickets: &'a Tickets,
    pub last_wanted: &'a AtomicUsize,
}

pub fn walk<T: Trace>(
    search: Shared,
    node_limit: NodeLimit,
    ticket: &Cell<usize>,
    trace: &mut T,
    meter: &mut Meter,
    visit: Visit,
) -> Result<(), Halt> {
    let plan = search.plan;
    ticket.set(search.tickets.take());
    let anchor = if T::IS_ON { plan.anchor() } else { None };
    let Some((propagator, mut domains)) = Propagator::new(&plan.group, plan.role) else {
        anchor.into_iter().for_each(|anchor| trace.anchor(anchor));
        trace.dead();
        if ticket.get() == 0 {
            trace.enter_subtree(0);
        }
        return trace.leave_subtree();
    };
    domains.removed.clear();
    let (tableau, is_feasible) = Tableau::new(search.level, &plan.group, &propagator, &domains);
    let mut walker = Walker {
        plan,
        brancher: Brancher::new(&plan.group, plan.role, plan.weights),
        backtracker: Backtracker::new(search.group),
        farkas: T::IS_ON.then(|| Farkas::new(&plan.group, &propagator, &domains)),
        search,
        propagator,
        nodes: vec![(domains, tableau)],
        ticket,
        trace,
        anchor,
        subtrees_passed: 0,
        node_limit,
        in_threes: false,
        next_interlude: meter.spent() + WORK_BETWEEN_INTERLUDES,
    };
    walker.backtracker.node_limit = node_limit.times(BACKTRACKER_NODES);
    walker.start(is_feasible, meter, visit)
}

pub(super) struct Walker<'a, T> {
    pub search: Shared<'a>,
    trace: &'a mut T,
    /// These two serve only a trace.
    anchor: Option<Anchor>,
    farkas: Option<Farkas>,
    plan: &'a Plan,
    brancher: Brancher,
    backtracker: Backtracker,

    pub propagator: Propagator,
    /// By depth.
    nodes: Vec<(Domains, Tableau)>,
    pub ticket: &'a Cell<usize>,
    subtrees_passed: usize,
    pub node_limit: NodeLimit,
    /// Whether each solution found stands for three.
    in_threes: bool,
    next_interlude: u64,
}

impl<T: Trace> Walker<'_, T> {
    fn start(&mut self, is_feasible: bool, meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
        let (domains, tableau) = &self.nodes[0];
        let uses_lanes = !T::IS_ON && self.plan.uses_lanes;
        // A tableau's readings differ a little between machines, and the parts of a search must agree.
        let tableau = if uses_lanes { &Tableau::default() } else { tableau };
        let may_fix_a_pair = is_feasible && self.plan.in_threes;
        let fixed =
            may_fix_a_pair.then(|| self.brancher.pick(domains, tableau, |kinds| kinds == 7)).flatten();
        if let Some((member, kind)) = fixed {
            self.in_threes = true;
            let choices = self.plan.group.pieces[member].hiding(1 << kind) & ASCENDING;
            self.anchor = T::IS_ON.then_some(Anchor { images: 6, member, choices });
        }
        self.anchor.into_iter().for_each(|anchor| self.trace.anchor(anchor));
        let alive = match fixed {
            Some((cube, kind)) => self.restrict(0, cube, 1 << kind) && self.relax(0, meter)?,
            None => is_feasible || !self.refute(0),
        };
        if uses_lanes && alive {
            self.in_lanes(&self.nodes[0].0.kinds.clone(), meter, visit)
        } else {
            self.share_out(0, 1.0, alive, meter, visit)
        }
    }

    /// Ends a subtree that is no longer wanted, and gives the interlude its turn.
    pub fn look_up(&mut self, meter: &Meter) -> Result<(), Halt> {
        if self.ticket.get() > self.search.last_wanted.load(Relaxed) {
            return Err(Halt::Enough);
        }
        if meter.spent() >= self.next_interlude {
            self.next_interlude = meter.spent() + WORK_BETWEEN_INTERLUDES;
            (self.search.interlude)()?;
        }
        Ok(())
    }

    /// Keeps only `kinds` for a cube. False if counting shows that the node is dead.
    fn restrict(&mut self, depth: usize, cube: usize, kinds: u8) -> bool {
        let alive = self.propagator.restrict(&mut self.nodes[depth].0, cube, kinds);
        if !alive {
            self.trace.dead();
        }
        alive
    }

    /// Tells the trace why a node's relaxation is infeasible. False if it cannot, so that the node lives on.
    fn refute(&mut self, depth: usize) -> bool {
        let Some(farkas) = &mut self.farkas else { return true };
        let (domains, tableau) = &mut self.nodes[depth];
        let found =
            farkas.weights(self.search.level, &self.plan.group, &self.propagator, domains, tableau.give_up());
        found.inspect(|(walls, weights)| self.trace.weights(*walls, weights)).is_some()
    }

    /// Brings a node's relaxation up to date with its domains. False if it is dead.
    fn relax(&mut self, depth: usize, meter: &mut Meter) -> Result<bool, Halt> {
        self.node_limit.spend()?;
        self.look_up(meter)?;
        let (domains, tableau) = &mut self.nodes[depth];
        let alive = tableau.remove(self.search.level, domains);
        domains.removed.clear();
        meter.node(20 * domains.kinds.len() + tableau.take_work())?;
        Ok(alive || !self.refute(depth))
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
        if T::IS_ON {
            self.trace.case(cube, self.plan.role.choices(&self.plan.group.pieces[cube], 1 << kind));
        }
        let (parents, children) = self.nodes.split_at_mut(depth + 1);
        children[0].0.copy_from(&parents[depth].0);
        if !self.propagator.restrict(&mut children[0].0, cube, 1 << kind) {
            self.trace.dead();
            return Ok(false);
        }
        children[0].1.copy_from(&parents[depth].1);
        self.relax(depth + 1, meter)
    }

    /// Turns a node into the one in which the cube does not give that kind. Nor does a twin in the same
    /// state, since with the two exchanged that was the other branch (orbital branching). False if it is dead.
    fn refuse(&mut self, depth: usize, (cube, kind): Branch, meter: &mut Meter) -> Result<bool, Halt> {
        let domains = &self.nodes[depth].0;
        let alike: Vec<usize> = self.plan.twins[cube]
            .iter()
            .copied()
            .filter(|&twin| domains.kinds[twin] == domains.kinds[cube])
            .collect();
        let counted = [cube].into_iter().chain(alike).all(|cube| self.restrict(depth, cube, !(1 << kind)));
        Ok(counted && self.relax(depth, meter)?)
    }

    /// The top of the tree, which every thread walks. A dead node counts as a subtree, to earn its share.
    fn share_out(
        &mut self,
        depth: usize,
        mut share: f64,
        mut alive: bool,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        while alive
            && share > TICKET_SHARE
            && let Some(branch) = self.pick(depth)
        {
            if self.take(depth, branch, meter)? {
                self.share_out(depth + 1, share * SHARE_WITH, true, meter, visit)?;
                share *= 1.0 - SHARE_WITH;
            }
            alive = self.refuse(depth, branch, meter)?;
        }
        self.subtrees_passed += 1;
        if self.ticket.get() + 1 == self.subtrees_passed {
            self.trace.enter_subtree(self.ticket.get());
            if alive {
                self.descend(depth, meter, visit)?;
            }
            meter.monitor().add_share(share);
            self.ticket.set(self.search.tickets.take());
        }
        self.trace.leave_subtree()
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
        self.finish(&self.nodes[depth].0.kinds.clone(), meter, visit)
    }

    pub fn finish(&mut self, kinds: &[u8], meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
        let Plan { group, role, .. } = self.plan;
        let mut choices: Vec<Choices> =
            group.pieces.iter().zip(kinds).map(|(piece, &kind)| role.choices(piece, kind)).collect();
        self.anchor.iter().for_each(|anchor| choices[anchor.member] &= anchor.choices);
        let by_parity = if !T::IS_ON && *role == Role::Hidden && group.len() >= PARITY_FROM {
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
            self.backtracker.search_traced(choices, self.trace, meter, visit)
        })
    }
}
