//! The order in which a line lists faces.

use super::face::Face;
use super::faces::Faces;
use crate::messages::{Value, listed};
use std::fmt;

/// Which face each of a line's six labels belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FaceOrder([Face; 6]);

impl FaceOrder {
    /// `FRUDLB`, as in the `repaint` contest problem.
    pub const REPAINT: FaceOrder = FaceOrder([Face::F, Face::R, Face::U, Face::D, Face::L, Face::B]);
    /// `FRBLUD`, as in the `tower` contest problem.
    pub const TOWER: FaceOrder = FaceOrder([Face::F, Face::R, Face::B, Face::L, Face::U, Face::D]);
    /// `FRDULB`, as in the `block` contest problem.
    pub const BLOCK: FaceOrder = FaceOrder([Face::F, Face::R, Face::D, Face::U, Face::L, Face::B]);
    /// `FBRLUD`: three pairs of opposite faces.
    pub const PAIRS: FaceOrder = FaceOrder([Face::F, Face::B, Face::R, Face::L, Face::U, Face::D]);

    /// The order with these faces, if each occurs once.
    pub fn new(faces: [Face; 6]) -> Option<FaceOrder> {
        Face::ALL.iter().all(|face| faces.contains(face)).then_some(FaceOrder(faces))
    }

    /// The faces, in order.
    pub fn faces(self) -> [Face; 6] {
        self.0
    }

    /// Puts a line's values on their faces.
    #[inline]
    pub fn arrange<T: Copy>(self, line: [T; 6]) -> Faces<T> {
        let mut cube = Faces(line);
        for (face, value) in self.0.into_iter().zip(line) {
            cube[face] = value;
        }
        cube
    }

    /// Lists a cube's values as a line.
    pub fn list<T: Copy>(self, cube: &Faces<T>) -> [T; 6] {
        self.0.map(|face| cube[face])
    }

    /// Such as "front, right, back, left, top and bottom".
    #[doc(hidden)]
    pub fn in_words(self) -> Value {
        listed(self.0.map(Face::word))
    }

    /// The positions, from 0, that hold opposite faces.
    pub(crate) fn opposite_positions(self) -> [[usize; 2]; 3] {
        let positions = self.arrange([0, 1, 2, 3, 4, 5]);
        let mut pairs = positions.pairs().map(|[a, b]| [a.min(b), a.max(b)]);
        pairs.sort_unstable();
        pairs
    }

    /// The order with left and right exchanged, which reads each cube as its mirror image.
    #[doc(hidden)]
    pub fn mirrored(self) -> FaceOrder {
        FaceOrder(self.0.map(|face| if matches!(face, Face::L | Face::R) { face.opposite() } else { face }))
    }

    #[doc(hidden)]
    pub fn lists_pairs(self) -> bool {
        self.opposite_positions() == [[0, 1], [2, 3], [4, 5]]
    }
}

impl fmt::Display for FaceOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|face| face.fmt(f))
    }
}
