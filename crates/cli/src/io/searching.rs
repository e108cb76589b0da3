//! What is done for one dataset on the thread that searches it: its formula, its list, its proof and its text.

use super::exit::Failure;
use super::stop::{Phase, Watch};
use cubewright_answer::ask::batch::{Chunk, Terms};
use cubewright_answer::ask::{Answer, Dataset, Puzzle, Question};
use cubewright_answer::front::Controls;
use cubewright_answer::front::files::{self, Action};
use cubewright_answer::front::outputs::{Kind, Outputs};
use cubewright_answer::picture::MOST_IN_GALLERY;
use cubewright_answer::report::Style;
use cubewright_core::messages::say;
use cubewright_core::{Budget, ErrorKind, Job, Remedy, Warning};
use cubewright_solve::proof::Writer;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// The text for more cubes is written as it is made, since it may not fit in memory.
const MOST_CUBES_WORDED: usize = 512;
/// Solutions in a list that come further apart than this are sent out at once, as are the first few.
const SLOW: Duration = Duration::from_millis(50);

/// What a command wants besides its answers.
#[derive(Clone, Default)]
pub struct Extras {
    pub all: bool,
    pub cells: bool,
    pub mended: bool,
    pub proof: Option<PathBuf>,
    pub cnf: Option<PathBuf>,
    /// A shape, or a second puzzle.
    pub other_input: Option<PathBuf>,
}

pub struct Searching {
    pub extras: Extras,
    pub style: Style,
    pub watch: Watch,
    pub proof: Mutex<Option<Writer<BufWriter<File>>>>,
    pub draws: bool,
    pub outputs: Outputs,
}

/// What the session needs of an answer. Most are dropped on their own thread, which is faster.
pub struct Searched {
    /// `None` if it is yet to be written.
    pub text: Option<Vec<u8>>,
    pub answer: Option<Box<Answer>>,
    pub is_exact: bool,
    pub nodes: u64,
    /// The number of the last dataset, since there may be a chunk of them.
    pub last: usize,
    /// Those of a chunk, each with its dataset's number.
    pub warnings: Vec<(usize, Warning)>,
}

impl Searching {
    pub fn run_chunk(&self, chunk: &Chunk, terms: &Terms) -> Result<Searched, Failure> {
        let answered =
            chunk.answer(terms, self.style, |answer, number, out| self.write(answer, number, out))?;
        Ok(Searched {
            text: Some(answered.text),
            answer: None,
            is_exact: answered.is_exact,
            nodes: answered.nodes,
            last: answered.last,
            warnings: answered.warnings,
        })
    }

    pub fn run(&self, number: usize, dataset: Dataset, terms: &Terms) -> Result<Searched, Failure> {
        let question = &terms.question;
        let mut text = None;
        let answer = terms.ask_with(dataset, |puzzle, budget| {
            let formula = self.extras.cnf.as_ref();
            // The formula comes first, since it is of most use when the search is too long.
            if let (Some(path), Job::Tower | Job::Arrange) = (formula, question.job()) {
                // Making it gives no bounds, so for a stop it counts as part of reading.
                self.watch.enter(Phase::Reading);
                self.save_formula(path, number, |out| question.write_formula(&puzzle, out))?;
                self.watch.enter(Phase::Searching);
            }
            let answer = if self.extras.all {
                text = Some(Vec::new());
                self.list(question, puzzle, budget, number)?
            } else {
                self.ask(question, puzzle, budget)?
            };
            if let (Some(path), Job::Obstacle) = (formula, question.job()) {
                self.save_formula(path, number, |out| answer.write_formula(out))?;
                text = files::is_standard(path).then(Vec::new);
            }
            Ok::<_, Failure>(if self.extras.cells { answer.with_cells()? } else { answer })
        })?;
        if text.is_none() && answer.cubes().is_some_and(|cubes| cubes.len() <= MOST_CUBES_WORDED) {
            self.write(&answer, number, text.insert(Vec::new()))?;
        }
        let (is_exact, nodes) = (answer.is_exact(), answer.nodes());
        let is_kept =
            text.is_none() || self.draws || matches!(answer.question().job(), Job::Same | Job::Repair);
        Ok(Searched {
            text,
            answer: is_kept.then(|| Box::new(answer)),
            is_exact,
            nodes,
            last: number,
            warnings: Vec::new(),
        })
    }

    fn ask(&self, question: &Question, puzzle: Puzzle, budget: &Budget) -> Result<Answer, Failure> {
        let Some(path) = &self.extras.proof else {
            return Ok(question
                .ask(puzzle, budget)
                .unwrap_or_else(|refusal| Answer::refused(question, refusal)));
        };
        let mut proof = self.proof.lock().unwrap_or_else(PoisonError::into_inner);
        let writer = proof.as_mut().expect("a proof is open until the last answer");
        question.prove(puzzle, writer, budget).map_err(|error| match error.kind() {
            ErrorKind::Io => files::refused(Action::Write, path, error).into(),
            _ => error.into(),
        })
    }

    fn list(
        &self,
        question: &Question,
        puzzle: Puzzle,
        budget: &Budget,
        number: usize,
    ) -> Result<Answer, Failure> {
        let watch = &self.watch;
        let to_prove = self.extras.proof.is_some().then(|| puzzle.clone());
        watch.write(|out| self.divide(number, question.job(), out));
        let (mut pieces, mut flushed) = (0, Instant::now());
        let answer = question.list(puzzle, self.style, budget, |piece| {
            watch.enter(Phase::Writing);
            let mut is_heard = watch.write(|out| out.write_all(piece.as_bytes()));
            pieces += 1;
            if pieces <= MOST_IN_GALLERY || flushed.elapsed() > SLOW {
                (is_heard, flushed) = (watch.flush(), Instant::now());
            }
            watch.enter(Phase::Searching);
            let is_wanted = is_heard || (self.draws && pieces <= MOST_IN_GALLERY);
            if is_wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        if let Some(puzzle) = to_prove {
            watch.flush();
            self.ask(question, puzzle, budget)?;
        }
        Ok(answer)
    }

    fn save_formula(
        &self,
        path: &std::path::Path,
        number: usize,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        if files::is_standard(path) {
            self.watch.enter(Phase::Writing);
            self.watch.write(write);
            return Ok(());
        }
        let path = self.outputs.numbered(path, number, Kind::Formula)?;
        let mut draft = files::draft(&path)?;
        write(&mut draft).map_err(|error| files::failed(Action::Write, &path, error))?;
        // The path may be our own output, where earlier answers come first.
        self.watch.flush();
        Ok(files::save(draft, &path)?)
    }

    fn divide(&self, number: usize, job: Job, out: &mut dyn Write) -> io::Result<()> {
        if number > 1 && self.is_prose(job) {
            writeln!(out, "\n{}\n", say!("dataset-divider", number))
        } else {
            Ok(())
        }
    }

    pub fn write(&self, answer: &Answer, number: usize, out: &mut dyn Write) -> io::Result<()> {
        if self.extras.mended
            && let Some(mended) = answer.mended_text(number)
        {
            return out.write_all(mended.as_bytes());
        }
        let job = answer.question().job();
        self.divide(number, job, out)?;
        answer.write_within(self.style, &self.watch.overtime, out)?;
        let mut remedies = Vec::new();
        if self.style == Style::Show {
            remedies.extend(answer.remedy());
        }
        if self.is_prose(job) && answer.calls_for_repair() {
            remedies.push(Remedy::Repair);
        }
        for next_step in remedies.into_iter().filter_map(|remedy| Controls::Flags.worded(Some(remedy))) {
            writeln!(out, "{next_step}.")?;
        }
        Ok(())
    }

    /// Whether nothing is wanted of a dataset but its text.
    pub fn suits_chunks(&self, job: Job) -> bool {
        matches!(job, Job::Tower | Job::Repaint) && !self.draws && !self.has_side_effects()
    }

    pub fn has_side_effects(&self) -> bool {
        self.extras.all || self.extras.proof.is_some() || self.extras.cnf.is_some()
    }

    fn is_prose(&self, job: Job) -> bool {
        self.style == Style::Show || (self.style == Style::Answer && job == Job::Explain)
    }
}
