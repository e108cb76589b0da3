//! The JSON of `explain`. It has the version of [`result`](super::result). Cubes and selections are numbered from 1.

use super::result::{Outcome, Stack, Stamp};
use crate::Job;
use serde::Serialize;
use std::collections::BTreeMap;

/// "FB", "RL" or "UD", as the input has the cube.
pub type PairName = &'static str;

#[derive(Serialize)]
pub struct Record<'a> {
    pub job: Job,
    /// The answer is 1 if there is a tower, and 0 if not.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// For each cube, the two labels of each pair.
    pub pairs: Vec<BTreeMap<PairName, [&'a str; 2]>>,
    /// Every selection, as a pair for each cube, unless they are left out.
    pub selections: Option<Vec<Vec<PairName>>>,
    /// Each two selections that share no edge, unless they are left out.
    pub disjoint: Option<Vec<[usize; 2]>>,
    /// The tower's paths and cycles on this axis, and below on the other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub front_to_back: Option<Vec<Vec<Arrow<'a>>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left_to_right: Option<Vec<Vec<Arrow<'a>>>>,
    pub solutions: Vec<Stack<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refutation: Option<Refutation<'a>>,
    /// How hard it is, as `design` rates it, for up to 40 cubes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dead_ends: Option<f64>,
    /// Sentences that say what is too long to be listed.
    pub left_out: Vec<String>,
    #[serde(flatten)]
    pub stamp: Stamp,
}

#[derive(Serialize)]
pub struct Arrow<'a> {
    pub cube: usize,
    pub from: &'a str,
    pub to: &'a str,
}

/// The smallest obstacle, with a `reason`, or with its own selections, cases and shared edges. If only counting on all
/// the cubes gives a reason, it is those.
#[derive(Default, Serialize)]
pub struct Refutation<'a> {
    pub cubes: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Of these cubes alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selections: Option<Vec<Vec<PairName>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cases: Option<Vec<Case<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shared: Option<Vec<Shared>>,
}

#[derive(Serialize)]
pub struct Edge {
    pub cube: usize,
    pub pair: PairName,
}

/// Some pairs that were picked, and what they came to: a selection, or a colour that is too often or too rare.
#[derive(Serialize)]
pub struct Case<'a> {
    pub picks: Vec<Edge>,
    #[serde(flatten)]
    pub ending: Ending<'a>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending<'a> {
    Selection(usize),
    TooOften(&'a str),
    TooRare(&'a str),
}

/// An edge that all these selections have.
#[derive(Serialize)]
pub struct Shared {
    #[serde(flatten)]
    pub edge: Edge,
    pub selections: Vec<usize>,
}
