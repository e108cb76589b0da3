//! An implicit hitting-set search: sets of a given size that meet every set in a growing list.
//!
//! The search branches on the members of the smallest listed set that is not met yet. It cuts a branch
//! when more of the unmet sets are disjoint than there are members left to choose.

use super::cube_set::Set;
use crate::budget::{Meter, Stopped};

/// Given a set that meets the whole list, returns a set to add that it misses, or `None` to accept it.
pub type Judge<'a, const WORDS: usize> =
    &'a mut dyn FnMut(Set<WORDS>, &mut Meter) -> Result<Option<Set<WORDS>>, Stopped>;

pub struct HittingSetSearch<const WORDS: usize> {
    /// By depth: the listed sets that the members chosen so far do not meet. Depth 0 has them all.
    unmet: Vec<Vec<Set<WORDS>>>,
    everyone: Set<WORDS>,
}

impl<const WORDS: usize> HittingSetSearch<WORDS> {
    pub fn new(members: usize) -> Self {
        HittingSetSearch { unmet: vec![Vec::new(); members + 2], everyone: Set::of(0..members) }
    }

    pub fn add(&mut self, set: Set<WORDS>) {
        self.unmet[0].push(set);
    }

    /// A set of at most `size` members that the judge accepts.
    pub fn search(
        &mut self,
        size: usize,
        meter: &mut Meter,
        judge: Judge<WORDS>,
    ) -> Result<Option<Set<WORDS>>, Stopped> {
        self.unmet[0].sort_by_key(|set| set.len());
        self.descend(Set::of([]), self.everyone, size, meter, judge)
    }

    fn descend(
        &mut self,
        chosen: Set<WORDS>,
        mut allowed: Set<WORDS>,
        left: usize,
        meter: &mut Meter,
        judge: Judge<WORDS>,
    ) -> Result<Option<Set<WORDS>>, Stopped> {
        let depth = chosen.len();
        meter.node(50 + 4 * WORDS * self.unmet[depth].len())?;
        if self.unmet[depth].is_empty() {
            let Some(missed) = judge(chosen, meter)? else { return Ok(Some(chosen)) };
            self.unmet[..=depth].iter_mut().for_each(|unmet| unmet.push(missed));
        }
        let Some(branches) = self.branches(depth, allowed, left) else { return Ok(None) };
        for member in branches.members() {
            allowed = allowed.toggled(member);
            let (above, below) = self.unmet.split_at_mut(depth + 1);
            let missing = above[depth].iter().copied().filter(|set| !set.has(member));
            // With one member left after this one, it must be in every set that is still missed.
            if left == 2 && common(allowed, missing.clone()).is_none() {
                continue;
            }
            below[0].clear();
            below[0].extend(missing);
            if let Some(found) = self.descend(chosen.toggled(member), allowed, left - 1, meter, judge)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// The members to try next, or `None` if `left` more cannot meet every set.
    fn branches(&self, depth: usize, allowed: Set<WORDS>, left: usize) -> Option<Set<WORDS>> {
        match left {
            0 => return None,
            1 => return common(allowed, self.unmet[depth].iter().copied()),
            _ => {}
        }
        let mut smallest = allowed;
        let mut size = allowed.len();
        let mut untouched = allowed;
        let mut disjoint = 0;
        for set in self.unmet[depth].iter().map(|set| set.and(allowed)) {
            if set.and(untouched) == set {
                untouched = untouched.without(set);
                disjoint += 1;
                if disjoint > left || set.is_empty() {
                    return None;
                }
            }
            if set.len() < size {
                smallest = set;
                size = set.len();
            }
        }
        Some(smallest)
    }
}

/// The members of `within` that all the sets have, unless some set leaves none.
#[inline]
fn common<const WORDS: usize>(
    within: Set<WORDS>,
    mut sets: impl Iterator<Item = Set<WORDS>>,
) -> Option<Set<WORDS>> {
    sets.try_fold(within, |so_far, set| Some(so_far.and(set)).filter(|rest| !rest.is_empty()))
}
