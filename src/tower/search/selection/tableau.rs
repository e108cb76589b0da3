//! The linear relaxation of a selection: may cubes give fractions of pairs so that every quota is kept?
//!
//! If not even fractions do, a branch is dead, long before counting shows it. Should the entries of its
//! [`Matrix`] outgrow double precision, the tableau gives up and proves nothing more.

use super::matrix::{Matrix, TooLarge};
use crate::tower::model::group::Group;
use crate::tower::model::propagator::{Domains, Propagator};
use fearless_simd::{Level, dispatch};

#[derive(Default)]
pub struct Tableau {
    /// False once it has given up. The matrix then only keeps its memory for the next copy.
    working: bool,
    matrix: Matrix,
}

impl Tableau {
    /// Beyond this the entries outgrow double precision before the first solution.
    pub const MOST_CUBES: usize = 140;

    /// Also says whether fractions can keep the quotas.
    pub fn new(level: Level, group: &Group, propagator: &Propagator, domains: &Domains) -> (Tableau, bool) {
        if group.len() > Tableau::MOST_CUBES {
            return (Tableau::default(), true);
        }
        let (matrix, equations) = Matrix::new(group, propagator, domains);
        let mut tableau = Tableau { working: true, matrix };
        let is_feasible = tableau.fix_at_zero(level, &equations, domains);
        (tableau, is_feasible)
    }

    /// Stops the tableau, after it has proved the relaxation infeasible, and returns what shows that.
    pub fn give_up(&mut self) -> (&[u16], u16) {
        self.working = false;
        self.matrix.blocked_basis()
    }

    pub fn copy_from(&mut self, other: &Tableau) {
        self.working = other.working;
        if other.working {
            self.matrix.copy_from(&other.matrix);
        }
    }

    /// A variable's value in the current fractional solution, and the length of its row.
    #[inline]
    pub fn reading(&self, variable: usize) -> (f32, f32) {
        if self.working { self.matrix.reading(variable) } else { (0.0, 1.0) }
    }

    /// The rough nanoseconds spent since the last call.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.matrix.work)
    }

    /// Fixes the options that `domains` has removed at 0. False if that proves the relaxation infeasible.
    pub fn remove(&mut self, level: Level, domains: &Domains) -> bool {
        self.fix_at_zero(level, &domains.removed, domains)
    }

    fn fix_at_zero(&mut self, level: Level, variables: &[u16], domains: &Domains) -> bool {
        if self.working {
            match dispatch!(level, simd => self.matrix.remove(simd, variables, domains)) {
                Ok(feasible) => return feasible,
                Err(TooLarge) => self.working = false,
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::tower::model::propagator::Role;

    /// The root of a search in a tower whose cubes can hide the pairs that they stand on, and those kinds.
    fn root(seed: u64, cubes: usize) -> (Group, Propagator, Domains, Vec<u8>) {
        let planted = Random::new(seed).planted(cubes, cubes, true);
        let group = Group::whole(planted.faces());
        let (propagator, mut domains) = Propagator::new(&group, Role::Hidden).unwrap();
        domains.removed.clear();
        let standing = planted.faces().iter().zip(&group.pieces).map(|(cube, piece)| {
            let [a, b] = cube.pairs()[0].map(|colour| colour.index() as u16);
            1 << piece.pairs.iter().position(|&pair| pair == [a.min(b), a.max(b)]).unwrap()
        });
        let standing = standing.collect();
        (group, propagator, domains, standing)
    }

    #[test]
    fn entries_stay_whole_and_right() {
        for (seed, cubes) in [(1, 30), (2, 70), (3, 100)] {
            let (group, propagator, mut domains, standing) = root(seed, cubes);
            let (mut tableau, _) = Tableau::new(Level::new(), &group, &propagator, &domains);

            for (cube, &kind) in standing.iter().enumerate() {
                assert!(
                    propagator.restrict(&mut domains, cube, kind) && tableau.remove(Level::new(), &domains)
                );
                domains.removed.clear();
                assert!(tableau.working && tableau.matrix.entries().iter().all(|entry| entry.fract() == 0.0));
                // One wrong entry would spoil these sums at the next pivot through it.
                for free in (0..cubes).filter(|&free| !domains.kinds[free].is_power_of_two()) {
                    let taken: f32 = (0..3).map(|kind| tableau.reading(3 * free + kind).0).sum();
                    assert!((taken - 1.0).abs() < 1e-6, "{taken}");
                }
            }
        }
    }

    #[test]
    fn a_tableau_that_overflows_gives_up_and_prunes_nothing() {
        let (group, propagator, mut domains, _) = root(4, 200);
        // Built past the limit that `new` keeps to, so that its entries really do overflow.
        let (matrix, equations) = Matrix::new(&group, &propagator, &domains);
        let mut tableau = Tableau { working: true, matrix };
        assert!(tableau.fix_at_zero(Level::new(), &equations, &domains));
        assert!(!tableau.working);
        domains.removed.extend([0, 1, 2]);
        let mut copy = Tableau::default();
        copy.copy_from(&tableau);
        assert!(copy.remove(Level::new(), &domains), "with no option left a working tableau would prune");
    }
}
