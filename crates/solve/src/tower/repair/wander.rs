//! Local search for few repeats. It proves nothing.

use super::repeats::{Assignment, Pile, Surplus};
use cubewright_core::budget::{Meter, Stopped};
use cubewright_core::random::Random;

/// One in so many turns that add a repeat is taken.
const UPHILL_ONE_IN: u32 = 64;
const WORK_OF_A_STEP: usize = 20;

pub struct RandomWalk<'a> {
    pile: &'a Pile,
    now: Assignment,
    surplus: Surplus,
    random: Random,
}

impl<'a> RandomWalk<'a> {
    pub fn new(pile: &'a Pile) -> RandomWalk<'a> {
        let mut surplus = Surplus::new(pile.colours);
        let repeats = pile.cubes.iter().map(|cube| surplus.add(cube, 0, 1)).sum();
        let now = Assignment { ways: vec![0; pile.cubes.len()], repeats };
        RandomWalk { pile, now, surplus, random: Random::new(1) }
    }

    pub fn assignment(&self) -> &Assignment {
        &self.now
    }

    /// Turns one cube at a time, and keeps what betters `best`, until that is down to `least`.
    pub fn go(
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
            meter.work(WORK_OF_A_STEP)?;
            let bits = self.random.bits();
            let below = |shift: u32, bound: usize| (usize::from((bits >> shift) as u16) * bound) >> 16;
            let index = below(0, self.pile.cubes.len());
            let (cube, old) = (&self.pile.cubes[index], self.now.ways[index]);
            let new = (old + 1 + below(16, 5)) % 6;
            let change = self.surplus.add(cube, old, -1) + self.surplus.add(cube, new, 1);
            if change <= i32::from(((bits >> 32) as u32).is_multiple_of(UPHILL_ONE_IN)) {
                self.now.ways[index] = new;
                self.now.repeats += change;
                if self.now.repeats < best.repeats {
                    best.clone_from(&self.now);
                }
            } else {
                self.surplus.add(cube, new, -1);
                self.surplus.add(cube, old, 1);
            }
        }
        Ok(())
    }
}
