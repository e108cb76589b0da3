//! Answers with a proof that [`verify`](crate::verify) can check, however large they are.
//!
//! ```
//! use cubewright::report::{Report, Style};
//! use cubewright::{Budget, proof, read, tower, verify};
//!
//! let cubes = read::tower("RRGRBY YGBGRB GRYBRY RYGBGY")?;
//! let mut writer = proof::Writer::new(Vec::new())?;
//! let solution = writer.count(&cubes, tower::Count::Graph, &Budget::new())?;
//! let text = writer.finish().expect("nothing was stopped");
//!
//! let mut json = Vec::new();
//! Report::tower(&cubes, &solution).write(Style::Json, &mut json)?;
//! let claim = verify::Claim::parse_all(str::from_utf8(&json)?).next().unwrap()?;
//! let verdict = claim.check_proved(&cubes, &mut verify::Proof::new(&text[..])?)?;
//! assert!(verdict.unconfirmed.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use cubewright_solve::proof::Writer;
