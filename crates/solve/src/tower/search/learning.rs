//! Conflict-driven clause learning on both axes at once. It suits towers that fail for a local reason,
//! which a search without memory meets again under every choice elsewhere.

use super::outcome::Stacking;
use crate::sat::{Formula, Lesson, Listener, Literal, Solver};
use crate::tower::cnf::pick;
use crate::tower::model::group::Group;
use crate::tower::model::piece::{Choices, WITH_KIND, bit, each};
use crate::tower::model::propagator::{Propagator, Role};
use cubewright_core::budget::{Monitor, Stopped};
use std::collections::BTreeMap;

/// Up to this many faces, a colour's quota is spelt out with no counting variables.
const MOST_SPELT_OUT: usize = 9;
/// A proof has no counting variables, so this is the most faces of a colour that it can deal with.
pub const MOST_FACES_IN_A_PROOF: usize = 40;
/// The rough nanoseconds of a conflict, for each cube.
const WORK_OF_A_CONFLICT: usize = 400;
const ALL_CHOICES: Choices = 0o777;

/// A clause about the members' choices, of which at least one holds.
pub type Clause = Vec<(usize, Choices)>;

/// What some literals with no counting variable say: ascending, with each member once.
pub fn clause_of(literals: &[Literal]) -> Clause {
    let mut by_member = BTreeMap::<usize, Choices>::new();
    for &literal in literals {
        let index = literal.unsigned_abs() as usize - 1;
        let (member, axis, kind) = (index / 6, index / 3 % 2, index % 3);
        let choices = WITH_KIND[axis][kind];
        *by_member.entry(member).or_default() |= if literal > 0 { choices } else { ALL_CHOICES ^ choices };
    }
    by_member.into_iter().collect()
}

/// It keeps what it has learnt from one call to the next.
pub struct Learner<'a> {
    solver: Solver<'a>,
    members: usize,
}

impl<'a> Learner<'a> {
    pub fn new(group: &Group, monitor: &'a Monitor<'a>) -> Learner<'a> {
        let mut formula = rules(group, MOST_SPELT_OUT);
        order_twins(&mut formula, group);
        Learner::of(&formula, group, monitor, None)
    }

    /// One whose every clause follows from the cubes alone, and is told to `listener`.
    pub fn for_proof(
        group: &Group,
        monitor: &'a Monitor<'a>,
        listener: impl FnMut(Lesson) + Send + 'a,
    ) -> Learner<'a> {
        Learner::of(&rules(group, usize::MAX), group, monitor, Some(Box::new(listener)))
    }

    fn of(
        formula: &Formula,
        group: &Group,
        monitor: &'a Monitor<'a>,
        listener: Option<Listener<'a>>,
    ) -> Learner<'a> {
        let members = group.len();
        Learner { solver: Solver::new(formula, WORK_OF_A_CONFLICT * members, monitor, listener), members }
    }

    pub fn solve(&mut self, conflicts: u64) -> Result<Stacking, Stopped> {
        match self.solver.solve(conflicts)? {
            None => Ok(Stacking::Undecided),
            Some(false) => Ok(Stacking::Unstackable),
            Some(true) => {
                let choice = |member: usize| [0, 1].map(|axis| self.kind_on(member, axis));
                Ok(Stacking::Stacked((0..self.members).map(choice).collect()))
            }
        }
    }

    fn kind_on(&self, member: usize, axis: usize) -> u8 {
        (0..3).find(|&kind| self.solver.holds(pick(member, axis, kind.into()))).expect("each axis has a pair")
    }
}

fn rules(group: &Group, most_spelt_out: usize) -> Formula {
    let mut formula = Formula::new(6 * group.len());
    pick_allowed_choices(&mut formula, group);
    keep_quotas(&mut formula, group, most_spelt_out);
    formula
}

fn pick_allowed_choices(formula: &mut Formula, group: &Group) {
    for (member, piece) in group.pieces.iter().enumerate() {
        for axis in 0..2 {
            let picks = [0, 1, 2].map(|kind| pick(member, axis, kind));
            formula.add(picks);
            for [a, b] in [[0, 1], [0, 2], [1, 2]] {
                formula.add([-picks[a], -picks[b]]);
            }
            for (kind, picked) in picks.into_iter().enumerate() {
                if !piece.showable().any(|shown| shown == kind) {
                    formula.add([-picked]);
                }
            }
        }
        for [p, q] in each(ALL_CHOICES).filter(|&choice| piece.choices & bit(choice) == 0) {
            formula.add([-pick(member, 0, p.into()), -pick(member, 1, q.into())]);
        }
    }
}

fn keep_quotas(formula: &mut Formula, group: &Group, most_spelt_out: usize) {
    let Some((shown, _)) = Propagator::new(group, Role::Shown) else { return formula.add([]) };
    for axis in 0..2 {
        let mut faces = vec![Vec::new(); group.colours];
        for (member, piece) in group.pieces.iter().enumerate() {
            for kind in piece.showable() {
                for colour in piece.pairs[kind] {
                    faces[usize::from(colour)].push(pick(member, axis, kind));
                }
            }
        }
        for (faces, &quota) in faces.iter().zip(&shown.quotas) {
            if faces.len() > most_spelt_out {
                formula.at_most(2, faces);
            } else {
                forbid_each_three(formula, faces);
            }
            // That a colour is needed follows by counting all the others, which resolution is bad at.
            let needed = quota - shown.slack;
            if needed == 1 {
                formula.add(faces.iter().copied());
            } else if needed == 2 {
                for left_out in 0..faces.len() {
                    formula.add([&faces[..left_out], &faces[left_out + 1..]].concat());
                }
            }
        }
    }
}

fn forbid_each_three(formula: &mut Formula, literals: &[Literal]) {
    for (last, &third) in literals.iter().enumerate() {
        for (middle, &second) in literals[..last].iter().enumerate() {
            for &first in &literals[..middle] {
                formula.add([-first, -second, -third]);
            }
        }
    }
}

/// Equal cubes can be exchanged, so their choices may as well ascend.
fn order_twins(formula: &mut Formula, group: &Group) {
    for (later, piece) in group.pieces.iter().enumerate() {
        let Some(earlier) = group.pieces[..later].iter().rposition(|other| other == piece) else { continue };
        for (low, high) in [(0, 1), (0, 2), (1, 2)] {
            formula.add([-pick(earlier, 0, high), -pick(later, 0, low)]);
            for same in 0..3 {
                formula.add([
                    -pick(earlier, 0, same),
                    -pick(later, 0, same),
                    -pick(earlier, 1, high),
                    -pick(later, 1, low),
                ]);
            }
        }
    }
}
