//! Reads a proof one step at a time, and says what is wrong with it.

use cubewright_core::Budget;
use cubewright_core::format::proof::{Step, TITLE, VERSION};
use cubewright_core::messages::{Phrase, say};
use cubewright_core::text::quoted;
use std::io::{BufRead, Read};

/// No step of a tower within the limits is longer.
const LONGEST_LINE: u64 = 1 << 16;
/// The work, and the lines of a proof, between two looks at the clock.
const BETWEEN_LOOKS: u64 = 1 << 22;
const LINES_BETWEEN_LOOKS: u64 = 256;

#[derive(Debug)]
pub enum Fault {
    /// The text is no proof.
    Unreadable(String),
    /// A step does not follow.
    Unsound(String),
    /// The work allowed for an answer with no proof is used up.
    TooLong,
    /// The user's time is up.
    Stopped,
}

pub fn ensure(holds: bool, otherwise: Phrase) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::Unsound(otherwise.into())) }
}

/// The work that is still allowed, in rough nanoseconds. It is not time, so that every machine agrees.
pub struct Work {
    left: u64,
    /// Work with no limit of its own still ends at a stop.
    budget: Option<Budget>,
}

impl Work {
    pub const fn of(nanoseconds: u64) -> Work {
        Work { left: nanoseconds, budget: None }
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Fault> {
        let left = self.left.checked_sub(work as u64).ok_or(Fault::TooLong)?;
        let is_time_to_look = left / BETWEEN_LOOKS != self.left / BETWEEN_LOOKS;
        self.left = left;
        if is_time_to_look && self.budget.as_ref().is_some_and(Budget::is_spent) {
            Err(Fault::Stopped)
        } else {
            Ok(())
        }
    }
}

pub struct Steps<'a> {
    text: Box<dyn BufRead + 'a>,
    buffer: Vec<u8>,
    put_back: Option<Step>,
    /// The number of the line last read.
    pub line: u64,
    pub budget: Budget,
}

impl<'a> Steps<'a> {
    pub fn new(text: Box<dyn BufRead + 'a>) -> Result<Steps<'a>, Fault> {
        let mut steps = Steps { text, buffer: Vec::new(), put_back: None, line: 0, budget: Budget::new() };
        let first = steps.next_line()?.unwrap_or_default();
        match first.trim_start_matches('\u{feff}').strip_prefix(TITLE).map(|rest| rest.trim().parse()) {
            Some(Ok(1..=VERSION)) => Ok(steps),
            Some(Ok(version)) if version > VERSION => Err(Fault::Unreadable(say!("proof-too-new", version))),
            _ => Err(Fault::Unreadable(say!("proof-unrecognised", title = TITLE, version = VERSION))),
        }
    }

    /// What a step may spend.
    pub fn unlimited_work(&self) -> Work {
        Work { left: u64::MAX, budget: Some(self.budget.clone()) }
    }

    /// The next line that is not blank.
    pub fn next_line(&mut self) -> Result<Option<&str>, Fault> {
        loop {
            if self.line.is_multiple_of(LINES_BETWEEN_LOOKS) && self.budget.is_spent() {
                return Err(Fault::Stopped);
            }
            self.buffer.clear();
            let read = (&mut self.text).take(LONGEST_LINE).read_until(b'\n', &mut self.buffer);
            match read.map_err(|error| Fault::Unreadable(error.to_string()))? as u64 {
                0 => return Ok(None),
                length => {
                    self.line += 1;
                    if length == LONGEST_LINE {
                        return Err(Fault::Unreadable(Phrase("proof-line-too-long").into()));
                    }
                }
            }
            if !self.buffer.trim_ascii().is_empty() {
                let line = str::from_utf8(&self.buffer);
                return line.map(Some).map_err(|_| Fault::Unreadable(Phrase("proof-not-text").into()));
            }
        }
    }

    pub fn take(&mut self) -> Result<Step, Fault> {
        if let Some(step) = self.put_back.take() {
            return Ok(step);
        }
        let line = self.next_line()?.ok_or_else(|| Fault::Unreadable(Phrase("proof-cut-short").into()))?;
        line.parse().map_err(|expected| {
            Fault::Unreadable(say!("proof-step-unreadable", expected, text = quoted(line.trim())))
        })
    }

    /// The values of the next step, if it is of the kind that `wanted` picks.
    pub fn take_if<T>(&mut self, wanted: impl FnOnce(&Step) -> Option<T>) -> Result<Option<T>, Fault> {
        let step = self.take()?;
        let values = wanted(&step);
        if values.is_none() {
            self.put_back = Some(step);
        }
        Ok(values)
    }

    pub fn skip_to_end(&mut self) -> Result<(), Fault> {
        while self.take()? != Step::End {}
        Ok(())
    }

    /// The cubes of the next step, if it is a `part`.
    pub fn take_part(&mut self) -> Result<Option<Vec<usize>>, Fault> {
        self.take_if(|step| if let Step::Part(cubes) = step { Some(cubes.clone()) } else { None })
    }
}
