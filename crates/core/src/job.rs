//! The kinds of question that have a result.

use crate::FaceOrder;
use serde::{Deserialize, Serialize};

/// Which question is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Job {
    /// The fewest faces to repaint.
    Repaint,
    /// The ways to stack a tower.
    Tower,
    /// The fewest cubes that cannot be stacked. Its input is a tower's.
    Obstacle,
    /// The least sum that a solid of dice shows.
    Block,
    /// The ways to fill a box.
    Arrange,
    /// The graph method for a tower, worked out.
    Explain,
    /// Whether two puzzles are one. Its input is a box's.
    Same,
    /// The fewest faces to repaint so that a tower can be stacked.
    Repair,
}

impl Job {
    /// Every job.
    pub const ALL: &[Job] = &[
        Job::Repaint,
        Job::Tower,
        Job::Obstacle,
        Job::Block,
        Job::Arrange,
        Job::Explain,
        Job::Same,
        Job::Repair,
    ];

    /// The name used on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Job::Repaint => "repaint",
            Job::Tower => "tower",
            Job::Obstacle => "obstacle",
            Job::Block => "block",
            Job::Arrange => "arrange",
            Job::Explain => "explain",
            Job::Same => "same",
            Job::Repair => "repair",
        }
    }

    /// The face order of an input that states none.
    pub fn face_order(self) -> FaceOrder {
        match self {
            Job::Repaint => FaceOrder::REPAINT,
            Job::Tower | Job::Obstacle | Job::Arrange | Job::Explain | Job::Same | Job::Repair => {
                FaceOrder::TOWER
            }
            Job::Block => FaceOrder::BLOCK,
        }
    }
}
