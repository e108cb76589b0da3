//! Reads what the visitor has entered.

use crate::host::{Reply, message, unreadable};
use crate::protocol::Input;
use cubewright::read::{self, Datasets};
use cubewright::{Cubes, FaceOrder, Job, block};

impl Input {
    fn options(&self) -> Reply<read::Options> {
        let faces = Some(self.faces.trim()).filter(|faces| !faces.is_empty()).map(str::parse::<FaceOrder>);
        Ok(read::Options::new().faces(faces.transpose().map_err(message)?))
    }

    pub fn datasets(&self) -> Reply<Vec<Cubes>> {
        let open = if self.job == Job::Repaint { Datasets::repaint } else { Datasets::tower };
        open(self.text.as_bytes(), self.options()?).collect::<Result<_, _>>().map_err(unreadable)
    }

    pub fn cubes(&self) -> Reply<Cubes> {
        self.datasets()?
            .into_iter()
            .take(self.dataset + 1)
            .next_back()
            .ok_or_else(|| "there are no cubes".into())
    }

    pub fn problem(&self) -> Reply<block::Problem> {
        let shape = Some(&self.shape).filter(|shape| !shape.trim().is_empty());
        let shape = shape.map(|shape| read::shape(std::io::Cursor::new(shape))).transpose();
        let shape = shape.map_err(|error| format!("shape: {}", unreadable(error)))?;
        read::block(self.text.as_bytes(), shape, self.options()?).map_err(unreadable)
    }
}
