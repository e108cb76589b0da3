use super::verdict::{Rejection, Verdict, require};
use super::witness::{bounds, rotations_of};
use crate::format::result::{Record, Stated};
use crate::text::{counted, quoted};
use crate::tower::Count;
use crate::{Cubes, Face, Rotation};
use num_bigint::BigInt;
use std::collections::{HashMap, HashSet};

/// The rotations of each listed tower, once it is shown to be a solution.
fn towers(claim: &Record, cubes: &Cubes) -> Result<Vec<Vec<Rotation>>, Rejection> {
    let mut towers = Vec::new();
    for (index, solution) in claim.solutions.as_deref().unwrap_or_default().iter().enumerate() {
        let within = format!("tower {}: ", index + 1);
        let rotations = rotations_of(cubes, cubes.faces(), &solution.cubes, false, &within)?;
        for side in Face::SIDES {
            let mut seen = HashSet::new();
            let mut colours =
                cubes.faces().iter().zip(&rotations).map(|(cube, rotation)| rotation.apply(cube)[side]);
            if let Some(repeated) = colours.find(|&colour| !seen.insert(colour)) {
                return Err(Rejection(format!(
                    "{within}{} is twice on the {} side",
                    quoted(cubes.label(repeated)),
                    side.name()
                )));
            }
        }
        towers.push(rotations);
    }
    Ok(towers)
}

fn tower_sentences(cubes: &Cubes, towers: usize) -> Vec<String> {
    vec![
        format!("each cube is a true rotation of the input's, read in face order {}", cubes.order()),
        format!("no side repeats a colour in the {} given", counted(towers, "tower")),
    ]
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

pub fn check(claim: &Record, cubes: &Cubes) -> Result<Verdict, Rejection> {
    require(!cubes.is_empty(), || "the input has no cubes".into())?;
    let [claimed, _] = bounds(claim)?;
    let claimed = claimed.unwrap_or_default();
    let count = match &claim.count {
        None => Count::default(),
        Some(Stated::Valid(count)) => *count,
        Some(Stated::Invalid(name)) => return Err(Rejection(format!("{} is not a count", quoted(name)))),
    };
    let towers = towers(claim, cubes)?;
    let mut first_with = HashMap::new();
    for (index, rotations) in towers.iter().enumerate() {
        if let Some(earlier) = first_with.insert(identity(count, cubes, rotations), index) {
            return Err(Rejection(format!(
                "towers {} and {} are the same by the {count} count",
                earlier + 1,
                index + 1
            )));
        }
    }
    let listed = BigInt::from(towers.len());
    let lists_all = claim.all.unwrap_or(false) || claim.first.unwrap_or(false) || towers.len() != 1;
    let agrees = if lists_all { claimed == listed } else { claimed >= listed };
    require(agrees, || format!("the result says {claimed}, but gives {}", counted(towers.len(), "tower")))?;
    // Turning a tower, or each of its cubes upside down, gives eight placements.
    let is_possible = count != Count::Placements
        || !claim.outcome.exact
        || claim.first.unwrap_or(false)
        || (&claimed % 8u32) == BigInt::ZERO;
    require(is_possible, || format!("placements come in eights, so there cannot be {claimed}"))?;

    let mut verdict = Verdict::default();
    if towers.is_empty() {
        verdict.confirmed.push("the result is consistent: it counts no tower and gives none".into());
        verdict.unconfirmed.extend(claim.outcome.exact.then(|| "that there is no tower".into()));
        return Ok(verdict);
    }
    verdict.confirmed = tower_sentences(cubes, towers.len());
    verdict.confirmed.extend(
        (towers.len() > 1)
            .then(|| format!("they all differ by the {count} count, so there are at least {listed}")),
    );
    verdict.unconfirmed.extend(match () {
        () if claim.first.unwrap_or(false) => None,
        () if claimed > listed => Some(format!("that the count of {claimed} is right and complete")),
        () => Some("that the count is complete: a witness cannot show that there are no other towers".into()),
    });
    Ok(verdict)
}

pub fn check_obstacle(claim: &Record, cubes: &Cubes) -> Result<Verdict, Rejection> {
    let [_, claimed] = bounds(claim)?;
    let claimed = claimed.unwrap_or_default();
    let size = claim.obstacle.as_deref().unwrap_or_default().len();
    let towers = towers(claim, cubes)?;
    let distinct: HashSet<_> = claim
        .obstacle
        .as_deref()
        .unwrap_or_default()
        .iter()
        .filter(|number| (1..=cubes.len()).contains(number))
        .collect();
    require(distinct.len() == size, || {
        "the obstacle names a cube twice, or one that the input does not have".into()
    })?;
    require(claimed == size.into(), || {
        format!("the result says {claimed}, but its obstacle has {}", counted(size, "cube"))
    })?;
    require(towers.is_empty() == (size > 0 || !claim.outcome.exact), || {
        "a result gives a tower exactly when its answer is 0".into()
    })?;
    require(size != 1, || "one cube can always be stacked".into())?;
    if !towers.is_empty() {
        return Ok(Verdict { confirmed: tower_sentences(cubes, towers.len()), unconfirmed: Vec::new() });
    }
    Ok(Verdict {
        confirmed: vec![format!("the result names {} of the input, each once", counted(size, "cube"))],
        unconfirmed: vec!["that they cannot be stacked".into(), "that no smaller obstacle exists".into()],
    })
}
