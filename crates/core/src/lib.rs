//! What every part of cubewright shares: cubes and rotations, the problems, budgets, stored formats, sentences and the error.
//!
//! Programs use the package `cubewright`, which has the stable names.

pub mod arrange;
pub mod asked;
pub mod block;
pub mod budget;
pub mod catalogue;
pub mod cube;
mod error;
pub mod format;
mod job;
pub mod messages;
pub mod names;
pub mod natural;
pub mod numbers;
pub mod place;
pub mod random;
pub mod reading;
mod remedy;
pub mod text;
pub mod tower;
mod warning;

pub use budget::{Budget, Progress};
pub use cube::{Axis, Colour, Cubes, Face, FaceOrder, Faces, Rotation};
pub use error::{Error, ErrorKind};
pub use job::Job;
pub use messages::Language;
pub use num_bigint::{BigInt, BigUint};
pub use remedy::Remedy;
pub use text::printable;
pub use warning::Warning;
