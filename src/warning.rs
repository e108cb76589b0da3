//! Things that do not stop an answer, but may mean that it is to another question.

use crate::messages::{Phrase, listed, say};
use crate::text::quoted;
use crate::{FaceOrder, Remedy};
use std::fmt;

/// Something about the input that its author should look at. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// A tower has more colours than cubes.
    #[non_exhaustive]
    SpareColours {
        /// The number of colours.
        colours: usize,
        /// The number of cubes.
        cubes: usize,
        /// Up to three of the colours that are on fewest faces.
        rarest: Vec<String>,
        /// The faces that each of those is on.
        faces: u32,
    },
    /// A tower has more cubes than colours, and so no solution.
    #[non_exhaustive]
    TooFewColours {
        /// The number of colours.
        colours: usize,
        /// The number of cubes.
        cubes: usize,
    },
    /// A box's target has a label that no cube has.
    #[non_exhaustive]
    TargetNotOnCubes {
        /// The first such label.
        label: String,
    },
    /// Some dice of a shape touch nothing below or beside them.
    #[non_exhaustive]
    LooseDice {
        /// How many.
        dice: u64,
        /// The lowest one's cell, from 0: to the right, to the back and up.
        first: [u32; 3],
    },
    /// The face order was only assumed, and other common orders give other answers.
    #[non_exhaustive]
    OrderMatters {
        /// The order that was used.
        assumed: FaceOrder,
        /// Each of those orders, with its answer.
        others: Vec<(FaceOrder, String)>,
    },
    /// A comment names a face order that was not used.
    #[non_exhaustive]
    OrderOverridden {
        /// The comment's line.
        line: u64,
        /// The comment's order.
        stated: FaceOrder,
        /// The order that was used.
        used: FaceOrder,
    },
    /// A key, or a column of dice, means nothing to the reader.
    #[non_exhaustive]
    UnknownKey {
        /// The line on which it first stands.
        line: u64,
        /// The key or heading.
        key: String,
    },
    /// A row of a table has something in it, but no faces, and was passed over.
    #[non_exhaustive]
    RowWithoutFaces {
        /// The row's line.
        line: u64,
    },
    /// A row of a table starts as a comment would, and was read as a cube.
    #[non_exhaustive]
    RowLikeComment {
        /// The row's line.
        line: u64,
    },
    /// A quoted cell runs over lines that look like rows of their own.
    #[non_exhaustive]
    QuoteSpansRows {
        /// The line on which the cell's row starts.
        line: u64,
    },
    /// Cubes on both sides of a gap or a title were read as one puzzle.
    #[non_exhaustive]
    Pooled {
        /// The gap's line.
        line: u64,
    },
    /// A first row was read as a cube, and may be a header.
    #[non_exhaustive]
    MayBeHeader {
        /// The row's line.
        line: u64,
    },
    /// A first row was read as a header, and may be a cube.
    #[non_exhaustive]
    MayBeCube {
        /// The row's line.
        line: u64,
    },
    /// A row like a header was skipped, though its words name no faces.
    #[non_exhaustive]
    UnknownHeader {
        /// The row's line.
        line: u64,
    },
    /// A label has a terminal's colour codes in it, which make it another label.
    #[non_exhaustive]
    ColourCodes {
        /// Its cube's line.
        line: u64,
    },
    /// The input goes on after the 0 that ends a contest's.
    #[non_exhaustive]
    MoreAfterZero {
        /// The line of that 0.
        line: u64,
    },
    /// The text is not Unicode, so its encoding was guessed.
    #[non_exhaustive]
    EncodingGuessed {
        /// The encoding's name.
        encoding: &'static str,
    },
    /// The face order was only assumed, and in another the cubes are a published puzzle.
    #[non_exhaustive]
    PublishedInOtherOrder {
        /// That order.
        order: FaceOrder,
        /// The puzzle's name in the catalogue.
        name: String,
    },
    /// Some faces are labelled `?`, which only `repair` takes for an unknown colour.
    #[non_exhaustive]
    UnknownFaces {
        /// How many.
        faces: u32,
    },
    /// The cubes are a published puzzle but for a face or two.
    #[non_exhaustive]
    NearlyPublished {
        /// The puzzle's name in the catalogue.
        name: String,
        /// Each cube, from 0, and face, with its label and the one that it would need.
        faces: Vec<(usize, crate::Face, String, String)>,
    },
    /// The cubes are a published puzzle but for a lost one.
    #[non_exhaustive]
    PublishedLessACube {
        /// The puzzle's name in the catalogue.
        name: String,
        /// That cube's labels, in the input's face order.
        labels: Vec<String>,
    },
    /// A picture has characters that no font on this machine has.
    #[non_exhaustive]
    MissingFont {
        /// Those characters.
        characters: Vec<char>,
    },
    /// A batch had more warnings of one kind than were given.
    #[non_exhaustive]
    Repeated {
        /// The first of that kind.
        first: Box<Warning>,
        /// How many were left out.
        more: u64,
    },
    /// A label has several question marks in a row, which may stand for letters that were lost.
    #[non_exhaustive]
    LettersLost,
}

impl Warning {
    /// The line that it is about, counted from 1, unless it is about the cubes as a whole.
    pub fn line(&self) -> Option<u64> {
        match self {
            Warning::OrderOverridden { line, .. }
            | Warning::UnknownKey { line, .. }
            | Warning::RowWithoutFaces { line }
            | Warning::RowLikeComment { line }
            | Warning::Pooled { line }
            | Warning::MayBeHeader { line }
            | Warning::MayBeCube { line }
            | Warning::UnknownHeader { line }
            | Warning::ColourCodes { line }
            | Warning::MoreAfterZero { line }
            | Warning::QuoteSpansRows { line } => Some(*line),
            _ => None,
        }
    }

    /// What the user's controls can do about it.
    pub fn remedy(&self) -> Option<Remedy> {
        match self {
            Warning::OrderMatters { others, .. } => match others[..] {
                [(only, _)] => Some(Remedy::UseOrder(only)),
                _ => Some(Remedy::SetOrder),
            },
            Warning::PublishedInOtherOrder { order, .. } => Some(Remedy::UseOrder(*order)),
            Warning::UnknownFaces { .. } => Some(Remedy::Repair),
            Warning::UnknownHeader { .. } => Some(Remedy::SetOrder),
            Warning::Pooled { .. } | Warning::TooFewColours { .. } => Some(Remedy::SettlePuzzles),
            Warning::MayBeHeader { .. } | Warning::MayBeCube { .. } => Some(Remedy::SettleHeader),
            Warning::EncodingGuessed { .. } | Warning::MoreAfterZero { .. } => Some(Remedy::SeeReading),
            _ => None,
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Warning::SpareColours { colours, cubes, rarest, faces } => {
                let names: Vec<String> = rarest.iter().map(|label| quoted(label)).collect();
                f.write_str(&say!("warning-spare-colours", colours, cubes, labels = names.join(", "), faces))
            }
            Warning::TooFewColours { colours, cubes } => {
                f.write_str(&say!("warning-too-few-colours", cubes, colours))
            }
            Warning::TargetNotOnCubes { label } => {
                f.write_str(&say!("warning-target-absent", label = quoted(label)))
            }
            Warning::LooseDice { dice, first: [x, y, z] } => {
                f.write_str(&say!("warning-loose-dice", dice, layer = z + 1, row = y + 1, place = x + 1))
            }
            Warning::OrderMatters { assumed, others } => {
                let others: Vec<String> =
                    others.iter().map(|(order, answer)| say!("other-order-answer", order, answer)).collect();
                f.write_str(&say!("warning-order-matters", assumed, others = others.join(", ")))
            }
            Warning::OrderOverridden { stated, used, .. } => {
                f.write_str(&say!("warning-order-overridden", stated, used))
            }
            Warning::UnknownKey { key, .. } => f.write_str(&say!("warning-unknown-key", key = quoted(key))),
            Warning::MissingFont { characters } => {
                let is_korean = characters.iter().any(|c| matches!(c, '가'..='힣' | '\u{1100}'..='\u{11ff}'));
                let characters = String::from_iter(characters.iter().take(12));
                f.write_str(&match is_korean {
                    true => say!("warning-korean-font-missing", characters),
                    false => say!("warning-font-missing", characters),
                })
            }
            Warning::Repeated { first, more } => {
                f.write_str(&say!("warning-repeated", more, first = first.to_string()))
            }
            Warning::EncodingGuessed { encoding } => f.write_str(&say!("warning-encoding-guessed", encoding)),
            Warning::PublishedInOtherOrder { order, name } => {
                f.write_str(&say!("warning-published-in-other-order", order, name))
            }
            Warning::UnknownFaces { faces } => f.write_str(&say!("warning-unknown-faces", faces)),
            Warning::NearlyPublished { name, faces } => {
                let change = |(cube, face, from, to): &(usize, crate::Face, String, String)| {
                    say!(
                        "near-face",
                        number = cube + 1,
                        face = face.word(),
                        from = quoted(from),
                        to = quoted(to)
                    )
                };
                f.write_str(&say!("warning-nearly-published", name, faces = listed(faces.iter().map(change))))
            }
            Warning::PublishedLessACube { name, labels } => {
                let line = Vec::from_iter(labels.iter().map(|label| crate::text::as_word(label))).join(" ");
                f.write_str(&say!("warning-published-less-a-cube", name, line))
            }
            Warning::ColourCodes { .. } => f.write_str(Phrase("warning-colour-codes").text()),
            Warning::LettersLost => f.write_str(Phrase("letters-lost").text()),
            Warning::Pooled { .. } => f.write_str(Phrase("warning-pooled").text()),
            Warning::MayBeHeader { .. } => f.write_str(Phrase("warning-may-be-header").text()),
            Warning::MayBeCube { .. } => f.write_str(Phrase("warning-may-be-cube").text()),
            Warning::UnknownHeader { .. } => f.write_str(Phrase("warning-unknown-header").text()),
            Warning::MoreAfterZero { .. } => f.write_str(Phrase("warning-more-after-zero").text()),
            Warning::RowWithoutFaces { .. } => f.write_str(Phrase("warning-row-without-faces").text()),
            Warning::RowLikeComment { .. } => f.write_str(Phrase("warning-row-like-comment").text()),
            Warning::QuoteSpansRows { .. } => f.write_str(Phrase("warning-quote-spans-rows").text()),
        }
    }
}
