//! Boxes seen from above their front right corner.

use crate::picture::draw::canvas::{Canvas, Point, Stroke};
use crate::picture::draw::paint::Paint;
use cubewright_core::Face;

/// The faces that this view shows.
pub const SEEN: [Face; 3] = [Face::U, Face::F, Face::R];

/// How far a unit step to the right or to the back goes across the page, and up or down it.
pub const ACROSS: f64 = 0.866;
pub const SLOPE: f64 = 0.5;

#[derive(Clone, Copy)]
pub struct View {
    /// Where the bottom front left corner is on the page.
    pub origin: Point,
    pub unit: f64,
}

impl View {
    /// The view of a box whose drawing has this top left corner.
    pub fn of_box([left, top]: Point, [_, depth, height]: [f64; 3], unit: f64) -> View {
        View { origin: [left, top + unit * (height + SLOPE * depth)], unit }
    }

    pub fn project(self, [x, y, z]: [f64; 3]) -> Point {
        [self.origin[0] + self.unit * ACROSS * (x + y), self.origin[1] + self.unit * (SLOPE * (x - y) - z)]
    }

    /// The top left corner of one of the [`SEEN`] faces of the box from `low` to `high`, and its edges across and down.
    pub fn outline(self, [[x0, y0, z0], [x1, y1, z1]]: [[f64; 3]; 2], face: Face) -> (Point, [Point; 2]) {
        let [corner, right, below] = match face {
            Face::U => [[x0, y1, z1], [x1, y1, z1], [x0, y0, z1]],
            Face::F => [[x0, y0, z1], [x1, y0, z1], [x0, y0, z0]],
            _ => [[x1, y0, z1], [x1, y1, z1], [x1, y0, z0]],
        }
        .map(|point| self.project(point));
        (corner, [right, below].map(|end| [end[0] - corner[0], end[1] - corner[1]]))
    }

    /// That face, lit from above.
    pub fn face(self, canvas: &mut Canvas, bounds: [[f64; 3]; 2], face: Face, paint: &Paint, label: &str) {
        let (corner, edges) = self.outline(bounds, face);
        let stroke = Stroke { width: (self.unit / 30.0).min(0.9), ..Stroke::THIN };
        canvas.face(corner, edges, &paint.lit(face), stroke, label);
    }
}
