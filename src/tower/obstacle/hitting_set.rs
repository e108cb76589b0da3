//! An implicit hitting-set search: small sets that meet every set in a growing list.
//!
//! The search branches on the members of the smallest listed set that is not met yet, the commonest first.
//! It cuts a branch when more of the unmet sets are disjoint than there are members left to choose.

use super::cube_set::Set;
use crate::budget::{Meter, Stopped};
use fearless_simd::{Level, dispatch};

/// Disjoint sets are looked for among this many, which are the smallest or nearly so.
const PACKED: usize = 16;
/// The commonest member is judged by this many sets.
const SAMPLED: usize = 64;

/// What becomes of a set that meets the whole list.
pub enum Ruling<const WORDS: usize> {
    /// It misses this set, which joins the list.
    Misses(Set<WORDS>),
    /// It will do, and from now on only sets of at most this size are wanted.
    Accepted { most_wanted: usize },
}

/// Rules on a proposal. The second set has the members that the search may still add to it.
pub type Judge<'a, const WORDS: usize> =
    &'a mut dyn FnMut(Set<WORDS>, Set<WORDS>, &mut Meter) -> Result<Ruling<WORDS>, Stopped>;

pub struct HittingSetSearch<const WORDS: usize> {
    /// By depth: the listed sets that the members chosen so far do not meet. Depth 0 has them all.
    unmet: Vec<Vec<Set<WORDS>>>,
    everyone: Set<WORDS>,
    most_wanted: usize,
    level: Level,
}

/// What one pass over the unmet sets tells, each cut down to the members that are still allowed.
struct Survey<const WORDS: usize> {
    smallest: Set<WORDS>,
    /// The members that are the last of some set.
    forced: Set<WORDS>,
    /// The members that all the sets have.
    common: Set<WORDS>,
    disjoint: usize,
}

impl<const WORDS: usize> HittingSetSearch<WORDS> {
    pub fn new(members: usize) -> Self {
        let unmet = vec![Vec::new(); members + 2];
        HittingSetSearch { unmet, everyone: Set::of(0..members), most_wanted: 0, level: Level::new() }
    }

    pub fn add(&mut self, set: Set<WORDS>) {
        self.unmet[0].push(set);
    }

    /// Proposes sets of at most `size` members, until none that is still wanted meets the list.
    pub fn search(&mut self, size: usize, meter: &mut Meter, judge: Judge<WORDS>) -> Result<(), Stopped> {
        self.unmet[0].sort_by_key(|set| set.len());
        self.most_wanted = size;
        self.descend(0, Set::of([]), self.everyone, meter, judge)
    }

    fn descend(
        &mut self,
        depth: usize,
        chosen: Set<WORDS>,
        mut allowed: Set<WORDS>,
        meter: &mut Meter,
        judge: Judge<WORDS>,
    ) -> Result<(), Stopped> {
        let size = chosen.len();
        while size <= self.most_wanted {
            meter.node(30 + 3 * WORDS * self.unmet[depth].len())?;
            if self.unmet[depth].is_empty() {
                match judge(chosen, allowed, meter)? {
                    Ruling::Misses(set) => self.unmet[..=depth].iter_mut().for_each(|unmet| unmet.push(set)),
                    Ruling::Accepted { most_wanted } => self.most_wanted = most_wanted,
                }
                continue;
            }
            let left = self.most_wanted - size;
            let unmet = &self.unmet[depth];
            let survey = dispatch!(self.level, _ => survey(unmet, allowed));
            if survey.smallest.is_empty() || survey.disjoint.max(survey.forced.len()) > left {
                break;
            }
            let branches = if left == 1 { survey.common } else { survey.smallest };
            let taken = match commonest(unmet, branches, left) {
                None => break,
                Some(_) if !survey.forced.is_empty() => survey.forced,
                Some(member) => Set::of([member]),
            };
            allowed = allowed.without(taken);
            let (above, below) = self.unmet.split_at_mut(depth + 1);
            copy_unmet(&above[depth], taken, &mut below[0]);
            self.descend(depth + 1, chosen.or(taken), allowed, meter, judge)?;
            if !survey.forced.is_empty() {
                break;
            }
        }
        Ok(())
    }
}

/// The sets are as good as random, so these loops are written without branches.
#[inline(always)]
fn survey<const WORDS: usize>(unmet: &[Set<WORDS>], allowed: Set<WORDS>) -> Survey<WORDS> {
    let mut least = u64::MAX;
    let mut forced = Set::of([]);
    let mut common = allowed;
    for (index, set) in unmet.iter().enumerate() {
        let set = set.and(allowed);
        least = least.min((set.len() as u64) << 32 | index as u64);
        forced = forced.or(set.only_if(set.len() == 1));
        common = common.and(set);
    }
    let smallest = unmet[least as u32 as usize].and(allowed);
    let mut touched = smallest.or(forced);
    let mut disjoint = forced.len().max(1);
    for set in unmet.iter().take(PACKED) {
        let apart = set.and(touched).is_empty();
        touched = touched.or(set.and(allowed).only_if(apart));
        disjoint += usize::from(apart);
    }
    Survey { smallest, forced, common, disjoint }
}

fn commonest<const WORDS: usize>(unmet: &[Set<WORDS>], members: Set<WORDS>, left: usize) -> Option<usize> {
    if left == 1 || members.len() == 1 {
        return members.members().next();
    }
    let sample = &unmet[..unmet.len().min(SAMPLED)];
    members.members().max_by_key(|&member| sample.iter().filter(|set| set.has(member)).count())
}

fn copy_unmet<const WORDS: usize>(sets: &[Set<WORDS>], taken: Set<WORDS>, unmet: &mut Vec<Set<WORDS>>) {
    unmet.resize(sets.len(), taken);
    let mut kept = 0;
    for &set in sets {
        unmet[kept] = set;
        kept += usize::from(set.and(taken).is_empty());
    }
    unmet.truncate(kept);
}
