//! A dataset's place among a batch's answers, which the caller gets before the answer itself.
#![cfg_attr(not(feature = "parallel"), allow(dead_code, reason = "only threads work ahead"))]

use super::task::{Task, Terms};
use crate::ask::answer::Answer;
use cubewright_core::Warning;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

/// One dataset of a [`Batch`](crate::ask::Batch). Its warning is known before its answer is.
pub struct Pending<T = Answer> {
    number: usize,
    pub(super) warning: Option<Warning>,
    state: State<T>,
}

pub(super) enum State<T> {
    Unasked(Task<T>, Arc<Terms>),
    Running(Receiver<T>),
    Done(T),
}

impl<T> Pending<T> {
    pub(super) fn new(number: usize, warning: Option<Warning>, state: State<T>) -> Pending<T> {
        Pending { number, warning, state }
    }

    /// Which dataset it is, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// What its author should look at, unless that has been said often enough.
    pub fn warning(&self) -> Option<&Warning> {
        self.warning.as_ref()
    }

    /// Whether its answer may keep a person waiting.
    pub fn may_wait(&mut self) -> bool {
        if let State::Running(result) = &self.state
            && let Ok(done) = result.try_recv()
        {
            self.state = State::Done(done);
        }
        match &self.state {
            State::Unasked(task, _) => task.effort.is_none(),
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
            State::Unasked(task, terms) => (task.work)(&terms),
            State::Running(result) => result.recv().expect("a search does not panic"),
            State::Done(done) => done,
        }
    }
}
