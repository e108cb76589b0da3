//! One question about many puzzles.

mod chunk;
mod pending;
#[cfg(feature = "parallel")]
mod pipeline;
mod repeats;
mod task;

pub use chunk::Chunk;
pub use pending::Pending;
pub use repeats::Repeats;
pub use task::Terms;

use super::answer::Answer;
use super::puzzle::Dataset;
use super::question::Question;
use cubewright_core::{Budget, Warning};
use pending::State;
use std::io::Read;
use std::sync::Arc;
use std::time::Duration;
use task::{Intake, Tasks};

/// Answers datasets in their order, on all cores, and in bounded memory.
///
/// Each dataset has a thread, and threads that are left with none help with the others. Once the budget is spent,
/// the datasets that are left have answers that claim nothing. A bad dataset has one with its
/// [refusal](Answer::refusal), and is the last unless the question is to [keep going](cubewright_read::Options::keep_going).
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

    /// Starts on the datasets. They may be read on other threads, which end when the result is dropped.
    pub fn start(self, datasets: impl Iterator<Item = Dataset> + Send + 'static) -> Answers {
        self.start_with(datasets, |_, dataset, terms| terms.ask(dataset))
    }
}

/// What only the tool needs.
#[doc(hidden)]
impl Batch {
    /// Still begins datasets until this is spent, though the budget is, so that small ones get answers or bounds.
    pub fn overtime(mut self, overtime: Budget) -> Batch {
        self.terms.overtime = overtime;
        self
    }

    /// Whether a dataset is begun only when its answer is asked for, on that thread.
    pub fn one_at_a_time(self, is_one_at_a_time: bool) -> Batch {
        Batch { is_one_at_a_time, ..self }
    }

    /// As [`Batch::start`], with more to do for each dataset on its own thread. `work` is given its number.
    pub fn start_with<T: 'static>(
        self,
        mut datasets: impl Iterator<Item = Dataset> + Send + 'static,
        work: impl Fn(usize, Dataset, &Terms) -> T + Send + Sync + 'static,
    ) -> Answers<T> {
        let mut intake = Intake::new(&self.terms.question, Arc::new(work));
        let next = move || if intake.is_over { None } else { Some(intake.admit(datasets.next()?)) };
        self.answers(Box::new(std::iter::from_fn(next)))
    }

    /// The same for an input of labelled cubes, whose quick datasets come in chunks where they can.
    pub fn start_in_chunks<T: 'static>(
        self,
        input: impl Read + Send + 'static,
        on_one: impl Fn(usize, Dataset, &Terms) -> T + Send + Sync + 'static,
        on_chunk: impl Fn(&Chunk, &Terms) -> T + Send + Sync + 'static,
    ) -> Answers<T> {
        let intake = Intake::new(&self.terms.question, Arc::new(on_one));
        self.answers(chunk::tasks(input, intake, Arc::new(on_chunk)))
    }

    fn answers<T>(self, tasks: Tasks<T>) -> Answers<T> {
        Answers {
            terms: Arc::new(self.terms),
            tasks: Some(tasks),
            #[cfg(feature = "parallel")]
            pipeline: (!self.is_one_at_a_time).then(pipeline::Pipeline::new),
            repeats: Repeats::default(),
        }
    }
}

/// The datasets of a [`Batch`], in their order.
pub struct Answers<T = Answer> {
    terms: Arc<Terms>,
    /// They are read here until the pipeline takes them over.
    tasks: Option<Tasks<T>>,
    #[cfg(feature = "parallel")]
    pipeline: Option<pipeline::Pipeline<T>>,
    repeats: Repeats,
}

impl<T> Answers<T> {
    /// A warning of one kind is given only a few times. These say how many more there were so far.
    pub fn warnings_left_out(&self) -> Vec<Warning> {
        self.repeats.left_out()
    }

    /// Counts a warning that came with an answer, and says whether it is still to be given.
    #[doc(hidden)]
    pub fn admits(&mut self, warning: &Warning) -> bool {
        self.repeats.admits(warning)
    }

    /// Whether the next one has to come from another thread, which may take a while.
    #[cfg(feature = "parallel")]
    pub fn may_wait(&self) -> bool {
        self.tasks.is_none() && self.pipeline.as_ref().is_some_and(pipeline::Pipeline::is_empty)
    }
}

impl<T: Send + 'static> Answers<T> {
    fn next_pending(&mut self) -> Option<Pending<T>> {
        #[cfg(feature = "parallel")]
        if self.tasks.is_none() {
            return self.pipeline.as_mut()?.next();
        }
        let mut task = self.tasks.as_mut()?.next()?;
        #[cfg(feature = "parallel")]
        if let Some(pipeline) = &mut self.pipeline
            && pipeline.is_worth_starting(&task, &self.terms)
        {
            pipeline.start(task, self.tasks.take()?, Terms::clone(&self.terms));
            return pipeline.next();
        }
        Some(Pending::new(task.number, task.warning.take(), State::Unasked(task, self.terms.clone())))
    }
}

impl<T: Send + 'static> Iterator for Answers<T> {
    type Item = Pending<T>;

    fn next(&mut self) -> Option<Pending<T>> {
        let mut pending = self.next_pending()?;
        pending.warning.take_if(|warning| !self.repeats.admits(warning));
        Some(pending)
    }
}
