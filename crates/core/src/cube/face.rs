//! The six faces of a cube, and its three axes.

use crate::messages::Phrase;
use serde::{Deserialize, Serialize};
use std::fmt;

/// One side of a cube, named as cubers do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Face {
    /// Up.
    U,
    /// Down.
    D,
    /// Front.
    F,
    /// Back.
    B,
    /// Left.
    L,
    /// Right.
    R,
}

impl Face {
    /// Every face. Opposite faces are neighbours here, and `face as usize` is the position.
    pub const ALL: [Face; 6] = [Face::U, Face::D, Face::F, Face::B, Face::L, Face::R];

    /// The four sides, going round to the right from the front.
    pub const SIDES: [Face; 4] = [Face::F, Face::R, Face::B, Face::L];

    /// The face on the other side of the cube.
    pub const fn opposite(self) -> Face {
        Face::ALL[self as usize ^ 1]
    }

    /// The axis that runs through the face.
    pub const fn axis(self) -> Axis {
        Axis::ALL[self as usize / 2]
    }

    /// The face's capital letter.
    pub const fn letter(self) -> char {
        b"UDFBLR"[self as usize] as char
    }

    /// The face with this letter, in either case.
    #[doc(hidden)]
    pub fn from_letter(letter: char) -> Option<Face> {
        Face::ALL.into_iter().find(|face| face.letter() == letter.to_ascii_uppercase())
    }

    /// The face's name in English.
    pub const fn name(self) -> &'static str {
        ["top", "bottom", "front", "back", "left", "right"][self as usize]
    }

    /// The same in the current language.
    #[doc(hidden)]
    pub fn word(self) -> Phrase {
        match self {
            Face::U => Phrase("face-top"),
            Face::D => Phrase("face-bottom"),
            Face::F => Phrase("face-front"),
            Face::B => Phrase("face-back"),
            Face::L => Phrase("face-left"),
            Face::R => Phrase("face-right"),
        }
    }

    /// The outward direction, with x to the right, y to the back and z up.
    pub const fn normal(self) -> [i32; 3] {
        [[0, 0, 1], [0, 0, -1], [0, -1, 0], [0, 1, 0], [-1, 0, 0], [1, 0, 0]][self as usize]
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

/// The line through two opposite faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Axis {
    /// Through the top and the bottom.
    UpDown,
    /// Through the front and the back.
    FrontBack,
    /// Through the left and the right.
    LeftRight,
}

impl Axis {
    /// Every axis, in the order of [`Faces::pairs`](crate::Faces::pairs). `axis as usize` is the position.
    pub const ALL: [Axis; 3] = [Axis::UpDown, Axis::FrontBack, Axis::LeftRight];

    /// The two faces that it runs through.
    pub const fn faces(self) -> [Face; 2] {
        [Face::ALL[2 * self as usize], Face::ALL[2 * self as usize + 1]]
    }
}
