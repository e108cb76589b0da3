//! The three questions about a box: how many, whether any, and which.

use super::board::Board;
use super::counts::{Counter, MOST_BYTES_OF_SETS};
use super::listing;
use super::search::strategy;
use super::search::symmetry::Symmetries;
use super::solution::{Filling, Solution};
use cubewright_core::Budget;
use cubewright_core::arrange::{Count, Problem};
use cubewright_core::budget::{Halt, Monitor};
use fearless_simd::Level;
use std::ops::ControlFlow;

/// Counts the fillings and finds one of them.
///
/// The time is exponential in the cells. Memory is bounded, at some 200 MB a thread and 400 MB for sets.
pub fn count(problem: &Problem, count: Count, budget: &Budget) -> Solution {
    solve(problem, Some(count), Level::new(), MOST_BYTES_OF_SETS, budget)
}

/// Finds one filling, or proves that there is none.
pub fn first(problem: &Problem, budget: &Budget) -> Solution {
    solve(problem, None, Level::new(), MOST_BYTES_OF_SETS, budget)
}

pub(super) fn solve(
    problem: &Problem,
    count: Option<Count>,
    level: Level,
    bytes_of_sets: usize,
    budget: &Budget,
) -> Solution {
    let board = &Board::new(problem);
    let symmetries = &Symmetries::of(board);
    let monitor = &Monitor::new(budget);
    let found = strategy::find(board, symmetries, level, monitor);
    let exact = found.is_ok();
    let filling = found.ok().flatten().map(|pieces| board.filling(&pieces, |_| true));
    let mut solution =
        Solution { count, exact, lower: u32::from(filling.is_some()).into(), filling, nodes: 0 };
    if let (Some(count), Some(_)) = (count, &solution.filling) {
        let counter = Counter { board, symmetries, level, monitor };
        let (counted, outcome) = match count {
            Count::Arrangements => counter.arrangements(),
            Count::Placements => counter.upright(true),
            Count::Sets if board.kind_of.len() == board.cells => (1u32.into(), Ok(())),
            Count::Sets => counter.sets(bytes_of_sets),
        };
        solution.lower = counted.max(solution.lower);
        solution.exact = outcome.is_ok();
    }
    Solution { nodes: monitor.nodes(), ..solution }
}

/// Calls `visit` with one filling for each solution of `count`, as they are found, until it breaks.
/// The result counts the fillings visited, and is exact if that was all of them.
///
/// It runs on one thread, and searches each image under a renaming of the colours too. For `sets` it keeps
/// the sets that it has listed.
pub fn for_each(
    problem: &Problem,
    count: Count,
    budget: &Budget,
    mut visit: impl FnMut(&Filling) -> ControlFlow<()>,
) -> Solution {
    // Finding one filling can be far quicker than the search that lists them.
    let any = first(problem, budget);
    if any.filling.is_none() {
        return Solution { count: Some(count), ..any };
    }
    let monitor = Monitor::new(budget);
    let mut visited = 0u128;
    let mut first = None;
    let outcome = listing::list(&Board::new(problem), count, &mut monitor.meter(), &mut |filling, meter| {
        meter.work(2000 * filling.cells.len())?;
        visited += 1;
        first.get_or_insert_with(|| filling.clone());
        if visit(filling).is_break() { Err(Halt::Enough) } else { Ok(()) }
    });
    Solution {
        count: Some(count),
        exact: outcome.is_ok(),
        lower: visited.into(),
        filling: first,
        nodes: monitor.nodes(),
    }
}
