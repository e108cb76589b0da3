//! Min-conflicts local search with breakout weights: keep turning a cube that clashes. It proves nothing
//! when it fails, but finds towers with colours to spare far sooner than a complete search does.

use crate::bits::bits;
use crate::tower::model::group::Group;
use crate::tower::model::piece::{Choice, Piece, WITH_KIND, each};
use cubewright_core::budget::{Meter, Stopped};
use cubewright_core::random::Random;

/// Stands for the slots of a cube that is not placed.
const NO_SLOT: usize = usize::MAX;

/// A new choice for one cube, packed so that comparing two takes no branch. From the top: the change in penalties in
/// 32 bits, noise that breaks ties in 12, the cube in 16, and its choice's bit in 4.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Move(i64);

impl Move {
    /// Worse than any other.
    const NONE: Move = Move(i64::MAX);

    #[inline(always)]
    fn new(change: i64, noise: u64, cube: usize, choice: usize) -> Move {
        Move(change << 32 | ((noise & 0xFFF) << 20) as i64 | (cube << 4 | choice) as i64)
    }

    fn change(self) -> i64 {
        self.0 >> 32
    }

    fn cube(self) -> usize {
        self.0 as usize >> 4 & 0xFFFF
    }

    fn choice(self) -> Choice {
        let bit = self.0 as u8 & 15;
        [bit / 3, bit % 3]
    }
}

/// A slot is a colour on one axis, numbered `2 * colour + axis`. It has room for two faces.
pub struct MinConflicts<'a> {
    pieces: &'a [Piece],
    carriers: Vec<Vec<(usize, u8)>>,
    /// Each cube's choice, if it is in the tower.
    pub placed: Vec<Option<Choice>>,
    loads: Vec<u16>,
    /// What a face too many costs in each slot. It rises while the slot stays overfull.
    penalties: Vec<u32>,
    /// The least penalty. Taller towers do better when each rise counts for less.
    base: u32,
    overfull: Vec<usize>,
    /// The faces that their slots have no room for.
    pub repeats: i32,
    random: Random,
    raises: u32,
}

impl<'a> MinConflicts<'a> {
    const RAISES_BETWEEN_DECAYS: u32 = 64;

    /// Starts with no cube placed.
    pub fn new(group: &'a Group) -> MinConflicts<'a> {
        let base = (group.len() as u32 / 16).max(4);
        MinConflicts {
            base,
            pieces: &group.pieces,
            carriers: group.carriers(),
            placed: vec![None; group.len()],
            loads: vec![0; 2 * group.colours],
            penalties: vec![base; 2 * group.colours],
            overfull: Vec::new(),
            repeats: 0,
            random: Random::new(0),
            raises: 0,
        }
    }

    /// Starts with each cube placed where it clashes least with those before it.
    pub fn of_all(group: &'a Group) -> MinConflicts<'a> {
        let mut search = MinConflicts::new(group);
        for cube in 0..group.len() {
            search.add(cube);
        }
        search
    }

    #[inline(always)]
    fn slots(&self, cube: usize, [p, q]: Choice) -> [usize; 4] {
        let [a, b] = self.pieces[cube].pairs[p as usize];
        let [c, d] = self.pieces[cube].pairs[q as usize];
        [2 * a as usize, 2 * b as usize, 2 * c as usize + 1, 2 * d as usize + 1]
    }

    /// Turns a cube, or takes it out.
    #[inline]
    pub fn set(&mut self, cube: usize, choice: Option<Choice>) {
        if self.placed[cube] != choice {
            self.change(cube, choice);
        }
    }

    fn change(&mut self, cube: usize, choice: Option<Choice>) {
        let old = std::mem::replace(&mut self.placed[cube], choice);
        if let Some(old) = old {
            for slot in self.slots(cube, old) {
                self.repeats -= i32::from(self.loads[slot] > 2);
                self.loads[slot] -= 1;
                if self.loads[slot] == 2 {
                    self.overfull.retain(|&other| other != slot);
                }
            }
        }
        if let Some(choice) = choice {
            for slot in self.slots(cube, choice) {
                self.loads[slot] += 1;
                self.repeats += i32::from(self.loads[slot] > 2);
                if self.loads[slot] == 3 {
                    self.overfull.push(slot);
                }
            }
        }
    }

    /// By kind and axis: the penalty of putting the cube's pair there, were its faces in `own` slots not there.
    #[inline(always)]
    fn costs(&self, cube: usize, own: [usize; 4]) -> [[u32; 2]; 3] {
        let mut costs = [[0; 2]; 3];
        for (costs, [a, b]) in costs.iter_mut().zip(self.pieces[cube].pairs) {
            for axis in 0..2 {
                let cost = |colour: u16, room: u16| {
                    let slot = 2 * colour as usize + axis;
                    let own = u16::from(own[2 * axis] == slot) + u16::from(own[2 * axis + 1] == slot);
                    u32::from(self.loads[slot] >= room + own) * self.penalties[slot]
                };
                costs[axis] = cost(a, 2) + cost(b, 2 - u16::from(a == b));
            }
        }
        costs
    }

    /// Places a cube where it clashes least.
    pub fn add(&mut self, cube: usize) {
        self.set(cube, None);
        let costs = self.costs(cube, [NO_SLOT; 4]);
        self.set(
            cube,
            each(self.pieces[cube].choices).min_by_key(|&[p, q]| costs[p as usize][0] + costs[q as usize][1]),
        );
    }

    /// Tries up to `steps` times to mend a clash. True once none is left.
    pub fn mend(&mut self, steps: u64, meter: &mut Meter) -> Result<bool, Stopped> {
        for _ in 0..steps {
            if self.overfull.is_empty() {
                break;
            }
            meter.node(300)?;
            // A random fraction of the length, which needs no division.
            let position = ((self.random.bits() >> 32) * self.overfull.len() as u64) >> 32;
            let slot = self.overfull[position as usize];
            let best = self.best_move(slot);
            if best.change() <= 0 {
                self.set(best.cube(), Some(best.choice()));
            }
            if best.change() >= 0 {
                self.raise(slot);
            }
        }
        Ok(self.overfull.is_empty())
    }

    /// The choices of the cubes that are placed.
    pub fn tower(&self) -> Vec<Choice> {
        self.placed.iter().flatten().copied().collect()
    }

    /// The best way to turn a cube that takes a face out of a slot.
    #[inline(always)]
    fn best_move(&mut self, slot: usize) -> Move {
        let axis = slot % 2;
        let mut best = Move::NONE;
        for &(cube, _) in &self.carriers[slot / 2] {
            let Some(now) = self.placed[cube] else { continue };
            let own = self.slots(cube, now);
            if (own[2 * axis] != slot) & (own[2 * axis + 1] != slot) {
                continue;
            }
            let costs = self.costs(cube, own);
            let mut noise = self.random.bits();
            let cost = |[p, q]: Choice| i64::from(costs[p as usize][0] + costs[q as usize][1]);
            for choice in bits((self.pieces[cube].choices & !WITH_KIND[axis][now[axis] as usize]).into()) {
                let change = cost([choice as u8 / 3, choice as u8 % 3]) - cost(now);
                best = best.min(Move::new(change, noise, cube, choice));
                noise >>= 12;
            }
        }
        best
    }

    /// The cubes whose removal alone would leave no clash.
    pub fn sole_culprits(&self) -> impl Iterator<Item = usize> {
        let suspects = match self.overfull[..] {
            // A cube has only four side faces to take away.
            [slot, ..] if self.overfull.len() <= 4 => &self.carriers[slot / 2][..],
            _ => &[],
        };
        suspects.iter().map(|&(cube, _)| cube).filter(|&cube| {
            let own = self.placed[cube].map(|choice| self.slots(cube, choice));
            let relief = |slot: usize| own.iter().flatten().filter(|&&own| own == slot).count();
            self.overfull.iter().all(|&slot| usize::from(self.loads[slot]) - relief(slot) <= 2)
        })
    }

    fn raise(&mut self, slot: usize) {
        self.penalties[slot] += 1;
        self.raises += 1;
        if self.raises >= MinConflicts::RAISES_BETWEEN_DECAYS.max(self.penalties.len() as u32) {
            self.raises = 0;
            for penalty in &mut self.penalties {
                *penalty -= (*penalty - self.base).div_ceil(8);
            }
        }
    }
}
