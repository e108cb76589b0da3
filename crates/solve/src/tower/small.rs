//! Short towers, in about a microsecond: list every selection, and try them two at a time.
//!
//! All colours' loads are in one word, so one addition tries a pair. With no colour to spare, the selections of the
//! two halves of the tower must make up exactly two faces of each colour, and are matched in a table.

use super::model::picks::{Picks, picked};
use super::solution::{Solution, Tower};
use cubewright_core::numbers::spread;
use cubewright_core::tower::Count;
use cubewright_core::{Colour, Cubes, Face, Faces, Rotation};
use fearless_simd::{Level, dispatch, prelude::*, u64x8};
use std::cell::RefCell;
use std::sync::LazyLock;

/// A colour's load, and a cube's three pairs, each take three bits of a word.
pub const MOST: usize = 21;
const ONES: u64 = 0o111_111_111_111_111_111_111;
/// A load starts at 1, so that a third face sets its top bit.
const OVERLOADED: u64 = 4 * ONES;

/// Below this height, listing the whole is quicker than matching its halves.
const HALVES_FROM: usize = 8;
/// Above this height, a tower with spare colours nearly always has too many selections.
const MOST_WITH_SPARE_COLOURS: usize = 13;
/// With more than these, the other engines are quicker: choices for the first cubes, and whole selections.
const MOST_BEGUN: usize = 3000;
const MOST_SELECTIONS: usize = 400;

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
}

thread_local!(static LISTS: RefCell<Lists> = RefCell::default());

/// The count, or with `None` whether there is any tower. It gives `None` for a tower that suits another engine.
pub fn solve(cubes: &Cubes, count: Option<Count>) -> Option<Solution> {
    LISTS.with_borrow_mut(|lists| {
        let found = lists.count(Level::new(), cubes.faces(), cubes.colours().len(), count)?;
        let tower = first_tower(&lists.selections).map(|picks| stand(cubes.faces(), picks));
        Some(Solution {
            count,
            exact: true,
            lower: found.into(),
            tower,
            nodes: lists.selections.len() as u64,
        })
    })
}

/// As [`solve`], but only the number and the nodes. So many `colours` are in use, and none is numbered [`MOST`] or over.
pub fn count(cubes: &[Faces<Colour>], colours: usize, count: Option<Count>) -> Option<(u64, u64)> {
    LISTS.with_borrow_mut(|lists| {
        Some((lists.count(Level::new(), cubes, colours, count)?, lists.selections.len() as u64))
    })
}

/// The ways to take two selections that share no pair.
#[inline(always)]
fn count_towers(selections: &[Picks]) -> u64 {
    // Each way is met twice, but loops of one length with no branch inside are quicker than half as many tries.
    let mut twice = 0;
    for picks in selections {
        twice += selections.iter().filter(|&other| picks & other == 0).count() as u64;
    }
    twice / 2
}

fn first_tower(selections: &[Picks]) -> Option<[Picks; 2]> {
    selections.iter().find_map(|&first| Some([*selections.iter().find(|&other| first & other == 0)?, first]))
}

/// Visits the positions of each two selections that share no pair.
#[inline(always)]
fn each_tower(selections: &[Picks], mut visit: impl FnMut([usize; 2])) {
    for (first, picks) in selections.iter().enumerate() {
        for second in (0..first).filter(|&second| picks & selections[second] == 0) {
            visit([first, second]);
        }
    }
}

impl Lists {
    fn count(
        &mut self,
        level: Level,
        cubes: &[Faces<Colour>],
        colours: usize,
        count: Option<Count>,
    ) -> Option<u64> {
        let is_too_loose = cubes.len() > MOST_WITH_SPARE_COLOURS && colours > cubes.len();
        if cubes.is_empty() || cubes.len().max(colours) > MOST || is_too_loose {
            return None;
        }
        let pairs = dispatch!(level, simd => {
            self.list(simd, cubes, colours)?;
            Some(count_towers(&self.selections))
        })?;
        let Lists { selections, directions, .. } = self;
        let count = match count {
            None => return Some(pairs.min(1)),
            Some(count) if pairs == 0 || count == Count::Graph => return Some(pairs),
            Some(count) => count,
        };
        directions.clear();
        for &picks in selections.iter() {
            directions.push(1 << strands(cubes, picks));
        }
        let (looks, mut sum) = (Looks::new(cubes, count), 0);
        each_tower(selections, |[a, b]| {
            sum += looks.of([selections[a], selections[b]], [directions[a], directions[b]])
        });
        Some(sum / looks.repeats)
    }

    /// Fills `selections`, unless they are too many.
    #[inline(always)]
    fn list<S: Simd>(&mut self, simd: S, cubes: &[Faces<Colour>], colours: usize) -> Option<()> {
        self.selections.clear();
        if colours < cubes.len() {
            return Some(());
        } else if colours > cubes.len() || cubes.len() < HALVES_FROM {
            begin(simd, cubes, 0, MOST_BEGUN, &mut self.lower, &mut self.spare)?;
            self.selections.extend(self.lower.iter().map(|&(_, picks)| picks));
            return (self.selections.len() <= MOST_SELECTIONS).then_some(());
        }
        let (lower, upper) = cubes.split_at(cubes.len() / 2);
        begin(simd, lower, 0, u16::MAX.into(), &mut self.lower, &mut self.spare)?;
        begin(simd, upper, lower.len(), usize::MAX, &mut self.upper, &mut self.spare)?;
        let buckets = (16 * self.lower.len() + 2).next_power_of_two();
        let bucket = |loads: u64| (spread(loads) >> (u64::BITS - buckets.ilog2())) as usize;
        self.last.clear();
        self.last.resize(buckets, 0);
        self.before.clear();
        let enter = |(&(loads, _), end)| std::mem::replace(&mut self.last[bucket(loads)], end);
        self.before.extend(self.lower.iter().zip(1..=u16::MAX).map(enter));
        let used =
            cubes.iter().flat_map(|cube| cube.0).fold(0, |used, colour| used | 1 << (3 * colour.index()));
        // Both halves start each load at 1, and together they add 2 to each colour that is in use.
        let together = 2 * ONES + 2 * used;
        for &(loads, picks) in &self.upper {
            let mut end = self.last[bucket(together - loads)];
            while let Some(index) = usize::from(end).checked_sub(1) {
                if self.lower[index].0 == together - loads {
                    if self.selections.len() == MOST_SELECTIONS {
                        return None;
                    }
                    self.selections.push(self.lower[index].1 | picks);
                }
                end = self.before[index];
            }
        }
        Some(())
    }
}

/// By lane: a way to pick a pair of each of three cubes. With two cubes, only every third lane is used.
const PICKS_OF_THREE: [Picks; 32] = {
    let (mut picks, mut lane) = ([0; 32], 0);
    while lane < 27 {
        picks[lane] = 1 << (lane / 9) | 1 << (3 + lane / 3 % 3) | 1 << (6 + lane % 3);
        lane += 1;
    }
    picks
};
const LANES_OF_THREE: u32 = 0o777_777_777;
const LANES_OF_TWO: u32 = 0o111_111_111;

/// The lanes in which no colour is overloaded once they are added to `loads`.
#[inline(always)]
fn fitting<S: Simd>(simd: S, loads: u64, added: &[u64; 32]) -> u32 {
    let mut lanes = 0;
    for (index, added) in added.as_chunks::<8>().0.iter().enumerate() {
        let over = (u64x8::from_slice(simd, added) + loads) & OVERLOADED;
        lanes |= (over.simd_eq(u64x8::splat(simd, 0)).to_bitmask() as u32) << (8 * index);
    }
    lanes
}

/// Lists the ways to pick a pair of each of these cubes, of which the first is at `position`, unless over `most`.
/// It takes three cubes at a time, and any that are left over first.
#[inline(always)]
fn begin<S: Simd>(
    simd: S,
    cubes: &[Faces<Colour>],
    mut position: usize,
    most: usize,
    list: &mut Vec<(u64, Picks)>,
    spare: &mut Vec<(u64, Picks)>,
) -> Option<()> {
    list.clear();
    let loads_of = |Faces(faces): &Faces<Colour>, pair: usize| {
        (1 << (3 * faces[2 * pair].index())) + (1 << (3 * faces[2 * pair + 1].index()))
    };
    // One cube that is left over needs no test.
    let (alone, others) = cubes.split_at(usize::from(cubes.len() % 3 == 1));
    if let [cube] = alone {
        list.extend((0..3).map(|pair| (ONES + loads_of(cube, pair), 1 << (3 * position + pair))));
        position += 1;
    } else {
        list.push((ONES, 0));
    }
    for some in others.rchunks(3).rev() {
        let mut pairs = [[0u64; 3]; 3];
        for (pairs, cube) in pairs.iter_mut().zip(some) {
            *pairs = [loads_of(cube, 0), loads_of(cube, 1), loads_of(cube, 2)];
        }
        let mut added = [0; 32];
        for first in 0..3 {
            for second in 0..3 {
                for third in 0..3 {
                    added[9 * first + 3 * second + third] =
                        pairs[0][first] + pairs[1][second] + pairs[2][third];
                }
            }
        }
        // A lane that is overloaded on its own might carry into the next colour's bits.
        let open = fitting(simd, ONES, &added) & if some.len() == 3 { LANES_OF_THREE } else { LANES_OF_TWO };
        let own_bits = (1 << (3 * some.len())) - 1;
        spare.clear();
        for &(loads, picks) in list.iter() {
            let mut lanes = fitting(simd, loads, &added) & open;
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize % 32;
                lanes &= lanes - 1;
                spare
                    .push((loads + added[lane], picks | (PICKS_OF_THREE[lane] & own_bits) << (3 * position)));
            }
            if spare.len() > most {
                return None;
            }
        }
        std::mem::swap(list, spare);
        position += some.len();
    }
    Some(())
}

/// The colours of the pair that is picked of a cube.
#[inline]
fn ends(cubes: &[Faces<Colour>], picks: Picks, cube: usize) -> [usize; 2] {
    let face = 2 * picked(picks, cube).min(2);
    [cubes[cube].0[face].index(), cubes[cube].0[face + 1].index()]
}

/// The strands of two or more colours in a selection, as [`Strands`](super::model::strands::Strands) counts them, but
/// with no branch. Each colour that is met starts a strand, and each pair that joins two makes them one.
#[inline]
fn strands(cubes: &[Faces<Colour>], picks: Picks) -> u32 {
    // For a colour at the end of a path, the other end.
    let mut far_end: [u8; 32] = std::array::from_fn(|colour| colour as u8);
    let (mut met, mut joins) = (0u32, 0);
    for cube in 0..cubes.len() {
        let [a, b] = ends(cubes, picks, cube);
        let (far_a, far_b) = (far_end[a % 32], far_end[b % 32]);
        met |= u32::from(a != b) * (1 << a | 1 << b);
        joins += u32::from(usize::from(far_a) != b);
        far_end[usize::from(far_a) % 32] = far_b;
        far_end[usize::from(far_b) % 32] = far_a;
    }
    met.count_ones() - joins
}

/// The cubes whose pair must be reversed so that no colour comes first twice or second twice, as bits.
/// It follows one path or cycle at a time.
fn reversed(cubes: &[Faces<Colour>], picks: Picks) -> u32 {
    let (mut waiting, mut reversed) = ((1u32 << cubes.len()) - 1, 0);
    let ends = |cube: u32| ends(cubes, picks, cube as usize);
    let mut touching = [0u32; MOST];
    for cube in 0..cubes.len() as u32 {
        for colour in ends(cube) {
            touching[colour] |= 1 << cube;
        }
    }
    while waiting != 0 {
        let start = ends(waiting.trailing_zeros());
        waiting &= waiting - 1;
        for (end, mut colour) in start.into_iter().enumerate() {
            while touching[colour] & waiting != 0 {
                let cube = (touching[colour] & waiting).trailing_zeros();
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
        for turn in Rotation::all() {
            table[turn.source(Face::F) as usize][turn.source(Face::L) as usize] = turn;
        }
        table
    });
    let reversed = [reversed(cubes, picks[0]), reversed(cubes, picks[1])];
    let face =
        |axis: usize, cube: usize| 2 * picked(picks[axis], cube) + (reversed[axis] >> cube & 1) as usize;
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

    /// What two selections add to the sum, which is divided by `repeats` at the end.
    ///
    /// By Burnside's lemma, the number of looks is the average, over the symmetries, of the towers that each leaves
    /// unchanged. `views` has the four turns about the upright, and `sides` four reflections too.
    ///
    /// | symmetry | it leaves a tower unchanged if | such towers |
    /// |---|---|---|
    /// | none | always | either selection from front to back, each directed in any way |
    /// | the half turn | every pair on show is of one colour | 2, one for each order of the selections |
    /// | two quarter turns | and each cube's two pairs are equal | 2 for each |
    /// | two reflections that exchange opposite sides | that axis has only pairs of one colour | the other's directions, for each |
    /// | two reflections in a diagonal | each cube's two pairs are equal, and are directed alike | one's directions in both orders, for each |
    #[inline]
    fn of(&self, picks: [Picks; 2], directions: [u64; 2]) -> u64 {
        let shown = picks[0] | picks[1];
        let by_identity = 2 * directions[0] * directions[1];
        if self.count == Count::Placements {
            // A pair of one colour can lie either way round.
            return by_identity << (shown & self.loops).count_ones();
        }
        let are_loops = [0, 1].map(|axis| u64::from(picks[axis] & !self.loops == 0));
        let are_alike = u64::from(shown & !self.doubled == 0);
        let by_half_turn = 2 * are_loops[0] * are_loops[1];
        let by_quarter_turns = 2 * by_half_turn * are_alike;
        let by_turns = by_identity + by_half_turn + by_quarter_turns;
        if self.count == Count::Views {
            let top = 0b111 << (3 * (self.cubes.len() - 1));
            // Turning the top cube over changes its sides, unless it is its own mirror image.
            let has_two_tops =
                top & (self.doubled | self.loops & shown) != 0 && top & self.loops & !shown == 0;
            return by_turns << u8::from(has_two_tops);
        }
        let by_opposite_sides = 2 * (are_loops[1] * directions[0] + are_loops[0] * directions[1]);
        let by_diagonals = 4 * are_alike * directions[0];
        by_turns + by_opposite_sides + by_diagonals
    }
}

#[test]
fn every_simd_level_lists_the_selections_of_the_definition() {
    let (mut random, mut listed) = (cubewright_core::random::Random::new(1), 0);
    for round in 0..240 {
        let size = 1 + round % 10;
        let colours = size + round / 10 % 2;
        let cubes =
            if round % 3 == 0 { random.cubes(size, colours) } else { random.planted(size, colours, false) };
        let mut expected = Vec::new();
        for code in 0..3usize.pow(size as u32) {
            let picks: Picks =
                (0..size).map(|cube| 1 << (3 * cube + code / 3usize.pow(cube as u32) % 3)).sum();
            let mut loads = [0; MOST];
            (0..size).flat_map(|cube| ends(cubes.faces(), picks, cube)).for_each(|colour| loads[colour] += 1);
            if loads.iter().all(|&load| load <= 2) {
                expected.push(picks);
            }
        }
        expected.sort_unstable();
        for level in [Level::new(), Level::baseline(), Level::fallback()] {
            let mut lists = Lists::default();
            let counted = lists.count(level, cubes.faces(), cubes.colours().len(), Some(Count::Graph));
            if counted.is_some() {
                lists.selections.sort_unstable();
                assert_eq!(lists.selections, expected, "{cubes:?}");
                listed += 1;
            }
        }
    }
    assert!(listed > 600, "{listed}");
}
