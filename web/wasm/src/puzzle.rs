//! What the visitor has entered.

use crate::message;
use cubewright::read::{self, Datasets};
use cubewright::{Cubes, block};
use serde::Deserialize;

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Job {
    Repaint,
    Tower,
    Block,
    Play,
}

#[derive(Deserialize)]
pub struct Puzzle {
    pub job: Job,
    text: String,
    /// Empty for the job's own order.
    faces: String,
    pub dataset: usize,
    pub mirrors: bool,
    pub max: bool,
    pub table: bool,
    /// Layered text, or empty for a box.
    shape: String,
}

impl Puzzle {
    fn options(&self) -> Result<read::Options, String> {
        let faces = Some(self.faces.trim())
            .filter(|faces| !faces.is_empty())
            .map(str::parse::<cubewright::FaceOrder>);
        Ok(read::Options::new().faces(faces.transpose().map_err(message)?))
    }

    pub fn datasets(&self) -> Result<Vec<Cubes>, String> {
        let open = if self.job == Job::Repaint { Datasets::repaint } else { Datasets::tower };
        open(self.text.as_bytes(), self.options()?).collect::<Result<_, _>>().map_err(message)
    }

    pub fn cubes(&self) -> Result<Cubes, String> {
        self.datasets()?
            .into_iter()
            .take(self.dataset + 1)
            .next_back()
            .ok_or_else(|| "there are no cubes".into())
    }

    pub fn problem(&self) -> Result<block::Problem, String> {
        let shape = Some(&self.shape)
            .filter(|shape| !shape.trim().is_empty())
            .map(|shape| read::shape(std::io::Cursor::new(shape)));
        read::block(
            self.text.as_bytes(),
            shape.transpose().map_err(|error| error.in_file("shape"))?,
            self.options()?,
        )
        .map_err(message)
    }
}
