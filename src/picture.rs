//! Results as drawings. Each is described once, as pages of SVG, and the other formats derive from those.
//!
//! ```
//! use cubewright::{Budget, picture::Picture, read, report::Report, tower};
//!
//! let cubes = read::tower("RRGRBY YGBGRB GRYBRY RYGBGY")?;
//! let solution = tower::count(&cubes, tower::Count::Views, &Budget::new())?;
//! let picture = Picture::of(&Report::tower(&cubes, &solution));
//! assert!(picture.svg_pages().all(|page| page.starts_with("<svg")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use cubewright_answer::picture::{Cutouts, Format, Paper, Picture};
