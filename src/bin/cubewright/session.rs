//! What the searching commands share: a budget, streamed input and output, and the picture.

use crate::arguments::{Common, Limits};
use crate::drawing::Drawing;
use crate::exit::{Exit, Failure, Outcome, note};
use crate::{files, progress};
use cubewright::picture::Picture;
use cubewright::report::{Report, Style};
use cubewright::{Budget, read};
use signal_hook::consts::SIGINT;
use std::cell::RefCell;
use std::io::{self, BufWriter, IsTerminal, Read, Stdout, Write};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

/// Reading may run this far past the time limit, so that small inputs always get their bounds.
const READING_GRACE: Duration = Duration::from_millis(80);

/// A budget that Ctrl-C cancels, and whose progress shows on a terminal.
pub struct Search {
    pub budget: Budget,
    display: Option<Arc<progress::Display>>,
    interrupted: Arc<AtomicBool>,
    /// Set while waiting for input or writing a long result. With no search to stop, Ctrl-C ends the process.
    idle: Arc<AtomicBool>,
}

impl Search {
    pub fn new(limits: &Limits) -> Search {
        let (interrupted, idle) = (Arc::<AtomicBool>::default(), Arc::<AtomicBool>::default());
        // Without the handlers, Ctrl-C still ends the process; it only reports nothing.
        let _ = signal_hook::flag::register_conditional_shutdown(SIGINT, Exit::Stopped as i32, idle.clone());
        let _ = signal_hook::flag::register(SIGINT, interrupted.clone());
        let mut budget =
            Budget::new().threads(limits.threads.unwrap_or(0) as usize).cancelled_by(interrupted.clone());
        if let Some(limit) = limits.time_limit {
            budget = budget.time_limit(limit);
        }
        let display = io::stderr().is_terminal().then(|| Arc::new(progress::Display::new()));
        if let Some(display) = display.clone() {
            budget = budget.on_progress(move |progress| display.update(progress));
        }
        Search { budget, display, interrupted, idle }
    }

    pub fn clear_progress(&self) {
        self.display.iter().for_each(|display| display.clear());
    }
}

type Output = Rc<RefCell<BufWriter<Stdout>>>;

/// The input. Answers so far are flushed before each wait for more of it.
pub struct Input {
    source: Box<dyn Read>,
    output: Output,
    interrupted: Arc<AtomicBool>,
    idle: Arc<AtomicBool>,
    deadline: Option<Instant>,
    /// Why reading was cut short, if not for a fault of the input.
    cut_short: Rc<RefCell<Option<Outcome>>>,
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let flushed = self.output.borrow_mut().flush();
        self.idle.store(true, SeqCst);
        let stopped =
            self.interrupted.load(SeqCst) || self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        let read = if flushed.is_err() || stopped {
            self.cut_short.replace(Some(flushed.map(|()| Exit::Stopped).map_err(Failure::Output)));
            Err(io::Error::other("stopped"))
        } else {
            self.source.read(buffer)
        };
        self.idle.store(false, SeqCst);
        read
    }
}

pub struct Session<'a> {
    pub common: &'a Common,
    pub search: Search,
    pub output: Output,
    job: &'static str,
    drawing: Option<Drawing>,
    cut_short: Rc<RefCell<Option<Outcome>>>,
    started: Instant,
    /// How long the first dataset took to read.
    reading: Duration,
    may_be_long: bool,
    /// The datasets begun so far.
    pub datasets: usize,
    pub nodes: u64,
}

impl<'a> Session<'a> {
    /// Runs a command's body, then flushes the output and saves the picture of whatever was answered.
    pub fn run(
        job: &'static str,
        common: &'a Common,
        body: impl FnOnce(&mut Session, Input) -> Outcome,
    ) -> Outcome {
        let drawing =
            common.picture.as_deref().map(|path| Drawing::new(path, common.file.as_deref())).transpose()?;
        let (output, cut_short) = (Rc::new(RefCell::new(BufWriter::new(io::stdout()))), Rc::default());
        let search = Search::new(&common.limits);
        let mut session = Session {
            common,
            search,
            output,
            job,
            drawing,
            cut_short,
            started: Instant::now(),
            reading: Duration::ZERO,
            may_be_long: false,
            datasets: 0,
            nodes: 0,
        };
        let input = Input {
            source: files::open(session.path())?,
            output: session.output.clone(),
            interrupted: session.search.interrupted.clone(),
            idle: session.search.idle.clone(),
            deadline: common
                .limits
                .time_limit
                .and_then(|limit| session.started.checked_add(limit.checked_add(READING_GRACE)?)),
            cut_short: session.cut_short.clone(),
        };
        let outcome = body(&mut session, input);
        session.search.clear_progress();
        let flushed = session.output.borrow_mut().flush();
        if common.stats {
            let [total, reading] =
                [session.started.elapsed(), session.reading].map(|time| time.as_secs_f64());
            note(&format!(
                "{} nodes in {total:.6} s, with {reading:.6} s to read the first dataset",
                session.nodes
            ));
        }
        let saved = session.drawing.map_or(Ok(()), Drawing::save);
        let exit = outcome?;
        saved?;
        Ok(flushed.map(|()| exit)?)
    }

    pub fn path(&self) -> &Path {
        self.common.file.as_deref().unwrap_or(Path::new("-"))
    }

    /// Answers each dataset in turn, until one is stopped.
    pub fn each<T>(
        &mut self,
        problems: impl Iterator<Item = Result<T, read::Error>>,
        mut answer: impl FnMut(&mut Self, T) -> Outcome,
    ) -> Outcome {
        for problem in problems {
            let problem = match problem {
                Ok(problem) => problem,
                Err(error) => return self.unread(error),
            };
            self.datasets += 1;
            if self.datasets == 1 {
                self.reading = self.started.elapsed();
            }
            if self.datasets > 1 && self.common.style() == Style::Show {
                writeln!(self.output.borrow_mut(), "\n--- dataset {} ---\n", self.datasets)?;
            }
            if answer(self, problem)? == Exit::Stopped {
                return Ok(Exit::Stopped);
            }
        }
        Ok(Exit::Answered)
    }

    fn unread(&mut self, error: read::Error) -> Outcome {
        let exit = self.cut_short.take().unwrap_or_else(|| Err(files::bad_input(self.path(), error)))?;
        match self.common.style() {
            Style::Json => writeln!(
                self.output.borrow_mut(),
                r#"{{"job":"{}","exact":false,"answer":null,"format":1}}"#,
                self.job
            )?,
            _ => writeln!(
                self.output.borrow_mut(),
                "stopped: the input was still being read, so there are no bounds"
            )?,
        }
        Ok(exit)
    }

    /// Sends out earlier answers, before a dataset that may take long.
    pub fn flush(&mut self) -> io::Result<()> {
        self.may_be_long = true;
        self.output.borrow_mut().flush()
    }

    pub fn draw(&mut self, picture: impl FnOnce() -> Picture) {
        if let Some(drawing) = &mut self.drawing {
            drawing.add(picture);
        }
    }

    pub fn report(&mut self, report: Report) -> Outcome {
        self.search.clear_progress();
        self.search.idle.store(std::mem::take(&mut self.may_be_long) && report.is_exact(), SeqCst);
        self.draw(|| Picture::of(&report));
        report
            .read_with(self.common.read_options())
            .write(self.common.style(), &mut *self.output.borrow_mut())?;
        self.search.idle.store(false, SeqCst);
        Ok(if report.is_exact() { Exit::Answered } else { Exit::Stopped })
    }
}
