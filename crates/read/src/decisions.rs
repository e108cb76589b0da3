//! The record of what the reader decided about an input, which `cubes --show` prints.

use super::text::names::heads_a_puzzle;
use cubewright_core::messages::{Message, say};
use cubewright_core::text::is_number;
use std::collections::VecDeque;
use std::fmt;

const MOST_TITLES: usize = 1024;
const LONGEST_NAME: usize = 60;

/// Something that the reader made of an input, such as its layout or a line that it skipped. It prints as a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    line: Option<u64>,
    message: Message,
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = &self.message;
        match self.line {
            Some(line) => f.write_str(&say!("at-line", line, message)),
            None => message.fmt(f),
        }
    }
}

#[derive(Default)]
pub(super) struct Decisions {
    /// `None` unless they were asked for.
    pub all: Option<Vec<Decision>>,
    /// What may name the puzzles that are not yet settled, each with its line.
    titles: VecDeque<(u64, String)>,
    /// The name of the last puzzle.
    pub name: Option<String>,
}

impl Decisions {
    pub fn note<M: Into<Message>>(&mut self, line: impl Into<Option<u64>>, message: impl FnOnce() -> M) {
        if let Some(all) = &mut self.all {
            all.push(Decision { line: line.into(), message: message().into() });
        }
    }

    /// Whether nothing is to be recorded, and no title waits for its puzzle.
    pub fn is_idle(&self) -> bool {
        self.all.is_none() && self.titles.is_empty()
    }

    /// One that only numbers its puzzle is no name.
    pub fn title(&mut self, line: u64, text: &str) {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "#*=_-:,;|\"".contains(c));
        let is_numbering =
            is_number(text) || (heads_a_puzzle(text) && text.ends_with(|c: char| c.is_ascii_digit()));
        if !is_numbering && !text.is_empty() && self.titles.len() < MOST_TITLES {
            self.titles.push_back((line, text.chars().take(LONGEST_NAME).collect()));
        }
    }

    /// Names a puzzle by the first title on these lines.
    pub fn name_by_title(&mut self, lines: std::ops::RangeInclusive<u64>) {
        self.name = None;
        let passed = self.titles.partition_point(|(line, _)| line <= lines.end());
        if passed > 0 {
            self.name =
                self.titles.drain(..passed).find(|(line, _)| lines.contains(line)).map(|(_, title)| title);
        }
    }
}
