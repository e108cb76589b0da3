//! What earlier releases made public for one front's sake. Each is kept under its old path, and [`ask`](crate::ask)
//! has what replaces it.
#![allow(deprecated, reason = "they refer to each other")]

use crate::ask::{Question, Report};
use crate::messages::say;
use crate::picture::{Paper, Picture};
use crate::report::listing::{self, Counted, Witness};
use crate::report::{Cause, Style, Subject, designs};
use crate::tower::{self, Solution, Tower};
use crate::{Budget, Cubes, Job, Warning, arrange, read};
use std::io::{self, Write};

impl<'a> Report<'a> {
    /// The result of a job that was stopped before its input was read. It claims nothing.
    #[deprecated(note = "an `ask::Batch` gives such answers")]
    pub fn unread(job: Job) -> Report<'a> {
        Report::of(Subject::Unread(job))
    }

    /// What stands for a bad dataset in a batch. It claims nothing.
    #[deprecated(note = "an `ask::Batch` gives such answers")]
    pub fn refused(job: Job, cause: &'a str) -> Report<'a> {
        Report::of(Subject::Refused(job, Cause::Text(cause)))
    }
}

impl Picture {
    /// The most towers that a gallery draws.
    #[deprecated(note = "the answer of `ask::Question::each` draws its own gallery")]
    pub const MOST_IN_GALLERY: usize = crate::picture::MOST_IN_GALLERY;

    /// Draws the first [`Picture::MOST_IN_GALLERY`] of a count's towers side by side, or fewer if they are tall.
    #[deprecated(note = "the answer of `ask::Question::each` draws its own gallery")]
    pub fn gallery(cubes: &Cubes, solution: &Solution, towers: &[Tower]) -> Picture {
        Report::tower(cubes, solution).picture(Some(towers), None)
    }

    /// [`Picture::nets`] for a designed puzzle, with its seed on each page.
    #[deprecated(note = "use `ask::Designs::picture`")]
    pub fn design(design: &tower::Design, solution: Option<&Tower>, paper: Paper) -> Picture {
        let tower::Request { difficulty, seed, .. } = design.request;
        let title = say!("nets-design-title", difficulty = difficulty.name(), seed);
        Picture::nets_with_solution(&design.cubes, &title, solution, paper)
    }

    /// What the sheets of a set's puzzle are called, counted from 1.
    #[deprecated(note = "use `ask::Handout`")]
    pub fn puzzle_title(number: usize) -> String {
        say!("worksheet-title", number)
    }

    /// What the key to that puzzle is called.
    #[deprecated(note = "use `ask::Handout`")]
    pub fn key_title(number: usize) -> String {
        say!("key-title", number)
    }
}

impl tower::Obstacle {
    /// What [`first`](tower::first) says of the same cubes, if the search got that far.
    #[deprecated(note = "use `ask::Answer::order_warning`")]
    pub fn as_first(&self) -> Option<Solution> {
        let lower = u32::from(self.tower.is_some()).into();
        let solution =
            Solution { count: None, exact: true, lower, tower: self.tower.clone(), nodes: self.nodes };
        (self.tower.is_some() || !self.cubes.is_empty()).then_some(solution)
    }
}

/// A warning if another common face order changes the `solution`'s answer, as far as the budget shows.
#[deprecated(note = "use `ask::Answer::order_warning`")]
pub fn order_warning(cubes: &Cubes, solution: &Solution, budget: &Budget) -> Option<Warning> {
    let question = crate::ask::Question::tower(solution.count);
    crate::ask::other_orders::answers_differ(&question, cubes, &solution.answer()?.clone().into(), budget)
}

/// Compares two puzzles, and writes the verdict. Other styles than the bare answer add how one becomes the other.
///
/// # Errors
/// If writing fails.
#[deprecated(note = "use `ask::Question::same`")]
pub fn write_comparison(first: &Cubes, second: &Cubes, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let answer = Question::same(Some(second.clone())).ask(first.clone(), &Budget::new());
    answer.map_err(io::Error::other)?.write(style, out)
}

/// As [`write_comparison`] with the best match in the catalogue, whose name follows the verdict.
///
/// # Errors
/// If writing fails.
#[deprecated(note = "use `ask::Question::same`")]
pub fn write_matches(cubes: &Cubes, style: Style, out: &mut dyn Write) -> io::Result<()> {
    Question::same(None).ask(cubes.clone(), &Budget::new()).map_err(io::Error::other)?.write(style, out)
}

/// A designed puzzle as `tower` input, with how it was made in comments.
#[deprecated(note = "use `ask::Designs::text`")]
pub fn design_text(design: &tower::Design) -> String {
    designs::text(design)
}

/// A class set as `tower` input, with a dataset for each puzzle. It does not say which have a tower.
#[deprecated(note = "use `ask::Designs::text`")]
pub fn class_set_text(set: &tower::ClassSet) -> String {
    designs::set_text(set)
}

/// Writes a line of JSON for each puzzle.
///
/// # Errors
/// If writing fails.
#[deprecated(note = "use `ask::Designs::text`")]
pub fn write_class_set_json(set: &tower::ClassSet, out: &mut dyn Write) -> io::Result<()> {
    designs::write_json(set, out)
}

/// Writes the towers of [`tower::for_each`] as they come, and the count after them.
#[deprecated(note = "use `ask::Question::list`")]
pub struct Listing<'a> {
    cubes: &'a Cubes,
    style: Style,
    written: u64,
}

impl<'a> Listing<'a> {
    /// Writes what comes before the first tower.
    ///
    /// # Errors
    /// If writing fails, as do the other methods.
    pub fn start(
        cubes: &'a Cubes,
        count: tower::Count,
        style: Style,
        out: &mut dyn Write,
    ) -> io::Result<Listing<'a>> {
        listing::write_start(Counted::Towers(cubes, count), style, out).map(|()| Listing {
            cubes,
            style,
            written: 0,
        })
    }

    /// Writes one tower. As a bare answer, that is a line of its cubes from the bottom up, each in order `FRBLUD`.
    pub fn push(&mut self, tower: &Tower, out: &mut dyn Write) -> io::Result<()> {
        listing::write_item(Witness::Tower(self.cubes, tower), self.written + 1, self.style, out)?;
        self.written += 1;
        Ok(())
    }

    /// Writes the count, given the options that the input was read with.
    pub fn finish(self, solution: &Solution, options: read::Options, out: &mut dyn Write) -> io::Result<()> {
        let report = Report::tower(self.cubes, solution).read_with(options);
        listing::write_end(&report.0, || report.headline(), self.style, out)
    }
}

/// A [`Listing`] for the fillings of [`arrange::for_each`].
#[deprecated(note = "use `ask::Question::list`")]
pub struct FillingListing<'a> {
    problem: &'a arrange::Problem,
    style: Style,
    written: u64,
}

impl<'a> FillingListing<'a> {
    /// Writes what comes before the first filling.
    ///
    /// # Errors
    /// If writing fails, as do the other methods.
    pub fn start(
        problem: &'a arrange::Problem,
        count: arrange::Count,
        style: Style,
        out: &mut dyn Write,
    ) -> io::Result<FillingListing<'a>> {
        listing::write_start(Counted::Fillings(problem, count), style, out)?;
        Ok(FillingListing { problem, style, written: 0 })
    }

    /// Writes one filling. As a bare answer, that is a line of its cells: each cube's number, and its faces in order `FRBLUD`.
    pub fn push(&mut self, filling: &arrange::Filling, out: &mut dyn Write) -> io::Result<()> {
        listing::write_item(Witness::Filling(self.problem, filling), self.written + 1, self.style, out)?;
        self.written += 1;
        Ok(())
    }

    /// Writes the count, given the options that the input was read with.
    pub fn finish(
        self,
        solution: &arrange::Solution,
        options: read::Options,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let report = Report::arrange(self.problem, solution).read_with(options);
        listing::write_end(&report.0, || report.headline(), self.style, out)
    }
}
