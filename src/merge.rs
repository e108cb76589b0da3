//! The answer of a search from the JSON results of its [parts](crate::tower::Part).
//!
//! ```
//! use cubewright::report::{Report, Style};
//! use cubewright::{Budget, merge, read, tower};
//!
//! let cubes = read::tower("RRGRBY YGBGRB GRYBRY RYGBGY")?;
//! let mut json = Vec::new();
//! for part in [tower::Part::new(2, 2)?, tower::Part::new(1, 2)?] {
//!     let solution = tower::search_part(&cubes, Some(tower::Count::Placements), part, &Budget::new())?;
//!     Report::tower(&cubes, &solution).of_part(part).write(Style::Json, &mut json)?;
//! }
//! let mut parts = merge::Parts::new();
//! parts.add(str::from_utf8(&json)?)?;
//! assert_eq!(parts.merge()?.solution().answer(), Some(&8u32.into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use cubewright_answer::merge::{Merged, Parts};
