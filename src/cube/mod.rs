//! Faces, rotations, face orders and labelled cubes: the only place that knows geometry.

mod cubes;
mod face;
mod labels;
mod order;
mod rotation;

pub use cubes::{Colour, Cubes, Faces};
pub use face::Face;
pub(crate) use labels::{Interner, fold_label};
pub use order::{FaceOrder, ParseOrderError};
pub use rotation::Rotation;
