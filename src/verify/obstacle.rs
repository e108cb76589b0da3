//! The claims of an `obstacle` result.

use super::evidence::Evidence;
use super::tower::{tower_sentences, towers};
use super::verdict::{CheckError, Verdict, require};
use super::witness::bounds;
use crate::Cubes;
use crate::format::result::Record;
use crate::messages::{Phrase, say};
use crate::text::{Noun, counted};
use crate::tower::Count;
use num_bigint::BigUint;
use std::collections::BTreeSet;

pub fn check(claim: &Record, cubes: &Cubes, evidence: &mut Evidence) -> Result<Verdict, CheckError> {
    let [lower, claimed] = bounds(claim)?;
    let claimed = claimed.unwrap_or_default();
    let numbers = claim.obstacle.as_deref().unwrap_or_default();
    let size = numbers.len();
    let towers = towers(claim, cubes)?;
    let members: BTreeSet<usize> =
        numbers.iter().filter(|number| (1..=cubes.len()).contains(number)).map(|number| number - 1).collect();
    require(members.len() == size, || Phrase("obstacle-names-cube-twice").into())?;
    require(claimed == size.into(), || {
        say!("result-says-obstacle-has", claimed, cubes = counted(size, Noun("n-cubes")))
    })?;
    require(towers.is_empty() == (size > 0 || !claim.outcome.exact), || {
        Phrase("result-gives-tower-exactly").into()
    })?;
    require(size != 1, || Phrase("one-cube-can-always-stacked").into())?;
    if !towers.is_empty() {
        return Ok(Verdict { confirmed: tower_sentences(cubes, towers.len()), unconfirmed: Vec::new() });
    }
    let lower = usize::try_from(lower.unwrap_or_default()).ok().filter(|&lower| lower <= size);
    require(lower.is_some(), || Phrase("lower-bound-not-size-any").into())?;
    if size == 0 {
        return Ok(Verdict::of_no_claim());
    }

    let mut verdict = Verdict::default();
    verdict.confirmed.push(say!("result-names-input-each-once", cubes = counted(size, Noun("n-cubes"))));
    let smaller = lower.unwrap_or(0).max(2) - 1;
    let all_stack = evidence.all_stack(smaller)?;
    require(all_stack != Some(false), || {
        say!("some-already-cannot-stacked", cubes = counted(smaller, Noun("n-cubes")))
    })?;
    let stacked = evidence.count(&Vec::from_iter(members), Count::Graph)?;
    require(stacked.iter().all(|towers| *towers == BigUint::ZERO), || match evidence.has_proof() {
        true => Phrase("proof-does-not-show-obstacle").into(),
        false => Phrase("obstacle-cubes-can-stacked").into(),
    })?;
    verdict.note(Phrase("they-cannot-stacked").into(), stacked.map(|_| evidence.means()));
    verdict.note(say!("no-obstacle-has-fewer", smaller = smaller + 1), all_stack.map(|_| evidence.means()));
    Ok(verdict)
}
