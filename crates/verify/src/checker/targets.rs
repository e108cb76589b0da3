//! That no target keeps more than so many faces, when each cube takes its best rotation against it.
//!
//! A target's faces are taken in [`ORDER`], and what some of them *keep* is the sum over the cubes of the most that
//! any turn matches. The checker tries every target, face by face, except where one of these shows that it cannot
//! keep more than is claimed.
//!
//! 1. One more face adds 1 to a cube if one of the cube's best turns so far matches it, and otherwise 0. So only the
//!    cubes that have a colour are changed by it, and it adds no more than there are such cubes.
//! 2. A turn's matches are those on the earlier faces plus those on the later. So later faces add no more than they
//!    keep on their own. The proof states that for the last two, then three, and so on. Each statement is checked
//!    the same way, and bounds the next. Until then, a colour's kth face keeps at most the cubes that have it k times.
//! 3. A colour that is on so few cubes that it cannot beat the claim, even beside the best five faces, is in no better
//!    target. Such colours are left out, and the statements are about the others.
//! 4. Top and bottom add more to a cube together than the sum of what each adds alone only if one turn matches both.
//!    The cube then has them opposite, and gains at most 1 beyond that sum.
//! 5. Turning a target changes nothing that it keeps. So its commonest colour may be in front, and then the commonest
//!    of the four neighbours on the right. The second holds for those four faces alone too, since they turn into each other.

use super::steps::{Fault, Work};
use cubewright_core::{Cubes, Face, Faces, Rotation};
use foldhash::HashMap;
use std::cmp::Reverse;

const ORDER: [Face; 6] = [Face::F, Face::B, Face::R, Face::L, Face::U, Face::D];
const RIGHT: usize = 2;
const TOP: usize = 4;
const BOTTOM: usize = 5;

/// A set of the 24 or 48 turns, as bits.
type Turns = u64;

struct Cube {
    /// By face: its colour, and the set of faces with that colour, or none if an earlier face has it.
    colours: [u32; 6],
    faces: [u8; 6],
    copies: u64,
}

impl Cube {
    fn new((Faces(colours), copies): (Faces<u32>, u64)) -> Cube {
        let mut cube = Cube { colours, faces: [0; 6], copies };
        let alike = |face: usize| {
            cube.faces_with(colours[face]) * u8::from(!colours[..face].contains(&colours[face]))
        };
        cube.faces = std::array::from_fn(alike);
        cube
    }

    #[inline]
    fn faces_with(&self, colour: u32) -> u8 {
        (0..6).map(|face| u8::from(self.colours[face] == colour) << face).sum()
    }
}

/// By position and colour: the cubes that would keep one more face with that colour there.
type Gains = [Vec<u64>; 6];

pub struct Targets {
    /// Each different cube, with its number of copies. Colours are numbered from the commonest, and all
    /// that are too rare to matter have the number `holders.len()`.
    cubes: Vec<Cube>,
    /// By colour, the cubes that have it: how many, and where they are in `cubes`.
    holders: Vec<u64>,
    held_by: Vec<Vec<u32>>,
    /// By colour, the most cubes that have it opposite any one colour.
    opposite: Vec<u64>,
    /// By position in `ORDER` and set of a cube's faces, the turns that bring one of them there.
    bringing: [[Turns; 64]; 6],
    /// By k, what is known: the last k faces of a target keep at most this.
    most_kept: [u64; 7],
}

impl Targets {
    /// For the question whether any target keeps more than `to_beat`.
    pub fn new(cubes: &Cubes, mirrors: bool, to_beat: u64) -> Targets {
        // The kth face of a colour in a target keeps one face of each cube that has the colour k times.
        let mut having = vec![[0u32; 6]; cubes.colours().len()];
        for cube in cubes.faces() {
            for (face, colour) in cube.0.iter().enumerate() {
                having[colour.index()][cube.0[..face].iter().filter(|&other| other == colour).count()] += 1;
            }
        }
        let mut largest = [0; 6];
        for &cubes in having.as_flattened() {
            largest[0] = largest[0].max(u64::from(cubes));
            largest.sort_unstable();
        }
        let most_kept: [u64; 7] = std::array::from_fn(|faces| largest[6 - faces..].iter().sum());

        let matters = |&colour: &usize| most_kept[5] + u64::from(having[colour][0]) > to_beat;
        let mut ranked: Vec<usize> = (0..having.len()).filter(matters).collect();
        ranked.sort_by_key(|&colour| Reverse(having[colour][0]));
        let mut ranks = vec![ranked.len() as u32; having.len()];
        for (&colour, rank) in ranked.iter().zip(0..) {
            ranks[colour] = rank;
        }

        let mut copies = HashMap::<Faces<u32>, u64>::default();
        for cube in cubes.faces() {
            *copies.entry(cube.map(|colour| ranks[colour.index()])).or_default() += 1;
        }
        let mut pairs = HashMap::<[u32; 2], u64>::default();
        for (cube, copies) in &copies {
            for [a, b] in cube.pairs() {
                *pairs.entry([a.min(b), a.max(b)]).or_default() += copies;
            }
        }
        let mut opposite = vec![0; ranked.len()];
        for (pair, cubes) in pairs.into_iter().filter(|&([_, rarer], _)| (rarer as usize) < ranked.len()) {
            for &colour in &pair {
                opposite[colour as usize] = opposite[colour as usize].max(cubes);
            }
        }
        let bringing = |position: Face, faces: usize| {
            let turns = Rotation::symmetries(mirrors).enumerate();
            turns.map(|(index, turn)| (faces as Turns >> turn.source(position) as usize & 1) << index).sum()
        };
        let cubes = Vec::from_iter(copies.into_iter().map(Cube::new));
        let mut held_by = vec![Vec::new(); ranked.len() + 1];
        for (cube, index) in cubes.iter().zip(0..) {
            for face in (0..6).filter(|&face| cube.faces[face] != 0) {
                held_by[cube.colours[face] as usize].push(index);
            }
        }
        Targets {
            cubes,
            holders: ranked.iter().map(|&colour| having[colour][0].into()).collect(),
            held_by,
            opposite,
            bringing: ORDER.map(|position| std::array::from_fn(|faces| bringing(position, faces))),
            most_kept,
        }
    }

    /// Whether it is true that the last `faces` faces of a target keep at most `most`. If so, it is noted.
    pub fn confirm(&mut self, faces: usize, most: u64, work: &mut Work) -> Result<bool, Fault> {
        // With no face chosen every turn is a best one. The rare colours' gains are kept last, and never used.
        let gains = [(); 6].map(|()| [&self.holders[..], &[0]].concat());
        let holds = self.most_kept[faces] <= most
            || !self.can_beat(most, 6 - faces, &mut Vec::new(), (0, &gains), work)?;
        if holds {
            self.most_kept[faces] = self.most_kept[faces].min(most);
        }
        Ok(holds)
    }

    /// Whether `colours`, which stand from position `first` on and keep `kept`, can go on to keep more than `most`.
    fn can_beat(
        &self,
        most: u64,
        first: usize,
        colours: &mut Vec<u32>,
        (kept, gains): (u64, &Gains),
        work: &mut Work,
    ) -> Result<bool, Fault> {
        let position = first + colours.len();
        let commonest = if first <= RIGHT && position > RIGHT {
            colours[RIGHT - first] as usize
        } else if first == 0 && position > 0 {
            colours[0] as usize
        } else {
            0
        };
        work.spend(50 * self.holders.len())?;
        let candidates = commonest..self.holders.len();
        let best_below = gains[BOTTOM][candidates.clone()].iter().copied().max().unwrap_or(0);
        if position == BOTTOM {
            return Ok(!candidates.is_empty() && kept + best_below > most);
        }
        for colour in candidates {
            let mut rest = self.most_kept[BOTTOM - position];
            if position == TOP {
                // Top and bottom add more together than apart only in a cube that has them opposite.
                rest = rest.min(best_below + self.opposite[colour]);
            } else if position == 0 || position == RIGHT {
                rest = rest.min((BOTTOM - position) as u64 * self.holders[colour]);
            }
            let kept = kept + gains[position][colour];
            if kept + rest > most {
                work.spend(30 * self.held_by[colour].len())?;
                let gains = self.gains_after(first, colours, colour as u32, gains.clone());
                colours.push(colour as u32);
                if self.can_beat(most, first, colours, (kept, &gains), work)? {
                    return Ok(true);
                }
                colours.pop();
            }
        }
        Ok(false)
    }

    /// The gains at the later positions once `next` follows `colours`.
    fn gains_after(&self, first: usize, colours: &[u32], next: u32, mut gains: Gains) -> Gains {
        let position = first + colours.len();
        for cube in self.held_by[next as usize].iter().map(|&index| &self.cubes[index as usize]) {
            let showing = |position: usize, faces: u8| self.bringing[position][usize::from(faces) % 64];
            // For each turn, the faces that it keeps, as a number of three bits.
            let add = |bits: [Turns; 3], position: usize, colour: u32| {
                let matching = showing(position, cube.faces_with(colour));
                [bits[0] ^ matching, bits[1] ^ bits[0] & matching, bits[2] | bits[1] & bits[0] & matching]
            };
            let mut kept = [0; 3];
            for (position, &colour) in (first..).zip(colours) {
                kept = add(kept, position, colour);
            }
            let (before, after) = (best(kept), best(add(kept, position, next)));
            for (later, gains) in gains.iter_mut().enumerate().skip(position + 1) {
                for (&colour, &faces) in cube.colours.iter().zip(&cube.faces) {
                    let [lost, won] =
                        [before, after].map(|best| u64::from(best & showing(later, faces) != 0));
                    let gain = &mut gains[colour as usize];
                    *gain = gain.wrapping_add(won.wrapping_sub(lost).wrapping_mul(cube.copies));
                }
            }
        }
        gains
    }
}

/// The turns with the greatest number.
#[inline]
fn best(bits: [Turns; 3]) -> Turns {
    bits.into_iter()
        .rfold(Turns::MAX, |best, bit| std::hint::select_unpredictable(best & bit == 0, best, best & bit))
}
