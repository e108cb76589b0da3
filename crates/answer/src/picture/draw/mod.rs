//! What every drawing is made with. It knows nothing of puzzles.

pub mod canvas;
#[cfg(feature = "render")]
mod fonts;
pub mod pages;
pub mod paint;
#[cfg(feature = "render")]
pub mod render;
pub mod sheets;
mod units;
