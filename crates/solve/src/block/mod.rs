//! Build a solid of dice that shows the smallest sum.

mod air;
mod exposure;
mod pattern;
mod plan;
mod solution;
#[cfg(test)]
mod tests;
mod transport;
mod turning;

pub use cubewright_core::block::limits::{LARGEST, MOST_KINDS};
pub use cubewright_core::block::{Die, Problem, Shape, Solid};
pub use pattern::Pattern;
pub use plan::{Placed, abridged, each_placed, support_warning};
pub use solution::{Group, Options, Solution};

use cubewright_core::Rotation;
use transport::Transport;
use turning::{best_turning, least_sums};

/// Finds the best sum. A box takes constant time, and the rest is about linear in the kinds of dice and
/// in a shape's bounding box.
pub fn solve(problem: &Problem, options: Options) -> Solution {
    let cells = exposure::count(problem.solid(), options.table);
    let sign = if options.max { -1 } else { 1 };
    // Hidden cells cost the same as leaving a die over, so they join the transport's place 0 for the rest.
    let patterns: Vec<Pattern> =
        Pattern::all().filter(|p| *p == Pattern::HIDDEN || cells[p.index()] > 0).collect();
    let demands: Vec<u64> =
        patterns.iter().map(|p| if *p == Pattern::HIDDEN { 0 } else { cells[p.index()] as u64 }).collect();
    let mut costs = Vec::with_capacity(problem.dice().len() * patterns.len());
    for die in problem.dice() {
        let least = least_sums(&die.faces, sign);
        costs.extend(patterns.iter().map(|pattern| least[pattern.index()]));
    }
    // One more than can ever show is as good as no limit.
    let plenty = u128::from(demands.iter().sum::<u64>()) + 1;
    let supplies: Vec<u64> = problem.dice().iter().map(|die| die.stock().min(plenty) as u64).collect();
    let transport = Transport::solve(&costs, &supplies, &demands);

    let mut sum = 0;
    let mut groups = Vec::new();
    for (place, &pattern) in patterns.iter().enumerate().skip(1).rev() {
        let turnings = pattern.turnings();
        for (die, cells) in transport.arrivals(place) {
            let (cost, rotation) = best_turning(&problem.dice()[die].faces, sign, &turnings);
            sum += i128::from(sign * cost) * i128::from(cells);
            groups.push(Group { die, cells: cells.into(), pattern, rotation });
        }
    }
    let mut hidden = cells[Pattern::HIDDEN.index()];
    for (kind, die) in problem.dice().iter().enumerate() {
        if hidden == 0 {
            break;
        }
        let shown = supplies[kind] - transport.amount(kind as u32, 0);
        let cells = (die.stock() - u128::from(shown)).min(hidden);
        if cells > 0 {
            groups.push(Group { die: kind, cells, pattern: Pattern::HIDDEN, rotation: Rotation::IDENTITY });
            hidden -= cells;
        }
    }
    let prices = patterns.iter().zip(transport.prices()).map(|(&pattern, price)| (pattern, sign * price));
    let prices = prices.filter(|(pattern, _)| cells[pattern.index()] > 0).collect();
    Solution { sum, groups, prices, options }
}
