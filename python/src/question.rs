//! A question, and the ways to ask it.

use crate::answer::Answer;
use crate::input::{self, Guard, Shape};
use crate::puzzles::{Intake, Puzzles};
use crate::running::{Limits, duration, run, run_until};
use crate::saying::{job_named, parsed, raised, refused, warn, warn_text};
use cubewright_answer::ask::{self, Batch, Settings, Target};
use cubewright_answer::front::files;
use cubewright_answer::front::outputs::Kind;
use cubewright_core::messages::Phrase;
use cubewright_core::{Budget, Job};
use cubewright_read as read;
use cubewright_solve::{block, proof, repaint};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use std::path::PathBuf;
use std::time::Duration;

/// Starting a thread takes longer than a small puzzle does, so one is first tried for this long without.
const BRIEF_TRY: Duration = Duration::from_millis(4);
const MOST_CUBES_TRIED: usize = 32;

#[pyclass(frozen, module = "cubewright._native")]
pub struct Question(pub ask::Question);

impl Question {
    fn search(&self, py: Python, puzzle: &ask::Puzzle, limits: Limits) -> PyResult<ask::Answer> {
        if puzzle.size() <= MOST_CUBES_TRIED {
            let limit = duration(limits.1)?.unwrap_or(BRIEF_TRY).min(BRIEF_TRY);
            let answer =
                py.detach(|| self.0.ask(puzzle.clone(), &Budget::new().threads(1).time_limit(limit)));
            if answer.as_ref().is_ok_and(ask::Answer::is_exact) {
                return answer.map_err(raised);
            }
        }
        let (question, puzzle) = (self.0.clone(), puzzle.clone());
        run(py, limits, move |budget| question.ask(puzzle, budget))?.map_err(raised)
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

    /// A job with its own options, where the Python files have made text of those that they take in several forms.
    #[staticmethod]
    #[pyo3(signature = (
        job, *, count = None, part = None, solutions = None, mirrors = false, max = false, table = true,
        size = None, rules = None, target = None, in_order = false
    ))]
    #[allow(clippy::too_many_arguments, reason = "they are the keywords of every job")]
    fn of(
        job: &str,
        count: Option<&str>,
        part: Option<&str>,
        solutions: Option<u64>,
        mirrors: bool,
        max: bool,
        table: bool,
        size: Option<[u32; 3]>,
        rules: Option<[String; 3]>,
        target: Option<&Bound<PyAny>>,
        in_order: bool,
    ) -> PyResult<Question> {
        let rules = rules.unwrap_or_default();
        let target = target.map(|cube| Target::new(input::value(cube, true)?).map_err(raised)).transpose()?;
        let settings = Settings {
            count,
            part,
            solutions,
            repaint: repaint::Options::new().mirrors(mirrors),
            block: block::Options::new().max(max).table(table),
            size: size.unwrap_or_default(),
            rules: rules.each_ref().map(String::as_str),
            in_order,
            target,
            target_order: None,
        };
        settings.question(job_named(job)?).map(Question).map_err(raised)
    }

    /// One that only reads a job's cubes. A box's are read as those to compare are, and need no rules then.
    #[staticmethod]
    pub fn plain(job: &str) -> PyResult<Question> {
        let job = match job_named(job)? {
            Job::Arrange => Job::Same,
            Job::Block => Job::Tower,
            job => job,
        };
        Settings::default().question(job).map(Question).map_err(raised)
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

    fn formula(&self, puzzles: &Puzzles) -> PyResult<String> {
        let mut text = Vec::new();
        self.0.write_formula(puzzles.first()?, &mut text)?;
        Ok(String::from_utf8(text)?)
    }

    fn prove(
        &self,
        py: Python,
        puzzles: &Puzzles,
        limits: Limits,
        path: PathBuf,
        guard: Guard,
    ) -> PyResult<Answer> {
        let (question, puzzle) = (self.0.clone(), puzzles.first()?.clone());
        guard.outputs().name(&path, Kind::Proof).map_err(raised)?;
        let mut writer = proof::Writer::new(files::draft(&path).map_err(raised)?).map_err(raised)?;
        let (answer, saved) = run(py, limits, move |budget| {
            (question.prove(puzzle, &mut writer, budget), writer.finish().map(|draft| (draft, path)))
        })?;
        let answer = answer.map_err(raised)?;
        match saved {
            Some((draft, path)) => py.detach(|| files::save(draft, &path)).map_err(raised)?,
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
            let answers = Batch::new(question, budget.clone()).time_limit_each(each).start(datasets);
            answers.map(|pending| pending.answer().into()).collect()
        })
    }
}
