//! A tower on each line with bars between its cubes, and their number at the end: a plain list of all solutions.

use super::item::{Cube, Item, Listed};
use super::parser::{Output, Parser, Recognised, Recovery, Step};
use crate::detect::sample::Sample;
use crate::task::Vocabulary;
use crate::text::lines::Line;
use crate::text::tokens::{Token, Tokens, is_number};
use cubewright_core::messages::Phrase;
use cubewright_core::{Error, FaceOrder};

struct TowerLines(Listed);

pub fn recognise(sample: &mut Sample) -> Recognised {
    let first = sample.rows.first().and_then(|row| cubes_in(row.line));
    let fits = sample.task.vocabulary() == Vocabulary::Labels && first.is_some_and(|cubes| cubes.len() > 1);
    if !fits {
        return Ok(None);
    }
    // Every job lists its solutions in this order.
    let is_stated = sample.task.options.faces.or(sample.preamble.comment_order()).is_some();
    let listed = if is_stated { Listed::InLine } else { Listed::Named(FaceOrder::TOWER) };
    Ok(Some(Box::new(TowerLines(listed))))
}

fn cubes_in(line: Line) -> Option<Vec<[String; 6]>> {
    let mut cubes = Vec::new();
    let mut labels = Vec::new();
    for token in Tokens::new(line.text, 0).map(|(_, token)| token).chain([Token::Delimiter('|')]) {
        match token {
            Token::Word(word) if labels.len() < 6 => labels.push(word.text.into_owned()),
            Token::Colon if labels.len() == 1 && is_number(&labels[0]) => labels.clear(),
            Token::Delimiter('|') => cubes.push(std::mem::take(&mut labels).try_into().ok()?),
            _ => return None,
        }
    }
    Some(cubes)
}

impl Parser for TowerLines {
    fn read(&mut self, line: Line, _: usize, out: &mut Output) -> Result<Step, Error> {
        if is_number(line.text.trim()) || line.text.starts_with("stopped: ") {
            return Ok(Step::NextLine);
        }
        let place = line.whole();
        let unlike = || place.error(Phrase("tower-line-broken"), Phrase("expected-tower-line"));
        let cubes = cubes_in(line).ok_or_else(unlike)?;
        out.extend(cubes.into_iter().map(|labels| Item::Cube(Cube::new(labels, self.0, &place))));
        out.push(Item::Break);
        Ok(Step::NextLine)
    }

    fn recover(&mut self) -> Option<Recovery> {
        Some(Recovery::NextDataset)
    }
}
