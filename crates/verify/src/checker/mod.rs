//! The checker of towers, obstacles and repaints. `docs/proof-format.md` says what else a confirmed answer rests on.
//!
//! It uses whole numbers only, and no solver. Read it in this order, beside that page:
//!
//! | file | job |
//! |---|---|
//! | `steps` | reads a proof line by line |
//! | `ways` | the six ways to use each cube |
//! | `weighing` | the two rules: counting a colour, and weighing them all |
//! | `lemmas`, `twins` | learnt clauses; sorting equal cubes |
//! | `tree` | subsets, symmetry and cases |
//! | `counting`, `sweep` | the four counts |
//! | `smallest` | that no obstacle is smaller |
//! | `targets` | that no target needs fewer repaints |
//! | `plain` | small answers, with no proof |
//! | `repairs` | that no repair is smaller, with no proof |

mod counting;
mod lemmas;
pub mod plain;
pub mod repairs;
pub mod smallest;
pub mod steps;
mod sweep;
pub mod targets;
pub mod tree;
mod twins;
pub mod ways;
pub mod weighing;
