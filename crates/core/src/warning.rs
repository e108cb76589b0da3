//! Notes beside an answer. The answer is right for its input whether or not they are read.

use crate::messages::{listed, say};
use crate::text::quoted;
use std::fmt;

/// Something that an input plainly says, and that its author may not expect. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// A tower has more colours than cubes.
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
    TooFewColours {
        /// The number of colours.
        colours: usize,
        /// The number of cubes.
        cubes: usize,
    },
    /// Some dice of a shape touch nothing below or beside them.
    LooseDice {
        /// How many.
        dice: u64,
        /// The lowest one's cell, from 0: to the right, to the back and up.
        first: [u32; 3],
    },
    /// The cubes are a published puzzle but for a face or two.
    NearlyPublished {
        /// The puzzle's name in the catalogue.
        name: String,
        /// Each cube, from 0, and face, with its label and the one that it would need.
        faces: Vec<(usize, crate::Face, String, String)>,
        /// The others that are as near, each with whether it needs the very same.
        others: Vec<(String, bool)>,
    },
    /// The cubes are a published puzzle but for a lost one.
    PublishedLessACube {
        /// The puzzle's name in the catalogue.
        name: String,
        /// That cube's labels, in the input's face order.
        labels: Vec<String>,
        /// The others that are as near, each with whether it needs the very same.
        others: Vec<(String, bool)>,
    },
    /// A picture has characters that no font on this machine has.
    MissingFont {
        /// Those characters.
        characters: Vec<char>,
    },
    /// A batch had more warnings of one kind than were given.
    Repeated {
        /// The first of that kind.
        first: Box<Warning>,
        /// How many were left out.
        more: u64,
    },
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
            Warning::LooseDice { dice, first: [x, y, z] } => {
                f.write_str(&say!("warning-loose-dice", dice, layer = z + 1, row = y + 1, place = x + 1))
            }
            Warning::MissingFont { characters } => {
                let is_korean = characters.iter().any(|c| matches!(c, '가'..='힣' | '\u{1100}'..='\u{11ff}'));
                let characters = String::from_iter(characters.iter().take(12));
                f.write_str(&if is_korean {
                    say!("warning-korean-font-missing", characters)
                } else {
                    say!("warning-font-missing", characters)
                })
            }
            Warning::Repeated { first, more } => {
                f.write_str(&say!("warning-repeated", more, first = first.to_string()))
            }
            Warning::NearlyPublished { name, faces, others } => {
                let change = |(cube, face, from, to): &(usize, crate::Face, String, String)| {
                    say!(
                        "near-face",
                        number = cube + 1,
                        face = face.word(),
                        from = quoted(from),
                        to = quoted(to)
                    )
                };
                f.write_str(&say!(
                    "warning-nearly-published",
                    name = title(name),
                    faces = listed(faces.iter().map(change))
                ))?;
                write_others(others, f)
            }
            Warning::PublishedLessACube { name, labels, others } => {
                let line = Vec::from_iter(labels.iter().map(|label| crate::text::as_word(label))).join(" ");
                f.write_str(&say!("warning-published-less-a-cube", name = title(name), line))?;
                write_others(others, f)
            }
        }
    }
}

/// What people call the puzzle that has this name in the catalogue.
fn title(name: &str) -> &str {
    crate::catalogue::find(name).map_or(name, |entry| &entry.title)
}

fn write_others(others: &[(String, bool)], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for is_alike in [true, false] {
        let names =
            Vec::from_iter(others.iter().filter(|other| other.1 == is_alike).map(|(name, _)| title(name)));
        if !names.is_empty() {
            write!(f, "; {}", say!("warning-others-as-near", names = listed(names), is_alike))?;
        }
    }
    Ok(())
}
