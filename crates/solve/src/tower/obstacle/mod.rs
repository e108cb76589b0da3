//! The smallest subset of cubes that cannot be stacked.
//!
//! An obstacle is not inside any stackable subset, so it has a cube among those that each such subset
//! leaves out. For ever larger sizes, a hitting-set search proposes sets that pass this test for the subsets known.
//! A proposal that can be stacked is grown as far as it will go, which rules out many more.

mod chains;
mod cube_set;
mod hitting_set;
mod reason;
mod search;
mod tester;
mod workers;

pub use reason::{counting_argument, counting_lesson};

use super::model::group::Group;
use super::model::split::Ties;
use super::solution::Tower;
use super::solve;
use cube_set::Set;
use cubewright_core::Error;
use cubewright_core::budget::{Meter, Monitor, Stopped};
use search::ComponentSearch;
use serde::{Deserialize, Serialize};
use tester::Stack;
use workers::Workers;

use cubewright_core::{Budget, Cubes};

/// What is known about the smallest obstacle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Obstacle {
    /// Whether the search ran to its end.
    pub exact: bool,
    /// The positions, from 0 and ascending, of the smallest obstacle found. Empty if there is a tower,
    /// or if the search was stopped before it knew.
    pub cubes: Vec<usize>,
    /// No obstacle has fewer cubes than this. 0 unless an obstacle was found.
    pub lower: usize,
    /// A tower of all the cubes, if there is one.
    pub tower: Option<Tower>,
    /// Search nodes visited.
    pub nodes: u64,
}

impl Obstacle {
    /// The size of the smallest obstacle, or 0 if there is a tower, unless the search was stopped.
    pub fn answer(&self) -> Option<usize> {
        self.exact.then_some(self.cubes.len())
    }

    /// Keeps an obstacle if it is the smallest yet. Returns the size of the largest that is still wanted.
    fn take<const WORDS: usize>(
        &mut self,
        component: &Group,
        members: Set<WORDS>,
        monitor: &Monitor,
    ) -> usize {
        if members.len() < self.cubes.len() {
            self.cubes = positions(component, members);
        }
        monitor.set_bounds(self.lower as u32, self.cubes.len() as u32);
        if self.cubes.len() > self.lower { self.cubes.len() - 1 } else { 0 }
    }
}

/// Finds the smallest subset of the cubes that cannot be stacked. The time is exponential.
///
/// # Errors
/// If there are no cubes, or more than [`MOST_CUBES`](crate::tower::MOST_CUBES).
pub fn obstacle(cubes: &Cubes, budget: &Budget) -> Result<Obstacle, Error> {
    obstacle_with_stacks(cubes, budget, None)
}

/// Receives each component of the cubes, with towers of subsets that between them hold every smaller set.
pub(super) type StackListener<'a> = &'a mut dyn FnMut(&Group, &[Stack]);

pub(super) fn obstacle_with_stacks(
    cubes: &Cubes,
    budget: &Budget,
    listener: Option<StackListener>,
) -> Result<Obstacle, Error> {
    let whole = Group::of(cubes)?;
    let first = solve::first(cubes, budget)?;
    let mut known =
        Obstacle { exact: first.exact, cubes: Vec::new(), lower: 0, tower: first.tower, nodes: first.nodes };
    if known.exact && known.tower.is_none() {
        known.cubes = (0..cubes.len()).collect();
        known.lower = 2;
        // A smallest obstacle is connected, or one of its components would be a smaller one.
        let components: Vec<Group> = whole
            .components(Ties::Contested)
            .into_iter()
            .map(|component| whole.subgroup(component.into_iter()))
            .collect();
        let monitor = Monitor::new(budget);
        let narrow =
            if components.iter().all(|component| component.len() <= 64) { narrow::<1> } else { narrow::<8> };
        known.exact = narrow(&components, &mut known, listener, &mut monitor.meter()).is_ok();
        known.nodes += monitor.nodes();
    }
    Ok(known)
}

fn narrow<const WORDS: usize>(
    components: &[Group],
    known: &mut Obstacle,
    listener: Option<StackListener>,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let monitor = meter.monitor();
    let mut searches: Vec<ComponentSearch<WORDS>> =
        components.iter().map(|component| ComponentSearch::new(component, listener.is_some())).collect();
    for (component, search) in components.iter().zip(&mut searches) {
        search.shrink(components.len() == 1, meter, &mut |found| known.take(component, found, monitor))?;
    }
    let mut workers = None;
    let mut step = 1;
    let mut work_before = 0;
    while known.lower < known.cubes.len() {
        monitor.set_bounds(known.lower as u32, known.cubes.len() as u32);
        let size = (known.lower + step - 1).min(known.cubes.len() - 1);
        for search in &mut searches {
            search.hitting_sets.sort();
        }
        let start = meter.spent();
        let work = if work_before > WORK_FOR_WORKERS || workers.is_some() {
            let workers = workers.get_or_insert_with(|| Workers::new(&searches, size));
            let work = workers.search(&mut searches, known.lower..=size, meter);
            if let Some(smallest) = workers.smallest {
                known.take(&components[smallest.component], smallest.members, monitor);
            }
            work?
        } else {
            for (component, search) in components.iter().zip(&mut searches) {
                let size = size.min(known.cubes.len() - 1);
                search.search(search.hitting_sets.whole(), size, meter, &mut |found| {
                    known.take(component, found, monitor)
                })?;
            }
            meter.spent() - start
        };
        known.lower = (size + 1).min(known.cubes.len());
        step = if work < GROWTH_A_ROUND * work_before { step + 1 } else { (step - 1).max(1) };
        work_before = work;
    }
    if let Some(mut workers) = workers {
        workers.settle_on_one(meter)?;
        if let Some(smallest) = workers.smallest {
            known.cubes = positions(&components[smallest.component], smallest.members);
        }
    }
    if let Some(listener) = listener {
        for ComponentSearch { tester, .. } in &searches {
            listener(tester.group, tester.stacks.as_deref().unwrap_or_default());
        }
    }
    Ok(())
}

fn positions<const WORDS: usize>(component: &Group, members: Set<WORDS>) -> Vec<usize> {
    members.members().map(|member| component.cubes[member]).collect()
}

/// Once a round has taken this many rough nanoseconds, the next is worth threads.
const WORK_FOR_WORKERS: u64 = 3_000_000;
/// A round repeats the work of all smaller sizes, so sizes are skipped until each costs about this many of the last.
const GROWTH_A_ROUND: u64 = 10;
