//! The claims of an `obstacle` result.

use super::evidence::Evidence;
use super::reason;
use super::tower::{tower_sentences, towers};
use super::verdict::{Verdict, require};
use super::witness::bounds;
use cubewright_core::format::result::Record;
use cubewright_core::messages::{Phrase, say};
use cubewright_core::text::quoted;
use cubewright_core::{Cubes, Error};
use std::collections::BTreeSet;

pub fn check(claim: &Record, cubes: &Cubes, evidence: &mut Evidence) -> Result<Verdict, Error> {
    let mut verdict = check_numbers(claim, cubes, evidence)?;
    if let Some(stated) = &claim.reason {
        let members = Vec::from_iter(claim.obstacle.iter().flatten().map(|number| number - 1));
        match reason::confirm(stated, &cubes.subset(&members)) {
            Some(reason) => verdict.confirmed.push(say!("confirm-reason", reason)),
            None => verdict.doubt(say!("unconfirmed-key", key = quoted("reason")), None),
        }
    }
    Ok(verdict)
}

fn check_numbers(claim: &Record, cubes: &Cubes, evidence: &mut Evidence) -> Result<Verdict, Error> {
    let [lower, claimed] = bounds(claim)?;
    let claimed = claimed.unwrap_or_default();
    let numbers = claim.obstacle.as_deref().unwrap_or_default();
    let size = numbers.len();
    let towers = towers(claim, cubes)?;
    let members: BTreeSet<usize> =
        numbers.iter().filter(|number| (1..=cubes.len()).contains(number)).map(|number| number - 1).collect();
    require(members.len() == size, || Phrase("reject-obstacle-cubes").into())?;
    require(claimed == size.into(), || say!("reject-obstacle-size", claimed, cubes = size))?;
    require(towers.is_empty() == (size > 0 || !claim.outcome.exact), || {
        Phrase("reject-obstacle-tower").into()
    })?;
    require(size != 1, || Phrase("reject-obstacle-of-one").into())?;
    if !towers.is_empty() {
        return Ok(Verdict::of(tower_sentences(towers.len())));
    }
    let lower = usize::try_from(lower.unwrap_or_default()).ok().filter(|&lower| lower <= size);
    require(lower.is_some(), || Phrase("reject-obstacle-lower").into())?;
    if size == 0 {
        return Ok(Verdict::of_no_claim());
    }

    let mut verdict = Verdict::default();
    verdict.confirmed.push(say!("confirm-obstacle-cubes", cubes = size));
    let smaller = lower.unwrap_or(0).max(2) - 1;
    let all_stack = evidence.all_stack(smaller)?.map(|all_stack| (all_stack, evidence.means));
    require(!matches!(all_stack, Some((false, _))), || say!("reject-smaller-obstacle", cubes = smaller))?;
    let stacks = evidence.stacks(&Vec::from_iter(members))?;
    require(stacks != Some(true), || {
        if evidence.has_proof() {
            Phrase("reject-obstacle-unproved").into()
        } else {
            Phrase("reject-obstacle-stacks").into()
        }
    })?;
    verdict.note(Phrase("claim-unstackable").into(), stacks.map(|_| evidence.means));
    verdict.note(say!("claim-smallest", cubes = smaller + 1), all_stack.map(|(_, means)| means));
    Ok(verdict)
}
