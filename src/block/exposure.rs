//! How many cells of a solid have each pattern of visible faces.

use super::{Pattern, Shape, Solid};
use crate::Face;
use fearless_simd::{Level, dispatch};
use std::collections::VecDeque;

/// Cells by [`Pattern::index`].
pub fn count(solid: &Solid, table: bool) -> [u128; 10] {
    match solid {
        Solid::Box(sides) => of_box(*sides, table),
        // Dispatching is what lets the bit counts be single instructions.
        Solid::Shape(shape) => dispatch!(Level::new(), _ => Air::around(shape, table).count()),
    }
}

/// The faces on the low and the high side of each axis.
const ENDS: [[Face; 2]; 3] = [[Face::L, Face::R], [Face::F, Face::B], [Face::D, Face::U]];

/// The visible faces of a box's cell, as bits.
pub fn in_box(sides: [u32; 3], table: bool, cell: [u32; 3]) -> u8 {
    let ends = (0..3)
        .flat_map(|axis| [(ENDS[axis][0], cell[axis] == 0), (ENDS[axis][1], cell[axis] + 1 == sides[axis])]);
    ends.filter(|&(face, outer)| outer && !(table && face == Face::D))
        .map(|(face, _)| 1 << face as usize)
        .sum()
}

/// Along each axis a cell is first, last or between, so 27 cells stand for all of them.
fn of_box(sides: [u32; 3], table: bool) -> [u128; 10] {
    let [xs, ys, zs] =
        sides.map(|side| [(0, 1), (1, side.saturating_sub(2)), (side - 1, u32::from(side > 1))]);
    let mut cells = [0; 10];
    for ((x, wide), (y, deep)) in xs.into_iter().flat_map(|x| ys.map(|y| (x, y))) {
        for (z, high) in zs {
            let alike = u128::from(wide) * u128::from(deep) * u128::from(high);
            cells[Pattern::of(in_box(sides, table, [x, y, z])).index()] += alike;
        }
    }
    cells
}

/// The air that connects to the outside, found 64 cells at a time.
pub struct Air<'a> {
    shape: &'a Shape,
    /// Laid out like the shape's words. The padding at the end of a row is outside air too.
    outside: Vec<u64>,
    /// By stored axis and end: all ones if there is outside air beyond the bounding box.
    beyond: [[u64; 2]; 3],
    table: bool,
}

/// A row of words, and how to reach the rows around it: by stored axis 1 and 2, low end then high.
#[derive(Clone, Copy)]
struct Row {
    start: usize,
    /// The start of each neighbouring row. Where there is none it is this row's own, whose air is harmless.
    around: [usize; 4],
    /// All ones where the neighbour is the outside itself.
    open: [u64; 4],
}

impl<'a> Air<'a> {
    #[inline(always)]
    pub fn around(shape: &'a Shape, table: bool) -> Air<'a> {
        let beyond = shape.axes.map(|axis| [if table && axis == 2 { 0 } else { u64::MAX }, u64::MAX]);
        let mut air = Air { shape, outside: vec![0; shape.words.len()], beyond, table };
        // Sweeps there and back are cheap while many words gain air. A queue then follows what is left.
        let mut gained = vec![false; shape.words.len()];
        let mut backwards = false;
        while air.sweep(backwards, &mut gained) > shape.words.len() / 16 {
            backwards = !backwards;
        }
        air.follow(gained);
        air
    }

    #[inline(always)]
    fn row(&self, row: usize, slab: usize) -> Row {
        let [width, rows, slabs] = self.shape.extents;
        let start = (slab * rows + row) * width;
        let mut found = Row { start, around: [start; 4], open: [0; 4] };
        let neighbours = [
            (row > 0, width),
            (row + 1 < rows, width),
            (slab > 0, width * rows),
            (slab + 1 < slabs, width * rows),
        ];
        for (side, (exists, stride)) in neighbours.into_iter().enumerate() {
            if exists {
                found.around[side] = if side % 2 == 0 { start - stride } else { start + stride };
            } else {
                found.open[side] = self.beyond[1 + side / 2][side % 2];
            }
        }
        found
    }

    /// By stored axis and end: the cells of a word whose neighbour there is outside air.
    #[inline(always)]
    fn beside(&self, row: &Row, word: usize) -> [u64; 6] {
        let (own, last) = (self.outside[row.start + word], self.shape.extents[0] - 1);
        let before = if word > 0 { self.outside[row.start + word - 1] } else { self.beyond[0][0] };
        let after = if word < last { self.outside[row.start + word + 1] } else { self.beyond[0][1] };
        let mut beside = [own << 1 | before >> 63, own >> 1 | after << 63, 0, 0, 0, 0];
        for side in 0..4 {
            beside[2 + side] = self.outside[row.around[side] + word] | row.open[side];
        }
        beside
    }

    /// Lets air into a word from its neighbours. True if it gained any.
    #[inline(always)]
    fn flood(&mut self, row: &Row, word: usize) -> bool {
        let unreached = !(self.shape.words[row.start + word] | self.outside[row.start + word]);
        let [a, b, c, d, e, f] = self.beside(row, word);
        let seeds = (a | b | c | d | e | f) & unreached;
        if seeds != 0 {
            self.outside[row.start + word] |= runs_holding(seeds, unreached);
        }
        seeds != 0
    }

    /// Floods every word once, marks those that gain air, and counts them.
    #[inline(always)]
    fn sweep(&mut self, backwards: bool, gained: &mut [bool]) -> usize {
        let ([width, rows, slabs], mut count) = (self.shape.extents, 0);
        let nth = |step: usize, steps: usize| if backwards { steps - 1 - step } else { step };
        for slab in 0..slabs {
            for row in 0..rows {
                let row = self.row(nth(row, rows), nth(slab, slabs));
                for word in 0..width {
                    let word = nth(word, width);
                    gained[row.start + word] = self.flood(&row, word);
                    count += usize::from(gained[row.start + word]);
                }
            }
        }
        count
    }

    /// Floods the neighbours of each word that gained air, until none does.
    #[inline(always)]
    fn follow(&mut self, mut queued: Vec<bool>) {
        let [width, rows, _] = self.shape.extents.map(|extent| extent as u32);
        let mut queue: VecDeque<u32> =
            (0..queued.len() as u32).filter(|&index| queued[index as usize]).collect();
        while let Some(index) = queue.pop_front() {
            queued[index as usize] = false;
            let position = [index % width, index / width % rows, index / width / rows];
            for side in 0..6 {
                let mut next = [position[0] as usize, position[1] as usize, position[2] as usize];
                next[side / 2] = next[side / 2].wrapping_add(2 * (side % 2)).wrapping_sub(1);
                if next[side / 2] < self.shape.extents[side / 2] {
                    let row = self.row(next[1], next[2]);
                    if self.flood(&row, next[0]) && !std::mem::replace(&mut queued[row.start + next[0]], true)
                    {
                        queue.push_back((row.start + next[0]) as u32);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn count(&self) -> [u128; 10] {
        let mut cells = [[0u64; 4]; 4];
        let [width, rows, slabs] = self.shape.extents;
        for slab in 0..slabs {
            for row in 0..rows {
                let row = self.row(row, slab);
                for word in 0..width {
                    let (dice, [a, b, c, d, e, f]) =
                        (self.shape.words[row.start + word], self.beside(&row, word));
                    if dice & (a | b | c | d | e | f) == 0 {
                        cells[0][0] += u64::from(dice.count_ones());
                        continue;
                    }
                    let (one, both) = (exactly([a ^ b, c ^ d, e ^ f]), exactly([a & b, c & d, e & f]));
                    for (ones, boths) in
                        [(0, 0), (1, 0), (2, 0), (3, 0), (0, 1), (1, 1), (2, 1), (0, 2), (1, 2), (0, 3)]
                    {
                        cells[ones][boths] += u64::from((dice & one[ones] & both[boths]).count_ones());
                    }
                }
            }
        }
        let mut by_pattern = [0; 10];
        for pattern in Pattern::all() {
            let [ones, boths] = pattern.axes();
            by_pattern[pattern.index()] = cells[ones as usize][boths as usize].into();
        }
        by_pattern
    }

    /// The visible faces of one of the shape's cells, as bits.
    pub fn visible(&self, cell: [u32; 3]) -> u8 {
        let is_visible = |face: &Face| {
            let next = [0, 1, 2].map(|axis| cell[axis].wrapping_add_signed(face.normal()[axis]));
            if (0..3).any(|axis| next[axis] >= self.shape.size()[axis]) {
                return !(self.table && *face == Face::D);
            }
            let (word, bit) = self.shape.locate(next);
            self.outside[word] >> bit & 1 == 1
        };
        Face::ALL.into_iter().filter(is_visible).map(|face| 1 << face as usize).sum()
    }
}

/// The runs of ones in `open` that hold one of `seeds`.
#[inline(always)]
fn runs_holding(seeds: u64, open: u64) -> u64 {
    // Upwards, the carry of an addition runs along the ones. Downwards, the reach doubles at each step.
    let (mut reached, mut passable) = (seeds | (open & !open.wrapping_add(seeds)), open);
    for shift in [1, 2, 4, 8, 16, 32] {
        reached |= passable & reached >> shift;
        passable &= passable >> shift;
    }
    reached
}

/// Entry k has the bits that are set in exactly k of the three words.
#[inline(always)]
fn exactly([a, b, c]: [u64; 3]) -> [u64; 4] {
    let (odd, most) = (a ^ b ^ c, (a & b) | (c & (a | b)));
    [!odd & !most, odd & !most, !odd & most, odd & most]
}
