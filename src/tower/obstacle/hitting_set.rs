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

/// With no more members left to choose than this, a branch is tried before its list is copied.
const MOST_LOOKED_AHEAD: usize = 2;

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

/// The sets that have all the `chosen` members, and otherwise only `allowed` ones.
#[derive(Clone, Copy)]
pub struct Subtree<const WORDS: usize> {
    chosen: Set<WORDS>,
    allowed: Set<WORDS>,
}

#[derive(Clone)]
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
        let unmet = vec![Vec::new(); members + 3];
        HittingSetSearch { unmet, everyone: Set::of(0..members), most_wanted: 0, level: Level::new() }
    }

    pub fn add(&mut self, set: Set<WORDS>) {
        self.unmet[0].push(set);
    }

    pub fn list(&self) -> &[Set<WORDS>] {
        &self.unmet[0]
    }

    /// The search is shortest with the smallest sets first.
    pub fn sort(&mut self) {
        self.unmet[0].sort_by_key(|set| set.len());
    }

    pub fn whole(&self) -> Subtree<WORDS> {
        Subtree { chosen: Set::of([]), allowed: self.everyone }
    }

    /// Subtrees that between them hold every set that meets the list. Each has about `share` of those of this `size`.
    pub fn divide(&self, size: usize, share: f64) -> Vec<Subtree<WORDS>> {
        let mut subtrees = Vec::new();
        let mut waiting = vec![(self.whole(), self.list().to_vec(), 1.0)];
        while let Some((Subtree { chosen, allowed }, unmet, own_share)) = waiting.pop() {
            let left = size.saturating_sub(chosen.len());
            if own_share <= share || unmet.is_empty() || left == 0 {
                subtrees.push(Subtree { chosen, allowed });
                continue;
            }
            let smallest = survey(&unmet, allowed).smallest;
            let Some(taken) = commonest(&unmet, smallest, allowed, left).map(|member| Set::of([member]))
            else {
                continue;
            };
            let mut unmet_with = Vec::new();
            copy_unmet(&unmet, taken, &mut unmet_with);
            // One member of the smallest set must be taken, and the first has the most ways to go on.
            let with = (left as f64 / allowed.len() as f64).min(0.8).max(1.0 / smallest.len() as f64);
            let allowed = allowed.without(taken);
            waiting.push((Subtree { chosen, allowed }, unmet, own_share * (1.0 - with)));
            waiting.push((Subtree { chosen: chosen.or(taken), allowed }, unmet_with, own_share * with));
        }
        subtrees
    }

    /// Proposes sets of at most `size` members, until none that is still wanted meets the list.
    pub fn search(
        &mut self,
        within: Subtree<WORDS>,
        size: usize,
        meter: &mut Meter,
        judge: Judge<WORDS>,
    ) -> Result<(), Stopped> {
        self.most_wanted = size;
        let (all, below) = self.unmet.split_at_mut(1);
        copy_unmet(&all[0], within.chosen, &mut below[0]);
        self.descend(1, within.chosen, within.allowed, meter, judge)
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
            let taken = match dispatch!(self.level, _ => commonest(unmet, branches, allowed, left)) {
                None => break,
                Some(_) if !survey.forced.is_empty() => survey.forced,
                Some(member) => Set::of([member]),
            };
            allowed = allowed.without(taken);
            if may_meet_all(unmet, taken, allowed, left - taken.len()) {
                let (above, below) = self.unmet.split_at_mut(depth + 1);
                copy_unmet(&above[depth], taken, &mut below[0]);
                self.descend(depth + 1, chosen.or(taken), allowed, meter, judge)?;
            }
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

/// Each set counts half as much as one with a member fewer (the Jeroslow–Wang rule).
#[inline(always)]
fn commonest<const WORDS: usize>(
    unmet: &[Set<WORDS>],
    members: Set<WORDS>,
    allowed: Set<WORDS>,
    left: usize,
) -> Option<usize> {
    if left == 1 || members.len() == 1 {
        return members.members().next();
    }
    let sample = &unmet[..unmet.len().min(SAMPLED)];
    let mut weights = [0u32; SAMPLED];
    for (weight, set) in weights.iter_mut().zip(sample) {
        *weight = (1 << 20) >> set.and(allowed).len().min(20);
    }
    let weighed =
        |member| sample.iter().zip(weights).map(move |(set, weight)| weight * u32::from(set.has(member)));
    members.members().max_by_key(|&member| weighed(member).sum::<u32>())
}

/// False if `taken` and at most `left` of the `allowed` members cannot meet the sets. Near the end of a branch
/// the first few sets show that, and the others need not be read.
fn may_meet_all<const WORDS: usize>(
    sets: &[Set<WORDS>],
    taken: Set<WORDS>,
    allowed: Set<WORDS>,
    left: usize,
) -> bool {
    if left > MOST_LOOKED_AHEAD {
        return true;
    }
    let Some(first) = sets.iter().position(|set| set.and(taken).is_empty()) else { return true };
    let (mut members, rest) = (sets[first].and(allowed), &sets[first + 1..]);
    match left {
        0 => false,
        1 => rest.iter().all(|set| {
            members = members.without(members.without(*set).only_if(set.and(taken).is_empty()));
            !members.is_empty()
        }),
        _ => {
            let mut allowed = allowed;
            members.members().any(|member| {
                allowed = allowed.toggled(member);
                may_meet_all(rest, taken.toggled(member), allowed, left - 1)
            })
        }
    }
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
