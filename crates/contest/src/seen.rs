//! An input with the right answers, and those that a program gave.

use super::case::{Case, Mistake};
use super::run::Run;

pub struct Seen<C> {
    pub case: C,
    pub right: Vec<i64>,
    pub given: Option<Vec<i64>>,
}

impl<C: Case> Seen<C> {
    pub fn new(case: C, run: &Run) -> Seen<C> {
        Seen { right: case.answers(), case, given: run.answers() }
    }

    pub fn is_wrong(&self) -> bool {
        self.given.as_ref() != Some(&self.right)
    }

    /// Each wrong answer, with the right one.
    pub fn errors(&self) -> impl Iterator<Item = (i64, i64)> {
        let pairs = self.given.iter().flatten().copied().zip(self.right.iter().copied());
        pairs.filter(|(given, right)| given != right)
    }

    pub fn follows(&self, mistake: &Mistake<C>) -> bool {
        self.given == Some((mistake.solve)(&self.case))
    }
}
