//! How an input is to be read.

use crate::{FaceOrder, Job};

/// How to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Options {
    /// The face order of a line, in place of the job's own.
    pub faces: Option<FaceOrder>,
    /// Accept only the contest's exact format and limits.
    pub strict: bool,
    /// After a bad dataset, go on with the next one.
    pub keep_going: bool,
    /// Whether gaps and titles separate puzzles, or `None` to judge by the cubes.
    pub several: Option<bool>,
    /// Whether the first row is a header, or `None` to judge by its words.
    pub header: Option<bool>,
}

impl Options {
    /// Any layout, in the job's own face order.
    pub fn new() -> Options {
        Options::default()
    }

    /// Sets the face order.
    pub fn faces(self, faces: impl Into<Option<FaceOrder>>) -> Options {
        Options { faces: faces.into(), ..self }
    }

    /// Sets whether only the contest's format is accepted.
    pub fn strict(self, strict: bool) -> Options {
        Options { strict, ..self }
    }

    /// Sets whether an error stands for one dataset, and reading goes on. That needs counts, gaps between
    /// towers, or a puzzle on each line. Where the next dataset cannot be found, the error says so and is the last.
    pub fn keep_going(self, keep_going: bool) -> Options {
        Options { keep_going, ..self }
    }

    /// Settles whether gaps and titles separate puzzles.
    pub fn several(self, several: impl Into<Option<bool>>) -> Options {
        Options { several: several.into(), ..self }
    }

    /// Settles whether the first row is a header.
    pub fn header(self, header: impl Into<Option<bool>>) -> Options {
        Options { header: header.into(), ..self }
    }
}

/// What stands on the faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Vocabulary {
    #[default]
    Labels,
    /// The numbers of dice, which may have thousands separators and a supply after them.
    Numbers,
}

/// What one input is read as.
#[derive(Clone, Copy, Debug)]
pub(super) struct Task {
    pub job: Job,
    pub options: Options,
    /// Whether a solid's size comes first.
    pub has_size: bool,
}

impl Task {
    pub fn vocabulary(self) -> Vocabulary {
        if self.job == Job::Block { Vocabulary::Numbers } else { Vocabulary::Labels }
    }
}

/// The most cubes in one dataset.
pub(crate) fn most_cubes(job: Job) -> u64 {
    if job == Job::Repaint { 10_000_000 } else { crate::tower::MOST_CUBES as u64 }
}
