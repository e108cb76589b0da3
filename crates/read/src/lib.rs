//! Bytes to problems, as contests and people write them.
//!
//! Input streams through four stages that each keep positions: `text` makes lines and rows of the bytes,
//! `detect` looks at the first of them, `parse` has a parser for each layout, and `problem` assembles what
//! that yields. Lines of six plain words go straight from the first stage to the last. An input is read in silence,
//! or it is refused with what it may mean. Each [`Decision`] along the way can be recorded.

pub mod answers;
pub mod chunk;
mod decisions;
mod detect;
mod parse;
mod problem;
mod shape;
mod task;
mod text;

pub use cubewright_core::reading::{Encoding, MOST_CUBES, Options};
pub use decisions::Decision;
pub use problem::dice::Dice;
pub use text::names::{face_in_heading, face_named, names_colour};

use crate::text::decode::Input;
use cubewright_core::block::{Problem, Shape};
use cubewright_core::messages::{Phrase, message};
use cubewright_core::{Cubes, Error, ErrorKind, FaceOrder, Job, Remedy};
use decisions::Decisions;
use problem::datasets::Assembler;
pub use problem::dice::problem as block_with_origin;
pub use problem::listed::cubes as listed;
pub use problem::order::Origin;
use problem::source::Source;
use problem::{dice, strict::Strict};
use shape::{layers, vox};
use std::io::{Read, Seek};
use task::Task;

/// The datasets of an input, read one at a time. It ends after an error, unless it is to
/// [keep going](Options::keep_going).
pub struct Datasets<'a> {
    state: State<'a>,
    task: Task,
    decisions: Decisions,
    /// Of the last dataset's face order, unless there was none or it was read strictly.
    origin: Option<Origin>,
}

enum State<'a> {
    Unread(Input<'a>),
    Lenient(Box<Assembler<'a>>),
    Strict(Strict<'a>),
    Done,
}

impl<'a> Datasets<'a> {
    /// The datasets of a `repaint` input.
    pub fn repaint(input: impl Read + Send + 'a, options: Options) -> Datasets<'a> {
        Datasets::of(Job::Repaint, input, options)
    }

    /// The towers of a `tower` input.
    pub fn tower(input: impl Read + Send + 'a, options: Options) -> Datasets<'a> {
        Datasets::of(Job::Tower, input, options)
    }

    /// The sets of cubes of an `arrange` input. It is read as a tower's, but blank lines and comments do not
    /// separate sets, and there is no strict format.
    pub fn arrange(input: impl Read + Send + 'a, options: Options) -> Datasets<'a> {
        Datasets::of(Job::Arrange, input, options)
    }

    /// The datasets of a job on labelled cubes. Any but `repaint`, `arrange` and `same` reads towers.
    pub fn of(job: Job, input: impl Read + Send + 'a, options: Options) -> Datasets<'a> {
        let task = Task::of(if job == Job::Block { Job::Tower } else { job }, options);
        Datasets {
            state: State::Unread(Box::new(input)),
            task,
            decisions: Decisions::default(),
            origin: None,
        }
    }

    /// What the reader has decided since the last call. It keeps a record from the first call on.
    pub fn take_decisions(&mut self) -> Vec<Decision> {
        self.decisions.all.replace(Vec::new()).unwrap_or_default()
    }

    /// Takes `?`, and a cube of `-`, for faces of unknown colour, as `repair` and `same` do. Other jobs refuse them.
    pub fn taking_unknown_faces(mut self) -> Datasets<'a> {
        self.task.takes_unknown = true;
        self
    }

    /// Whether the input itself says which face each label of the last dataset is on: by a header, keys or a net.
    pub fn names_its_faces(&self) -> bool {
        self.origin == Some(Origin::Named)
    }

    /// The title of the last dataset, if it has one.
    #[doc(hidden)]
    pub fn take_name(&mut self) -> Option<String> {
        self.decisions.name.take()
    }

    /// The next datasets, if they are plain and have all arrived. `admits` is asked of each one's number of cubes.
    #[doc(hidden)]
    pub fn take_chunk(&mut self, admits: impl FnMut(usize) -> bool) -> Option<chunk::Chunk> {
        match &mut self.state {
            State::Lenient(assembler) if self.decisions.is_idle() => assembler.take_chunk(admits),
            _ => None,
        }
    }

    #[doc(hidden)]
    pub fn origin(&self) -> Origin {
        self.origin.unwrap_or(Origin::Assumed)
    }

    fn read_next(&mut self) -> Result<Option<Cubes>, Error> {
        match &mut self.state {
            State::Unread(_) => {
                self.start()?;
                self.read_next()
            }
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
        self.state = if options.strict {
            State::Strict(Strict::new(input, options.faces.unwrap_or(job.face_order())))
        } else {
            let source = Source::new(input, self.task, &mut self.decisions)?;
            State::Lenient(Box::new(Assembler::new(source)))
        };
        Ok(())
    }

    /// The input's one dataset.
    ///
    /// # Errors
    /// If it cannot be read, or has none or several.
    pub fn only(&mut self) -> Result<Cubes, Error> {
        let Some(cubes) = self.next().transpose()? else {
            return Err(Error::new(Phrase("no-cubes")).of_kind(ErrorKind::Empty));
        };
        match self.next().transpose()? {
            None => Ok(cubes),
            Some(_) => Err(Error::new(Phrase("several-datasets"))
                .expecting(Phrase("expected-one-dataset"))
                .of_kind(ErrorKind::SeveralDatasets)
                .with_remedy(Remedy::AskEach)),
        }
    }
}

impl Iterator for Datasets<'_> {
    type Item = Result<Cubes, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let error = match self.read_next() {
            Ok(Some(cubes)) => return Some(Ok(cubes)),
            Ok(None) => {
                self.state = State::Done;
                return None;
            }
            Err(error) => with_an_example(error, self.task.job),
        };
        let keeps_going = self.task.options.keep_going;
        if keeps_going
            && let State::Lenient(assembler) = &mut self.state
            && assembler.recover()
        {
            return Some(Err(error));
        }
        self.state = State::Done;
        Some(Err(if keeps_going { ending_the_batch(error) } else { error }))
    }
}

/// A text in no known layout gets the one that is always read.
fn with_an_example(error: Error, job: Job) -> Error {
    let is_of_layout = matches!(error.kind(), ErrorKind::Invalid | ErrorKind::Labels { .. });
    if is_of_layout && error.remedy().is_none() {
        error.with_remedy(Remedy::WritePlainly(job))
    } else {
        error
    }
}

fn ending_the_batch(error: Error) -> Error {
    if error.kind() == ErrorKind::Empty {
        return error;
    }
    error.reworded(|cause| message!("batch-cannot-go-on", cause))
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
pub fn block(input: impl Read + Send, shape: Option<Shape>, options: Options) -> Result<Problem, Error> {
    match shape {
        Some(_) if options.strict => Err(Error::new(Phrase("strict-no-shapes"))
            .of_kind(ErrorKind::NotContestForm)
            .with_remedy(Remedy::UnsetStrict)),
        None if options.strict => {
            Strict::new(Box::new(input), options.faces.unwrap_or(FaceOrder::BLOCK)).block()
        }
        shape => block_with_origin(Box::new(input), shape, options).map(|(problem, _)| problem),
    }
}

/// Reads the dice of a `block` input in any layout, however few they are. `has_size` says whether a size comes first.
///
/// # Errors
/// If it cannot be read, or is past a limit.
pub fn dice(input: impl Read + Send, has_size: bool, options: Options) -> Result<Dice, Error> {
    dice::read(Box::new(input), has_size, options).map(|(dice, _)| dice)
}

/// The text of a file, as the readers decode it, with `\n` after each line.
///
/// # Errors
/// If it is not text, or a line is past the limit.
pub fn text(input: impl Read + Send, encoding: Option<Encoding>) -> Result<String, Error> {
    let mut lines = text::lines::Lines::new(Box::new(input), encoding);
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
pub fn shape(mut input: impl Read + Seek + Send) -> Result<Shape, Error> {
    let mut magic = Vec::new();
    input.by_ref().take(4).read_to_end(&mut magic)?;
    input.rewind()?;
    if magic == b"VOX " { vox::read(&mut input) } else { layers::read(Box::new(input)) }
}
