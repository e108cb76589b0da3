//! The limits of a solid and its dice.

use crate::Error;
use crate::messages::{Phrase, message};

/// The longest side of a box, and the largest magnitude of a die's number.
pub const LARGEST: u32 = 1_000_000_000;
/// The most kinds of dice.
pub const MOST_KINDS: usize = 1_000_000;
/// The most cells in a shape's bounding box.
pub const MOST_CELLS: u64 = 1 << 30;

pub fn too_many_kinds() -> Error {
    Error::new(message!("solid-too-many-kinds", limit = MOST_KINDS)).over(MOST_KINDS as u64)
}

pub fn shape_too_large() -> Error {
    Error::new(message!("shape-too-large", limit = MOST_CELLS)).over(MOST_CELLS)
}

pub fn empty_shape() -> Error {
    Error::new(Phrase("shape-empty"))
}
