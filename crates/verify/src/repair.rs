//! The claims of a `repair` result.

use super::checker::{plain, repairs, ways::Model};
use super::evidence::Evidence;
use super::tower::towers;
use super::verdict::{Verdict, rejected, require};
use super::witness::{bounds, number};
use cubewright_core::cube::UNKNOWN;
use cubewright_core::format::result::{Change, Record, Stated};
use cubewright_core::messages::{Phrase, message, say};
use cubewright_core::text::quoted;
use cubewright_core::tower::{Count, check_repair};
use cubewright_core::{Cubes, Error};
use std::collections::HashSet;

pub fn wanted(claim: &Record) -> Result<Option<u64>, Error> {
    claim
        .solutions_wanted
        .as_ref()
        .map(|stated| number(stated, Phrase("field-solutions")).copied())
        .transpose()
}

/// The cubes after the changes, and how many of those are repaints.
fn changed(cubes: &Cubes, changes: &[Change]) -> Result<(Cubes, usize), Error> {
    let mut labels = Vec::from_iter(cubes.faces().iter().map(|cube| cubes.labels(cube)));
    let mut seen = HashSet::new();
    for Change { cube, face, from, to } in changes {
        let face = match face {
            Stated::Valid(face) => *face,
            Stated::Invalid(text) => {
                return Err(rejected(message!("reject-unknown-faces", text = quoted(text))));
            }
        };
        let is_new = seen.insert((cube, face)) && !cubes.is_same_label(from, to);
        match labels.get_mut(cube.wrapping_sub(1)) {
            Some(faces) if is_new && cubes.is_same_label(faces[face], from) => faces[face] = to,
            _ => return Err(rejected(message!("reject-change", number = cube, face = face.word()))),
        }
    }
    let mended =
        Cubes::with_case(cubes.case, cubes.order(), labels.iter().map(|cube| cubes.order().list(cube)));
    require(mended.unknown().is_none(), || Phrase("reject-unknown-left").into())?;
    let own = cubes.colours().len() - usize::from(cubes.unknown().is_some());
    let new = mended.colours().filter(|&colour| cubes.colour_named(mended.label(colour)).is_none()).count();
    require(new <= cubes.len().saturating_sub(own), || Phrase("reject-new-colours").into())?;
    Ok((mended, changes.iter().filter(|change| change.from != UNKNOWN).count()))
}

pub fn check(claim: &Record, cubes: &Cubes, _: &mut Evidence) -> Result<Verdict, Error> {
    let ([lower, upper], wanted) = (bounds(claim)?, wanted(claim)?);
    check_repair(cubes, wanted).map_err(|refusal| rejected(refusal.cause()))?;
    let mut verdict = Verdict::default();
    let has_witness = claim.changes.is_some();
    require(upper.is_some() == has_witness && (has_witness || claim.solutions.is_none()), || {
        Phrase("reject-repair-missing").into()
    })?;
    if let Some((changes, claimed)) = claim.changes.as_ref().zip(upper) {
        let (mended, faces) = changed(cubes, changes)?;
        require(claimed == faces.into(), || say!("reject-repair-size", claimed, faces))?;
        require(towers(claim, &mended)?.is_empty() == (wanted == Some(0)), || {
            Phrase("reject-repair-tower").into()
        })?;
        verdict.confirmed.push(say!("confirm-repair", faces, has_tower = wanted != Some(0)));
        if let Some(solutions) = wanted {
            let counted = plain::count(
                &Model::new(&mended),
                &Vec::from_iter(0..cubes.len()),
                Count::Graph,
                plain::ALLOWED,
            )
            .ok();
            require(counted.iter().all(|counted| *counted == solutions.into()), || {
                say!("reject-repair-count", solutions)
            })?;
            note(&mut verdict, say!("claim-repair-count", solutions), counted.is_some());
        }
    }
    let lower =
        usize::try_from(lower.unwrap_or_default()).map_err(|_| rejected(Phrase("reject-crossed-bounds")))?;
    if let Some(fewer) = lower.checked_sub(1) {
        let can = repairs::can_repair(cubes, fewer, wanted).ok();
        require(can != Some(true), || say!("reject-repair-not-least", faces = fewer))?;
        note(&mut verdict, say!("claim-repair-least", faces = lower), can.is_some());
    }
    Ok(verdict)
}

/// A repair has no proof, so there is no next step for what is too large.
fn note(verdict: &mut Verdict, claim: String, is_confirmed: bool) {
    if is_confirmed {
        verdict.note(claim, Some(Phrase("means-definition")))
    } else {
        verdict.doubt(say!("unconfirmed-claim", claim), None)
    }
}
