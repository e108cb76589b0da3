//! Counts towers cube by cube, with an automaton for each axis.
//!
//! A colour has two *seats* on an axis, one on each side. For the `graph` count a face may take either.
//! After some cubes, all that matters is which seats are free that later cubes could take. That is the
//! automaton's state, and towers that bring both automata to the same states are counted together.

use super::steps::{Fault, Work};
use crate::format::proof::MOST_IN_PLAY;
use foldhash::HashMap;
use num_bigint::BigUint;
use std::collections::BTreeSet;
use std::num::NonZeroU32;

/// The colours on the front, right, back and left.
pub type Ring = [usize; 4];

/// For each cube in turn, its rings, each with its number of looks.
pub type Options = [Vec<(Ring, u32)>];

/// For each cube, by state and then by ring: the next state, if that ring fits.
type Automaton = Vec<Vec<Option<NonZeroU32>>>;

/// These two bound the memory. A fuller layer is worked off in portions, each with half the room.
const MOST_TRANSITIONS: usize = 1 << 26;
const MOST_PAIRS: usize = 1 << 22;

/// The ways to pick a ring of each cube, weighted by their looks, so that each face has a seat.
pub fn count(cubes: &Options, colours: usize, is_directed: bool, work: &mut Work) -> Result<BigUint, Fault> {
    if cubes.iter().any(Vec::is_empty) {
        return Ok(BigUint::ZERO);
    }
    let mut automata = [Automaton::new(), Automaton::new()];
    for (axis, automaton) in automata.iter_mut().enumerate() {
        let pairs =
            |rings: &Vec<(Ring, u32)>| rings.iter().map(|(ring, _)| [ring[axis], ring[axis + 2]]).collect();
        *automaton = explore(&cubes.iter().map(pairs).collect::<Vec<_>>(), colours, is_directed, work)?;
        if !reduce(automaton, cubes) {
            return Ok(BigUint::ZERO);
        }
    }
    multiply(cubes, &automata, 0, [([0, 0], BigUint::from(1u32))].into_iter().collect(), MOST_PAIRS, work)
}

/// States are stored from 1, which leaves room for `None`.
fn stored(state: usize) -> Option<NonZeroU32> {
    (state as u32 + 1).try_into().ok()
}

/// Every state that can be reached. A state has two bits for each colour in play, at the place of its *bench*.
fn explore(
    cubes: &[Vec<[usize; 2]>],
    colours: usize,
    is_directed: bool,
    work: &mut Work,
) -> Result<Automaton, Fault> {
    let colours_of = |pairs: &[[usize; 2]]| pairs.concat().into_iter().collect::<BTreeSet<_>>();
    let most_faces = |pairs: &[[usize; 2]], colour: usize| {
        pairs.iter().map(|pair| pair.iter().filter(|&&face| face == colour).count()).max().unwrap_or(0)
    };
    // The most faces of each colour that the cubes to come can have, and the seats that those could take.
    let mut to_come = vec![0; colours];
    for pairs in cubes {
        colours_of(pairs).into_iter().for_each(|colour| to_come[colour] += most_faces(pairs, colour));
    }
    let usable = |faces: usize| -> u128 { [0b00, if is_directed { 0b11 } else { 0b01 }, 0b11][faces.min(2)] };
    let can_clash: Vec<bool> = to_come.iter().map(|&faces| faces > if is_directed { 1 } else { 2 }).collect();

    let mut benches = [None; MOST_IN_PLAY];
    let mut states = vec![0u128];
    let mut automaton = Automaton::new();
    let mut room = Work(MOST_TRANSITIONS as u64);
    for (depth, pairs) in cubes.iter().enumerate() {
        let mut opened = 0;
        for colour in colours_of(pairs) {
            if can_clash[colour] && !benches.contains(&Some(colour)) {
                let bench = benches.iter().position(Option::is_none).ok_or(Fault::TooLong)?;
                benches[bench] = Some(colour);
                opened |= 0b11 << (2 * bench);
            }
            to_come[colour] -= most_faces(pairs, colour);
        }
        let seats = |pair: &[usize; 2], side: usize| {
            let bench = benches.iter().position(|&colour| colour == Some(pair[side]));
            bench.map(|bench| if is_directed { 1u128 << side } else { 0b11 } << (2 * bench))
        };
        let wanted: Vec<_> = pairs.iter().map(|pair| [seats(pair, 0), seats(pair, 1)]).collect();
        let mut kept = 0;
        for (bench, colour) in benches.iter_mut().enumerate() {
            colour.take_if(|colour| to_come[*colour] == 0);
            kept |= colour.map_or(0, |colour| usable(to_come[colour]) << (2 * bench));
        }
        // A state with too few free seats for the cubes to come is dropped at once.
        let elsewhere =
            (0..colours).filter(|&colour| to_come[colour] > 0 && !benches.contains(&Some(colour)));
        let needed = (2 * (cubes.len() - depth - 1))
            .saturating_sub(elsewhere.map(|colour| to_come[colour].min(2)).sum());

        room.spend(states.len() * pairs.len())?;
        work.spend(40 * states.len() * pairs.len())?;
        let mut numbers = HashMap::default();
        let mut transitions = Vec::new();
        for free in std::mem::take(&mut states) {
            for seats in &wanted {
                let take_last = |free: u128, seats: &u128| Some(free ^ 1 << (free & seats).checked_ilog2()?);
                let after = seats.iter().flatten().try_fold(free | opened, take_last).map(|free| free & kept);
                transitions.push(after.filter(|free| free.count_ones() as usize >= needed).and_then(
                    |free| {
                        *numbers.entry(free).or_insert_with(|| {
                            states.push(free);
                            stored(states.len() - 1)
                        })
                    },
                ));
            }
        }
        automaton.push(transitions);
    }
    Ok(automaton)
}

/// From the last cube back, drops dead ends and merges states with the same transitions. False if the first goes.
fn reduce(automaton: &mut Automaton, cubes: &Options) -> bool {
    let mut renamed = vec![stored(0)];
    for (transitions, rings) in automaton.iter_mut().zip(cubes).rev() {
        let mut all = std::mem::take(transitions);
        all.iter_mut().for_each(|next| *next = next.and_then(|next| renamed[next.get() as usize - 1]));
        let mut numbers = HashMap::default();
        let rename = |row: &[_]| {
            row.iter().flatten().next()?;
            *numbers.entry(row.to_vec()).or_insert_with(|| {
                transitions.extend_from_slice(row);
                stored(transitions.len() / rings.len() - 1)
            })
        };
        renamed = all.chunks(rings.len()).map(rename).collect();
    }
    renamed[0].is_some()
}

/// The towers that go on from `towers`, which are counted by the states that they reach after `start` cubes.
fn multiply(
    cubes: &Options,
    automata: &[Automaton; 2],
    start: usize,
    mut towers: HashMap<[u32; 2], BigUint>,
    most: usize,
    work: &mut Work,
) -> Result<BigUint, Fault> {
    let mut total = BigUint::ZERO;
    for (depth, rings) in cubes.iter().enumerate().skip(start) {
        let mut next = HashMap::<_, BigUint>::default();
        for (states, ways) in towers {
            work.spend(60 * rings.len())?;
            for (ring, &(_, looks)) in rings.iter().enumerate() {
                let step = |axis: usize| automata[axis][depth][states[axis] as usize * rings.len() + ring];
                if let (Some(first), Some(second)) = (step(0), step(1)) {
                    let sum = next.entry([first.get() - 1, second.get() - 1]).or_default();
                    (0..looks).for_each(|_| *sum += &ways);
                }
            }
            if next.len() > most {
                total += multiply(
                    cubes,
                    automata,
                    depth + 1,
                    std::mem::take(&mut next),
                    (most / 2).max(1000),
                    work,
                )?;
            }
        }
        towers = next;
    }
    Ok(total + towers.into_values().sum::<BigUint>())
}
