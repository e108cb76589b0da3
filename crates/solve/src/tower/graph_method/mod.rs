//! The graph method, worked out as a teacher would.

mod cases;
#[cfg(test)]
mod tests;

pub use cases::{AXES, Cases, Ending, Selection};

use super::design::dead_ends;
use super::model::strands::direct;
use super::obstacle::{counting_lesson, obstacle};
use super::solution::Tower;
use super::solve::{count, first};
use cubewright_core::messages::Message;
use cubewright_core::tower::{Count, check_tower};
use cubewright_core::{Axis, Budget, Colour, Cubes, Error, Face, Rotation};
use serde::{Deserialize, Serialize};

/// With more cubes than this, the search for the smallest obstacle may take minutes.
pub const MOST_FOR_AN_OBSTACLE: usize = 30;
/// As many as `design` makes.
const MOST_RATED: usize = 40;

/// The steps from some cubes to a tower, or to the reason why there is none.
///
/// [`report::write_explanation`](cubewright_answer::report::write_explanation) puts it into words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Explanation {
    #[doc(hidden)]
    pub cubes: Cubes,
    /// `None` if there are too many.
    #[doc(hidden)]
    pub selections: Option<Vec<Selection>>,
    /// The positions of each two selections that share no edge. The first two make the tower.
    #[doc(hidden)]
    pub disjoint: Vec<[usize; 2]>,
    #[doc(hidden)]
    pub conclusion: Conclusion,
    /// The `sides` count, where the solutions are listed.
    #[doc(hidden)]
    pub sides: Option<u64>,
    #[doc(hidden)]
    pub dead_ends: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Conclusion {
    Tower(Tower),
    NoTower(Refutation),
    Stopped,
}

/// Why some of the cubes cannot be stacked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refutation {
    /// Their positions, from 0.
    pub members: Vec<usize>,
    pub cubes: Cubes,
    /// Whether the search for the smallest obstacle came to its end. `None` if there was none.
    pub is_smallest: Option<bool>,
    pub argument: Argument,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Argument {
    Counting(Message),
    /// The obstacle's selections, with edges that between them are shared by each two.
    Selections(Cases, Vec<SharedEdge>),
    TooLong,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SharedEdge {
    pub cube: usize,
    pub axis: Axis,
    pub selections: Vec<usize>,
}

/// An edge of a selection as the tower directs it.
#[derive(Clone, Copy, Debug)]
pub struct Arrow {
    pub cube: usize,
    pub from: Colour,
    pub to: Colour,
}

impl Explanation {
    /// Every selection, as the pair that it takes from each cube, unless there are too many to list.
    pub fn selections(&self) -> Option<&[Vec<Axis>]> {
        self.selections.as_deref()
    }

    /// The tower that it leads to, if there is one.
    pub fn tower(&self) -> Option<&Tower> {
        if let Conclusion::Tower(tower) = &self.conclusion { Some(tower) } else { None }
    }

    /// Whether its searches ran to their end.
    pub fn is_exact(&self) -> bool {
        !matches!(
            self.conclusion,
            Conclusion::Stopped | Conclusion::NoTower(Refutation { is_smallest: Some(false), .. })
        )
    }

    #[doc(hidden)]
    pub fn is_decided(&self) -> bool {
        !matches!(self.conclusion, Conclusion::Stopped)
    }

    /// Whether it speaks only of the cubes and selections that it has, which one from serde may not.
    #[doc(hidden)]
    pub fn fits(&self) -> bool {
        let are_of =
            |cubes: &Cubes, selections: &[Selection]| selections.iter().all(|one| one.len() == cubes.len());
        let listed = self.selections().unwrap_or_default();
        let conclusion_fits = match &self.conclusion {
            Conclusion::Tower(tower) => {
                tower.check(&self.cubes).is_ok() && self.selections.is_none() == self.disjoint.is_empty()
            }
            Conclusion::NoTower(Refutation { members, cubes, argument, .. }) => {
                let cases_fit = |found: &Cases, shared: &[SharedEdge]| {
                    let picked =
                        found.cases.iter().flatten().flat_map(|case| &case.picks).map(|&(cube, _)| cube);
                    are_of(cubes, &found.selections)
                        && picked.chain(shared.iter().map(|edge| edge.cube)).all(|cube| cube < cubes.len())
                };
                members.len() == cubes.len()
                    && members.iter().all(|&member| member < self.cubes.len())
                    && !matches!(argument, Argument::Selections(found, shared) if !cases_fit(found, shared))
            }
            Conclusion::Stopped => true,
        };
        conclusion_fits
            && !self.cubes.is_empty()
            && are_of(&self.cubes, listed)
            && self.disjoint.as_flattened().iter().all(|&position| position < listed.len())
    }

    /// The paths and cycles that run from one side of the tower to the opposite one.
    #[doc(hidden)]
    pub fn strands(&self, tower: &Tower, side: Face) -> Vec<Vec<Arrow>> {
        let arrow = |(cube, rotation): (usize, &Rotation)| {
            let standing = rotation.apply(&self.cubes.faces()[cube]);
            Arrow { cube, from: standing[side], to: standing[side.opposite()] }
        };
        let mut waiting: Vec<Arrow> = tower.rotations.iter().enumerate().map(arrow).collect();
        let mut strands = Vec::new();
        while !waiting.is_empty() {
            let starts_a_path = |arrow: &Arrow| waiting.iter().all(|other| other.to != arrow.from);
            let mut next = Some(waiting.iter().position(starts_a_path).unwrap_or(0));
            let mut strand = Vec::new();
            while let Some(arrow) = next.map(|position| waiting.remove(position)) {
                strand.push(arrow);
                next = waiting.iter().position(|other| other.from == arrow.to);
            }
            strands.push(strand);
        }
        strands
    }
}

/// Works out the graph method. Up to six cubes it is complete, and for more it keeps what is short enough to read.
///
/// # Errors
/// If there are no cubes, or more than [`MOST_CUBES`](crate::tower::MOST_CUBES).
pub fn explain(cubes: &Cubes, budget: &Budget) -> Result<Explanation, Error> {
    check_tower(cubes)?;
    let selections = if cubes.colours().len() < cubes.len() {
        Some(Vec::new())
    } else {
        cases::all(cubes).map(|found| found.selections)
    };
    let listed = selections.as_deref().unwrap_or_default();
    let disjoint: Vec<[usize; 2]> = each_two(listed.len())
        .filter(|&[a, b]| listed[a].iter().zip(&listed[b]).all(|(a, b)| a != b))
        .collect();
    let conclusion = match disjoint.first() {
        Some(two) => Conclusion::Tower(stack(cubes, two.map(|position| &listed[position]))),
        None if selections.is_some() => Conclusion::NoTower(refute(cubes, budget)?),
        None => match first(cubes, budget)? {
            solution if !solution.exact => Conclusion::Stopped,
            solution => match solution.tower {
                Some(tower) => Conclusion::Tower(tower),
                None => Conclusion::NoTower(refute(cubes, budget)?),
            },
        },
    };
    let is_rated = cubes.len() <= MOST_RATED;
    let mut sides = None;
    if is_rated && !disjoint.is_empty() {
        let counted = count(cubes, Count::Sides, &budget.clone().threads(1))?;
        sides = counted.answer().and_then(|answer| u64::try_from(answer).ok());
    }
    let dead_ends = if is_rated { Some(dead_ends(cubes)?) } else { None };
    Ok(Explanation { cubes: cubes.clone(), selections, disjoint, conclusion, sides, dead_ends })
}

fn each_two(count: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..count).flat_map(move |a| (a + 1..count).map(move |b| [a, b]))
}

/// The first selection runs from front to back, and the second from left to right.
fn stack(cubes: &Cubes, selections: [&Selection; 2]) -> Tower {
    let directed = selections.map(|selection| {
        let pair = |(cube, &axis): (&cubewright_core::Faces<Colour>, &Axis)| {
            cube.pairs()[axis as usize].map(|colour| colour.0 as u16)
        };
        direct(cubes.colours().len(), &Vec::from_iter(cubes.faces().iter().zip(selection).map(pair))).0
    });
    Tower::new(cubes.faces().iter().enumerate().map(|(cube, faces)| {
        let fits = |rotation: &Rotation| {
            [Face::F, Face::L].into_iter().enumerate().all(|(which, side)| {
                let source = rotation.source(side);
                source.axis() == selections[which][cube]
                    && faces[source].0 as u16 == directed[which][cube].0[0]
            })
        };
        Rotation::all().find(fits).expect("any two neighbouring faces can be in front and on the left")
    }))
}

/// Counting colours takes a sentence, so on all the cubes it is better than going through the cases of a few.
fn refute(all: &Cubes, budget: &Budget) -> Result<Refutation, Error> {
    let by_obstacle = refute_by_obstacle(all, budget)?;
    if !matches!(by_obstacle.argument, Argument::Counting(_))
        && let Some(lesson) = counting_lesson(all)
    {
        let members = (0..all.len()).collect();
        return Ok(Refutation {
            members,
            cubes: all.clone(),
            argument: Argument::Counting(lesson),
            ..by_obstacle
        });
    }
    Ok(by_obstacle)
}

pub(super) fn refute_by_obstacle(all: &Cubes, budget: &Budget) -> Result<Refutation, Error> {
    let mut members = Vec::from_iter(0..all.len());
    let mut is_smallest = None;
    if all.len() <= MOST_FOR_AN_OBSTACLE {
        let found = obstacle(all, budget)?;
        is_smallest = Some(found.exact);
        if !found.cubes.is_empty() {
            members = found.cubes;
        }
    }
    let cubes = all.subset(&members);
    let argument = if let Some(lesson) = counting_lesson(&cubes) {
        Argument::Counting(lesson)
    } else if let Some(found) = cases::all(&cubes) {
        let shared = shared_edges(&found.selections);
        Argument::Selections(found, shared)
    } else {
        Argument::TooLong
    };
    Ok(Refutation { members, cubes, is_smallest, argument })
}

/// Takes in turn the edge that the most pairs of selections share which no earlier edge accounts for.
fn shared_edges(selections: &[Selection]) -> Vec<SharedEdge> {
    let mut waiting: Vec<[usize; 2]> = each_two(selections.len()).collect();
    let mut edges = Vec::new();
    while let Some(&[some, _]) = waiting.first() {
        let is_shared = |(cube, axis): (usize, Axis), two: &[usize; 2]| {
            two.iter().all(|&one| selections[one][cube] == axis)
        };
        let all_edges = (0..selections[some].len()).rev().flat_map(|cube| AXES.map(|axis| (cube, axis)));
        let (cube, axis) = all_edges
            .max_by_key(|&edge| waiting.iter().filter(|two| is_shared(edge, two)).count())
            .expect("there are cubes");
        let before = waiting.len();
        waiting.retain(|two| !is_shared((cube, axis), two));
        assert!(waiting.len() < before, "two selections that share no edge would be a tower");
        let having = (0..selections.len()).filter(|&one| selections[one][cube] == axis);
        edges.push(SharedEdge { cube, axis, selections: having.collect() });
    }
    edges
}
