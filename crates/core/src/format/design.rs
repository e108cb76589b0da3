//! The JSON of `design`, a line for each puzzle. It has the version of [`result`](super::result).

use super::result::{Labels, Stamp};
use serde::Serialize;

#[derive(Serialize)]
pub struct Record<'a> {
    pub job: &'static str,
    /// Its number in the set, from 1.
    pub puzzle: usize,
    pub cubes: Vec<Labels<'a>>,
    pub solutions: String,
    /// How they are counted: "graph" or "sides".
    pub count: &'static str,
    /// Its own, which makes this one puzzle again.
    pub seed: String,
    pub difficulty: &'static str,
    pub every_colour: bool,
    pub dead_ends: f64,
    #[serde(flatten)]
    pub stamp: Stamp,
}
