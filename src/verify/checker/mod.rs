//! The checker: everything that must be right for a confirmed answer to be true.
//!
//! It uses whole numbers only, and no solver. Read it in this order, beside `docs/proofs.md`:
//!
//! | file | job |
//! |---|---|
//! | `steps` | reads a proof line by line |
//! | `ways` | the six ways to use each cube |
//! | `weighing` | the one rule that rules out a way, and the counting of colours that applies it |
//! | `lemmas` | learnt clauses |
//! | `tree` | subsets, symmetry and cases |
//! | `counting`, `sweep` | the four counts |
//! | `smallest` | that no obstacle is smaller |
//! | `targets` | that no target needs fewer repaints |
//! | `plain` | small answers, with no proof |

mod counting;
mod lemmas;
pub mod plain;
pub mod smallest;
pub mod steps;
mod sweep;
pub mod targets;
pub mod tree;
pub mod ways;
pub mod weighing;
