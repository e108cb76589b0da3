//! The ten ways in which a cell's faces can be visible.

use cubewright_core::messages::Phrase;
use cubewright_core::{Error, Face, Rotation};
use std::fmt;

/// A cell's visible faces up to rotation: one of ten. It prints as the letters of [`Pattern::faces`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern(u8);

/// One set of faces for each pattern, with its description.
const PATTERNS: [(&str, Phrase); 10] = [
    ("", Phrase("pattern-hidden")),
    ("U", Phrase("pattern-one")),
    ("UF", Phrase("pattern-edge")),
    ("FB", Phrase("pattern-opposite")),
    ("UFR", Phrase("pattern-corner")),
    ("UFB", Phrase("pattern-row")),
    ("UFBR", Phrase("pattern-all-but-an-edge")),
    ("FBLR", Phrase("pattern-ring")),
    ("UFBLR", Phrase("pattern-five")),
    ("UDFBLR", Phrase("pattern-six")),
];

/// A set of faces has bit `face as usize` for each. Turning it keeps the number of axes on which it
/// has one face and the number on which it has both, and those two numbers tell the patterns apart.
fn axes_with_one_and_both(faces: u8) -> [u32; 2] {
    [(faces ^ faces >> 1) & 0b10101, faces & faces >> 1 & 0b10101].map(u8::count_ones)
}

impl Pattern {
    /// No face is visible.
    #[doc(hidden)]
    pub const HIDDEN: Pattern = Pattern(0);

    /// The ten patterns, by the number of visible faces.
    pub fn all() -> impl ExactSizeIterator<Item = Pattern> {
        (0..PATTERNS.len() as u8).map(Pattern)
    }

    /// The visible faces of a cell that stands for the pattern.
    pub fn faces(self) -> impl Iterator<Item = Face> + Clone {
        PATTERNS[self.index()].0.chars().filter_map(Face::from_letter)
    }

    /// A few words for it, such as "a corner".
    #[doc(hidden)]
    pub fn description(self) -> &'static str {
        PATTERNS[self.index()].1.text()
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn of(faces: u8) -> Pattern {
        Pattern::all()
            .find(|pattern| pattern.axes() == axes_with_one_and_both(faces))
            .expect("the ten patterns cover every set of faces")
    }

    /// The number of axes with one visible face, and with two.
    pub(super) fn axes(self) -> [u32; 2] {
        axes_with_one_and_both(self.shown_by(Rotation::IDENTITY))
    }

    /// The die's own faces that are visible once it is turned.
    pub(super) fn shown_by(self, rotation: Rotation) -> u8 {
        self.faces().map(|face| 1 << rotation.source(face) as usize).sum()
    }

    /// Each set of a die's faces that can be the visible ones, with the simplest rotation that shows it.
    pub(super) fn turnings(self) -> Vec<(Rotation, u8)> {
        let mut seen = 0u64;
        let mut turnings = Vec::new();
        for rotation in Rotation::all() {
            let shown = self.shown_by(rotation);
            if seen >> shown & 1 == 0 {
                seen |= 1 << shown;
                turnings.push((rotation, shown));
            }
        }
        turnings
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(PATTERNS[self.index()].0)
    }
}

impl std::str::FromStr for Pattern {
    type Err = Error;

    /// Reads the letters of any set of faces.
    fn from_str(letters: &str) -> Result<Pattern, Self::Err> {
        let faces = letters
            .chars()
            .try_fold(0, |faces, letter| Some(faces | 1 << Face::from_letter(letter)? as usize));
        faces.map(Pattern::of).ok_or_else(|| Error::unknown_name(letters, Phrase("choices-pattern")))
    }
}

cubewright_core::names::serde_as_text!(Pattern);
