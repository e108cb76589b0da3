//! That every small set of cubes can be stacked.
//!
//! The proof gives towers of some large sets. A set that cannot be stacked is inside none of them, so it has
//! one of the cubes that each leaves out. The checker shows that no small set does.

use super::steps::{Fault, Steps, ensure};
use super::ways::{Model, ensure_among};
use cubewright_core::format::proof::Step;
use cubewright_core::messages::Phrase;

/// The words of the sets that are kept for one subset, which bounds the memory.
const MOST_WORDS: usize = 1 << 22;

/// Checks that any `size` of the cubes can be stacked. Cubes of different subsets cannot clash, so it is enough
/// that any `size` or fewer of one subset can.
pub fn check(model: &Model, size: usize, steps: &mut Steps) -> Result<(), Fault> {
    let all: Vec<usize> = (0..model.cubes.len()).collect();
    let mut subsets = Vec::new();
    while let Some(members) = steps.take_part()? {
        ensure_among(&members, &all)?;
        ensure(subsets.len() < all.len(), Phrase("step-too-many-groups"))?;
        let check_part = if members.len() <= 64 { check_part::<1> } else { check_part::<8> };
        check_part(model, &members, size, steps)?;
        subsets.push(members);
    }
    model.ensure_independent(&subsets, &all, &model.all_open(), true)
}

/// Positions in a subset, as bits.
type Set<const WORDS: usize> = [u64; WORDS];

fn has<const WORDS: usize>(set: &Set<WORDS>, position: usize) -> bool {
    set[position / 64 % WORDS] >> (position % 64) & 1 == 1
}

fn check_part<const WORDS: usize>(
    model: &Model,
    members: &[usize],
    size: usize,
    steps: &mut Steps,
) -> Result<(), Fault> {
    let mut left_out = Vec::new();
    while let Some(ways) =
        steps.take_if(|step| if let Step::Stack(ways) = step { Some(ways.clone()) } else { None })?
    {
        ensure(ways.len() == members.len(), Phrase("step-stack-incomplete"))?;
        let mut open = vec![0; model.cubes.len()];
        let mut absent: Set<WORDS> = [0; WORDS];
        for (position, way) in ways.into_iter().enumerate() {
            match way {
                Some(way) => open[members[position]] = 1 << way,
                None => absent[position / 64] |= 1 << (position % 64),
            }
        }
        ensure(model.always_stacks(members, &open), Phrase("step-stack-clashes"))?;
        ensure(left_out.len() * WORDS < MOST_WORDS, Phrase("step-too-many-stacks"))?;
        left_out.push(absent);
    }
    // One cube is always a tower.
    ensure(size <= 1 || !can_meet_all(left_out, size), Phrase("step-stacks-miss-a-set"))
}

/// Whether some `size` positions meet every set. One of them must be in the smallest set, so each of its
/// positions is tried in turn, the commonest first, and then struck out of all the sets.
fn can_meet_all<const WORDS: usize>(mut sets: Vec<Set<WORDS>>, size: usize) -> bool {
    let length = |set: &Set<WORDS>| set.iter().map(|word| word.count_ones()).sum::<u32>();
    if size == 1 {
        return sets.is_empty()
            || (0..WORDS).any(|word| sets.iter().fold(!0, |all, set| all & set[word]) != 0);
    }
    loop {
        let Some(smallest) = sets.iter().min_by_key(|set| length(set)) else { return true };
        let commonness = |&position: &usize| sets.iter().take(64).filter(|set| has(set, position)).count();
        let Some(tried) = (0..64 * WORDS).filter(|&position| has(smallest, position)).max_by_key(commonness)
        else {
            return false;
        };
        if can_meet_all(sets.iter().filter(|set| !has(set, tried)).copied().collect(), size - 1) {
            return true;
        }
        for set in &mut sets {
            set[tried / 64 % WORDS] &= !(1 << (tried % 64));
        }
    }
}
