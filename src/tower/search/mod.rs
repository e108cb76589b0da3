//! The engines that find a group's solutions. [`strategy`] chooses between them.

pub mod backtrack;
pub mod diagram;
pub mod hidden;
pub mod lagrangian;
pub mod min_conflicts;
pub mod outcome;
pub mod strategy;
