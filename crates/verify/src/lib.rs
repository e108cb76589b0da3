//! Checks a JSON result against its input. It uses the geometry and the problem types, and trusts no solver.
//!
//! A small answer is worked out again from its definition. A large one needs a [`Proof`], which
//! a solver writes. This crate cannot import one: `confirm` hands it a function, and nothing that says is believed.

mod arrange;
mod block;
mod checker;
mod claim;
mod counted;
mod evidence;
mod fields;
mod flood;
mod obstacle;
mod proof;
pub mod prover;
mod question;
mod reason;
mod repaint;
mod repair;
mod results;
pub mod table;
mod tower;
mod verdict;
mod veripb;
mod witness;

pub use claim::Claim;
pub use proof::Proof;
pub use results::Results;
pub use verdict::Verdict;
