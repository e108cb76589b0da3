//! A puzzle for a pupil to work out. Nothing on it depends on whether there is a tower.

use super::draw::canvas::{Align, Canvas, GREY, INK, Point, Stroke, ems};
use super::draw::pages::{Page, Paper};
use super::draw::sheets::{Sheets, TEXT, TITLE, on_one_sheet};
use super::figures::net;
use super::figures::painted::Painted;
use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Cubes, Face, Rotation};

const ROW: f64 = 19.0;
const RULE: Stroke = Stroke { colour: GREY, width: 0.6, dashed: false };

pub fn draw(cubes: &Cubes, title: &str, paper: Paper) -> Vec<Page> {
    let painted = Painted::new(cubes);
    on_one_sheet(|scale| lay_out(Sheets::new(title, paper, scale), &painted), 0.7)
}

fn lay_out(mut sheets: Sheets, painted: &Painted) -> Vec<Page> {
    let cubes = painted.cubes.len();
    // Beside a long title there is no room for the name.
    if TITLE * ems(sheets.title()) > sheets.width - 280.0 {
        sheets.take(ROW);
    }
    let [left, top] = sheets.corner;
    let right = left + sheets.width;
    sheets.canvas.text(
        [right - 235.0, top - 14.0],
        10.0,
        Align::Right,
        INK,
        Phrase("worksheet-name-field").text(),
    );
    sheets.canvas.line(&[[right - 230.0, top - 9.0], [right, top - 9.0]], RULE);
    sheets.paragraph(&say!("worksheet-task", cubes));
    nets(&mut sheets, painted);

    sheets.heading(Phrase("worksheet-graph-heading").text());
    sheets.paragraph(Phrase("worksheet-graph-instructions").text());
    let graph = painted.graph();
    let is_small = painted.paints.len() <= 8;
    let sizes = if is_small { [0.38, 0.31, 0.31] } else { [0.9; 3] }.map(|share| share * sheets.width);
    let mut corner = if is_small { sheets.take(sizes[0] + 2.0) } else { sheets.corner };
    for (size, caption) in sizes.into_iter().zip([
        Phrase("worksheet-graph-whole"),
        Phrase("worksheet-graph-front-back"),
        Phrase("worksheet-graph-left-right"),
    ]) {
        let [x, top] = if is_small { corner } else { sheets.take(size + 8.0) };
        let height = sizes[0];
        graph.draw(&mut sheets.canvas, [x, top + (height - size) / 2.0], size, |_, _| None);
        sheets.canvas.rectangle([x + 2.0, top], [size - 4.0, height], "none", Stroke { width: 0.3, ..RULE });
        sheets.canvas.text(
            [x + size / 2.0, top + height - 9.0],
            TEXT - 1.0,
            Align::Centre,
            GREY,
            caption.text(),
        );
        corner[0] += size;
    }

    sheets.heading(Phrase("worksheet-answer-heading").text());
    sheets.paragraph(Phrase("worksheet-answer-instructions").text());
    let rows: Vec<usize> = (1..=cubes).rev().collect();
    let width = sheets.width;
    sheets
        .columns(&rows, [width, ROW], 14.0, |canvas, corner, rows| answer_table(canvas, corner, width, rows));
    let [x, y] = sheets.take(20.0);
    sheets.canvas.rectangle([x, y + 5.0], [9.0; 2], "none", Stroke::THIN);
    sheets.canvas.text(
        [x + 15.0, y + 9.5],
        TEXT,
        Align::Left,
        INK,
        Phrase("worksheet-no-tower-field").text(),
    );
    for _ in 0..((sheets.left() / ROW) as usize).clamp(2, 5) {
        let [x, y] = sheets.take(ROW);
        sheets.canvas.line(&[[x, y + ROW - 2.0], [x + width, y + ROW - 2.0]], RULE);
    }
    sheets.finish()
}

fn nets(sheets: &mut Sheets, painted: &Painted) {
    let cubes = Vec::from_iter(0..painted.cubes.len());
    let across = if cubes.len() <= 4 { 2 } else { 3 };
    let step = sheets.width / across as f64;
    let side = (step / 4.3).min(38.0);
    sheets.canvas.fit_labels(painted.label_width, [side; 2]);
    for row in cubes.chunks(across) {
        let [left, top] = sheets.take(3.0 * side + 8.0);
        for (index, &cube) in row.iter().enumerate() {
            let corner = [left + step * index as f64 + (step - 4.0 * side) / 2.0, top + 4.0];
            painted.net(&mut sheets.canvas, corner, side, cube);
            for face in Face::ALL {
                let [x, y] = net::corner(&net::LYING, corner, side, face);
                sheets.canvas.text(
                    [x + 2.5, y + 5.0],
                    5.5,
                    Align::Left,
                    painted.face(cube, Rotation::IDENTITY, face).0.ink,
                    face.word().text(),
                );
            }
        }
    }
}

fn answer_table(canvas: &mut Canvas, [left, top]: Point, width: f64, cubes: &[usize]) {
    let column = (width - 50.0) / 4.0;
    for (index, side) in Face::SIDES.into_iter().enumerate() {
        let x = left + 50.0 + column * index as f64;
        canvas.text([x + column / 2.0, top + 6.0], TEXT, Align::Centre, INK, side.word().text());
        for row in 0..cubes.len() {
            canvas.rectangle([x, top + 14.0 + ROW * row as f64], [column, ROW], "none", RULE);
        }
    }
    for (row, cube) in cubes.iter().enumerate() {
        canvas.text(
            [left, top + 14.0 + ROW * (row as f64 + 0.5)],
            TEXT,
            Align::Left,
            INK,
            &say!("cube-name", number = cube),
        );
    }
}
