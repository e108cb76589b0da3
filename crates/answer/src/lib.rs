//! Questions and their answers, as text, JSON and pictures.
//!
//! Programs use the package `cubewright`, which has the stable names.

pub mod ask;
#[cfg(feature = "front")]
pub mod front;
pub mod merge;
pub mod picture;
pub mod report;
