//! The graph method on paper.

use super::draw::canvas::{Align, GREY, INK, ems};
use super::draw::pages::{Page, Paper};
use super::draw::sheets::{Sheets, TEXT, on_one_sheet};
use super::figures::graph::{FAINT, FIRST, PLAIN, SECOND};
use super::figures::painted::Painted;
use crate::report::{Block, holding, lesson};
use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Cubes, Face, Faces};
use cubewright_solve::tower::{Explanation, Tower};

/// With more cubes than this, the graph is a tangle, and its table is given instead.
const MOST_IN_A_GRAPH: usize = 12;
const FACE: [f64; 2] = [40.0, 16.0];

pub fn draw(explanation: &Explanation, title: &str, is_key: bool, paper: Paper) -> Vec<Page> {
    let mut blocks = lesson(explanation);
    if is_key && explanation.tower().is_some() {
        blocks.extend([
            Block::Heading(Phrase("key-marking-heading").into()),
            Block::Text(Phrase("key-marking").into()),
        ]);
    }
    let painted = Painted::new(&explanation.cubes);
    let draw_at = |scale: f64| {
        let mut sheets = Sheets::new(title, paper, scale);
        sheets.canvas.fit_labels(painted.label_width, FACE);
        sheets.canvas.label_size = sheets.canvas.label_size.min(8.0);
        for block in &blocks {
            match block {
                Block::Heading(heading) => sheets.heading(heading),
                Block::Text(text) => sheets.paragraph(text),
                Block::Graph { edges: rows, .. } if explanation.cubes.len() > MOST_IN_A_GRAPH => {
                    sheets.table(rows)
                }
                Block::Graph { obstacle, .. } => graphs(&mut sheets, &painted, explanation.tower(), obstacle),
                Block::Table(rows) => sheets.table(rows),
                Block::Outline(lines) => sheets.outline(lines),
                Block::Tower(tower) => stacked(&mut sheets, &painted, tower),
            }
        }
        sheets.finish()
    };
    if explanation.cubes.len() > 4 {
        return on_one_sheet(draw_at, 0.8);
    }
    let pages = on_one_sheet(draw_at, 0.55);
    if pages.len() > 1 && !explanation.disjoint.is_empty() {
        // Dozens of selections teach nothing more, so the sheet keeps the two that the tower uses.
        return draw(
            &Explanation { selections: None, disjoint: Vec::new(), ..explanation.clone() },
            title,
            is_key,
            paper,
        );
    }
    pages
}

pub fn summary(mut rows: Vec<Vec<String>>, paper: Paper) -> Vec<Page> {
    let heading = [Phrase("summary-puzzle"), Phrase("summary-answer"), Phrase("summary-sign")];
    rows.insert(0, heading.map(String::from).into());
    let draw_at = |scale: f64| {
        let mut sheets = Sheets::new(Phrase("summary-title").text(), paper, scale);
        sheets.paragraph(Phrase("key-marking").text());
        sheets.paragraph(Phrase("summary-instructions").text());
        sheets.table(&rows);
        sheets.finish()
    };
    on_one_sheet(draw_at, 0.7)
}

/// The answer that goes with nets to fold.
pub fn solution(cubes: &Cubes, tower: Option<&Tower>, title: &str, paper: Paper) -> Vec<Page> {
    let painted = Painted::new(cubes);
    let mut sheets = Sheets::new(&say!("solution-title", title), paper, 1.0);
    sheets.canvas.fit_labels(painted.label_width, FACE);
    match tower {
        Some(tower) => {
            sheets.paragraph(Phrase("solution-caption").text());
            stacked(&mut sheets, &painted, tower);
        }
        None => sheets.paragraph(Phrase("solution-none").text()),
    }
    sheets.finish()
}

/// The whole graph, and beside it the tower's two selections or the obstacle.
fn graphs(sheets: &mut Sheets, painted: &Painted, tower: Option<&Tower>, obstacle: &[usize]) {
    let graph = painted.graph();
    let is_small = painted.cubes.len() <= 4 && painted.paints.len() <= 6;
    let whole = if is_small {
        200.0
    } else if painted.paints.len() <= 6 {
        250.0
    } else {
        0.62 * sheets.width
    };
    let other = if is_small {
        ((sheets.width - whole) / 2.0).min(whole)
    } else {
        (sheets.width - whole).min(whole / 2.0 + 10.0)
    };
    let [left, top] = sheets.take(if is_small { whole } else { 2.0 * other + 12.0 });
    let canvas = &mut sheets.canvas;
    let is_partly_to_blame = (1..painted.cubes.len()).contains(&obstacle.len());
    graph.draw(canvas, [left, top], whole, |cube, _| {
        Some(if !is_partly_to_blame || obstacle.contains(&cube) { PLAIN } else { FAINT })
    });
    if is_partly_to_blame {
        let entries = [(PLAIN, Phrase("graph-legend-obstacle")), (FAINT, Phrase("graph-legend-others"))];
        super::figures::graph::legend(
            canvas,
            [left + whole + 10.0, top + whole / 2.0 - 15.0],
            TEXT,
            &entries,
        );
    }
    let Some(tower) = tower else { return };
    for (index, (side, stroke)) in [(Face::F, FIRST), (Face::L, SECOND)].into_iter().enumerate() {
        let step = index as f64 * other;
        let [x, y] = if is_small {
            [left + whole + step, top + (whole - other) / 2.0]
        } else {
            [left + whole, top + step + 6.0 * index as f64]
        };
        graph.draw_selection(canvas, [x, y], other, tower, side, stroke);
        canvas.text(
            [x + other / 2.0, y + other],
            TEXT - 1.0,
            Align::Centre,
            GREY,
            &say!("graph-selection-caption", from = side.word(), to = side.opposite().word()),
        );
    }
}

/// The four sides of each cube from the top down, with how to hold it.
fn stacked(sheets: &mut Sheets, painted: &Painted, tower: &Tower) {
    let [width, height] = FACE;
    let cubes: Vec<usize> = (0..tower.rotations.len()).rev().collect();
    sheets.corner[1] += 3.0;
    let room = sheets.width - 4.0 * width - 50.0;
    sheets.columns(&cubes, [sheets.width, height], 13.0, |canvas, [left, top], cubes| {
        let column = |index: usize| left + 42.0 + width * index as f64;
        for (index, side) in Face::SIDES.into_iter().enumerate() {
            canvas.text(
                [column(index) + width / 2.0, top + 5.0],
                TEXT - 1.0,
                Align::Centre,
                GREY,
                side.word().text(),
            );
        }
        canvas.text(
            [column(4) + 8.0, top + 5.0],
            TEXT - 1.0,
            Align::Left,
            GREY,
            Phrase("heading-held").text(),
        );
        for (row, &cube) in cubes.iter().enumerate() {
            let y = top + 13.0 + height * row as f64;
            let faces = Faces(Face::ALL).map(|face| painted.face(cube, tower.rotations[cube], face));
            canvas.text(
                [left, y + height / 2.0],
                TEXT,
                Align::Left,
                INK,
                &say!("cube-name", number = cube + 1),
            );
            for (index, side) in Face::SIDES.into_iter().enumerate() {
                canvas.tile([column(index), y], FACE, faces[side].0, faces[side].1);
            }
            let words = holding(&faces.map(|(_, label)| label));
            canvas.text(
                [column(4) + 8.0, y + height / 2.0],
                TEXT.min(room / ems(&words)),
                Align::Left,
                INK,
                &words,
            );
        }
    });
}
