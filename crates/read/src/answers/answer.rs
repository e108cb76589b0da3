//! What is read of one answer, and what must be known to read it.

use cubewright_core::messages::Message;

/// What one person wrote for one puzzle.
pub struct Answer {
    pub name: Option<String>,
    /// The puzzle's number, from 1.
    pub puzzle: Option<usize>,
    /// Where it starts.
    pub line: u64,
    pub content: Content,
    /// It is only words, under no name or puzzle.
    pub is_stray: bool,
}

pub enum Content {
    Table(Vec<Sides>),
    NoTower,
    Unread(Unread),
}

/// Why there can be no verdict.
pub struct Unread {
    pub line: u64,
    pub cause: Message,
}

/// A row of a table.
pub struct Sides {
    pub line: u64,
    /// The cube's number, from 1, if the row gives it.
    pub cube: Option<usize>,
    /// In the order of [`cubewright_core::Face::SIDES`].
    pub labels: [String; 4],
}

/// What the reader needs to know of the puzzles.
pub trait Puzzles {
    /// Whether a word is, or starts, the name of a colour in any of them.
    fn is_colour(&self, word: &str) -> bool;
    /// How many cubes an answer under this number has to place.
    fn cubes(&self, puzzle: Option<usize>) -> Option<usize>;
}
