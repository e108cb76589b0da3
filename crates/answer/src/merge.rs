//! The answer of a search from the JSON results of its [parts](cubewright_solve::tower::Part).

use crate::ask::found::Found;
use crate::ask::{Answer, Question};
use crate::report::{self, Style};
use cubewright_core::format::result::{PartOf, Record, Stated};
use cubewright_core::messages::{Phrase, Value, listed, message, say};
use cubewright_core::text::text_of;
use cubewright_core::{BigUint, Error, Job};
use cubewright_solve::tower::{Part, Solution, Tower};
use cubewright_verify::Claim;
use std::collections::BTreeMap;
use std::io::{self, Write};

const MOST_NAMED: usize = 40;

/// The results gathered so far.
#[derive(Debug, Default)]
pub struct Parts<'a> {
    by_number: BTreeMap<u32, (Record<'a>, Solution)>,
}

/// The result of the whole search.
#[derive(Debug)]
pub struct Merged<'a> {
    record: Record<'a>,
    solution: Solution,
    stopped: Vec<u32>,
}

fn solution_of(record: &Record) -> Option<Solution> {
    let outcome = &record.outcome;
    let Stated::Valid(found) = if outcome.exact { &outcome.answer } else { &outcome.lower }.as_ref()? else {
        return None;
    };
    let tower = match record.solutions.as_ref()?.first() {
        Some(stack) => Some(Tower::new(
            stack.cubes.iter().map(|cube| cube.turns.as_ref()?.parse().ok()).collect::<Option<Vec<_>>>()?,
        )),
        None => None,
    };
    let lower = found.to_biguint().filter(|found| (*found > BigUint::ZERO) == tower.is_some())?;
    let count = record.count.as_deref().map(str::parse).transpose().ok()?;
    Some(Solution { count, exact: outcome.exact, lower, tower, nodes: 0 })
}

/// What two parts of one search cannot differ in, as the message selects it.
fn difference(a: &Record, b: &Record) -> Option<&'static str> {
    let split = |record: &Record| record.stamp.part.map(|part| (part.of, part.scheme)).unzip();
    if a.stamp.cubes_sha256 != b.stamp.cubes_sha256 {
        Some("cubes")
    } else if (&a.count, a.first) != (&b.count, b.first) {
        Some("question")
    } else if split(a).0 != split(b).0 {
        Some("parts")
    } else if split(a).1 != split(b).1 {
        Some("scheme")
    } else {
        None
    }
}

fn named(parts: &[u32]) -> Value {
    let mut names = Vec::from_iter(parts.iter().take(MOST_NAMED).map(u32::to_string));
    if parts.len() > MOST_NAMED {
        names.push(say!("merge-more-parts", more = parts.len() - MOST_NAMED));
    }
    listed(names)
}

impl<'a> Parts<'a> {
    /// None yet.
    pub fn new() -> Parts<'a> {
        Parts::default()
    }

    /// Adds the results in a text. It may be empty, as a job that was killed leaves its file.
    ///
    /// # Errors
    /// If one is no part, is there already, or belongs to another search than those before it.
    pub fn add(&mut self, text: &'a str) -> Result<(), Error> {
        for claim in Claim::parse_all(text) {
            let claim = claim?;
            if claim.is_unread() {
                continue;
            }
            let record = claim.into_record();
            let part = record
                .stamp
                .part
                .filter(|part| record.job == Job::Tower && Part::new(part.number, part.of).is_ok());
            let PartOf { number, .. } = part.ok_or_else(|| Error::new(Phrase("merge-not-a-part")))?;
            let solution =
                solution_of(&record).ok_or_else(|| Error::new(message!("merge-part-damaged", number)))?;
            if let Some((first, (other, _))) = self.by_number.first_key_value()
                && let Some(difference) = difference(&record, other)
            {
                return Err(Error::new(message!("merge-foreign-part", number, first, difference)));
            }
            if self.by_number.insert(number, (record, solution)).is_some() {
                return Err(Error::new(message!("merge-part-repeated", number)));
            }
        }
        Ok(())
    }

    /// Adds them up. If some were stopped, the result has bounds.
    ///
    /// # Errors
    /// If a part is missing.
    pub fn merge(self) -> Result<Merged<'a>, Error> {
        let part = self.by_number.values().find_map(|(record, _)| record.stamp.part);
        let PartOf { of, .. } = part.ok_or_else(|| Error::new(Phrase("merge-no-parts")))?;
        let missing: Vec<u32> = (1..=of).filter(|number| !self.by_number.contains_key(number)).collect();
        if !missing.is_empty() {
            return Err(Error::new(message!(
                "merge-parts-missing",
                of,
                parts = missing.len(),
                numbers = named(&missing)
            )));
        }
        let total: BigUint = self.by_number.values().map(|(_, solution)| &solution.lower).sum();
        let mut stopped: Vec<u32> = self
            .by_number
            .iter()
            .filter(|(_, (_, solution))| !solution.exact)
            .map(|(&number, _)| number)
            .collect();
        let (mut record, mut solution) = self
            .by_number
            .into_values()
            .min_by_key(|(_, solution)| solution.tower.is_none())
            .expect("none is missing");
        if solution.count.is_some() {
            solution.lower = total;
        } else if solution.tower.is_some() {
            stopped.clear();
        }
        solution.exact = stopped.is_empty();
        record.outcome = report::count_outcome(solution.exact, &solution.lower, solution.count.is_some());
        record.stamp.part = None;
        Ok(Merged { record, solution, stopped })
    }
}

impl Merged<'_> {
    /// The answer, with the tower of the first part that has one.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// It as the answer of the whole search. Stored parts do not hold the cubes, so it can be laid out and drawn only
    /// if `a_part` is given too.
    pub fn answer(&self, a_part: Option<&Answer>) -> Answer {
        let solution = self.solution.clone();
        let question = Question::tower(solution.count).reading(self.record.stamp.read_options());
        let found = match a_part.and_then(Answer::cubes) {
            Some(cubes) => Answer::tower(cubes, &solution).found,
            None => Found::Merged(solution, text_of(|out| self.write(Style::Json, out))),
        };
        Answer::new(&question, found)
    }

    /// Which parts must be searched again for an exact answer, in a sentence.
    pub fn what_is_left(&self) -> Option<String> {
        (!self.stopped.is_empty()).then(|| {
            say!("merge-parts-unfinished", parts = self.stopped.len(), numbers = named(&self.stopped))
        })
    }

    /// Writes the JSON that one search would, or for any other style the bare answer.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        match style {
            Style::Json => report::write_value(out, &self.record).and_then(|()| writeln!(out)),
            _ => report::write_tower_answer(&self.solution, out),
        }
    }
}
