//! The limits of a problem, and why there is no such problem.

use crate::text::{counted, grouped};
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

impl fmt::Display for ProblemError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ProblemError::OutOfRange => {
                write!(
                    f,
                    "a side must be from 1 to {0}, and a die's number from -{0} to {0}",
                    grouped(LARGEST)
                )
            }
            ProblemError::TooManyKinds => {
                write!(f, "more than the limit of {} kinds of dice", grouped(MOST_KINDS))
            }
            ProblemError::TooFewDice { needed, available } => {
                let cells = counted(needed, "cell");
                write!(
                    f,
                    "too few dice: {needed} needed for the solid's {cells}, hidden ones too, but only {available} supplied"
                )
            }
            ProblemError::EmptyShape => f.write_str("the shape is empty: it has no dice"),
            ProblemError::ShapeTooLarge => {
                write!(
                    f,
                    "the shape's bounding box is over the limit of {} (2^30) cells",
                    grouped(MOST_CELLS)
                )
            }
        }
    }
}

impl std::error::Error for ProblemError {}
