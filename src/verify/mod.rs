//! Checks a JSON result against its input. It uses the geometry and the problem types, and trusts no solver.
//!
//! A small answer is worked out again from its definition. A large one needs a [`Proof`], which
//! [`proof::Writer`](crate::proof::Writer) writes, or which [`Results::confirm`] has written as it checks.
//!
//! ```
//! use cubewright::{read, verify::Claim};
//!
//! let cubes = read::tower("RRRRRR GGGGGG")?;
//! let json = r#"{"job":"tower","exact":true,"answer":"1","solutions":[]}"#;
//! let claim = Claim::parse_all(json).next().unwrap()?;
//! assert!(claim.check_cubes(&cubes).is_err(), "a count of 1 needs a tower");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
pub(crate) mod prover;
mod question;
mod repaint;
mod repair;
mod results;
pub(crate) mod table;
mod tower;
mod verdict;
mod veripb;
mod witness;

pub use crate::Job;
pub use claim::Claim;
pub use proof::Proof;
pub use results::Results;
pub use verdict::{CheckError, Rejection, Unreadable, Verdict};
