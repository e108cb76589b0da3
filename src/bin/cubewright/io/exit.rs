//! How a command ends.

use clap::builder::styling::{AnsiColor, Style};
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Answered = 0,
    CheckFailed = 1,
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

impl From<cubewright::tower::SizeError> for Failure {
    fn from(error: cubewright::tower::SizeError) -> Failure {
        Failure::Refused(error.to_string())
    }
}

pub fn code(outcome: Outcome) -> ExitCode {
    let message = match outcome {
        Ok(exit) => return ExitCode::from(exit as u8),
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => format!("cannot write to standard output: {error}"),
        Err(Failure::Refused(message)) => message,
    };
    tell("error", AnsiColor::Red.on_default(), &message);
    ExitCode::from(2)
}

pub fn warn(message: &str) {
    tell("warning", AnsiColor::Yellow.on_default(), message);
}

pub fn note(message: &str) {
    tell("note", Style::new(), message);
}

pub fn print(text: &[u8]) -> Outcome {
    io::stdout().write_all(text)?;
    Ok(Exit::Answered)
}

fn tell(kind: &str, colour: Style, message: &str) {
    let style = colour.bold();
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{style}{kind}{style:#}: {message}");
}
