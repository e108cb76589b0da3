//! Looks for an obstacle of a given size in one connected component of the cubes.

use super::cube_set::Set;
use super::hitting_set::{HittingSetSearch, Ruling, Subtree};
use super::tester::{Tester, stack_afresh};
use crate::tower::model::group::Group;
use crate::tower::search::outcome::{NodeLimit, Stacking};
use cubewright_core::budget::{Meter, Stopped, Tickets};

/// Nodes allowed for a test that only serves the upper bound.
const BRIEF_NODE_LIMIT: NodeLimit = NodeLimit::AtMost(40_000);
/// Tests that take less work than this, in rough nanoseconds, are not worth threads.
const WORK_FOR_THREADS: u64 = 2_000_000;

pub struct ComponentSearch<'a, const WORDS: usize> {
    pub tester: Tester<'a>,
    pub hitting_sets: HittingSetSearch<WORDS>,
}

/// Hears of each obstacle found, and gives the size of the largest that is still wanted.
pub type Finder<'a, const WORDS: usize> = &'a mut dyn FnMut(Set<WORDS>) -> usize;

impl<'a, const WORDS: usize> ComponentSearch<'a, WORDS> {
    pub fn new(component: &'a Group, keeps_stacks: bool) -> Self {
        ComponentSearch {
            tester: Tester::new(component, keeps_stacks),
            hitting_sets: HittingSetSearch::new(component.len()),
        }
    }

    /// Another that knows the same subsets, and has no other memory of this one's work.
    pub fn copy(&self) -> Self {
        ComponentSearch {
            tester: Tester::new(self.tester.group, self.tester.stacks.is_some()),
            hitting_sets: self.hitting_sets.clone(),
        }
    }

    /// Drops cubes one at a time, which soon gives a small obstacle to report should the search be stopped.
    /// `is_obstacle` says that the whole component is known to be one.
    pub fn shrink(
        &mut self,
        is_obstacle: bool,
        meter: &mut Meter,
        found: Finder<WORDS>,
    ) -> Result<(), Stopped> {
        let mut smallest = Set::of(0..self.tester.group.len());
        if !is_obstacle && self.tester.stack(smallest, BRIEF_NODE_LIMIT, meter)? != Stacking::Unstackable {
            return Ok(());
        }
        found(smallest);
        let needed: Set<WORDS> = self.tester.in_every_obstacle(meter)?;
        for member in needed.members() {
            self.hitting_sets.add(Set::of([member]));
        }
        let mut untried = self.tester.least_crowded_first();
        untried.retain(|&member| !needed.has(member));
        // While cubes turn out to be needed, ever more are tried at once. That does not depend on the threads.
        let mut at_once = 1;
        let started = meter.spent();
        while !untried.is_empty() {
            let wave = Vec::from_iter(untried.drain(..at_once.min(untried.len())));
            let before = smallest;
            let stackings =
                self.test_without_each(before, &wave, meter.spent() - started > WORK_FOR_THREADS, meter)?;
            for (member, stacking) in wave.into_iter().zip(stackings) {
                match stacking {
                    Stacking::Unstackable if smallest == before => smallest = before.toggled(member),
                    Stacking::Unstackable => untried.insert(0, member),
                    Stacking::Stacked(solution) => {
                        let left_out =
                            self.tester.left_out(before.toggled(member), &solution, before, meter)?;
                        self.hitting_sets.add(left_out);
                    }
                    Stacking::Undecided => {}
                }
            }
            at_once = if smallest == before { 4 * at_once } else { 1 };
            found(smallest);
        }
        Ok(())
    }

    fn test_without_each(
        &self,
        set: Set<WORDS>,
        members: &[usize],
        is_slow: bool,
        meter: &mut Meter,
    ) -> Result<Vec<Stacking>, Stopped> {
        let group = self.tester.group;
        if !is_slow || members.len() == 1 {
            return members
                .iter()
                .map(|&member| stack_afresh(group, set.toggled(member), BRIEF_NODE_LIMIT, meter))
                .collect();
        }
        let (monitor, tickets) = (meter.monitor(), Tickets::default());
        let test_some = || {
            let mut meter = monitor.meter();
            let drawn =
                std::iter::repeat_with(|| tickets.take()).take_while(|&ticket| ticket < members.len());
            Vec::from_iter(drawn.map(|ticket| {
                (ticket, stack_afresh(group, set.toggled(members[ticket]), BRIEF_NODE_LIMIT, &mut meter))
            }))
        };
        let mut stackings = Vec::from_iter(monitor.workers(true, test_some).into_iter().flatten());
        stackings.sort_by_key(|&(ticket, _)| ticket);
        stackings.into_iter().map(|(_, stacking)| stacking).collect()
    }

    /// Tries the sets of up to `size` cubes that no known stackable subset holds.
    pub fn search(
        &mut self,
        within: Subtree<WORDS>,
        size: usize,
        meter: &mut Meter,
        found: Finder<WORDS>,
    ) -> Result<(), Stopped> {
        let tester = &mut self.tester;
        self.hitting_sets.search(within, size, meter, &mut |proposal, allowed, meter| match tester
            .stack(proposal, NodeLimit::Unlimited, meter)?
            .solution()
        {
            Some(solution) => tester.left_out(proposal, &solution, allowed, meter).map(Ruling::Misses),
            None => Ok(Ruling::Accepted { most_wanted: found(proposal) }),
        })
    }
}
