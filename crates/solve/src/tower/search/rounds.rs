//! No one engine suits every group, so they take turns in rounds, each twice as long as the last. This file says what
//! each engine may spend in a round. Limits count steps and never time, so every run finds the same.

use super::lagrangian;
use super::outcome::NodeLimit;
use crate::tower::model::group::Group;
use cubewright_core::budget::{Meter, Stopped};
use std::ops::ControlFlow;

/// The first round's node limit, for each cube. Every round doubles it.
pub const FIRST_NODES_PER_CUBE: u64 = 16;
/// A step of the Lagrangian bound passes over every cube, and so costs about this many steps of local search.
const LAGRANGIAN_STEP_COST: u64 = 32;
/// In a taller group the lanes seldom get to the end, so the Lagrangian bound takes most of their share.
const TALL: usize = 140;
/// In a shorter group the other engines find a tower about as soon as belief propagation does.
const BELIEFS_FROM: usize = 100;
/// Before this round, its first sweeps would take longer than the other engines have.
const BELIEFS_FROM_ROUND: usize = 3;
/// Its guesses times their cubes, which keeps them within about 100 MB.
const LARGEST_BEAM: usize = 1 << 17;
/// Clause learning gets a conflict for this many steps of local search, which is about half of a round's time.
const CONFLICT_COST: u64 = 12;
/// Before this round, writing the clauses would take longer than the other engines have.
const LEARNING_FROM_ROUND: usize = 3;

#[derive(Clone, Copy)]
pub struct Round<'a> {
    group: &'a Group,
    /// From 0.
    pub number: usize,
    /// What local search and the backtracker each get. The others' shares follow from it.
    pub nodes: u64,
}

/// Plays one round after another, until one comes to something.
pub fn in_rounds<T>(
    group: &Group,
    mut play: impl FnMut(Round) -> Result<ControlFlow<T>, Stopped>,
) -> Result<T, Stopped> {
    let mut round = Round { group, number: 0, nodes: FIRST_NODES_PER_CUBE * group.len() as u64 };
    loop {
        if let ControlFlow::Break(outcome) = play(round)? {
            return Ok(outcome);
        }
        round = round.next();
    }
}

impl Round<'_> {
    pub fn next(self) -> Self {
        Round { number: self.number + 1, nodes: self.nodes.saturating_mul(2), ..self }
    }

    /// The share of the search for a selection, made so many `times` longer.
    pub fn selection_limit(self, times: u64) -> NodeLimit {
        let nodes_a_step = if self.group.len() > TALL { 16 } else { 2 };
        NodeLimit::AtMost(times * self.nodes / nodes_a_step)
    }

    /// The guesses that belief propagation keeps, if it runs in this round. Each costs about n²/16 nodes for n cubes.
    pub fn beam_width(self) -> Option<usize> {
        let cubes = self.group.len();
        if self.number < BELIEFS_FROM_ROUND || cubes < BELIEFS_FROM {
            return None;
        }
        let width = usize::try_from(self.nodes / (cubes.pow(2) / 16 + 1) as u64).ok()?;
        (width > 0 && width <= LARGEST_BEAM / cubes).then_some(width)
    }

    /// The conflicts of clause learning, if it runs in this round.
    pub fn conflicts(self) -> Option<u64> {
        (self.number >= LEARNING_FROM_ROUND).then_some(self.nodes / CONFLICT_COST)
    }

    /// From the Lagrangian bound: weights for the colours that show that there is no tower, if it finds any.
    pub fn refute_by_weights(self, meter: &mut Meter) -> Result<Option<Vec<u64>>, Stopped> {
        if self.group.len() <= TALL {
            return Ok(None);
        }
        lagrangian::refute(self.group, self.nodes / LAGRANGIAN_STEP_COST, meter)
    }
}
