//! Bytes to problems, as contests and people write them.
//!
//! Input streams through four stages that each keep positions: `text` makes lines and rows of the bytes,
//! `detect` looks at the first of them, `parse` has a parser for each layout, and `problem` assembles what
//! that yields. Lines of six plain words go straight from the first stage to the last.
//!
//! ```
//! use cubewright::{Face, read};
//!
//! let cubes = read::tower("top,bottom,front,back,left,right\nred,sky blue,a,b,c,d\n")?;
//! assert_eq!(cubes.labels(&cubes.faces()[0])[Face::D], "sky blue");
//!
//! let error = read::tower("RGBYRG\nRGBYR\n").unwrap_err();
//! assert_eq!(error.line(), Some(2));
//! # Ok::<(), read::Error>(())
//! ```

mod detect;
mod error;
mod options;
mod parse;
mod problem;
mod shape;
mod text;
mod values;

pub use error::{Error, ErrorKind};
pub use options::Options;
pub use problem::dice::Dice;
pub(crate) use values::values;
pub use values::{Value, labels, names_faces};

use crate::block::{Problem, Shape};
use crate::messages::Phrase;
use crate::{Cubes, FaceOrder, Job, Remedy, Warning};
use options::Task;
use problem::datasets::Assembler;
use problem::{dice, strict::Strict};
use shape::{layers, vox};
use std::io::{Read, Seek};

/// The datasets of an input, read one at a time. It ends after an error, unless it is to
/// [keep going](Options::keep_going).
pub struct Datasets<R> {
    state: State<R>,
    job: Job,
    options: Options,
    warnings: Vec<Warning>,
}

enum State<R> {
    Unread(R),
    Lenient(Box<Assembler<R>>),
    Strict(Strict<R>),
    Done,
}

impl<R: Read> Datasets<R> {
    /// The datasets of a `repaint` input.
    pub fn repaint(input: R, options: Options) -> Datasets<R> {
        Datasets { state: State::Unread(input), job: Job::Repaint, options, warnings: Vec::new() }
    }

    /// The towers of a `tower` input.
    pub fn tower(input: R, options: Options) -> Datasets<R> {
        Datasets { state: State::Unread(input), job: Job::Tower, options, warnings: Vec::new() }
    }

    /// The sets of cubes of an `arrange` input. It is read as a tower's, but blank lines never separate sets,
    /// and there is no strict format.
    pub fn arrange(input: R, options: Options) -> Datasets<R> {
        Datasets {
            state: State::Unread(input),
            job: Job::Arrange,
            options: options.strict(false),
            warnings: Vec::new(),
        }
    }

    /// The datasets of a job on labelled cubes. Any but `repaint`, `arrange` and `same` reads towers.
    pub fn of(job: Job, input: R, options: Options) -> Datasets<R> {
        match job {
            Job::Repaint => Datasets::repaint(input, options),
            Job::Arrange | Job::Same => Datasets::arrange(input, options),
            _ => Datasets::tower(input, options),
        }
    }

    /// The warnings about the input since the last call. The cubes themselves may earn
    /// [another](crate::tower::colour_warning).
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    /// Whether nothing but the job's default gave the last dataset its face order.
    pub fn order_was_assumed(&self) -> bool {
        matches!(&self.state, State::Lenient(assembler) if assembler.order_assumed)
    }

    fn read_next(&mut self) -> Result<Option<Cubes>, Error> {
        if let State::Unread(_) = self.state {
            self.start()?;
        }
        match &mut self.state {
            State::Lenient(assembler) => {
                let next = assembler.next();
                self.warnings.extend(assembler.take_warnings());
                self.warnings.truncate(parse::Output::MOST_WARNINGS);
                next
            }
            State::Strict(strict) if self.job == Job::Tower => strict.tower(),
            State::Strict(strict) => strict.repaint(),
            State::Unread(_) | State::Done => Ok(None),
        }
    }

    fn start(&mut self) -> Result<(), Error> {
        let State::Unread(input) = std::mem::replace(&mut self.state, State::Done) else { return Ok(()) };
        let Options { faces, strict, keep_going } = self.options;
        self.state = if strict {
            State::Strict(Strict::new(input, faces.unwrap_or(self.job.face_order())))
        } else {
            State::Lenient(Box::new(Assembler::new(
                input,
                Task { job: self.job, faces, has_size: false },
                keep_going,
            )?))
        };
        Ok(())
    }

    /// The input's one dataset.
    ///
    /// # Errors
    /// If it cannot be read, or has none or several.
    pub fn only(&mut self) -> Result<Cubes, Error> {
        let cubes = self.next().ok_or_else(|| Error::new(Phrase("no-cubes")).of_kind(ErrorKind::Empty))??;
        match self.next().transpose()? {
            None => Ok(cubes),
            Some(_) => Err(Error::new(Phrase("several-datasets"))
                .expecting(Phrase("expected-one-dataset"))
                .of_kind(ErrorKind::SeveralDatasets)
                .with_remedy(Remedy::AskEach)),
        }
    }
}

impl<R: Read> Iterator for Datasets<R> {
    type Item = Result<Cubes, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut next = self.read_next().transpose();
        let goes_on = match (&next, &mut self.state) {
            (Some(Ok(_)), _) => true,
            (Some(Err(_)), State::Lenient(assembler)) => self.options.keep_going && assembler.recover(),
            _ => false,
        };
        if !goes_on {
            self.state = State::Done;
            if self.options.keep_going {
                next = next.map(|failed| failed.map_err(Error::ending_the_batch));
            }
        }
        next
    }
}

/// Reads one `repaint` dataset from text in any layout.
///
/// # Errors
/// As [`Datasets::only`].
pub fn repaint(text: &str) -> Result<Cubes, Error> {
    Datasets::repaint(text.as_bytes(), Options::new()).only()
}

/// Reads one tower from text in any layout.
///
/// # Errors
/// As [`Datasets::only`].
pub fn tower(text: &str) -> Result<Cubes, Error> {
    Datasets::tower(text.as_bytes(), Options::new()).only()
}

/// Reads a `block` input: a size unless there is a `shape`, then the kinds of dice.
///
/// # Errors
/// If it cannot be read, is past a limit, or has too few dice.
pub fn block(input: impl Read, shape: Option<Shape>, options: Options) -> Result<Problem, Error> {
    block_with_warnings(input, shape, options).map(|(problem, _)| problem)
}

/// [`block`], with the warnings about the input.
///
/// # Errors
/// As [`block`].
pub fn block_with_warnings(
    input: impl Read,
    shape: Option<Shape>,
    options: Options,
) -> Result<(Problem, Vec<Warning>), Error> {
    match shape {
        Some(_) if options.strict => Err(Error::new(Phrase("strict-no-shapes"))
            .of_kind(ErrorKind::NotContestForm)
            .with_remedy(Remedy::UnsetStrict)),
        None if options.strict => {
            Ok((Strict::new(input, options.faces.unwrap_or(FaceOrder::BLOCK)).block()?, Vec::new()))
        }
        shape => dice::problem(input, shape, options),
    }
}

/// Reads the dice of a `block` input in any layout, however few they are. `has_size` says whether a size comes first.
///
/// # Errors
/// If it cannot be read, or is past a limit.
pub fn dice(input: impl Read, has_size: bool, options: Options) -> Result<Dice, Error> {
    dice::read(input, has_size, options).map(|(dice, _)| dice)
}

/// The text of a file in any encoding that the readers accept, with `\n` after each line.
///
/// # Errors
/// If it is not text, or a line is past the limit.
pub fn text(input: impl Read) -> Result<String, Error> {
    let mut lines = text::lines::Lines::new(input);
    let mut text = String::new();
    while lines.advance()? {
        text.extend([lines.line().text, "\n"]);
    }
    Ok(text)
}

/// Reads a shape from a MagicaVoxel `.vox` file or from layered text, told apart by their content.
///
/// # Errors
/// If it is damaged, empty or too large.
pub fn shape(mut input: impl Read + Seek) -> Result<Shape, Error> {
    let mut magic = Vec::new();
    input.by_ref().take(4).read_to_end(&mut magic)?;
    input.rewind()?;
    if magic == b"VOX " { vox::read(input) } else { layers::read(input) }
}
