//! Building instructions for a solid of dice: a parts list, and a sheet for each layer.

use super::draw::canvas::{Align, Canvas, GREY, INK, Point, Stroke, ems, on_face};
use super::draw::pages::{Page, Paper};
use super::draw::paint::Paint;
use super::draw::sheets::{Sheets, TEXT};
use crate::report::{Layer, each_layer, parts_list};
use cubewright_core::Face;
use cubewright_core::messages::{Phrase, say};
use cubewright_solve::block::{self, Problem, Solution};

/// A smaller cell has room only for its code.
const SMALLEST_WITH_PIPS: f64 = 17.0;
const LARGEST_CELL: f64 = 54.0;
const LOT_ROW: f64 = 40.0;
const GUIDE: Stroke = Stroke { colour: "#999", width: 0.6, dashed: true };

pub fn draw(problem: &Problem, solution: &Solution, paper: Paper) -> Vec<Page> {
    let mut sheets = Sheets::new(Phrase("layers-parts-title").text(), paper, 1.0);
    sheets.table(&parts_list(problem, solution));
    sheets.paragraph(Phrase("layers-instructions").text());
    if let Some(warning) = block::support_warning(problem) {
        sheets.paragraph(&say!("layers-warning", warning = warning.to_string()));
    }
    let mut pages = sheets.finish();
    let layers = each_layer(problem, solution);
    for (index, layer) in layers.iter().enumerate() {
        let mut sheets =
            Sheets::new(&say!("layers-sheet-title", number = index + 1, layers = layers.len()), paper, 1.0);
        plan(&mut sheets, layer, index.checked_sub(1).map(|below| &layers[below]));
        lots(&mut sheets, layer);
        pages.extend(sheets.finish());
    }
    pages
}

/// Pips for one to nine, and otherwise the number.
fn number(canvas: &mut Canvas, corner: Point, edges: [Point; 2], value: i32) {
    /// By number, the places in a grid of three by three, as bits.
    const PIPS: [u16; 10] = [0, 0o020, 0o104, 0o124, 0o505, 0o525, 0o555, 0o575, 0o757, 0o777];
    let side = edges[0][0].hypot(edges[0][1]);
    match usize::try_from(value).ok().and_then(|value| PIPS.get(value)).filter(|&&pips| pips != 0) {
        Some(pips) => {
            let place =
                |at: u8| on_face(corner, edges, [at % 3, at / 3].map(|step| 0.26 + 0.24 * f64::from(step)));
            canvas.dots(&Vec::from_iter((0..9).filter(|at| pips >> at & 1 == 1).map(place)), 0.16 * side);
        }
        None => {
            canvas.label_size = 0.45 * side;
            canvas.label(on_face(corner, edges, [0.5; 2]), edges, INK, &value.to_string());
        }
    }
}

fn plan(sheets: &mut Sheets, layer: &Layer, below: Option<&Layer>) {
    let [width, depth] = [layer.rows[0].len(), layer.rows.len()].map(|cells| cells as f64);
    let cell =
        ((sheets.width - 16.0) / width).min((sheets.tallest() - 4.0 * LOT_ROW) / depth).min(LARGEST_CELL);
    let [left, top] = sheets.take(cell * depth + 34.0);
    let [left, top] = [left + 8.0 + (sheets.width - cell * width) / 2.0, top + 4.0];
    let canvas = &mut sheets.canvas;
    let corner = |x: usize, y: usize| [left + cell * x as f64, top + cell * y as f64];
    let cells = || {
        layer
            .rows
            .iter()
            .enumerate()
            .flat_map(|(y, row)| row.iter().enumerate().map(move |(x, &lot)| (x, y, lot)))
    };
    for (x, y, _) in
        cells().filter(|&(x, y, lot)| lot.is_none() && below.is_some_and(|below| below.rows[y][x].is_some()))
    {
        canvas.rectangle(
            corner(x, y).map(|at| at + 0.08 * cell),
            [0.84 * cell; 2],
            "#f3f3f3",
            Stroke { width: GUIDE.width.min(cell / 24.0), ..GUIDE },
        );
    }
    let outline = Stroke { width: (cell / 30.0).min(0.9), ..Stroke::THIN };
    let paints: Vec<Paint> =
        layer.lots.iter().map(|lot| Paint::pale(lot.die, !lot.shown.is_empty())).collect();
    for (x, y, position) in cells().filter_map(|(x, y, die)| Some((x, y, die?.lot))) {
        let lot = &layer.lots[position];
        let [x, y] = corner(x, y);
        canvas.rectangle([x, y], [cell; 2], &paints[position].fill, outline);
        let centre = [x + cell / 2.0, y + cell / 2.0];
        match lot.shown.first() {
            Some(&(Face::U, top)) if cell >= SMALLEST_WITH_PIPS => {
                number(canvas, [x + 0.13 * cell, y], [[0.74 * cell, 0.0], [0.0, 0.74 * cell]], top);
                canvas.text([centre[0], y + 0.82 * cell], 0.28 * cell, Align::Centre, INK, &lot.code);
            }
            None if cell >= SMALLEST_WITH_PIPS => {
                canvas.text(
                    [centre[0], y + 0.4 * cell],
                    0.28 * cell,
                    Align::Centre,
                    GREY,
                    Phrase("layers-free-die").text(),
                );
                canvas.text([centre[0], y + 0.82 * cell], 0.28 * cell, Align::Centre, GREY, &lot.code);
            }
            // The commonest cell of a large solid is left blank, which keeps the others easy to see.
            None if layer.lots.iter().filter(|lot| lot.shown.is_empty()).count() == 1 => {}
            _ => canvas.text(
                centre,
                (0.85 * cell / ems(&lot.code)).min(0.75 * cell).min(18.0),
                Align::Centre,
                INK,
                &lot.code,
            ),
        }
    }
    for (x, y, die) in cells().filter_map(|(x, y, die)| Some((x, y, die?))) {
        for face in Face::ALL.into_iter().filter(|&face| die.is_seen[face]) {
            let ends = match face {
                Face::F => [[0, 1], [1, 1]],
                Face::B => [[0, 0], [1, 0]],
                Face::L => [[0, 0], [0, 1]],
                Face::R => [[1, 0], [1, 1]],
                Face::U | Face::D => continue,
            };
            canvas.line(
                &ends.map(|[across, down]| corner(x + across, y + down)),
                Stroke { width: 3.5 * outline.width, ..outline },
            );
        }
    }
    let every = if cell >= 14.0 { 1 } else { 5 };
    let is_numbered = |number: &usize| *number == 1 || number.is_multiple_of(every);
    for x in (1..=layer.rows[0].len()).filter(is_numbered) {
        canvas.text(
            [left + cell * (x as f64 - 0.5), top + cell * depth + 7.0],
            6.5,
            Align::Centre,
            GREY,
            &x.to_string(),
        );
    }
    for y in (1..=layer.rows.len()).filter(is_numbered) {
        canvas.text(
            [left - 4.0, top + cell * (depth - y as f64 + 0.5)],
            6.5,
            Align::Right,
            GREY,
            &y.to_string(),
        );
    }
    canvas.text(
        [left + cell * width / 2.0, top + cell * depth + 19.0],
        TEXT,
        Align::Centre,
        INK,
        Phrase("layers-front-edge").text(),
    );
}

fn lots(sheets: &mut Sheets, layer: &Layer) {
    if layer.lots.is_empty() {
        return sheets.paragraph(Phrase("layers-empty-layer").text());
    }
    let width = (sheets.width - 30.0) / 3.0;
    sheets.columns(&layer.lots, [width, LOT_ROW], 0.0, |canvas, [left, top], lots| {
        for (row, lot) in lots.iter().enumerate() {
            let top = top + LOT_ROW * row as f64;
            canvas.text(
                [left + 7.0, top + 17.0],
                11.0f64.min(15.0 / ems(&lot.code)),
                Align::Centre,
                INK,
                &lot.code,
            );
            let side = if lot.shown.len() == 1 {
                24.0
            } else if lot.shown.len() <= 4 {
                16.0
            } else {
                11.0
            };
            for (index, &(_, value)) in lot.shown.iter().enumerate() {
                let corner = [left + 17.0 + side * (index % 2) as f64, top + 2.0 + side * (index / 2) as f64];
                canvas.rectangle(corner, [side; 2], &Paint::pale(lot.die, true).fill, Stroke::THIN);
                number(canvas, corner, [[side, 0.0], [0.0, side]], value);
            }
            canvas.paragraph([left + 52.0, top + 1.0], 7.5, width - 50.0, &lot.words);
        }
    });
}
