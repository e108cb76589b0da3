//! The air around a shape that connects to the outside, found 64 cells at a time.

use cubewright_core::Face;
use cubewright_core::block::Shape;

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

/// A word's note says whether it has air to pass on, and on which sides it has a neighbour.
const GAINED: u8 = 1 << 6;

impl<'a> Air<'a> {
    #[inline(always)]
    pub fn around(shape: &'a Shape, table: bool) -> Air<'a> {
        let beyond = shape.axes.map(|axis| [if table && axis == 2 { 0 } else { u64::MAX }, u64::MAX]);
        let mut air = Air { shape, outside: open_from_far_end(shape), beyond, table };
        // Sweeps there and back are cheap while many words gain air. A queue then follows what is left.
        let mut gained = Vec::new();
        let mut backwards = false;
        while !air.sweep(backwards, &mut gained) {
            backwards = !backwards;
        }
        if !gained.is_empty() {
            air.follow(gained);
        }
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
        let own = self.outside[row.start + word];
        let last = self.shape.extents[0] - 1;
        let before = if word > 0 { self.outside[row.start + word - 1] } else { self.beyond[0][0] };
        let after = if word < last { self.outside[row.start + word + 1] } else { self.beyond[0][1] };
        let mut beside = [own << 1 | before >> 63, own >> 1 | after << 63, 0, 0, 0, 0];
        for side in 0..4 {
            beside[2 + side] = self.outside[row.around[side] + word] | row.open[side];
        }
        beside
    }

    /// Lets air into every word from its neighbours, once. True if few gained any, which are then listed.
    #[inline(always)]
    fn sweep(&mut self, backwards: bool, gained: &mut Vec<u32>) -> bool {
        let [width, rows, slabs] = self.shape.extents;
        let few = self.outside.len() / 8;
        let nth = |step: usize, steps: usize| if backwards { steps - 1 - step } else { step };
        gained.resize(few + 1, 0);
        let mut count = 0;
        for slab in 0..slabs {
            for row in 0..rows {
                let row = self.row(nth(row, rows), nth(slab, slabs));
                for word in 0..width {
                    let word = nth(word, width);
                    let index = row.start + word;
                    let unreached = !(self.shape.words[index] | self.outside[index]);
                    if unreached == 0 {
                        continue;
                    }
                    let [a, b, c, d, e, f] = self.beside(&row, word);
                    let seeds = (a | b | c | d | e | f) & unreached;
                    if seeds != 0 {
                        self.outside[index] |=
                            if seeds == unreached { seeds } else { runs_holding(seeds, unreached) };
                        gained[count.min(few)] = index as u32;
                        count += 1;
                    }
                }
            }
        }
        gained.truncate(count);
        count <= few
    }

    /// Passes air on from each word that gained some, wave by wave. Nothing in a wave branches on the
    /// shape, since in a maze that would be mispredicted at every step.
    #[inline(always)]
    fn follow(&mut self, mut wave: Vec<u32>) {
        let [width, rows, _] = self.shape.extents;
        let words = &self.shape.words[..];
        let mut notes = self.neighbours();
        let mut next = Vec::new();
        let outside = &mut self.outside[..words.len()];
        let notes = &mut notes[..words.len()];
        for &index in &wave {
            notes[index as usize] |= GAINED;
        }
        let mut length = wave.len();
        while length > 0 {
            next.resize(next.len().max(words.len().min(6 * length) + 1), 0);
            let mut added = 0;
            for index in wave[..length].iter().map(|&index| index as usize) {
                let air = runs_holding(outside[index], !words[index]);
                let note = notes[index];
                outside[index] = air;
                notes[index] = note & !GAINED;
                let mut pass = |side: usize, air: u64, neighbour: usize| {
                    let neighbour = std::hint::select_unpredictable(note >> side & 1 == 1, neighbour, index);
                    let seeds = air
                        & !(words[neighbour] | outside[neighbour])
                        & u64::from(note >> side & 1).wrapping_neg();
                    let is_new = (seeds != 0) & (notes[neighbour] < GAINED);
                    outside[neighbour] |= seeds;
                    notes[neighbour] |= u8::from(is_new) * GAINED;
                    next[added] = neighbour as u32;
                    added += usize::from(is_new);
                };
                pass(0, air << 63, index.wrapping_sub(1));
                pass(1, air >> 63, index + 1);
                pass(2, air, index.wrapping_sub(width));
                pass(3, air, index + width);
                pass(4, air, index.wrapping_sub(width * rows));
                pass(5, air, index + width * rows);
            }
            std::mem::swap(&mut wave, &mut next);
            length = added;
        }
    }

    /// For each word, by stored axis and end, a bit that says whether there is a word there.
    fn neighbours(&self) -> Vec<u8> {
        let mut notes = vec![0];
        for (axis, extent) in self.shape.extents.into_iter().enumerate() {
            let block = notes.len();
            notes = notes.repeat(extent);
            for note in &mut notes[block..] {
                *note |= 1 << (2 * axis);
            }
            for note in &mut notes[..block * (extent - 1)] {
                *note |= 2 << (2 * axis);
            }
        }
        notes
    }

    /// Visits each word that has dice, with those of its cells that have outside air on each side.
    #[inline(always)]
    pub fn each_word(&self, mut visit: impl FnMut(u64, [u64; 6])) {
        let [width, rows, slabs] = self.shape.extents;
        for slab in 0..slabs {
            for row in 0..rows {
                let row = self.row(row, slab);
                for (word, &dice) in self.shape.words[row.start..][..width].iter().enumerate() {
                    if dice != 0 {
                        visit(dice, self.beside(&row, word));
                    }
                }
            }
        }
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

/// The air in a straight line from beyond the last slab. Most open air is, and this vectorises.
#[inline(always)]
fn open_from_far_end(shape: &Shape) -> Vec<u64> {
    let mut outside = vec![0; shape.words.len()];
    let slab = shape.extents[0] * shape.extents[1];
    let mut further: Option<&[u64]> = None;
    for (air, dice) in outside.rchunks_mut(slab).zip(shape.words.rchunks(slab)) {
        for (air, dice) in air.iter_mut().zip(dice) {
            *air = !dice;
        }
        for (air, further) in air.iter_mut().zip(further.unwrap_or_default()) {
            *air &= further;
        }
        further = Some(air);
    }
    outside
}

/// The runs of ones in `open` that hold one of `seeds`.
#[inline(always)]
fn runs_holding(seeds: u64, open: u64) -> u64 {
    // Upwards, the carry of an addition runs along the ones. Downwards, the reach doubles at each step.
    let mut reached = seeds | (open & !open.wrapping_add(seeds));
    let mut passable = open;
    for shift in [1, 2, 4, 8, 16, 32] {
        reached |= passable & reached >> shift;
        passable &= passable >> shift;
    }
    reached
}
