//! The three counts, each from one or more searches.

use super::board::{Board, Walls};
use super::search::classes::Classes;
use super::search::dealer::Dealer;
use super::search::node::Constraints;
use super::search::symmetry::{Symmetries, turns_keeping_labels};
use super::search::tasks::Tasks;
use super::search::walker::Goal;
use cubewright_core::arrange::Rule;
use cubewright_core::budget::{Halt, Monitor, Stopped};
use cubewright_core::{Face, Faces, Rotation};
use fearless_simd::Level;
use foldhash::HashSet;
use num_bigint::{BigInt, BigUint};
use std::hash::BuildHasher;
use std::sync::{Mutex, PoisonError};

/// The bytes of the sets that are held at once. If there are more, the search is run again for each half of them.
pub const MOST_BYTES_OF_SETS: usize = 400 << 20;

/// A count, which after a stop is a lower bound.
pub type Counted = (BigUint, Result<(), Stopped>);

pub struct Counter<'a> {
    pub board: &'a Board<'a>,
    pub symmetries: &'a Symmetries,
    pub level: Level,
    pub monitor: &'a Monitor<'a>,
}

impl Counter<'_> {
    fn count(&self, constraints: &Constraints, symmetries: &Symmetries, is_placements: bool) -> Counted {
        let goal = if is_placements { Goal::Placements } else { Goal::Looks };
        match Tasks::new(constraints, symmetries, &goal, self.level, &mut self.monitor.meter()) {
            Ok(tasks) => tasks.count(is_placements, self.monitor),
            Err(stopped) => (BigUint::ZERO, Err(stopped)),
        }
    }

    fn own_question(&self) -> Constraints<'_> {
        Constraints::new(self.board, self.board.walls(), None)
    }

    /// The fillings as the box stands.
    pub fn upright(&self, is_placements: bool) -> Counted {
        match Classes::new(self.board).filter(Classes::suit_counting) {
            Some(classes) => {
                Dealer::new(self.board, &classes).count(is_placements, &mut self.monitor.meter())
            }
            None => self.count(&self.own_question(), self.symmetries, is_placements),
        }
    }

    /// By Burnside's lemma, the average over the box's turns of the fillings that each leaves unchanged.
    ///
    /// A turn may put the ends where sides were. The lemma then holds for the fillings that obey the rules
    /// with any axis upright, and those are counted by inclusion and exclusion.
    pub fn arrangements(&self) -> Counted {
        let turns = turns_keeping_labels(self.board, false);
        let rules = self.board.problem.rules();
        let mut orientations: Vec<Faces<Rule>> =
            turns.iter().map(|(turn, _)| turn.apply(&Faces(Face::ALL).map(|face| rules.on(face)))).collect();
        orientations.sort_unstable();
        orientations.dedup();
        let (upright, outcome) = self.upright(false);
        let at_least = (&upright + turns.len() - 1u32) / turns.len();
        if outcome.is_err() {
            return (at_least, outcome);
        }
        let mut total = BigInt::from(upright * orientations.len());
        for (turn, cells) in &turns {
            for chosen in 1..1u32 << orientations.len() {
                // With no turn, each orientation alone has the upright count, which is in the total already.
                if *turn == Rotation::IDENTITY && chosen.is_power_of_two() {
                    continue;
                }
                let obeyed = || {
                    orientations.iter().enumerate().filter(|(orientation, _)| chosen >> orientation & 1 == 1)
                };
                let walls: Walls =
                    Faces(Face::ALL).map(|face| obeyed().map(|(_, rules)| rules[face]).collect());
                let unchanged_by = (*turn != Rotation::IDENTITY).then(|| (*turn, cells.clone()));
                let constraints = Constraints::new(self.board, walls, unchanged_by);
                let (unchanged, outcome) = self.count(&constraints, &self.symmetries.without_turns(), false);
                if outcome.is_err() {
                    return (at_least, outcome);
                }
                total += BigInt::from(unchanged) * if chosen.count_ones() % 2 == 1 { 1 } else { -1 };
            }
        }
        (total.magnitude() / turns.len(), Ok(()))
    }

    /// The search finds some set of kinds for each image under the symmetries, so every image is added.
    pub fn sets(&self, most_bytes: usize) -> Counted {
        let board = self.board;
        let constraints = self.own_question();
        let tasks = match Tasks::new(
            &constraints,
            self.symmetries,
            &Goal::Looks,
            self.level,
            &mut self.monitor.meter(),
        ) {
            Ok(tasks) => tasks,
            Err(stopped) => return (BigUint::ZERO, Err(stopped)),
        };
        let images = self.symmetries.on_kinds(board);
        let mut total = BigUint::ZERO;
        let mut shares = vec![Share::ALL];
        while let Some(share) = shares.pop() {
            let found = Mutex::new(HashSet::<Set>::default());
            let most = most_sets(board, most_bytes);
            let outcome = tasks.visit_sets(self.monitor, |pieces, meter| {
                let mut found = found.lock().unwrap_or_else(PoisonError::into_inner);
                if !found.contains(&set_of(pieces.iter().map(|piece| piece.kind))) {
                    meter.work(150 * images.len())?;
                    let image =
                        |kinds: &Vec<u16>| set_of(pieces.iter().map(|piece| kinds[usize::from(piece.kind)]));
                    found.extend(images.iter().map(image).filter(|set| share.has(set)));
                }
                if found.len() > most { Err(Halt::Enough) } else { Ok(()) }
            });
            let found = found.into_inner().unwrap_or_else(PoisonError::into_inner);
            if found.len() > most && outcome.is_ok() {
                shares.extend(share.halves());
                continue;
            }
            total += choices_of_cubes(board, &found);
            if outcome.is_err() {
                return (total, outcome);
            }
        }
        (total, Ok(()))
    }
}

/// The kinds that a filling uses, ascending, each as often as it does.
pub type Set = Box<[u16]>;

pub fn set_of(kinds: impl Iterator<Item = u16>) -> Set {
    let mut set: Set = kinds.collect();
    set.sort_unstable();
    set
}

fn most_sets(board: &Board, most_bytes: usize) -> usize {
    (most_bytes / (64 + size_of::<u16>() * board.cells)).max(1)
}

/// The sets whose hashes end in some bits.
#[derive(Clone, Copy)]
struct Share {
    mask: u64,
    ending: u64,
}

impl Share {
    const ALL: Share = Share { mask: 0, ending: 0 };

    fn has(self, set: &Set) -> bool {
        self.mask == 0 || foldhash::quality::FixedState::default().hash_one(set) & self.mask == self.ending
    }

    fn halves(self) -> [Share; 2] {
        [0, self.mask + 1].map(|bit| Share { mask: 2 * self.mask + 1, ending: self.ending | bit })
    }
}

/// The ways to pick, for each set, as many of each kind's cubes as it has.
fn choices_of_cubes(board: &Board, sets: &HashSet<Set>) -> BigUint {
    if board.kinds.iter().all(|kind| kind.cubes.len() == 1) {
        return sets.len().into();
    }
    let choices = |set: &Set| {
        let mut ways = BigUint::from(1u32);
        for same in set.chunk_by(|a, b| a == b) {
            let cubes = board.kinds[usize::from(same[0])].cubes.len();
            ways = (0..same.len()).fold(ways, |ways, taken| ways * (cubes - taken) / (taken + 1));
        }
        ways
    };
    sets.iter().map(choices).sum()
}
