//! Boolean formulas: written for any SAT solver, or solved here by clause learning.

mod formula;
mod solver;

pub use formula::{Formula, Literal};
pub use solver::{Lesson, Listener, Solver};
