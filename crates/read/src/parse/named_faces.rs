//! A cube on each line, with each label in brackets after its face: `top (W), bottom (G), …`.

use super::item::{Cube, Gap, Item, Mark};
use super::parser::{Output, Parser, Recognised, Recovery, Step};
use crate::detect::sample::Sample;
use crate::task::Vocabulary;
use crate::text::lines::Line;
use crate::text::names::{face_in_heading, face_word, words};
use crate::text::row::Row;
use cubewright_core::messages::Phrase;
use cubewright_core::{Error, Face};

const LONGEST_LINE: usize = 4096;

struct NamedFaces(Vocabulary);

pub fn recognise(sample: &mut Sample) -> Recognised {
    let after_size = sample.rows.iter().skip(usize::from(sample.task.has_size));
    let rows = Vec::from_iter(after_size.filter(|row| row.number().is_none()).take(64));
    let named =
        rows.iter().filter(|row| faces_in(row.line.text).is_some_and(|faces| faces.len() > 3)).count();
    if 2 * named <= rows.len() {
        return Ok(None);
    }
    sample.take_size();
    Ok(Some(Box::new(NamedFaces(sample.task.vocabulary()))))
}

/// Each face of a line with its label, unless anything else is in brackets.
fn faces_in(text: &str) -> Option<Vec<(Face, String)>> {
    if text.len() >= LONGEST_LINE {
        return None;
    }
    let (items, after) = text.rsplit_once(')')?;
    if after.split(" # ").next()?.contains(char::is_alphanumeric) {
        return None;
    }
    let mut faces = Vec::new();
    for item in items.split(')') {
        let (key, label) = item.split_once('(')?;
        let face = face_in_heading(key).map(|(face, _)| face).or_else(|| face_word(words(key).last()?))?;
        faces.push((face, label.trim_matches([' ', '"', '\'']).to_owned()));
    }
    Some(faces)
}

impl Parser for NamedFaces {
    fn read(&mut self, line: Line, _: usize, out: &mut Output) -> Result<Step, Error> {
        let row = Row::new(line, self.0);
        if let Some(faces) = faces_in(line.text) {
            out.push(Item::Cube(Cube::keyed(faces, line.whole())?));
        } else if let Some(count) = row.number()
            && self.0 == Vocabulary::Labels
        {
            out.push(Item::Count(count, line.whole()));
        } else if row.is_empty() {
            out.push(Item::Gap(Gap::new(Mark::Blank, line.number)));
        } else {
            return Err(line.whole().error(Phrase("named-faces-broken"), Phrase("expected-named-faces")));
        }
        Ok(Step::NextLine)
    }

    fn recover(&mut self) -> Option<Recovery> {
        Some(Recovery::NextCube)
    }
}
