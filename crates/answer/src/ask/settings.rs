//! A question from options as a form or a function's keywords have them, with names still as text.

use super::question::{Question, Target};
use cubewright_core::{Error, FaceOrder, Job};
use cubewright_solve::{arrange, block, repaint};
use std::str::FromStr;

/// The options of every job. Each takes its own, and ignores the others.
#[derive(Clone, Debug, Default)]
pub struct Settings<'a> {
    /// The count of `tower` or `arrange`. With none, one solution is enough.
    pub count: Option<&'a str>,
    /// The part of a tower's search, as `K/N`.
    pub part: Option<&'a str>,
    /// The number of solutions that `repair` is to reach.
    pub solutions: Option<u64>,
    /// What `repaint` takes as the same cube.
    pub repaint: repaint::Options,
    /// What `block` asks of its solid.
    pub block: block::Options,
    /// The width, depth and height of a box.
    pub size: [u32; 3],
    /// The rules for a box's sides, its ends, and faces that touch.
    pub rules: [&'a str; 3],
    /// Whether cube i goes in cell i of a box.
    pub in_order: bool,
    /// The cube that a box is to copy.
    pub target: Option<Target>,
    /// The target's face order, unless it is the input's.
    pub target_order: Option<FaceOrder>,
}

fn parsed<T: FromStr<Err = Error>>(name: Option<&str>) -> Result<Option<T>, Error> {
    name.map(str::parse).transpose()
}

impl Settings<'_> {
    /// The question that they make of a job.
    ///
    /// # Errors
    /// If a name is unknown, or as [`Question::arrange`].
    pub fn question(self, job: Job) -> Result<Question, Error> {
        match job {
            Job::Repaint => Ok(Question::repaint(self.repaint)),
            Job::Tower => Ok(Question::tower_part(parsed(self.count)?, parsed(self.part)?)),
            Job::Obstacle => Ok(Question::obstacle()),
            Job::Repair => Ok(Question::repair(self.solutions)),
            Job::Explain => Ok(Question::explain()),
            Job::Block => Ok(Question::block(self.block)),
            Job::Same => Ok(Question::same(None)),
            Job::Arrange => self.of_box(),
        }
    }

    fn of_box(self) -> Result<Question, Error> {
        let [sides, ends, touching] = self.rules;
        let rules = arrange::Rules::new(self.size)
            .sides(sides.parse()?)
            .ends(ends.parse()?)
            .touching(touching.parse()?)
            .in_order(self.in_order);
        let count = parsed(self.count)?;
        match (self.target, self.target_order) {
            (Some(target), Some(order)) => {
                Question::arrange(count, rules.target(order.arrange(target.labels())), None)
            }
            (target, _) => Question::arrange(count, rules, target),
        }
    }
}
