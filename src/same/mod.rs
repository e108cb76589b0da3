//! Whether two puzzles are one puzzle in other colours.
//!
//! ```
//! use cubewright::read;
//! use cubewright::same::{self, Form, Verdict};
//!
//! let classic = read::tower("RRGRBY YGBGRB GRYBRY RYGBGY")?;
//! let schossow = read::tower("HCSDSC DDCSHH CSHHSD SHDCCC")?;
//! assert_eq!(same::compare(&classic, &schossow).verdict, Verdict::Equivalent);
//! assert_eq!(Form::of_pairs(&classic), Form::of_pairs(&schossow));
//! assert_ne!(Form::of_cubes(&classic), Form::of_cubes(&schossow));
//! # Ok::<(), cubewright::read::Error>(())
//! ```

#[cfg(test)]
mod tests;

use crate::budget::Stopped;
use crate::canonical::{Canonical, canonical_within, least_look};
use crate::{Budget, Colour, Cubes, Faces, Rotation};
use serde::{Deserialize, Serialize};
use std::fmt;

const UNLIMITED: &str = "nothing stops it";

/// How alike two puzzles are. The most alike is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// Renaming the colours, reordering the cubes and turning them makes one the other.
    Identical,
    /// That holds once some cubes are mirrored. They have the same opposite pairs, and so are the same tower puzzle.
    Equivalent,
    /// Neither.
    Different,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["identical", "equivalent", "different"][*self as usize])
    }
}

/// A verdict, and how the first puzzle becomes the second. The lists are empty if they are different.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Comparison {
    /// How alike they are.
    pub verdict: Verdict,
    /// For each colour of the first puzzle, the second's colour that it becomes.
    pub renaming: Vec<Colour>,
    /// For each cube of the first puzzle, the position from 0 of the cube that it becomes, and its turn.
    pub cubes: Vec<(usize, Rotation)>,
}

/// A key that two puzzles share exactly when they are the same, for sorting many into classes.
///
/// Forms from different releases cannot be compared, so store puzzles and not their forms.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Form(Vec<Faces<u32>>);

impl Form {
    /// Equal for puzzles that are [`Verdict::Identical`].
    pub fn of_cubes(cubes: &Cubes) -> Form {
        Form::within(cubes, false, &Budget::new()).expect(UNLIMITED)
    }

    /// Equal for puzzles that are [`Verdict::Identical`] or [`Verdict::Equivalent`].
    pub fn of_pairs(cubes: &Cubes) -> Form {
        Form::within(cubes, true, &Budget::new()).expect(UNLIMITED)
    }

    pub(crate) fn within(cubes: &Cubes, by_pairs: bool, budget: &Budget) -> Result<Form, Stopped> {
        Ok(Form(number(cubes, by_pairs, budget)?.form))
    }

    /// Its cubes, with numbers for colours.
    pub fn cubes(&self) -> impl Iterator<Item = Faces<u32>> {
        self.0.iter().copied()
    }
}

fn number(cubes: &Cubes, mirrors: bool, budget: &Budget) -> Result<Canonical, Stopped> {
    let faces: Vec<Faces<u32>> = cubes.faces().iter().map(|cube| cube.map(|colour| colour.0)).collect();
    canonical_within(&faces, cubes.colours().len(), &[], mirrors, budget)
}

/// Compares two puzzles. It takes microseconds for a few cubes, and is exponential only on contrived ones.
pub fn compare(first: &Cubes, second: &Cubes) -> Comparison {
    compare_within(first, second, &Budget::new()).expect(UNLIMITED)
}

pub(crate) fn compare_within(first: &Cubes, second: &Cubes, budget: &Budget) -> Result<Comparison, Stopped> {
    if first.len() == second.len() && first.colours().len() == second.colours().len() {
        for (verdict, mirrors) in [(Verdict::Identical, false), (Verdict::Equivalent, true)] {
            let numbered = [number(first, mirrors, budget)?, number(second, mirrors, budget)?];
            if numbered[0].form == numbered[1].form {
                return Ok(matched(first, second, numbered.map(|numbered| numbered.ranks), verdict));
            }
        }
    }
    Ok(Comparison { verdict: Verdict::Different, renaming: Vec::new(), cubes: Vec::new() })
}

fn matched(
    first: &Cubes,
    second: &Cubes,
    [ranks, other_ranks]: [Vec<u32>; 2],
    verdict: Verdict,
) -> Comparison {
    let mut by_rank: Vec<Colour> = second.colours().collect();
    by_rank.sort_by_key(|colour| other_ranks[colour.index()]);
    let renaming: Vec<Colour> = ranks.iter().map(|&rank| by_rank[rank as usize]).collect();
    let renamed: Vec<_> =
        first.faces().iter().map(|cube| cube.map(|colour| renaming[colour.index()])).collect();
    let mirrors = verdict == Verdict::Equivalent;
    let sorted = |cubes: &[Faces<Colour>]| {
        let mut positions: Vec<usize> = (0..cubes.len()).collect();
        positions.sort_by_cached_key(|&cube| least_look(&cubes[cube], mirrors));
        positions
    };
    let mut cubes = vec![(0, Rotation::IDENTITY); first.len()];
    for (cube, other) in sorted(&renamed).into_iter().zip(sorted(second.faces())) {
        let fits = |turn: &Rotation| turn.apply(&renamed[cube]) == second.faces()[other];
        cubes[cube] =
            (other, Rotation::symmetries(mirrors).find(fits).expect("they have the same least turn"));
    }
    Comparison { verdict, renaming, cubes }
}
