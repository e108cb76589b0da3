//! How a command ends.

use super::notes::error;
use cubewright_answer::front::Controls;
use cubewright_core::Error;
use cubewright_core::messages::{Phrase, say};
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
    /// Bad input, bad usage or a file that will not do.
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

impl From<Error> for Failure {
    fn from(refusal: Error) -> Failure {
        Failure::Refused(Controls::Flags.error(&refusal, refusal.remedy()))
    }
}

impl From<Phrase> for Failure {
    fn from(usage: Phrase) -> Failure {
        Failure::Refused(usage.into())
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

pub fn print(text: &[u8]) -> Outcome {
    io::stdout().write_all(text)?;
    Ok(Exit::Answered)
}
