//! What a question is asked of, and reading it.

use super::question::Question;
use super::values::{self, Value};
use cubewright_core::messages::Phrase;
use cubewright_core::{Budget, Cubes, Error, Job};
use cubewright_read as read;
use cubewright_read::Datasets;
use cubewright_solve::block::{self, Shape};
use cubewright_solve::same::Form;
use cubewright_solve::tower;
use serde::{Deserialize, Serialize};
use std::io::{self, Read, Write};

/// Some labelled cubes, or dice with the solid that they are to build.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle(pub(super) Pieces);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Pieces {
    Cubes {
        cubes: Cubes,
        #[serde(default)]
        name: Option<String>,
    },
    Dice {
        problem: Box<block::Problem>,
        shape_path: Option<String>,
    },
}

impl From<Cubes> for Puzzle {
    fn from(cubes: Cubes) -> Puzzle {
        Puzzle(Pieces::Cubes { cubes, name: None })
    }
}

impl From<block::Problem> for Puzzle {
    fn from(problem: block::Problem) -> Puzzle {
        Puzzle(Pieces::Dice { problem: Box::new(problem), shape_path: None })
    }
}

impl Puzzle {
    /// Its cubes, unless it is of dice.
    pub fn cubes(&self) -> Option<&Cubes> {
        match &self.0 {
            Pieces::Cubes { cubes, .. } => Some(cubes),
            Pieces::Dice { .. } => None,
        }
    }

    /// The title that it has in its input.
    pub fn name(&self) -> Option<&str> {
        if let Pieces::Cubes { name, .. } = &self.0 { name.as_deref() } else { None }
    }

    /// With this title, which its sheets show.
    pub fn named(mut self, title: Option<String>) -> Puzzle {
        if let Pieces::Cubes { name, .. } = &mut self.0 {
            *name = title;
        }
        self
    }

    pub(super) fn labelled(&self) -> Result<&Cubes, Error> {
        self.cubes().ok_or_else(unsuited)
    }

    /// The number of cubes, or of kinds of dice.
    pub fn size(&self) -> usize {
        match &self.0 {
            Pieces::Cubes { cubes, .. } => cubes.len(),
            Pieces::Dice { problem, .. } => problem.dice().len(),
        }
    }

    /// Its [`Form`], by whole cubes or `by_pairs` of opposite faces. `None` for dice, or if the budget runs out.
    pub fn form(&self, by_pairs: bool, budget: &Budget) -> Option<Form> {
        Form::within(self.cubes()?, by_pairs, budget).ok()
    }

    /// Writes DIMACS CNF that is satisfiable exactly when the cubes can be stacked.
    ///
    /// # Errors
    /// If writing fails, or with [`io::ErrorKind::InvalidInput`] if this is no tower puzzle.
    pub fn write_formula(&self, out: &mut dyn Write) -> io::Result<()> {
        tower::write_cnf(
            self.labelled().map_err(|refusal| io::Error::new(io::ErrorKind::InvalidInput, refusal))?,
            out,
        )
    }
}

/// Dice for a question about labelled cubes, or the other way round.
pub(super) fn unsuited() -> Error {
    Error::new(Phrase("puzzle-unsuited"))
}

/// One puzzle of an input, or why it cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Dataset {
    /// What was read.
    pub puzzle: Result<Puzzle, Error>,
}

impl From<Result<Puzzle, Error>> for Dataset {
    fn from(puzzle: Result<Puzzle, Error>) -> Dataset {
        Dataset { puzzle }
    }
}

impl Dataset {
    pub(super) fn of(cubes: Result<Cubes, Error>, reader: &mut Datasets) -> Dataset {
        let name = reader.take_name();
        cubes.map(|cubes| Puzzle(Pieces::Cubes { cubes, name })).into()
    }
}

impl Question {
    /// The datasets of an input in any layout, read as they are needed.
    pub fn read<'a, R: Read + Send + 'a>(&self, input: R) -> impl Iterator<Item = Dataset> + use<'a, R> {
        let (mut cubes, mut dice) = match self.job() {
            Job::Block => (None, Some((self.clone(), input))),
            job => (Some(Datasets::of(job, input, self.reading)), None),
        };
        std::iter::from_fn(move || match &mut cubes {
            Some(reader) => Some(Dataset::of(reader.next()?, reader)),
            None => dice.take().map(|(question, input)| question.read_dice(input, None, None)),
        })
    }

    /// An input's one dataset. It is refused if there are several.
    pub fn read_one(&self, input: impl Read + Send) -> Dataset {
        if self.job() == Job::Block {
            return self.read_dice(input, None, None);
        }
        let mut reader = Datasets::of(self.job(), input, self.reading);
        Dataset::of(reader.only(), &mut reader)
    }

    /// Dice, after a size unless there is a `shape`. The JSON records `shape_path`, so that `verify` finds the shape.
    pub fn read_dice(
        &self,
        input: impl Read + Send,
        shape: Option<Shape>,
        shape_path: Option<String>,
    ) -> Dataset {
        let problem = read::block(input, shape, self.reading);
        problem.map(|problem| Puzzle(Pieces::Dice { problem: Box::new(problem), shape_path })).into()
    }

    /// Cubes from a program's own values, one for each cube. An endless list is refused at the job's limit.
    pub fn read_values(&self, cubes: impl IntoIterator<Item = Value>) -> Dataset {
        values::cubes(self.job(), cubes, self.reading).map(Puzzle::from).into()
    }
}
