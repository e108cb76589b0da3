//! Seeded random inputs of the benchmark's families. A recipe and a seed give the same bytes everywhere,
//! and in every release.
//!
//! ```
//! let mut text = Vec::new();
//! cubewright::generate::Recipe::new("tower-balanced", &[5])?.write(1, &mut text)?;
//! assert_eq!(cubewright::read::tower(str::from_utf8(&text)?)?.len(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use cubewright_solve::generate::{Recipe, families};
