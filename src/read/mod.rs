//! Bytes to problems, as contests and people write them.
//!
//! Input streams through four stages that each keep positions: `text` makes lines and rows of the bytes,
//! `detect` looks at the first of them, `parse` has a parser for each layout, and `problem` assembles what
//! that yields. Lines of six plain words go straight from the first stage to the last. An input is read in silence,
//! or it is refused with what it may mean. Each [`Decision`] along the way can be recorded.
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

pub(crate) mod answers;
#[cfg(feature = "cli")]
pub(crate) mod chunk;
mod decisions;
mod detect;
mod error;
mod options;
mod parse;
mod problem;
mod shape;
mod text;

pub use decisions::Decision;
pub use error::{Error, ErrorKind};
pub use options::{Encoding, MOST_CUBES, Options};
pub use problem::dice::Dice;
pub(crate) use text::names::names_colour;
pub(crate) use {
    options::most_cubes,
    text::names::{face_in_heading, face_named},
};

use crate::block::{Problem, Shape};
use crate::messages::Phrase;
use crate::{Cubes, FaceOrder, Job, Remedy};
use decisions::Decisions;
use options::Task;
use problem::datasets::Assembler;
pub(crate) use problem::dice::problem as block_with_origin;
pub(crate) use problem::listed::cubes as listed;
pub(crate) use problem::order::Origin;
use problem::source::Source;
use problem::{dice, strict::Strict};
use shape::{layers, vox};
use std::io::{Read, Seek};

/// The datasets of an input, read one at a time. It ends after an error, unless it is to
/// [keep going](Options::keep_going).
pub struct Datasets<R> {
    state: State<R>,
    task: Task,
    decisions: Decisions,
    /// Of the last dataset's face order, unless there was none or it was read strictly.
    origin: Option<Origin>,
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
        Datasets::of(Job::Repaint, input, options)
    }

    /// The towers of a `tower` input.
    pub fn tower(input: R, options: Options) -> Datasets<R> {
        Datasets::of(Job::Tower, input, options)
    }

    /// The sets of cubes of an `arrange` input. It is read as a tower's, but blank lines and comments do not
    /// separate sets, and there is no strict format.
    pub fn arrange(input: R, options: Options) -> Datasets<R> {
        Datasets::of(Job::Arrange, input, options)
    }

    /// The datasets of a job on labelled cubes. Any but `repaint`, `arrange` and `same` reads towers.
    pub fn of(job: Job, input: R, options: Options) -> Datasets<R> {
        let task = Task::of(if job == Job::Block { Job::Tower } else { job }, options);
        Datasets { state: State::Unread(input), task, decisions: Decisions::default(), origin: None }
    }

    /// What the reader has decided since the last call. It keeps a record from the first call on.
    pub fn take_decisions(&mut self) -> Vec<Decision> {
        self.decisions.all.replace(Vec::new()).unwrap_or_default()
    }

    /// Takes `?`, and a cube of `-`, for faces of unknown colour, as `repair` and `same` do. Other jobs refuse them.
    pub fn taking_unknown_faces(mut self) -> Datasets<R> {
        self.task.takes_unknown = true;
        self
    }

    /// Whether the input itself says which face each label of the last dataset is on: by a header, keys or a net.
    pub fn names_its_faces(&self) -> bool {
        self.origin == Some(Origin::Named)
    }

    /// The title of the last dataset, if it has one.
    pub(crate) fn take_name(&mut self) -> Option<String> {
        self.decisions.name.take()
    }

    /// The next datasets, if they are plain and have all arrived. `admits` is asked of each one's number of cubes.
    #[cfg(feature = "cli")]
    pub(crate) fn take_chunk(&mut self, admits: impl FnMut(usize) -> bool) -> Option<chunk::Chunk> {
        match &mut self.state {
            State::Lenient(assembler) if self.decisions.is_idle() => assembler.take_chunk(admits),
            _ => None,
        }
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin.unwrap_or(Origin::Assumed)
    }

    fn read_next(&mut self) -> Result<Option<Cubes>, Error> {
        match &mut self.state {
            State::Unread(_) => self.start().and_then(|()| self.read_next()),
            State::Lenient(assembler) => {
                // It is lent, since it has to outlast the reader.
                std::mem::swap(&mut self.decisions, &mut assembler.source.out.decisions);
                let next = assembler.next();
                std::mem::swap(&mut self.decisions, &mut assembler.source.out.decisions);
                self.origin = assembler.order.map(|(_, origin)| origin);
                next
            }
            State::Strict(strict) if self.task.job == Job::Tower => strict.tower(),
            State::Strict(strict) => strict.repaint(),
            State::Done => Ok(None),
        }
    }

    fn start(&mut self) -> Result<(), Error> {
        let State::Unread(input) = std::mem::replace(&mut self.state, State::Done) else { return Ok(()) };
        let Task { job, options, .. } = self.task;
        self.state = match options.strict {
            true => State::Strict(Strict::new(input, options.faces.unwrap_or(job.face_order()))),
            false => {
                let source = Source::new(input, self.task, &mut self.decisions)?;
                State::Lenient(Box::new(Assembler::new(source)))
            }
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
        let mut next = self.read_next().map_err(Error::with_an_example).transpose();
        let goes_on = match (&next, &mut self.state) {
            (Some(Ok(_)), _) => true,
            (Some(Err(_)), State::Lenient(assembler)) => self.task.options.keep_going && assembler.recover(),
            _ => false,
        };
        if !goes_on {
            self.state = State::Done;
            if self.task.options.keep_going {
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
    match shape {
        Some(_) if options.strict => Err(Error::new(Phrase("strict-no-shapes"))
            .of_kind(ErrorKind::NotContestForm)
            .with_remedy(Remedy::UnsetStrict)),
        None if options.strict => Strict::new(input, options.faces.unwrap_or(FaceOrder::BLOCK)).block(),
        shape => block_with_origin(input, shape, options).map(|(problem, _)| problem),
    }
}

/// Reads the dice of a `block` input in any layout, however few they are. `has_size` says whether a size comes first.
///
/// # Errors
/// If it cannot be read, or is past a limit.
pub fn dice(input: impl Read, has_size: bool, options: Options) -> Result<Dice, Error> {
    dice::read(input, has_size, options).map(|(dice, _)| dice)
}

/// The text of a file, as the readers decode it, with `\n` after each line.
///
/// # Errors
/// If it is not text, or a line is past the limit.
pub fn text(input: impl Read, encoding: Option<Encoding>) -> Result<String, Error> {
    let mut lines = text::lines::Lines::new(input, encoding);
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
