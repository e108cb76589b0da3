//! What the commands that read datasets share: streamed input and output, stopping, and the picture.

use super::drawing::Drawing;
use super::exit::{Exit, Failure, Outcome, error, note, warn};
use super::stop::{Phase, Watch};
use super::{files, remedy};
use crate::cli::arguments::Common;
use crate::messages::say;
use crate::picture::Picture;
use crate::report::{Report, Style};
use crate::{Job, Warning, read};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// The input. Answers so far are flushed before each wait for more of it.
pub struct Input {
    source: Box<dyn Read>,
    watch: Watch,
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // What cannot be written stays in the buffer, so the error comes again where it can be reported.
        let _ = self.watch.output().flush();
        self.source.read(buffer)
    }
}

/// A dataset, or why it cannot be read, with the reader's warnings up to there.
pub type Dataset<T> = (Result<T, read::Error>, Vec<Warning>);

pub struct Session<'a> {
    pub common: &'a Common,
    pub watch: Watch,
    job: Job,
    drawing: Option<Drawing>,
    started: Instant,
    /// How long the first dataset took to read.
    reading: Duration,
    /// The datasets begun so far.
    pub datasets: usize,
    pub nodes: u64,
}

impl<'a> Session<'a> {
    /// Runs a command's body, then flushes the output and saves the picture of whatever was answered.
    pub fn run(job: Job, common: &'a Common, body: impl FnOnce(&mut Session, Input) -> Outcome) -> Outcome {
        let drawing = common
            .picture
            .as_deref()
            .map(|path| Drawing::new(path, common.file.as_deref(), common.printing))
            .transpose()?;
        let mut unread = Vec::new();
        Report::unread(job).write(common.style(), &mut unread)?;
        let watch = Watch::new(&common.limits, unread);
        let mut session = Session {
            common,
            watch,
            job,
            drawing,
            started: Instant::now(),
            reading: Duration::ZERO,
            datasets: 0,
            nodes: 0,
        };
        let input = Input { source: files::open(session.path())?, watch: session.watch.clone() };
        let outcome = body(&mut session, input);
        session.watch.enter(Phase::Writing);
        let flushed = session.watch.output().flush();
        if common.stats {
            let [total, reading] =
                [session.started.elapsed(), session.reading].map(|time| time.as_secs_f64());
            note(&say!("stats", nodes = session.nodes, total, reading));
        }
        session.watch.enter(Phase::Drawing);
        let saved = session.drawing.map_or(Ok(()), Drawing::save);
        let exit = outcome?;
        saved?;
        Ok(flushed.map(|()| exit)?)
    }

    pub fn path(&self) -> &Path {
        self.common.file.as_deref().unwrap_or(Path::new("-"))
    }

    /// Answers each dataset in turn, until the command is stopped or refuses one.
    pub fn each<T>(
        &mut self,
        mut next: impl FnMut() -> Option<Dataset<T>>,
        mut answer: impl FnMut(&mut Self, T) -> Outcome,
    ) -> Outcome {
        let whole = self.watch.budget.clone();
        let mut exit = Exit::Answered;
        loop {
            self.watch.enter(Phase::Reading);
            let Some((problem, warnings)) = next() else { return Ok(exit) };
            warnings.iter().for_each(|warning| self.warn(warning));
            let problem = match problem {
                Err(bad) if !self.common.keep_going => return Err(files::bad_input(self.path(), bad)),
                problem => problem,
            };
            self.datasets += 1;
            if self.datasets == 1 {
                self.reading = self.started.elapsed();
            } else if self.common.style() == Style::Show {
                writeln!(self.watch.output(), "\n{}\n", say!("dataset-divider", number = self.datasets))?;
            }
            // Datasets that are answered at once never look at the budget themselves.
            if self.watch.overtime.is_spent() {
                return self.report(Report::unread(self.job));
            }
            if let Some(limit) = self.common.time_limit_each {
                self.watch.budget = whole.clone().within(limit);
            }
            let (brief, outcome) = match problem {
                Ok(problem) => (None, answer(self, problem)),
                Err(bad) => (Some(bad.brief()), Err(files::bad_input(self.path(), bad))),
            };
            match outcome {
                Ok(Exit::Stopped) if self.common.time_limit_each.is_none() || whole.is_spent() => {
                    return Ok(Exit::Stopped);
                }
                Ok(Exit::Stopped) if exit == Exit::Answered => exit = Exit::Stopped,
                Err(Failure::Refused(message)) if self.common.keep_going => {
                    self.flush()?;
                    error(&message);
                    self.report(Report::refused(self.job, &brief.unwrap_or(message)))?;
                    exit = Exit::BadInput;
                }
                Err(failure) => return Err(failure),
                Ok(_) => {}
            }
        }
    }

    pub fn warn(&self, warning: &Warning) {
        warn(&remedy::warning_in(
            &files::name(self.path()),
            warning,
            (self.datasets > 1).then_some(self.datasets),
        ));
    }

    /// Sends out earlier answers, before a dataset that may take long.
    pub fn flush(&self) -> io::Result<()> {
        self.watch.enter(Phase::Writing);
        self.watch.output().flush()
    }

    pub fn draw(&mut self, picture: impl FnOnce() -> Picture) -> io::Result<()> {
        if let Some(drawing) = &mut self.drawing {
            self.watch.output().flush()?;
            self.watch.enter(Phase::Drawing);
            drawing.add(picture);
        }
        Ok(())
    }

    pub fn report(&mut self, report: Report) -> Outcome {
        self.report_with(report, Picture::default)
    }

    /// With more pages after the report's own picture.
    pub fn report_with(&mut self, report: Report, more: impl FnOnce() -> Picture) -> Outcome {
        self.write(report)?;
        self.draw(|| {
            let mut picture = Picture::of(&report);
            picture.append(more());
            picture
        })?;
        let is_whole = report.is_exact() && !self.watch.overtime.is_spent();
        Ok(if is_whole { Exit::Answered } else { Exit::Stopped })
    }

    fn write(&self, report: Report) -> Result<(), Failure> {
        self.watch.enter(Phase::Writing);
        let out = &mut *self.watch.output();
        let style = self.common.style();
        report.read_with(self.common.read_options()).write_within(style, &self.watch.overtime, out)?;
        if style == Style::Show
            && let Some(next_step) = report.remedy().map(remedy::worded)
        {
            writeln!(out, "{next_step}.")?;
        }
        Ok(())
    }
}
