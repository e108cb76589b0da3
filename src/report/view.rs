//! A subject with how it is to be shown, and the way to each style.

use super::style::Style;
use super::subject::{MISMATCH, Subject};
use super::{bare, explanation, json, show};
use crate::format::result::{PartOf, Stamp};
use crate::messages::{Message, Phrase, message};
use crate::tower::{self, Part};
use crate::{BigUint, Budget, Job, Language, printable};
use std::io::{self, Write};

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub subject: Subject<'a>,
    pub reading: crate::read::Options,
    pub with_cells: bool,
    pub part: Option<Part>,
}

/// What is shown beside an answer, and takes a search of its own.
#[derive(Default)]
pub(crate) struct Asides {
    /// Where another count was asked for.
    pub graph_count: Option<BigUint>,
    /// Why the cubes cannot be stacked.
    pub reason: Option<Message>,
}

/// What a part found. It must not read as the whole answer.
fn part_sentence(solution: &tower::Solution, part: Part) -> Message {
    let (number, of, solutions) = (part.number(), part.of(), &solution.lower);
    match (solution.count, solution.exact, &solution.tower) {
        (Some(count), true, _) => message!("part-count", number, of, solutions, count),
        (Some(count), false, _) => message!("part-count-stopped", number, of, solutions, count),
        (None, _, Some(_)) => message!("part-solvable", number, of),
        (None, true, None) => message!("part-unsolvable", number, of),
        (None, false, None) => message!("part-stopped", number, of),
    }
}

impl View<'_> {
    /// What is shown and drawn in place of a result that is no whole answer.
    pub fn stand_in(&self, language: Language) -> Option<String> {
        let sentence = match (self.subject, self.part) {
            (Subject::Tower(_, solution), Some(part)) => part_sentence(solution, part),
            (Subject::Refused(_, cause), _) => {
                message!("dataset-refused", cause = printable(&cause.brief().text_in(language)))
            }
            (Subject::Unread(Job::Same), _) => Phrase("same-stopped").into(),
            (Subject::Unread(_), _) => Phrase("dataset-unread").into(),
            (Subject::Unasked(_), _) => Phrase("dataset-unasked").into(),
            _ => return None,
        };
        Some(sentence.text_in(language))
    }

    pub fn headline(&self, asides: &Asides) -> String {
        match self.subject {
            subject if !subject.fits() => MISMATCH.into(),
            Subject::Repaint(_, solution) => show::cubes::repaint_headline(solution),
            Subject::Tower(_, solution) | Subject::Merged(solution, _) if self.part.is_none() => {
                show::cubes::tower_headline(solution, asides)
            }
            Subject::Obstacle(_, obstacle) => show::cubes::obstacle_headline(obstacle),
            Subject::Repair(cubes, repair) => show::repair::headline(cubes, repair),
            Subject::Explanation(explanation) => explanation::headline(explanation),
            Subject::Arrange(_, solution) => show::arrange::arrange_headline(solution),
            Subject::Block(problem, solution, _) => show::block::block_headline(problem, solution),
            Subject::Likeness(likeness) => show::likeness::headline(likeness),
            _ => self.stand_in(Language::current()).unwrap_or_default(),
        }
    }

    pub fn stamp(&self, budget: Option<&Budget>) -> Stamp {
        Stamp {
            part: self.part.map(|part| PartOf { number: part.number(), of: part.of(), scheme: Part::SCHEME }),
            error: if let Subject::Refused(_, cause) = self.subject {
                Some(cause.brief().text_in(Language::English))
            } else {
                None
            },
            several_puzzles: self.reading.several,
            header: self.reading.header,
            as_typed: self.reading.as_typed,
            encoding: self.reading.encoding,
            ..Stamp::new(self.reading.faces, self.subject.hash(budget))
        }
    }

    /// With a budget, a long list in the JSON may end early.
    pub fn write(
        &self,
        style: Style,
        asides: &Asides,
        budget: Option<&Budget>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if !self.subject.fits() {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, MISMATCH.text()));
        }
        match (style, self.subject) {
            (Style::Json, _) => json::write(self, asides, budget, out),
            (_, Subject::Explanation(explanation)) => explanation::write(explanation, out),
            (Style::Answer, _) | (_, Subject::Merged(..)) => bare::write(self, out),
            (_, Subject::Repaint(cubes, solution)) => show::cubes::repaint(cubes, solution, out),
            (_, Subject::Tower(cubes, solution)) if self.part.is_none() => {
                show::cubes::tower(cubes, solution, asides, out)
            }
            (_, Subject::Obstacle(cubes, obstacle)) => show::cubes::obstacle(cubes, obstacle, asides, out),
            (_, Subject::Repair(cubes, repair)) => show::repair::repair(cubes, repair, out),
            (_, Subject::Arrange(problem, solution)) => show::arrange::arrange(problem, solution, out),
            (_, Subject::Block(problem, solution, _)) => show::block::block(problem, solution, out),
            (_, Subject::Likeness(likeness)) => show::likeness::likeness(likeness, out),
            _ => writeln!(out, "{}", self.headline(asides)),
        }
    }
}
