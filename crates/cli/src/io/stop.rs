//! The time limit and Ctrl-C.
//!
//! A search looks at its budget and returns bounds. Reading, writing and drawing can block, or spend
//! seconds inside a library, so a watchdog thread ends the process when one of them outstays a stop.

use super::exit::{Exit, Failure, Outcome};
use super::progress;
use crate::arguments::Limits;
use crate::io::notes::Notes;
use cubewright_answer::ask::Answer;
use cubewright_answer::front::files;
use cubewright_answer::report::Style;
use cubewright_core::Budget;
use cubewright_core::messages::Phrase;
use signal_hook::consts::SIGINT;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(10);
/// Reading may run this far past a stop, so that small inputs always get their bounds.
const READING_GRACE: Duration = Duration::from_millis(70);
/// Writing and drawing may each take this long after a stop, which is enough for a small result.
const OUTPUT_GRACE: Duration = Duration::from_millis(110);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// There is no result yet, nor a search that could give bounds.
    Reading,
    Searching,
    Writing,
    Drawing,
}

struct Shared {
    /// The phase, and whether the watchdog has seen it yet.
    phase: Mutex<(Phase, bool)>,
    /// Standard output, until writing to it fails.
    output: Mutex<io::Result<BufWriter<Stdout>>>,
    overdue: Arc<AtomicBool>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A command's budget and standard output, under the watchdog.
#[derive(Clone)]
pub struct Watch {
    /// For searches. Their progress shows on a terminal.
    pub budget: Budget,
    /// Spent a little after `budget`, for what can still end tidily.
    pub overtime: Budget,
    pub notes: Notes,
    display: Option<Arc<progress::Display>>,
    shared: Arc<Shared>,
}

impl Watch {
    /// `unread` is what to print if the stop comes while reading.
    pub fn new(limits: &Limits, unread: Option<(Answer, Style)>, notes: Notes) -> Watch {
        let interrupted = Arc::<AtomicBool>::default();
        // Without the handler, Ctrl-C still ends the process; it only reports nothing.
        let _ = signal_hook::flag::register(SIGINT, interrupted.clone());
        let mut budget = limits.budget().cancelled_by(interrupted);
        let display =
            (io::stderr().is_terminal() && !notes.is_quiet).then(|| Arc::new(progress::Display::new()));
        if let Some(display) = display.clone() {
            budget = budget.on_progress(move |progress| display.update(progress));
        }
        let shared = Arc::new(Shared {
            phase: Mutex::new((Phase::Reading, false)),
            output: Mutex::new(Ok(BufWriter::new(io::stdout()))),
            overdue: Arc::default(),
        });
        let watch = Watch {
            budget,
            overtime: Budget::new().cancelled_by(shared.overdue.clone()),
            notes,
            display,
            shared,
        };
        let watchdog = watch.clone();
        // Without the thread, searches still stop.
        let _ = std::thread::Builder::new().stack_size(512 << 10).spawn(move || watchdog.keep_watch(unread));
        watch
    }

    pub fn enter(&self, phase: Phase) {
        if phase != Phase::Searching
            && let Some(display) = &self.display
        {
            display.clear();
        }
        *lock(&self.shared.phase) = (phase, false);
    }

    /// Writes to standard output. False once that has failed, which [`Watch::finish`] reports.
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> bool {
        let mut output = lock(&self.shared.output);
        if let Ok(Err(error)) = output.as_mut().map(|out| write(out)) {
            *output = Err(error);
        }
        output.is_ok()
    }

    pub fn flush(&self) -> bool {
        self.write(|out| out.flush())
    }

    /// Sends out earlier answers, before something that may take long.
    pub fn flush_if(&self, may_wait: bool) {
        if may_wait {
            self.enter(Phase::Writing);
            self.flush();
        }
    }

    /// The outcome, unless the output failed. A closed pipe only means that its reader has had enough.
    pub fn finish(&self, outcome: Outcome) -> Outcome {
        let exit = outcome?;
        self.flush();
        match &*lock(&self.shared.output) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::Output(io::Error::other(error.to_string())))
            }
            _ => Ok(exit),
        }
    }

    /// Ends the process as stopped, once no file is half written.
    pub fn end_process(&self, remark: Option<Phrase>) -> ! {
        let _replacing = lock(&files::REPLACING);
        if let Some(remark) = remark {
            self.notes.note(remark.text());
        }
        signal_hook::low_level::exit(Exit::Stopped as i32)
    }

    fn keep_watch(&self, unread: Option<(Answer, Style)>) {
        while !self.budget.is_spent() {
            std::thread::sleep(POLL);
        }
        let stopped = Instant::now();
        let mut phase_started = stopped;
        loop {
            let is_overdue = stopped.elapsed() >= READING_GRACE;
            self.shared.overdue.store(is_overdue, Relaxed);
            // Held to the end, so that the command cannot move on and write a result too.
            let mut guard = lock(&self.shared.phase);
            let (phase, seen) = &mut *guard;
            if !*seen {
                *seen = true;
                phase_started = Instant::now();
            }
            let has_outstayed = phase_started.elapsed() >= OUTPUT_GRACE;
            match phase {
                Phase::Reading if is_overdue => match self.shared.output.try_lock() {
                    Ok(mut output) => {
                        if let (Ok(out), Some((answer, style))) = (&mut *output, &unread) {
                            let _ = answer.write(*style, out).and_then(|()| out.flush());
                        }
                        self.end_process(None);
                    }
                    Err(_) if has_outstayed => self.end_process(Some(Phrase("stopped-while-writing"))),
                    Err(_) => {}
                },
                Phase::Writing if has_outstayed => self.end_process(Some(Phrase("stopped-while-writing"))),
                Phase::Drawing if has_outstayed => self.end_process(Some(Phrase("stopped-while-drawing"))),
                _ => {}
            }
            drop(guard);
            std::thread::sleep(POLL);
        }
    }
}
