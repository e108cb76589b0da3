//! Bytes to problems, as contests and people write them.
//!
//! Input passes through stages that each keep positions: bytes are decoded, cut into lines, tokens and
//! rows; the first rows settle the layout; that layout's parser yields counts and cubes; and those are
//! assembled into datasets. Plain lines skip the middle stages. Everything streams.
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

mod datasets;
mod decode;
mod dice;
mod error;
mod header;
mod item;
mod layers;
mod layout;
mod lines;
mod nested;
mod plain;
mod preamble;
mod row;
mod scene;
mod size;
mod source;
mod strict;
mod table;
mod tokens;
mod vox;
mod wrapped;

pub use error::Error;

use crate::block::{Problem, Shape};
use crate::{Cubes, FaceOrder};
use datasets::Assembler;
use std::io::{Read, Seek};
use strict::Strict;

/// How to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The face order of a line, in place of the job's own.
    pub faces: Option<FaceOrder>,
    /// Accept only the contest's exact format and limits.
    pub strict: bool,
}

impl Options {
    /// Any layout, in the job's own face order.
    pub fn new() -> Options {
        Options::default()
    }

    /// Sets the face order.
    pub fn faces(self, faces: impl Into<Option<FaceOrder>>) -> Options {
        Options { faces: faces.into(), ..self }
    }

    /// Sets whether only the contest's format is accepted.
    pub fn strict(self, strict: bool) -> Options {
        Options { strict, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Job {
    Repaint,
    Tower,
    Block { sized: bool },
}

impl Job {
    fn order(self) -> FaceOrder {
        match self {
            Job::Repaint => FaceOrder::REPAINT,
            Job::Tower => FaceOrder::TOWER,
            Job::Block { .. } => FaceOrder::BLOCK,
        }
    }
}

/// The datasets of an input, read one at a time. It ends after an error.
pub struct Datasets<R> {
    state: State<R>,
    job: Job,
    options: Options,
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
        Datasets { state: State::Unread(input), job: Job::Repaint, options }
    }

    /// The towers of a `tower` input.
    pub fn tower(input: R, options: Options) -> Datasets<R> {
        Datasets { state: State::Unread(input), job: Job::Tower, options }
    }

    /// Whether nothing but the job's default gave the last dataset its face order.
    pub fn order_was_assumed(&self) -> bool {
        matches!(&self.state, State::Lenient(assembler) if assembler.order_assumed)
    }

    fn read_next(&mut self) -> Result<Option<Cubes>, Error> {
        self.state = match std::mem::replace(&mut self.state, State::Done) {
            State::Unread(input) if self.options.strict => {
                State::Strict(Strict::new(input, self.job, self.options))
            }
            State::Unread(input) => State::Lenient(Box::new(Assembler::new(input, self.job, self.options)?)),
            state => state,
        };
        match &mut self.state {
            State::Lenient(assembler) => assembler.next(),
            State::Strict(strict) if self.job == Job::Tower => strict.tower(),
            State::Strict(strict) => strict.repaint(),
            State::Unread(_) | State::Done => Ok(None),
        }
    }

    /// The input's one dataset.
    ///
    /// # Errors
    /// If it cannot be read, or has none or several.
    pub fn only(&mut self) -> Result<Cubes, Error> {
        let cubes = self.next().ok_or_else(|| Error::new("the input has no cubes"))??;
        match self.next().transpose()? {
            None => Ok(cubes),
            Some(_) => Err(Error::new("the input has several datasets").expecting("one set of cubes")),
        }
    }
}

impl<R: Read> Iterator for Datasets<R> {
    type Item = Result<Cubes, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.read_next().transpose();
        if !matches!(next, Some(Ok(_))) {
            self.state = State::Done;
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
    match shape {
        Some(_) if options.strict => {
            Err(Error::new("the contest has no shapes").expecting("--shape or --strict, not both"))
        }
        None if options.strict => Strict::new(input, Job::Block { sized: true }, options).block(),
        shape => dice::read(input, shape, options),
    }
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
