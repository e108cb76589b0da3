//! Counts colours in every lane, as the propagator does.

use super::vector::{Mask, Row, Vector, is_in};
use crate::tower::model::propagator::Role;
use fearless_simd::prelude::*;

/// The faces that a colour is short of its quota, and those on offer beyond it.
pub const SHORT: usize = 0;
pub const SPARE: usize = 1;

/// A cube's three pairs of colours.
pub type Pairs = [[u16; 2]; 3];

pub struct Counts {
    pub quotas: Vec<i16>,
    pub role: Role,
    pub slack: i16,
    pub by_colour: Vec<[Row; 2]>,
}

impl Counts {
    /// Narrows the cubes' kinds by one step of counting. Returns the lanes in which a quota can no longer be kept.
    #[inline(always)]
    pub fn narrow<S: Simd>(&mut self, simd: S, pairs: &[Pairs], kinds: &mut [Row]) -> Mask<S> {
        self.count(simd, pairs, kinds) | self.follow(simd, pairs, kinds) | self.count(simd, pairs, kinds)
    }

    #[inline(always)]
    fn count<S: Simd>(&mut self, simd: S, pairs: &[Pairs], kinds: &[Row]) -> Mask<S> {
        let counts = &mut self.by_colour[..];
        for ([short, spare], &quota) in counts.iter_mut().zip(&self.quotas) {
            short.set(Vector::splat(simd, quota));
            spare.set(Vector::splat(simd, -quota));
        }
        let [zero, one] = [0, 1].map(|value| Vector::splat(simd, value));
        for (pairs, kinds) in pairs.iter().zip(kinds) {
            let kinds = kinds.get(simd);
            for (kind, pair) in pairs.iter().enumerate() {
                let is_taken = kinds.simd_eq(1 << kind).select(one, zero);
                let is_possible = (kinds >> kind as u32) & one;
                for &colour in pair {
                    counts[usize::from(colour)][SHORT].add(-is_taken);
                    counts[usize::from(colour)][SPARE].add(is_possible);
                }
            }
        }
        let mut least = self.slack_left(simd);
        let firm = if self.role == Role::Hidden { SPARE } else { SHORT };
        for counts in &self.by_colour {
            least = least.min(counts[firm].get(simd));
        }
        least.simd_lt(0)
    }

    /// The slack that no colour is yet sure to use.
    #[inline(always)]
    fn slack_left<S: Simd>(&self, simd: S) -> Vector<S> {
        let mut left = Vector::splat(simd, self.slack);
        let soft = if self.role == Role::Hidden { SHORT } else { SPARE };
        for counts in &self.by_colour {
            left += counts[soft].get(simd).min(Vector::splat(simd, 0));
        }
        left
    }

    /// Rules out the pairs that a colour has no room for, and takes those that one cannot do without.
    /// Returns the lanes in which that leaves a cube nothing.
    #[inline(always)]
    fn follow<S: Simd>(&self, simd: S, pairs: &[Pairs], kinds: &mut [Row]) -> Mask<S> {
        let zero = Vector::splat(simd, 0);
        let left = self.slack_left(simd);
        let [more_room, more_spare] = if self.role == Role::Hidden { [left, zero] } else { [zero, left] };
        let mut dead = zero.simd_ne(zero);
        for (pairs, row) in pairs.iter().zip(kinds) {
            let kinds = row.get(simd);
            let mut allowed = kinds;
            for (kind, &[a, b]) in pairs.iter().enumerate() {
                let ends = 1 + i16::from(a == b);
                let [a, b] = [&self.by_colour[usize::from(a)], &self.by_colour[usize::from(b)]];
                let own = Vector::splat(simd, 1 << kind);
                let is_open = is_in(kinds, kind) & kinds.simd_ne(own);
                let room = a[SHORT].get(simd).min(b[SHORT].get(simd)).max(zero) + more_room;
                let offer = a[SPARE].get(simd).min(b[SPARE].get(simd)).max(zero) + more_spare;
                allowed = (is_open & room.simd_lt(ends)).select(allowed & !own, allowed);
                allowed = (is_open & offer.simd_lt(ends)).select(allowed & own, allowed);
            }
            dead |= allowed.simd_eq(zero);
            row.set(allowed);
        }
        dead
    }
}
