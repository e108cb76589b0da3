//! The JSON of `same`. It has the version of [`result`](super::result).

use super::result::{Stamp, Turned};
use crate::Job;
use serde::Serialize;

#[derive(Serialize)]
pub struct Record<'a> {
    pub job: Job,
    pub exact: bool,
    /// "identical", "equivalent" or "different".
    pub answer: String,
    /// The best match in the catalogue.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<&'a str>,
    /// Where faces are unknown, every match in the catalogue.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fits: Vec<&'a str>,
    pub renaming: Vec<Renamed<'a>>,
    /// The first puzzle's, in its order.
    pub cubes: Vec<Matched<'a>>,
    #[serde(flatten)]
    pub stamp: Stamp,
}

#[derive(Serialize)]
pub struct Renamed<'a> {
    pub from: &'a str,
    pub to: &'a str,
}

#[derive(Serialize)]
pub struct Matched<'a> {
    /// The other puzzle's cube, numbered from 1.
    pub becomes: usize,
    #[serde(flatten)]
    pub turned: Turned<'a>,
}
