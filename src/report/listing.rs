//! Every solution of a count, written as it is found.

use super::show::{self, cubes::order_note};
use super::style::Style;
use super::subject::{MISMATCH, Subject, tower_fits};
use super::{answer, json};
use crate::arrange::{self, Filling, Problem};
use crate::format::result::{BoxRules, ListingEnd, ListingStart, Outcome, Stack, Stamp};
use crate::messages::say;
use crate::text::as_word;
use crate::tower::{Count, Solution, Tower};
use crate::{Colour, Cubes, FaceOrder, Faces, Job, read};
use std::io::{self, Write};

fn start_json(start: ListingStart, out: &mut dyn Write) -> io::Result<()> {
    let mut text = Vec::new();
    json::write_value(&mut text, start)?;
    out.write_all(&text[..text.len() - "]}".len()])
}

fn push_json(number: u64, stack: Stack, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(if number > 1 { b"," } else { b"" })?;
    json::write_value(out, stack)
}

fn end_json(
    subject: Subject,
    outcome: Outcome,
    options: read::Options,
    out: &mut dyn Write,
) -> io::Result<()> {
    let end = ListingEnd { outcome, stamp: Stamp::new(options.faces, subject.hash(None)) };
    writeln!(out, "],{}", serde_json::to_string(&end)?.trim_start_matches('{'))
}

fn words(cubes: &Cubes, look: &Faces<Colour>) -> String {
    FaceOrder::TOWER.list(&cubes.labels(look)).map(as_word).join(" ")
}

fn mismatch() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, MISMATCH.text())
}

/// Writes the towers of [`tower::for_each`](crate::tower::for_each) as they come, and the count after them.
pub struct Listing<'a> {
    cubes: &'a Cubes,
    style: Style,
    towers: u64,
}

impl<'a> Listing<'a> {
    /// Writes what comes before the first tower.
    ///
    /// # Errors
    /// If writing fails, as do the other methods.
    pub fn start(
        cubes: &'a Cubes,
        count: Count,
        style: Style,
        out: &mut dyn Write,
    ) -> io::Result<Listing<'a>> {
        match style {
            Style::Answer => {}
            Style::Show => writeln!(out, "{}\n", order_note(cubes.order()))?,
            Style::Json => {
                let rules = BoxRules::default();
                start_json(
                    ListingStart {
                        job: Job::Tower,
                        target: None,
                        count: count.name(),
                        rules,
                        all: true,
                        solutions: [],
                    },
                    out,
                )?;
            }
        }
        Ok(Listing { cubes, style, towers: 0 })
    }

    /// Writes one tower. As a bare answer, that is a line of its cubes from the bottom up, each in order `FRBLUD`.
    pub fn push(&mut self, tower: &Tower, out: &mut dyn Write) -> io::Result<()> {
        if !tower_fits(self.cubes, tower) {
            return Err(mismatch());
        }
        self.towers += 1;
        match self.style {
            Style::Answer => {
                let standing = self.cubes.faces().iter().zip(&tower.rotations);
                let cubes: Vec<String> =
                    standing.map(|(cube, rotation)| words(self.cubes, &rotation.apply(cube))).collect();
                writeln!(out, "{}", cubes.join(" | "))
            }
            Style::Show => {
                writeln!(out, "{}", say!("listing-tower-heading", number = self.towers))?;
                show::cubes::stack(self.cubes, tower, out)?;
                writeln!(out)
            }
            Style::Json => push_json(self.towers, json::stack(self.cubes, tower), out),
        }
    }

    /// Writes the count, given the options that the input was read with.
    pub fn finish(self, solution: &Solution, options: read::Options, out: &mut dyn Write) -> io::Result<()> {
        let subject = Subject::Tower(self.cubes, solution);
        match self.style {
            Style::Answer => answer::write(subject, out),
            Style::Show => writeln!(out, "{}", show::cubes::tower_headline(self.cubes, solution)),
            Style::Json => {
                end_json(subject, json::count_outcome(solution.exact, &solution.lower, true), options, out)
            }
        }
    }
}

/// A [`Listing`] for the fillings of [`arrange::for_each`].
pub struct FillingListing<'a> {
    problem: &'a Problem,
    style: Style,
    fillings: u64,
}

impl<'a> FillingListing<'a> {
    /// Writes what comes before the first filling.
    ///
    /// # Errors
    /// If writing fails, as do the other methods.
    pub fn start(
        problem: &'a Problem,
        count: arrange::Count,
        style: Style,
        out: &mut dyn Write,
    ) -> io::Result<FillingListing<'a>> {
        match style {
            Style::Answer => {}
            Style::Show => show::arrange::introduce(problem, out).and_then(|()| writeln!(out))?,
            Style::Json => {
                let target = json::target(problem.rules());
                let rules = json::box_rules(problem.rules());
                start_json(
                    ListingStart {
                        job: Job::Arrange,
                        target,
                        count: count.name(),
                        rules,
                        all: true,
                        solutions: [],
                    },
                    out,
                )?;
            }
        }
        Ok(FillingListing { problem, style, fillings: 0 })
    }

    /// Writes one filling. As a bare answer, that is a line of its cells: each cube's number, and its faces in order `FRBLUD`.
    pub fn push(&mut self, filling: &Filling, out: &mut dyn Write) -> io::Result<()> {
        let problem = self.problem;
        if !filling.fits(problem) {
            return Err(mismatch());
        }
        self.fillings += 1;
        match self.style {
            Style::Answer => {
                let cell = |cell: usize| {
                    format!(
                        "{}: {}",
                        filling.cells[cell].cube + 1,
                        words(problem.cubes(), &filling.look(problem, cell))
                    )
                };
                writeln!(out, "{}", Vec::from_iter((0..filling.cells.len()).map(cell)).join(" | "))
            }
            Style::Show => {
                writeln!(out, "{}", say!("listing-filling-heading", number = self.fillings))?;
                show::arrange::filling(problem, filling, out)?;
                writeln!(out)
            }
            Style::Json => push_json(self.fillings, json::filling(problem, filling), out),
        }
    }

    /// Writes the count, given the options that the input was read with.
    pub fn finish(
        self,
        solution: &arrange::Solution,
        options: read::Options,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let subject = Subject::Arrange(self.problem, solution);
        match self.style {
            Style::Answer => answer::write(subject, out),
            Style::Show => writeln!(out, "{}", show::arrange::arrange_headline(solution)),
            Style::Json => {
                end_json(subject, json::count_outcome(solution.exact, &solution.lower, true), options, out)
            }
        }
    }
}
