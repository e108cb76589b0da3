//! A question, and the ways to ask it.

use crate::answer::Answer;
use crate::input::{self, Guard, Shape};
use crate::puzzles::{Intake, Puzzles};
use crate::running::{Limits, duration, run, run_until};
use crate::saying::{failure, parsed, refusal, refused, warn, warn_text};
use cubewright::ask::{self, Batch, Target};
use cubewright::cli::{Phrase, files, outputs::Kind};
use cubewright::{Budget, Job, arrange, block, proof, read, repaint};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use std::path::PathBuf;
use std::time::Duration;

/// Starting a thread takes longer than a small puzzle does, so one is first tried for this long without.
const BRIEF_TRY: Duration = Duration::from_millis(4);
const MOST_CUBES_TRIED: usize = 32;

pub fn job_named(name: &str) -> PyResult<Job> {
    let job = Job::ALL.iter().find(|job| job.name() == name);
    job.copied().ok_or_else(|| refused(Phrase("python-job-unknown")))
}

#[pyclass(frozen, module = "cubewright._native")]
pub struct Question(pub ask::Question);

impl Question {
    fn search(&self, py: Python, puzzle: &ask::Puzzle, limits: Limits) -> PyResult<ask::Answer> {
        if puzzle.size() <= MOST_CUBES_TRIED {
            let limit = duration(limits.1)?.unwrap_or(BRIEF_TRY).min(BRIEF_TRY);
            let answer =
                py.detach(|| self.0.ask(puzzle.clone(), &Budget::new().threads(1).time_limit(limit)));
            if answer.as_ref().is_ok_and(ask::Answer::is_exact) {
                return answer.map_err(refusal);
            }
        }
        let (question, puzzle) = (self.0.clone(), puzzle.clone());
        run(py, limits, move |budget| question.ask(puzzle, budget))?.map_err(refusal)
    }
}

#[pymethods]
impl Question {
    #[new]
    fn new(state: &str) -> PyResult<Question> {
        serde_json::from_str(state).map(Question).map_err(refused)
    }

    fn __getnewargs__(&self) -> PyResult<(String,)> {
        Ok((serde_json::to_string(&self.0).map_err(refused)?,))
    }

    /// A job with no options. A box has no plain question, but its cubes are read as those to compare are.
    #[staticmethod]
    pub fn plain(job: &str) -> PyResult<Question> {
        Ok(Question(match job_named(job)? {
            Job::Repaint => return Ok(Question::repaint(false)),
            Job::Explain => ask::Question::explain(),
            Job::Obstacle => ask::Question::obstacle(),
            Job::Repair => ask::Question::repair(None),
            Job::Arrange | Job::Same => ask::Question::same(None),
            _ => ask::Question::tower(None),
        }))
    }

    #[staticmethod]
    fn repaint(mirrors: bool) -> Question {
        Question(ask::Question::repaint(repaint::Options::new().mirrors(mirrors)))
    }

    #[staticmethod]
    fn repair(solutions: Option<u64>) -> Question {
        Question(ask::Question::repair(solutions))
    }

    #[staticmethod]
    fn tower(count: Option<&str>, part: Option<&str>) -> PyResult<Question> {
        Ok(Question(ask::Question::tower_part(count.map(parsed).transpose()?, part.map(parsed).transpose()?)))
    }

    #[staticmethod]
    fn arrange(
        count: Option<&str>,
        size: [u32; 3],
        rules: [String; 3],
        target: Option<&Bound<PyAny>>,
        in_order: bool,
    ) -> PyResult<Question> {
        let [sides, ends, touching] = &rules;
        let rules = arrange::Rules::new(size).sides(parsed(sides)?).ends(parsed(ends)?);
        let rules = rules.touching(parsed(touching)?).in_order(in_order);
        let target =
            target.map(|cube| Target::new(input::value(cube, true)?).map_err(refusal)).transpose()?;
        ask::Question::arrange(count.map(parsed).transpose()?, rules, target).map(Question).map_err(refusal)
    }

    #[staticmethod]
    fn block(max: bool, table: bool) -> Question {
        Question(ask::Question::block(block::Options::new().max(max).table(table)))
    }

    #[staticmethod]
    fn same(other: &Puzzles) -> Question {
        Question(ask::Question::same(other.cubes().next().cloned()))
    }

    #[pyo3(signature = (faces, split, header, as_typed, encoding, strict = false, keep_going = false))]
    #[allow(clippy::too_many_arguments, reason = "they are the keywords that every function has")]
    fn reading(
        &self,
        faces: Option<&str>,
        split: Option<bool>,
        header: Option<bool>,
        as_typed: bool,
        encoding: Option<&str>,
        strict: bool,
        keep_going: bool,
    ) -> PyResult<Question> {
        let options =
            read::Options::new().faces(faces.map(parsed).transpose()?).several(split).header(header);
        let options = options.as_typed(as_typed).encoding(encoding.map(parsed).transpose()?);
        Ok(Question(self.0.clone().reading(options.strict(strict).keep_going(keep_going))))
    }

    #[pyo3(signature = (source, is_checked = true))]
    fn read(&self, source: &Bound<PyAny>, is_checked: bool) -> PyResult<Puzzles> {
        let intake = Intake { is_checked, is_numbered: false, keep_going: false };
        Puzzles::admit(source.py(), &self.0, vec![input::one(&self.0, source)?], intake)
    }

    #[pyo3(signature = (source, is_checked = true, keep_going = false))]
    fn read_all(&self, source: &Bound<PyAny>, is_checked: bool, keep_going: bool) -> PyResult<Puzzles> {
        let intake = Intake { is_checked, is_numbered: true, keep_going };
        Puzzles::admit(source.py(), &self.0, input::many(&self.0, source)?, intake)
    }

    fn read_dice(&self, text: &Bound<PyBytes>, shape: Option<&Shape>) -> PyResult<Puzzles> {
        let (question, shape) = (self.0.clone(), shape.map(|shape| shape.0.clone()));
        let dice =
            input::of_text(text, shape.is_some(), move |input| question.read_dice(input, shape, None))?;
        let intake = Intake { is_checked: false, is_numbered: false, keep_going: false };
        Puzzles::admit(text.py(), &self.0, vec![input::hinted(dice, text)], intake)
    }

    fn ask(&self, py: Python, puzzles: &Puzzles, limits: Limits) -> PyResult<Answer> {
        let puzzle = puzzles.first()?;
        let answer = self.search(py, puzzle, limits)?;
        warn(py, answer.near_miss())?;
        Ok(answer.into())
    }

    fn prove(
        &self,
        py: Python,
        puzzles: &Puzzles,
        limits: Limits,
        path: PathBuf,
        guard: Guard,
    ) -> PyResult<Answer> {
        let failed = |error| match error {
            proof::Error::Write(error) => PyErr::from(error),
            error => refused(error),
        };
        let (question, puzzle) = (self.0.clone(), puzzles.first()?.clone());
        guard.outputs().name(&path, Kind::Proof).map_err(failure)?;
        let mut writer = proof::Writer::new(files::draft(&path).map_err(failure)?).map_err(failed)?;
        let (answer, saved) = run(py, limits, move |budget| {
            (question.prove(puzzle, &mut writer, budget), writer.finish().map(|draft| (draft, path)))
        })?;
        let answer = answer.map_err(failed)?;
        match saved {
            Some((draft, path)) => py.detach(|| files::save(draft, &path)).map_err(failure)?,
            None => warn_text(py, Phrase("python-proof-unfinished").text())?,
        }
        Ok(answer.into())
    }

    #[pyo3(signature = (puzzles, limits, seconds_each, is_over = None))]
    fn ask_all(
        &self,
        py: Python,
        puzzles: &Puzzles,
        limits: Limits,
        seconds_each: Option<f64>,
        is_over: Option<&Bound<PyAny>>,
    ) -> PyResult<Vec<Answer>> {
        let (question, puzzles, each) = (self.0.clone(), puzzles.0.clone(), duration(seconds_each)?);
        let datasets = (0..puzzles.len()).map(move |index| puzzles[index].clone().into());
        run_until(py, limits, is_over, move |budget| {
            let turns = Batch::new(question, budget.clone()).time_limit_each(each).start(datasets);
            turns.map(|turn| turn.answer().into()).collect()
        })
    }
}
