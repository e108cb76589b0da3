//! Runs work without the GIL, and so that Ctrl-C stops it.
//!
//! Only the main thread hears of a signal, so long work goes to another thread while the caller waits.

use crate::saying::refused;
use cubewright_core::Budget;
use cubewright_core::messages::Phrase;
use pyo3::prelude::*;
use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

const POLL: Duration = Duration::from_millis(20);
/// Ctrl-C may end the interpreter, so work has this long to remove its files and kill its programs.
const TIDYING: Duration = Duration::from_millis(300);
/// As much as a main thread has, since proofs are checked recursively.
const STACK: usize = 8 << 20;

pub fn duration(seconds: Option<f64>) -> PyResult<Option<Duration>> {
    let limit = seconds.map(Duration::try_from_secs_f64).transpose();
    limit.map_err(|_| refused(Phrase("python-time-limit-unreadable")))
}

/// What work may spend.
#[derive(Default, FromPyObject)]
pub struct Limits(pub Option<usize>, pub Option<f64>);

/// A thread that sends values, and is told to stop when this is dropped.
pub struct Worker<T> {
    cancelled: Arc<AtomicBool>,
    values: Mutex<Receiver<T>>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(
        Limits(threads, seconds): Limits,
        work: impl FnOnce(Budget, mpsc::SyncSender<T>) + Send + 'static,
    ) -> PyResult<Worker<T>> {
        let cancelled = Arc::<AtomicBool>::default();
        let mut budget = Budget::new().threads(threads.unwrap_or(0)).cancelled_by(cancelled.clone());
        if let Some(limit) = duration(seconds)? {
            budget = budget.time_limit(limit);
        }
        let (sender, values) = mpsc::sync_channel(64);
        std::thread::Builder::new().stack_size(STACK).spawn(move || work(budget, sender))?;
        Ok(Worker { cancelled, values: Mutex::new(values) })
    }

    /// `None` once the thread has ended. The budget is spent as soon as `is_over` says so.
    pub fn next(&self, py: Python, is_over: Option<&Bound<PyAny>>) -> PyResult<Option<T>> {
        let wait = |time| {
            py.detach(|| self.values.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(time))
        };
        loop {
            match wait(POLL) {
                Err(RecvTimeoutError::Timeout) => {}
                ended => return Ok(ended.ok()),
            }
            let ask = || {
                py.check_signals()?;
                match is_over {
                    Some(is_over) => is_over.call0()?.is_truthy(),
                    None => Ok(false),
                }
            };
            match ask() {
                Ok(false) => {}
                Ok(true) => self.cancelled.store(true, Relaxed),
                Err(exception) => {
                    self.cancelled.store(true, Relaxed);
                    let _ = wait(TIDYING);
                    return Err(exception);
                }
            }
        }
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Relaxed);
    }
}

pub fn run<T: Send + 'static>(
    py: Python,
    limits: Limits,
    work: impl FnOnce(&Budget) -> T + Send + 'static,
) -> PyResult<T> {
    run_until(py, limits, None, work)
}

pub fn run_until<T: Send + 'static>(
    py: Python,
    limits: Limits,
    is_over: Option<&Bound<PyAny>>,
    work: impl FnOnce(&Budget) -> T + Send + 'static,
) -> PyResult<T> {
    let worker = Worker::start(limits, |budget, sender| drop(sender.send(work(&budget))))?;
    worker.next(py, is_over)?.ok_or_else(|| pyo3::panic::PanicException::new_err(()))
}

/// A reader or a writer that fails once the budget is spent.
pub struct Stoppable<'a, T>(pub T, pub &'a Budget);

impl<T> Stoppable<'_, T> {
    fn inner(&mut self) -> io::Result<&mut T> {
        if self.1.is_spent() { Err(io::ErrorKind::TimedOut.into()) } else { Ok(&mut self.0) }
    }
}

impl<T: Read> Read for Stoppable<'_, T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.inner()?.read(buffer)
    }
}

impl<T: Write> Write for Stoppable<'_, T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.inner()?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
