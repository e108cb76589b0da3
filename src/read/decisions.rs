//! The record of what the reader decided where the text did not settle it. A doubtful decision is a warning.

use super::text::names::heads_a_puzzle;
use crate::Warning;
use crate::messages::{Message, say};
use crate::text::is_number;
use std::collections::VecDeque;
use std::fmt;

/// More would hide the answer, and would hold memory for a caller who never takes them.
const MOST_WARNINGS: usize = 20;
const MOST_TITLES: usize = 1024;
const LONGEST_NAME: usize = 60;

/// Something that the reader made of an input, such as its layout or a line that it skipped. It prints as a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision(Option<u64>, Message);

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Decision(Some(line), message) => f.write_str(&say!("at-line", line, message)),
            Decision(None, message) => message.fmt(f),
        }
    }
}

#[derive(Default)]
pub(super) struct Decisions {
    /// `None` unless they were asked for.
    pub all: Option<Vec<Decision>>,
    pub doubts: Vec<Warning>,
    unknown_keys: Vec<String>,
    /// What may name the puzzles that are not yet settled, each with its line.
    titles: VecDeque<(u64, String)>,
    /// The name of the last puzzle.
    pub name: Option<String>,
}

impl Decisions {
    pub fn note<M: Into<Message>>(&mut self, line: impl Into<Option<u64>>, message: impl FnOnce() -> M) {
        if let Some(all) = &mut self.all {
            all.push(Decision(line.into(), message().into()));
        }
    }

    pub fn doubt(&mut self, warning: Warning) {
        // A verdict depends on this kind, so others must not crowd out the first.
        let is_about_order = |warning: &Warning| matches!(warning, Warning::OrderOverridden { .. });
        if self.doubts.len() < MOST_WARNINGS
            || is_about_order(&warning) && !self.doubts.iter().any(is_about_order)
        {
            self.doubts.push(warning);
        }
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

    /// Each is doubted once.
    pub fn ignore_key(&mut self, line: u64, key: &str) {
        if self.unknown_keys.len() < MOST_WARNINGS && !self.unknown_keys.iter().any(|known| known == key) {
            self.unknown_keys.push(key.into());
            self.doubt(Warning::UnknownKey { line, key: key.into() });
        }
    }
}
