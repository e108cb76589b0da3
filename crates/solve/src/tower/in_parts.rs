//! A part of a search: the largest group of cubes is split, and every part searches the others whole.

use super::count::sums::sum_groups;
use super::model::group::Group;
use super::model::split::Ties;
use super::search::selection::{Goal, SelectionSearch};
use super::search::strategy;
use super::solve::{count_groups, find_groups};
use super::{Count, Part, Solution};
use crate::tower::search::finding;
use cubewright_core::budget::{Monitor, Stopped};
use cubewright_core::{Budget, Cubes, Error};
use fearless_simd::Level;

/// Counts the solutions in one part of the search, or with no `count` looks for one there. The parts' counts
/// add up to the whole, which [`merge`](cubewright_answer::merge) does.
///
/// Only tight towers, with few colours to spare, are split. Of any other, part 1 has the whole search.
///
/// # Errors
/// If there are no cubes, or more than [`MOST_CUBES`](crate::tower::MOST_CUBES).
pub fn search_part(
    cubes: &Cubes,
    count: Option<Count>,
    part: Part,
    budget: &Budget,
) -> Result<Solution, Error> {
    let whole = Group::of(cubes)?;
    let groups = whole.clone().split(count.map_or(Ties::Contested, Ties::of)).unwrap_or_default();
    let nothing = |exact| Solution { count, exact, lower: 0u32.into(), tower: None, nodes: 0 };
    let largest = (0..groups.len()).max_by_key(|&index| groups[index].len());
    let split = match largest {
        Some(index) => match strategy::is_split(&groups[index], &mut Monitor::new(budget).meter()) {
            Ok(true) => Some(index),
            Ok(false) => None,
            Err(Stopped) => return Ok(nothing(false)),
        },
        None => None,
    };
    let Some(split) = split else {
        if part.number() > 1 {
            return Ok(nothing(true));
        }
        return match count {
            Some(count) => super::count(cubes, count, budget),
            None => super::first(cubes, budget),
        };
    };
    let worth_threads = groups[split].len() >= strategy::THREADS_FROM;
    let goal = if count.is_some() { Goal::All } else { Goal::Any };
    let search = SelectionSearch::of_part(&groups[split], goal, part, Level::new());
    let Some(count) = count else {
        return Ok(find_groups(cubes, &whole, &groups, budget, |index, meter| {
            if index == split {
                Ok(search.decide(worth_threads, meter.monitor())?.solution())
            } else {
                finding::find(&groups[index], meter)
            }
        }));
    };
    Ok(count_groups(cubes, &whole, Some(groups.clone()), count, budget, |sums, meter| {
        sums[split].finished = sums[split].one_by_one(&search, None, worth_threads, || (), meter)?;
        if sums[split].solution.is_none() {
            return Ok(());
        }
        sum_groups(sums, meter)
    }))
}
