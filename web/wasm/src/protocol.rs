//! What the page asks and is told. `src/messages.ts` is generated from these types.

use cubewright::Job;
use cubewright::tower::{Count, Difficulty};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "call", rename_all = "lowercase")]
pub enum Request {
    Geometry,
    Read {
        puzzle: Input,
    },
    Edit {
        puzzle: Input,
        change: Change,
    },
    Solve {
        puzzle: Input,
    },
    Count {
        puzzle: Input,
        #[cfg_attr(test, ts(type = "string"))]
        count: Count,
    },
    Obstacle {
        puzzle: Input,
    },
    Nets {
        puzzle: Input,
        letter: bool,
    },
    Design {
        cubes: usize,
        #[cfg_attr(test, ts(type = "string"))]
        difficulty: Difficulty,
        seed: u32,
    },
    Stand {
        puzzle: Input,
        turns: Vec<String>,
    },
    Hint {
        puzzle: Input,
        turns: Vec<String>,
        moved: Vec<bool>,
    },
}

/// What the visitor has entered.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Input {
    #[cfg_attr(test, ts(type = "Job"))]
    pub job: Job,
    pub text: String,
    /// Empty for the job's own order.
    pub faces: String,
    pub dataset: usize,
    pub mirrors: bool,
    pub max: bool,
    pub table: bool,
    /// Layered text, or empty for a box.
    pub shape: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Change {
    Paint { cube: usize, face: usize, label: String },
    Add { label: String },
    Remove { cube: usize },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Paint {
    pub label: String,
    pub fill: String,
    pub ink: &'static str,
    /// Whether its side of the tower shows the colour twice.
    pub clash: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Piece {
    pub position: [f64; 3],
    pub faces: Vec<Paint>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    pub piece: usize,
    pub r#move: String,
    pub faces: Vec<Paint>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scene {
    pub pieces: Vec<Piece>,
    pub steps: Vec<Step>,
    /// Whether there are more cubes than are shown.
    pub partial: bool,
}

/// CSS transforms that carry a panel to each face, and that undo each move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Geometry {
    pub faces: Vec<String>,
    pub undo: BTreeMap<String, String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    pub datasets: usize,
    pub cubes: usize,
    pub nets: Vec<Vec<Paint>>,
    pub colours: Vec<Paint>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Solved {
    pub answer: String,
    pub scene: Scene,
    pub picture: String,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Obstacle {
    pub cubes: Vec<usize>,
    pub reason: Option<String>,
    pub picture: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    pub pieces: Vec<Piece>,
    pub clashes: usize,
    pub turns: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    pub cube: usize,
    pub turns: String,
    pub undoes: bool,
}

#[cfg(test)]
mod tests {
    use super::*;
    use ts_rs::{Config, TS};

    #[test]
    fn the_pages_types_are_these() {
        let declarations: [fn(&Config) -> String; 13] = [
            Request::decl,
            Input::decl,
            Change::decl,
            Paint::decl,
            Piece::decl,
            Step::decl,
            Scene::decl,
            Geometry::decl,
            Reading::decl,
            Solved::decl,
            Obstacle::decl,
            Standing::decl,
            Hint::decl,
        ];
        let jobs: Vec<String> = Job::ALL.iter().map(|job| format!("{:?}", job.name())).collect();
        let mut text =
            "// Generated from wasm/src/protocol.rs. `INSTA_UPDATE=always web/test` rewrites it.\n\n"
                .to_owned();
        text += &format!("export type Job = {};\n", jobs.join(" | "));
        for declaration in declarations {
            text += &format!("\nexport {}\n", declaration(&Config::new()).replace(" \n", "\n"));
        }
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../src/messages.ts");
        if std::env::var_os("INSTA_UPDATE").is_some_and(|value| value == "always") {
            std::fs::write(path, &text).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), text);
    }
}
