//! What is asked of a design, and what comes back.

use crate::Cubes;
use crate::messages::{Phrase, say};
use crate::tower::problem::{Count, SizeError};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The most puzzles in a class set.
pub const MOST_PUZZLES: usize = 200;

/// Which of fifteen candidate puzzles is taken, by their [`dead_ends`](crate::tower::dead_ends).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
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

    /// The difficulty with this name.
    pub fn from_name(name: &str) -> Option<Difficulty> {
        Difficulty::ALL.iter().copied().find(|difficulty| difficulty.name() == name)
    }
}

/// What to design.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Design {
    /// What was asked for.
    pub request: Request,
    /// The cubes, shuffled and tumbled. Each colour is on five to seven faces, and no cube is of one colour.
    pub cubes: Cubes,
    /// Its [`dead_ends`](crate::tower::dead_ends).
    pub dead_ends: f64,
}

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DesignError {
    /// The number of cubes is out of range.
    Size(SizeError),
    /// A fixed amount of searching found no such puzzle.
    NotFound(Request),
    /// Each of six colours would be on six faces, which makes the count a multiple of 3, and this is not.
    NotInThrees(u64),
    /// A class set has no puzzles or too many, or fewer than are to be unsolvable.
    #[non_exhaustive]
    ClassSize {
        /// The puzzles asked for.
        puzzles: usize,
        /// How many of them were to have no tower.
        unsolvable: usize,
    },
    /// Further puzzles kept being equivalent to earlier ones.
    #[non_exhaustive]
    TooFewDifferent {
        /// What was asked for.
        request: Request,
        /// The different puzzles that were found.
        found: usize,
    },
    /// A fixed amount of searching found no further puzzle that has no tower for this kind of reason.
    NoSuchReason(super::Reason),
    /// The budget ran out.
    Stopped,
}

impl fmt::Display for DesignError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            DesignError::Size(error) => error.fmt(f),
            DesignError::NotFound(Request { cubes, solutions, .. }) => {
                f.write_str(&say!("design-not-found", cubes, solutions))
            }
            DesignError::NotInThrees(solutions) => f.write_str(&say!("design-not-in-threes", solutions)),
            DesignError::ClassSize { puzzles, unsolvable } if unsolvable > puzzles => {
                f.write_str(&say!("class-too-many-unsolvable", unsolvable, puzzles))
            }
            DesignError::ClassSize { puzzles, .. } => {
                f.write_str(&say!("class-size-out-of-range", limit = MOST_PUZZLES, puzzles))
            }
            DesignError::TooFewDifferent { request, found } => f.write_str(&say!(
                "class-too-few-different",
                puzzles = found,
                cubes = request.cubes,
                solutions = request.solutions
            )),
            DesignError::NoSuchReason(reason) => {
                f.write_str(&say!("class-no-such-reason", reason = reason.name()))
            }
            DesignError::Stopped => f.write_str(Phrase("design-stopped").text()),
        }
    }
}

impl std::error::Error for DesignError {}
