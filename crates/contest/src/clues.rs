//! What a program's failures have in common, where no mistake can be named for them all.

use super::case::Case;
use super::prediction::fresh;
use super::run::Program;
use super::seen::Seen;
use cubewright_core::messages::{Phrase, say};
use std::ops::RangeInclusive;

const LEAST_RIGHT_IN_RANGE: usize = 5;
const FRESH_IN_RANGE: usize = 60;
/// A range is named only if so many of its fresh inputs would have failed, were it no different from the rest.
const LEAST_FAILURES_AVOIDED: usize = 8;
const LEAST_FOR_A_DIRECTION: usize = 10;

/// Whether the program is right in a range of sizes, even on the inputs that it failed when they are moved there.
fn is_right_in<C: Case, E>(
    program: &mut Program<E>,
    range: RangeInclusive<i64>,
    seen: &[Seen<C>],
) -> Result<bool, E> {
    let outside = seen.iter().filter(|one| !range.contains(&one.case.size())).count();
    let wrong = Vec::from_iter(seen.iter().filter(|one| one.is_wrong()));
    if seen.len() - outside < LEAST_RIGHT_IN_RANGE {
        return Ok(false);
    }
    let (&first, &last) = (range.start(), range.end());
    let sizes = [first, first + 1, first.saturating_mul(10), last / 2, last - 1, last];
    let sizes = sizes.into_iter().filter(|size| range.contains(size));
    let mut cases = Vec::from_iter(
        sizes.flat_map(|size| wrong.iter().take(6).filter_map(move |one| one.case.resized(size))),
    );
    // Each of those would fail if its size did not matter.
    let moved = cases.len();
    cases.extend(fresh(FRESH_IN_RANGE, |case: C| range.contains(&case.size()).then_some(case)));
    let avoided = moved + (cases.len() - moved) * wrong.len() / outside;
    Ok(avoided >= LEAST_FAILURES_AVOIDED && program.passes(cases)?)
}

/// A sentence for each clue.
pub fn shared<C: Case, E>(program: &mut Program<E>, seen: &[Seen<C>]) -> Result<Vec<String>, E> {
    let wrong = Vec::from_iter(seen.iter().filter(|one| one.is_wrong()));
    let sizes = || wrong.iter().map(|one| one.case.size());
    let [least, most] = [sizes().min(), sizes().max()].map(Option::unwrap_or_default);
    let mut sentences = Vec::new();
    for (relation, bound, range) in [("≥", most + 1, most + 1..=i64::MAX), ("≤", least - 1, 0..=least - 1)]
    {
        if is_right_in(program, range, seen)? {
            sentences.push(say!("diagnosis-right-range", measure = C::SIZE, relation, bound));
        }
    }
    let mut directions =
        Vec::from_iter(wrong.iter().flat_map(|one| one.errors()).map(|(given, right)| given > right));
    directions.dedup();
    if wrong.len() >= LEAST_FOR_A_DIRECTION
        && let [is_too_large] = directions[..]
    {
        sentences.push(
            if is_too_large { Phrase("diagnosis-too-large") } else { Phrase("diagnosis-too-small") }.into(),
        );
    }
    Ok(sentences)
}
