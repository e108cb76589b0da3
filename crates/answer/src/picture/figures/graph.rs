//! The textbook graph of a tower: a vertex for each colour, and an edge for each pair of opposite faces,
//! numbered by its cube.

use crate::picture::draw::canvas::{Align, Canvas, GREY, INK, Point, Stroke, on_curve};
use crate::picture::draw::paint::Paint;
use cubewright_core::messages::Phrase;
use cubewright_core::{Colour, Cubes, Face};
use cubewright_solve::tower::Tower;
use std::collections::HashMap;
use std::f64::consts::TAU;

/// The styles differ in width and dashes too, so that they survive black and white.
pub const FIRST: Stroke = Stroke { colour: "#c8551b", width: 2.6, dashed: false };
pub const SECOND: Stroke = Stroke { colour: "#1d6a96", width: 2.6, dashed: true };
pub const PLAIN: Stroke = Stroke { colour: "#444", width: 1.5, dashed: false };
pub const FAINT: Stroke = Stroke { colour: "#999", width: 0.6, dashed: false };

/// Room around the ring for the loops.
const RIM: f64 = 48.0;

pub struct Graph<'a> {
    pub cubes: &'a Cubes,
    pub paints: &'a [Paint],
    /// The ems across that the labels need.
    pub label_width: f64,
}

impl Graph<'_> {
    fn radius(&self) -> f64 {
        (self.paints.len() as f64 * 9.0).clamp(100.0, 1200.0)
    }

    /// The width and height at which the drawing is not crowded.
    pub fn natural_size(&self) -> f64 {
        2.0 * (self.radius() + RIM)
    }

    /// `style` gives the stroke of a cube's pair, by its position in [`Faces::pairs`](cubewright_core::Faces::pairs).
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        corner: Point,
        size: f64,
        style: impl Fn(usize, usize) -> Option<Stroke>,
    ) {
        self.draw_edges(canvas, corner, size, |cube, axis| Some((style(cube, axis)?, None)));
    }

    /// The pairs that run from one side of a tower to the opposite one, as arrows.
    pub fn draw_selection(
        &self,
        canvas: &mut Canvas,
        corner: Point,
        size: f64,
        tower: &Tower,
        side: Face,
        stroke: Stroke,
    ) {
        self.draw_edges(canvas, corner, size, |cube, axis| {
            let source = tower.rotations[cube].source(side);
            (source.axis() as usize == axis).then_some((stroke, Some(self.cubes.faces()[cube][source])))
        });
    }

    /// `style` also gives the colour that an arrow starts from.
    fn draw_edges(
        &self,
        canvas: &mut Canvas,
        [left, top]: Point,
        size: f64,
        style: impl Fn(usize, usize) -> Option<(Stroke, Option<Colour>)>,
    ) {
        let scale = size / self.natural_size();
        let colours = self.paints.len() as f64;
        let half = size / 2.0;
        let radius = scale * self.radius();
        let room = 0.47 * TAU * radius / colours;
        let vertex =
            [(0.5 * self.label_width + 0.5).max(1.05), 1.05].map(|ems| (ems * canvas.label_size).min(room));
        let polar = |angle: f64, distance: f64| {
            [left + half + distance * angle.sin(), top + half - distance * angle.cos()]
        };
        let angle = |colour: usize| TAU * (colour as f64 - 0.5) / colours;
        let mut parallel: HashMap<[usize; 2], Vec<(usize, usize)>> = HashMap::new();
        for (cube, faces) in self.cubes.faces().iter().enumerate() {
            for (axis, [a, b]) in faces.pairs().into_iter().enumerate() {
                parallel.entry([a.min(b).index(), a.max(b).index()]).or_default().push((cube, axis));
            }
        }
        let mut edges = Vec::new();
        for ([a, b], mut bundle) in parallel {
            bundle.retain(|&(cube, axis)| style(cube, axis).is_some());
            let from = polar(angle(a), radius);
            let to = polar(angle(b), radius);
            for (index, &(cube, axis)) in bundle.iter().enumerate() {
                let Some((stroke, tail)) = style(cube, axis) else { continue };
                let offset =
                    (index as f64 - (bundle.len() - 1) as f64 / 2.0) * (3.0 / bundle.len() as f64).min(1.0);
                let controls = if a == b {
                    let reach = |turn: f64| {
                        [
                            from[0] + 62.0 * scale.sqrt() * (angle(a) + turn).sin(),
                            from[1] - 62.0 * scale.sqrt() * (angle(a) + turn).cos(),
                        ]
                    };
                    [reach(0.85 * offset - 0.45), reach(0.85 * offset + 0.45)]
                } else {
                    let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
                    // On a crowded ring, a short edge bows inwards to clear the vertices beside it.
                    let (steps, inwards) = if 2 * (b - a) < self.paints.len() {
                        (b - a, 1.0)
                    } else {
                        (self.paints.len() - (b - a), -1.0)
                    };
                    let is_short = self.paints.len() > 12 && 6 * steps <= self.paints.len();
                    let bow = if is_short {
                        inwards * (30.0 + 12.0 * (steps.min(3) + bundle.len().min(3)) as f64)
                    } else {
                        0.0
                    };
                    let bend = scale.sqrt() * (24.0 * offset + bow) / dx.hypot(dy);
                    [0.3, 0.7].map(|t| [from[0] + t * dx - bend * dy, from[1] + t * dy + bend * dx])
                };
                let mut points = [from, controls[0], controls[1], to];
                if tail.is_some_and(|tail| tail.index() != a) {
                    points.reverse();
                }
                edges.push(Edge { cube, axis, points, stroke, is_arrow: tail.is_some() && a != b });
            }
        }
        edges.sort_by_key(|edge| (edge.is_bold(), edge.cube, edge.axis));
        for edge in &edges {
            canvas.curve(edge.points, Stroke { width: edge.stroke.width * scale.sqrt(), ..edge.stroke });
            if edge.is_arrow {
                canvas.polygon(&edge.arrowhead(vertex), INK, Stroke::NONE);
            }
        }
        for (edge, centre) in edges.iter().zip(number_places(&edges)) {
            let cube = edge.cube;
            let stroke = edge.stroke;
            let bold = edge.is_bold();
            canvas.disc(centre, 5.8, "#fff", stroke.colour);
            canvas.text(
                centre,
                if cube < 99 { 7.5 } else { 5.5 },
                Align::Centre,
                if bold { INK } else { GREY },
                &(cube + 1).to_string(),
            );
        }
        for (colour, paint) in self.cubes.colours().zip(self.paints) {
            let centre = polar(angle(colour.index()), radius);
            canvas.oval(centre, vertex, &paint.fill, INK);
            canvas.label(
                centre,
                [[2.0 * vertex[0], 0.0], [0.0, 1.6 * vertex[1]]],
                paint.ink,
                self.cubes.label(colour),
            );
        }
    }
}

struct Edge {
    cube: usize,
    axis: usize,
    /// A cubic Bézier curve.
    points: [Point; 4],
    stroke: Stroke,
    is_arrow: bool,
}

impl Edge {
    fn is_bold(&self) -> bool {
        self.stroke.width > 1.0
    }

    fn at(&self, t: f64) -> Point {
        on_curve(self.points, t)
    }

    /// A triangle whose tip is where the edge meets its last vertex, which has these two radii.
    fn arrowhead(&self, vertex: Point) -> [Point; 3] {
        let end = self.points[3];
        let mut backwards = (0..=200).rev().map(|step| self.at(f64::from(step) / 200.0));
        let tip = backwards
            .find(|at| ((at[0] - end[0]) / vertex[0]).hypot((at[1] - end[1]) / vertex[1]) > 1.0)
            .unwrap_or(end);
        let base = backwards.find(|at| (at[0] - tip[0]).hypot(at[1] - tip[1]) > 8.0).unwrap_or(tip);
        let [dx, dy] = [0, 1].map(|i| 0.42 * (tip[i] - base[i]));
        [tip, [base[0] - dy, base[1] + dx], [base[0] + dy, base[1] - dx]]
    }
}

/// A place on each edge for its number, as clear of other edges and numbers as a few tries find.
fn number_places(edges: &[Edge]) -> Vec<Point> {
    /// Past this many edges no place is clear.
    const MOST_EDGES: usize = 150;
    /// The squared distance at which a line no longer touches a number.
    const CLEAR: u64 = 100;
    let squared = |a: Point, b: Point| ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)) as u64;
    let paths: Vec<Vec<Point>> = (if edges.len() <= MOST_EDGES { edges } else { &[] })
        .iter()
        .map(|edge| (0..=64).map(|step| edge.at(f64::from(step) / 64.0)).collect())
        .collect();
    let mut places: Vec<Point> = Vec::new();
    for (index, edge) in edges.iter().enumerate() {
        let middle = edge.at(0.5);
        if edge.points[0] == edge.points[3] {
            places.push(middle);
            continue;
        }
        let room = |&place: &Point| {
            let lines =
                paths.iter().enumerate().filter(|&(other, _)| other != index).flat_map(|(_, path)| path);
            let numbers = places.iter().map(|&number| squared(place, number) / 2).fold(CLEAR, u64::min);
            (numbers, lines.map(|&point| squared(place, point)).fold(CLEAR, u64::min))
        };
        // Among equals the last wins, which is the middle.
        let tries = [0.27, 0.73, 0.34, 0.66, 0.42, 0.58, 0.5].map(|t| edge.at(t));
        places.push(tries.into_iter().max_by_key(room).unwrap_or(middle));
    }
    places
}

/// A sample of each stroke with its meaning, in a column.
pub fn legend(canvas: &mut Canvas, [x, mut y]: Point, size: f64, entries: &[(Stroke, Phrase)]) {
    for &(stroke, meaning) in entries {
        canvas.line(&[[x, y + 7.0], [x + 30.0, y + 7.0]], stroke);
        canvas.text([x + 38.0, y + 7.0], size, Align::Left, INK, meaning.text());
        y += 15.0;
    }
}
