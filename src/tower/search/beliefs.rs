//! Belief propagation with reinforcement: guesses how each cube stands in a tall tower with few colours to spare.
//!
//! Each cube believes in its choices in proportion to the towers that seem to have them. Each colour on each axis tells
//! its cubes how much room the others leave. Every sweep then leans further on the last one's beliefs, until they have
//! hardened into a guess, which local search finishes. It proves nothing when it fails.
//!
//! Only arithmetic and square roots are used, which give the same result on every machine.

use super::min_conflicts::MinConflicts;
use crate::budget::{Meter, Stopped};
use crate::random::Random;
use crate::tower::model::group::Group;
use crate::tower::model::piece::{Choice, each};

/// The leaning is a power of the last beliefs. It rises in steps of 1/64, to this many.
/// Leaning harder or sooner finds fewer towers.
const LEANINGS: usize = 14;
const SWEEPS_A_LEANING: usize = 24;
/// Leanings are shaken by up to this share, which makes each attempt different.
const NOISE: f64 = 0.1;
const MENDING_STEPS_A_CUBE: u64 = 25;
/// No choice is ever ruled out, so a guess that has gone wrong can recover.
const FAINTEST_BELIEF: f64 = 1e-9;
const LEAST_ROOM: [f64; 3] = [0.0, 1e-4, 1e-8];
const LEAST_ABSENCE: f64 = 1e-5;

/// By the kind of pair from front to back, and then from left to right.
type Belief = [[f64; 3]; 3];

/// The odds of 0, 1 and 2 faces of one colour on one axis. There is no room for more.
type Odds = [f64; 3];

const NO_FACES: Odds = [1.0, 0.0, 0.0];

fn together(a: Odds, b: Odds) -> Odds {
    [a[0] * b[0], a[0] * b[1] + a[1] * b[0], a[0] * b[2] + a[1] * b[1] + a[2] * b[0]]
}

/// Between a cube and a colour on one axis.
struct Link {
    cube: usize,
    /// How many faces of the colour each of its kinds of pair has.
    faces: [usize; 3],
    /// How likely the other cubes are to leave room for 0, 1 and 2 faces.
    room: Odds,
}

struct Beliefs {
    /// By colour, then by axis.
    slots: Vec<Vec<Link>>,
    beliefs: Vec<Belief>,
    leanings: Vec<Belief>,
    /// For each link of one slot: its cube's odds, and those of all the cubes before it.
    scratch: Vec<[Odds; 2]>,
}

impl Beliefs {
    fn new(group: &Group) -> Beliefs {
        let links = |(colour, showers): (u16, &Vec<(usize, u8)>)| {
            let faces = |pair: [u16; 2]| pair.iter().filter(|&&end| end == colour).count();
            let link = |&(cube, _): &(usize, u8)| Link {
                cube,
                faces: group.pieces[cube].pairs.map(faces),
                room: [1.0; 3],
            };
            [(); 2].map(|()| showers.iter().map(link).collect())
        };
        let mut beliefs = vec![[[0.0; 3]; 3]; group.len()];
        for (belief, piece) in beliefs.iter_mut().zip(&group.pieces) {
            each(piece.choices).for_each(|[p, q]| belief[p as usize][q as usize] = 1.0);
        }
        let slots = (0..).zip(&group.showers()).flat_map(links).collect();
        Beliefs { slots, beliefs, leanings: vec![[[1.0; 3]; 3]; group.len()], scratch: Vec::new() }
    }

    fn tell_of_room(&mut self, slot: usize) {
        let axis = slot % 2;
        let mut before = NO_FACES;
        self.scratch.clear();
        for link in &self.slots[slot] {
            let (belief, mut own) = (&self.beliefs[link.cube], [0.0; 3]);
            for (kind, faces) in link.faces.into_iter().enumerate() {
                let of_kind = if axis == 0 { belief[kind] } else { belief.map(|row| row[kind]) };
                own[faces] += (of_kind[0] + of_kind[1] + of_kind[2]) / link.room[faces];
            }
            let total = own[0] + own[1] + own[2];
            own = [own[0] / total + LEAST_ABSENCE, own[1] / total, own[2] / total];
            self.scratch.push([own, before]);
            before = together(before, own);
        }
        let mut after = NO_FACES;
        for (link, &[own, before]) in self.slots[slot].iter_mut().zip(&self.scratch).rev() {
            let [none, one, two] = together(before, after);
            // With very many cubes on one colour, all three can be too small for a float.
            let all = (none + one + two).max(f64::MIN_POSITIVE);
            let fits = [1.0, (none + one) / all, none / all];
            // Going only half of the way keeps the beliefs from swinging.
            let room = [0, 1, 2].map(|faces| (link.room[faces] + fits[faces] + LEAST_ROOM[faces]) / 2.0);
            let change = link.faces.map(|faces| room[faces] / link.room[faces]);
            for (p, row) in self.beliefs[link.cube].iter_mut().enumerate() {
                row.iter_mut()
                    .enumerate()
                    .for_each(|(q, belief)| *belief *= change[if axis == 0 { p } else { q }]);
            }
            link.room = room;
            after = together(after, own);
        }
    }

    fn lean(&mut self, sixty_fourths: usize, random: &mut Random) {
        for (belief, leaning) in self.beliefs.iter_mut().zip(&mut self.leanings) {
            let strongest = belief.as_flattened().iter().copied().fold(f64::MIN_POSITIVE, f64::max);
            let choices = belief.as_flattened_mut().iter_mut().zip(leaning.as_flattened_mut());
            for (belief, leaning) in choices.filter(|(belief, _)| **belief > 0.0) {
                *belief /= strongest;
                let root = (0..6).fold(belief.max(FAINTEST_BELIEF), |root, _| root.sqrt());
                let shaken = 1.0 + NOISE * (random.below(2001) as f64 / 1000.0 - 1.0);
                let new = (0..sixty_fourths).fold(shaken, |power, _| power * root);
                *belief *= new / std::mem::replace(leaning, new);
            }
        }
    }
}

/// One attempt at a tower.
pub fn find(group: &Group, random: &mut Random, meter: &mut Meter) -> Result<Option<Vec<Choice>>, Stopped> {
    let mut beliefs = Beliefs::new(group);
    for sweep in 0..LEANINGS * SWEEPS_A_LEANING {
        meter.node(300 * group.len())?;
        beliefs.lean(sweep / SWEEPS_A_LEANING, random);
        (0..beliefs.slots.len()).for_each(|slot| beliefs.tell_of_room(slot));
    }
    let mut guess = MinConflicts::new(group);
    for (cube, (belief, piece)) in beliefs.beliefs.iter().zip(&group.pieces).enumerate() {
        let strength = |&[p, q]: &Choice| belief[p as usize][q as usize];
        guess.set(cube, each(piece.choices).max_by(|a, b| strength(a).total_cmp(&strength(b))));
    }
    let is_tower = guess.mend(MENDING_STEPS_A_CUBE * group.len() as u64, meter)?;
    Ok(is_tower.then(|| guess.placed.iter().flatten().copied().collect()))
}
