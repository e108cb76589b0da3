//! A problem beside what is said to be its solution.

use crate::catalogue::Entry;
use crate::format::fingerprint;
use crate::messages::Phrase;
use crate::same::{Comparison, Verdict};
use crate::tower::{Explanation, Tower};
use crate::{BigUint, Budget, Cubes, Job, Refusal, arrange, block, repaint, tower};
use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Repaint(&'a Cubes, &'a repaint::Solution),
    Tower(&'a Cubes, &'a tower::Solution),
    Obstacle(&'a Cubes, &'a tower::Obstacle),
    Repair(&'a Cubes, &'a tower::Repair),
    Explanation(&'a Explanation),
    /// With the path of its shape.
    Block(&'a block::Problem, &'a block::Solution, Option<&'a str>),
    Arrange(&'a arrange::Problem, &'a arrange::Solution),
    Likeness(&'a Likeness),
    /// From stored parts, which do not hold the cubes, with its JSON.
    Merged(&'a tower::Solution, &'a str),
    Refused(Job, &'a Refusal),
    /// A stop came before there was a problem, or any bound.
    Unread(Job),
    /// A stop came before a batch had begun this dataset.
    Unasked(Job),
}

/// How alike some cubes are to another puzzle, or to those of the catalogue.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Likeness {
    pub cubes: Cubes,
    /// `None` if nothing in the catalogue matches.
    pub other: Option<(Comparison, Cubes)>,
    /// What matches in the catalogue, with the best first.
    pub matches: Vec<(Verdict, Entry)>,
    /// Whether faces were unknown. Unless the verdict is `different`, `cubes` has colours for them.
    pub has_unknown: bool,
}

impl Likeness {
    /// The best match, or each if unknown faces leave the choice open.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let most = if self.has_unknown { usize::MAX } else { 1 };
        self.matches.iter().take(most).map(|(_, entry)| &*entry.name)
    }

    pub fn verdict(&self) -> Verdict {
        self.other.as_ref().map_or(Verdict::Different, |(comparison, _)| comparison.verdict)
    }
}

pub const MISMATCH: Phrase = Phrase("solution-mismatch");

/// Whether a tower turns each of the cubes, of which there are some.
pub fn tower_fits(cubes: &Cubes, tower: &Tower) -> bool {
    !cubes.is_empty() && tower.rotations.len() == cubes.len()
}

/// The least and the greatest that an answer can be.
pub type Bounds = (Option<BigInt>, Option<BigInt>);

/// Where nothing is counted, the answer is 1 or 0.
pub fn count_bounds(exact: bool, lower: &BigUint, is_counted: bool) -> Bounds {
    let lower = BigInt::from(lower.clone());
    (Some(lower.clone()), if exact { Some(lower) } else { (!is_counted).then(|| 1.into()) })
}

impl<'a> Subject<'a> {
    pub fn job(self) -> Job {
        match self {
            Subject::Repaint(..) => Job::Repaint,
            Subject::Tower(..) | Subject::Merged(..) => Job::Tower,
            Subject::Obstacle(..) => Job::Obstacle,
            Subject::Repair(..) => Job::Repair,
            Subject::Explanation(_) => Job::Explain,
            Subject::Arrange(..) => Job::Arrange,
            Subject::Block(..) => Job::Block,
            Subject::Likeness(_) => Job::Same,
            Subject::Refused(job, _) | Subject::Unread(job) | Subject::Unasked(job) => job,
        }
    }

    pub fn cubes(self) -> Option<&'a Cubes> {
        match self {
            Subject::Repaint(cubes, _)
            | Subject::Tower(cubes, _)
            | Subject::Obstacle(cubes, _)
            | Subject::Repair(cubes, _) => Some(cubes),
            Subject::Explanation(explanation) => Some(&explanation.cubes),
            Subject::Arrange(problem, _) => Some(problem.cubes()),
            Subject::Likeness(likeness) => Some(&likeness.cubes),
            _ => None,
        }
    }

    pub fn is_exact(self) -> bool {
        match self {
            Subject::Repaint(_, solution) => solution.answer().is_some(),
            Subject::Tower(_, solution) | Subject::Merged(solution, _) => solution.exact,
            Subject::Obstacle(_, obstacle) => obstacle.exact,
            Subject::Repair(_, repair) => repair.answer().is_some(),
            Subject::Explanation(explanation) => explanation.is_exact(),
            Subject::Arrange(_, solution) => solution.exact,
            Subject::Block(..) | Subject::Likeness(_) => true,
            Subject::Refused(..) | Subject::Unread(_) | Subject::Unasked(_) => false,
        }
    }

    pub fn bounds(self) -> Bounds {
        match self {
            Subject::Repaint(_, solution) => (Some(solution.lower.into()), Some(solution.upper.into())),
            Subject::Tower(_, solution) | Subject::Merged(solution, _) => {
                count_bounds(solution.exact, &solution.lower, solution.count.is_some())
            }
            Subject::Arrange(_, solution) => {
                count_bounds(solution.exact, &solution.lower, solution.count.is_some())
            }
            Subject::Obstacle(_, found) if found.exact => count_bounds(true, &found.cubes.len().into(), true),
            Subject::Obstacle(_, found) => {
                (Some(found.lower.into()), (!found.cubes.is_empty()).then(|| found.cubes.len().into()))
            }
            Subject::Repair(_, repair) => {
                (Some(repair.lower.into()), repair.best.as_ref().map(|best| best.repaints.into()))
            }
            Subject::Explanation(explanation) => count_bounds(
                explanation.is_decided(),
                &u32::from(explanation.tower().is_some()).into(),
                false,
            ),
            Subject::Block(_, solution, _) => (Some(solution.sum.into()), Some(solution.sum.into())),
            _ => (None, None),
        }
    }

    /// The hash of the problem's cubes, unless there are thousands and the budget is spent.
    pub fn hash(self, budget: Option<&Budget>) -> Option<String> {
        match self {
            Subject::Block(problem, ..) => {
                Some(fingerprint::of_dice(problem.dice().iter().map(|die| die.faces)))
            }
            _ => fingerprint::of_cubes_unless(self.cubes()?, || budget.is_some_and(Budget::is_spent)),
        }
    }

    /// Whether the solution speaks only of what the problem has. It may be a caller's own, so it may not.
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
            Subject::Repair(cubes, repair) => repair.best.iter().all(|best| {
                best.cubes.len() == cubes.len() && best.tower.iter().all(|tower| tower_fits(cubes, tower))
            }),
            Subject::Explanation(explanation) => explanation.fits(),
            Subject::Block(problem, solution, _) => solution.fits(problem),
            Subject::Arrange(problem, solution) => {
                solution.filling.iter().all(|filling| filling.fits(problem))
            }
            _ => true,
        }
    }
}
