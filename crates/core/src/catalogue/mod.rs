//! Published puzzles, with their known answers. The list is the core crate's `catalogue.json`.

mod entries;
mod near;
mod other_orders;
mod verdict;

pub use entries::{Entry, Question, all, find};
pub use near::{Fit, filled_like, fitting, is_mostly_unknown, near_miss, nearest, needs};
pub use other_orders::in_other_order;
pub use verdict::Verdict;
