//! Sets of cubes as bits.

use crate::bits::bits;
use fearless_simd::prelude::*;

/// A set of cubes in `WORDS` words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub fn of(members: impl IntoIterator<Item = usize>) -> Self {
        members.into_iter().fold(Set([0; WORDS]), Set::toggled)
    }

    pub fn members(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| bits(self.0[word]).map(move |bit| 64 * word + bit))
    }

    #[inline]
    pub fn has(self, member: usize) -> bool {
        self.0[member / 64 % WORDS] >> (member % 64) & 1 == 1
    }

    #[inline]
    pub fn toggled(mut self, member: usize) -> Self {
        self.0[member / 64 % WORDS] ^= 1 << (member % 64);
        self
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == [0; WORDS]
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Set(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline]
    pub fn or(self, other: Self) -> Self {
        Set(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    /// This set or the empty one, with no branch.
    #[inline]
    pub fn only_if(self, condition: bool) -> Self {
        Set(self.0.map(|word| word & u64::from(condition).wrapping_neg()))
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Set(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// Fills `missed` with those of the sets that have no member of this one.
    #[inline(always)]
    pub fn copy_missed<S: Simd>(self, simd: S, mut sets: &[Self], missed: &mut Vec<Self>) {
        missed.resize(sets.len(), self);
        let (mut kept, lanes) = (0, S::u64s::LEN);
        // Narrower vectors have no quick way to close up their lanes.
        while WORDS == 1
            && lanes >= 4
            && let Some(some) = sets.split_off(..lanes)
        {
            let words = S::u64s::from_fn(simd, |lane| some[lane].0[0]);
            let are_missed = (words & self.0[0]).simd_eq(0);
            for (set, &word) in
                missed[kept..kept + lanes].iter_mut().zip(words.compress(are_missed).as_slice())
            {
                set.0[0] = word;
            }
            kept += are_missed.to_bitmask().count_ones() as usize;
        }
        for &set in sets {
            missed[kept] = set;
            kept += usize::from(set.and(self).is_empty());
        }
        missed.truncate(kept);
    }
}

#[cfg(test)]
mod tests {
    use super::Set;
    use cubewright_core::random::Random;
    use fearless_simd::{Level, dispatch};

    #[test]
    fn the_missed_sets_are_the_same_with_and_without_simd() {
        let mut random = Random::new(1);
        let mut missed = Vec::new();
        for length in (0..40).rev() {
            let mut set = || Set([random.bits() & random.bits() & random.bits()]);
            let (taken, sets) = (set(), Vec::from_iter((0..length).map(|_| set())));
            let plain = Vec::from_iter(sets.iter().copied().filter(|set| set.and(taken).is_empty()));
            for level in [Level::new(), Level::fallback()] {
                dispatch!(level, simd => taken.copy_missed(simd, &sets, &mut missed));
                assert!(missed == plain, "{length} sets");
            }
        }
    }
}
