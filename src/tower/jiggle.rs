//! Local search for one tower: keep turning a cube that clashes. It proves nothing when it fails, but
//! finds towers with colours to spare far sooner than a complete search does.

use super::group::Group;
use super::piece::{Choice, Piece, each};
use crate::budget::{Meter, Stopped};
use crate::random::Random;

/// A slot is a colour on one axis, numbered `2 * colour + axis`. It has room for two faces.
pub struct Jiggler<'a> {
    pieces: &'a [Piece],
    showers: Vec<Vec<(usize, u8)>>,
    /// Each cube's choice, if it is in the tower.
    pub placed: Vec<Option<Choice>>,
    loads: Vec<u16>,
    /// What a face too many costs in each slot. It rises while the slot stays overfull.
    penalties: Vec<u32>,
    overfull: Vec<usize>,
    random: Random,
    raises: u32,
}

impl<'a> Jiggler<'a> {
    const BASE_PENALTY: u32 = 4;
    const RAISES_BETWEEN_DECAYS: u32 = 64;

    /// Starts with no cube placed.
    pub fn new(group: &'a Group) -> Jiggler<'a> {
        Jiggler {
            pieces: &group.pieces,
            showers: group.showers(),
            placed: vec![None; group.len()],
            loads: vec![0; 2 * group.colours],
            penalties: vec![Jiggler::BASE_PENALTY; 2 * group.colours],
            overfull: Vec::new(),
            random: Random::new(0),
            raises: 0,
        }
    }

    #[inline]
    fn slots(&self, cube: usize, [p, q]: Choice) -> [usize; 4] {
        let ([a, b], [c, d]) = (self.pieces[cube].pairs[p as usize], self.pieces[cube].pairs[q as usize]);
        [2 * a, 2 * b, 2 * c + 1, 2 * d + 1].map(usize::from)
    }

    /// Turns a cube, or takes it out.
    pub fn set(&mut self, cube: usize, choice: Option<Choice>) {
        if let Some(old) = std::mem::replace(&mut self.placed[cube], choice) {
            for slot in self.slots(cube, old) {
                self.loads[slot] -= 1;
                if self.loads[slot] == 2 {
                    self.overfull.retain(|&other| other != slot);
                }
            }
        }
        for slot in choice.map(|choice| self.slots(cube, choice)).into_iter().flatten() {
            self.loads[slot] += 1;
            if self.loads[slot] == 3 {
                self.overfull.push(slot);
            }
        }
    }

    /// By axis and kind: the penalty of putting the cube's pair there, were the cube taken out first.
    #[inline]
    fn costs(&mut self, cube: usize) -> [[u32; 3]; 2] {
        let own = self.placed[cube].map(|choice| self.slots(cube, choice));
        own.into_iter().flatten().for_each(|slot| self.loads[slot] -= 1);
        let costs = [0, 1].map(|axis| {
            self.pieces[cube].pairs.map(|[a, b]| {
                let (a, b) = (2 * a as usize + axis, 2 * b as usize + axis);
                u32::from(self.loads[a] >= 2) * self.penalties[a]
                    + u32::from(self.loads[b] + u16::from(a == b) >= 2) * self.penalties[b]
            })
        });
        own.into_iter().flatten().for_each(|slot| self.loads[slot] += 1);
        costs
    }

    /// Places a cube where it clashes least.
    pub fn add(&mut self, cube: usize) {
        let [first, second] = self.costs(cube);
        self.set(
            cube,
            each(self.pieces[cube].choices).min_by_key(|&[p, q]| first[p as usize] + second[q as usize]),
        );
    }

    /// Tries up to `steps` times to mend a clash. True once none is left.
    pub fn mend(&mut self, steps: u64, meter: &mut Meter) -> Result<bool, Stopped> {
        for _ in 0..steps {
            if self.overfull.is_empty() {
                break;
            }
            meter.node(300)?;
            let slot = self.overfull[self.random.below(self.overfull.len())];
            let (colour, axis) = ((slot / 2) as u16, slot % 2);
            let mut best = (i64::MAX, 0, [0; 2]);
            for index in 0..self.showers[slot / 2].len() {
                let cube = self.showers[slot / 2][index].0;
                let piece = &self.pieces[cube];
                let Some(now) = self.placed[cube].filter(|now| piece.ends(now[axis].into(), colour) > 0)
                else {
                    continue;
                };
                let [first, second] = self.costs(cube);
                let cost = |[p, q]: Choice| i64::from(first[p as usize] + second[q as usize]);
                let mut noise = self.random.next();
                for choice in each(piece.choices).filter(|choice| choice[axis] != now[axis]) {
                    noise >>= 6;
                    best = best.min(((cost(choice) - cost(now)) * 64 + (noise & 63) as i64, cube, choice));
                }
            }
            match best {
                (..64, cube, choice) => self.set(cube, Some(choice)),
                _ => self.raise(slot),
            }
            if (0..64).contains(&best.0) {
                self.raise(slot);
            }
        }
        Ok(self.overfull.is_empty())
    }

    /// The cubes whose removal alone would leave no clash.
    pub fn sole_culprits(&self) -> impl Iterator<Item = usize> {
        let suspects =
            self.overfull.first().filter(|_| self.overfull.len() <= 4).map(|slot| &self.showers[slot / 2]);
        suspects.into_iter().flatten().map(|&(cube, _)| cube).filter(|&cube| {
            let own = self.placed[cube].map(|choice| self.slots(cube, choice));
            let relief = |slot: usize| own.iter().flatten().filter(|&&own| own == slot).count();
            self.overfull.iter().all(|&slot| usize::from(self.loads[slot]) - relief(slot) <= 2)
        })
    }

    fn raise(&mut self, slot: usize) {
        self.penalties[slot] += 1;
        self.raises += 1;
        if self.raises >= Jiggler::RAISES_BETWEEN_DECAYS.max(self.penalties.len() as u32) {
            self.raises = 0;
            for penalty in &mut self.penalties {
                *penalty -= (*penalty - Jiggler::BASE_PENALTY).div_ceil(8);
            }
        }
    }
}
