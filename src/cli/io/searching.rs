//! What is done for one dataset on the thread that searches it: its formula, its list, its proof and its text.

use super::exit::Failure;
use super::files::{self, Action};
use super::outputs::{Kind, Outputs};
use super::remedy::Controls;
use super::stop::{Phase, Watch};
use crate::ask::{Answer, Answered, Puzzle, Question, Task};
use crate::messages::say;
use crate::picture::MOST_IN_GALLERY;
use crate::proof::{self, Writer};
use crate::report::Style;
use crate::{Budget, Job, Remedy, Warning};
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
    pub fn run(&self, task: Task) -> Result<Searched, Failure> {
        if let Some(chunk) =
            task.answer_chunk(self.style, |answer, number, out| self.write(answer, number, out))
        {
            let Answered { text, warnings, last, is_exact, nodes } = chunk?;
            return Ok(Searched { text: Some(text), answer: None, is_exact, nodes, last, warnings });
        }
        let number = task.number;
        let mut text = None;
        let answer = task.ask_with(|question, puzzle, budget| {
            let formula = self.extras.cnf.as_ref();
            // The formula comes first, since it is of most use when the search is too long.
            if let (Some(path), Job::Tower | Job::Arrange) = (formula, question.job()) {
                // Making it gives no bounds, so for a stop it counts as part of reading.
                self.watch.enter(Phase::Reading);
                self.save_formula(path, number, |out| question.write_formula(&puzzle, out))?;
                self.watch.enter(Phase::Searching);
            }
            let answer = match self.extras.all {
                true => self.list(question, puzzle, budget, number).inspect(|_| text = Some(Vec::new()))?,
                false => self.ask(question, puzzle, budget)?,
            };
            if let (Some(path), Job::Obstacle) = (formula, question.job()) {
                self.save_formula(path, number, |out| answer.write_formula(out))?;
                text = files::is_standard(path).then(Vec::new);
            }
            Ok::<_, Failure>(answer)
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
        question.prove(puzzle, writer, budget).map_err(|error| match error {
            proof::Error::Write(error) => files::failed(Action::Write, path, error),
            error => Failure::Refused(error.to_string()),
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
        files::save(draft, &path)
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
        let report = if self.extras.cells { answer.report().with_cells() } else { answer.report() };
        self.divide(number, report.job(), out)?;
        report.write_within(self.style, &self.watch.overtime, out)?;
        let is_prose = self.is_prose(report.job());
        let remedies = [
            (self.style == Style::Show).then(|| report.remedy()).flatten(),
            (is_prose && report.calls_for_repair()).then_some(Remedy::Repair),
        ];
        let mut next_steps =
            remedies.into_iter().flatten().filter_map(|remedy| Controls::Flags.worded(Some(remedy)));
        next_steps.try_for_each(|next_step| writeln!(out, "{next_step}."))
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
