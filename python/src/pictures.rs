//! Drawings, and the files that they make.

use crate::puzzles::Puzzles;
use crate::running::{Limits, run};
use crate::saying::{parsed, raised, refused, warn};
use cubewright_answer::ask::{Booklet, Handout};
use cubewright_answer::front::outputs::{Drawing, Kind, Outputs};
use cubewright_answer::picture::{Cutouts, Format, Picture};
use pyo3::prelude::*;
use std::ffi::OsString;
use std::path::PathBuf;

#[pyclass(frozen, module = "cubewright._native")]
pub struct Pages(pub Picture);

#[pymethods]
impl Pages {
    #[staticmethod]
    fn handouts(py: Python, kind: &str, puzzles: &Puzzles, paper: &str, tumble: bool) -> PyResult<Pages> {
        let kind: Handout = serde_json::from_value(kind.into()).map_err(refused)?;
        let (puzzles, mut booklet) = (puzzles.clone(), Booklet::new(kind, parsed(paper)?).tumble(tumble));
        run(py, Limits::default(), move |budget| {
            for (number, puzzle) in (1..).zip(puzzles.0.iter().flatten()).take_while(|_| !budget.is_spent()) {
                booklet.add(puzzle, number, budget).map_err(raised)?;
            }
            Ok(Pages(booklet.finish()))
        })?
    }

    #[staticmethod]
    fn cutouts(
        puzzles: &Puzzles,
        paper: &str,
        edge: f64,
        stickers: bool,
        title: Option<&str>,
    ) -> PyResult<Pages> {
        let (cutouts, mut all) =
            (Cutouts::new(parsed(paper)?).edge(edge).stickers(stickers), Picture::default());
        for (puzzle, cubes) in puzzles.0.iter().flatten().zip(puzzles.cubes()) {
            all.append(cutouts.draw(cubes, title.or(puzzle.name()).unwrap_or_default()).map_err(raised)?);
        }
        Ok(Pages(all))
    }

    fn in_mono(&self) -> Pages {
        Pages(self.0.clone().in_mono())
    }

    fn svg(&self) -> Vec<&str> {
        self.0.svg_pages().collect()
    }

    fn save(&self, py: Python, path: PathBuf, paper: &str, force: bool) -> PyResult<Vec<OsString>> {
        let mut outputs = Outputs::new([], force);
        outputs.name(&path, Kind::Picture).map_err(raised)?;
        let (picture, format, paper) = (self.0.clone(), Format::of(&path).map_err(raised)?, parsed(paper)?);
        let (paths, warning) = run(py, Limits::default(), move |budget| {
            (
                outputs.save(&[Drawing { picture: &picture, path: &path, is_set: false }], paper, budget),
                picture.font_warning(format),
            )
        })?;
        warn(py, warning)?;
        Ok(paths.map_err(raised)?.into_iter().map(OsString::from).collect())
    }
}
