//! Answers with a proof that [`verify`](crate::verify) can check, however large they are.
//!
//! ```
//! use cubewright::report::{Report, Style};
//! use cubewright::{Budget, proof, read, tower, verify};
//!
//! let cubes = read::tower("RRGRBY YGBGRB GRYBRY RYGBGY")?;
//! let mut writer = proof::Writer::new(Vec::new())?;
//! let solution = writer.count(&cubes, tower::Count::Graph, &Budget::new())?;
//! let text = writer.finish().expect("nothing was stopped");
//!
//! let mut json = Vec::new();
//! Report::tower(&cubes, &solution).write(Style::Json, &mut json)?;
//! let claim = verify::Claim::parse_all(str::from_utf8(&json)?).next().unwrap()?;
//! let verdict = claim.check_proved(&cubes, &mut verify::Proof::new(&text[..])?)?;
//! assert!(verdict.unconfirmed.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::format::fingerprint;
use crate::format::proof::{Step, TITLE, VERSION};
use crate::tower::prove::{self, Sink};
use crate::tower::{self, Count, SizeError};
use crate::{Budget, Cubes, Refusal, repaint};
use std::fmt;
use std::io::{self, Write};

/// Why there is no proof.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The number of cubes is out of range.
    Size(SizeError),
    /// The proof cannot be written.
    Write(io::Error),
    /// The question has no proof, or does not suit the puzzle.
    Refused(Refusal),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Refused(refusal)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Size(error) => error.fmt(f),
            Error::Write(error) => error.fmt(f),
            Error::Refused(refusal) => refusal.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

/// Answers datasets in turn, and writes a section of one proof for each.
///
/// Each method answers as the function of the same name does, though it may find another tower.
/// All fail if the proof cannot be written, or if that function would.
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    is_whole: bool,
}

impl<W: Write + Send> Writer<W> {
    /// Writes the first line. A file should be buffered.
    ///
    /// # Errors
    /// If that fails.
    pub fn new(mut out: W) -> Result<Writer<W>, Error> {
        writeln!(out, "{TITLE} {VERSION}").map_err(Error::Write)?;
        Ok(Writer { out, is_whole: true })
    }

    /// What was written to, unless a stop or an error has left the proof unfinished.
    pub fn finish(self) -> Option<W> {
        self.is_whole.then_some(self.out)
    }

    /// [`tower::count`], with a proof of the count.
    pub fn count(&mut self, cubes: &Cubes, count: Count, budget: &Budget) -> Result<tower::Solution, Error> {
        self.section(cubes, |sink| {
            let solution = prove::count(cubes, count, budget, sink)?;
            Ok((solution.exact, solution))
        })
    }

    /// [`tower::first`], with a proof if there is no tower.
    pub fn first(&mut self, cubes: &Cubes, budget: &Budget) -> Result<tower::Solution, Error> {
        self.section(cubes, |sink| prove::first(cubes, budget, sink))
    }

    /// [`tower::obstacle`], with a proof that it cannot be stacked and that every smaller set can.
    pub fn obstacle(&mut self, cubes: &Cubes, budget: &Budget) -> Result<tower::Obstacle, Error> {
        self.section(cubes, |sink| prove::obstacle(cubes, budget, sink))
    }

    /// [`repaint::solve`], with the bounds that show that no target does better.
    pub fn repaint(
        &mut self,
        cubes: &Cubes,
        options: repaint::Options,
        budget: &Budget,
    ) -> Result<repaint::Solution, Error> {
        self.section(cubes, |sink| {
            let (solution, by_faces) = repaint::solve_with_bounds(cubes, options, budget);
            by_faces
                .into_iter()
                .for_each(|(faces, most)| sink.step(&Step::Keep { faces, most: most.into() }));
            sink.step(&Step::Keep { faces: 6, most: 6 * cubes.len() as u64 - solution.upper });
            Ok((solution.answer().is_some(), solution))
        })
    }

    /// `prove` also says whether it got to the end.
    fn section<T>(
        &mut self,
        cubes: &Cubes,
        prove: impl FnOnce(&Sink) -> Result<(bool, T), SizeError>,
    ) -> Result<T, Error> {
        let was_whole = std::mem::take(&mut self.is_whole);
        let sink = Sink::new(&mut self.out);
        sink.step(&Step::Cubes(fingerprint::of_cubes(cubes)));
        let (is_proved, answer) = prove(&sink).map_err(Error::Size)?;
        if is_proved {
            sink.step(&Step::End);
        }
        sink.finish().map_err(Error::Write)?;
        self.is_whole = was_whole && is_proved;
        Ok(answer)
    }
}
