//! Cubes with rules that make sense for them, and the geometry of their box.

use super::rules::{Rule, Rules, Touching};
use crate::messages::{Message, Phrase, message};
use crate::text::quoted;
use crate::{Colour, Cubes, Face, Faces, Rotation};
use std::fmt;

/// The most cells in a box.
pub const MOST_CELLS: usize = 64;
/// The most cubes to choose from.
pub const MOST_CUBES: usize = 512;

/// Why cubes and rules make no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProblemError {
    /// The box, of this size, has no cells or more than [`MOST_CELLS`].
    Size([u32; 3]),
    /// There are this many cubes, which is more than [`MOST_CUBES`].
    TooManyCubes(usize),
    /// The cubes cannot fill the box.
    #[non_exhaustive]
    TooFewCubes {
        /// The number of cubes.
        cubes: usize,
        /// The number of cells.
        cells: usize,
    },
    /// Every filling would do.
    NoRule,
    /// There is a sum to reach, but this label is no number.
    NotANumber(String),
    /// A face that is all in its target's label cannot obey its rule.
    #[non_exhaustive]
    AgainstTarget {
        /// The face of the box.
        face: Face,
        /// Its rule.
        rule: Rule,
        /// The target's label for it.
        label: String,
    },
}

impl ProblemError {
    pub(crate) fn message(&self) -> Message {
        match self {
            ProblemError::Size([width, depth, height]) => {
                message!("box-size-out-of-range", limit = MOST_CELLS, width, depth, height)
            }
            ProblemError::TooManyCubes(cubes) => {
                message!("box-too-many-cubes", cubes, limit = MOST_CUBES)
            }
            ProblemError::TooFewCubes { cubes, cells } => message!("box-too-few-cubes", cells, cubes),
            ProblemError::NoRule => Phrase("box-no-rule").into(),
            ProblemError::NotANumber(label) => {
                message!("box-label-not-a-number", label = quoted(label))
            }
            ProblemError::AgainstTarget { face, rule, label } => {
                message!("box-rule-against-target", rule, label = quoted(label), face = face.word())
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

/// With numbers below this, no sum over a face overflows.
const NUMBER_LIMIT: u128 = 10u128.pow(15);

fn number(label: &str) -> Result<i64, ProblemError> {
    let number = crate::numbers::integer(label).filter(|number| number.unsigned_abs() < NUMBER_LIMIT);
    number.map(|number| number as i64).ok_or_else(|| ProblemError::NotANumber(label.to_owned()))
}

impl Rules {
    /// Whether the rules make a puzzle for any cubes at all.
    ///
    /// # Errors
    /// If the box is out of range, there is no rule, or one contradicts the target.
    pub fn check(&self) -> Result<(), ProblemError> {
        let cells = self.size.iter().map(|&side| u128::from(side)).product::<u128>();
        if !(1..=MOST_CELLS as u128).contains(&cells) {
            return Err(ProblemError::Size(self.size));
        }
        let Some(target) = &self.target else {
            let is_free = self.sides == Rule::Any && self.ends == Rule::Any && self.touching == Touching::Any;
            return if is_free { Err(ProblemError::NoRule) } else { Ok(()) };
        };
        for face in Face::ALL {
            let area = (0..self.cells()).filter(|&cell| self.neighbour(cell, face).is_none()).count();
            let holds = match self.on(face) {
                Rule::Any | Rule::Uniform => true,
                Rule::Distinct => area == 1,
                Rule::Sum(sum) => number(&target[face])? * area as i64 == sum,
            };
            if !holds {
                return Err(ProblemError::AgainstTarget {
                    face,
                    rule: self.on(face),
                    label: target[face].clone(),
                });
            }
        }
        Ok(())
    }

    pub(crate) fn cells(&self) -> usize {
        self.size.iter().product::<u32>() as usize
    }

    /// Where a cell is, from 0: to the right, to the back and up.
    pub(crate) fn position(&self, cell: usize) -> [u32; 3] {
        let [width, depth, _] = self.size;
        [cell as u32 % width, cell as u32 / width % depth, cell as u32 / (width * depth)]
    }

    fn cell_at(&self, position: [i32; 3]) -> Option<usize> {
        let [width, depth, _] = self.size.map(|side| side as i32);
        let is_inside = position.iter().zip(self.size).all(|(at, side)| (0..side as i32).contains(at));
        is_inside.then(|| (position[0] + width * (position[1] + depth * position[2])) as usize)
    }

    /// The cell beyond a face, unless that face is on the outside.
    pub(crate) fn neighbour(&self, cell: usize, face: Face) -> Option<usize> {
        self.cell_at([0, 1, 2].map(|axis| self.position(cell)[axis] as i32 + face.normal()[axis]))
    }

    /// Where each cell goes when the whole box is turned, if it then fills the same space.
    pub(crate) fn turned(&self, turn: Rotation) -> Option<Vec<usize>> {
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
    pub(crate) numbers: Vec<i64>,
    /// `None` for a label that no cube has.
    #[serde(skip)]
    pub(crate) target: Option<Faces<Option<Colour>>>,
}

#[derive(serde::Deserialize)]
struct Unchecked {
    cubes: Cubes,
    rules: Rules,
}

impl TryFrom<Unchecked> for Problem {
    type Error = ProblemError;

    fn try_from(Unchecked { cubes, rules }: Unchecked) -> Result<Problem, ProblemError> {
        Problem::new(cubes, rules)
    }
}

impl Problem {
    /// Puts cubes and rules together.
    ///
    /// # Errors
    /// As [`Rules::check`], or if the cubes are too few or too many, or lack the numbers for a sum.
    pub fn new(cubes: Cubes, rules: Rules) -> Result<Problem, ProblemError> {
        rules.check()?;
        if cubes.len() > MOST_CUBES {
            return Err(ProblemError::TooManyCubes(cubes.len()));
        } else if cubes.len() < rules.cells() {
            return Err(ProblemError::TooFewCubes { cubes: cubes.len(), cells: rules.cells() });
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
    pub fn absent_label(&self) -> Option<&str> {
        let absent = self.target?.0.iter().position(Option::is_none)?;
        Some(&self.rules.target.as_ref()?.0[absent])
    }
}
