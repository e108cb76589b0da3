//! Any set of grid cells, as bits.

use super::limits::{self, empty_shape, shape_too_large};
use crate::Error;
use crate::messages::Phrase;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A set of grid cells, with x to the right, y to the back and z up. Its lowest cell is at z = 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    size: [u32; 3],
    /// The axis along a word's bits, then the axes of rows and of slabs. It is x unless the shape is so
    /// narrow that rows would be mostly padding.
    #[doc(hidden)]
    pub axes: [usize; 3],
    /// Words in a row, rows in a slab, and slabs.
    #[doc(hidden)]
    pub extents: [usize; 3],
    #[doc(hidden)]
    pub words: Vec<u64>,
}

impl Shape {
    /// The most cells in a shape's bounding box.
    pub const MOST_CELLS: u64 = limits::MOST_CELLS;

    /// The shape with these cells, moved so that its bounding box starts at the origin.
    ///
    /// # Errors
    /// If there are no cells, or their bounding box is too large.
    pub fn new(cells: impl IntoIterator<Item = [i32; 3], IntoIter: Clone>) -> Result<Shape, Error> {
        // A caller's iterator need not repeat itself when cloned.
        let cells: Vec<[i32; 3]> = cells.into_iter().collect();
        let cells = cells.iter().copied();
        let first = cells.clone().next().ok_or_else(empty_shape)?;
        let low = [0, 1, 2].map(|axis| cells.clone().fold(first[axis], |low, cell| low.min(cell[axis])));
        let offset = |cell: [i32; 3]| [0, 1, 2].map(|axis| cell[axis].abs_diff(low[axis]));
        let size = [0, 1, 2]
            .map(|axis| cells.clone().map(|cell| u64::from(offset(cell)[axis])).max().unwrap_or(0) + 1);
        let mut builder = ShapeBuilder::new(size)?;
        for cell in cells {
            builder.set(offset(cell));
        }
        builder.finish()
    }

    /// The width, depth and height of a box around it.
    pub fn size(&self) -> [u32; 3] {
        self.size
    }

    /// The number of cells.
    pub fn cells(&self) -> u64 {
        self.words.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// Whether it has this cell.
    #[inline]
    pub fn contains(&self, cell: [u32; 3]) -> bool {
        (0..3).all(|axis| cell[axis] < self.size[axis]) && {
            let (word, bit) = self.locate(cell);
            self.words[word] >> bit & 1 == 1
        }
    }

    #[inline]
    #[doc(hidden)]
    pub fn locate(&self, cell: [u32; 3]) -> (usize, usize) {
        let number = self.number(cell.map(i64::from)) as usize;
        (number / 64, number % 64)
    }

    #[inline]
    fn number(&self, cell: [i64; 3]) -> i64 {
        let [along, row, slab] = self.axes;
        let [width, rows, _] = self.extents;
        (cell[slab] * rows as i64 + cell[row]) * width as i64 * 64 + cell[along]
    }

    /// The cells. Those in one line along any axis come in ascending order, and the rest of the order is not fixed.
    pub fn iter(&self) -> impl Iterator<Item = [u32; 3]> + Clone + '_ {
        let [width, rows, _] = self.extents;
        // For x, y and z, the stored axis that holds it.
        let stored_as = [0, 1, 2].map(|axis| self.axes.iter().take_while(|&&stored| stored != axis).count());
        self.words.iter().enumerate().filter(|&(_, &word)| word != 0).flat_map(move |(index, &word)| {
            let [start, row, slab] = [index % width * 64, index / width % rows, index / width / rows];
            let rests =
                std::iter::successors(Some(word), |rest| Some(rest & (rest - 1)).filter(|&rest| rest != 0));
            rests.map(move |rest| {
                stored_as.map(|axis| [start + rest.trailing_zeros() as usize, row, slab][axis] as u32)
            })
        })
    }
}

#[derive(Serialize, Deserialize)]
struct Listed {
    size: [u32; 3],
    cells: Vec<[u32; 3]>,
}

impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Listed { size: self.size, cells: self.iter().collect() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Shape, D::Error> {
        let Listed { size, cells } = Listed::deserialize(deserializer)?;
        if cells.iter().any(|cell| (0..3).any(|axis| cell[axis] >= size[axis])) {
            return Err(de::Error::custom(Phrase("shape-stray-cell")));
        }
        let mut builder = ShapeBuilder::new(size.map(u64::from)).map_err(de::Error::custom)?;
        for cell in cells {
            builder.set(cell);
        }
        builder.finish().map_err(de::Error::custom)
    }
}

/// An empty box in which cells are set.
pub struct ShapeBuilder(Shape);

impl ShapeBuilder {
    /// From this width on, rows are stored as they are.
    pub const WIDE: u64 = 32;

    pub fn new(size: [u64; 3]) -> Result<ShapeBuilder, Error> {
        let cells = size.into_iter().fold(1, u64::saturating_mul);
        if cells == 0 {
            return Err(empty_shape());
        } else if cells > Shape::MOST_CELLS {
            return Err(shape_too_large());
        }
        let axes = match size {
            [width, depth, height] if width >= ShapeBuilder::WIDE || width >= depth.max(height) => [0, 1, 2],
            [_, depth, height] if depth >= height => [1, 0, 2],
            _ => [2, 0, 1],
        };
        let [along, rows, slabs] = axes.map(|axis| size[axis] as usize);
        let words = vec![0; along.div_ceil(64) * rows * slabs];
        Ok(ShapeBuilder(Shape {
            size: size.map(|side| side as u32),
            axes,
            extents: [along.div_ceil(64), rows, slabs],
            words,
        }))
    }

    #[inline]
    pub fn set(&mut self, cell: [u32; 3]) {
        let (word, bit) = self.0.locate(cell);
        self.0.words[word] |= 1 << bit;
    }

    /// The position of a cell's bit. It is linear, also for cells outside the box.
    pub fn number(&self, cell: [i64; 3]) -> i64 {
        self.0.number(cell)
    }

    /// Sets cells by their [`ShapeBuilder::number`].
    #[inline]
    pub fn set_numbered(&mut self, numbers: impl Iterator<Item = i64>) {
        let words = &mut self.0.words[..];
        for number in numbers {
            words[(number >> 6) as usize] |= 1 << (number & 63);
        }
    }

    /// Sets all cells from rows that each start a word, from the front and the bottom. The shape must be
    /// at least [`ShapeBuilder::WIDE`].
    pub fn set_rows(&mut self, words: Vec<u64>) {
        assert!(self.0.axes == [0, 1, 2] && words.len() == self.0.words.len());
        self.0.words = words;
    }

    /// Drops the empty layers at the bottom, since the table lies under the lowest cell.
    pub fn finish(self) -> Result<Shape, Error> {
        let mut shape = self.0;
        let heights = shape.iter().map(|[_, _, z]| z);
        let by_slabs = shape.axes[2] == 2;
        let floor = heights.take(if by_slabs { 1 } else { usize::MAX }).min().ok_or_else(empty_shape)?;
        if by_slabs {
            shape.words.drain(..floor as usize * shape.extents[0] * shape.extents[1]);
            shape.size[2] -= floor;
            shape.extents[2] -= floor as usize;
        } else if floor > 0 {
            let [width, depth, height] = shape.size;
            let mut lowered = ShapeBuilder::new([width, depth, height - floor].map(u64::from))?;
            for [x, y, z] in shape.iter() {
                lowered.set([x, y, z - floor]);
            }
            shape = lowered.0;
        }
        Ok(shape)
    }
}
