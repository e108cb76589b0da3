//! Answers as the judge's line, as text for a person, and as JSON.
//!
//! ```
//! use cubewright::report::{Report, Style};
//! use cubewright::{Budget, read, tower};
//!
//! let cubes = read::tower("YBRBRG GYBGBY RGBYYR YBGBYY")?;
//! let solution = tower::count(&cubes, tower::Count::Views, &Budget::new())?;
//! let mut json = Vec::new();
//! Report::tower(&cubes, &solution).write(Style::Json, &mut json)?;
//! assert!(json.starts_with(br#"{"job":"tower","exact":true,"answer":"2""#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use cubewright_answer::report::Style;

/// An [`Answer`](crate::ask::Answer), by the name that it has where a solver's own solution is written.
pub type Report = crate::ask::Answer;
