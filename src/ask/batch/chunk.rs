//! A chunk of small datasets, answered into one buffer. A bare number needs no labels and no witness, so none are made.

use super::repeats::MOST_OF_A_KIND;
use super::task::{Task, Terms, Unit};
use crate::ask::answer::Answer;
use crate::ask::puzzle::Dataset;
use crate::ask::question::{Goal, Question};
use crate::read::Datasets;
use crate::read::chunk::{Chunk, Reader};
use crate::report::{Style, bare};
use crate::{Colour, Faces, Warning, repaint, tower};
use std::io::{self, Read};

/// In rough microseconds. It is long enough that handing a chunk to a thread costs little.
const EFFORT_OF_A_CHUNK: usize = 6000;

const _: () = assert!(crate::read::chunk::MOST_SPELLINGS <= tower::small::MOST);

impl Question {
    /// As [`Question::read`] for a job on labelled cubes, but quick datasets come in chunks where they can.
    pub(crate) fn read_in_chunks<R: Read>(&self, input: R) -> impl Iterator<Item = Unit> + use<R> {
        let (question, mut reader) = (self.clone(), Datasets::of(self.job(), input, self.reading));
        std::iter::from_fn(move || {
            let mut effort = 0;
            let admits = |cubes: usize| match question.quick_effort(cubes) {
                Some(more) if effort < EFFORT_OF_A_CHUNK => {
                    effort += more;
                    true
                }
                _ => false,
            };
            Some(match reader.take_chunk(admits) {
                Some(chunk) => Unit::Chunk(chunk, effort),
                None => Dataset::of(reader.next()?, &mut reader).into(),
            })
        })
    }

    /// Writes the bare answer and gives the search's nodes, if the puzzle is small enough to need no budget.
    fn write_at_once(&self, cubes: &[Faces<Colour>], colours: usize, out: &mut Vec<u8>) -> Option<u64> {
        let (number, is_counted, nodes) = match self.goal {
            Goal::Repaint(options) => (repaint::fewest_of_few(cubes, options)?, true, 0),
            Goal::Tower(count, None) => {
                let (towers, nodes) = tower::small::count(cubes, colours, count)?;
                (towers, count.is_some(), nodes)
            }
            _ => return None,
        };
        bare::exact(number, is_counted, out).ok().map(|()| nodes)
    }
}

/// What a chunk came to.
#[derive(Default)]
pub struct Answered {
    pub text: Vec<u8>,
    /// Each with its dataset's number.
    pub warnings: Vec<(usize, Warning)>,
    /// The number of the last dataset that has an answer or bounds.
    pub last: usize,
    pub is_exact: bool,
    pub nodes: u64,
}

/// Answers each dataset, from the one with the number `first`, up to one that a stop cuts short. Unless its answer is
/// a bare number that is had at once, it is for `write`.
pub fn answer(
    chunk: &Chunk,
    first: usize,
    terms: &Terms,
    style: Style,
    mut write: impl FnMut(&Answer, usize, &mut Vec<u8>) -> io::Result<()>,
) -> io::Result<Answered> {
    let Terms { question, budget, overtime, .. } = terms;
    let mut answered = Answered { last: first - 1, is_exact: true, ..Answered::default() };
    let mut reader = chunk.reader();
    let is_bare = style == Style::Answer && !overtime.is_spent();
    let mut warnings = Warnings::default();
    while reader.advance() {
        answered.last += 1;
        let (number, unlabelled) = (answered.last, reader.unlabelled());
        if matches!(question.goal, Goal::Tower(..)) {
            warnings.check(&reader, number);
        }
        if is_bare
            && let Some((cubes, colours)) = unlabelled
            && let Some(nodes) = question.write_at_once(cubes, colours, &mut answered.text)
        {
            answered.nodes += nodes;
            continue;
        }
        let answer = Task::new(number, Unit::One(Ok(reader.cubes().into())), terms).ask();
        write(&answer, number, &mut answered.text)?;
        answered.nodes += answer.nodes();
        if !answer.is_exact() {
            answered.is_exact = false;
            if budget.is_spent() {
                break;
            }
        }
    }
    Ok(Answered { warnings: warnings.finish(answered.last), ..answered })
}

/// A chunk's warnings about the number of colours. Past the first few of a kind, they are only counted.
#[derive(Default)]
struct Warnings {
    given: Vec<(usize, Warning)>,
    /// For too few colours and for too many: one such warning, and how many there were.
    by_kind: [(Option<Warning>, u64); 2],
}

impl Warnings {
    #[inline]
    fn check(&mut self, dataset: &Reader, number: usize) {
        let (cubes, colours) = match dataset.unlabelled() {
            Some((cubes, colours)) => (cubes.len(), colours),
            None => {
                let cubes = dataset.cubes();
                (cubes.len(), cubes.colours().len())
            }
        };
        if cubes == colours {
            return;
        }
        let (example, seen) = &mut self.by_kind[usize::from(colours > cubes)];
        *seen += 1;
        if *seen <= MOST_OF_A_KIND {
            *example = tower::colour_warning(&dataset.cubes());
            self.given.extend(example.clone().map(|warning| (number, warning)));
        }
    }

    fn finish(mut self, last: usize) -> Vec<(usize, Warning)> {
        for (example, seen) in self.by_kind {
            if let Some(example) = example.filter(|_| seen > MOST_OF_A_KIND) {
                self.given.push((
                    last,
                    Warning::Repeated { first: Box::new(example), more: seen - MOST_OF_A_KIND },
                ));
            }
        }
        self.given
    }
}
