//! What every layout is read into.

use crate::detect::stated_order::Statement;
use crate::text::labels::{LONGEST_LABEL, Spelling, cube_in_word};
use crate::text::tokens::Word;
use cubewright_core::messages::{Phrase, message};
use cubewright_core::place::Place;
use cubewright_core::{Error, Face, FaceOrder};

pub const SIX_LABELS: Phrase = Phrase("expected-six-labels");

pub enum Item {
    /// The number of cubes that follow; 0 ends the input.
    Count(u64, Place),
    Cube(Cube),
    /// How many there are of the die before.
    Supply(String, Place),
    Gap(Gap),
    /// A list of cubes is closed.
    Break,
    End,
}

/// Lines with no cubes, which may stand between two puzzles.
#[derive(Clone, Copy)]
pub struct Gap {
    pub mark: Mark,
    /// The line of that mark.
    pub line: u64,
    /// What its comments and titles say of the face order.
    pub statement: Option<Statement>,
}

/// What a gap has in it, from the weakest sign of a new puzzle to the strongest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    #[default]
    Blank,
    Blanks,
    Comment,
    SpacedComment,
    Title,
    /// A header, `Puzzle 2`, or a new name in the puzzles' column.
    Boundary,
}

impl Gap {
    pub fn new(mark: Mark, line: u64) -> Gap {
        Gap { mark, line, statement: None }
    }

    pub fn join(&mut self, next: Gap) {
        let mark = match (self.mark.min(next.mark), self.mark.max(next.mark)) {
            (Mark::Blank, Mark::Blank) => Mark::Blanks,
            (Mark::Blank | Mark::Blanks, Mark::Comment) => Mark::SpacedComment,
            (_, stronger) => stronger,
        };
        let line = if next.mark > self.mark { next.line } else { self.line };
        *self = Gap { mark, line, statement: next.statement.or(self.statement) };
    }
}

pub struct Cube {
    pub labels: [String; 6],
    pub listed: Listed,
    pub place: Place,
}

/// What the input says about a cube's face order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listed {
    InLine,
    /// As in a line, with nothing between the letters.
    RunTogether,
    /// In pairs marked by brackets or dashes.
    InMarkedPairs,
    /// In pairs that only the spacing suggests.
    InSpacedPairs,
    Named(FaceOrder),
}

impl Cube {
    pub fn new(labels: [String; 6], listed: Listed, place: &Place) -> Cube {
        Cube { labels, listed, place: place.clone() }
    }

    /// The cube with these faces, if each is given once.
    pub fn keyed(faces: Vec<(Face, String)>, place: Place) -> Result<Cube, Error> {
        for face in Face::ALL {
            let cause = match faces.iter().filter(|(named, _)| *named == face).count() {
                1 => continue,
                0 => message!("face-missing", face = face.word()),
                _ => message!("face-given-twice", face = face.word()),
            };
            return Err(place.error(cause, Phrase("expected-each-face-once")));
        }
        let order = FaceOrder::new(std::array::from_fn(|at| faces[at].0)).expect("each face is given once");
        Ok(Cube {
            labels: std::array::from_fn(|at| faces[at].1.clone()),
            listed: Listed::Named(order),
            place,
        })
    }

    /// The cube that one word holds whole.
    pub fn in_word(word: &Word, place: &Place) -> Option<Cube> {
        let (labels, spelling) = cube_in_word(word)?;
        let listed = if spelling == Spelling::RunTogether { Listed::RunTogether } else { Listed::InLine };
        Some(Cube::new(labels, listed, place))
    }

    pub fn check_lengths(&self) -> Result<(), Error> {
        match self.labels.iter().map(String::len).find(|length| !(1..=LONGEST_LABEL).contains(length)) {
            None => Ok(()),
            Some(0) => Err(self.place.error(Phrase("label-empty"), SIX_LABELS)),
            Some(length) => {
                let cause = message!("label-too-long", bytes = length, limit = LONGEST_LABEL);
                Err(self.place.error(cause, Phrase("expected-shorter-labels")).over(LONGEST_LABEL as u64))
            }
        }
    }
}
