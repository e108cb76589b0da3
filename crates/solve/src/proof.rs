//! Answers with a proof that [`verify`](cubewright_verify) can check, however large they are.

use crate::repaint;
use crate::tower::prove::{self, Sink};
use crate::tower::{self, Count};
use cubewright_core::format::fingerprint;
use cubewright_core::format::proof::{Step, TITLE, VERSION};
use cubewright_core::{Budget, Cubes, Error};
use std::io::{self, Write};

fn unwritten(error: io::Error) -> Error {
    Error::of_system(error.kind(), error.to_string())
}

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
        writeln!(out, "{TITLE} {VERSION}").map_err(unwritten)?;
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
            for (faces, most) in by_faces {
                sink.step(&Step::Keep { faces, most: most.into() });
            }
            sink.step(&Step::Keep { faces: 6, most: 6 * cubes.len() as u64 - solution.upper });
            Ok((solution.answer().is_some(), solution))
        })
    }

    /// `prove` also says whether it got to the end.
    fn section<T>(
        &mut self,
        cubes: &Cubes,
        prove: impl FnOnce(&Sink) -> Result<(bool, T), Error>,
    ) -> Result<T, Error> {
        let was_whole = std::mem::take(&mut self.is_whole);
        let sink = Sink::new(&mut self.out);
        sink.step(&Step::Cubes(fingerprint::of_cubes(cubes)));
        let (is_proved, answer) = prove(&sink)?;
        if is_proved {
            sink.step(&Step::End);
        }
        sink.finish().map_err(unwritten)?;
        self.is_whole = was_whole && is_proved;
        Ok(answer)
    }
}
