//! An answer, which can be written, drawn and pickled.

use crate::pictures::Pages;
use crate::running::{Limits, Stoppable, run};
use crate::saying::{parsed, refusal, refusal_in, refused, warn};
use cubewright::cli::Phrase;
use cubewright::picture::Picture;
use cubewright::report::Style;
use cubewright::{BigInt, FaceOrder, Job, ask, block, merge};
use pyo3::prelude::*;
use std::sync::Arc;

/// Text for no more cubes is made before a thread could start.
const MOST_CUBES_WORDED_AT_ONCE: usize = 512;

#[pyclass(frozen, module = "cubewright._native")]
pub struct Answer(Arc<ask::Answer>);

impl From<ask::Answer> for Answer {
    fn from(answer: ask::Answer) -> Answer {
        Answer(Arc::new(answer))
    }
}

#[pymethods]
impl Answer {
    #[new]
    fn new(state: &str) -> PyResult<Answer> {
        serde_json::from_str::<ask::Answer>(state).map(Answer::from).map_err(refused)
    }

    fn __getnewargs__(&self) -> PyResult<(String,)> {
        Ok((serde_json::to_string(&*self.0).map_err(refused)?,))
    }

    /// From the JSON of a search's parts. It is drawn from the cubes of `a_part`, if that is given.
    #[staticmethod]
    fn merged(texts: Vec<String>, a_part: Option<&Answer>) -> PyResult<Answer> {
        let mut parts = merge::Parts::new();
        texts.iter().try_for_each(|text| parts.add(text)).map_err(refused)?;
        Ok(ask::Answer::merged(&parts.merge().map_err(refused)?, a_part.map(|part| &*part.0)).into())
    }

    fn job(&self) -> &'static str {
        self.0.question().job().name()
    }

    fn asked(&self) -> String {
        self.0.asked()
    }

    fn is_exact(&self) -> bool {
        self.0.is_exact()
    }

    fn value(&self) -> Option<BigInt> {
        self.0.value()
    }

    fn bounds(&self) -> (Option<BigInt>, Option<BigInt>) {
        self.0.bounds()
    }

    /// In the face order of a tower.
    fn repaired(&self) -> Option<Vec<[&str; 6]>> {
        let cubes = &self.0.repair()?.best.as_ref()?.cubes;
        Some(cubes.faces().iter().map(|cube| FaceOrder::TOWER.list(&cubes.labels(cube))).collect())
    }

    fn size(&self) -> Option<usize> {
        self.0.size()
    }

    fn effort(&self) -> (u64, Option<f64>) {
        (self.0.nodes(), self.0.seconds())
    }

    fn error(&self) -> Option<PyErr> {
        self.0.refusal().map(|refusal| refusal_in(None, refusal))
    }

    fn text(&self, py: Python, json: bool, cells: bool) -> PyResult<String> {
        let (answer, style) = (self.0.clone(), if json { Style::Json } else { Style::Show });
        if !cells && answer.cubes().is_none_or(|cubes| cubes.len() <= MOST_CUBES_WORDED_AT_ONCE) {
            return Ok(py.detach(|| answer.text(style)).trim_end().into());
        }
        run(py, Limits::default(), move |budget| {
            let report =
                if cells { answer.report().try_with_cells().map_err(refusal)? } else { answer.report() };
            let mut text = Stoppable(Vec::new(), budget);
            report.write(style, &mut text)?;
            Ok(String::from_utf8_lossy(&text.0).trim_end().into())
        })?
    }

    /// With no paper, a solid has no building instructions.
    fn picture(&self, py: Python, paper: Option<&str>) -> PyResult<Pages> {
        let (answer, paper) = (self.0.clone(), paper.map(parsed).transpose()?);
        if answer.question().job() == Job::Tower && answer.cubes().is_none() && answer.bounds().0.is_some() {
            return Err(refused(Phrase("python-parts-not-drawn")));
        }
        warn(py, paper.and(answer.plan()).and_then(|(_, problem)| block::support_warning(problem)))?;
        let draw =
            move |_: &_| paper.map_or_else(|| Picture::of(&answer.report()), |paper| answer.picture(paper));
        run(py, Limits::default(), draw).map(Pages)
    }
}
