//! New puzzles with a chosen number of solutions.

mod class_set;
mod dead_ends;
mod designer;
mod request;

pub use class_set::{ClassSet, Reason, class_set};
pub use dead_ends::dead_ends;
pub(super) use designer::COLOUR_NAMES;
pub use designer::design;
pub use request::{Design, Difficulty, MOST_PUZZLES, Request};
