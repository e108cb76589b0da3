//! How a command ends.

use crate::messages::{Phrase, say};
use clap::builder::styling::{AnsiColor, Style};
use std::io::{self, Write};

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
    /// Bad input, bad usage or a file that cannot be used.
    Refused(String),
    /// Standard output cannot be written.
    Output(io::Error),
}

pub type Outcome = Result<Exit, Failure>;

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl From<crate::tower::SizeError> for Failure {
    fn from(error: crate::tower::SizeError) -> Failure {
        Failure::Refused(error.to_string())
    }
}

pub fn code(outcome: Outcome) -> u8 {
    match outcome {
        Ok(exit) => return exit as u8,
        Err(Failure::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {
            return Exit::Answered as u8;
        }
        Err(Failure::Output(cause)) => error(&say!("output-failed", cause)),
        Err(Failure::Refused(message)) => error(&message),
    }
    Exit::BadInput as u8
}

pub fn error(message: &str) {
    tell(Phrase("level-error"), AnsiColor::Red.on_default(), message);
}

pub fn warn(message: &str) {
    tell(Phrase("level-warning"), AnsiColor::Yellow.on_default(), message);
}

pub fn note(message: &str) {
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
