//! What all results share: numbers, bounds, and cubes that are said to be turned.

use super::verdict::{rejected, require};
use cubewright_core::format::result::{Record, Stated, Turned};
use cubewright_core::messages::{Phrase, message, say};
use cubewright_core::text::quoted;
use cubewright_core::{Cubes, Error, Face, Faces, Rotation};
use num_bigint::BigInt;

pub fn number<T>(stated: &Stated<T>, what: Phrase) -> Result<&T, Error> {
    match stated {
        Stated::Valid(number) => Ok(number),
        Stated::Invalid(text) => {
            Err(rejected(message!("reject-bad-number", field = what, text = quoted(text))))
        }
    }
}

/// The least and greatest value claimed. Both are the answer if it is exact.
pub fn bounds(claim: &Record) -> Result<[Option<BigInt>; 2], Error> {
    let outcome = &claim.outcome;
    require(outcome.exact == outcome.answer.is_some(), || Phrase("reject-exactness").into())?;
    let read = |stated: &Option<Stated<BigInt>>| {
        stated.as_ref().map(|stated| number(stated, Phrase("field-answer")).cloned()).transpose()
    };
    let [lower, answer, upper] = [read(&outcome.lower)?, read(&outcome.answer)?, read(&outcome.upper)?];
    let ascends = [&lower, &answer, &upper].into_iter().flatten().is_sorted();
    require(ascends, || {
        if answer.is_some() {
            Phrase("reject-answer-outside-bounds")
        } else {
            Phrase("reject-crossed-bounds")
        }
        .into()
    })?;
    let [lower, upper] = [lower, upper].map(|bound| answer.clone().or(bound));
    Ok([lower, upper])
}

/// How a cube was turned, once its faces are shown to be the input's under that very rotation.
pub fn rotation_of(
    original: Faces<&str>,
    turned: &Turned,
    mirrors: bool,
    same_label: impl Fn(&str, &str) -> bool,
) -> Result<Rotation, Error> {
    let faces = turned.faces.labels();
    let gives_faces = |rotation: &Rotation| {
        Face::ALL.iter().all(|&face| same_label(rotation.apply(&original)[face], faces[face]))
    };
    let mut stated = None;
    if let Some(turns) = &turned.turns {
        let rotation = Rotation::from_turns(turns)
            .ok_or_else(|| rejected(message!("reject-bad-turns", text = quoted(turns))))?;
        stated = Some(if turned.mirrored { rotation.mirrored() } else { rotation });
    }
    let unstated =
        || Rotation::symmetries(true).filter(|turn| turn.is_mirrored() || !turned.mirrored).find(gives_faces);
    let found = stated.filter(gives_faces).or_else(unstated);
    let fault = match found {
        None => Phrase("reject-not-a-rotation"),
        Some(rotation) if rotation.is_mirrored() && !mirrors => Phrase("reject-mirror-image"),
        Some(rotation) if stated.is_some_and(|stated| stated != rotation) => Phrase("reject-wrong-turns"),
        Some(rotation) => return Ok(rotation),
    };
    Err(rejected(fault))
}

/// The rotation of each of the input's cubes.
pub fn rotations_of(
    cubes: &Cubes,
    faces: &[Faces<cubewright_core::Colour>],
    turned: &[Turned],
    mirrors: bool,
) -> Result<Vec<Rotation>, Error> {
    require(turned.len() == faces.len(), || {
        say!("reject-cube-total", listed = turned.len(), cubes = cubes.len())
    })?;
    let each = faces.iter().zip(turned).enumerate();
    each.map(|(index, (cube, turned))| {
        rotation_of(cubes.labels(cube), turned, mirrors, |a, b| cubes.is_same_label(a, b))
            .map_err(|fault| fault.reworded(|message| message!("at-cube", number = index + 1, message)))
    })
    .collect()
}
