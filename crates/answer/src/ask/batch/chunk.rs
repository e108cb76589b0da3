//! A chunk of small datasets, answered into one buffer. A bare number needs no labels and no witness, so none are made.

use super::repeats::MOST_OF_A_KIND;
use super::task::{Intake, Task, Tasks, Terms};
use crate::ask::answer::Answer;
use crate::ask::puzzle::Dataset;
use crate::ask::question::{Goal, Question};
use crate::report::{Style, bare};
use cubewright_core::{Colour, Faces, Warning};
use cubewright_read as read;
use cubewright_read::Datasets;
use cubewright_read::chunk::Reader;
use cubewright_solve::{repaint, tower};
use std::io::{self, Read};
use std::sync::Arc;

/// In rough microseconds. It is long enough that handing a chunk to a thread costs little.
const EFFORT_OF_A_CHUNK: usize = 6000;

const _: () = assert!(read::chunk::MOST_SPELLINGS <= tower::small::MOST);

/// A stretch of quick datasets that have not been parsed yet.
pub struct Chunk {
    /// The number of the first.
    first: usize,
    text: read::chunk::Chunk,
}

pub type Work<T> = Arc<dyn Fn(&Chunk, &Terms) -> T + Send + Sync>;

/// A task for each chunk of an input, and for each dataset that is in none.
pub fn tasks<T: 'static>(
    input: impl Read + Send + 'static,
    mut intake: Intake<T>,
    work: Work<T>,
) -> Tasks<T> {
    let mut reader = Datasets::of(intake.question.job(), input, intake.question.reading);
    Box::new(std::iter::from_fn(move || {
        if intake.is_over {
            return None;
        }
        let mut effort = 0;
        let admits = |cubes: usize| match intake.question.quick_effort(cubes) {
            Some(more) if effort < EFFORT_OF_A_CHUNK => {
                effort += more;
                true
            }
            _ => false,
        };
        let Some(text) = reader.take_chunk(admits) else {
            return Some(intake.admit(Dataset::of(reader.next()?, &mut reader)));
        };
        let (chunk, work) = (Chunk { first: intake.read + 1, text }, work.clone());
        intake.read += chunk.text.extent.datasets;
        Some(Task {
            number: chunk.first,
            warning: None,
            effort: Some(effort),
            // Its answers wait as text, which may be some times larger than the cubes.
            size: 8 * chunk.text.extent.cubes,
            work: Box::new(move |terms| work(&chunk, terms)),
        })
    }))
}

impl Question {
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

impl Chunk {
    /// Answers each dataset, up to one that a stop cuts short. Unless its answer is a bare number that is had at once,
    /// it is for `write`.
    pub fn answer(
        &self,
        terms: &Terms,
        style: Style,
        mut write: impl FnMut(&Answer, usize, &mut Vec<u8>) -> io::Result<()>,
    ) -> io::Result<Answered> {
        let Terms { question, budget, overtime, .. } = terms;
        let mut answered = Answered { last: self.first - 1, is_exact: true, ..Answered::default() };
        let mut reader = self.text.reader();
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
            let answer = terms.ask(Ok(reader.cubes().into()).into());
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
}

/// A chunk's warnings about the number of colours. Past the first few of a kind, they are only counted, since
/// making a warning for [`Repeats`](super::Repeats) to count would take longer than the answer.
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
            if seen > MOST_OF_A_KIND
                && let Some(example) = example
            {
                self.given.push((
                    last,
                    Warning::Repeated { first: Box::new(example), more: seen - MOST_OF_A_KIND },
                ));
            }
        }
        self.given
    }
}
