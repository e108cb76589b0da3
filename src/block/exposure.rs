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

impl<'a> Air<'a> {
    #[inline(always)]
    pub fn around(shape: &'a Shape, table: bool) -> Air<'a> {
        let beyond = shape.axes.map(|axis| [if table && axis == 2 { 0 } else { u64::MAX }, u64::MAX]);
        let mut air = Air { shape, outside: vec![0; shape.words.len()], beyond, table };
        // One sweep in order reaches most air. A word that gains air queues the neighbours behind the sweep.
        let (mut queue, mut queued) = (VecDeque::new(), vec![true; shape.words.len()]);
        let [width, rows, slabs] = shape.extents;
        for slab in 0..slabs {
            for row in 0..rows {
                (0..width).for_each(|word| air.flood([word, row, slab], &mut queue, &mut queued));
            }
        }
        while let Some(position) = queue.pop_front() {
            air.flood(position.map(|at| at as usize), &mut queue, &mut queued);
        }
        air
    }

    #[inline(always)]
    fn index(&self, [word, row, slab]: [usize; 3]) -> usize {
        (slab * self.shape.extents[1] + row) * self.shape.extents[0] + word
    }

    #[inline(always)]
    fn strides(&self) -> [usize; 3] {
        [1, self.shape.extents[0], self.shape.extents[0] * self.shape.extents[1]]
    }

    /// By stored axis and end: the cells of a word whose neighbour there is outside air.
    #[inline(always)]
    fn beside(&self, position: [usize; 3]) -> [[u64; 2]; 3] {
        let (index, strides) = (self.index(position), self.strides());
        let mut beside = self.beyond;
        for axis in 0..3 {
            if position[axis] > 0 {
                beside[axis][0] = self.outside[index - strides[axis]];
            }
            if position[axis] + 1 < self.shape.extents[axis] {
                beside[axis][1] = self.outside[index + strides[axis]];
            }
        }
        beside[0] =
            [self.outside[index] << 1 | beside[0][0] >> 63, self.outside[index] >> 1 | beside[0][1] << 63];
        beside
    }

    #[inline(always)]
    fn flood(&mut self, position: [usize; 3], queue: &mut VecDeque<[u32; 3]>, queued: &mut [bool]) {
        let index = self.index(position);
        queued[index] = false;
        let unreached = !(self.shape.words[index] | self.outside[index]);
        if unreached == 0 {
            return;
        }
        let seeds =
            self.beside(position).as_flattened().iter().fold(0, |seeds, beside| seeds | beside) & unreached;
        if seeds == 0 {
            return;
        }
        let gained = runs_holding(seeds, unreached);
        self.outside[index] |= gained;
        for (axis, stride) in self.strides().into_iter().enumerate() {
            let touched = if axis == 0 { [gained << 63, gained >> 63] } else { [gained; 2] };
            for (step, touched) in [usize::MAX, 1].into_iter().zip(touched) {
                let mut next = position;
                next[axis] = next[axis].wrapping_add(step);
                let other = index.wrapping_add(stride.wrapping_mul(step));
                if next[axis] < self.shape.extents[axis]
                    && touched & !(self.shape.words[other] | self.outside[other]) != 0
                    && !std::mem::replace(&mut queued[other], true)
                {
                    queue.push_back(next.map(|at| at as u32));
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
                for word in 0..width {
                    let dice = self.shape.words[self.index([word, row, slab])];
                    if dice == 0 {
                        continue;
                    }
                    let beside = self.beside([word, row, slab]);
                    let one = exactly(beside.map(|[low, high]| low ^ high));
                    let both = exactly(beside.map(|[low, high]| low & high));
                    for ones in 0..4 {
                        for boths in 0..4 - ones {
                            cells[ones][boths] += u64::from((dice & one[ones] & both[boths]).count_ones());
                        }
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
