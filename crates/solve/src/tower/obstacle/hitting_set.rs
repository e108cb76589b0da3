//! An implicit hitting-set search: small sets that meet every set in a growing list.
//!
//! The search branches on the members of the smallest listed set that is not met yet, the commonest first.
//! It cuts a branch when more of the unmet sets are disjoint than there are members left to choose.

use super::cube_set::Set;
use cubewright_core::budget::{Meter, Stopped};
use fearless_simd::{Level, dispatch};

/// Disjoint sets are looked for among this many, which are the smallest or nearly so.
const PACKED: usize = 16;
/// The commonest member is judged by this many sets.
const SAMPLED: usize = 64;

/// The sets that are read between two looks at whether any member is in them all.
const AT_A_TIME: usize = 16;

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
            copy_unmet(self.level, &unmet, taken, &mut unmet_with);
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
        copy_unmet(self.level, &all[0], within.chosen, &mut below[0]);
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
                    Ruling::Misses(set) => {
                        for unmet in &mut self.unmet[..=depth] {
                            unmet.push(set);
                        }
                    }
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
            if dispatch!(self.level, _ => may_meet_all(unmet, taken, allowed, left - taken.len())) {
                let (above, below) = self.unmet.split_at_mut(depth + 1);
                copy_unmet(self.level, &above[depth], taken, &mut below[0]);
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
    // Plain loops are compiled into the caller, and so with its SIMD instructions.
    let sample = &unmet[..unmet.len().min(SAMPLED)];
    let mut weights = [0u32; SAMPLED];
    for (weight, set) in weights.iter_mut().zip(sample) {
        *weight = (1 << 20) >> set.and(allowed).len().min(20);
    }
    let mut commonest = None;
    for member in members.members() {
        let mut total = 0;
        for (set, weight) in sample.iter().zip(weights) {
            total += weight * u32::from(set.has(member));
        }
        commonest = commonest.max(Some((total, member)));
    }
    commonest.map(|(_, member)| member)
}

/// False if `taken` and at most `left` of the `allowed` members cannot meet the sets. Near the end of a branch
/// the first few sets show that, and the others need not be copied.
#[inline(always)]
fn may_meet_all<const WORDS: usize>(
    sets: &[Set<WORDS>],
    taken: Set<WORDS>,
    mut allowed: Set<WORDS>,
    left: usize,
) -> bool {
    if left > 2 {
        return true;
    }
    let Some(first) = sets.iter().position(|set| set.and(taken).is_empty()) else { return true };
    let (members, rest) = (sets[first].and(allowed), &sets[first + 1..]);
    if left < 2 {
        return left == 1 && one_meets_the_rest(rest, taken, members);
    }
    for member in members.members() {
        if one_meets_the_rest(rest, taken.toggled(member), allowed) {
            return true;
        }
        allowed = allowed.toggled(member);
    }
    false
}

/// Whether one of the `members` is in all the sets that `taken` does not meet.
#[inline(always)]
fn one_meets_the_rest<const WORDS: usize>(
    sets: &[Set<WORDS>],
    taken: Set<WORDS>,
    mut members: Set<WORDS>,
) -> bool {
    let all = members;
    let lacking = |set: &Set<WORDS>| all.without(*set).only_if(set.and(taken).is_empty());
    let (chunks, rest) = sets.as_chunks::<AT_A_TIME>();
    for chunk in chunks {
        for set in chunk {
            members = members.without(lacking(set));
        }
        if members.is_empty() {
            return false;
        }
    }
    for set in rest {
        members = members.without(lacking(set));
    }
    !members.is_empty()
}

fn copy_unmet<const WORDS: usize>(
    level: Level,
    sets: &[Set<WORDS>],
    taken: Set<WORDS>,
    unmet: &mut Vec<Set<WORDS>>,
) {
    dispatch!(level, simd => taken.copy_missed(simd, sets, unmet));
}

#[test]
fn every_simd_level_finds_the_smallest_set_that_meets_the_list() {
    let (mut random, budget) = (cubewright_core::random::Random::new(1), cubewright_core::Budget::new());
    let monitor = cubewright_core::budget::Monitor::new(&budget);
    let members = |bits: u32| (0..12).filter(move |member| bits >> member & 1 == 1);
    for round in 0..60 {
        let list = Vec::from_iter(
            (0..1 + 2 * round).map(|_| (0..4).fold(0, |bits, _| bits | 1 << random.below(12))),
        );
        let meets_all = |chosen: &u32| list.iter().all(|set| set & chosen != 0);
        let expected = (0..1 << 12).filter(meets_all).map(|chosen| chosen.count_ones() as usize).min();
        for level in [Level::new(), Level::baseline(), Level::fallback()] {
            let mut search = HittingSetSearch::<1> { level, ..HittingSetSearch::new(12) };
            for &set in &list {
                search.add(Set::of(members(set)));
            }
            let mut smallest = None;
            let judge: Judge<1> = &mut |proposal, _, _| {
                smallest = Some(proposal.len());
                Ok(Ruling::Accepted { most_wanted: proposal.len() - 1 })
            };
            search.search(search.whole(), 12, &mut monitor.meter(), judge).unwrap();
            assert_eq!(smallest, expected, "{list:?}");
        }
    }
}
