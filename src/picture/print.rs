//! Nets to print at true size, with glue tabs and fold lines.

use super::draw::canvas::{Canvas, INK, Point, Stroke};
use super::draw::pages::{MM, Page, Paper};
use super::figures::net::{self, TABS, UPRIGHT};
use super::figures::painted::Painted;
use crate::messages::Phrase;
use crate::{Cubes, Face, Rotation};

/// A cube's edge, the largest at which four nets fit on both papers.
const EDGE: f64 = 27.0 * MM;
const TAB: f64 = 6.0 * MM;
const NETS_A_PAGE: usize = 4;

pub fn draw(cubes: &Cubes, title: &str, paper: Paper) -> Vec<Page> {
    let painted = Painted::new(cubes);
    let [width, _] = paper.size();
    let cell = [3.0 * EDGE + 2.0 * TAB + 3.0 * MM, 4.0 * EDGE + TAB + 4.0 * MM];
    let mut pages = Vec::new();
    let left = width / 2.0 - cell[0] + 1.5 * MM;
    for first in (0..cubes.len()).step_by(NETS_A_PAGE) {
        let note = Phrase("nets-instructions");
        let mut canvas = Canvas::new(title);
        canvas.fit_labels(painted.label_width, [0.8 * EDGE; 2]);
        canvas.text([left, 13.0 * MM], 13.0, 0, INK, title);
        canvas.paragraph([left, 17.0 * MM], 8.5, width - 2.0 * left, note.text());
        for (index, cube) in (first..cubes.len()).take(NETS_A_PAGE).enumerate() {
            let origin =
                [left + TAB + (index % 2) as f64 * cell[0], 29.0 * MM + TAB + (index / 2) as f64 * cell[1]];
            cut_out(&mut canvas, origin, &painted, cube);
        }
        pages.push(canvas.finish_on(paper.size(), 1.0));
    }
    pages
}

fn cut_out(canvas: &mut Canvas, origin: Point, painted: &Painted, cube: usize) {
    let cut = Stroke { width: 1.0, ..Stroke::THIN };
    let fold = Stroke { dashed: true, ..Stroke::THIN };
    // A point at `out` beyond the middle of a face's edge and `along` it.
    let beside = |face: Face, [dx, dy]: [i8; 2], out: f64, along: f64| {
        let [x, y] = net::corner(&UPRIGHT, origin, EDGE, face);
        let [dx, dy] = [dx, dy].map(f64::from);
        [
            x + EDGE / 2.0 + dx * (EDGE / 2.0 + out) - dy * along,
            y + EDGE / 2.0 + dy * (EDGE / 2.0 + out) + dx * along,
        ]
    };
    for face in Face::ALL {
        let (paint, label) = painted.face(cube, Rotation::IDENTITY, face);
        canvas.face(
            net::corner(&UPRIGHT, origin, EDGE, face),
            [[EDGE, 0.0], [0.0, EDGE]],
            paint,
            Stroke { colour: "#fff", width: 1.2, dashed: false },
            label,
        );
    }
    for (face, step) in
        Face::ALL.into_iter().flat_map(|face| [[1, 0], [0, 1], [-1, 0], [0, -1]].map(|step| (face, step)))
    {
        let edge = [beside(face, step, 0.0, -EDGE / 2.0), beside(face, step, 0.0, EDGE / 2.0)];
        let joins =
            UPRIGHT.0.iter().any(|other| [0, 1].map(|i| other[i] as i8 - UPRIGHT[face][i] as i8) == step);
        if TABS.contains(&(face, step)) {
            let tab = [
                edge[0],
                beside(face, step, TAB, TAB - EDGE / 2.0),
                beside(face, step, TAB, EDGE / 2.0 - TAB),
                edge[1],
            ];
            canvas.polygon(&tab, "#eee", Stroke::NONE);
            canvas.line(&tab, cut);
            canvas.line(&edge, fold);
        } else if !joins || step[0] + step[1] > 0 {
            canvas.line(&edge, if joins { fold } else { cut });
        }
    }
    let [x, y] = net::corner(&UPRIGHT, origin, EDGE, Face::U);
    canvas.text(
        [x + 5.0, y + 9.0],
        7.0,
        0,
        painted.face(cube, Rotation::IDENTITY, Face::U).0.ink,
        &(cube + 1).to_string(),
    );
}
