//! Where a proof's text goes. Threads hand in their subtrees, and they are written in the order of their tickets.

use cubewright_core::format::proof::Step;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub struct Sink<'a>(Mutex<Queue<'a>>);

struct Queue<'a> {
    out: &'a mut (dyn Write + Send),
    outcome: io::Result<()>,
    /// The ticket whose turn it is.
    next: usize,
    waiting: BTreeMap<usize, String>,
}

impl Queue<'_> {
    fn write(&mut self, text: &str) {
        if self.outcome.is_ok() {
            self.outcome = self.out.write_all(text.as_bytes());
        }
    }
}

impl<'a> Sink<'a> {
    pub fn new(out: &'a mut (dyn Write + Send)) -> Sink<'a> {
        Sink(Mutex::new(Queue { out, outcome: Ok(()), next: 0, waiting: BTreeMap::new() }))
    }

    fn queue(&self) -> MutexGuard<'_, Queue<'a>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes a step that is outside any tree. Tickets start again from 0 after it.
    pub fn step(&self, step: &Step) {
        let mut queue = self.queue();
        queue.next = 0;
        queue.write(&format!("{step}\n"));
    }

    /// Takes the start of a subtree, if it is that one's turn.
    pub fn offer(&self, ticket: usize, text: &mut String) {
        let mut queue = self.queue();
        if queue.next == ticket {
            queue.write(text);
            text.clear();
        }
    }

    /// Takes the rest of a subtree. False once writing has failed.
    pub fn hand_in(&self, ticket: usize, text: String) -> bool {
        let queue = &mut *self.queue();
        queue.waiting.insert(ticket, text);
        while let Some(text) = queue.waiting.remove(&queue.next) {
            queue.write(&text);
            queue.next += 1;
        }
        queue.outcome.is_ok()
    }

    pub fn finish(self) -> io::Result<()> {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
    }
}
