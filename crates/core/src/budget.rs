//! What a search may spend, and how it reports back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

type Listener = Arc<dyn Fn(&Progress) + Send + Sync>;

/// Threads, a deadline, cancellation and a progress callback. The default is all cores and no limit.
///
/// Results do not depend on the number of threads. Threads start only once there is enough work for them,
/// and only with the `parallel` feature.
#[derive(Clone, Default)]
pub struct Budget {
    threads: usize,
    deadline: Option<Instant>,
    cancelled: Option<Arc<AtomicBool>>,
    /// The library's own flag, beside its caller's.
    abandoned: Option<Arc<AtomicBool>>,
    listener: Option<Listener>,
    #[cfg(feature = "parallel")]
    pool: Arc<std::sync::OnceLock<Option<rayon::ThreadPool>>>,
}

impl Budget {
    /// All cores and no limit.
    pub fn new() -> Budget {
        Budget::default()
    }

    /// Uses at most this many threads; 0 means all cores.
    pub fn threads(mut self, threads: usize) -> Budget {
        self.threads = threads;
        #[cfg(feature = "parallel")]
        {
            self.pool = Arc::default();
        }
        self
    }

    /// Stops this long from now. It needs a clock, which bare WebAssembly lacks.
    pub fn time_limit(mut self, limit: Duration) -> Budget {
        self.deadline = Instant::now().checked_add(limit);
        self
    }

    /// Stops this long from now, unless it stops sooner anyway.
    pub fn within(mut self, limit: Duration) -> Budget {
        self.deadline = self.deadline.into_iter().chain(Instant::now().checked_add(limit)).min();
        self
    }

    /// The time until it stops, if it has a time limit.
    #[doc(hidden)]
    pub fn time_left(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_duration_since(Instant::now()))
    }

    /// Stops once the flag is set.
    pub fn cancelled_by(mut self, flag: Arc<AtomicBool>) -> Budget {
        self.cancelled = Some(flag);
        self
    }

    /// Calls `listener` from the searching threads, about once a millisecond each.
    pub fn on_progress(mut self, listener: impl Fn(&Progress) + Send + Sync + 'static) -> Budget {
        self.listener = Some(Arc::new(listener));
        self
    }

    #[doc(hidden)]
    pub fn abandoned_by(self, flag: Arc<AtomicBool>) -> Budget {
        Budget { abandoned: Some(flag), ..self }
    }

    #[doc(hidden)]
    pub fn has_time_limit(&self) -> bool {
        self.deadline.is_some()
    }

    /// Whether the deadline has passed or the flag is set.
    pub fn is_spent(&self) -> bool {
        self.cancelled.iter().chain(&self.abandoned).any(|flag| flag.load(Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

#[cfg(feature = "parallel")]
impl Budget {
    /// Passes on its progress only while `is_heard`.
    #[doc(hidden)]
    pub fn heard_while(self, is_heard: impl Fn() -> bool + Send + Sync + 'static) -> Budget {
        let Some(listener) = self.listener.clone() else { return self };
        self.on_progress(move |progress| {
            if is_heard() {
                listener(progress);
            }
        })
    }

    /// `None` for one thread, or if the system refuses more. Work then stays on the caller's.
    #[doc(hidden)]
    pub fn pool(&self) -> Option<&rayon::ThreadPool> {
        let start = || {
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            // Far more threads than cores would only delay a stop.
            let threads = if self.threads == 0 { cores } else { self.threads.min(4 * cores) };
            // A batch's threads hand a panic on to their caller.
            let builder = rayon::ThreadPoolBuilder::new().stack_size(STACK).panic_handler(drop);
            if threads > 1 { builder.num_threads(threads).build().ok() } else { None }
        };
        if self.threads == 1 { None } else { self.pool.get_or_init(start).as_ref() }
    }
}

/// As much as a main thread has, since a batch's threads run whole searches.
#[cfg(feature = "parallel")]
const STACK: usize = 8 << 20;

impl std::fmt::Debug for Budget {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Budget");
        fields.field("threads", &self.threads).field("deadline", &self.deadline).finish_non_exhaustive()
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// Search nodes visited.
    pub nodes: u64,
    /// An estimate of the share done, from 0 to 1.
    pub share: Option<f64>,
    /// The least and the greatest that the answer can still be.
    pub bounds: Option<(u64, u64)>,
}

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Why a search ended before it had visited everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Stopped,
    /// It used up the nodes that it was allowed.
    GaveUp,
    /// No more solutions are wanted.
    Enough,
}

impl From<Stopped> for Halt {
    fn from(Stopped: Stopped) -> Halt {
        Halt::Stopped
    }
}

/// One search's use of a budget, shared by its threads.
pub struct Monitor<'a> {
    budget: &'a Budget,
    nodes: AtomicU64,
    /// In units of 2^-40, so that threads can add to it.
    share: AtomicU64,
    /// The lower bound above the upper; 0 if unknown.
    bounds: AtomicU64,
}

const WHOLE_SHARE: f64 = (1u64 << 40) as f64;

impl<'a> Monitor<'a> {
    pub fn new(budget: &'a Budget) -> Monitor<'a> {
        Monitor { budget, nodes: 0.into(), share: 0.into(), bounds: 0.into() }
    }

    pub fn meter(&self) -> Meter<'_> {
        Meter { monitor: self, nodes: 0, work: 0, settled_work: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn restart_share(&self) {
        self.share.store(0, Relaxed);
    }

    pub fn add_share(&self, share: f64) {
        self.share.fetch_add((share * WHOLE_SHARE) as u64, Relaxed);
    }

    pub fn set_bounds(&self, lower: u32, upper: u32) {
        self.bounds.store(u64::from(lower) << 32 | u64::from(upper), Relaxed);
    }

    fn poll(&self) -> Result<(), Stopped> {
        if let Some(listener) = &self.budget.listener {
            let share = self.share.load(Relaxed);
            let bounds = self.bounds.load(Relaxed);
            listener(&Progress {
                nodes: self.nodes(),
                share: (share > 0).then(|| (share as f64 / WHOLE_SHARE).min(1.0)),
                bounds: (bounds > 0).then_some((bounds >> 32, bounds & 0xFFFF_FFFF)),
            });
        }
        if self.budget.is_spent() { Err(Stopped) } else { Ok(()) }
    }

    pub fn may_use_threads(&self) -> bool {
        cfg!(feature = "parallel") && self.budget.threads != 1
    }

    /// Runs `worker` on this thread, and if it is `worth_threads` on each other that is free before that run ends.
    /// A worker's own calls stay on its thread.
    pub fn workers<T: Send>(&self, worth_threads: bool, worker: impl Fn() -> T + Sync) -> Vec<T> {
        if worth_threads && self.may_use_threads() {
            #[cfg(feature = "parallel")]
            if !IS_WORKER.get()
                && let Some(pool) = self.budget.pool()
            {
                return with_helpers(pool, worker);
            }
        }
        vec![worker()]
    }
}

#[cfg(feature = "parallel")]
thread_local!(static IS_WORKER: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

#[cfg(feature = "parallel")]
fn with_helpers<T: Send>(pool: &rayon::ThreadPool, worker: impl Fn() -> T + Sync) -> Vec<T> {
    use std::sync::{Mutex, PoisonError, RwLock};
    let results = Mutex::new(Vec::new());
    let work = || {
        IS_WORKER.set(true);
        let result = worker();
        IS_WORKER.set(false);
        results.lock().unwrap_or_else(PoisonError::into_inner).push(result);
    };
    // Helpers hold it as they work. Waiting for it, unlike waiting for the scope, takes on no other search's work.
    let is_open = RwLock::new(true);
    pool.in_place_scope(|scope| {
        for _ in 1..pool.current_num_threads() {
            scope.spawn(|_| {
                let is_open = is_open.read().unwrap_or_else(PoisonError::into_inner);
                if *is_open {
                    work();
                }
            });
        }
        work();
        *is_open.write().unwrap_or_else(PoisonError::into_inner) = false;
    });
    results.into_inner().unwrap_or_else(PoisonError::into_inner)
}

/// One thread's account with a [`Monitor`]. Work is counted in rough nanoseconds.
pub struct Meter<'a> {
    monitor: &'a Monitor<'a>,
    nodes: u64,
    work: usize,
    settled_work: u64,
}

impl<'a> Meter<'a> {
    const WORK_BETWEEN_POLLS: usize = 1_000_000;

    pub fn monitor(&self) -> &'a Monitor<'a> {
        self.monitor
    }

    #[inline]
    pub fn node(&mut self, work: usize) -> Result<(), Stopped> {
        self.nodes += 1;
        self.work(work)
    }

    #[inline]
    pub fn work(&mut self, work: usize) -> Result<(), Stopped> {
        self.work = self.work.saturating_add(work);
        if self.work < Meter::WORK_BETWEEN_POLLS {
            return Ok(());
        }
        self.settle();
        self.monitor.poll()?;
        // Left high after a stop, so that every later call fails too.
        self.settled_work += std::mem::take(&mut self.work) as u64;
        Ok(())
    }

    /// All the work counted so far. Unlike time, it is the same in every run.
    pub fn spent(&self) -> u64 {
        self.settled_work + self.work as u64
    }

    fn settle(&mut self) {
        self.monitor.nodes.fetch_add(std::mem::take(&mut self.nodes), Relaxed);
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.settle();
    }
}

/// Hands out 0, 1, 2, … to workers.
#[derive(Default)]
pub struct Tickets(AtomicUsize);

impl Tickets {
    pub fn starting_at(first: usize) -> Tickets {
        Tickets(first.into())
    }

    pub fn take(&self) -> usize {
        self.0.fetch_add(1, Relaxed)
    }
}
