//! One unit of a batch, from being read to being answered.
#![cfg_attr(
    not(feature = "cli"),
    allow(clippy::infallible_destructuring_match, reason = "only the tool has chunks")
)]

use crate::ask::answer::{Answer, Found};
use crate::ask::puzzle::{Dataset, Puzzle};
use crate::ask::question::Question;
use crate::{Budget, Refusal, Warning};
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

/// What is read, and answered, at one time.
pub enum Unit {
    One(Result<Puzzle, Refusal>),
    /// With its rough microseconds.
    #[cfg(feature = "cli")]
    Chunk(crate::read::chunk::Chunk, usize),
}

impl From<Dataset> for Unit {
    fn from(Dataset { puzzle }: Dataset) -> Unit {
        Unit::One(puzzle)
    }
}

/// A unit that is about to be asked.
pub struct Task<'a> {
    /// Of its first dataset.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "it names the tool's files"))]
    pub number: usize,
    unit: Unit,
    terms: &'a Terms,
}

/// What is made of each dataset.
pub type Work<T> = dyn Fn(Task) -> T + Send + Sync;

impl<'a> Task<'a> {
    pub fn new(number: usize, unit: Unit, terms: &'a Terms) -> Task<'a> {
        Task { number, unit, terms }
    }

    /// As [`chunk::answer`](super::chunk::answer), if it is a chunk.
    #[cfg(feature = "cli")]
    pub fn answer_chunk(
        &self,
        style: crate::report::Style,
        write: impl FnMut(&Answer, usize, &mut Vec<u8>) -> std::io::Result<()>,
    ) -> Option<std::io::Result<super::chunk::Answered>> {
        let Unit::Chunk(chunk, _) = &self.unit else { return None };
        Some(super::chunk::answer(chunk, self.number, self.terms, style, write))
    }

    pub fn ask(self) -> Answer {
        let question = &self.terms.question;
        let asked = self.ask_with(|question, puzzle, budget| question.ask(puzzle, budget));
        asked.unwrap_or_else(|refusal| Answer::refused(question, refusal))
    }

    /// Calls `ask` with this dataset's own budget, unless it is bad or it is too late.
    pub fn ask_with<E>(
        self,
        ask: impl FnOnce(&Question, Puzzle, &Budget) -> Result<Answer, E>,
    ) -> Result<Answer, E> {
        let Terms { question, budget, overtime, time_limit_each } = self.terms;
        let puzzle = match self.unit {
            Unit::One(puzzle) => puzzle,
            #[cfg(feature = "cli")]
            Unit::Chunk(..) => unreachable!("whoever reads in chunks answers them as such"),
        };
        match (puzzle, time_limit_each) {
            (Err(refusal), _) => Ok(Answer::refused(question, refusal)),
            // A dataset that is answered at once never looks at the budget itself.
            _ if overtime.is_spent() => Ok(Answer::new(question, Found::Unasked)),
            (Ok(puzzle), Some(limit)) => ask(question, puzzle, &budget.clone().within(*limit)),
            (Ok(puzzle), None) => ask(question, puzzle, budget),
        }
    }
}

/// A dataset that has been read and held against the question.
pub struct Read {
    pub number: usize,
    pub warnings: Vec<Warning>,
    /// In rough microseconds, or `None` if it may take long.
    #[cfg_attr(not(feature = "parallel"), allow(dead_code, reason = "it divides the work among threads"))]
    pub effort: Option<usize>,
    unit: Unit,
}

impl Read {
    #[cfg(feature = "parallel")]
    pub fn size(&self) -> usize {
        match &self.unit {
            Unit::One(puzzle) => puzzle.as_ref().map_or(1, Puzzle::size),
            // Its answers wait as text, which may be some times larger than the cubes.
            #[cfg(feature = "cli")]
            Unit::Chunk(chunk, _) => 8 * chunk.extent.cubes,
        }
    }

    /// Does it at once.
    #[cfg(feature = "parallel")]
    pub fn done<T>(mut self, terms: &Terms, work: &Work<T>) -> Turn<T> {
        let (number, warnings) = (self.number, std::mem::take(&mut self.warnings));
        Turn { number, warnings, state: State::Done(work(self.task(terms))) }
    }

    pub fn task(self, terms: &Terms) -> Task<'_> {
        Task::new(self.number, self.unit, terms)
    }
}

/// Reads the datasets, up to a bad one unless the question is to keep going.
pub struct Tasks {
    pub terms: Arc<Terms>,
    datasets: Option<Box<dyn Iterator<Item = Unit> + Send>>,
    read: usize,
}

impl Tasks {
    pub fn new(terms: Terms, datasets: Box<dyn Iterator<Item = Unit> + Send>) -> Tasks {
        Tasks { terms: Arc::new(terms), datasets: Some(datasets), read: 0 }
    }

    pub fn next(&mut self) -> Option<Read> {
        let number = self.read + 1;
        let puzzle = match self.datasets.as_mut()?.next()? {
            Unit::One(puzzle) => puzzle,
            #[cfg(feature = "cli")]
            Unit::Chunk(chunk, effort) => {
                self.read += chunk.extent.datasets;
                let unit = Unit::Chunk(chunk, effort);
                return Some(Read { number, warnings: Vec::new(), effort: Some(effort), unit });
            }
        };
        let mut warnings = Vec::new();
        let question = &self.terms.question;
        let puzzle = puzzle.and_then(|puzzle| {
            warnings.extend(question.check(&puzzle)?);
            Ok(puzzle)
        });
        if puzzle.is_err() && !question.reading.keep_going {
            self.datasets = None;
        }
        self.read += 1;
        let effort = puzzle.as_ref().map_or(Some(1), |puzzle| question.quick_effort(puzzle.size()));
        Some(Read { number, warnings, effort, unit: Unit::One(puzzle) })
    }
}

/// One dataset of a [`Batch`](super::Batch). Its warnings are known before its answer is.
pub struct Turn<T = Answer> {
    number: usize,
    pub(super) warnings: Vec<Warning>,
    state: State<T>,
}

enum State<T> {
    Unasked(Read, Arc<Terms>, Arc<Work<T>>),
    #[cfg(feature = "parallel")]
    Running(std::sync::mpsc::Receiver<T>),
    #[cfg(feature = "parallel")]
    Done(T),
}

impl<T> Turn<T> {
    pub(super) fn unasked(mut read: Read, terms: Arc<Terms>, work: Arc<Work<T>>) -> Turn<T> {
        let warnings = std::mem::take(&mut read.warnings);
        Turn { number: read.number, warnings, state: State::Unasked(read, terms, work) }
    }

    #[cfg(feature = "parallel")]
    pub(super) fn running(read: &mut Read, result: std::sync::mpsc::Receiver<T>) -> Turn<T> {
        Turn {
            number: read.number,
            warnings: std::mem::take(&mut read.warnings),
            state: State::Running(result),
        }
    }

    /// Which dataset it is, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// What its author should look at, less what has been said often enough.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Whether its answer may keep a person waiting.
    #[cfg(feature = "cli")]
    pub(crate) fn may_wait(&mut self) -> bool {
        if let State::Running(result) = &self.state
            && let Ok(done) = result.try_recv()
        {
            self.state = State::Done(done);
        }
        match &self.state {
            State::Unasked(read, ..) => read.effort.is_none(),
            State::Running(_) => true,
            State::Done(_) => false,
        }
    }

    /// Waits for its answer.
    ///
    /// # Panics
    /// If the search did.
    pub fn answer(self) -> T {
        match self.state {
            State::Unasked(read, terms, work) => work(read.task(&terms)),
            #[cfg(feature = "parallel")]
            State::Running(result) => result.recv().expect("a search does not panic"),
            #[cfg(feature = "parallel")]
            State::Done(done) => done,
        }
    }
}
