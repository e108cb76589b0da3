//! What can be asked of a tower.

use crate::messages::{Message, Phrase, message};
use crate::names::named_as_text;
use std::fmt;
use std::ops::RangeInclusive;

/// The most cubes in a tower.
pub const MOST_CUBES: usize = 512;

/// When two solutions are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Count {
    /// They look the same, on four sides and on top, after turning the whole tower.
    #[default]
    Views,
    /// Their four sides match after turning the tower, or turning each cube upside down in place.
    Sides,
    /// Each cube has the same one of its 24 rotations.
    Placements,
    /// They put the same two sets of opposite pairs on the sides: what puzzle makers mean by one solution.
    Graph,
}

impl Count {
    /// Every count.
    pub const ALL: &[Count] = &[Count::Views, Count::Sides, Count::Placements, Count::Graph];

    /// The name used on the command line and in JSON.
    pub fn name(self) -> &'static str {
        ["views", "sides", "placements", "graph"][self as usize]
    }

    /// The count with this name.
    pub fn from_name(name: &str) -> Option<Count> {
        Count::ALL.iter().copied().find(|count| count.name() == name)
    }
}

named_as_text!(Count, Phrase("choices-tower-count"));

/// A number of cubes that is out of range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SizeError {
    /// What the cubes are for, as the message selects it.
    task: &'static str,
    allowed: RangeInclusive<usize>,
    cubes: usize,
}

impl SizeError {
    /// The numbers of cubes that are allowed.
    pub fn allowed(&self) -> RangeInclusive<usize> {
        self.allowed.clone()
    }

    /// The number of cubes that was given.
    pub fn cubes(&self) -> usize {
        self.cubes
    }

    pub(crate) fn check_tower(cubes: &crate::Cubes) -> Result<(), SizeError> {
        SizeError::check("tower", 1..=MOST_CUBES, cubes.len())
    }

    pub(super) fn check(
        task: &'static str,
        allowed: RangeInclusive<usize>,
        cubes: usize,
    ) -> Result<(), SizeError> {
        if allowed.contains(&cubes) { Ok(()) } else { Err(SizeError { task, allowed, cubes }) }
    }
}

impl SizeError {
    pub(crate) fn message(&self) -> Message {
        let SizeError { task, allowed, cubes } = self;
        message!("cubes-out-of-range", task, least = allowed.start(), most = allowed.end(), cubes)
    }
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for SizeError {}

impl From<SizeError> for crate::Refusal {
    fn from(error: SizeError) -> crate::Refusal {
        crate::Refusal::new(error.message())
    }
}
