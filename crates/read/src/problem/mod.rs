//! A parser's items to problems, with the counts and limits checked.

pub mod datasets;
pub mod dice;
mod division;
pub mod doubts;
mod draft;
pub mod listed;
pub mod order;
mod size;
pub mod source;
pub mod strict;
