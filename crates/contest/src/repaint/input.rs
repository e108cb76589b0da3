//! An input of the repainting problem.

use cubewright_core::{Budget, Cubes, FaceOrder};
use cubewright_solve::repaint;

pub const ORDER: FaceOrder = FaceOrder::REPAINT;

pub type Dataset = Vec<[String; 6]>;

#[derive(Clone)]
pub struct Input(pub Vec<Dataset>);

impl Input {
    pub fn parse(text: &str) -> Input {
        let datasets = cubewright_read::Datasets::repaint(text.as_bytes(), Default::default()).flatten();
        Input(
            datasets
                .map(|cubes| {
                    cubes
                        .faces()
                        .iter()
                        .map(|cube| ORDER.list(&cubes.labels(cube)).map(str::to_owned))
                        .collect()
                })
                .collect(),
        )
    }

    pub fn fewest_repaints(&self) -> Vec<i64> {
        self.0.iter().map(|cubes| fewest(&Cubes::new(ORDER, cubes.clone()), false)).collect()
    }

    /// The names in use, in order of first appearance.
    pub fn names(&self) -> Vec<&str> {
        let mut seen = std::collections::HashSet::new();
        self.0.iter().flatten().flatten().map(String::as_str).filter(|&name| seen.insert(name)).collect()
    }

    pub fn renamed(&self, rename: impl Fn(&str) -> String) -> Input {
        Input(
            self.0
                .iter()
                .map(|cubes| cubes.iter().map(|cube| cube.each_ref().map(|name| rename(name))).collect())
                .collect(),
        )
    }
}

pub fn fewest(cubes: &Cubes, mirrors: bool) -> i64 {
    repaint::solve(cubes, repaint::Options::new().mirrors(mirrors), &Budget::new()).upper as i64
}
