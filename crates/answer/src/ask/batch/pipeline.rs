//! A batch on several threads.
//!
//! The threads take turns at the reader. Each reads a *run*: quick datasets up to a fixed effort, or up to one that may
//! take long. It then answers that run while another reads, so a dataset stays with one thread from its reading to its
//! answer. The caller gets a queue of runs in the order in which they were read.

use super::pending::{self, Pending};
use super::task::{Task, Tasks, Terms};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// The rough microseconds of a run. Threads start once there has been that much, so a small input needs none.
const EFFORT_OF_A_RUN: usize = 1500;
/// Reading stays this near the caller, which bounds the memory: so many runs for each thread, and so many cubes.
const RUNS_AHEAD: usize = 64;
const CUBES_AHEAD: usize = 1 << 20;
/// A thread that has waited this long for the reader takes what has been read so far, since the rest of the input may
/// be waiting for those answers. With nothing to take, it helps with another thread's search.
const PATIENCE: Duration = Duration::from_millis(3);

/// Some answers to come, and their number of cubes.
type Promise<T> = (Receiver<Vec<Pending<T>>>, usize);

type Running<T> = (Arc<Shared<T>>, Receiver<Promise<T>>);

/// The caller's end.
pub struct Pipeline<T> {
    effort: usize,
    running: Option<Running<T>>,
    at_hand: std::vec::IntoIter<Pending<T>>,
    /// The cubes of the run at hand, if there is one.
    held: Option<usize>,
}

struct Shared<T> {
    terms: Terms,
    most_runs: usize,
    state: Mutex<State<T>>,
    changed: Condvar,
    /// The number of the dataset that the caller has come to.
    head: Arc<AtomicUsize>,
    is_abandoned: Arc<AtomicBool>,
}

struct State<T> {
    /// `None` while a thread is reading, and after the end.
    reader: Option<Tasks<T>>,
    /// What has been read of the next run.
    unclaimed: Vec<Task<T>>,
    /// `None` after the end.
    promises: Option<Sender<Promise<T>>>,
    runs_ahead: usize,
    cubes_ahead: usize,
}

/// A run that one thread has taken.
struct Run<T> {
    tasks: Vec<Task<T>>,
    answers: SyncSender<Vec<Pending<T>>>,
}

impl<T> Pipeline<T> {
    pub fn new() -> Pipeline<T> {
        Pipeline { effort: 0, running: None, at_hand: Vec::new().into_iter(), held: None }
    }

    pub fn is_empty(&self) -> bool {
        self.at_hand.len() == 0
    }

    pub fn is_worth_starting(&mut self, next: &Task<T>, terms: &Terms) -> bool {
        self.effort += next.effort.unwrap_or(EFFORT_OF_A_RUN);
        self.effort >= EFFORT_OF_A_RUN && terms.budget.pool().is_some()
    }

    pub fn next(&mut self) -> Option<Pending<T>> {
        let (shared, promises) = self.running.as_ref()?;
        if self.at_hand.len() == 0 {
            if let Some(cubes) = self.held.take() {
                shared.make_room(cubes);
            }
            let (answers, cubes) = promises.recv().ok()?;
            self.at_hand = answers.recv().expect("reading and searching do not panic").into_iter();
            self.held = Some(cubes);
        }
        self.at_hand.next().inspect(|pending| shared.head.store(pending.number(), Relaxed))
    }
}

impl<T: Send + 'static> Pipeline<T> {
    pub fn start(&mut self, first: Task<T>, reader: Tasks<T>, mut terms: Terms) {
        let is_abandoned = Arc::<AtomicBool>::default();
        terms.budget = terms.budget.abandoned_by(is_abandoned.clone());
        let budget = terms.budget.clone();
        let pool = budget.pool().expect("it was worth starting");
        let (sender, promises) = mpsc::channel();
        let state = State {
            reader: Some(reader),
            unclaimed: vec![first],
            promises: Some(sender),
            runs_ahead: 0,
            cubes_ahead: 0,
        };
        let shared = Arc::new(Shared {
            terms,
            most_runs: RUNS_AHEAD * pool.current_num_threads(),
            state: Mutex::new(state),
            changed: Condvar::new(),
            head: Arc::default(),
            is_abandoned,
        });
        self.running = Some((shared.clone(), promises));
        pool.spawn_broadcast(move |_| {
            let _on_panic = Failing(&shared);
            while let Some(run) = shared.next_run() {
                shared.answer(run);
            }
        });
    }
}

impl<T> Drop for Pipeline<T> {
    fn drop(&mut self) {
        if let Some((shared, _)) = &self.running {
            shared.is_abandoned.store(true, Relaxed);
            shared.changed.notify_all();
        }
    }
}

/// Breaks a promise if its thread panics, so that the caller does too, and neither waits nor takes it for the end.
struct Failing<'a, T>(&'a Shared<T>);

impl<T> Drop for Failing<'_, T> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.lock().claim();
        }
    }
}

impl<T> State<T> {
    /// Takes what has been read, and its place in the caller's queue.
    fn claim(&mut self) -> Run<T> {
        let tasks = std::mem::take(&mut self.unclaimed);
        let cubes = tasks.iter().map(|task| task.size).sum();
        let (answers, promise) = mpsc::sync_channel(1);
        self.runs_ahead += 1;
        self.cubes_ahead += cubes;
        if let Some(promises) = &self.promises {
            // It fails only if the caller has gone.
            let _ = promises.send((promise, cubes));
        }
        Run { tasks, answers }
    }

    fn claim_any(&mut self) -> Option<Run<T>> {
        (!self.unclaimed.is_empty()).then(|| self.claim())
    }
}

impl<T> Shared<T> {
    fn lock(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn has_room(&self, state: &State<T>) -> bool {
        state.runs_ahead < self.most_runs && state.cubes_ahead < CUBES_AHEAD
    }

    fn make_room(&self, cubes: usize) {
        let mut state = self.lock();
        let was_full = !self.has_room(&state);
        state.runs_ahead -= 1;
        state.cubes_ahead -= cubes;
        if was_full {
            self.changed.notify_one();
        }
    }

    /// `None` once there is nothing more to do.
    fn next_run(&self) -> Option<Run<T>> {
        let mut state = self.lock();
        while state.promises.is_some() && !self.is_abandoned.load(Relaxed) {
            let mut is_late = false;
            if self.has_room(&state)
                && let Some(reader) = state.reader.take()
            {
                let run = self.read_run(state, reader);
                self.changed.notify_one();
                if run.is_some() {
                    return run;
                }
                state = self.lock();
            } else {
                let waited =
                    self.changed.wait_timeout(state, PATIENCE).unwrap_or_else(PoisonError::into_inner);
                (state, is_late) = (waited.0, waited.1.timed_out());
            }
            if is_late {
                if let Some(run) = state.claim_any() {
                    return Some(run);
                }
                drop(state);
                rayon::yield_now();
                state = self.lock();
            }
        }
        None
    }

    /// The lock is let go for each dataset, since reading one may block.
    fn read_run<'a>(&'a self, mut state: MutexGuard<'a, State<T>>, mut reader: Tasks<T>) -> Option<Run<T>> {
        let effort_of = |task: &Task<T>| task.effort.unwrap_or(EFFORT_OF_A_RUN);
        let mut effort: usize = state.unclaimed.iter().map(effort_of).sum();
        while effort < EFFORT_OF_A_RUN {
            drop(state);
            let read = reader.next();
            state = self.lock();
            let Some(read) = read else {
                let run = state.claim_any();
                state.promises = None;
                self.changed.notify_all();
                return run;
            };
            effort += effort_of(&read);
            state.unclaimed.push(read);
        }
        state.reader = Some(reader);
        state.claim_any()
    }

    /// The answers before a long search are sent before it starts, and so is its own warning.
    fn answer(&self, Run { mut tasks, answers }: Run<T>) {
        let long = tasks.pop_if(|task| task.effort.is_none());
        let done = |task: Task<T>| {
            Pending::new(task.number, task.warning, pending::State::Done((task.work)(&self.terms)))
        };
        let mut run = Vec::from_iter(tasks.into_iter().map(done));
        // Sending fails only if the caller has gone.
        let Some(Task { number, warning, work, .. }) = long else {
            let _ = answers.send(run);
            return;
        };
        let (result, running) = mpsc::sync_channel(1);
        run.push(Pending::new(number, warning, pending::State::Running(running)));
        if answers.send(run).is_ok() {
            // Only the dataset that the caller waits for shows its progress.
            let head = self.head.clone();
            let budget = self.terms.budget.clone().heard_while(move || head.load(Relaxed) == number);
            let _ = result.send(work(&Terms { budget, ..self.terms.clone() }));
        }
    }
}
