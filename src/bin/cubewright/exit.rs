//! How a command ends.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Answered = 0,
    CheckFailed = 1,
    Stopped = 3,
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
    tell("error", "1;31", &message);
    ExitCode::from(2)
}

pub fn warn(message: &str) {
    tell("warning", "1;33", message);
}

pub fn note(message: &str) {
    tell("note", "1", message);
}

fn tell(kind: &str, colour: &str, message: &str) {
    let coloured =
        io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let kind = if coloured { format!("\x1b[{colour}m{kind}\x1b[0m") } else { kind.to_owned() };
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}
