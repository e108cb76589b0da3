//! A filled box with its layers pulled apart, each beside the words for building it.

use super::draw::canvas::{Align, Canvas, INK, MARGIN, Point};
use super::figures::painted::{NET_FACE, Painted};
use super::figures::solid::{ACROSS, SEEN, SLOPE, View};
use crate::report::{arrange_headline, layer_name, layer_steps, rules_sentence};
use cubewright_core::messages::Phrase;
use cubewright_core::{Face, Rotation};
use cubewright_solve::arrange::{Filling, Problem, Solution};

const LINE: f64 = 14.0;
const GAP: f64 = 24.0;

pub fn draw(problem: &Problem, solution: &Solution) -> Canvas {
    let mut canvas = Canvas::titled(&arrange_headline(solution));
    let mut terms = rules_sentence(problem.rules());
    if solution.filling.is_some() {
        terms += &format!(" {}", Phrase("box-legend"));
    }
    let mut top = canvas.paragraph([MARGIN, canvas.extent()[1] + 6.0], 10.0, 640.0, &terms) + 18.0;
    let painted = Painted::new(problem.cubes());
    let Some(filling) = &solution.filling else {
        canvas.fit_labels(painted.label_width, [NET_FACE; 2]);
        painted.nets(&mut canvas, [MARGIN, top], &Vec::from_iter(0..problem.cubes().len()));
        return canvas;
    };
    let [width, depth, layers] = problem.rules().size;
    let across = f64::from(width + depth);
    let unit = (260.0 / across).clamp(28.0, 46.0);
    canvas.fit_labels(painted.label_width, [0.85 * unit; 2]);
    let column = ACROSS * across * unit + GAP;
    let views =
        [(Rotation::IDENTITY, Phrase("view-front-right")), (Rotation::HALF_SPIN, Phrase("view-back-left"))];
    for (index, (_, caption)) in views.into_iter().enumerate() {
        canvas.text(
            [MARGIN + (index as f64 + 0.5) * column - GAP / 2.0, top],
            9.0,
            Align::Centre,
            INK,
            caption.text(),
        );
    }
    top += LINE;
    for layer in (0..layers).rev() {
        for (index, (turn, _)) in views.into_iter().enumerate() {
            let view =
                View::of_box([MARGIN + index as f64 * column, top], [width.into(), depth.into(), 1.0], unit);
            draw_layer(&mut canvas, view, problem, &painted, filling, layer, turn);
        }
        let left = MARGIN + 2.0 * column;
        canvas.text([left, top + LINE / 2.0], 11.0, Align::Left, INK, &layer_name(layer, layers));
        let mut end = top + LINE + 4.0;
        for [place, step] in layer_steps(problem, filling, layer) {
            let step = if place.is_empty() { step } else { format!("{place}, {step}") };
            end = canvas.paragraph([left, end], 10.0, 460.0, &step);
        }
        top = end.max(top + unit * (1.0 + SLOPE * across)) + LINE;
    }
    canvas
}

fn draw_layer(
    canvas: &mut Canvas,
    view: View,
    problem: &Problem,
    painted: &Painted,
    filling: &Filling,
    layer: u32,
    turn: Rotation,
) {
    let rules = problem.rules();
    let [width, depth, _] = rules.size;
    for cell in (0..rules.cells()).filter(|&cell| rules.position(cell)[2] == layer) {
        let [x, y, _] = rules.position(cell);
        let [x, y] = if turn == Rotation::IDENTITY { [x, y] } else { [width - 1 - x, depth - 1 - y] };
        let is_seen = |face: &Face| match face {
            Face::F => y == 0,
            Face::R => x + 1 == width,
            _ => true,
        };
        let low = [f64::from(x), f64::from(y), 0.0];
        let placed = filling.cells[cell];
        for face in SEEN.into_iter().filter(is_seen) {
            let (paint, label) = painted.face(placed.cube, placed.rotation.then(turn), face);
            view.face(canvas, [low, low.map(|at| at + 1.0)], face, paint, label);
        }
        let badge: Point = view.project([low[0] + 0.17, low[1] + 0.83, 1.0]);
        canvas.disc(badge, 5.5, "#fff", INK);
        canvas.text(
            badge,
            if placed.cube < 99 { 6.5 } else { 5.0 },
            Align::Centre,
            INK,
            &(placed.cube + 1).to_string(),
        );
    }
}
