//! A shape as text: layers from the bottom up, `#` for a die and `.` for air. A layer's first row is its back.

use crate::text::decode::Input;
use crate::text::lines::{Line, Lines, line_end};
use crate::text::tokens::is_blank;
use cubewright_core::Error;
use cubewright_core::block::limits::shape_too_large;
use cubewright_core::block::{Shape, ShapeBuilder};
use cubewright_core::messages::{Phrase, message};
use cubewright_core::place::Place;
use cubewright_core::text::quoted;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

const A_SHAPE: Phrase = Phrase("expected-shape");

pub fn read(input: Input) -> Result<Shape, Error> {
    read_at(Level::new(), input)
}

fn read_at(level: Level, input: Input) -> Result<Shape, Error> {
    let mut lines = Lines::new(input, None);
    let mut cells = Cells::default();
    let mut first_row = None;
    let mut depth = None;
    let mut height = 0;
    // The layer being read: where it starts, and its rows so far.
    let mut layer: Option<(Place, u64)> = None;
    loop {
        if let (Some((0, width)), Some((_, rows))) = (first_row, &mut layer) {
            *rows += dispatch!(level, simd => skim_rows(simd, &mut lines, width, &mut cells));
        }
        let more = lines.advance()?;
        let line = if more { lines.line() } else { Line { number: 0, text: "" } };
        let row = line.text.trim_matches(is_blank);
        if row.is_empty() {
            if let Some((place, rows)) = layer.take() {
                height += 1;
                if *depth.get_or_insert(rows) != rows {
                    return Err(place
                        .error(message!("shape-uneven-layers", rows, depth = depth.unwrap_or(0)), A_SHAPE));
                }
            }
            if more { continue } else { break }
        }
        if cells.count + row.len() as u64 > Shape::MOST_CELLS {
            return Err(line
                .whole()
                .error(shape_too_large().message(), Phrase("expected-smaller-shape"))
                .over(Shape::MOST_CELLS));
        }
        let indent = line.text.len() - line.text.trim_start_matches(is_blank).len();
        if !dispatch!(level, simd => cells.push_row(simd, row.as_bytes(), row.len())) {
            let (at, c) = row.char_indices().find(|&(_, c)| c != '#' && c != '.').unwrap_or_default();
            let place = line.place(indent + at..indent + at + c.len_utf8());
            return Err(
                place.error(message!("shape-bad-character", character = quoted(&c.to_string())), A_SHAPE)
            );
        }
        let (first_indent, width) = *first_row.get_or_insert((indent, row.len()));
        if (first_indent, width) != (indent, row.len()) {
            let cause = if width == row.len() {
                Phrase("shape-uneven-indent").into()
            } else {
                message!("shape-uneven-rows", cells = row.len(), width)
            };
            return Err(line.whole().error(cause, A_SHAPE));
        }
        layer.get_or_insert_with(|| (line.whole(), 0)).1 += 1;
    }
    let width = first_row.map_or(0, |(_, width)| width as u64);
    cells.into_shape([width, depth.unwrap_or(0), height])
}

/// Reads the rows ahead for as long as they are just `width` cells, and counts them.
#[inline(always)]
fn skim_rows<S: Simd>(simd: S, lines: &mut Lines, width: usize, cells: &mut Cells) -> u64 {
    let mut rows = 0;
    lines.skim(
        #[inline(always)]
        |text| {
            let text = text.as_bytes();
            let length = width + line_end(text.get(width..)?)?;
            let is_row = cells.count + width as u64 <= Shape::MOST_CELLS && cells.push_row(simd, text, width);
            rows += u64::from(is_row);
            if is_row { Some(length) } else { None }
        },
    );
    rows
}

/// Rows in reading order. A wide row starts a word, and narrow ones share words.
#[derive(Default)]
struct Cells {
    words: Vec<u64>,
    count: u64,
}

impl Cells {
    /// Adds the first `width` bytes of `text` as a row. False, with nothing added, unless all are cells.
    #[inline(always)]
    fn push_row<S: Simd>(&mut self, simd: S, text: &[u8], width: usize) -> bool {
        let before = self.words.len();
        for start in (0..width).step_by(64) {
            let Some(dice) = dice_in(simd, &text[start..], (width - start).min(64)) else {
                self.words.truncate(before);
                return false;
            };
            let used = if (width as u64) < ShapeBuilder::WIDE { self.count % 64 } else { 0 };
            match self.words.last_mut() {
                Some(last) if used > 0 => {
                    *last |= dice << used;
                    if used + width as u64 > 64 {
                        self.words.push(dice >> (64 - used));
                    }
                }
                _ => self.words.push(dice),
            }
        }
        self.count += width as u64;
        true
    }

    fn into_shape(mut self, size: [u64; 3]) -> Result<Shape, Error> {
        let mut shape = ShapeBuilder::new(size)?;
        let [width, depth, _] = size;
        if width >= ShapeBuilder::WIDE {
            let row = width.div_ceil(64) as usize;
            for layer in self.words.chunks_mut(row * depth as usize) {
                layer.reverse();
                for row in layer.chunks_mut(row) {
                    row.reverse();
                }
            }
            shape.set_rows(self.words);
            return shape.finish();
        }
        let width = width as u32;
        let depth = depth as u32;
        for (index, mut word) in self.words.into_iter().enumerate() {
            while word != 0 {
                let cell = 64 * index as u32 + word.trailing_zeros();
                shape.set([cell % width, depth - 1 - cell / width % depth, cell / width / depth]);
                word &= word - 1;
            }
        }
        shape.finish()
    }
}

/// The dice among the first `count` bytes, at most 64, as bits. `None` unless all of them are cells.
#[inline(always)]
fn dice_in<S: Simd>(simd: S, text: &[u8], count: usize) -> Option<u64> {
    let run = match text.first_chunk::<64>() {
        Some(run) => u8x64::from_slice(simd, run),
        None => {
            let mut padded = [0; 64];
            padded[..count].copy_from_slice(&text[..count]);
            u8x64::from_slice(simd, &padded)
        }
    };
    let dice = run.simd_eq(u8x64::splat(simd, b'#')).to_bitmask();
    let within = u64::MAX >> (64 - count);
    let air = run.simd_eq(u8x64::splat(simd, b'.')).to_bitmask();
    if within & !(dice | air) == 0 { Some(dice & within) } else { None }
}

#[test]
fn every_simd_level_reads_the_cells_that_were_written() {
    let mut random = cubewright_core::random::Random::new(1);
    for width in [1, 5, 31, 32, 33, 63, 64, 65, 130] {
        let (mut text, mut cells) = (String::new(), Vec::new());
        for z in 0..3 {
            for y in (0..4).rev() {
                for x in 0..width {
                    let is_die = x == 0 || x + 1 == width || random.below(2) == 0;
                    text.push(if is_die { '#' } else { '.' });
                    if is_die {
                        cells.push([x, y, z]);
                    }
                }
                text.push('\n');
            }
            text.push('\n');
        }
        for level in [Level::new(), Level::baseline(), Level::fallback()] {
            assert_eq!(
                read_at(level, Box::new(text.as_bytes())).unwrap(),
                Shape::new(cells.iter().copied()).unwrap()
            );
        }
    }
}
