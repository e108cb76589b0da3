//! One thread's walk through the tree of a [`Plan`].

use super::lanes::log::Log;
use super::lanes::{Event, Lanes, Node};
use super::parity;
use super::partner::{Partners, SIFTED_AT_ONCE};
use super::plan::{Goal, Plan};
use super::telling::{Leaf, Teller};
use crate::tower::Part;
use crate::tower::model::group::Group;
use crate::tower::model::piece::{Choice, Choices, each};
use crate::tower::model::propagator::{Propagator, Role};
use crate::tower::search::backtrack::Backtracker;
use crate::tower::search::outcome::{NodeLimit, Visit};
use crate::tower::search::trace::{Anchor, Trace};
use cubewright_core::budget::{Halt, Meter, Tickets};
use fearless_simd::Level;
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Below this height the backtracker needs no help in sharing out the pairs.
const PARITY_FROM: usize = 64;
/// The backtracker's nodes are this much cheaper than those in a lane, so it may take as many more.
const BACKTRACKER_NODES: u64 = 2;
/// The search for the second axis may take this many times the nodes of that for the first.
const PARTNER_NODES: u64 = 16;

/// Other work for a long search to do now and then. It ends the search with [`Halt::Enough`] if it has shown
/// that there is no solution.
pub type OnPause<'a> = &'a (dyn Fn() -> Result<(), Halt> + Sync);

/// Rough nanoseconds of a thread's searching between two pauses.
const WORK_BETWEEN_PAUSES: u64 = 20_000_000;

/// What the threads of one search have in common.
pub struct Shared<'a> {
    pub on_pause: OnPause<'a>,
    pub group: &'a Group,
    pub plan: &'a Plan,
    pub level: Level,
    pub part: Option<Part>,
    pub tickets: &'a Tickets,
    pub last_wanted: &'a AtomicUsize,
}

/// Lanes stand idle at the start and the end of a subtree, so a short search has few. A spare face costs as much as
/// two cubes.
fn ticket_share(plan: &Plan, part: Option<Part>) -> f64 {
    let doublings = (plan.group.len() + 2 * plan.slack as usize).saturating_sub(44) / 7;
    let subtrees = 8u32 << doublings.min(8);
    1.0 / f64::from((subtrees / part.map_or(1, Part::of)).max(4))
}

pub fn walk<T: Trace>(
    search: Shared,
    node_limit: NodeLimit,
    ticket: &Cell<usize>,
    trace: &mut T,
    meter: &mut Meter,
    visit: Visit,
) -> Result<(), Halt> {
    let Shared { plan, level, part, .. } = search;
    ticket.set(search.tickets.take());
    let counted = Propagator::new(&plan.group, plan.role);
    let in_threes = counted.as_ref().and_then(|(_, root)| plan.pair_to_hide(root));
    let anchor = if T::IS_ON { in_threes.or_else(|| plan.anchor()) } else { in_threes };
    if let Some(anchor) = anchor {
        trace.anchor(anchor);
    }
    let Some((propagator, mut root)) = counted else {
        trace.dead();
        return trace.end_of_subtree(ticket.get() == 0, 0);
    };
    if let Some(Anchor { member, choices, .. }) = in_threes {
        root.kinds[member] = each(choices).map(|choice| 1 << plan.group.pieces[member].hidden(choice)).sum();
    }
    let twins = plan.twins(anchor);
    for set in &twins {
        trace.twins(set, [0b001, 0b100].map(|kinds| plan.role.choices(&plan.group.pieces[set[0]], kinds)));
    }
    let mut lanes = Lanes::new(&plan.group, &propagator, plan.weights, &twins, level, node_limit);
    lanes.log = T::IS_ON.then(Log::default);
    // A search with a limit has one thread, and should go deep at once.
    let share = if node_limit == NodeLimit::Unlimited { ticket_share(plan, part) } else { 1.0 };
    let subtrees = lanes.subtrees(&root.kinds, part, share, meter)?;
    let mut walker = Walker {
        backtracker: Backtracker::new(search.group),
        search,
        ticket,
        anchor,
        living: subtrees.iter().map(Node::share).sum(),
        next_pause: meter.spent() + WORK_BETWEEN_PAUSES,
    };
    walker.backtracker.node_limit = node_limit.times(BACKTRACKER_NODES);
    if T::IS_ON {
        return walker.in_order(lanes, &subtrees, &Teller::new(plan, &propagator), trace, meter, visit);
    }
    let partners = Partners::new(plan, level, node_limit.times(PARTNER_NODES));
    walker.as_they_come(lanes, &subtrees, partners, meter, visit)
}

struct Walker<'a> {
    search: Shared<'a>,
    backtracker: Backtracker,
    ticket: &'a Cell<usize>,
    anchor: Option<Anchor>,
    /// The subtrees' shares together.
    living: f64,
    next_pause: u64,
}

impl Walker<'_> {
    /// Finishes selections as the lanes find them.
    fn as_they_come(
        &mut self,
        mut lanes: Lanes,
        subtrees: &[Node],
        mut partners: Option<Partners>,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        let at_once = match (&partners, self.search.plan.goal) {
            (None, _) => 1,
            (Some(_), Goal::All) => SIFTED_AT_ONCE,
            // Any of them may end the search, so fewer are kept waiting.
            (Some(_), Goal::Any) => SIFTED_AT_ONCE / 3,
        };
        let mut selections = Vec::new();
        while let Some(subtree) = subtrees.get(self.ticket.get()) {
            let walked = lanes.walk(subtree.clone(), meter, &mut |event, meter| match event {
                Event::Round if selections.len() < at_once => self.look_up(meter),
                Event::Round => self.finish_all(&mut selections, &mut partners, meter, visit),
                Event::Selection(kinds) => {
                    selections.push(kinds.to_vec());
                    Ok(())
                }
            });
            if !selections.is_empty() && matches!(walked, Ok(()) | Err(Halt::GaveUp)) {
                self.finish_all(&mut selections, &mut partners, meter, visit)?;
            }
            walked?;
            self.move_on(subtree, meter);
        }
        Ok(())
    }

    /// Every thread tells the top of the tree. Tickets go to the subtrees in the order in which that meets them.
    fn in_order(
        &mut self,
        mut lanes: Lanes,
        subtrees: &[Node],
        teller: &Teller,
        trace: &mut impl Trace,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        let top = lanes.log.replace(Log::default()).unwrap_or_default();
        let mut passed = 0;
        teller.tell(&top, 0, trace, &mut |leaf, trace| {
            let Leaf::Subtree(index) = leaf else { unreachable!("the top sets its selections aside") };
            let is_own = self.ticket.get() == passed;
            if is_own {
                trace.enter_subtree(passed);
                lanes.walk(subtrees[index].clone(), meter, &mut |_, meter| self.look_up(meter))?;
                let log = lanes.log.replace(Log::default()).unwrap_or_default();
                teller.tell(&log, 0, trace, &mut |leaf, trace| match leaf {
                    Leaf::Selection(kinds) => self.finish(&kinds, trace, meter, visit),
                    Leaf::Subtree(_) => unreachable!("only the top has subtrees"),
                })?;
                self.move_on(&subtrees[index], meter);
            }
            passed += 1;
            trace.end_of_subtree(is_own, passed - 1)
        })?;
        trace.end_of_subtree(self.ticket.get() == passed, passed)
    }

    fn move_on(&self, done: &Node, meter: &Meter) {
        meter.monitor().add_share(done.share() / self.living);
        self.ticket.set(self.search.tickets.take());
    }

    /// Ends a subtree that is no longer wanted, and pauses if it is time.
    fn look_up(&mut self, meter: &Meter) -> Result<(), Halt> {
        if self.ticket.get() > self.search.last_wanted.load(Relaxed) {
            return Err(Halt::Enough);
        }
        if meter.spent() >= self.next_pause {
            self.next_pause = meter.spent() + WORK_BETWEEN_PAUSES;
            (self.search.on_pause)()?;
        }
        Ok(())
    }

    fn finish_all(
        &mut self,
        selections: &mut Vec<Vec<u8>>,
        partners: &mut Option<Partners>,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        self.look_up(meter)?;
        let mut selections = std::mem::take(selections);
        if let Some(partners) = partners {
            partners.sift(&mut selections, meter)?;
        }
        selections.iter().try_for_each(|kinds| self.finish(kinds, &mut (), meter, visit))
    }

    /// Visits the solutions that have this selection.
    fn finish<T: Trace>(
        &mut self,
        kinds: &[u8],
        trace: &mut T,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        let Plan { group, role, .. } = self.search.plan;
        let mut choices: Vec<Choices> =
            group.pieces.iter().zip(kinds).map(|(piece, &kind)| role.choices(piece, kind)).collect();
        // With no trace, the backtracker and the parity test tell the axes apart by themselves.
        if T::IS_ON
            && let Some(anchor) = self.anchor
        {
            choices[anchor.member] &= anchor.choices;
        }
        let by_parity = if !T::IS_ON && *role == Role::Hidden && group.len() >= PARITY_FROM {
            parity::candidates(group, &choices)
        } else {
            None
        };
        let stands_for_three = self.anchor.is_some_and(|anchor| anchor.images == 6);
        let visit: Visit = &mut |solution, meter| {
            visit(solution, meter)?;
            if !stands_for_three {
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
            self.backtracker.search_traced(choices, trace, meter, visit)
        })
    }
}
