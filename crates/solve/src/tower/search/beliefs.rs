//! A beam search steered by belief propagation, for a tall tower with barely enough colours.
//!
//! Each cube believes in its choices in proportion to the towers that seem to have them, and each colour tells its cubes
//! how much room the others leave. That also estimates the number of towers (Bethe's approximation). The search fixes
//! one cube at a time, and keeps the guesses that seem to leave the most. It proves nothing when it fails.
//!
//! Only arithmetic and square roots are used, which give the same result on every machine.

use super::min_conflicts::MinConflicts;
use crate::tower::model::group::Group;
use crate::tower::model::piece::{Choice, each};
use cubewright_core::budget::{Meter, Stopped};
use std::array::from_fn;

const FIRST_SWEEPS: usize = 30;
const SWEEPS_A_STEP: usize = 3;
/// What a colour says keeps this share of what it said before, so that beliefs do not swing.
const DAMPING: f64 = 0.2;
/// No choice is ever ruled out, so that nothing is divided by zero.
const LEAST_ROOM: f64 = 1e-5;
const LEAST_ABSENCE: f64 = 1e-7;
/// A cube with at least this chance that two draws of its choice agree needs no fixing.
const SURE: f64 = 0.8;
const LEAST_CHANCE: f64 = 1e-3;
/// Estimates swing, so a guess is dropped only at about a billionth of a tower.
const LEAST_PROMISE: f64 = 0.08;
/// Local search gets this many steps to finish a guess whose cubes are all sure.
const MENDING_STEPS: u64 = 300;

/// A number for each of a cube's choices, of which it has at most six.
type ByChoice = [f64; 6];

/// The odds of a colour's faces on the two axes, at `3 * first + second`. Each axis has room for two.
type Odds = [f64; 9];

const NO_FACES: Odds = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];

#[inline(always)]
fn together(a: &Odds, b: &Odds) -> Odds {
    let mut both = [0.0; 9];
    for i in 0..9 {
        for j in 0..9 {
            if i / 3 + j / 3 < 3 && i % 3 + j % 3 < 3 {
                both[i + j] += a[i] * b[j];
            }
        }
    }
    both
}

/// The eighth root, in which the factors of an estimate multiply up without overflow.
fn root(factor: f64) -> f64 {
    factor.sqrt().sqrt().sqrt()
}

fn chances(belief: &ByChoice) -> ByChoice {
    let scale = 1.0 / belief.iter().sum::<f64>();
    belief.map(|belief| belief * scale)
}

/// Between a colour and a cube that may show it.
struct Link {
    cube: usize,
    /// By choice, the place in [`Odds`] of the faces that it shows.
    faces: [usize; 6],
}

#[derive(Clone)]
struct Guess {
    /// By link: how likely the other cubes are to leave room for each choice.
    rooms: Vec<ByChoice>,
    /// By cube: the product of its rooms.
    beliefs: Vec<ByChoice>,
    /// The [`root`] of the estimated number of towers.
    promise: f64,
}

struct Network<'a> {
    group: &'a Group,
    /// By colour.
    links: Vec<Vec<Link>>,
    /// For each link of one colour: its cube's odds, and those of all the cubes before it.
    scratch: Vec<[Odds; 2]>,
}

impl<'a> Network<'a> {
    fn new(group: &'a Group) -> Network<'a> {
        let mut links = Vec::new();
        for (colour, carriers) in (0..).zip(group.carriers()) {
            let link = |&(cube, _): &(usize, u8)| {
                let piece = &group.pieces[cube];
                let ends = |kind: u8| usize::from(piece.ends(kind.into(), colour));
                let mut faces = each(piece.choices).map(|[p, q]| 3 * ends(p) + ends(q));
                Link { cube, faces: from_fn(|_| faces.next().unwrap_or(0)) }
            };
            links.push(carriers.iter().map(link).collect());
        }
        Network { group, links, scratch: Vec::new() }
    }

    fn first_guess(&self) -> Guess {
        let choices = self.group.pieces.iter().map(|piece| piece.choices.count_ones() as usize);
        Guess {
            rooms: vec![[1.0; 6]; self.links.iter().map(Vec::len).sum()],
            beliefs: choices.map(|choices| from_fn(|choice| f64::from(choice < choices))).collect(),
            promise: 1.0,
        }
    }

    /// Each colour in turn tells its cubes of the room.
    fn sweep(
        &mut self,
        Guess { rooms, beliefs, promise }: &mut Guess,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        meter.node(60 * rooms.len())?;
        *promise = 1.0;
        let mut rooms = &mut rooms[..];
        for links in &self.links {
            let rooms = rooms.split_off_mut(..links.len()).expect("each link has its room");
            let (mut before, mut counted_twice) = (NO_FACES, 1.0);
            self.scratch.clear();
            for (link, room) in links.iter().zip(&*rooms) {
                let belief = &beliefs[link.cube];
                let but_for_this: ByChoice = from_fn(|choice| belief[choice] / room[choice]);
                let scale = 1.0 / but_for_this.iter().sum::<f64>();
                let mut own = NO_FACES.map(|odds| odds * LEAST_ABSENCE);
                for choice in 0..6 {
                    own[link.faces[choice]] += but_for_this[choice] * scale;
                }
                counted_twice *= belief.iter().sum::<f64>() * scale;
                self.scratch.push([own, before]);
                before = together(&before, &own);
            }
            *promise *= root(before.iter().sum::<f64>() / counted_twice);
            let mut after = NO_FACES;
            for ((link, room), [own, before]) in links.iter().zip(rooms).zip(&self.scratch).rev() {
                let mut at_most = together(before, &after);
                for place in [1, 2, 4, 5, 7, 8] {
                    at_most[place] += at_most[place - 1];
                }
                for place in 3..9 {
                    at_most[place] += at_most[place - 3];
                }
                // With very many cubes on one colour, all the odds can be too small for a float.
                let scale = 1.0 / at_most[8].max(f64::MIN_POSITIVE);
                let fits = link.faces.map(|faces| at_most[8 - faces] * scale + LEAST_ROOM);
                let belief = &mut beliefs[link.cube];
                for choice in 0..6 {
                    let new = DAMPING * room[choice] + (1.0 - DAMPING) * fits[choice];
                    belief[choice] *= new / room[choice];
                    room[choice] = new;
                }
                after = together(&after, own);
            }
        }
        for belief in beliefs.iter() {
            *promise *= root(belief.iter().sum());
        }
        Ok(())
    }
}

/// A cube that is fairly sure, and that many others depend on.
fn next_to_fix(guess: &Guess, crowding: &[u32]) -> Option<usize> {
    let sureness =
        guess.beliefs.iter().map(|belief| chances(belief).iter().map(|chance| chance * chance).sum::<f64>());
    let unsure = sureness.enumerate().filter(|&(_, sureness)| sureness < SURE);
    let scores = unsure.map(|(cube, sureness)| (cube, sureness * f64::from(crowding[cube])));
    scores.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cube, _)| cube)
}

/// A group's beliefs before any cube is fixed, from which each search starts.
pub struct Beliefs<'a> {
    network: Network<'a>,
    start: Guess,
}

impl<'a> Beliefs<'a> {
    pub fn new(group: &'a Group, meter: &mut Meter) -> Result<Beliefs<'a>, Stopped> {
        let mut network = Network::new(group);
        let mut start = network.first_guess();
        for _ in 0..FIRST_SWEEPS {
            network.sweep(&mut start, meter)?;
        }
        Ok(Beliefs { network, start })
    }

    /// Looks for a tower, keeping `width` guesses at each step, unless there seems to be none.
    /// `crowding` is the backtracker's.
    pub fn find(
        &mut self,
        crowding: &[u32],
        width: usize,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Choice>>, Stopped> {
        if self.start.promise < 1.0 {
            return Ok(None);
        }
        let (group, network) = (self.network.group, &mut self.network);
        let mut mender = MinConflicts::new(group);
        let mut beam = vec![self.start.clone()];
        let mut is_first_step = true;
        while !beam.is_empty() {
            let mut steps = Vec::new();
            for guess in beam.iter().filter(|guess| guess.promise > LEAST_PROMISE) {
                let options =
                    |cube: usize| each(group.pieces[cube].choices).zip(chances(&guess.beliefs[cube]));
                let Some(cube) = next_to_fix(guess, crowding) else {
                    for cube in 0..group.len() {
                        mender.set(
                            cube,
                            options(cube).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(choice, _)| choice),
                        );
                    }
                    if mender.mend(MENDING_STEPS, meter)? {
                        return Ok(Some(mender.tower()));
                    }
                    continue;
                };
                for (choice, ([p, q], chance)) in options(cube).enumerate() {
                    // At first the two axes are alike.
                    if chance > LEAST_CHANCE && (p <= q || !is_first_step) {
                        steps.push((guess.promise * root(chance), guess, cube, choice));
                    }
                }
            }
            steps.sort_by(|a, b| b.0.total_cmp(&a.0));
            let take = |&(_, guess, cube, choice): &(f64, &Guess, usize, usize)| {
                let mut guess = guess.clone();
                guess.beliefs[cube] =
                    from_fn(|other| guess.beliefs[cube][other] * f64::from(other == choice));
                (0..SWEEPS_A_STEP).try_for_each(|_| network.sweep(&mut guess, meter)).map(|()| guess)
            };
            beam = steps.iter().take(width).map(take).collect::<Result<_, _>>()?;
            is_first_step = false;
        }
        Ok(None)
    }
}
