//! Counts towers cube by cube, with an automaton for each axis.
//!
//! The pairs on an axis form *strands*: paths and cycles on the colours. A tower counts for the product of its cubes'
//! looks, doubled on a directed axis for each strand of two or more colours. The argument has four parts.
//!
//! 1. After some cubes, later pairs can meet earlier ones only at a colour that both have. So what later cubes can
//!    do, and how many strands they complete, depends only on each such colour's [`State`]. A strand is counted at
//!    the pair that closes it, or when its last end can no longer be reached, and so exactly once.
//! 2. A colour that is on too few faces to clash, or to join two pairs of a directed axis, needs no state. On an axis
//!    that is not directed, it does not matter where a path ends, nor whether a colour with one face to come is used.
//! 3. A state is dropped if the colours cannot give the later cubes their two faces each, or if no way leads from it
//!    to the end. States with the same transitions have the same future, and are merged.
//! 4. A tower is one option of each cube that both automata accept. Towers that bring them to the same two states go
//!    on alike, so only their total is kept. The count is linear in those totals, so a layer can go on in portions.

use super::steps::{Fault, Work};
use super::ways::Pair;
use cubewright_core::format::proof::MOST_IN_PLAY;
use cubewright_core::natural::Natural;
use foldhash::HashMap;
use num_bigint::BigUint;
use std::collections::BTreeSet;

/// For each cube in turn, the pairs that it can put on the two axes, with the number of looks.
pub type Options = [Vec<([Pair; 2], u64)>];

/// The next state, and the strands that are completed on the way.
type Transition = Option<(u32, u8)>;

/// For each cube, by state and then by option.
type Automaton = Vec<Vec<Transition>>;

/// These two bound the memory. A fuller layer is worked off in portions, each with half the room.
const MOST_TRANSITIONS: usize = 1 << 26;
const MOST_PAIRS: usize = 1 << 22;

/// Each colour in play has a *seat*, which holds one of the values below, or else the seat at the far end of
/// the path that ends in this colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State([u8; MOST_IN_PLAY]);

const UNUSED: u8 = u8::MAX;
const FULL: u8 = u8::MAX - 1;
/// The far end of the path cannot be reached any more. It is also the seat of a colour that has none.
const OUT_OF_PLAY: u8 = u8::MAX - 2;

impl State {
    /// Adds a face of a colour, and returns the end that its strand then has on that side. `None` if it is full.
    fn enter(&mut self, seat: u8) -> Option<u8> {
        let Some(held) = self.0.get_mut(usize::from(seat)) else { return Some(OUT_OF_PLAY) };
        match std::mem::replace(held, FULL) {
            FULL => None,
            UNUSED => Some(seat),
            far => Some(far),
        }
    }

    /// Adds a pair of two colours, and returns the strands that it completes. `None` if it does not fit.
    fn join(&mut self, [a, b]: [u8; 2]) -> Option<u8> {
        let ends = [self.enter(a)?, self.enter(b)?];
        if ends == [b, a] || ends == [OUT_OF_PLAY; 2] {
            return Some(1);
        }
        for [end, far] in [ends, [ends[1], ends[0]]] {
            if let Some(held) = self.0.get_mut(usize::from(end)) {
                *held = far;
            }
        }
        Some(0)
    }

    /// Adds a pair of one colour, which has one direction.
    fn add_loop(&mut self, seat: u8) -> Option<u8> {
        let is_unused = self.0.get(usize::from(seat)).is_none_or(|&held| held == UNUSED);
        self.enter(seat)?;
        if is_unused { Some(0) } else { None }
    }

    /// Frees the seat of a colour that no later cube has, and returns the strands that this completes.
    fn retire(&mut self, seat: usize) -> u8 {
        let far = std::mem::replace(&mut self.0[seat], UNUSED);
        if let Some(held) = self.0.get_mut(usize::from(far)) {
            *held = OUT_OF_PLAY;
        }
        u8::from(far == OUT_OF_PLAY)
    }
}

/// The towers that take one option of each cube.
pub fn count(
    cubes: &Options,
    colours: usize,
    is_directed: [bool; 2],
    work: &mut Work,
) -> Result<BigUint, Fault> {
    if cubes.iter().any(Vec::is_empty) {
        return Ok(BigUint::ZERO);
    }
    let mut automata = [Automaton::new(), Automaton::new()];
    for (axis, automaton) in automata.iter_mut().enumerate() {
        let pairs = cubes.iter().map(|options| options.iter().map(|(pairs, _)| pairs[axis]).collect());
        *automaton = explore(&Vec::from_iter(pairs), colours, is_directed[axis], work)?;
        if !reduce(automaton, cubes) {
            return Ok(BigUint::ZERO);
        }
    }
    multiply(cubes, &automata, 0, [([0, 0], Natural::ONE)].into_iter().collect(), MOST_PAIRS, work)
}

/// Every state that can be reached.
fn explore(
    cubes: &[Vec<Pair>],
    colours: usize,
    is_directed: bool,
    work: &mut Work,
) -> Result<Automaton, Fault> {
    let colours_of = |pairs: &[Pair]| BTreeSet::from_iter(pairs.concat());
    let most_faces = |pairs: &[Pair], colour: usize| {
        pairs.iter().map(|pair| pair.iter().filter(|&&face| face == colour).count()).max().unwrap_or(0)
    };
    // The most faces of each colour that the cubes to come can have.
    let mut to_come = vec![0; colours];
    for pairs in cubes {
        for colour in colours_of(pairs) {
            to_come[colour] += most_faces(pairs, colour);
        }
    }
    let needs_seat = Vec::from_iter(to_come.iter().map(|&faces| faces > if is_directed { 1 } else { 2 }));

    let mut seats = [None; MOST_IN_PLAY];
    let mut states = vec![State([UNUSED; MOST_IN_PLAY])];
    let mut automaton = Automaton::new();
    let mut room = Work::of(MOST_TRANSITIONS as u64);
    for (depth, pairs) in cubes.iter().enumerate() {
        for colour in colours_of(pairs) {
            if needs_seat[colour] && !seats.contains(&Some(colour)) {
                seats[seats.iter().position(Option::is_none).ok_or(Fault::TooLong)?] = Some(colour);
            }
            to_come[colour] -= most_faces(pairs, colour);
        }
        let seat = |colour| seats.iter().position(|&seated| seated == Some(colour));
        let seated =
            pairs.iter().map(|pair| pair.map(|colour| seat(colour).map_or(OUT_OF_PLAY, |seat| seat as u8)));
        let seated = Vec::from_iter(seated);
        let mut leaving = Vec::new();
        for (seat, seated) in seats.iter_mut().enumerate() {
            if seated.is_some_and(|colour| to_come[colour] == 0) {
                *seated = None;
                leaving.push(seat);
            }
        }
        let staying =
            Vec::from_iter((0..MOST_IN_PLAY).filter_map(|seat| Some((seat, to_come[seats[seat]?]))));
        let unseated = (0..colours).filter(|&colour| to_come[colour] > 0 && !seats.contains(&Some(colour)));
        let needed = (2 * (cubes.len() - depth - 1))
            .saturating_sub(unseated.map(|colour| to_come[colour].min(2)).sum());

        room.spend(states.len() * pairs.len())?;
        work.spend(40 * states.len() * pairs.len())?;
        let mut numbers = HashMap::default();
        let mut transitions = Vec::new();
        for before in std::mem::take(&mut states) {
            let transition = |(&[a, b], &seats): (&Pair, &[u8; 2])| {
                let mut state = before;
                let mut strands = if a == b { state.add_loop(seats[0])? } else { state.join(seats)? };
                strands += leaving.iter().map(|&seat| state.retire(seat)).sum::<u8>();
                let mut offered = 0;
                for &(seat, to_come) in &staying {
                    let held = &mut state.0[seat];
                    offered += to_come.min(usize::from(*held == UNUSED) + usize::from(*held != FULL));
                    if !is_directed && *held <= OUT_OF_PLAY {
                        *held = if to_come == 1 { UNUSED } else { OUT_OF_PLAY };
                    }
                }
                if offered < needed {
                    return None;
                }
                let number = numbers.entry(state).or_insert_with(|| {
                    states.push(state);
                    states.len() as u32 - 1
                });
                Some((*number, strands * u8::from(is_directed)))
            };
            transitions.extend(pairs.iter().zip(&seated).map(transition));
        }
        automaton.push(transitions);
    }
    Ok(automaton)
}

/// From the last cube back, drops dead ends and merges states with the same transitions. False if the first goes.
fn reduce(automaton: &mut Automaton, cubes: &Options) -> bool {
    let mut renamed = vec![Some(0)];
    for (transitions, options) in automaton.iter_mut().zip(cubes).rev() {
        let mut all = std::mem::take(transitions);
        for next in &mut all {
            *next = next.and_then(|(state, strands)| Some((renamed[state as usize]?, strands)));
        }
        let mut numbers = HashMap::default();
        let mut here = Vec::new();
        for row in all.chunks(options.len()) {
            if row.iter().all(Option::is_none) {
                here.push(None);
                continue;
            }
            let number = *numbers.entry(row).or_insert_with(|| {
                transitions.extend_from_slice(row);
                (transitions.len() / options.len() - 1) as u32
            });
            here.push(Some(number));
        }
        renamed = here;
    }
    renamed[0].is_some()
}

/// The towers that go on from `towers`, which are counted by the states that they reach after `start` cubes.
fn multiply(
    cubes: &Options,
    automata: &[Automaton; 2],
    start: usize,
    mut towers: HashMap<[u32; 2], Natural>,
    most: usize,
    work: &mut Work,
) -> Result<BigUint, Fault> {
    let mut total = BigUint::ZERO;
    for (depth, options) in cubes.iter().enumerate().skip(start) {
        let mut next = HashMap::<_, Natural>::default();
        for (states, ways) in towers {
            work.spend(40 * options.len())?;
            for (option, &(_, looks)) in options.iter().enumerate() {
                let step =
                    |axis: usize| automata[axis][depth][states[axis] as usize * options.len() + option];
                if let (Some((first, strands)), Some((second, more))) = (step(0), step(1)) {
                    next.entry([first, second]).or_default().add_scaled(&ways, looks << (strands + more));
                }
            }
            if next.len() > most {
                let portion = std::mem::take(&mut next);
                total += multiply(cubes, automata, depth + 1, portion, (most / 2).max(1000), work)?;
            }
        }
        towers = next;
    }
    Ok(total + towers.values().map(Natural::to_big).sum::<BigUint>())
}
