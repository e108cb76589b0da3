//! A problem with its solution, which can be written, drawn and pickled.

use crate::errors::{Bad, refused, warn, worded};
use crate::input::{Shape, options};
use crate::pictures::{Pages, paper_named};
use crate::running::run;
use crate::tools::written;
use cubewright::picture::Picture;
use cubewright::report::{self, Report, Style};
use cubewright::tower::Explanation;
use cubewright::{BigUint, Budget, Cubes, FaceOrder, Job, arrange, block as dice, read, repaint, tower};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Serialize, Deserialize)]
pub enum Answer {
    Repaint(Arc<Cubes>, repaint::Solution),
    Tower(Arc<Cubes>, tower::Solution, Option<tower::Part>),
    Obstacle(Arc<Cubes>, tower::Obstacle),
    Arrange(Box<arrange::Problem>, arrange::Solution),
    Block(Arc<dice::Problem>, dice::Solution),
    /// The explanation is made again after pickling, with no time at all if it was stopped.
    Explain {
        cubes: Arc<Cubes>,
        exact: bool,
        #[serde(skip)]
        explanation: Option<Arc<Explanation>>,
    },
    /// From stored parts, which do not hold the cubes: the JSON, and the bare answer.
    Merged([String; 2], tower::Solution),
    Bad(Job, Bad),
    /// A batch was stopped before it came to this puzzle.
    Unread(Job),
}

impl Answer {
    pub fn explain(cubes: Arc<Cubes>, budget: &Budget) -> Result<Answer, Bad> {
        let explanation = tower::explain(&cubes, budget).map_err(Bad::new)?;
        Ok(Answer::Explain { cubes, exact: explanation.is_exact(), explanation: Some(Arc::new(explanation)) })
    }
}

#[pyclass(frozen, module = "cubewright._native")]
#[derive(Clone, Serialize, Deserialize)]
pub struct Solved {
    pub answer: Answer,
    pub faces: Option<FaceOrder>,
}

impl Solved {
    fn report(&self) -> Report<'_> {
        let report = match &self.answer {
            Answer::Repaint(cubes, solution) => Report::repaint(cubes, solution),
            Answer::Tower(cubes, solution, part) => Report::tower(cubes, solution).of_part(*part),
            Answer::Obstacle(cubes, obstacle) => Report::obstacle(cubes, obstacle),
            Answer::Arrange(problem, solution) => Report::arrange(problem, solution),
            Answer::Block(problem, solution) => Report::block(problem, solution, None),
            Answer::Explain { .. } => Report::unread(Job::Explain),
            Answer::Merged(..) => Report::unread(Job::Tower),
            Answer::Bad(job, bad) => Report::refused(*job, &bad.cause),
            Answer::Unread(job) => Report::unread(*job),
        };
        report.read_with(read::Options::new().faces(self.faces))
    }

    fn explanation(&self) -> Option<&Explanation> {
        if let Answer::Explain { explanation, .. } = &self.answer { explanation.as_deref() } else { None }
    }

    fn written(&self, py: Python, report: Report, style: Style) -> PyResult<String> {
        if let Answer::Merged([json, answer], _) = &self.answer {
            return Ok(if style == Style::Json { json } else { answer }.clone());
        }
        let mut text = Vec::new();
        py.detach(|| match self.explanation() {
            Some(explanation) => report::write_explanation(explanation, style, &mut text),
            None => report.write(style, &mut text),
        })?;
        Ok(String::from_utf8_lossy(&text).trim_end().into())
    }
}

#[pymethods]
impl Solved {
    #[new]
    fn new(py: Python, state: &str) -> PyResult<Solved> {
        let mut solved: Solved = serde_json::from_str(state).map_err(refused)?;
        if let Answer::Explain { cubes, exact, .. } = solved.answer {
            let budget = if exact { Budget::new() } else { Budget::new().time_limit(Duration::ZERO) };
            solved.answer = py.detach(|| Answer::explain(cubes, &budget))?;
        }
        Ok(solved)
    }

    fn __getnewargs__(&self) -> PyResult<(String,)> {
        Ok((serde_json::to_string(self).map_err(refused)?,))
    }

    #[getter]
    fn job(&self) -> &'static str {
        self.report().job().name()
    }

    #[getter]
    pub fn exact(&self) -> bool {
        match &self.answer {
            Answer::Explain { exact, .. } | Answer::Merged(_, tower::Solution { exact, .. }) => *exact,
            _ => self.report().is_exact(),
        }
    }

    #[getter]
    fn bounds(&self, py: Python) -> PyResult<Py<PyAny>> {
        let counted = |exact: bool, lower: &BigUint, is_counted: bool| {
            (lower.clone(), if exact { Some(lower.clone()) } else { (!is_counted).then(|| 1u32.into()) })
                .into_py_any(py)
        };
        match &self.answer {
            Answer::Repaint(_, solution) => (solution.lower, solution.upper).into_py_any(py),
            Answer::Tower(_, solution, _) | Answer::Merged(_, solution) => {
                counted(solution.exact, &solution.lower, solution.count.is_some())
            }
            Answer::Arrange(_, solution) => {
                counted(solution.exact, &solution.lower, solution.count.is_some())
            }
            Answer::Obstacle(_, found) if found.exact => {
                (found.cubes.len(), found.cubes.len()).into_py_any(py)
            }
            Answer::Obstacle(_, found) => {
                (found.lower, (!found.cubes.is_empty()).then_some(found.cubes.len())).into_py_any(py)
            }
            Answer::Block(_, solution) => (solution.sum, solution.sum).into_py_any(py),
            Answer::Explain { exact, .. } => counted(
                *exact,
                &u32::from(self.explanation().and_then(Explanation::tower).is_some()).into(),
                false,
            ),
            Answer::Bad(..) | Answer::Unread(_) => (py.None(), py.None()).into_py_any(py),
        }
    }

    #[getter]
    fn error(&self) -> Option<(&str, Option<u64>, &str)> {
        if let Answer::Bad(_, bad) = &self.answer { Some((&bad.message, bad.line, &bad.cause)) } else { None }
    }

    fn show(&self, py: Python) -> PyResult<String> {
        self.written(py, self.report(), Style::Show)
    }

    fn json(&self, py: Python, cells: bool) -> PyResult<String> {
        match &self.answer {
            Answer::Block(problem, _) if cells && problem.solid().cells() > Report::MOST_CELLS_LISTED => {
                Err(refused(format!(
                    "up to {} cells can be listed, and the solid has {}",
                    Report::MOST_CELLS_LISTED,
                    problem.solid().cells()
                )))
            }
            _ => {
                self.written(py, if cells { self.report().with_cells() } else { self.report() }, Style::Json)
            }
        }
    }

    /// With `layers`, a solid's building instructions follow it.
    fn picture(&self, py: Python, title: &str, paper: &str, layers: bool) -> PyResult<Pages> {
        if let Answer::Merged(..) = self.answer {
            return Err(refused("stored parts do not hold the cubes, so there is nothing to draw"));
        }
        let paper = paper_named(paper)?;
        let mut picture = py.detach(|| {
            self.explanation().map_or_else(
                || Picture::of(&self.report()),
                |found| Picture::explanation(found, title, paper),
            )
        });
        if let (Answer::Block(problem, solution), true) = (&self.answer, layers) {
            dice::support_warning(problem).map_or(Ok(()), |warning| warn(py, &worded(&warning), 1))?;
            picture.append(py.detach(|| Picture::layers(problem, solution, paper)));
        }
        Ok(Pages(picture))
    }
}

#[pyfunction]
pub fn block(
    py: Python,
    text: Vec<u8>,
    shape: Option<&Shape>,
    reading: (Option<String>, bool),
    max: bool,
    table: bool,
) -> PyResult<Solved> {
    let options = options(reading.0.as_deref(), reading.1)?;
    let is_small = shape.is_none() && text.len() < 1 << 16;
    let shape = shape.map(|shape| shape.0.clone());
    let solve = move || {
        let (problem, warnings) = read::block_with_warnings(&text[..], shape, options).map_err(Bad::from)?;
        let solution = dice::solve(&problem, dice::Options::new().max(max).table(table));
        Ok::<_, Bad>((Answer::Block(Arc::new(problem), solution), warnings))
    };
    let (answer, warnings) = if is_small { py.detach(solve) } else { run(py, (None, None), |_| solve())? }?;
    warnings.iter().try_for_each(|warning| warn(py, &worded(warning), 1))?;
    Ok(Solved { answer, faces: options.faces })
}

/// The whole search's result, from the JSON of its parts. It is drawn from the cubes of `like`, if that is given.
#[pyfunction]
pub fn merge(texts: Vec<String>, like: Option<&Solved>) -> PyResult<Solved> {
    let mut parts = cubewright::merge::Parts::new();
    texts.iter().try_for_each(|text| parts.add(text)).map_err(refused)?;
    let merged = parts.merge().map_err(refused)?;
    let solution = merged.solution().clone();
    if let Some(Solved { answer: Answer::Tower(cubes, ..), faces }) = like {
        return Ok(Solved { answer: Answer::Tower(cubes.clone(), solution, None), faces: *faces });
    }
    let in_style = |style| written(|out| merged.write(style, out)).map(|text| text.trim_end().to_owned());
    Ok(Solved {
        answer: Answer::Merged([in_style(Style::Json)?, in_style(Style::Answer)?], solution),
        faces: None,
    })
}
