//! The list of published puzzles.

use crate::cube::fold_label;
use crate::{Cubes, FaceOrder};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// A published puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// What it is called on the command line.
    pub name: String,
    /// What people call it.
    pub title: String,
    /// When it was published, if its source says.
    pub year: Option<u16>,
    /// Where it comes from.
    pub source: String,
    /// A line for each cube, in order `FRBLUD`.
    pub(super) cubes: Vec<String>,
    /// What is asked of the cubes.
    pub questions: Vec<Question>,
}

/// A rule for a puzzle's cubes, and its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// In a sentence.
    pub rule: String,
    /// The arguments that put it to the tool.
    pub command: String,
    /// What the tool prints.
    pub answer: String,
}

impl Entry {
    /// Its cubes.
    pub fn cubes(&self) -> Cubes {
        let labels = |line| -> [&str; 6] {
            Vec::from_iter(str::split(line, ' ')).try_into().expect("a cube has six faces")
        };
        Cubes::new(FaceOrder::TOWER, self.cubes.iter().map(|line| labels(line)))
    }
}

/// Every puzzle.
pub fn all() -> &'static [Entry] {
    static ALL: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../catalogue.json")).expect("the tests read this list")
    });
    &ALL
}

/// The puzzle with this name or title, in any case and punctuation, or the only one that has it in its title.
pub fn find(name: &str) -> Option<&'static Entry> {
    let letters = |text: &str| fold_label(text).replace(|c: char| !c.is_alphanumeric(), "");
    let wanted = letters(name);
    let names = |entry: &Entry| [letters(&entry.name), letters(&entry.title)];
    let partial: Vec<_> =
        all().iter().filter(|entry| names(entry).iter().any(|name| name.contains(&wanted))).collect();
    match partial[..] {
        [only] => Some(only),
        _ => partial.into_iter().find(|entry| names(entry).contains(&wanted)),
    }
}
