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

    /// Whether the deadline has passed or the flag is set.
    pub fn is_spent(&self) -> bool {
        self.cancelled.as_ref().is_some_and(|flag| flag.load(Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

impl std::fmt::Debug for Budget {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Budget");
        fields.field("threads", &self.threads).field("deadline", &self.deadline).finish_non_exhaustive()
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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
pub(crate) struct Stopped;

/// Why a search ended before it had visited everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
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
pub(crate) struct Monitor<'a> {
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

    /// Runs `worker` once on each thread, or only on this one unless `worth_threads`, or if this is already a worker.
    pub fn workers<T: Send>(&self, worth_threads: bool, worker: impl Fn() -> T + Sync) -> Vec<T> {
        if worth_threads && self.may_use_threads() {
            #[cfg(feature = "parallel")]
            if let Some(pool) = self.budget.pool.get_or_init(|| start_pool(self.budget.threads))
                && pool.current_thread_index().is_none()
            {
                return pool.broadcast(|_| worker());
            }
        }
        vec![worker()]
    }
}

/// `None` if the system refuses threads; the search then runs on the caller's.
#[cfg(feature = "parallel")]
fn start_pool(threads: usize) -> Option<rayon::ThreadPool> {
    // Far more threads than cores would only delay a stop.
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = if threads == 0 { cores } else { threads.min(4 * cores) };
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok()
}

/// One thread's account with a [`Monitor`]. Work is counted in rough nanoseconds.
pub(crate) struct Meter<'a> {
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
pub(crate) struct Tickets(AtomicUsize);

impl Tickets {
    pub fn starting_at(first: usize) -> Tickets {
        Tickets(first.into())
    }

    pub fn take(&self) -> usize {
        self.0.fetch_add(1, Relaxed)
    }
}
