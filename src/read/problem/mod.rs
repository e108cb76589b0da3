//! A parser's items to problems, with the counts and limits checked.

pub mod datasets;
pub mod dice;
mod puzzles;
mod size;
mod source;
pub mod strict;
