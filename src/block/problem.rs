use super::Shape;
use crate::text::{counted, grouped};
use crate::{FaceOrder, Faces};
use std::fmt;

/// The longest side of a box, and the largest magnitude of a die's number.
pub const LARGEST: u32 = 1_000_000_000;
/// The most kinds of dice.
pub const MOST_KINDS: usize = 1_000_000;

/// A kind of dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Die {
    /// The number on each face.
    pub faces: Faces<i32>,
    /// How many there are; `None` for as many as are needed.
    pub supply: Option<u128>,
}

impl Die {
    /// A kind of which there are as many as are needed.
    pub fn new(faces: Faces<i32>) -> Die {
        Die { faces, supply: None }
    }

    /// Sets how many there are.
    pub fn supply(self, supply: u128) -> Die {
        Die { supply: Some(supply), ..self }
    }
}

/// The cells to fill.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solid {
    /// Width, depth and height.
    Box([u32; 3]),
    /// Any set of grid cells.
    Shape(Shape),
}

impl Solid {
    /// The number of cells.
    pub fn cells(&self) -> u128 {
        match self {
            Solid::Box(sides) => sides.iter().map(|&side| u128::from(side)).product(),
            Solid::Shape(shape) => shape.cells().into(),
        }
    }

    /// The width, depth and height of a box around it.
    pub fn size(&self) -> [u32; 3] {
        match self {
            Solid::Box(sides) => *sides,
            Solid::Shape(shape) => shape.size(),
        }
    }
}

/// A solid, and enough dice to build it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    solid: Solid,
    dice: Vec<Die>,
    pub(crate) order: FaceOrder,
}

impl Problem {
    /// Checks the limits and the supply.
    ///
    /// # Errors
    /// See [`ProblemError`].
    pub fn new(solid: Solid, dice: Vec<Die>) -> Result<Problem, ProblemError> {
        let bad_side =
            matches!(solid, Solid::Box(sides) if sides.iter().any(|side| !(1..=LARGEST).contains(side)));
        if bad_side || dice.iter().flat_map(|die| die.faces.0).any(|number| number.unsigned_abs() > LARGEST) {
            return Err(ProblemError::OutOfRange);
        }
        if dice.len() > MOST_KINDS {
            return Err(ProblemError::TooManyKinds);
        }
        let available =
            dice.iter().fold(0u128, |sum, die| sum.saturating_add(die.supply.unwrap_or(u128::MAX)));
        if available < solid.cells() {
            return Err(ProblemError::TooFewDice { needed: solid.cells(), available });
        }
        Ok(Problem { solid, dice, order: FaceOrder::BLOCK })
    }

    /// The cells to fill.
    pub fn solid(&self) -> &Solid {
        &self.solid
    }

    /// The kinds of dice, in input order.
    pub fn dice(&self) -> &[Die] {
        &self.dice
    }

    /// The order in which the input listed faces.
    pub fn order(&self) -> FaceOrder {
        self.order
    }
}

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
    /// A shape's bounding box has more than [`Shape::MOST_CELLS`].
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
                    grouped(Shape::MOST_CELLS)
                )
            }
        }
    }
}

impl std::error::Error for ProblemError {}
