//! Whether two puzzles are one puzzle in other colours.
//!
//! ```
//! use cubewright::read;
//! use cubewright::same::{self, Form, Verdict};
//!
//! let classic = read::tower("RRGRBY YGBGRB GRYBRY RYGBGY")?;
//! let schossow = read::tower("HCSDSC DDCSHH CSHHSD SHDCCC")?;
//! assert_eq!(same::compare(&classic, &schossow).verdict, Verdict::Equivalent);
//! assert_eq!(Form::of_pairs(&classic), Form::of_pairs(&schossow));
//! assert_ne!(Form::of_cubes(&classic), Form::of_cubes(&schossow));
//! # Ok::<(), cubewright::read::Error>(())
//! ```

pub use cubewright_solve::same::{Comparison, Form, Verdict, compare};
