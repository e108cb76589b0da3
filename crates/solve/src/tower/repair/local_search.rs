//! Local search for few repeats, by the tower's min-conflicts search. It proves nothing.

use super::repeats::{Assignment, Pile, WAYS};
use crate::tower::model::piece::Choice;
use crate::tower::search::min_conflicts::MinConflicts;
use cubewright_core::budget::{Meter, Stopped};

pub struct LocalSearch<'a> {
    pub pile: &'a Pile,
    search: MinConflicts<'a>,
}

impl<'a> LocalSearch<'a> {
    pub fn new(pile: &'a Pile) -> LocalSearch<'a> {
        LocalSearch { pile, search: MinConflicts::of_all(&pile.group) }
    }

    /// How the cubes stand now.
    pub fn assignment(&self) -> Assignment {
        let ways = self.search.tower().into_iter().enumerate().map(|(cube, choice)| self.way(cube, choice));
        self.pile.assignment(ways.collect())
    }

    /// A way that shows the pairs of a choice.
    fn way(&self, cube: usize, choice: Choice) -> usize {
        let shows = |pair: usize, kind: u8| {
            let [a, b] = self.pile.cubes[cube][pair];
            [a.min(b), a.max(b)] == self.pile.group.pieces[cube].pairs[usize::from(kind)].map(usize::from)
        };
        let way = WAYS.iter().position(|way| shows(way[0], choice[0]) && shows(way[1], choice[1]));
        way.expect("a choice is of two of the cube's pairs")
    }

    /// Turns one cube at a time, and keeps what betters `best`, until that is down to `least`.
    pub fn improve(
        &mut self,
        steps: u64,
        least: i32,
        best: &mut Assignment,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        for _ in 0..steps {
            if best.repeats <= least {
                break;
            }
            self.search.mend(1, meter)?;
            if self.search.repeats < best.repeats {
                *best = self.assignment();
            }
        }
        Ok(())
    }
}
