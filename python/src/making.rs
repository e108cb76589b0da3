//! Getting puzzles. Most come as the tool's own JSON.

use crate::running::{Limits, Stoppable, run};
use crate::saying::{parsed, raised, refused};
use cubewright_answer::ask::{Census, ClassRequest};
use cubewright_answer::report::{Style, catalogue_text};
use cubewright_core::messages::Phrase;
use cubewright_solve::generate::Recipe;
use cubewright_solve::tower::Request;
use pyo3::prelude::*;
use std::collections::BTreeMap;

#[pyfunction]
pub fn catalogue(name: Option<&str>) -> PyResult<String> {
    catalogue_text(name, Style::Json).map_err(raised)
}

#[pyfunction]
pub fn census(py: Python, cubes: usize) -> PyResult<BTreeMap<u64, u64>> {
    Ok(run(py, Limits::default(), move |_| Census::of(cubes))?.map_err(raised)?.sets)
}

/// `numbers` are the cubes, the puzzles, and how many of those are unsolvable. `kinds` are the difficulty, the reason
/// and the count.
#[pyfunction]
pub fn design(
    py: Python,
    numbers: [usize; 3],
    solutions: u64,
    seed: u64,
    kinds: (String, Option<String>, String),
    every_colour: bool,
    limits: Limits,
) -> PyResult<String> {
    let [cubes, puzzles, unsolvable] = numbers;
    let (difficulty, reason) = (parsed(&kinds.0)?, kinds.1.as_deref().map(parsed).transpose()?);
    if !["graph", "sides"].contains(&&*kinds.2) {
        return Err(refused(Phrase("python-design-count-unknown")));
    }
    let request = Request::new(cubes, seed)
        .solutions(solutions)
        .difficulty(difficulty)
        .every_colour(every_colour)
        .counts_sides(kinds.2 == "sides");
    let class = ClassRequest::new(request).puzzles(puzzles).unsolvable(unsolvable).reason(reason);
    Ok(run(py, limits, move |budget| class.make(budget))?.map_err(raised)?.text(Style::Json))
}

#[pyfunction]
pub fn generate(
    py: Python,
    family: &str,
    sizes: Vec<usize>,
    seed: u64,
    puzzles: Option<u64>,
) -> PyResult<String> {
    let mut recipe = Recipe::new(family, &sizes).map_err(raised)?;
    if let Some(puzzles) = puzzles {
        recipe = recipe.puzzles(puzzles).map_err(raised)?;
    }
    run(py, Limits::default(), move |budget| {
        let mut text = Stoppable(Vec::new(), budget);
        recipe.write(seed, &mut text)?;
        Ok(String::from_utf8(text.0)?)
    })?
}
