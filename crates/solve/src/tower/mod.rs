//! Stack cubes so that no side repeats a colour (Instant Insanity), and count the ways.

mod cnf;
mod count;
mod design;
pub mod graph_method;
mod in_parts;
mod model;
mod obstacle;
mod part;
mod play;
pub(crate) mod prove;
mod repair;
mod search;
pub mod small;
mod solution;
mod solve;
#[cfg(test)]
mod tests;

pub use cnf::{write_cnf, write_cnf_of};
pub use count::census::census;
pub use cubewright_core::tower::{Count, MOST_CUBES, check_repair, check_tower, colour_warning};
pub use design::{ClassSet, Design, Difficulty, MOST_PUZZLES, Reason, Request, class_set, dead_ends, design};
pub use graph_method::{Explanation, explain};
pub use in_parts::search_part;
pub use obstacle::{Obstacle, counting_argument, counting_lesson, obstacle};
pub use part::Part;
pub use play::{Hint, hint};
pub use repair::{CouldBe, Mended, Repair, could_be, repair};
pub use solution::{Solution, Tower};
pub use solve::{count, first, for_each};
