//! The target, and each cube before and after repainting.

use super::draw::canvas::{Align, Canvas, INK, MARGIN, Point, Stroke, ems, label_width};
use super::draw::paint;
use super::figures::net;
use crate::report::{holding_turned, repaint_headline};
use cubewright_core::messages::{Phrase, say};
use cubewright_core::text::grouped;
use cubewright_core::{Colour, Cubes, Faces};
use cubewright_solve::repaint::Solution;

const SIDE: f64 = 34.0;
const MOST_DRAWN: usize = 8;

pub fn draw(cubes: &Cubes, solution: &Solution) -> Canvas {
    let drawn = &cubes.faces()[..cubes.len().min(MOST_DRAWN)];
    let mut colours: Vec<Colour> =
        solution.target.0.into_iter().chain(drawn.iter().flat_map(|cube| cube.0)).collect();
    let mut seen = std::collections::HashSet::new();
    colours.retain(|&colour| seen.insert(colour));
    let paints = paint::paints_for(colours.iter().map(|&colour| cubes.label(colour)));
    let painted = |cube: &Faces<Colour>| {
        cube.map(|colour| {
            (&paints[colours.iter().position(|&known| known == colour).unwrap_or(0)], cubes.label(colour))
        })
    };

    let mut canvas = Canvas::titled(&repaint_headline(solution));
    canvas.fit_labels(label_width(colours.iter().map(|&colour| cubes.label(colour))), [SIDE - 2.0; 2]);
    let top = canvas.extent()[1] + 20.0;
    canvas.text([MARGIN, top + SIDE / 2.0], 10.0, Align::Left, INK, Phrase("repaint-target-caption").text());
    net::draw(&mut canvas, [MARGIN + 10.0, top], SIDE, painted(&solution.target));
    let notes_left = MARGIN + 10.0 * SIDE + 10.0;
    if drawn.len() < cubes.len() {
        summary(&mut canvas, [notes_left, top], cubes, solution);
    }
    let top = canvas.extent()[1] + 18.0;
    canvas.text([MARGIN, top], 10.0, Align::Left, INK, Phrase("repaint-legend").text());
    for (index, cube) in drawn.iter().enumerate() {
        let fit = solution.fit(cube);
        let [left, top] = [
            MARGIN + (index % 2) as f64 * (10.0 * SIDE + 10.0),
            top + 22.0 + (index / 2) as f64 * (3.0 * SIDE + 50.0),
        ];
        let held = holding_turned(&cubes.labels(cube), fit.rotation);
        let words = say!("repaint-cube-caption", number = index + 1, held, faces = fit.repaint.len());
        let size = 10.0f64.min(15.0 * SIDE / ems(&words));
        canvas.paragraph([left, top - 6.0], size, 9.5 * SIDE, &words);
        let top = top + 12.0;
        for (corner, faces) in [
            ([left, top + 12.0], fit.rotation.apply(cube)),
            ([left + 5.0 * SIDE, top + 12.0], solution.target),
        ] {
            net::draw(&mut canvas, corner, SIDE, painted(&faces));
            for &face in &fit.repaint {
                net::mark(&mut canvas, corner, SIDE, face);
            }
        }
        let [x, y] = [left + 4.8 * SIDE, top + 12.0 + 1.5 * SIDE];
        canvas.line(
            &[[x - 0.6 * SIDE, y], [x, y], [x - 5.0, y - 4.0], [x, y], [x - 5.0, y + 4.0]],
            Stroke { width: 1.2, ..Stroke::THIN },
        );
    }
    canvas
}

/// How many cubes need each number of repaints.
fn summary(canvas: &mut Canvas, [left, top]: Point, cubes: &Cubes, solution: &Solution) {
    let mut needing = [0usize; 7];
    for cube in cubes.faces() {
        needing[solution.fit(cube).repaint.len()] += 1;
    }
    canvas.text(
        [left, top + 4.0],
        10.0,
        Align::Left,
        INK,
        &say!("repaint-summary-caption", cubes = cubes.len(), drawn = MOST_DRAWN),
    );
    let most = needing.into_iter().max().unwrap_or(1) as f64;
    for (faces, count) in needing.into_iter().enumerate() {
        let y = top + 18.0 + 16.0 * faces as f64;
        let length = 210.0 * count as f64 / most;
        canvas.text([left + 46.0, y + 6.0], 10.0, Align::Right, INK, &say!("n-faces", faces));
        canvas.tile([left + 52.0, y], [length, 12.0], &paint::Paint::numbered(1), "");
        canvas.text([left + 57.0 + length, y + 6.0], 10.0, Align::Left, INK, &grouped(count));
    }
}
