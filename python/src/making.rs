//! Getting puzzles. Most come as the tool's own JSON.

use crate::running::{Limits, Stoppable, run};
use crate::saying::{Stopped, refusal, refused};
use cubewright::ask::{Census, Commission};
use cubewright::cli::{Phrase, catalogue_text};
use cubewright::generate::Recipe;
use cubewright::report::Style;
use cubewright::tower::{DesignError, Difficulty, Reason, Request};
use pyo3::prelude::*;
use std::collections::BTreeMap;

#[pyfunction]
pub fn catalogue(name: Option<&str>) -> PyResult<String> {
    Ok(String::from_utf8(catalogue_text(name, Style::Json).map_err(crate::saying::failure)?)?)
}

#[pyfunction]
pub fn census(py: Python, cubes: usize) -> PyResult<BTreeMap<u64, u64>> {
    Ok(run(py, Limits::default(), move |_| Census::of(cubes))?.map_err(refusal)?.sets)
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
    let difficulty =
        Difficulty::from_name(&kinds.0).ok_or_else(|| refused(Phrase("python-difficulty-unknown")))?;
    let named = |name: String| Reason::ALL.iter().copied().find(|reason| reason.name() == name);
    let reason = kinds
        .1
        .map(|name| named(name).ok_or_else(|| refused(Phrase("python-reason-unknown"))))
        .transpose()?;
    if !["graph", "sides"].contains(&&*kinds.2) {
        return Err(refused(Phrase("python-design-count-unknown")));
    }
    let request = Request::new(cubes, seed)
        .solutions(solutions)
        .difficulty(difficulty)
        .every_colour(every_colour)
        .counts_sides(kinds.2 == "sides");
    let commission = Commission::new(request).puzzles(puzzles).unsolvable(unsolvable).reason(reason);
    match run(py, limits, move |budget| commission.make(budget))? {
        Ok(designs) => Ok(designs.text(Style::Json)),
        Err(stopped @ DesignError::Stopped) => Err(Stopped::new_err(stopped.to_string())),
        Err(error) => Err(refused(error)),
    }
}

#[pyfunction]
pub fn generate(
    py: Python,
    family: &str,
    sizes: Vec<usize>,
    seed: u64,
    puzzles: Option<u64>,
) -> PyResult<String> {
    let recipe =
        Recipe::new(family, &sizes).and_then(|recipe| puzzles.into_iter().try_fold(recipe, Recipe::puzzles));
    let recipe = recipe.map_err(refused)?;
    run(py, Limits::default(), move |budget| {
        let mut text = Stoppable(Vec::new(), budget);
        recipe.write(seed, &mut text)?;
        Ok(String::from_utf8(text.0)?)
    })?
}
