//! Every solution, as an iterator over a search that runs a little ahead.

use crate::puzzles::Puzzles;
use crate::question::Question;
use crate::running::{Limits, Worker};
use crate::saying::{Stopped, raised};
use cubewright_core::messages::Phrase;
use pyo3::prelude::*;
use std::ops::ControlFlow::{Break, Continue};

#[pyclass(frozen, module = "cubewright._native")]
pub struct Listing(Worker<PyResult<String>>);

#[pymethods]
impl Listing {
    #[new]
    fn new(question: &Question, puzzles: &Puzzles, limits: Limits) -> PyResult<Listing> {
        let (question, puzzle) = (question.0.clone(), puzzles.first()?.clone());
        let worker = Worker::start(limits, move |budget, found| {
            let send = |json| found.send(Ok(json)).map_or(Break(()), Continue);
            let error = match question.each(puzzle, &budget, |listed| send(listed.json())) {
                Ok(answer) if answer.is_exact() => return,
                Ok(_) => Stopped::new_err(Phrase("python-list-stopped").text()),
                Err(cause) => raised(cause),
            };
            // It fails only if the caller has gone.
            let _ = found.send(Err(error));
        });
        worker.map(Listing)
    }

    /// The JSON of the next solution.
    fn next(&self, py: Python) -> PyResult<Option<String>> {
        self.0.next(py, None)?.transpose()
    }
}
