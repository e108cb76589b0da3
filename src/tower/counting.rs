//! Sums the terms of a count over a group's solutions.
//!
//! Few solutions are visited one by one. Many are summed through a [`Diagram`], if one fits in memory.

use super::Halt;
use super::diagram::{Diagram, Effort};
use super::finding::{self, Found};
use super::group::Group;
use super::hidden::{Hidden, THREADS_FROM};
use super::natural::Natural;
use super::pairing::Pairing;
use super::terms::{Tally, Term};
use crate::budget::{Meter, Stopped};
use fearless_simd::Level;
use num_bigint::BigUint;
use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// With more solutions than this, a diagram is worth a second's try.
const MANY: u64 = 100_000;

/// What is known of a group so far.
pub struct Sums<'a> {
    pub group: &'a Group,
    terms: &'a [Term],
    /// Lower bounds, exact once `finished`.
    pub sums: Vec<BigUint>,
    pub solution: Found,
    pub finished: bool,
}

impl<'a> Sums<'a> {
    pub fn new(group: &'a Group, terms: &'a [Term]) -> Sums<'a> {
        Sums { group, terms, sums: vec![BigUint::ZERO; terms.len()], solution: None, finished: false }
    }

    /// Settles whether there is a solution. For a tight group that costs as much as counting, so it counts.
    pub fn start(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        if finding::is_tight(self.group) {
            return self.finish(meter);
        }
        self.solution = finding::find(self.group, meter)?;
        match &self.solution {
            Some(solution) => {
                let mut tally = Tally::new(self.group, self.terms);
                tally.add(solution);
                self.raise(tally.sums.iter().map(Natural::to_big));
            }
            None => self.finished = true,
        }
        Ok(())
    }

    pub fn finish(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        self.finished = self.finished
            || self.by_diagram(Effort::Brief, meter)?
            || (finding::is_tight(self.group) && self.one_by_one(MANY, meter)?)
            || self.by_diagram(Effort::Full, meter)?
            || self.one_by_one(u64::MAX, meter)?;
        Ok(())
    }

    fn raise(&mut self, sums: impl Iterator<Item = BigUint>) {
        self.sums.iter_mut().zip(sums).for_each(|(known, sum)| *known = sum.max(std::mem::take(known)));
    }

    fn by_diagram(&mut self, effort: Effort, meter: &mut Meter) -> Result<bool, Stopped> {
        let Some(diagram) = Diagram::build(self.group, self.terms[0].directed()[0], effort, meter)? else {
            return Ok(false);
        };
        let pairing = Pairing { group: self.group, diagram: &diagram };
        if self.solution.is_none() {
            self.solution =
                super::first_visited(|visit| pairing.search(meter, visit)).map_err(|_| Stopped)?;
        }
        let mut sums = vec![Natural::default(); self.terms.len()];
        let outcome =
            self.terms.iter().zip(&mut sums).try_for_each(|(term, sum)| pairing.sum(term, sum, meter));
        self.raise(sums.iter().map(Natural::to_big));
        outcome.map(|()| true)
    }

    /// False if there are more than `most` solutions.
    fn one_by_one(&mut self, most: u64, meter: &mut Meter) -> Result<bool, Stopped> {
        let (group, terms, monitor) = (self.group, self.terms, meter.monitor());
        let (search, visited) = (Hidden::new(group, Level::new()), AtomicU64::new(0));
        monitor.restart_share();
        let results = monitor.workers(group.len() >= THREADS_FROM || most > MANY, || {
            let (mut tally, mut first, ticket) = (Tally::new(group, terms), None, Cell::new(0));
            let outcome = search.search(u64::MAX, &ticket, &mut monitor.meter(), &mut |solution, meter| {
                first.get_or_insert_with(|| (ticket.get(), solution.to_vec()));
                tally.add(solution);
                if most != u64::MAX && visited.fetch_add(1, Relaxed) >= most {
                    search.last_wanted.store(0, Relaxed);
                    return Err(Halt::GaveUp);
                }
                Ok(meter.work(20 * solution.len())?)
            });
            (outcome, tally.sums, first)
        });
        self.raise((0..terms.len()).map(|term| results.iter().map(|(_, sums, _)| sums[term].to_big()).sum()));
        let stopped = results.iter().any(|(outcome, ..)| *outcome == Err(Halt::Stopped));
        let complete = visited.into_inner() <= most;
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
