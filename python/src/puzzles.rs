//! Puzzles that have been read, and what is made of them with no search.

use crate::running::{Limits, run};
use crate::saying::{job_named, raised_in, refused, warn, warn_text};
use cubewright_answer::ask::batch::Repeats;
use cubewright_answer::ask::{Dataset, Puzzle, Question};
use cubewright_answer::front::Controls::Keywords;
use cubewright_answer::report;
use cubewright_core::messages::Phrase;
use cubewright_core::{Cubes, Error, FaceOrder};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use std::sync::Arc;

/// A bad one is kept only where a batch is to keep going.
#[pyclass(frozen, module = "cubewright._native")]
#[derive(Clone)]
pub struct Puzzles(pub Arc<Vec<Result<Puzzle, Error>>>, FaceOrder);

/// How datasets are taken in.
#[derive(Clone, Copy)]
pub struct Intake {
    /// Whether they are held against the question, and not only read as it reads.
    pub is_checked: bool,
    pub is_numbered: bool,
    pub keep_going: bool,
}

impl Puzzles {
    /// Every warning and error comes now, before any search.
    pub fn admit(
        py: Python,
        question: &Question,
        datasets: Vec<Dataset>,
        intake: Intake,
    ) -> PyResult<Puzzles> {
        let mut repeats = Repeats::default();
        let mut all = Vec::with_capacity(datasets.len());
        for Dataset { mut puzzle, .. } in datasets {
            let number = intake.is_numbered.then_some(all.len() + 1);
            if intake.is_checked
                && let Ok(read) = &puzzle
            {
                match question.check(read) {
                    Err(refusal) => puzzle = Err(refusal),
                    Ok(Some(warning)) if repeats.admits(&warning) => {
                        warn_text(py, &Keywords.in_dataset(warning.to_string(), number))?;
                    }
                    Ok(_) => {}
                }
            }
            match &puzzle {
                Err(refusal) if !intake.keep_going => return Err(raised_in(number, refusal)),
                _ => all.push(puzzle),
            }
        }
        for warning in repeats.left_out() {
            warn(py, Some(warning))?;
        }
        Ok(Puzzles(Arc::new(all), question.face_order()))
    }

    pub fn first(&self) -> PyResult<&Puzzle> {
        self.0.iter().flatten().next().ok_or_else(|| refused(Phrase("no-cubes")))
    }

    pub fn cubes(&self) -> impl Iterator<Item = &Cubes> {
        self.0.iter().flatten().filter_map(Puzzle::cubes)
    }
}

#[pymethods]
impl Puzzles {
    #[new]
    fn new(state: &str) -> PyResult<Puzzles> {
        serde_json::from_str(state).map(|(all, order)| Puzzles(Arc::new(all), order)).map_err(refused)
    }

    fn __getnewargs__(&self) -> PyResult<(String,)> {
        Ok((serde_json::to_string(&(&*self.0, self.1)).map_err(refused)?,))
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn chunks(&self, size: usize) -> Vec<Puzzles> {
        self.0.chunks(size.max(1)).map(|chunk| Puzzles(Arc::new(chunk.into()), self.1)).collect()
    }

    /// For each, a row of labels for each cube, in the job's own face order.
    fn rows<'py>(&self, py: Python<'py>, job: &str) -> PyResult<Vec<Vec<Bound<'py, PyList>>>> {
        let order = job_named(job)?.face_order();
        let rows = |cubes: &Cubes| {
            let row = |cube| {
                py.check_signals()?;
                PyList::new(py, order.list(&cubes.labels(cube)).map(|label| PyString::new(py, label)))
            };
            cubes.faces().iter().map(row).collect()
        };
        self.cubes().map(rows).collect()
    }

    /// As input that reads back the same under the same options.
    fn text(&self) -> String {
        self.cubes().map(|cubes| report::counted_text(cubes, self.1)).collect()
    }

    fn form(&self, py: Python, by_pairs: bool) -> PyResult<Vec<[u32; 6]>> {
        let puzzle = self.first()?.clone();
        let form = run(py, Limits::default(), move |budget| puzzle.form(by_pairs, budget))?;
        Ok(form.iter().flat_map(|form| form.cubes().map(|cube| cube.0)).collect())
    }
}
