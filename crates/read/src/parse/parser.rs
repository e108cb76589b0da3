//! What every layout's parser does.

use super::item::{Gap, Item, Mark};
use crate::decisions::Decisions;
use crate::task::{Task, Vocabulary};
use crate::text::lines::Line;
use cubewright_core::cube::tidy_label;
use cubewright_core::messages::{Phrase, message};
use cubewright_core::place::Place;
use cubewright_core::text::quoted;
use cubewright_core::{Error, Remedy};
use std::collections::VecDeque;

/// A table that is not sorted by its puzzles comes back to one well within so many.
const PUZZLES_REMEMBERED: usize = 256;

/// A parser, if the sample is in its layout. An error if it may be in that layout or in another.
pub type Recognised = Result<Option<Box<dyn Parser>>, Error>;

/// Turns lines into items.
pub trait Parser: Send + Sync {
    /// Reads `line` from `offset` on.
    fn read(&mut self, line: Line, offset: usize, out: &mut Output) -> Result<Step, Error>;

    /// The input has ended.
    fn finish(&mut self, _: &mut Output) -> Result<(), Error> {
        Ok(())
    }

    /// A gap has come, so a cube that is held back must be given first.
    fn before_gap(&mut self, _: Mark, _: &mut Output) -> Result<(), Error> {
        Ok(())
    }

    /// Whether a line is a comment, if that depends on the layout.
    fn is_comment(&self, _: &str) -> Option<bool> {
        None
    }

    /// Whether a next line of six plain words is simply a cube, which the fast path may read.
    fn takes_plain_lines(&self) -> bool {
        false
    }

    /// Forgets what is half read after an error. `None` if later lines cannot be trusted.
    fn recover(&mut self) -> Option<Recovery> {
        None
    }

    /// Whether a quote or a comment is open, so that the next line is its own whatever it holds.
    fn is_mid_text(&self) -> bool {
        false
    }
}

/// What the next line is after an error.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Recovery {
    NextDataset,
    NextCube,
}

/// How reading goes on.
pub enum Step {
    NextLine,
    /// From this offset in the same line, once the items so far are taken. So a long line streams.
    Resume(usize),
    /// The line shows that the layout is another, whose parser reads it again.
    HandOver(Box<dyn Parser>),
}

/// What parsers have found, and what they may know of the dataset being read.
pub struct Output {
    pub task: Task,
    /// An error waits its turn, since the items before it say which puzzle it is of.
    pub items: VecDeque<Result<Item, Error>>,
    pub decisions: Decisions,
    /// The cubes that the last count still promises, if there was one.
    pub due: Option<u64>,
    /// Whether a label of several letters has been seen.
    pub has_words: bool,
    /// The last names in the puzzles' column.
    pub puzzles: VecDeque<String>,
    /// How many cubes the parsers have given.
    pub cubes: u64,
}

impl Output {
    pub fn push(&mut self, item: Item) {
        self.cubes += u64::from(matches!(item, Item::Cube(_)));
        self.items.push_back(Ok(item));
    }

    pub fn extend(&mut self, items: impl IntoIterator<Item = Item>) {
        for item in items {
            self.push(item);
        }
    }

    /// Refuses a row that may mean two things, unless a count has settled it.
    pub fn doubt(&self, error: Error) -> Result<(), Error> {
        if self.due.is_some_and(|due| due > 0) { Ok(()) } else { self.task.options.doubt(error) }
    }

    /// As [`Output::doubt`], of a row that is a cube if it is taken literally.
    pub fn doubt_cube(&self, error: Error) -> Result<(), Error> {
        if self.task.options.as_typed { Ok(()) } else { self.doubt(error.with_remedy(Remedy::AsTyped)) }
    }

    /// Takes a row's cell in the puzzles' column. An empty one goes on from the row above.
    pub fn name_puzzle(&mut self, name: &str, place: &Place) -> Result<(), Error> {
        let is_one =
            self.task.options.several == Some(false) || self.task.vocabulary() == Vocabulary::Numbers;
        let name = &*tidy_label(name);
        if name.is_empty() && self.puzzles.is_empty() {
            self.puzzles.push_front(name.into());
        }
        if is_one || name.is_empty() || self.puzzles.front().is_some_and(|last| last == name) {
            return Ok(());
        } else if self.puzzles.front().is_some_and(|last| last.is_empty()) {
            self.puzzles.pop_front();
            let cause = message!("puzzle-named-late", name = quoted(name));
            self.task.options.doubt(place.ambiguous(cause, Phrase("expected-puzzle-in-first-row")))?;
        }
        self.push(Item::Gap(Gap::new(Mark::Boundary, place.number())));
        let is_scattered = self.puzzles.iter().any(|earlier| earlier == name);
        self.puzzles.truncate(PUZZLES_REMEMBERED);
        self.puzzles.push_front(name.into());
        if is_scattered {
            let cause = message!("puzzle-scattered", name = quoted(name));
            return Err(place.ambiguous(cause, Phrase("expected-sorted-rows")));
        }
        self.decisions.title(place.number(), name);
        Ok(())
    }
}
