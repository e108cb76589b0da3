//! Sums the terms of a count over a group's solutions.
//!
//! Few solutions are visited one by one. Many are summed through a [`Diagram`], if one fits in memory.

use super::product::MOST_PAIRS;
use super::terms::{Tally, Term, combine};
use crate::tower::model::group::Group;
use crate::tower::model::piece::{Choice, Choices};
use crate::tower::search::backtrack::Backtracker;
use crate::tower::search::diagram::{Diagram, Effort, Pairing};
use crate::tower::search::finding;
use crate::tower::search::outcome::{NodeLimit, Stacking, first_visited};
use crate::tower::search::selection::{Goal, SelectionSearch};
use crate::tower::search::strategy::{self, Counter};
use crate::tower::search::trace::Trace;
use cubewright_core::budget::{Halt, Meter, Stopped};
use cubewright_core::natural::Natural;
use fearless_simd::Level;
use num_bigint::BigUint;
use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// What is known of a group so far.
pub struct Sums<'a> {
    pub group: &'a Group,
    terms: &'a [Term],
    /// Lower bounds, exact once `finished`.
    pub sums: Vec<BigUint>,
    pub solution: Option<Vec<Choice>>,
    pub finished: bool,
}

impl<'a> Sums<'a> {
    pub fn new(group: &'a Group, terms: &'a [Term]) -> Sums<'a> {
        Sums { group, terms, sums: vec![BigUint::ZERO; terms.len()], solution: None, finished: false }
    }

    /// Settles whether there is a solution. Where that costs as much as counting, it counts.
    pub fn start(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        match finding::find_within(self.group, strategy::limit_before_counting(self.group), meter)? {
            Stacking::Stacked(solution) => {
                let mut tally = Tally::new(self.group, self.terms);
                tally.add(&solution);
                self.raise(tally.sums.iter().map(Natural::to_big));
                self.solution = Some(solution);
            }
            Stacking::Unstackable => self.finished = true,
            Stacking::Undecided => self.finish(meter)?,
        }
        Ok(())
    }

    /// Whether each strand's directions matter.
    pub fn is_directed(&self) -> bool {
        self.terms[0].directed()[0]
    }

    /// Visits the solutions within `choices`, starting from the one that is known. False if the limit came first.
    pub fn nearby(
        &mut self,
        choices: &[Choices],
        limit: NodeLimit,
        trace: &mut impl Trace,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let mut tally = Tally::new(self.group, self.terms);
        let mut backtracker = Backtracker::new(self.group);
        backtracker.node_limit = limit;
        if let Some(solution) = &self.solution {
            backtracker.hints = solution.iter().copied().map(Some).collect();
        }
        let outcome = backtracker.search_traced(choices, trace, meter, &mut |solution, meter| {
            self.solution.get_or_insert_with(|| solution.to_vec());
            tally.add(solution);
            Ok(meter.work(20 * solution.len())?)
        });
        self.raise(tally.sums.iter().map(Natural::to_big));
        if outcome == Err(Halt::Stopped) { Err(Stopped) } else { Ok(outcome.is_ok()) }
    }

    pub fn finish(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        for counter in strategy::counters(self.group) {
            if self.finished {
                break;
            }
            self.finished = match counter {
                Counter::Nearby(limit) => self.nearby(&self.group.choices(), limit, &mut (), meter)?,
                Counter::Diagram(effort) => self.by_diagram(effort, meter)?,
                Counter::OneByOne { most, worth_threads } => {
                    let search = SelectionSearch::new(self.group, Goal::All, Level::new());
                    self.one_by_one(&search, most, worth_threads, || (), meter)?
                }
            };
        }
        Ok(())
    }

    fn raise(&mut self, sums: impl Iterator<Item = BigUint>) {
        for (known, sum) in self.sums.iter_mut().zip(sums) {
            *known = sum.max(std::mem::take(known));
        }
    }

    fn by_diagram(&mut self, effort: Effort, meter: &mut Meter) -> Result<bool, Stopped> {
        match Diagram::build(self.group, self.is_directed(), effort, meter)? {
            Some(diagram) => self.through(&diagram, meter).map(|()| true),
            None => Ok(false),
        }
    }

    pub fn through(&mut self, diagram: &Diagram, meter: &mut Meter) -> Result<(), Stopped> {
        let pairing = Pairing { group: self.group, diagram };
        if self.solution.is_none() {
            self.solution = first_visited(|visit| pairing.search(meter, visit)).map_err(|_| Stopped)?;
        }
        let mut sums = vec![Natural::default(); self.terms.len()];
        let outcome = self
            .terms
            .iter()
            .zip(&mut sums)
            .try_for_each(|(term, sum)| pairing.sum(term, MOST_PAIRS, sum, meter));
        self.raise(sums.iter().map(Natural::to_big));
        outcome
    }

    /// False if there are more than `most` solutions.
    pub fn one_by_one<T: Trace>(
        &mut self,
        search: &SelectionSearch,
        most: Option<u64>,
        worth_threads: bool,
        new_trace: impl Fn() -> T + Sync,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let group = self.group;
        let terms = self.terms;
        let monitor = meter.monitor();
        let visited = AtomicU64::new(0);
        monitor.restart_share();
        let results = monitor.workers(worth_threads, || {
            let mut tally = Tally::new(group, terms);
            let mut first = None;
            let ticket = Cell::new(0);
            let outcome = search.search_traced(
                NodeLimit::Unlimited,
                &ticket,
                &mut new_trace(),
                &mut monitor.meter(),
                &mut |solution, meter| {
                    first.get_or_insert_with(|| (ticket.get(), solution.to_vec()));
                    tally.add(solution);
                    if most.is_some_and(|most| visited.fetch_add(1, Relaxed) >= most) {
                        search.last_wanted.store(0, Relaxed);
                        return Err(Halt::GaveUp);
                    }
                    Ok(meter.work(20 * solution.len())?)
                },
            );
            (outcome, tally.sums, first)
        });
        self.raise((0..terms.len()).map(|term| results.iter().map(|(_, sums, _)| sums[term].to_big()).sum()));
        let stopped = results.iter().any(|(outcome, ..)| *outcome == Err(Halt::Stopped));
        let complete = most.is_none_or(|most| visited.into_inner() <= most);
        // Which solutions an abandoned search saw depends on the threads, so its first one is not kept.
        if self.solution.is_none() && (complete || stopped) {
            self.solution =
                results.into_iter().filter_map(|(.., first)| first).min().map(|(_, solution)| solution);
        } else if self.solution.is_none() {
            self.solution = finding::find(group, meter)?;
        }
        if stopped { Err(Stopped) } else { Ok(complete) }
    }
}

/// One group with no solution settles the count, so each is checked for that before any long count.
pub fn sum_groups(by_group: &mut [Sums], meter: &mut Meter) -> Result<(), Stopped> {
    for sums in by_group.iter_mut().filter(|sums| !sums.finished) {
        sums.start(meter)?;
        if sums.solution.is_none() {
            return Ok(());
        }
    }
    by_group.iter_mut().try_for_each(|sums| sums.finish(meter))
}

/// The count of the tower that the groups make up. It is a lower bound until all are finished.
pub fn total(terms: &[Term], by_group: &[Sums]) -> BigUint {
    let product = |term: usize| by_group.iter().map(|sums| &sums.sums[term]).product();
    combine(terms, &Vec::from_iter((0..terms.len()).map(product)))
}
