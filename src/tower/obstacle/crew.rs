//! Shares a long hunt among threads, which pool the stackable subsets that they find.
//!
//! What a thread finds then depends on the others' timing. But the subtrees are fixed, and so is the earliest
//! that holds a smallest obstacle. That one is searched again alone, so the output does not depend on the threads.

use super::cube_set::Set;
use super::hitting_set::Subtree;
use super::hunt::Hunt;
use crate::budget::{Meter, Stopped, Tickets};
use std::sync::{Mutex, MutexGuard, PoisonError};

const SHARE_A_SUBTREE: f64 = 1.0 / 128.0;

/// The smallest obstacle so far, and among equals the one in the earliest subtree.
#[derive(Clone, Copy)]
pub struct Catch<const WORDS: usize> {
    pub part: usize,
    pub members: Set<WORDS>,
    ticket: usize,
}

pub struct Crew<'a, const WORDS: usize> {
    /// Each part's hunt as it was when the subtrees were cut.
    starts: Vec<Hunt<'a, WORDS>>,
    /// Each with its part.
    subtrees: Vec<(usize, Subtree<WORDS>)>,
    pub catch: Option<Catch<WORDS>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a, const WORDS: usize> Crew<'a, WORDS> {
    /// The subtrees are of even size for a search for about `size` cubes.
    pub fn new(hunts: &[Hunt<'a, WORDS>], size: usize) -> Self {
        let divide = |(part, hunt): (usize, &Hunt<WORDS>)| {
            hunt.hitting_sets.divide(size, SHARE_A_SUBTREE).into_iter().map(move |subtree| (part, subtree))
        };
        Crew {
            starts: hunts.iter().map(Hunt::copy).collect(),
            subtrees: hunts.iter().enumerate().flat_map(divide).collect(),
            catch: None,
        }
    }

    /// Looks for obstacles with a size in `sizes`, given that there is no smaller one. Returns the work done.
    pub fn search(
        &mut self,
        hunts: &mut [Hunt<'a, WORDS>],
        sizes: std::ops::RangeInclusive<usize>,
        meter: &Meter,
    ) -> Result<u64, Stopped> {
        let monitor = meter.monitor();
        let tickets = Tickets::default();
        let catch = Mutex::new(self.catch);
        let wanted = |ticket: usize| {
            let beats = |catch: Catch<WORDS>| catch.members.len() - usize::from(ticket >= catch.ticket);
            let size = lock(&catch).map_or(usize::MAX, beats).min(*sizes.end());
            if sizes.contains(&size) { size } else { 0 }
        };
        let shared = Mutex::new(hunts);
        let work_through = || {
            let mut meter = monitor.meter();
            let mut own: Vec<Hunt<WORDS>> = lock(&shared).iter().map(Hunt::copy).collect();
            let mut seen: Vec<usize> = own.iter().map(|hunt| hunt.hitting_sets.list().len()).collect();
            loop {
                let ticket = tickets.take();
                let Some(&(part, subtree)) = self.subtrees.get(ticket) else { return Ok(meter.spent()) };
                let hunt = &mut own[part];
                let known = hunt.hitting_sets.list().len();
                hunt.search(subtree, wanted(ticket), &mut meter, &mut |members| {
                    if members.len() <= wanted(ticket) {
                        let mut catch = lock(&catch);
                        catch.take_if(|catch| (members.len(), ticket) < (catch.members.len(), catch.ticket));
                        monitor.set_bounds(
                            *sizes.start() as u32,
                            catch.get_or_insert(Catch { part, members, ticket }).members.len() as u32,
                        );
                    }
                    wanted(ticket)
                })?;
                exchange(hunt, known, &mut lock(&shared)[part], &mut seen[part]);
            }
        };
        let work: Result<u64, Stopped> = monitor.workers(true, work_through).into_iter().sum();
        self.catch = *lock(&catch);
        work
    }

    /// Replaces the catch, which must be a smallest obstacle, with the one that every run gives.
    pub fn settle_on_one(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        let Some(catch) = &mut self.catch else { return Ok(()) };
        let (part, subtree) = self.subtrees[catch.ticket];
        self.starts[part].search(subtree, catch.members.len(), meter, &mut |members| {
            catch.members = members;
            0
        })
    }
}

/// Gives the pool what a hunt has found since it knew `known` sets, and takes what the pool has beyond those `seen`.
fn exchange<const WORDS: usize>(
    own: &mut Hunt<WORDS>,
    known: usize,
    pool: &mut Hunt<WORDS>,
    seen: &mut usize,
) {
    let others = pool.hitting_sets.list()[*seen..].to_vec();
    own.hitting_sets.list()[known..].iter().for_each(|&set| pool.hitting_sets.add(set));
    others.into_iter().for_each(|set| own.hitting_sets.add(set));
    *seen = pool.hitting_sets.list().len();
    if let (Some(stacks), Some(pooled)) = (&mut own.tester.stacks, &mut pool.tester.stacks) {
        pooled.append(stacks);
    }
}
