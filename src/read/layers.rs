//! A shape as text: layers from the bottom up, `#` for a die and `.` for air. A layer's first row is its back.

use super::error::{Error, Place};
use super::lines::{Line, Lines};
use super::tokens::is_blank;
use crate::block::{ProblemError, Shape, ShapeBuilder};
use crate::text::{counted, quoted};
use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use std::io::Read;

const A_SHAPE: &str =
    "rows of `#` and `.` of one length, in layers of one depth with a blank line between them";

/// Cells in reading order, with no padding between rows.
#[derive(Default)]
struct Bits {
    words: Vec<u64>,
    len: u64,
}

impl Bits {
    #[inline]
    fn push(&mut self, bits: u64, count: usize) {
        let used = (self.len % 64) as usize;
        match self.words.last_mut().filter(|_| used > 0) {
            Some(last) => {
                *last |= bits << used;
                if used + count > 64 {
                    self.words.push(bits >> (64 - used));
                }
            }
            None => self.words.push(bits),
        }
        self.len += count as u64;
    }

    #[inline]
    fn get(&self, start: u64, count: u64) -> u64 {
        let word = |index: u64| u128::from(self.words.get(index as usize).copied().unwrap_or(0));
        ((word(start / 64 + 1) << 64 | word(start / 64)) >> (start % 64)) as u64 & u64::MAX >> (64 - count)
    }
}

pub fn read(input: impl Read) -> Result<Shape, Error> {
    let (mut lines, mut bits, level) = (Lines::new(input), Bits::default(), Level::new());
    let (mut first_row, mut depth, mut height) = (None, None, 0);
    // The layer being read: where it starts, and its rows so far.
    let mut layer: Option<(Place, u64)> = None;
    loop {
        let more = lines.advance()?;
        let line = if more { lines.line() } else { Line { number: 0, text: "" } };
        let row = line.text.trim_matches(is_blank);
        if row.is_empty() {
            if let Some((place, rows)) = layer.take() {
                height += 1;
                if *depth.get_or_insert(rows) != rows {
                    return Err(place.error(
                        format!(
                            "this layer has {}, but the first has {}",
                            counted(rows, "row"),
                            depth.unwrap_or(0)
                        ),
                        A_SHAPE,
                    ));
                }
            }
            if more { continue } else { break }
        }
        if bits.len + row.len() as u64 > Shape::MOST_CELLS {
            return Err(line.whole().error(ProblemError::ShapeTooLarge.to_string(), "a smaller shape"));
        }
        let indent = line.text.len() - line.text.trim_start_matches(is_blank).len();
        dispatch!(level, simd => push_row(simd, row, &mut bits)).map_err(|(at, c)| {
            line.place(indent + at..indent + at + c.len_utf8())
                .error(format!("{} is not `#` or `.`", quoted(&c.to_string())), A_SHAPE)
        })?;
        let (first_indent, width) = *first_row.get_or_insert((indent, row.len()));
        if (first_indent, width) != (indent, row.len()) {
            let cause = if width == row.len() {
                "this row is not indented like the first".into()
            } else {
                format!("this row has {}, but the first has {width}", counted(row.len(), "cell"))
            };
            return Err(line.whole().error(cause, A_SHAPE));
        }
        layer.get_or_insert_with(|| (line.whole(), 0)).1 += 1;
    }
    let (width, depth) = (first_row.map_or(0, |(_, width)| width as u64), depth.unwrap_or(0));
    let mut shape = ShapeBuilder::new([width, depth, height])?;
    for z in 0..height {
        for row in 0..depth {
            let start = (z * depth + row) * width;
            let runs =
                (0..width.div_ceil(64)).map(|run| bits.get(start + 64 * run, (width - 64 * run).min(64)));
            shape.set_row((depth - 1 - row) as u32, z as u32, runs);
        }
    }
    Ok(shape.finish()?)
}

/// Fails with the first character that is not a cell.
#[inline(always)]
fn push_row<S: Simd>(simd: S, row: &str, bits: &mut Bits) -> Result<(), (usize, char)> {
    let (whole, rest) = row.as_bytes().as_chunks::<64>();
    let mut padded = [b'.'; 64];
    padded[..rest.len()].copy_from_slice(rest);
    let mut cells = u64::MAX;
    for (index, run) in whole.iter().chain((!rest.is_empty()).then_some(&padded)).enumerate() {
        let run = u8x64::from_slice(simd, run);
        let dice = run.simd_eq(u8x64::splat(simd, b'#')).to_bitmask();
        cells &= dice | run.simd_eq(u8x64::splat(simd, b'.')).to_bitmask();
        bits.push(dice, if index < whole.len() { 64 } else { rest.len() });
    }
    row.char_indices()
        .take_while(|_| cells != u64::MAX)
        .find(|&(_, c)| c != '#' && c != '.')
        .map_or(Ok(()), Err)
}
