//! The engines that find a group's solutions. [`strategy`] chooses between them.

pub mod backtrack;
pub mod beliefs;
pub mod diagram;
pub mod lagrangian;
pub mod learning;
pub mod min_conflicts;
pub mod outcome;
pub mod selection;
pub mod strategy;
pub mod trace;
