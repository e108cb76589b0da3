//! The engines that find a group's solutions. [`finding`] has them take turns to find one, and [`strategy`] chooses
//! those that count.

pub mod backtrack;
pub mod beliefs;
pub mod diagram;
pub mod finding;
pub mod lagrangian;
pub mod learning;
pub mod min_conflicts;
pub mod outcome;
pub mod rounds;
pub mod selection;
pub mod strategy;
pub mod trace;
