//! The one rule that rules out a way, and the counting of colours that looks for places to apply it.

use super::ways::{Model, Open, room};
use crate::format::proof::{Walls, Ways, each_way, ways_where};

/// A case: the cube is in one of these ways.
pub type Case = (usize, Ways);

/// Is told of each deduction, so that it can restate them for another checker. It decides nothing.
pub trait Observer {
    /// [`Subset::weigh`] was applied. `lightest` has a weight for each member.
    fn weighed(&mut self, _members: &[usize], _walls: Walls, _weights: &[u64], _lightest: &[u64]) {}
    /// Something is supposed, until the matching `refuted`.
    fn supposed(&mut self) {}
    /// What was supposed is impossible, so one of `cases` holds. That is now the lemma with this number.
    fn refuted(&mut self, _lemma: u64, _cases: &[Case]) {}
    /// A lemma had only this cube's case left.
    fn applied(&mut self, _lemma: u64, _cube: usize) {}
    fn forgot(&mut self, _lemma: u64) {}
    /// Of the images under `roles`, only those in which `case` holds are kept.
    fn anchored(&mut self, _open: &Open, _roles: &[[usize; 3]], _case: Case) {}
    /// The checker counted by itself, with no deductions to restate.
    fn counted(&mut self) {}
}

impl Observer for () {}

/// Some of the cubes. A tower of all the cubes holds a tower of these.
pub struct Subset<'a> {
    pub model: &'a Model,
    pub members: &'a [usize],
    pub observer: &'a mut dyn Observer,
}

impl Subset<'_> {
    /// Give each colour a weight. The walls have room for each colour only so often, which limits their total
    /// weight. A way that breaks the limit, even with all other cubes at their lightest, is in no tower.
    /// False if no tower is left.
    pub fn weigh(&mut self, open: &mut Open, walls: Walls, weights: &[u64]) -> bool {
        let weight = |member: usize, way: usize| -> u64 {
            self.model.cubes[member].shown(way, walls).iter().map(|&colour| weights[colour]).sum()
        };
        let lightest_of = |&member: &usize| each_way(open[member]).map(|way| weight(member, way)).min();
        let Some(lightest) = self.members.iter().map(lightest_of).collect::<Option<Vec<u64>>>() else {
            return false;
        };
        self.observer.weighed(self.members, walls, weights, &lightest);
        let limit = room(walls) as u64 * weights.iter().sum::<u64>();
        let Some(spare) = limit.checked_sub(lightest.iter().sum()) else { return false };
        for (&member, lightest) in self.members.iter().zip(lightest) {
            if !open[member].is_power_of_two() {
                open[member] &= ways_where(|way| weight(member, way) <= lightest + spare);
            }
        }
        true
    }

    /// Keeps only `ways` for a cube, and settles. False if no tower is left.
    pub fn suppose(&mut self, open: &mut Open, (cube, ways): Case) -> bool {
        open[cube] &= ways;
        self.settle(open)
    }

    /// Counts colours until that rules out nothing more. False if no tower is left.
    pub fn settle(&mut self, open: &mut Open) -> bool {
        if self.members.iter().any(|&member| open[member] == 0) {
            return false;
        }
        let mut quiet = 0;
        let mut turn = 0;
        while quiet < Walls::EACH.len() {
            let walls = [Walls::All, Walls::FrontBack, Walls::LeftRight][turn % 3];
            let before = open.clone();
            for weights in self.promising_weights(open, walls) {
                if !self.weigh(open, walls, &weights) {
                    return false;
                }
            }
            if *open == before {
                quiet += 1;
                turn += 1;
            } else {
                quiet = 0;
            }
        }
        true
    }

    /// Weights for each colour that a way would make too frequent, or too rare for the walls to be filled.
    /// They are only suggestions: a mistake here could fail a sound proof, but not pass an unsound one.
    fn promising_weights(&self, open: &Open, walls: Walls) -> Vec<Vec<u64>> {
        let room = room(walls);
        let ranges = self.model.ranges(self.members, open, walls);
        let plentiful = || ranges.iter().map(|&[_, most]| u64::from(most >= room)).collect::<Vec<_>>();
        let fillable: usize = ranges.iter().map(|&[_, most]| most.min(room)).sum();
        let Some(slack) = fillable.checked_sub(room * self.members.len()) else { return vec![plentiful()] };
        let mut widest = vec![0; ranges.len()];
        for &member in self.members {
            for share in &self.model.cubes[member].shares[walls as usize] {
                let [fewest, most] = share.range[usize::from(open[member])];
                widest[share.colour] = widest[share.colour].max(usize::from(most - fewest));
            }
        }
        let mut suggestions = Vec::new();
        for (colour, &[fewest, most]) in ranges.iter().enumerate() {
            if fewest + widest[colour] > room {
                suggestions.push((0..ranges.len()).map(|other| u64::from(other == colour)).collect());
            }
            if most - widest[colour] + slack < most.min(room) {
                let mut others = plentiful();
                others[colour] = 0;
                suggestions.push(others);
            }
        }
        suggestions
    }
}
