//! Shapes for `block`.

pub mod layers;
mod scene;
pub mod vox;
