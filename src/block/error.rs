//! The limits of a problem, and why there is no such problem.

use crate::messages::{Phrase, say};
use crate::text::{Noun, counted, grouped};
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
                f.write_str(&say!("side-or-number-out-of-range", largest = grouped(LARGEST)))
            }
            ProblemError::TooManyKinds => {
                f.write_str(&say!("more-than-limit-kinds-dice", most_kinds = grouped(MOST_KINDS)))
            }
            ProblemError::TooFewDice { needed, available } => {
                let cells = counted(needed, Noun("n-cells"));
                f.write_str(&say!("too-few-dice-needed-solid", needed, cells, available))
            }
            ProblemError::EmptyShape => f.write_str(Phrase("shape-empty-has-no-dice").text()),
            ProblemError::ShapeTooLarge => {
                f.write_str(&say!("shape-bounding-box-over-limit", most_cells = grouped(MOST_CELLS)))
            }
        }
    }
}

impl std::error::Error for ProblemError {}
