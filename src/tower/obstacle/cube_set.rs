//! Sets of cubes as bits.

use crate::tower::model::piece::bits;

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
}
