//! What every layout is read into.

use crate::messages::{Phrase, message};
use crate::read::error::{Error, ErrorKind, Place};
use crate::read::text::labels::{LONGEST_LABEL, Spelling, cube_in_word};
use crate::read::text::tokens::Word;
use crate::{Face, FaceOrder, Remedy};

pub const SIX_LABELS: Phrase = Phrase("expected-six-labels");

pub enum Item {
    /// The number of cubes that follow; 0 ends the input.
    Count(u64, Place),
    Cube(Cube),
    /// How many there are of the die before.
    Supply(String, Place),
    /// A blank line or a comment, with the face order that it names. It may stand between two puzzles.
    Gap(Option<(u64, FaceOrder)>),
    /// A list of cubes is closed.
    Break,
    End,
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
        let label = |face: Face| {
            let mut given = faces.iter().filter(|(named, _)| *named == face);
            let cause = match (given.next(), given.next()) {
                (Some(_), None) => return Ok(()),
                (None, _) => message!("face-missing", face = face.word()),
                (Some(_), Some(_)) => message!("face-given-twice", face = face.word()),
            };
            Err(place.error(cause, Phrase("expected-each-face-once")))
        };
        Face::ALL.into_iter().try_for_each(label)?;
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
        Some(Cube::new(
            labels,
            if spelling == Spelling::RunTogether { Listed::RunTogether } else { Listed::InLine },
            place,
        ))
    }

    /// The cube's face order, given the job's own, any that the user set, and any that a comment names.
    pub fn order(
        &self,
        default: FaceOrder,
        set: Option<FaceOrder>,
        commented: Option<FaceOrder>,
    ) -> Result<FaceOrder, Error> {
        let commented = commented.filter(|order| self.listed != Listed::InMarkedPairs || order.lists_pairs());
        match (self.listed, set.or(commented)) {
            (Listed::Named(order), _) => Ok(order),
            (Listed::InMarkedPairs, Some(order)) if !order.lists_pairs() => Err(self
                .place
                .error(message!("pairs-order-conflict", order), Phrase("expected-order-in-pairs"))
                .of_kind(ErrorKind::OrderConflict { stated: FaceOrder::PAIRS, given: order })
                .with_remedy(Remedy::UnsetOrder)),
            (Listed::InMarkedPairs | Listed::InSpacedPairs, None) => Ok(FaceOrder::PAIRS),
            (_, order) => Ok(order.unwrap_or(default)),
        }
    }

    pub fn check_lengths(&self) -> Result<(), Error> {
        match self.labels.iter().map(String::len).find(|length| !(1..=LONGEST_LABEL).contains(length)) {
            None => Ok(()),
            Some(0) => Err(self.place.error(Phrase("label-empty"), SIX_LABELS)),
            Some(length) => {
                let cause = message!("label-too-long", bytes = length, limit = LONGEST_LABEL);
                Err(self
                    .place
                    .error(cause, Phrase("expected-shorter-labels"))
                    .of_kind(ErrorKind::OverLimit { limit: LONGEST_LABEL as u64 }))
            }
        }
    }
}
