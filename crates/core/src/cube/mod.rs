//! Faces, axes, rotations, face orders and labelled cubes. Every table of rotations comes from here.

mod cubes;
mod face;
mod faces;
mod labels;
mod order;
mod rotation;

pub use cubes::{Cubes, UNKNOWN};
pub use face::{Axis, Face};
pub use faces::Faces;
pub use labels::{Case, Colour, Interner, fold_label, is_one_letter, tidy_label};
pub use order::FaceOrder;
pub use rotation::{Rotation, least_look};
