//! Short towers, in about a microsecond: list every selection, and try them two at a time.
//!
//! All colours' loads are in one word, so one addition tries a pair. With no colour to spare, the selections of the
//! two halves of the tower must make up exactly two faces of each colour, and are matched in a table.

use super::model::strands::Strands;
use super::problem::Count;
use super::solution::{Solution, Tower};
use crate::{Colour, Cubes, Face, Faces, Rotation};
use std::cell::RefCell;
use std::hint::select_unpredictable;
use std::sync::LazyLock;

/// A colour's load, and a cube's three pairs, each take three bits of a word.
const MOST: usize = 21;
const ONES: u64 = 0o111_111_111_111_111_111_111;
/// A load starts at 1, so that a third face sets its top bit.
const OVERLOADED: u64 = 4 * ONES;

/// Below this height, listing the whole is quicker than matching its halves.
const HALVES_FROM: usize = 7;
/// Above this height, a tower with spare colours nearly always has too many selections.
const MOST_WITH_SPARE_COLOURS: usize = 13;
/// With more than these, the other engines are quicker: choices for the first cubes, and whole selections.
const MOST_BEGUN: usize = 3000;
const MOST_SELECTIONS: usize = 400;

/// A bit for each pair that is picked.
type Picks = u64;

/// By pair, the loads that it adds.
type Loads = [u64; 3];

#[derive(Default)]
struct Lists {
    /// Each with its loads.
    lower: Vec<(u64, Picks)>,
    upper: Vec<(u64, Picks)>,
    spare: Vec<(u64, Picks)>,
    /// A hash table of the lower half: one past the last in each bucket, and one past the one before each.
    last: Vec<u16>,
    before: Vec<u16>,
    selections: Vec<Picks>,
    /// For each selection, the ways to direct its strands.
    directions: Vec<u64>,
    strands: Strands,
}

thread_local!(static LISTS: RefCell<Lists> = RefCell::default());

/// The count, or with `None` whether there is any tower. It gives `None` for a tower that suits another engine.
pub fn solve(cubes: &Cubes, count: Option<Count>) -> Option<Solution> {
    let (faces, colours) = (cubes.faces(), cubes.colours().len());
    if !(1..=MOST).contains(&faces.len())
        || colours > MOST
        || (MOST_WITH_SPARE_COLOURS + 1..colours).contains(&faces.len())
    {
        return None;
    }
    LISTS.with_borrow_mut(|lists| {
        lists.list(faces, colours)?;
        let Lists { selections, strands, directions, .. } = lists;
        let (pairs, first_found) = count_towers(selections);
        let tower = first_found.map(|picks| stand(faces, picks));
        let found = match count {
            Some(count) if pairs > 0 && count != Count::Graph => {
                let ends = |picks: Picks| {
                    (0..faces.len()).map(move |cube| ends(faces, picks, cube).map(|colour| colour as u16))
                };
                directions.clear();
                directions.extend(selections.iter().map(|&picks| 1 << strands.count(colours, ends(picks))));
                let (looks, mut sum) = (Looks::new(faces, count), 0);
                each_tower(selections, |[a, b]| {
                    sum += looks.of([selections[a], selections[b]], [directions[a], directions[b]])
                });
                sum / looks.repeats
            }
            Some(_) => pairs,
            None => pairs.min(1),
        };
        Some(Solution { count, exact: true, lower: found.into(), tower, nodes: selections.len() as u64 })
    })
}

/// The ways to take two selections that share no pair, and the first of them.
fn count_towers(selections: &[Picks]) -> (u64, Option<[Picks; 2]>) {
    // Each way is met twice, but loops of one length with no branch inside are quicker than half as many tries.
    let partners = |picks: Picks| selections.iter().filter(move |&other| picks & other == 0);
    let (mut twice, mut first) = (0, 0);
    for &picks in selections.iter().rev() {
        let found = partners(picks).count() as u64;
        twice += found;
        first = select_unpredictable(found > 0, picks, first);
    }
    (twice / 2, partners(first).next().filter(|_| twice > 0).map(|&other| [other, first]))
}

/// Visits the positions of each two selections that share no pair.
#[inline(always)]
fn each_tower(selections: &[Picks], mut visit: impl FnMut([usize; 2])) {
    for (first, picks) in selections.iter().enumerate() {
        (0..first)
            .filter(|&second| picks & selections[second] == 0)
            .for_each(|second| visit([first, second]));
    }
}

impl Lists {
    /// Fills `selections`, unless they are too many.
    fn list(&mut self, cubes: &[Faces<Colour>], colours: usize) -> Option<()> {
        self.selections.clear();
        if colours < cubes.len() {
            return Some(());
        } else if colours > cubes.len() || cubes.len() < HALVES_FROM {
            begin(cubes, 0, MOST_BEGUN, &mut self.lower, &mut self.spare)?;
            self.selections.extend(self.lower.iter().map(|&(_, picks)| picks));
            return (self.selections.len() <= MOST_SELECTIONS).then_some(());
        }
        let (lower, upper) = cubes.split_at(cubes.len() / 2);
        begin(lower, 0, u16::MAX.into(), &mut self.lower, &mut self.spare)?;
        begin(upper, lower.len(), usize::MAX, &mut self.upper, &mut self.spare)?;
        let buckets = (8 * self.lower.len() + 2).next_power_of_two();
        let bucket = |loads: u64| {
            (loads.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - buckets.ilog2())) as usize
        };
        self.last.clear();
        self.last.resize(buckets, 0);
        self.before.clear();
        let enter = |(&(loads, _), end)| std::mem::replace(&mut self.last[bucket(loads)], end);
        self.before.extend(self.lower.iter().zip(1..=u16::MAX).map(enter));
        let together = 2 * ONES + 2 * (ONES >> (3 * (MOST - colours)));
        for &(loads, picks) in &self.upper {
            let mut end = self.last[bucket(together - loads)];
            while let Some(index) = usize::from(end).checked_sub(1) {
                if self.lower[index].0 == together - loads {
                    (self.selections.len() < MOST_SELECTIONS)
                        .then(|| self.selections.push(self.lower[index].1 | picks))?;
                }
                end = self.before[index];
            }
        }
        Some(())
    }
}

/// Lists the ways to pick a pair of each of these cubes, of which the first is at `position`, unless over `most`.
fn begin(
    cubes: &[Faces<Colour>],
    position: usize,
    most: usize,
    list: &mut Vec<(u64, Picks)>,
    spare: &mut Vec<(u64, Picks)>,
) -> Option<()> {
    list.clear();
    list.push((ONES, 0));
    let mut length = 1;
    for (position, cube) in (position..).zip(cubes) {
        let load = |face: usize| 1 << (3 * cube.0[face].index());
        let added: Loads = [load(0) + load(1), load(2) + load(3), load(4) + load(5)];
        if spare.len() < 3 * length {
            spare.resize(3 * length, (0, 0));
        }
        // Each is written, and kept only if it fits, which spares a branch that cannot be foreseen.
        let mut kept = 0;
        for &(loads, picks) in &list[..length] {
            let room = &mut spare[kept..kept + 3];
            let mut more = 0;
            for (pair, added) in added.into_iter().enumerate() {
                room[more.min(pair)] = (loads + added, picks | 1 << (3 * position + pair));
                more += usize::from((loads + added) & OVERLOADED == 0);
            }
            kept += more;
        }
        length = Some(kept).filter(|&kept| kept <= most)?;
        std::mem::swap(list, spare);
    }
    list.truncate(length);
    Some(())
}

/// The first of the two faces of the pair that is picked of a cube.
#[inline]
fn picked(picks: Picks, cube: usize) -> usize {
    (picks >> (3 * cube)) as usize & 0b110
}

/// The colours of that pair.
#[inline]
fn ends(cubes: &[Faces<Colour>], picks: Picks, cube: usize) -> [usize; 2] {
    let face = picked(picks, cube).min(4);
    [cubes[cube].0[face].index(), cubes[cube].0[face + 1].index()]
}

/// The cubes whose pair must be reversed so that no colour comes first twice or second twice, as bits.
/// It follows one path or cycle at a time.
fn reversed(cubes: &[Faces<Colour>], picks: Picks) -> u32 {
    let (mut waiting, mut reversed) = ((1u32 << cubes.len()) - 1, 0);
    let ends = |cube: u32| ends(cubes, picks, cube as usize);
    let mut touching = [0u32; MOST];
    (0..cubes.len() as u32)
        .for_each(|cube| ends(cube).into_iter().for_each(|colour| touching[colour] |= 1 << cube));
    while waiting != 0 {
        let start = ends(waiting.trailing_zeros());
        waiting &= waiting - 1;
        for (end, mut colour) in start.into_iter().enumerate() {
            while let cube @ ..32 = (touching[colour] & waiting).trailing_zeros() {
                let is_reversed = ends(cube)[end] == colour;
                waiting ^= 1 << cube;
                reversed |= u32::from(is_reversed) << cube;
                colour = ends(cube)[end ^ usize::from(is_reversed)];
            }
        }
    }
    reversed
}

fn stand(cubes: &[Faces<Colour>], picks: [Picks; 2]) -> Tower {
    /// By the faces that come to the front and to the left.
    static BRINGING: LazyLock<[[Rotation; 6]; 6]> = LazyLock::new(|| {
        let mut table = [[Rotation::IDENTITY; 6]; 6];
        Rotation::all()
            .for_each(|turn| table[turn.source(Face::F) as usize][turn.source(Face::L) as usize] = turn);
        table
    });
    let reversed = [reversed(cubes, picks[0]), reversed(cubes, picks[1])];
    let face = |axis: usize, cube: usize| picked(picks[axis], cube) + (reversed[axis] >> cube & 1) as usize;
    Tower::new((0..cubes.len()).map(|cube| BRINGING[face(0, cube)][face(1, cube)]))
}

/// The counts other than `graph`. These are the [terms](super::count::terms) of each, for all cubes at once.
struct Looks<'a> {
    cubes: &'a [Faces<Colour>],
    count: Count,
    /// The pairs of one colour, and those that equal another of their cube.
    loops: Picks,
    doubled: Picks,
    /// How often each look is met: once for each turn of the whole, and each way to pick among equal pairs.
    repeats: u64,
}

impl<'a> Looks<'a> {
    fn new(cubes: &'a [Faces<Colour>], count: Count) -> Looks<'a> {
        let mut looks =
            Looks { cubes, count, loops: 0, doubled: 0, repeats: if count == Count::Views { 4 } else { 8 } };
        for (position, cube) in cubes.iter().enumerate() {
            let [a, b, c] =
                [0, 2, 4].map(|face| 1u32 << cube.0[face].index() | 1 << cube.0[face + 1].index());
            let bits = |[first, second, third]: [bool; 3]| {
                u64::from(first) | u64::from(second) << 1 | u64::from(third) << 2
            };
            let doubled = bits([a == b || a == c, a == b || b == c, a == c || b == c]);
            looks.loops |=
                bits([a.is_power_of_two(), b.is_power_of_two(), c.is_power_of_two()]) << (3 * position);
            looks.doubled |= doubled << (3 * position);
            looks.repeats *= [1, 1, 2, 6][doubled.count_ones() as usize];
        }
        Looks { repeats: if count == Count::Placements { 1 } else { looks.repeats }, ..looks }
    }

    /// What two selections give in either order, with each turn of the whole that leaves their towers unchanged.
    #[inline]
    fn of(&self, picks: [Picks; 2], directions: [u64; 2]) -> u64 {
        let (shown, unturned) = (picks[0] | picks[1], 2 * directions[0] * directions[1]);
        let are_loops = [0, 1].map(|axis| u64::from(picks[axis] & !self.loops == 0));
        let are_alike = u64::from(shown & !self.doubled == 0);
        let spun = unturned + are_loops[0] * are_loops[1] * (2 + 4 * are_alike);
        let top = 0b111 << (3 * (self.cubes.len() - 1));
        // Turning the top cube over changes its sides, unless it is its own mirror image.
        let has_two_tops = top & (self.doubled | self.loops & shown) != 0 && top & self.loops & !shown == 0;
        match self.count {
            Count::Placements => unturned << (shown & self.loops).count_ones(),
            Count::Views => spun << u8::from(has_two_tops),
            _ => {
                spun + 2 * (are_loops[1] * directions[0] + are_loops[0] * directions[1])
                    + 4 * are_alike * directions[0]
            }
        }
    }
}
