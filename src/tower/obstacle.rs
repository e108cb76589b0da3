//! The smallest subset of cubes that cannot be stacked.
//!
//! An obstacle is not inside any stackable subset, so it has a cube among those that each such subset
//! leaves out. For each size in turn, a [`Hitter`] proposes sets that pass this test for the subsets known.
//! A proposal that can be stacked is grown as far as it will go, which rules out many more.

use super::finding::{self, Found};
use super::group::{Group, Ties};
use super::hitting::{Hitter, Set};
use super::jiggle::Jiggler;
use super::piece::{Choice, Choices};
use super::stacker::Stacker;
use super::{SizeError, whole_group};
use crate::budget::{Meter, Monitor, Stopped};
use crate::random::Random;
use crate::{Budget, Cubes};

/// What is known about the smallest obstacle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// Whether the search ran to its end.
    pub exact: bool,
    /// The positions, from 0 and ascending, of the smallest obstacle found. Empty if there is a tower,
    /// or if the search was stopped before it knew.
    pub cubes: Vec<usize>,
    /// No obstacle has fewer cubes than this. 0 unless an obstacle was found.
    pub lower: usize,
    /// A tower of all the cubes, if there is one.
    pub tower: Option<super::Tower>,
    /// Search nodes visited.
    pub nodes: u64,
}

impl Obstacle {
    /// The size of the smallest obstacle, or 0 if there is a tower, unless the search was stopped.
    pub fn answer(&self) -> Option<usize> {
        self.exact.then_some(self.cubes.len())
    }
}

/// Finds the smallest subset of the cubes that cannot be stacked. The time is exponential.
///
/// ```
/// use cubewright::{Budget, read, tower};
///
/// let cubes = read::tower("RRRRRR GGGGGG RRRRGB YYYYYY")?;
/// assert_eq!(tower::obstacle(&cubes, &Budget::new())?.cubes, [0, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If there are no cubes, or more than [`MOST_CUBES`](super::MOST_CUBES).
pub fn obstacle(cubes: &Cubes, budget: &Budget) -> Result<Obstacle, SizeError> {
    let (whole, first) = (whole_group(cubes)?, super::first(cubes, budget)?);
    let mut known =
        Obstacle { exact: first.exact, cubes: Vec::new(), lower: 0, tower: first.tower, nodes: first.nodes };
    if known.exact && known.tower.is_none() {
        (known.cubes, known.lower) = ((0..cubes.len()).collect(), 2);
        // A smallest obstacle is connected, or one of its parts would be a smaller one.
        let parts: Vec<Group> =
            whole.components(Ties::Contested).into_iter().map(|part| whole.part(part.into_iter())).collect();
        let monitor = Monitor::new(budget);
        let narrow = if parts.iter().all(|part| part.len() <= 64) { narrow::<1> } else { narrow::<8> };
        known.exact = narrow(&parts, &mut known, &mut monitor.meter()).is_ok();
        known.nodes += monitor.nodes();
    }
    Ok(known)
}

fn narrow<const WORDS: usize>(
    parts: &[Group],
    known: &mut Obstacle,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let mut searches: Vec<_> =
        parts.iter().map(|part| (Tester::new(part), Hitter::<WORDS>::new(part.len()))).collect();
    let report = |known: &mut Obstacle, part: &Group, found: Set<WORDS>, meter: &Meter| {
        if found.len() < known.cubes.len() {
            known.cubes = found.members().map(|member| part.cubes[member]).collect();
        }
        meter.monitor().set_bounds(known.lower as u32, known.cubes.len() as u32);
    };
    // Dropping cubes one at a time soon gives a small obstacle, to report should the search be stopped.
    for (tester, hitter) in &mut searches {
        let (part, mut smallest) = (tester.group, Set::of(0..tester.group.len()));
        if parts.len() > 1 && tester.stack(smallest, BRIEF_PATIENCE, meter)? != Some(None) {
            continue;
        }
        report(known, part, smallest, meter);
        let needed: Set<WORDS> = tester.in_every_obstacle(meter)?;
        needed.members().for_each(|member| hitter.add(Set::of([member])));
        for member in tester.least_crowded_first().into_iter().filter(|&member| !needed.has(member)) {
            match tester.stack(smallest.toggled(member), BRIEF_PATIENCE, meter)? {
                Some(None) => smallest = smallest.toggled(member),
                Some(Some(solution)) => {
                    hitter.add(tester.left_out(smallest.toggled(member), &solution, meter)?)
                }
                None => {}
            }
            report(known, part, smallest, meter);
        }
    }
    while known.lower < known.cubes.len() {
        meter.monitor().set_bounds(known.lower as u32, known.cubes.len() as u32);
        for (tester, hitter) in searches.iter_mut().filter(|(tester, _)| tester.group.len() >= known.lower) {
            let found = hitter.search(known.lower, meter, &mut |proposal, meter| {
                let solution = tester.stack(proposal, u64::MAX, meter)?.flatten();
                solution.map(|solution| tester.left_out(proposal, &solution, meter)).transpose()
            })?;
            if let Some(found) = found {
                known.cubes = found.members().map(|member| tester.group.cubes[member]).collect();
                return Ok(());
            }
        }
        known.lower += 1;
    }
    Ok(())
}

/// Nodes allowed for a test that only serves the upper bound.
const BRIEF_PATIENCE: u64 = 20_000;

/// Stacks subsets of one group.
struct Tester<'a> {
    group: &'a Group,
    stacker: Stacker,
    jiggler: Jiggler<'a>,
    random: Random,
}

impl<'a> Tester<'a> {
    const STEPS_PER_CUBE: u64 = 15;

    fn new(group: &'a Group) -> Tester<'a> {
        Tester { group, stacker: Stacker::new(group), jiggler: Jiggler::new(group), random: Random::new(0) }
    }

    fn least_crowded_first(&self) -> Vec<usize> {
        let mut members: Vec<usize> = (0..self.group.len()).collect();
        members.sort_by_key(|&member| self.stacker.crowding[member]);
        members
    }

    /// Some of the cubes without which all the others can be stacked. One local search on the whole group
    /// passes many such near misses, sooner than a search for each would.
    fn in_every_obstacle<const WORDS: usize>(&mut self, meter: &mut Meter) -> Result<Set<WORDS>, Stopped> {
        let (mut needed, mut steps) = (Set::of([]), 10 * self.group.len().pow(2).min(1000));
        (0..self.group.len()).for_each(|member| self.jiggler.add(member));
        while steps > 0 && needed.len() < self.group.len() {
            steps -= 1;
            self.jiggler.mend(1, meter)?;
            for member in self.jiggler.sole_culprits() {
                if !needed.has(member) {
                    (needed, steps) =
                        (needed.toggled(member), steps.max(20 * self.group.len().pow(2).min(1000)));
                }
            }
        }
        Ok(needed)
    }

    /// A choice for every member of the group, valid on `subset`; or that there is none; or `None` if
    /// `patience` ran out first.
    fn stack<const WORDS: usize>(
        &mut self,
        subset: Set<WORDS>,
        patience: u64,
        meter: &mut Meter,
    ) -> Result<Option<Found>, Stopped> {
        let pieces = self.group.pieces.iter().enumerate();
        let choices: Vec<Choices> =
            pieces.map(|(member, piece)| piece.choices * u16::from(subset.has(member))).collect();
        self.stacker.patience = 2 * subset.len() as u64;
        self.stacker.hints.clone_from(&self.jiggler.placed);
        if let Ok(found) = self.stacker.find(&choices, meter) {
            return Ok(Some(found));
        }
        let renumbered = Group { cubes: (0..self.group.len()).collect(), ..self.group.clone() };
        let Some(parts) = renumbered.part(subset.members()).split(Ties::Contested) else {
            return Ok(Some(None));
        };
        let mut solution = vec![[0; 2]; self.group.len()];
        for part in &parts {
            match finding::find_within(part, patience, meter)? {
                Some(Some(found)) => {
                    part.cubes.iter().zip(found).for_each(|(&member, choice)| solution[member] = choice)
                }
                unstacked => return Ok(unstacked),
            }
        }
        Ok(Some(Some(solution)))
    }

    /// Adds cubes to a stacked subset while local search can fit them, and returns those that stay out.
    fn left_out<const WORDS: usize>(
        &mut self,
        subset: Set<WORDS>,
        solution: &[Choice],
        meter: &mut Meter,
    ) -> Result<Set<WORDS>, Stopped> {
        let mut stacked: Vec<_> = solution
            .iter()
            .enumerate()
            .map(|(member, &choice)| subset.has(member).then_some(choice))
            .collect();
        let mut others: Vec<usize> = (0..self.group.len()).filter(|&member| !subset.has(member)).collect();
        self.random.shuffle(&mut others);
        for member in others {
            stacked.iter().enumerate().for_each(|(member, &choice)| self.jiggler.set(member, choice));
            self.jiggler.add(member);
            meter.work(20 * stacked.len())?;
            if self.jiggler.mend(Tester::STEPS_PER_CUBE, meter)? {
                stacked.clone_from(&self.jiggler.placed);
            }
        }
        Ok(Set::of((0..self.group.len()).filter(|&member| stacked[member].is_none())))
    }
}
