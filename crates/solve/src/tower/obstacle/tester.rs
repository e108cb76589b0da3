//! Stacks subsets of a group, and grows the ones that can be stacked.

use super::chains::Chains;
use super::cube_set::Set;
use crate::tower::model::group::Group;
use crate::tower::model::piece::{Choice, Choices};
use crate::tower::model::split::Ties;
use crate::tower::search::backtrack::Backtracker;
use crate::tower::search::finding;
use crate::tower::search::min_conflicts::MinConflicts;
use crate::tower::search::outcome::{NodeLimit, Stacking};
use cubewright_core::budget::{Meter, Stopped};
use cubewright_core::random::Random;

/// The steps of local search that a subset gets before any complete search.
const STEPS_FOR_A_SUBSET: u64 = 600;
/// What crowding and chance count for in the order of growing a subset. With less chance, the subsets are too alike.
const CROWDING: u64 = 200;
const NOISE: u64 = 300;

/// A choice for each member that is in it.
pub type Stack = Vec<Option<Choice>>;

/// As [`Tester::stack`], with no help from earlier tests.
pub fn stack_afresh<const WORDS: usize>(
    group: &Group,
    subset: Set<WORDS>,
    node_limit: NodeLimit,
    meter: &mut Meter,
) -> Result<Stacking, Stopped> {
    let renumbered = Group { cubes: (0..group.len()).collect(), ..group.clone() };
    let Some(groups) = renumbered.subgroup(subset.members()).split(Ties::Contested) else {
        return Ok(Stacking::Unstackable);
    };
    let mut solution = vec![[0; 2]; group.len()];
    for group in &groups {
        match finding::find_within(group, node_limit, meter)? {
            Stacking::Stacked(found) => {
                for (&member, choice) in group.cubes.iter().zip(found) {
                    solution[member] = choice;
                }
            }
            unstacked => return Ok(unstacked),
        }
    }
    Ok(Stacking::Stacked(solution))
}

fn stacked(placed: &[Option<Choice>]) -> Stacking {
    Stacking::Stacked(placed.iter().map(|choice| choice.unwrap_or_default()).collect())
}

/// Stacks subsets of one group.
pub struct Tester<'a> {
    pub group: &'a Group,
    /// If they are wanted, the towers behind the sets that it has returned.
    pub stacks: Option<Vec<Stack>>,
    /// The bound of the chance that is added to a cube's crowding.
    noise: u64,
    backtracker: Backtracker,
    chains: Chains<'a>,
    min_conflicts: MinConflicts<'a>,
    random: Random,
}

impl<'a> Tester<'a> {
    pub fn new(group: &'a Group, keeps_stacks: bool) -> Tester<'a> {
        let backtracker = Backtracker::new(group);
        let crowding = &backtracker.crowding;
        let spread = crowding.iter().max().zip(crowding.iter().min()).map_or(0, |(most, least)| most - least);
        Tester {
            group,
            stacks: keeps_stacks.then(Vec::new),
            noise: NOISE * u64::from(spread + 1),
            backtracker,
            chains: Chains::new(group),
            min_conflicts: MinConflicts::new(group),
            random: Random::new(0),
        }
    }

    pub fn least_crowded_first(&self) -> Vec<usize> {
        let mut members: Vec<usize> = (0..self.group.len()).collect();
        members.sort_by_key(|&member| self.backtracker.crowding[member]);
        members
    }

    /// Some of the cubes without which all the others can be stacked. One local search on the whole group
    /// passes many such near misses, sooner than a search for each would.
    pub fn in_every_obstacle<const WORDS: usize>(
        &mut self,
        meter: &mut Meter,
    ) -> Result<Set<WORDS>, Stopped> {
        let mut needed = Set::of([]);
        let mut steps = 10 * self.group.len().pow(2).min(1000);
        for member in 0..self.group.len() {
            self.min_conflicts.add(member);
        }
        while steps > 0 && needed.len() < self.group.len() {
            steps -= 1;
            self.min_conflicts.mend(1, meter)?;
            for member in self.min_conflicts.sole_culprits() {
                if !needed.has(member) {
                    needed = needed.toggled(member);
                    if let Some(stacks) = &mut self.stacks {
                        let mut others = self.min_conflicts.placed.clone();
                        others[member] = None;
                        stacks.push(others);
                    }
                    steps = steps.max(20 * self.group.len().pow(2).min(1000));
                }
            }
        }
        Ok(needed)
    }

    /// A solution has a choice for every member of the group, and is valid on `subset`.
    pub fn stack<const WORDS: usize>(
        &mut self,
        subset: Set<WORDS>,
        node_limit: NodeLimit,
        meter: &mut Meter,
    ) -> Result<Stacking, Stopped> {
        // The last subset's tower is seldom far from one of this.
        let members = 0..self.group.len();
        for member in members.clone().filter(|&member| !subset.has(member)) {
            self.chains.take_out(member);
        }
        let mut are_all_in = true;
        for member in subset.members() {
            are_all_in = are_all_in && self.chains.take_in(member, meter)?;
        }
        if are_all_in {
            return Ok(stacked(self.chains.placed()));
        }
        for member in members {
            self.min_conflicts.set(member, self.chains.placed()[member]);
        }
        for member in subset.members().filter(|&member| self.chains.placed()[member].is_none()) {
            self.min_conflicts.add(member);
        }
        if self.min_conflicts.mend(STEPS_FOR_A_SUBSET, meter)? {
            return Ok(stacked(&self.min_conflicts.placed));
        }
        let pieces = self.group.pieces.iter().enumerate();
        let choices: Vec<Choices> =
            pieces.map(|(member, piece)| if subset.has(member) { piece.choices } else { 0 }).collect();
        self.backtracker.hints.clone_from(&self.min_conflicts.placed);
        let at_once = self.backtracker.find(&choices, NodeLimit::AtMost(2 * subset.len() as u64), meter)?;
        if at_once != Stacking::Undecided {
            return Ok(at_once);
        }
        stack_afresh(self.group, subset, node_limit, meter)
    }

    /// Adds cubes to a stacked subset while chains of moves can fit them, and returns those that stay out.
    /// The `preferred` are tried first, and then roughly the least crowded. So crowded cubes tend to stay out,
    /// and choosing one meets many of the sets, which shortens the search for an obstacle.
    pub fn left_out<const WORDS: usize>(
        &mut self,
        subset: Set<WORDS>,
        solution: &[Choice],
        preferred: Set<WORDS>,
        meter: &mut Meter,
    ) -> Result<Set<WORDS>, Stopped> {
        self.chains.restack(|member| subset.has(member).then_some(solution[member]));
        let mut others = Vec::with_capacity(self.group.len());
        others.extend((0..self.group.len()).filter(|&member| !subset.has(member)).map(|member| {
            let noise = self.random.bits() % self.noise;
            (!preferred.has(member), CROWDING * u64::from(self.backtracker.crowding[member]) + noise, member)
        }));
        others.sort_unstable();
        let mut left_out = Set::of([]);
        for (_, _, member) in others {
            if !self.chains.take_in(member, meter)? {
                left_out = left_out.toggled(member);
            }
        }
        if let Some(stacks) = &mut self.stacks {
            stacks.push(self.chains.placed().to_vec());
        }
        Ok(left_out)
    }
}
