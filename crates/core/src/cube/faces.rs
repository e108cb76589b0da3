//! A value on each face.

use super::face::Face;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// A value on each face of a cube, stored in the order of [`Face::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Faces<T>(pub [T; 6]);

impl<T: Copy> Faces<T> {
    /// The same cube with each value replaced.
    #[inline]
    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Faces<U> {
        Faces(self.0.map(change))
    }

    /// The three pairs of opposite faces: `UD`, `FB`, `LR`.
    pub fn pairs(&self) -> [[T; 2]; 3] {
        [0, 2, 4].map(|face| [self.0[face], self.0[face + 1]])
    }
}

impl<T> Index<Face> for Faces<T> {
    type Output = T;

    #[inline]
    fn index(&self, face: Face) -> &T {
        &self.0[face as usize]
    }
}

impl<T> IndexMut<Face> for Faces<T> {
    #[inline]
    fn index_mut(&mut self, face: Face) -> &mut T {
        &mut self.0[face as usize]
    }
}
