//! How a command ends.

use super::remedy::Controls;
use crate::Refusal;
use crate::messages::{Phrase, say};
use clap::builder::styling::{AnsiColor, Style};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Answered = 0,
    CheckFailed = 1,
    BadInput = 2,
    Stopped = 3,
}

impl Exit {
    pub fn after_search(exact: bool) -> Exit {
        if exact { Exit::Answered } else { Exit::Stopped }
    }
}

#[derive(Debug)]
pub enum Failure {
    /// Bad input, bad usage or a file that will not do.
    Refused(String),
    /// A file that the system refuses. The message names it.
    File(io::Error),
    /// Standard output cannot be written.
    Output(io::Error),
}

pub type Outcome = Result<Exit, Failure>;

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        Failure::Refused(Controls::Flags.error(&refusal, refusal.remedy()))
    }
}

impl From<Phrase> for Failure {
    fn from(usage: Phrase) -> Failure {
        Failure::Refused(usage.into())
    }
}

static IS_QUIET: AtomicBool = AtomicBool::new(false);

pub fn set_quiet(is_quiet: bool) {
    IS_QUIET.store(is_quiet, Relaxed);
}

pub fn is_quiet() -> bool {
    IS_QUIET.load(Relaxed)
}

pub fn code(outcome: Outcome) -> u8 {
    match outcome {
        Ok(exit) => return exit as u8,
        Err(Failure::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {
            return Exit::Answered as u8;
        }
        Err(Failure::Output(cause)) => error(&say!("output-failed", cause)),
        Err(Failure::Refused(message)) => error(&message),
        Err(Failure::File(cause)) => error(&cause.to_string()),
    }
    Exit::BadInput as u8
}

pub fn error(message: &str) {
    tell(Phrase("level-error"), AnsiColor::Red.on_default(), message);
}

pub fn warn(message: &str) {
    if !is_quiet() {
        tell(Phrase("level-warning"), AnsiColor::Yellow.on_default(), message);
    }
}

pub fn note(message: &str) {
    if !is_quiet() {
        tell_stats(message);
    }
}

/// A note that was asked for, so it is given even with `--quiet`.
pub fn tell_stats(message: &str) {
    tell(Phrase("level-note"), Style::new(), message);
}

pub fn print(text: &[u8]) -> Outcome {
    io::stdout().write_all(text)?;
    Ok(Exit::Answered)
}

fn tell(kind: Phrase, colour: Style, message: &str) {
    let style = colour.bold();
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{style}{kind}{style:#}: {message}");
}
