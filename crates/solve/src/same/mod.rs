//! Whether two puzzles are one puzzle in other colours.

#[cfg(test)]
mod tests;

use crate::canonical::{Canonical, canonical_within};
use cubewright_core::budget::Stopped;
use cubewright_core::catalogue::{self, Entry};
use cubewright_core::cube::{fold_label, least_look};
use cubewright_core::{Budget, Colour, Cubes, Faces, Rotation};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub use cubewright_core::catalogue::Verdict;

const UNLIMITED: &str = "nothing stops it";

/// A verdict, and how the first puzzle becomes the second. The lists are empty if they are different.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    #[doc(hidden)]
    pub fn within(cubes: &Cubes, by_pairs: bool, budget: &Budget) -> Result<Form, Stopped> {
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

pub fn compare_within(first: &Cubes, second: &Cubes, budget: &Budget) -> Result<Comparison, Stopped> {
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

/// The published puzzles that some cubes are identical or equivalent to. The best is first, and among equals one in the same colours.
pub fn matches(cubes: &Cubes) -> Vec<(Verdict, &'static Entry)> {
    let mut matches: Vec<_> =
        catalogue::all().iter().map(|entry| (compare(cubes, &entry.cubes()).verdict, entry)).collect();
    matches.retain(|&(verdict, _)| verdict != Verdict::Different);
    let labels = |cubes: &Cubes| -> BTreeSet<_> {
        cubes.colours().map(|colour| fold_label(cubes.label(colour)).to_string()).collect()
    };
    matches.sort_by_cached_key(|&(verdict, entry)| {
        (verdict, labels(&entry.cubes()) != labels(cubes), entry.cubes().faces() != cubes.faces())
    });
    matches
}
