//! The limits of a problem, and why there is no such problem.

use crate::messages::{Message, Phrase, message};
use std::fmt;

/// The longest side of a box, and the largest magnitude of a die's number.
pub const LARGEST: u32 = 1_000_000_000;
/// The most kinds of dice.
pub const MOST_KINDS: usize = 1_000_000;

/// The most cells in a shape's bounding box.
pub(super) const MOST_CELLS: u64 = 1 << 30;

/// Why there is no such problem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProblemError {
    /// A side is 0, or a side or a number is beyond [`LARGEST`].
    OutOfRange,
    /// There are more than [`MOST_KINDS`].
    TooManyKinds,
    /// The dice do not fill the solid.
    TooFewDice {
        /// The solid's cells.
        needed: u128,
        /// All supplies together.
        available: u128,
    },
    /// A shape has no cells.
    EmptyShape,
    /// A shape's bounding box has more than [`Shape::MOST_CELLS`](crate::block::Shape::MOST_CELLS).
    ShapeTooLarge,
}

impl ProblemError {
    pub(crate) fn message(&self) -> Message {
        match self {
            ProblemError::OutOfRange => {
                message!("solid-out-of-range", limit = LARGEST)
            }
            ProblemError::TooManyKinds => {
                message!("solid-too-many-kinds", limit = MOST_KINDS)
            }
            ProblemError::TooFewDice { needed, available } => {
                message!("solid-too-few-dice", cells = needed, available)
            }
            ProblemError::EmptyShape => Phrase("shape-empty").into(),
            ProblemError::ShapeTooLarge => {
                message!("shape-too-large", limit = MOST_CELLS)
            }
        }
    }
}

impl fmt::Display for ProblemError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for ProblemError {}
