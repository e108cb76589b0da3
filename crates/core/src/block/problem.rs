//! A solid and the dice to build it from.

use super::limits::{LARGEST, MOST_KINDS, too_many_kinds};
use super::shape::Shape;
use crate::messages::message;
use crate::{Error, FaceOrder, Faces};
use serde::{Deserialize, Serialize};

/// A kind of dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "PlainDie", into = "PlainDie")]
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
        if self.stock() == u128::MAX { None } else { Some(self.stock()) }
    }

    /// The supply, with the largest number for no limit.
    #[doc(hidden)]
    pub fn stock(&self) -> u128 {
        u128::from(self.stock[1]) << 64 | u128::from(self.stock[0])
    }
}

#[derive(Serialize, Deserialize)]
struct PlainDie {
    faces: Faces<i32>,
    supply: Option<u128>,
}

impl From<Die> for PlainDie {
    fn from(die: Die) -> PlainDie {
        PlainDie { faces: die.faces, supply: die.supply() }
    }
}

impl From<PlainDie> for Die {
    fn from(PlainDie { faces, supply }: PlainDie) -> Die {
        supply.map_or(Die::new(faces), |supply| Die::new(faces).with_supply(supply))
    }
}

/// The cells to fill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Problem {
    solid: Solid,
    dice: Vec<Die>,
    #[doc(hidden)]
    pub order: FaceOrder,
}

#[derive(Deserialize)]
struct Unchecked {
    solid: Solid,
    dice: Vec<Die>,
    order: FaceOrder,
}

impl TryFrom<Unchecked> for Problem {
    type Error = Error;

    fn try_from(Unchecked { solid, dice, order }: Unchecked) -> Result<Problem, Error> {
        Ok(Problem { order, ..Problem::new(solid, dice)? })
    }
}

impl Problem {
    /// Checks the limits and the supply.
    ///
    /// # Errors
    /// If a side is 0, a side or a number is beyond a billion, there are over a million kinds, or the dice are too few.
    pub fn new(solid: Solid, dice: Vec<Die>) -> Result<Problem, Error> {
        let mut largest = 0;
        let mut available = 0u128;
        for die in &dice {
            for number in &die.faces.0 {
                largest = number.unsigned_abs().max(largest);
            }
            available = available.saturating_add(die.stock());
        }
        let bad_side =
            matches!(solid, Solid::Box(sides) if sides.iter().any(|side| !(1..=LARGEST).contains(side)));
        if bad_side || largest > LARGEST {
            return Err(Error::new(message!("solid-out-of-range", limit = LARGEST)));
        }
        if dice.len() > MOST_KINDS {
            return Err(too_many_kinds());
        }
        if available < solid.cells() {
            return Err(Error::new(message!("solid-too-few-dice", cells = solid.cells(), available)));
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
