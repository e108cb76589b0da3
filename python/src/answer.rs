//! An answer, which can be written, drawn and pickled.

use crate::pictures::Pages;
use crate::running::{Limits, Stoppable, run};
use crate::saying::{parsed, raised, raised_in, refused, warn};
use cubewright_answer::picture::Picture;
use cubewright_answer::report::Style;
use cubewright_answer::{ask, merge};
use cubewright_core::messages::Phrase;
use cubewright_core::{BigInt, FaceOrder, Job, Language};
use cubewright_solve::block;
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
        for text in &texts {
            parts.add(text).map_err(raised)?;
        }
        Ok(parts.merge().map_err(raised)?.answer(a_part.map(|part| &*part.0)).into())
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
        self.0.refusal().map(|refusal| raised_in(None, refusal))
    }

    #[pyo3(signature = (json, cells, language = None))]
    fn text(&self, py: Python, json: bool, cells: bool, language: Option<&str>) -> PyResult<String> {
        let (mut answer, style) = (self.0.clone(), if json { Style::Json } else { Style::Show });
        let language = language_named(language)?;
        let is_short = answer.cubes().is_none_or(|cubes| cubes.len() <= MOST_CUBES_WORDED_AT_ONCE);
        // The text of a repair searches for what its unknown faces could be.
        let may_search = !json && answer.repair().is_some();
        if is_short && !cells && !may_search {
            return Ok(py.detach(|| language.during(|| answer.text(style))).trim_end().into());
        }
        run(py, Limits::default(), move |budget| {
            if cells {
                answer = Arc::new(ask::Answer::clone(&answer).with_cells().map_err(raised)?);
            }
            let mut text = Stoppable(Vec::new(), budget);
            language.during(|| answer.write_within(style, budget, &mut text))?;
            Ok(String::from_utf8_lossy(&text.0).trim_end().into())
        })?
    }

    /// With no paper, a solid has no building instructions.
    #[pyo3(signature = (paper, language = None))]
    fn picture(&self, py: Python, paper: Option<&str>, language: Option<&str>) -> PyResult<Pages> {
        let (answer, paper) = (self.0.clone(), paper.map(parsed).transpose()?);
        if answer.question().job() == Job::Tower && answer.cubes().is_none() && answer.bounds().0.is_some() {
            return Err(refused(Phrase("python-parts-not-drawn")));
        }
        if paper.is_some()
            && let Some((_, problem)) = answer.plan()
        {
            warn(py, block::support_warning(problem))?;
        }
        let language = language_named(language)?;
        let draw = move || match paper {
            Some(paper) => answer.picture(paper),
            None => Picture::of(&answer),
        };
        run(py, Limits::default(), move |_| language.during(draw)).map(Pages)
    }
}

/// The language that is named, or else the current one.
fn language_named(code: Option<&str>) -> PyResult<Language> {
    code.map_or(Ok(Language::current()), parsed)
}
