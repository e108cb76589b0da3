//! Drawings, and the files that they make.

use crate::puzzles::Puzzles;
use crate::running::{Limits, run};
use crate::saying::{failure, parsed, refusal, refused, warn};
use cubewright::ask::Handout;
use cubewright::cli::files;
use cubewright::picture::{Format, Picture};
use pyo3::prelude::*;
use std::ffi::OsString;
use std::path::PathBuf;

#[pyclass(frozen, module = "cubewright._native")]
pub struct Pages(pub Picture);

#[pymethods]
impl Pages {
    #[staticmethod]
    fn handouts(py: Python, kind: &str, puzzles: &Puzzles, paper: &str) -> PyResult<Pages> {
        let kind: Handout = serde_json::from_value(kind.into()).map_err(refused)?;
        let (puzzles, paper) = (puzzles.clone(), parsed(paper)?);
        run(py, Limits::default(), move |budget| {
            let mut all = Picture::default();
            for (number, cubes) in (1..).zip(puzzles.cubes()).take_while(|_| !budget.is_spent()) {
                all.append(kind.draw(cubes, number, paper, budget).map_err(refusal)?);
            }
            Ok(Pages(all))
        })?
    }

    fn in_mono(&self) -> Pages {
        Pages(self.0.clone().in_mono())
    }

    fn svg(&self) -> Vec<&str> {
        self.0.svg_pages().collect()
    }

    fn save(&self, py: Python, path: PathBuf, paper: &str) -> PyResult<Vec<OsString>> {
        let (picture, format, paper) = (self.0.clone(), Format::of(&path).map_err(refusal)?, parsed(paper)?);
        let (paths, warning) = run(py, Limits::default(), move |budget| {
            (files::save_picture(&picture, &path, paper, budget), picture.font_warning(format))
        })?;
        warn(py, warning)?;
        Ok(paths.map_err(failure)?.into_iter().map(OsString::from).collect())
    }
}
