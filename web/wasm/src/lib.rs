//! The playground's one call into the library: a JSON request in, a JSON reply out.

mod editing;
mod host;
mod play;
mod protocol;
mod puzzle;
mod scene;
mod solving;

use host::{Reply, message};
use protocol::Request;
use wasm_bindgen::prelude::*;

fn json(reply: impl serde::Serialize) -> Reply<String> {
    serde_json::to_string(&reply).map_err(message)
}

#[wasm_bindgen]
pub fn call(request: &str) -> Result<String, String> {
    match serde_json::from_str(request).map_err(message)? {
        Request::Geometry => json(scene::geometry()),
        Request::Read { puzzle } => json(editing::read(&puzzle)?),
        Request::Edit { puzzle, change } => json(editing::edit(&puzzle, change)?),
        Request::Solve { puzzle } => json(solving::solve(&puzzle)?),
        Request::Count { puzzle, count } => json(solving::count(&puzzle, count)?),
        Request::Obstacle { puzzle } => json(solving::obstacle(&puzzle)?),
        Request::Nets { puzzle, letter } => json(solving::nets(&puzzle, letter)?),
        Request::Design { cubes, difficulty, seed } => json(play::design(cubes, difficulty, seed.into())?),
        Request::Stand { puzzle, turns } => json(play::stand(&puzzle, &turns)?),
        Request::Hint { puzzle, turns, moved } => json(play::hint(&puzzle, &turns, &moved)?),
    }
}
