//! What the searches of `repaint` hand back.

use cubewright_core::Faces;

/// A target and the number of faces that keep their colour under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kept<C> {
    pub faces: u32,
    pub target: Faces<C>,
}
