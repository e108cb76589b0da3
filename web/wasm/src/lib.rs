//! The playground's one call into the library: a JSON request in, a JSON reply out.
//! `src/protocol.ts` has the same shapes for the page.

mod editing;
mod play;
mod puzzle;
mod scene;
mod solving;

use cubewright::Budget;
use puzzle::Puzzle;
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

/// A reply, or a message for the visitor.
type Reply = Result<Value, String>;

#[wasm_bindgen]
extern "C" {
    /// Unknown figures are NaN.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(nodes: f64, share: f64, lower: f64, upper: f64);
}

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "lowercase")]
enum Request {
    Geometry,
    Read { puzzle: Puzzle },
    Edit { puzzle: Puzzle, change: editing::Change },
    Solve { puzzle: Puzzle },
    Count { puzzle: Puzzle, count: String },
    Obstacle { puzzle: Puzzle },
    Nets { puzzle: Puzzle, letter: bool },
    Design { cubes: usize, difficulty: String, seed: u64 },
    Stand { puzzle: Puzzle, turns: Vec<String> },
    Hint { puzzle: Puzzle, turns: Vec<String>, moved: Vec<bool> },
}

fn budget() -> Budget {
    Budget::new().on_progress(|progress| {
        let (lower, upper) =
            progress.bounds.map_or((f64::NAN, f64::NAN), |(lower, upper)| (lower as f64, upper as f64));
        report_progress(progress.nodes as f64, progress.share.unwrap_or(f64::NAN), lower, upper);
    })
}

fn message(error: impl ToString) -> String {
    error.to_string()
}

#[wasm_bindgen]
pub fn call(request: &str) -> Result<String, String> {
    let reply = match serde_json::from_str(request).map_err(message)? {
        Request::Geometry => Ok(scene::geometry()),
        Request::Read { puzzle } => editing::read(&puzzle),
        Request::Edit { puzzle, change } => editing::edit(&puzzle, change),
        Request::Solve { puzzle } => solving::solve(&puzzle),
        Request::Count { puzzle, count } => solving::count(&puzzle, &count),
        Request::Obstacle { puzzle } => solving::obstacle(&puzzle),
        Request::Nets { puzzle, letter } => solving::nets(&puzzle, letter),
        Request::Design { cubes, difficulty, seed } => play::design(cubes, &difficulty, seed),
        Request::Stand { puzzle, turns } => play::stand(&puzzle, &turns),
        Request::Hint { puzzle, turns, moved } => play::hint(&puzzle, &turns, &moved),
    };
    reply.map(|reply| reply.to_string())
}
