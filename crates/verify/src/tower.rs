//! The claims of a `tower` result.

use super::counted::{self, Listed, count_of};
use super::evidence::Evidence;
use super::verdict::{Verdict, rejected, require};
use super::witness::{bounds, rotations_of};
use cubewright_core::format::result::{Record, Stack};
use cubewright_core::messages::{Phrase, message, say};
use cubewright_core::text::quoted;
use cubewright_core::tower::Count;
use cubewright_core::{Cubes, Error, Face, Rotation};
use num_bigint::BigInt;
use std::collections::HashSet;

/// The rotations of each listed tower, once it is shown to be a solution.
pub fn towers(claim: &Record, cubes: &Cubes) -> Result<Vec<Vec<Rotation>>, Error> {
    let checked = |(number, solution): (usize, &Stack)| {
        tower(solution, cubes)
            .map_err(|fault| fault.reworded(|message| message!("at-tower", number, message)))
    };
    (1..).zip(claim.solutions.as_deref().unwrap_or_default()).map(checked).collect()
}

fn tower(solution: &Stack, cubes: &Cubes) -> Result<Vec<Rotation>, Error> {
    let rotations = rotations_of(cubes, cubes.faces(), &solution.cubes, false)?;
    for side in Face::SIDES {
        let mut seen = HashSet::new();
        let mut colours =
            cubes.faces().iter().zip(&rotations).map(|(cube, rotation)| rotation.apply(cube)[side]);
        if let Some(repeated) = colours.find(|&colour| !seen.insert(colour)) {
            let label = quoted(cubes.label(repeated));
            return Err(rejected(message!("tower-repeats-colour", label, side = side.word())));
        }
    }
    Ok(rotations)
}

pub fn tower_sentences(towers: usize) -> Vec<String> {
    vec![Phrase("confirm-tower-rotations").into(), say!("confirm-tower-sides", towers)]
}

/// What two towers share exactly when `count` takes them as the same.
fn identity(count: Count, cubes: &Cubes, rotations: &[Rotation]) -> Option<Vec<usize>> {
    let standing: Vec<_> =
        cubes.faces().iter().zip(rotations).map(|(cube, rotation)| rotation.apply(cube)).collect();
    let sides = |start: usize, step: usize| -> Vec<usize> {
        let ring = [0, 1, 2, 3].map(|i| Face::SIDES[(start + step * i) % 4]);
        standing.iter().flat_map(|cube| ring.map(|side| cube[side].index())).collect()
    };
    let selection = |side| rotations.iter().map(move |rotation| rotation.source(side).axis() as usize);
    match count {
        Count::Views => (0..4)
            .map(|start| [sides(start, 1), vec![standing[standing.len() - 1][Face::U].index()]].concat())
            .min(),
        Count::Sides => (0..4).flat_map(|start| [sides(start, 1), sides(start, 3)]).min(),
        Count::Placements => Some(rotations.iter().map(|rotation| rotation.index()).collect()),
        Count::Graph => [[Face::F, Face::R], [Face::R, Face::F]]
            .into_iter()
            .map(|axes| axes.into_iter().flat_map(selection).collect())
            .min(),
    }
}

pub fn check(claim: &Record, cubes: &Cubes, evidence: &mut Evidence) -> Result<Verdict, Error> {
    require(!cubes.is_empty(), || Phrase("no-cubes").into())?;
    let count = count_of(claim)?;
    let towers = towers(claim, cubes)?;
    let listed = Listed {
        count: &count,
        identities: towers.iter().map(|rotations| identity(count, cubes, rotations)).collect(),
        sentences: tower_sentences(towers.len()),
    };
    let verdict = counted::check(claim, listed, |is_none| {
        let counted = if is_none {
            evidence.stacks(&Vec::from_iter(0..cubes.len()))?.map(|stacks| u8::from(stacks).into())
        } else {
            evidence.count(count)?
        };
        Ok(counted.map(|counted| (counted, evidence.means)))
    })?;
    // Turning a tower, or each of its cubes upside down, gives eight placements.
    if count == Count::Placements
        && claim.outcome.exact
        && let [Some(claimed), _] = bounds(claim)?
    {
        let is_possible = claim.first.unwrap_or(false) || &claimed % 8u32 == BigInt::ZERO;
        require(is_possible, || say!("reject-placements-not-in-eights", claimed))?;
    }
    Ok(verdict)
}
