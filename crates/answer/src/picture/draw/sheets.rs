//! Text, tables and figures that flow down sheets of paper.

use super::canvas::{Align, Canvas, GREY, INK, Point, Stroke, ems};
use super::pages::{MM, Page, Paper};
use cubewright_core::messages::say;
use cubewright_core::text::wrapped;

pub const TEXT: f64 = 9.0;
pub const TITLE: f64 = 15.0;
const LINE: f64 = 1.35 * TEXT;
const SHEET_MARGIN: f64 = 15.0 * MM;
const COLUMN_GAP: f64 = 14.0;

pub struct Sheets {
    pub canvas: Canvas,
    /// The top left corner of the room that is left on this sheet, and how wide it is.
    pub corner: Point,
    pub width: f64,
    bottom: f64,
    title: String,
    paper: Paper,
    scale: f64,
    done: Vec<Page>,
}

impl Sheets {
    /// Everything is drawn at `scale`, so a smaller one fits more on a sheet.
    pub fn new(title: &str, paper: Paper, scale: f64) -> Sheets {
        let [width, height] = paper.size().map(|side| (side - 2.0 * SHEET_MARGIN) / scale);
        let margin = SHEET_MARGIN / scale;
        let mut sheets = Sheets {
            canvas: Canvas::new(title),
            corner: [margin; 2],
            width,
            bottom: margin + height,
            title: title.into(),
            paper,
            scale,
            done: Vec::new(),
        };
        sheets.write_title(title);
        sheets
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    fn write_title(&mut self, title: &str) {
        self.corner[1] = self.canvas.paragraph([self.corner[0]; 2], TITLE, self.width, title) + 4.0;
    }

    /// The height that is left on this sheet.
    pub fn left(&self) -> f64 {
        self.bottom - self.corner[1]
    }

    /// The greatest height that a figure may have.
    pub fn tallest(&self) -> f64 {
        self.bottom - self.corner[0] - 30.0
    }

    /// Goes on to a new sheet, unless this one has so much height left.
    pub fn need(&mut self, height: f64) {
        if height > self.left() {
            let mut next = Canvas::new(&self.title);
            next.label_size = self.canvas.label_size;
            self.done
                .push(std::mem::replace(&mut self.canvas, next).finish_on(self.paper.size(), self.scale));
            self.write_title(&say!("sheet-continued-title", title = self.title));
        }
    }

    /// The top left corner of a band of this height.
    pub fn take(&mut self, height: f64) -> Point {
        self.need(height);
        let corner = self.corner;
        self.corner[1] += height;
        corner
    }

    pub fn heading(&mut self, text: &str) {
        self.need(24.0 + 2.0 * LINE);
        let [x, y] = self.take(22.0);
        self.canvas.text([x, y + 12.0], 11.0, Align::Left, INK, text);
    }

    pub fn paragraph(&mut self, text: &str) {
        for line in wrapped(text, self.width / TEXT, ems) {
            let [x, y] = self.take(LINE);
            self.canvas.text([x, y + LINE / 2.0], TEXT, Align::Left, INK, &line);
        }
        self.corner[1] += 3.0;
    }

    /// Shares rows out among as many columns as fit, and as many sheets as they need. `draw` gets each
    /// column's corner and its rows. A column is `above` higher than its rows.
    pub fn columns<T>(
        &mut self,
        rows: &[T],
        [width, height]: Point,
        above: f64,
        draw: impl Fn(&mut Canvas, Point, &[T]),
    ) {
        let across = (((self.width + COLUMN_GAP) / (width + COLUMN_GAP)) as usize)
            .clamp(1, rows.len().div_ceil((72.0 / height).ceil() as usize).max(1));
        let mut rest = rows;
        while !rest.is_empty() {
            self.need(above + height * rest.len().div_ceil(across).min(3) as f64);
            let down = rest.len().div_ceil(across).min(((self.left() - above) / height) as usize).max(1);
            let (here, later) = rest.split_at(rest.len().min(across * down));
            let [left, top] = self.corner;
            for (index, column) in here.chunks(down).enumerate() {
                draw(
                    &mut self.canvas,
                    [left + index as f64 * (self.width + COLUMN_GAP) / across as f64, top],
                    column,
                );
            }
            self.corner[1] += above + height * down as f64 + 5.0;
            rest = later;
        }
    }

    /// The first row is the heading. A table that is too wide is set smaller.
    pub fn table(&mut self, rows: &[Vec<String>]) {
        let (heading, rows) = rows.split_first().expect("a table has a heading");
        let widest = |column: usize| {
            rows.iter().chain([heading]).map(|row| ems(&row[column])).fold(0.0, f64::max) + 1.2
        };
        let widths: Vec<f64> = (0..heading.len()).map(widest).collect();
        let size = TEXT.min(self.width / widths.iter().sum::<f64>());
        let [width, line] = [size * widths.iter().sum::<f64>(), 1.35 * size.max(4.0)];
        self.columns(rows, [width, line], line + 3.0, |canvas, [left, top], rows| {
            canvas.line(
                &[[left, top + line + 1.0], [left + width - size, top + line + 1.0]],
                Stroke { colour: GREY, width: 0.5, dashed: false },
            );
            for (index, row) in [heading].into_iter().chain(rows).enumerate() {
                let mut at = [left, top + line * (index as f64 + 0.5) + if index > 0 { 3.0 } else { 0.0 }];
                for (cell, width) in row.iter().zip(&widths) {
                    canvas.text(at, size, Align::Left, if index > 0 { INK } else { GREY }, cell);
                    at[0] += size * width;
                }
            }
        });
    }

    /// Lines, each with how far it is indented.
    pub fn outline(&mut self, lines: &[(usize, String)]) {
        let widest = lines.iter().map(|(depth, line)| 1.2 * *depth as f64 + ems(line)).fold(1.0, f64::max);
        let size = (TEXT - 1.0).min(self.width / widest);
        let line = 1.3 * size;
        self.columns(lines, [size * widest, line], 0.0, |canvas, [left, top], lines| {
            for (index, (depth, text)) in lines.iter().enumerate() {
                let y = top + line * index as f64;
                for x in (0..*depth).map(|level| left + 1.2 * size * level as f64 + 2.0) {
                    canvas
                        .line(&[[x, y], [x, y + line]], Stroke { colour: "#bbb", width: 0.4, dashed: false });
                }
                canvas.text(
                    [left + 1.2 * size * *depth as f64, y + line / 2.0],
                    size,
                    Align::Left,
                    INK,
                    text,
                );
            }
        });
    }

    pub fn finish(mut self) -> Vec<Page> {
        self.done.push(self.canvas.finish_on(self.paper.size(), self.scale));
        self.done
    }
}

/// The sheets at the largest scale that fits one, if any readable one does, and otherwise at full size.
pub fn on_one_sheet(draw: impl Fn(f64) -> Vec<Page>, smallest: f64) -> Vec<Page> {
    let full_size = draw(1.0);
    if full_size.len() == 1 || full_size.len() as f64 > 2.0 / smallest.powi(2) {
        return full_size;
    }
    let scales =
        std::iter::successors(Some(0.94), |scale| Some(scale * 0.94)).take_while(|&scale| scale >= smallest);
    scales.map(draw).find(|pages| pages.len() == 1).unwrap_or(full_size)
}
