//! Towers, galleries of them, and obstacles.

use super::draw::canvas::{Align, Canvas, INK, MARGIN, Point, ems};
use super::figures::graph::{self, FAINT, FIRST, PLAIN, SECOND};
use super::figures::net;
use super::figures::painted::{CAPTION, NET_FACE, Painted};
use super::figures::solid::{ACROSS, SEEN, View};
use crate::report::holding;
use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Cubes, Face, Rotation};
use cubewright_solve::tower::{Obstacle, Repair, Solution, Tower};

const MOST_CHANGED_CUBES: usize = 36;

fn stack(canvas: &mut Canvas, corner: Point, unit: f64, painted: &Painted, tower: &Tower, then: Rotation) {
    let cubes = tower.rotations.len();
    let view = View::of_box(corner, [1.0, 1.0, cubes as f64], unit);
    for (cube, rotation) in tower.rotations.iter().enumerate() {
        for face in SEEN.into_iter().filter(|&face| face != Face::U || cube + 1 == cubes) {
            let (paint, label) = painted.face(cube, rotation.then(then), face);
            view.face(canvas, [[0.0, 0.0, cube as f64], [1.0, 1.0, cube as f64 + 1.0]], face, paint, label);
        }
    }
}

pub fn draw(cubes: &Cubes, headline: &str, tower: Option<&Tower>) -> Canvas {
    let mut canvas = Canvas::titled(headline);
    let painted = Painted::new(cubes);
    let top = canvas.extent()[1] + 20.0;
    let graph = painted.graph();
    let size = graph.natural_size();
    let Some(tower) = tower else {
        canvas.fit_labels(painted.label_width, [NET_FACE; 2]);
        graph.draw(&mut canvas, [MARGIN, top], size, |_, _| Some(PLAIN));
        painted.nets(&mut canvas, [2.0 * MARGIN + size, top], &Vec::from_iter(0..cubes.len()));
        return canvas;
    };
    let unit = if cubes.len() <= 6 { 44.0 } else { 32.0 };
    canvas.fit_labels(painted.label_width, [unit; 2]);
    canvas.label_size = canvas.label_size.min(12.0);
    let stack_width = 2.0 * ACROSS * unit;
    let bottom = top + unit * (cubes.len() + 1) as f64;
    for (index, (then, sides)) in
        [(Rotation::IDENTITY, Phrase("tower-view-front")), (Rotation::HALF_SPIN, Phrase("tower-view-back"))]
            .into_iter()
            .enumerate()
    {
        let left = MARGIN + index as f64 * (stack_width + 18.0);
        stack(&mut canvas, [left, top], unit, &painted, tower, then);
        canvas.text([left + stack_width / 2.0, bottom + 10.0], CAPTION, Align::Centre, INK, sides.text());
    }
    let left = MARGIN + 2.0 * stack_width + 36.0;
    painted.unrolled(&mut canvas, [left, top], [unit; 2], tower);
    for (cube, (faces, rotation)) in cubes.faces().iter().zip(&tower.rotations).enumerate() {
        let words =
            say!("cube-held", number = cube + 1, held = holding(&cubes.labels(&rotation.apply(faces))));
        let size = CAPTION.min(420.0 / ems(&words));
        canvas.text(
            [left + 4.0 * unit + 34.0, bottom - unit * (cube as f64 + 0.5)],
            size,
            Align::Left,
            INK,
            &words,
        );
    }

    // A short tower has its graphs below it, and a tall one beside it.
    let is_short = cubes.len() <= 12;
    let [left, top] = if is_short { [MARGIN, bottom + 24.0] } else { [canvas.extent()[0] + MARGIN, top] };
    let stroke_of = |cube: usize, pair: usize| {
        let runs = |&(side, _): &(Face, _)| tower.rotations[cube].source(side).axis() as usize == pair;
        Some([(Face::F, FIRST), (Face::L, SECOND)].into_iter().find(runs).map_or(FAINT, |(_, stroke)| stroke))
    };
    graph.draw(&mut canvas, [left, top], size, stroke_of);
    let smaller = if is_short { 0.66 * size } else { size };
    for (index, (side, stroke)) in [(Face::F, FIRST), (Face::L, SECOND)].into_iter().enumerate() {
        let step = size + index as f64 * smaller;
        graph.draw_selection(
            &mut canvas,
            if is_short { [left + step, top + 10.0] } else { [left, top + step + 60.0] },
            smaller,
            tower,
            side,
            stroke,
        );
    }
    let entries = [
        (FIRST, Phrase("graph-legend-front-back")),
        (SECOND, Phrase("graph-legend-left-right")),
        (FAINT, Phrase("graph-legend-hidden")),
    ];
    graph::legend(
        &mut canvas,
        if is_short { [left + size + 40.0, top + smaller + 16.0] } else { [left + 40.0, top + size] },
        CAPTION,
        &entries,
    );
    canvas
}

pub fn draw_gallery(cubes: &Cubes, headline: String, solution: &Solution, towers: &[Tower]) -> Canvas {
    if towers.is_empty() {
        return draw(cubes, &headline, None);
    }
    let shown = if solution.lower > towers.len().into() {
        format!(" {}", say!("gallery-cut-short", towers = towers.len()))
    } else {
        String::new()
    };
    let mut canvas = Canvas::titled(&(headline + &shown));
    let painted = Painted::new(cubes);
    let top = canvas.extent()[1] + 20.0;
    let cell = [32.0, if cubes.len() <= 8 { 32.0 } else { 18.0 }];
    canvas.fit_labels(painted.label_width, cell);
    let columns = if cubes.len() <= 8 { 6 } else { 8 };
    for (index, tower) in towers.iter().enumerate() {
        let left = MARGIN + (index % columns) as f64 * (4.0 * cell[0] + 40.0);
        let top = top + (index / columns) as f64 * (cell[1] * (cubes.len() + 1) as f64 + 54.0);
        canvas.text(
            [left + 22.0, top + 4.0],
            CAPTION,
            Align::Left,
            INK,
            &say!("gallery-tower-caption", number = index + 1),
        );
        painted.unrolled(&mut canvas, [left, top + 14.0], cell, tower);
    }
    canvas
}

pub fn draw_obstacle(cubes: &Cubes, headline: &str, obstacle: &Obstacle, reason: Option<String>) -> Canvas {
    if obstacle.cubes.is_empty() {
        return draw(cubes, headline, obstacle.tower.as_ref());
    }
    let mut canvas = Canvas::titled(headline);
    let painted = Painted::new(cubes);
    canvas.fit_labels(painted.label_width, [NET_FACE; 2]);
    if let Some(reason) = reason {
        canvas.paragraph([MARGIN, canvas.extent()[1] + 8.0], 11.0, 720.0, &reason);
    }
    let top = canvas.extent()[1] + 16.0;
    let graph = painted.graph();
    let size = graph.natural_size();
    painted.nets(&mut canvas, [2.0 * MARGIN + size, top + 10.0], &obstacle.cubes);
    graph.draw(&mut canvas, [MARGIN, top], size, |cube, _| {
        Some(if obstacle.cubes.contains(&cube) { FIRST } else { FAINT })
    });
    let entries = [(FIRST, Phrase("obstacle-legend-members")), (FAINT, Phrase("obstacle-legend-others"))];
    graph::legend(&mut canvas, [MARGIN + 40.0, top + size], CAPTION, &entries);
    canvas
}

/// The tower of the mended cubes, and under it each cube that changes, before and after.
pub fn draw_repair(cubes: &Cubes, headline: &str, repair: &Repair) -> Canvas {
    let Some(best) = &repair.best else { return draw(cubes, headline, None) };
    let mut canvas = draw(&best.cubes, headline, best.tower.as_ref());
    let changes = cubes.changes_to(&best.cubes);
    let by_cube = Vec::from_iter(changes.chunk_by(|a, b| a.0 == b.0));
    let after = Painted::new(&best.cubes);
    let before = after.alike(cubes);
    canvas.fit_labels(before.label_width.max(after.label_width), [NET_FACE; 2]);
    let top = canvas.extent()[1] + 24.0;
    if !changes.is_empty() {
        canvas.text([MARGIN, top], CAPTION, Align::Left, INK, Phrase("repair-legend").text());
    }
    for (index, changes) in by_cube.iter().take(MOST_CHANGED_CUBES).enumerate() {
        let [x, y] = [(index % 2) as f64 * 10.0, (index / 2) as f64 * 3.4].map(|faces| faces * NET_FACE);
        for (painted, left) in [(&before, 0.0), (&after, 4.4 * NET_FACE)] {
            let corner = [MARGIN + x + left, top + 12.0 + y];
            painted.net(&mut canvas, corner, NET_FACE, changes[0].0);
            for &(_, face) in *changes {
                net::mark(&mut canvas, corner, NET_FACE, face);
            }
        }
    }
    if by_cube.len() > MOST_CHANGED_CUBES {
        let more = by_cube.len() - MOST_CHANGED_CUBES;
        canvas.text(
            [MARGIN, canvas.extent()[1] + 14.0],
            CAPTION,
            Align::Left,
            INK,
            &say!("nets-left-out", more),
        );
    }
    canvas
}
