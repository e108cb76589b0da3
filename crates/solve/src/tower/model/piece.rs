//! A cube reduced to what a tower cares about: its pairs of opposite faces.

use crate::bits::bits;
use cubewright_core::{Colour, Faces};

/// The kinds of pair that a cube shows: the first runs front to back, the second left to right.
pub type Choice = [u8; 2];

/// A set of [`Choice`]s; `[p, q]` is bit `3p + q`.
pub type Choices = u16;

/// The choices that put each kind of pair on each axis.
pub const WITH_KIND: [[Choices; 3]; 2] = [[0o007, 0o070, 0o700], [0o111, 0o222, 0o444]];

/// The choices whose first kind is not after their second.
pub const ASCENDING: Choices = 0o467;

#[inline]
pub fn bit([p, q]: Choice) -> Choices {
    1 << (3 * p + q)
}

#[inline]
pub fn each(choices: Choices) -> impl Iterator<Item = Choice> + Clone {
    bits(choices.into()).map(|bit| [bit as u8 / 3, bit as u8 % 3])
}

/// Whether a set holds `[q, p]` whenever it holds `[p, q]`.
pub fn is_symmetric(choices: Choices) -> bool {
    each(choices).all(|[p, q]| choices & bit([q, p]) != 0)
}

/// Equal pairs on a cube are one kind with several copies, so that searches weigh them and do not branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    /// The colours of each kind. Unused kinds have no copies.
    pub pairs: [[u16; 2]; 3],
    pub copies: [u8; 3],
    /// The choices that are not ruled out. They are [symmetric](is_symmetric), unless a search has broken that.
    pub choices: Choices,
}

impl Piece {
    pub fn new(cube: &Faces<Colour>) -> Piece {
        let mut piece = Piece { pairs: [[0; 2]; 3], copies: [0; 3], choices: 0 };
        for [a, b] in cube.pairs() {
            let pair = [a.min(b).0 as u16, a.max(b).0 as u16];
            let kind = piece.kinds().find(|&kind| piece.pairs[kind] == pair).unwrap_or(piece.kinds().len());
            piece.pairs[kind] = pair;
            piece.copies[kind] += 1;
        }

        piece.choices = each(0o777).filter(|&choice| piece.ways(choice) > 0).map(bit).sum();
        piece
    }

    #[inline]
    pub fn kinds(&self) -> std::ops::Range<usize> {
        0..self.copies.iter().filter(|&&copies| copies > 0).count()
    }

    /// The ways to pick two different pairs of these kinds.
    pub fn ways(&self, [p, q]: Choice) -> u8 {
        self.copies[p as usize] * self.copies[q as usize].saturating_sub(u8::from(p == q))
    }

    /// The kind that a choice leaves on top and bottom.
    pub fn hidden(&self, [p, q]: Choice) -> u8 {
        (0..3)
            .find(|&kind| self.copies[kind as usize] > u8::from(p == kind) + u8::from(q == kind))
            .unwrap_or(0)
    }

    /// The choices that hide one of `kinds`, given as bits.
    pub fn hiding(&self, kinds: u8) -> Choices {
        each(self.choices).filter(|&choice| kinds >> self.hidden(choice) & 1 == 1).map(bit).sum()
    }

    /// The kinds that some choice shows.
    pub fn showable(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let choices = self.choices;
        (0..3).filter(move |&kind| choices & WITH_KIND[0][kind] != 0)
    }

    /// Whether a kind has one colour on both faces.
    pub fn is_loop(&self, kind: u8) -> bool {
        self.pairs[kind as usize][0] == self.pairs[kind as usize][1]
    }

    /// How many of a kind's two faces have the colour.
    #[inline]
    pub fn ends(&self, kind: usize, colour: u16) -> u8 {
        u8::from(self.pairs[kind][0] == colour) + u8::from(self.pairs[kind][1] == colour)
    }

    /// The most faces of a colour that one pair which may be shown has.
    pub fn most_ends(&self, colour: u16) -> u8 {
        self.showable().map(|kind| self.ends(kind, colour)).max().unwrap_or(0)
    }

    /// The colours of some kinds, each once.
    pub fn colours_of(&self, kinds: impl Iterator<Item = usize>) -> Vec<u16> {
        let mut colours: Vec<u16> = kinds.flat_map(|kind| self.pairs[kind]).collect();
        colours.sort_unstable();
        colours.dedup();
        colours
    }
}
