//! The tree that the lanes went through, kept so that a proof can tell it in order.

use std::ops::Range;

/// A place in a [`Log`]. Its first root is at 0.
pub type Place = usize;

/// What became of a node.
#[derive(Clone)]
pub enum Entry {
    /// Counting colours ended it, or its twins are out of order.
    Dead,
    /// These numbers, a weight for each colour, ended it.
    Outweighed(Range<usize>),
    Branched {
        cube: usize,
        kinds: u8,
        with: Place,
        without: Place,
    },
    /// These numbers are the one kind left to each cube.
    Selection(Range<usize>),
    /// It was set aside as the subtree with this index.
    Subtree(usize),
}

#[derive(Default)]
pub struct Log {
    pub entries: Vec<Entry>,
    pub numbers: Vec<i16>,
}

impl Log {
    /// The place of a new node, which counts as dead until more is known.
    pub fn open(&mut self) -> Place {
        self.entries.push(Entry::Dead);
        self.entries.len() - 1
    }

    pub fn keep(&mut self, numbers: impl Iterator<Item = i16>) -> Range<usize> {
        let start = self.numbers.len();
        self.numbers.extend(numbers);
        start..self.numbers.len()
    }
}
