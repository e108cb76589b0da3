//! The three questions about a whole tower: how many, whether any, and which.

use super::count::sums::{Sums, sum_groups, total};
use super::count::{listing, terms};
use super::model::group::Group;
use super::model::piece::Choice;
use super::model::split::Ties;
use super::model::standing::{self, Standing};
use super::small;
use super::solution::{Solution, Tower};
use crate::tower::search::finding;
use cubewright_core::budget::{Halt, Meter, Monitor, Stopped};
use cubewright_core::tower::Count;
use cubewright_core::{Budget, Cubes, Error};
use num_bigint::BigUint;
use std::ops::ControlFlow;

fn stand<'a>(
    cubes: &Cubes,
    whole: &Group,
    by_group: impl Iterator<Item = (&'a Group, &'a [Choice])>,
) -> Tower {
    let mut selections = vec![[[0; 2]; 2]; cubes.len()];
    for (group, solution) in by_group {
        standing::enter(whole, group, solution, false, &mut selections);
    }
    Standing::new(cubes, &selections).one_tower()
}

/// Counts the solutions and finds one of them.
///
/// The time is exponential in the largest group of cubes that share colours, unless they share them
/// only with near neighbours. Memory is bounded however many solutions there are.
///
/// # Errors
/// If there are no cubes, or more than [`MOST_CUBES`](crate::tower::MOST_CUBES).
pub fn count(cubes: &Cubes, count: Count, budget: &Budget) -> Result<Solution, Error> {
    match small::solve(cubes, Some(count)) {
        Some(solution) => Ok(solution),
        None => count_by_groups(cubes, count, budget),
    }
}

pub(super) fn count_by_groups(cubes: &Cubes, count: Count, budget: &Budget) -> Result<Solution, Error> {
    let whole = Group::of(cubes)?;
    let groups = whole.clone().split(Ties::of(count));
    Ok(count_groups(cubes, &whole, groups, count, budget, sum_groups))
}

/// The count of a tower that is split into `groups`, once `sum` has summed them.
pub(super) fn count_groups(
    cubes: &Cubes,
    whole: &Group,
    groups: Option<Vec<Group>>,
    count: Count,
    budget: &Budget,
    sum: impl FnOnce(&mut [Sums], &mut Meter) -> Result<(), Stopped>,
) -> Solution {
    let mut solution =
        Solution { count: Some(count), exact: true, lower: BigUint::ZERO, tower: None, nodes: 0 };
    let Some(groups) = groups else { return solution };
    let terms = terms::terms(count, cubes.len());
    let monitor = Monitor::new(budget);
    let mut by_group: Vec<Sums> = groups.iter().map(|group| Sums::new(group, &terms)).collect();
    solution.exact = sum(&mut by_group, &mut monitor.meter()).is_ok();
    solution.nodes = monitor.nodes();
    if let Some(found) = by_group.iter().map(|sums| sums.solution.as_deref()).collect::<Option<Vec<_>>>() {
        solution.tower = Some(stand(cubes, whole, groups.iter().zip(found)));
        solution.lower = total(&terms, &by_group).max(1u32.into());
    }
    solution
}

/// Finds one tower, or proves that there is none. Spare colours make it fast.
///
/// # Errors
/// If there are no cubes, or more than [`MOST_CUBES`](crate::tower::MOST_CUBES).
pub fn first(cubes: &Cubes, budget: &Budget) -> Result<Solution, Error> {
    if let Some(solution) = small::solve(cubes, None) {
        return Ok(solution);
    }
    let whole = Group::of(cubes)?;
    Ok(match whole.clone().split(Ties::Contested) {
        Some(groups) => {
            find_groups(cubes, &whole, &groups, budget, |index, meter| finding::find(&groups[index], meter))
        }
        None => Solution { count: None, exact: true, lower: BigUint::ZERO, tower: None, nodes: 0 },
    })
}

/// One tower, from a solution that `find` gives for each group's position.
pub(super) fn find_groups(
    cubes: &Cubes,
    whole: &Group,
    groups: &[Group],
    budget: &Budget,
    mut find: impl FnMut(usize, &mut Meter) -> Result<Option<Vec<Choice>>, Stopped>,
) -> Solution {
    let monitor = Monitor::new(budget);
    let found: Result<Option<Vec<_>>, Stopped> = {
        let mut meter = monitor.meter();
        (0..groups.len()).map(|index| find(index, &mut meter)).collect()
    };
    let exact = found.is_ok();
    let tower = found
        .ok()
        .flatten()
        .map(|found| stand(cubes, whole, groups.iter().zip(found.iter().map(Vec::as_slice))));
    Solution { count: None, exact, lower: u32::from(tower.is_some()).into(), tower, nodes: monitor.nodes() }
}

/// Calls `visit` with one tower for each solution of `count`, as they are found, until it breaks.
/// The result counts the towers visited, and is exact if that was all of them.
///
/// # Errors
/// If there are no cubes, or more than [`MOST_CUBES`](crate::tower::MOST_CUBES).
pub fn for_each(
    cubes: &Cubes,
    count: Count,
    budget: &Budget,
    mut visit: impl FnMut(&Tower) -> ControlFlow<()>,
) -> Result<Solution, Error> {
    let whole = Group::of(cubes)?;
    let monitor = Monitor::new(budget);
    let mut visited = 0u128;
    let mut first = None;
    let outcome = match whole.clone().split(Ties::Contested) {
        None => Ok(()),
        Some(groups) => {
            listing::each_pair(&whole, &groups, &mut monitor.meter(), &mut |selections, meter| {
                Standing::new(cubes, selections).each_tower(count, &mut |tower| {
                    meter.work(2000 * cubes.len())?;
                    visited += 1;
                    first.get_or_insert_with(|| tower.clone());
                    if visit(tower).is_break() { Err(Halt::Enough) } else { Ok(()) }
                })
            })
        }
    };
    Ok(Solution {
        count: Some(count),
        exact: outcome.is_ok(),
        lower: visited.into(),
        tower: first,
        nodes: monitor.nodes(),
    })
}
