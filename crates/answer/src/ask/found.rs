//! What a search came to, with the puzzle that it is about.

use super::likeness::Likeness;
use cubewright_core::{BigInt, BigUint, Cubes, Error};
use cubewright_solve::tower::{self, Explanation, Tower};
use cubewright_solve::{arrange, block, repaint};
use serde::{Deserialize, Serialize};

/// The part of an [`Answer`](super::Answer) that differs from job to job.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Found {
    Repaint(Cubes, repaint::Solution),
    Tower(Cubes, tower::Solution),
    Obstacle(Cubes, tower::Obstacle),
    Repair(Cubes, Box<tower::Repair>),
    Explanation(Box<Explanation>),
    Arrange(Box<arrange::Problem>, arrange::Solution),
    /// With the path of the shape.
    Block(Box<block::Problem>, Box<block::Solution>, Option<String>),
    Likeness(Box<Likeness>),
    /// From stored parts, which do not hold the cubes, with its JSON.
    Merged(tower::Solution, String),
    Refused(Error),
    /// A stop came before there was a puzzle, or any bound.
    Unread,
    /// A stop came before a batch had begun this dataset.
    Unasked,
}

/// The least and the greatest that an answer can be.
pub type Bounds = (Option<BigInt>, Option<BigInt>);

/// Where nothing is counted, the answer is 1 or 0.
pub fn count_bounds(exact: bool, lower: &BigUint, is_counted: bool) -> Bounds {
    let lower = BigInt::from(lower.clone());
    let upper = if exact {
        Some(lower.clone())
    } else if is_counted {
        None
    } else {
        Some(1.into())
    };
    (Some(lower), upper)
}

impl Found {
    pub fn cubes(&self) -> Option<&Cubes> {
        match self {
            Found::Repaint(cubes, _)
            | Found::Tower(cubes, _)
            | Found::Obstacle(cubes, _)
            | Found::Repair(cubes, _) => Some(cubes),
            Found::Explanation(explanation) => Some(&explanation.cubes),
            Found::Arrange(problem, _) => Some(problem.cubes()),
            Found::Likeness(likeness) => Some(&likeness.cubes),
            _ => None,
        }
    }

    pub fn is_exact(&self) -> bool {
        match self {
            Found::Repaint(_, solution) => solution.answer().is_some(),
            Found::Tower(_, solution) | Found::Merged(solution, _) => solution.exact,
            Found::Obstacle(_, obstacle) => obstacle.exact,
            Found::Repair(_, repair) => repair.answer().is_some(),
            Found::Explanation(explanation) => explanation.is_exact(),
            Found::Arrange(_, solution) => solution.exact,
            Found::Block(..) | Found::Likeness(_) => true,
            Found::Refused(..) | Found::Unread | Found::Unasked => false,
        }
    }

    pub fn bounds(&self) -> Bounds {
        match self {
            Found::Repaint(_, solution) => (Some(solution.lower.into()), Some(solution.upper.into())),
            Found::Tower(_, solution) | Found::Merged(solution, _) => {
                count_bounds(solution.exact, &solution.lower, solution.count.is_some())
            }
            Found::Arrange(_, solution) => {
                count_bounds(solution.exact, &solution.lower, solution.count.is_some())
            }
            Found::Obstacle(_, found) if found.exact => count_bounds(true, &found.cubes.len().into(), true),
            Found::Obstacle(_, found) => {
                (Some(found.lower.into()), (!found.cubes.is_empty()).then(|| found.cubes.len().into()))
            }
            Found::Repair(_, repair) => {
                (Some(repair.lower.into()), repair.best.as_ref().map(|best| best.repaints.into()))
            }
            Found::Explanation(explanation) => count_bounds(
                explanation.is_decided(),
                &u32::from(explanation.tower().is_some()).into(),
                false,
            ),
            Found::Block(_, solution, _) => (Some(solution.sum.into()), Some(solution.sum.into())),
            _ => (None, None),
        }
    }

    /// Whether the solution speaks only of what the problem has. One from a caller or from serde may not.
    pub fn fits(&self) -> bool {
        match self {
            Found::Repaint(cubes, solution) => {
                cubes.is_empty()
                    || solution.target.0.iter().all(|colour| colour.index() < cubes.colours().len())
            }
            Found::Tower(cubes, solution) => solution.tower.iter().all(|tower| tower_fits(cubes, tower)),
            Found::Obstacle(cubes, obstacle) => {
                obstacle.cubes.iter().all(|&cube| cube < cubes.len())
                    && obstacle.tower.iter().all(|tower| tower_fits(cubes, tower))
            }
            Found::Repair(cubes, repair) => repair.best.iter().all(|best| {
                best.cubes.len() == cubes.len() && best.tower.iter().all(|tower| tower_fits(cubes, tower))
            }),
            Found::Explanation(explanation) => explanation.fits(),
            Found::Block(problem, solution, _) => solution.fits(problem),
            Found::Arrange(problem, solution) => solution.filling.iter().all(|filling| filling.fits(problem)),
            _ => true,
        }
    }
}

fn tower_fits(cubes: &Cubes, tower: &Tower) -> bool {
    !cubes.is_empty() && tower.rotations.len() == cubes.len()
}
