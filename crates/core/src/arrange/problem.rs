//! Cubes with rules that make sense for them, and the geometry of their box.

use super::rules::{Rule, Rules, Touching};
use crate::messages::{Phrase, message};
use crate::text::quoted;
use crate::{Colour, Cubes, Error, Face, Faces, Remedy, Rotation};

/// The most cells in a box.
pub const MOST_CELLS: usize = 64;
/// The most cubes to choose from.
pub const MOST_CUBES: usize = 512;

/// With numbers below this, no sum over a face overflows.
const NUMBER_LIMIT: u128 = 10u128.pow(15);

fn number(label: &str) -> Result<i64, Error> {
    let number = crate::numbers::integer(label).filter(|number| number.unsigned_abs() < NUMBER_LIMIT);
    number
        .map(|number| number as i64)
        .ok_or_else(|| Error::new(message!("box-label-not-a-number", label = quoted(label))))
}

impl Rules {
    /// Whether the rules make a puzzle for any cubes at all.
    ///
    /// # Errors
    /// If the box is out of range, there is no rule, or one contradicts the target.
    pub fn check(&self) -> Result<(), Error> {
        let cells = self.size.iter().map(|&side| u128::from(side)).product::<u128>();
        if !(1..=MOST_CELLS as u128).contains(&cells) {
            let [width, depth, height] = self.size;
            return Err(Error::new(message!(
                "box-size-out-of-range",
                limit = MOST_CELLS,
                width,
                depth,
                height
            )));
        }
        let Some(target) = &self.target else {
            let is_free = self.sides == Rule::Any && self.ends == Rule::Any && self.touching == Touching::Any;
            return if is_free {
                Err(Error::new(Phrase("box-no-rule")).with_remedy(Remedy::GiveRule))
            } else {
                Ok(())
            };
        };
        for face in Face::ALL {
            let area = (0..self.cells()).filter(|&cell| self.neighbour(cell, face).is_none()).count();
            let holds = match self.on(face) {
                Rule::Any | Rule::Uniform => true,
                Rule::Distinct => area == 1,
                Rule::Sum(sum) => number(&target[face])? * area as i64 == sum,
            };
            if !holds {
                let (rule, label) = (self.on(face), quoted(&target[face]));
                return Err(Error::new(message!("box-rule-against-target", rule, label, face = face.word())));
            }
        }
        Ok(())
    }

    #[doc(hidden)]
    pub fn cells(&self) -> usize {
        self.size.iter().product::<u32>() as usize
    }

    /// Where a cell is, from 0: to the right, to the back and up.
    #[doc(hidden)]
    pub fn position(&self, cell: usize) -> [u32; 3] {
        let [width, depth, _] = self.size;
        [cell as u32 % width, cell as u32 / width % depth, cell as u32 / (width * depth)]
    }

    fn cell_at(&self, position: [i32; 3]) -> Option<usize> {
        let [width, depth, _] = self.size.map(|side| side as i32);
        let is_inside = position.iter().zip(self.size).all(|(at, side)| (0..side as i32).contains(at));
        is_inside.then(|| (position[0] + width * (position[1] + depth * position[2])) as usize)
    }

    /// The cell beyond a face, unless that face is on the outside.
    #[doc(hidden)]
    pub fn neighbour(&self, cell: usize, face: Face) -> Option<usize> {
        self.cell_at([0, 1, 2].map(|axis| self.position(cell)[axis] as i32 + face.normal()[axis]))
    }

    /// Where each cell goes when the whole box is turned, if it then fills the same space.
    #[doc(hidden)]
    pub fn turned(&self, turn: Rotation) -> Option<Vec<usize>> {
        let destination = |cell: usize| {
            // Measured from the centre, in half cells.
            let offset =
                [0, 1, 2].map(|axis| 2 * self.position(cell)[axis] as i32 + 1 - self.size[axis] as i32);
            let along = |face: Face| (0..3).map(|axis| offset[axis] * face.normal()[axis]).sum::<i32>();
            let turned = [Face::R, Face::B, Face::U].map(|position| along(turn.source(position)));
            let doubled = [0, 1, 2].map(|axis| turned[axis] + self.size[axis] as i32 - 1);
            self.cell_at(doubled.map(|doubled| if doubled % 2 == 0 { doubled / 2 } else { -1 }))
        };
        (0..self.cells()).map(destination).collect()
    }
}

/// Cubes, and the box that they are to fill.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Problem {
    cubes: Cubes,
    rules: Rules,
    /// By colour, if a rule needs them.
    #[serde(skip)]
    #[doc(hidden)]
    pub numbers: Vec<i64>,
    /// `None` for a label that no cube has.
    #[serde(skip)]
    #[doc(hidden)]
    pub target: Option<Faces<Option<Colour>>>,
}

#[derive(serde::Deserialize)]
struct Unchecked {
    cubes: Cubes,
    rules: Rules,
}

impl TryFrom<Unchecked> for Problem {
    type Error = Error;

    fn try_from(Unchecked { cubes, rules }: Unchecked) -> Result<Problem, Error> {
        Problem::new(cubes, rules)
    }
}

impl Problem {
    /// Puts cubes and rules together.
    ///
    /// # Errors
    /// As [`Rules::check`], or if the cubes are too few or too many, or lack the numbers for a sum.
    pub fn new(cubes: Cubes, rules: Rules) -> Result<Problem, Error> {
        rules.check()?;
        if cubes.len() > MOST_CUBES {
            return Err(Error::new(message!("box-too-many-cubes", cubes = cubes.len(), limit = MOST_CUBES)));
        } else if cubes.len() < rules.cells() {
            return Err(Error::new(message!(
                "box-too-few-cubes",
                cells = rules.cells(),
                cubes = cubes.len()
            )));
        }
        let numbers = match (rules.sides, rules.ends) {
            (Rule::Sum(_), _) | (_, Rule::Sum(_)) => {
                cubes.colours().map(|colour| number(cubes.label(colour))).collect::<Result<_, _>>()?
            }
            _ => Vec::new(),
        };
        let target = rules
            .target
            .as_ref()
            .map(|target| Faces(target.0.each_ref().map(|label| cubes.colour_named(label))));
        Ok(Problem { cubes, rules, numbers, target })
    }

    /// The cubes to choose from.
    pub fn cubes(&self) -> &Cubes {
        &self.cubes
    }

    /// The box and its rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Where each cell is, in the order of a filling's, from 0: to the right, to the back and up.
    pub fn positions(&self) -> impl Iterator<Item = [u32; 3]> {
        (0..self.rules.cells()).map(|cell| self.rules.position(cell))
    }

    /// A label of the target that no cube has, so that the box cannot be filled.
    #[doc(hidden)]
    pub fn absent_label(&self) -> Option<&str> {
        let absent = self.target?.0.iter().position(Option::is_none)?;
        Some(&self.rules.target.as_ref()?.0[absent])
    }
}
