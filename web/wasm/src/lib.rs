//! The playground's calls into the library: a JSON request in, a JSON reply out.

// Each module of the page exports only its own half, and the linker drops the other.
#![cfg_attr(not(all(feature = "editor", feature = "solver")), allow(dead_code, unused_imports))]

mod choices;
mod editing;
mod host;
mod input;
mod play;
mod printing;
mod protocol;
mod scene;
mod solving;

use cubewright_core::Language;
use host::{Reply, message};
use protocol::{EditorRequest, SolverRequest};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

fn json(reply: impl serde::Serialize) -> Reply<String> {
    serde_json::to_string(&reply).map_err(message)
}

fn reply<T: DeserializeOwned>(
    request: &str,
    language: &str,
    answer: fn(T) -> Reply<String>,
) -> Reply<String> {
    Language::of_locale(language).during(|| answer(serde_json::from_str(request).map_err(message)?))
}

/// Calls that return at once.
#[cfg(feature = "editor")]
#[wasm_bindgen]
pub fn ask(request: &str, language: &str) -> Result<String, String> {
    reply(request, language, |request| match request {
        EditorRequest::Geometry => json(scene::geometry()),
        EditorRequest::Read { puzzle } => json(editing::read(&puzzle)),
        EditorRequest::Palette { puzzle } => json(editing::palette(&puzzle)),
        EditorRequest::Swatch { palette, label } => json(editing::with_swatch(palette, &label)),
        EditorRequest::Edit { puzzle, change } => json(editing::edit(&puzzle, &change)?),
        EditorRequest::Stand { puzzle, game } => json(play::stand(&puzzle, &game)?),
        EditorRequest::Disguise { puzzle } => json(play::disguise(&puzzle)),
    })
}

/// Calls that may take long.
#[cfg(feature = "solver")]
#[wasm_bindgen]
pub fn search(request: &str, language: &str) -> Result<String, String> {
    reply(request, language, |request| match request {
        SolverRequest::Solve { puzzle } => json(solving::solve(&puzzle)?),
        SolverRequest::Count { puzzle, count } => json(solving::count(&puzzle, &count)?),
        SolverRequest::Answers { puzzle } => json(solving::answers(&puzzle)?),
        SolverRequest::Unsolvable { puzzle } => json(solving::unsolvable(&puzzle)?),
        SolverRequest::Towers { puzzle, first, from } => json(solving::towers(&puzzle, &first, from)?),
        SolverRequest::Obstacle { puzzle } => json(solving::obstacle(&puzzle)?),
        SolverRequest::Repair { puzzle } => json(solving::repair(&puzzle)?),
        SolverRequest::Mark { puzzle, rows } => json(play::mark(&puzzle, &rows)?),
        SolverRequest::Explain { puzzle } => json(printing::explain(&puzzle)?),
        SolverRequest::Print { puzzle, name, handout, paper } => {
            json(printing::print(&puzzle, name, handout, paper)?)
        }
        SolverRequest::Design { order } => json(play::design(order)?),
        SolverRequest::Open { bytes, is_shape, encoding } => {
            json(input::text_of_file(&bytes, is_shape, encoding)?)
        }
        SolverRequest::Hint { puzzle, game } => json(play::hint(&puzzle, &game)?),
    })
}
