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
    /// The halves of a `u128`, whose alignment would make a die over half as large again.
    stock: [u64; 2],
}

impl Die {
    /// A kind of which there are as many as are needed.
    pub fn new(faces: Faces<i32>) -> Die {
        Die { faces, stock: [u64::MAX; 2] }
    }

    /// Sets how many there are.
    pub fn with_supply(self, supply: u128) -> Die {
        let supply = supply.min(u128::MAX - 1);
        Die { stock: [supply as u64, (supply >> 64) as u64], ..self }
    }

    /// How many there are; `None` for as many as are needed.
    pub fn supply(&self) -> Option<u128> {
        Some(self.stock()).filter(|&stock| stock < u128::MAX)
    }

    /// The supply, with the largest number for no limit.
    pub(super) fn stock(&self) -> u128 {
        u128::from(self.stock[1]) << 64 | u128::from(self.stock[0])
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
        let (mut largest, mut available) = (0, 0u128);
        for die in &dice {
            die.faces.0.iter().for_each(|number| largest = number.unsigned_abs().max(largest));
            available = available.saturating_add(die.stock());
        }
        let bad_side =
            matches!(solid, Solid::Box(sides) if sides.iter().any(|side| !(1..=LARGEST).contains(side)));
        if bad_side || largest > LARGEST {
            return Err(ProblemError::OutOfRange);
        }
        if dice.len() > MOST_KINDS {
            return Err(ProblemError::TooManyKinds);
        }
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
