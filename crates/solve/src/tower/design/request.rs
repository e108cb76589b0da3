//! What is asked of a design, and what comes back.

use cubewright_core::messages::Phrase;
use cubewright_core::tower::Count;
use cubewright_core::{Cubes, Error, ErrorKind};
use serde::{Deserialize, Serialize};

/// The most puzzles in a class set.
pub const MOST_PUZZLES: usize = 200;

/// Which of fifteen candidate puzzles is taken, by their [`dead_ends`](crate::tower::dead_ends).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// The one with the fewest.
    Easy,
    /// The middle one.
    #[default]
    Medium,
    /// The one with the most.
    Hard,
}

impl Difficulty {
    /// Every difficulty.
    pub const ALL: &[Difficulty] = &[Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

cubewright_core::names::parsed_by_name!(Difficulty, Phrase("choices-difficulty"));

/// What to design.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// The number of cubes and of colours, from 3 to 40.
    pub cubes: usize,
    /// The count wanted.
    pub solutions: u64,
    /// Whether that is the `sides` count, and not `graph`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub counts_sides: bool,
    /// The same seed gives the same puzzle everywhere.
    pub seed: u64,
    /// How hard it should be for its size.
    pub difficulty: Difficulty,
    /// Whether each cube has all the colours, which it can with up to six.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub every_colour: bool,
}

impl Request {
    /// A medium puzzle with one solution.
    pub fn new(cubes: usize, seed: u64) -> Request {
        Request {
            cubes,
            solutions: 1,
            counts_sides: false,
            seed,
            difficulty: Difficulty::Medium,
            every_colour: false,
        }
    }

    /// Sets whether solutions are counted by `sides`, so that one solution is one tower, however it is turned.
    pub fn counts_sides(self, counts_sides: bool) -> Request {
        Request { counts_sides, ..self }
    }

    /// How solutions are counted.
    pub fn count(self) -> Count {
        if self.counts_sides { Count::Sides } else { Count::Graph }
    }

    /// Sets the count wanted.
    pub fn solutions(self, solutions: u64) -> Request {
        Request { solutions, ..self }
    }

    /// Sets the difficulty.
    pub fn difficulty(self, difficulty: Difficulty) -> Request {
        Request { difficulty, ..self }
    }

    /// Sets whether each cube has all the colours.
    pub fn every_colour(self, every_colour: bool) -> Request {
        Request { every_colour, ..self }
    }
}

/// A puzzle that was made to order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    /// What was asked for.
    pub request: Request,
    /// The cubes, shuffled and tumbled. Each colour is on five to seven faces, and no cube is of one colour.
    pub cubes: Cubes,
    /// Its [`dead_ends`](crate::tower::dead_ends).
    pub dead_ends: f64,
}

pub(super) fn stopped() -> Error {
    Error::new(Phrase("design-stopped")).of_kind(ErrorKind::Stopped)
}
