//! One face a line, such as `Up: red`, with a name or a blank line between cubes.

use super::item::{Cube, Gap, Item, Mark};
use super::other_cells::OtherCell;
use super::parser::{Output, Parser, Recognised, Step};
use crate::detect::cues::could_be_cube;
use crate::detect::sample::Sample;
use crate::task::Vocabulary;
use crate::text::lines::Line;
use crate::text::names::{face_named, is_descriptive, names_one_cube, names_puzzle, names_supply};
use crate::text::row::Row;
use crate::text::tokens::{Token, Tokens, supply_digits};
use cubewright_core::messages::Phrase;
use cubewright_core::place::Place;
use cubewright_core::{Error, Face};

/// So many different faces on lines that follow one another are no chance.
const TELLING_RUN: usize = 4;

#[derive(Default)]
struct FaceLines {
    vocabulary: Vocabulary,
    /// The faces of the cube being read, and its first line.
    faces: Vec<(Face, String)>,
    place: Place,
    supply: Option<(String, Place)>,
}

pub fn recognise(sample: &mut Sample) -> Recognised {
    let rows = &sample.rows[..sample.rows.len().min(12)];
    let faces: Vec<Option<Face>> = rows.iter().map(|row| face_named(&entry(row.line.text)?.0)).collect();
    let is_telling =
        |run: &[Option<Face>]| (0..run.len()).all(|at| run[at].is_some() && !run[..at].contains(&run[at]));
    let has_brackets = |row: &Row| {
        Tokens::new(row.line.text, 0).take(64).any(|(_, token)| matches!(token, Token::Open(']' | '}')))
    };
    if !faces.windows(TELLING_RUN).any(is_telling) || rows.iter().any(has_brackets) {
        return Ok(None);
    }
    sample.take_size();
    Ok(Some(Box::new(FaceLines { vocabulary: sample.task.vocabulary(), ..FaceLines::default() })))
}

/// A line's key and value. Three words or more are not one label, but several cubes' or a sentence.
fn entry(text: &str) -> Option<(String, String)> {
    let mut parts = vec![Vec::new()];
    let mut has_colon = false;
    for (_, token) in Tokens::new(text.trim().trim_start_matches(['-', '*', '•']), 0).take(64) {
        match token {
            Token::Word(word) => parts.last_mut()?.push(word.text),
            Token::Colon | Token::Delimiter(_) => {
                has_colon |= token == Token::Colon;
                parts.push(Vec::new());
            }
            // As in `Up (red)`.
            Token::Open(')') if parts.len() == 1 => parts.push(Vec::new()),
            Token::Close(')') if parts.len() == 2 => {}
            _ => return None,
        }
    }
    parts.retain(|words| !words.is_empty());
    let (key, value) = match &parts[..] {
        [key, value] if value.len() <= 2 => (key.join(" "), value.join(" ")),
        [words] if words.len() == 2 && !has_colon && face_named(&words[0]).is_some() => {
            (words[0].to_string(), words[1].to_string())
        }
        _ => return None,
    };
    // Without a colon, `R G` is a pair of faces.
    if has_colon || key.len() > 1 { Some((key, value)) } else { None }
}

/// One word in lower case is a name, even if it has six letters.
fn is_whole_cube(row: &Row) -> bool {
    could_be_cube(row) && (row.cells.len() > 1 || !row.cells[0].text.contains(char::is_lowercase))
}

impl Parser for FaceLines {
    fn read(&mut self, line: Line, _: usize, out: &mut Output) -> Result<Step, Error> {
        let row = Row::new(line, self.vocabulary);
        let (key, value) = entry(line.text).unwrap_or_default();
        if let Some(face) = face_named(&key) {
            if self.faces.len() == 6 {
                self.finish(out)?;
            }
            if self.faces.is_empty() {
                self.place = line.whole();
            }
            self.faces.push((face, value));
        } else if self.vocabulary == Vocabulary::Numbers && names_supply(&key) {
            self.supply = Some((supply_digits(&value).unwrap_or(&value).to_owned(), line.whole()));
        } else if names_puzzle(&key) {
            if self.faces.len() == 6 {
                self.finish(out)?;
            }
            out.name_puzzle(&value, &line.whole())?;
        } else if !is_descriptive(key.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')) {
            OtherCell { heading: &key, text: &value, is_before_faces: false }
                .check_quantity(&line.whole(), out)?;
        } else if row.name.and_then(face_named).is_some() || is_whole_cube(&row) {
            return Err(line.whole().error(Phrase("face-line-broken"), Phrase("expected-face-line")));
        } else if key.is_empty() || self.faces.len() == 6 {
            self.before_gap(Mark::Blank, out)?;
            let may_be_count = row.name.is_none() && key.is_empty() && self.vocabulary == Vocabulary::Labels;
            match row.number() {
                Some(count) if may_be_count => out.push(Item::Count(count, line.whole())),
                _ if !key.is_empty() || names_one_cube(row.name.unwrap_or(line.text.trim())) => {}
                // It may name the next cube, or the next puzzle.
                _ => out.push(Item::Gap(Gap::new(Mark::Comment, line.number))),
            }
        }
        Ok(Step::NextLine)
    }

    fn finish(&mut self, out: &mut Output) -> Result<(), Error> {
        if !self.faces.is_empty() {
            out.push(Item::Cube(Cube::keyed(std::mem::take(&mut self.faces), self.place.clone())?));
        }
        if let Some((supply, place)) = self.supply.take() {
            out.push(Item::Supply(supply, place));
        }
        Ok(())
    }

    fn before_gap(&mut self, mark: Mark, out: &mut Output) -> Result<(), Error> {
        // A comment may stand among a cube's faces, or before a die's supply.
        let is_whole = self.faces.len() == 6 && self.vocabulary == Vocabulary::Labels;
        if is_whole || (mark != Mark::Comment && !self.faces.is_empty()) { self.finish(out) } else { Ok(()) }
    }
}
