//! From the engines' solutions to the four counts, and to a tower for each solution counted.

pub mod census;
pub mod listing;
pub mod product;
pub mod sums;
pub mod terms;
