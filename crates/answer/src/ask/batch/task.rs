//! One unit of a batch, from being read to being answered.

use crate::ask::answer::Answer;
use crate::ask::found::Found;
use crate::ask::puzzle::{Dataset, Puzzle};
use crate::ask::question::Question;
use cubewright_core::{Budget, Error, Warning};
use std::sync::Arc;
use std::time::Duration;

/// What holds for every dataset.
#[derive(Clone, Debug)]
pub struct Terms {
    pub question: Question,
    pub budget: Budget,
    /// No dataset is begun once this is spent.
    pub overtime: Budget,
    pub time_limit_each: Option<Duration>,
}

impl Terms {
    pub fn ask(&self, dataset: Dataset) -> Answer {
        let asked = self.ask_with(dataset, |puzzle, budget| self.question.ask(puzzle, budget));
        asked.unwrap_or_else(|refusal| Answer::refused(&self.question, refusal))
    }

    /// Calls `ask` with a dataset's own budget, unless it is bad or it is too late.
    pub fn ask_with<E>(
        &self,
        dataset: Dataset,
        ask: impl FnOnce(Puzzle, &Budget) -> Result<Answer, E>,
    ) -> Result<Answer, E> {
        match (dataset.puzzle, self.time_limit_each) {
            (Err(refusal), _) => Ok(Answer::refused(&self.question, refusal)),
            // A dataset that is answered at once never looks at the budget itself.
            _ if self.overtime.is_spent() => Ok(Answer::new(&self.question, Found::Unasked)),
            (Ok(puzzle), Some(limit)) => ask(puzzle, &self.budget.clone().within(limit)),
            (Ok(puzzle), None) => ask(puzzle, &self.budget),
        }
    }
}

/// What is made of a dataset with its number, on the thread that searches it.
pub type Work<T> = Arc<dyn Fn(usize, Dataset, &Terms) -> T + Send + Sync>;

pub type Tasks<T> = Box<dyn Iterator<Item = Task<T>> + Send>;

/// A dataset, or a chunk of them, that has been read and held against the question.
#[cfg_attr(
    not(feature = "parallel"),
    allow(dead_code, reason = "its effort and size divide the work among threads")
)]
pub struct Task<T> {
    /// Of its first dataset, from 1.
    pub number: usize,
    pub warning: Option<Warning>,
    /// In rough microseconds, or `None` if it may take long.
    pub effort: Option<usize>,
    /// The memory that it holds, in cubes.
    pub size: usize,
    pub work: Box<dyn FnOnce(&Terms) -> T + Send>,
}

/// Makes tasks of datasets as they are read.
pub struct Intake<T> {
    pub question: Question,
    work: Work<T>,
    /// The datasets so far.
    pub read: usize,
    /// Whether one was bad, and the question is not to keep going.
    pub is_over: bool,
}

impl<T: 'static> Intake<T> {
    pub fn new(question: &Question, work: Work<T>) -> Intake<T> {
        Intake { question: question.clone(), work, read: 0, is_over: false }
    }

    pub fn admit(&mut self, dataset: Dataset) -> Task<T> {
        let (warning, puzzle) = match self.check(dataset) {
            Ok((warning, puzzle)) => (warning, Ok(puzzle)),
            Err(refusal) => (None, Err(refusal)),
        };
        self.is_over = puzzle.is_err() && !self.question.reading.keep_going;
        self.read += 1;
        let (size, effort) = match &puzzle {
            Ok(puzzle) => (puzzle.size(), self.question.quick_effort(puzzle.size())),
            Err(_) => (1, Some(1)),
        };
        let (number, work) = (self.read, self.work.clone());
        Task {
            number,
            warning,
            effort,
            size,
            work: Box::new(move |terms| work(number, puzzle.into(), terms)),
        }
    }

    fn check(&self, dataset: Dataset) -> Result<(Option<Warning>, Puzzle), Error> {
        let puzzle = dataset.puzzle?;
        Ok((self.question.check(&puzzle)?, puzzle))
    }
}
