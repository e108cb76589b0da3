//! Checks a JSON result against its input. It uses the geometry and the problem types, and trusts no solver.
//!
//! A small answer is worked out again from its definition. A large one needs a [`Proof`], which
//! [`proof::Writer`](crate::proof::Writer) writes, or which [`confirm`](crate::ask::confirm) has written as it checks.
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

pub use cubewright_verify::{Claim, Proof, Results, Verdict};
