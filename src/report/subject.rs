//! A problem beside what is said to be its solution.

use crate::format::fingerprint;
use crate::messages::Phrase;
use crate::tower::Tower;
use crate::{Budget, Cubes, arrange, block, repaint, tower};

#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Repaint(&'a Cubes, &'a repaint::Solution),
    Tower(&'a Cubes, &'a tower::Solution),
    Obstacle(&'a Cubes, &'a tower::Obstacle),
    Block(&'a block::Problem, &'a block::Solution, Option<&'a str>),
    Arrange(&'a arrange::Problem, &'a arrange::Solution),
    /// A stop came before there was a problem, or any bound.
    Unread(crate::Job),
}

pub const MISMATCH: Phrase = Phrase("solution-mismatch");
pub const UNREAD: &str = "the input was still being read, so there are no bounds";

/// Whether a tower turns each of the cubes, of which there are some.
pub fn tower_fits(cubes: &Cubes, tower: &Tower) -> bool {
    !cubes.is_empty() && tower.rotations.len() == cubes.len()
}

impl Subject<'_> {
    /// The hash of the problem's cubes, unless there are thousands and the budget is spent.
    pub fn hash(self, budget: Option<&Budget>) -> Option<String> {
        match self {
            Subject::Repaint(cubes, _) | Subject::Tower(cubes, _) | Subject::Obstacle(cubes, _) => {
                fingerprint::of_cubes_unless(cubes, || budget.is_some_and(Budget::is_spent))
            }
            Subject::Block(problem, ..) => {
                Some(fingerprint::of_dice(problem.dice().iter().map(|die| die.faces)))
            }
            Subject::Arrange(problem, _) => Some(fingerprint::of_cubes(problem.cubes())),
            Subject::Unread(_) => None,
        }
    }

    /// Whether the solution speaks only of what the problem has. Its fields are public, so it may not.
    pub fn fits(self) -> bool {
        match self {
            Subject::Repaint(cubes, solution) => {
                cubes.is_empty()
                    || solution.target.0.iter().all(|colour| colour.index() < cubes.colours().len())
            }
            Subject::Tower(cubes, solution) => solution.tower.iter().all(|tower| tower_fits(cubes, tower)),
            Subject::Obstacle(cubes, obstacle) => {
                obstacle.cubes.iter().all(|&cube| cube < cubes.len())
                    && obstacle.tower.iter().all(|tower| tower_fits(cubes, tower))
            }
            Subject::Block(problem, solution, _) => solution.fits(problem),
            Subject::Arrange(problem, solution) => {
                solution.filling.iter().all(|filling| filling.fits(problem))
            }
            Subject::Unread(_) => true,
        }
    }
}
