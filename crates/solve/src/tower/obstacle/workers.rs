//! Shares a long search among threads, which pool the stackable subsets that they find.
//!
//! What a thread finds then depends on the others' timing. But the subtrees are fixed, and so is the earliest
//! that holds a smallest obstacle. That one is searched again alone, so the output does not depend on the threads.

use super::cube_set::Set;
use super::hitting_set::Subtree;
use super::search::ComponentSearch;
use cubewright_core::budget::{Meter, Stopped, Tickets};
use std::sync::{Mutex, MutexGuard, PoisonError};

const SHARE_A_SUBTREE: f64 = 1.0 / 128.0;

/// The smallest obstacle so far, and among equals the one in the earliest subtree.
#[derive(Clone, Copy)]
pub struct Smallest<const WORDS: usize> {
    pub component: usize,
    pub members: Set<WORDS>,
    ticket: usize,
}

pub struct Workers<'a, const WORDS: usize> {
    /// Each component's search as it was when the subtrees were cut.
    starts: Vec<ComponentSearch<'a, WORDS>>,
    /// Each with its component.
    subtrees: Vec<(usize, Subtree<WORDS>)>,
    pub smallest: Option<Smallest<WORDS>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a, const WORDS: usize> Workers<'a, WORDS> {
    /// The subtrees are of even size for a search for about `size` cubes.
    pub fn new(searches: &[ComponentSearch<'a, WORDS>], size: usize) -> Self {
        let divide = |(component, search): (usize, &ComponentSearch<WORDS>)| {
            search
                .hitting_sets
                .divide(size, SHARE_A_SUBTREE)
                .into_iter()
                .map(move |subtree| (component, subtree))
        };
        Workers {
            starts: searches.iter().map(ComponentSearch::copy).collect(),
            subtrees: searches.iter().enumerate().flat_map(divide).collect(),
            smallest: None,
        }
    }

    /// Looks for obstacles with a size in `sizes`, given that there is no smaller one. Returns the work done.
    pub fn search(
        &mut self,
        searches: &mut [ComponentSearch<'a, WORDS>],
        sizes: std::ops::RangeInclusive<usize>,
        meter: &Meter,
    ) -> Result<u64, Stopped> {
        let monitor = meter.monitor();
        let tickets = Tickets::default();
        let smallest = Mutex::new(self.smallest);
        let wanted = |ticket: usize| {
            let beats =
                |smallest: Smallest<WORDS>| smallest.members.len() - usize::from(ticket >= smallest.ticket);
            let size = lock(&smallest).map_or(usize::MAX, beats).min(*sizes.end());
            if sizes.contains(&size) { size } else { 0 }
        };
        let shared = Mutex::new(searches);
        let work_through = || {
            let mut meter = monitor.meter();
            let mut own: Vec<ComponentSearch<WORDS>> =
                lock(&shared).iter().map(ComponentSearch::copy).collect();
            let mut seen: Vec<usize> = own.iter().map(|search| search.hitting_sets.list().len()).collect();
            loop {
                let ticket = tickets.take();
                let Some(&(component, subtree)) = self.subtrees.get(ticket) else { return Ok(meter.spent()) };
                let search = &mut own[component];
                let known = search.hitting_sets.list().len();
                search.search(subtree, wanted(ticket), &mut meter, &mut |members| {
                    if members.len() <= wanted(ticket) {
                        let mut smallest = lock(&smallest);
                        let best = match *smallest {
                            Some(best) if (best.members.len(), best.ticket) <= (members.len(), ticket) => {
                                best
                            }
                            _ => Smallest { component, members, ticket },
                        };
                        *smallest = Some(best);
                        monitor.set_bounds(*sizes.start() as u32, best.members.len() as u32);
                    }
                    wanted(ticket)
                })?;
                exchange(search, known, &mut lock(&shared)[component], &mut seen[component]);
            }
        };
        let work: Result<u64, Stopped> = monitor.workers(true, work_through).into_iter().sum();
        self.smallest = *lock(&smallest);
        work
    }

    /// Replaces the smallest obstacle found, which must be a true one, with the one that every run gives.
    pub fn settle_on_one(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        let Some(smallest) = &mut self.smallest else { return Ok(()) };
        let (component, subtree) = self.subtrees[smallest.ticket];
        self.starts[component].search(subtree, smallest.members.len(), meter, &mut |members| {
            smallest.members = members;
            0
        })
    }
}

/// Gives the pool what a search has found since it knew `known` sets, and takes what the pool has beyond those `seen`.
fn exchange<const WORDS: usize>(
    own: &mut ComponentSearch<WORDS>,
    known: usize,
    pool: &mut ComponentSearch<WORDS>,
    seen: &mut usize,
) {
    let others = pool.hitting_sets.list()[*seen..].to_vec();
    for &set in &own.hitting_sets.list()[known..] {
        pool.hitting_sets.add(set);
    }
    for set in others {
        own.hitting_sets.add(set);
    }
    *seen = pool.hitting_sets.list().len();
    if let (Some(stacks), Some(pooled)) = (&mut own.tester.stacks, &mut pool.tester.stacks) {
        pooled.append(stacks);
    }
}
