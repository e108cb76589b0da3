//! One question about many puzzles.

#[cfg(feature = "cli")]
mod chunk;
#[cfg(feature = "parallel")]
mod pipeline;
pub(crate) mod repeats;
mod task;

#[cfg(feature = "cli")]
pub(crate) use chunk::Answered;
pub use task::Turn;
pub(crate) use task::{Task, Unit};

use super::answer::Answer;
use super::puzzle::Dataset;
use super::question::Question;
use crate::{Budget, Warning};
use repeats::Repeats;
use std::sync::Arc;
use std::time::Duration;
use task::{Tasks, Terms, Work};

/// Answers datasets in their order, on all cores, and in bounded memory.
///
/// Each dataset has a thread, and threads that are left with none help with the others. Once the budget is spent,
/// the datasets that are left have answers that claim nothing. A bad dataset has one with its
/// [refusal](Answer::refusal), and is the last unless the question is to [keep going](crate::read::Options::keep_going).
///
/// ```
/// use cubewright::ask::{Batch, Question};
///
/// let question = Question::repaint(Default::default());
/// let datasets = question.read("2\na b c d e f\nf b c d e a\n1\na b c d e f\n".as_bytes());
/// let turns = Batch::new(question, cubewright::Budget::new()).start(datasets);
/// let values = Vec::from_iter(turns.map(|turn| turn.answer().value()));
/// assert_eq!(values, [Some(2.into()), Some(0.into())]);
/// ```
#[derive(Debug)]
pub struct Batch {
    terms: Terms,
    #[cfg_attr(not(feature = "parallel"), allow(dead_code, reason = "there is no other way then"))]
    is_one_at_a_time: bool,
}

impl Batch {
    /// The budget is for the whole batch.
    pub fn new(question: Question, budget: Budget) -> Batch {
        let terms = Terms { question, overtime: budget.clone(), budget, time_limit_each: None };
        Batch { terms, is_one_at_a_time: false }
    }

    /// Stops each dataset after this long, and goes on with the next.
    pub fn time_limit_each(mut self, limit: impl Into<Option<Duration>>) -> Batch {
        self.terms.time_limit_each = limit.into();
        self
    }

    /// Still begins datasets until this is spent, though the budget is, so that small ones get answers or bounds.
    #[cfg(feature = "cli")]
    pub(crate) fn overtime(mut self, overtime: Budget) -> Batch {
        self.terms.overtime = overtime;
        self
    }

    /// Whether a dataset is begun only when its answer is asked for, on that thread.
    #[cfg(feature = "cli")]
    pub(crate) fn one_at_a_time(self, is_one_at_a_time: bool) -> Batch {
        Batch { is_one_at_a_time, ..self }
    }

    /// Starts on the datasets. They may be read on other threads, which end when the result is dropped.
    pub fn start(self, datasets: impl Iterator<Item = Dataset> + Send + 'static) -> Turns {
        self.start_with(datasets.map(Unit::from), |task| task.ask())
    }

    /// As [`Batch::start`], with more to do for each dataset on its own thread.
    pub(crate) fn start_with<T>(
        self,
        datasets: impl Iterator<Item = Unit> + Send + 'static,
        work: impl Fn(Task) -> T + Send + Sync + 'static,
    ) -> Turns<T> {
        Turns {
            tasks: Some(Tasks::new(self.terms, Box::new(datasets))),
            #[cfg(feature = "parallel")]
            pipeline: (!self.is_one_at_a_time).then(pipeline::Pipeline::new),
            work: Arc::new(work),
            repeats: Repeats::default(),
        }
    }
}

/// The datasets of a [`Batch`], in their order.
pub struct Turns<T = Answer> {
    /// They are read here until the pipeline takes them over.
    tasks: Option<Tasks>,
    #[cfg(feature = "parallel")]
    pipeline: Option<pipeline::Pipeline<T>>,
    work: Arc<Work<T>>,
    repeats: Repeats,
}

impl<T> Turns<T> {
    /// A warning of one kind is given only a few times. These say how many more there were so far.
    pub fn warnings_left_out(&self) -> Vec<Warning> {
        self.repeats.left_out()
    }

    /// Counts a warning that came with an answer, and says whether it is still to be given.
    #[cfg(feature = "cli")]
    pub(crate) fn admits(&mut self, warning: &Warning) -> bool {
        self.repeats.admits(warning)
    }

    /// Whether the next turn has to come from another thread, which may take a while.
    #[cfg(feature = "cli")]
    pub(crate) fn may_wait(&self) -> bool {
        self.tasks.is_none() && self.pipeline.as_ref().is_some_and(pipeline::Pipeline::is_empty)
    }
}

impl<T: Send + 'static> Turns<T> {
    fn next_turn(&mut self) -> Option<Turn<T>> {
        let Some(tasks) = &mut self.tasks else {
            #[cfg(feature = "parallel")]
            return self.pipeline.as_mut()?.next();
            #[cfg(not(feature = "parallel"))]
            return None;
        };
        let read = tasks.next()?;
        #[cfg(feature = "parallel")]
        if let Some(pipeline) = &mut self.pipeline
            && pipeline.is_worth_starting(&read, &tasks.terms)
        {
            pipeline.start(read, self.tasks.take()?, self.work.clone());
            return pipeline.next();
        }
        Some(Turn::unasked(read, tasks.terms.clone(), self.work.clone()))
    }
}

impl<T: Send + 'static> Iterator for Turns<T> {
    type Item = Turn<T>;

    fn next(&mut self) -> Option<Turn<T>> {
        let mut turn = self.next_turn()?;
        turn.warnings.retain(|warning| self.repeats.admits(warning));
        Some(turn)
    }
}
