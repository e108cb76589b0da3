//! Cubes with a paint for each colour, and the small figures that several drawings have.

use super::graph::Graph;
use super::net;
use crate::picture::draw::canvas::{Align, Canvas, GREY, INK, Point, label_width};
use crate::picture::draw::paint::{Paint, paints};
use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Cubes, Face, Faces, Rotation};
use cubewright_solve::tower::Tower;

pub const CAPTION: f64 = 10.0;
/// The side of a face in a net.
pub const NET_FACE: f64 = 34.0;
const MOST_NETS: usize = 36;

pub struct Painted<'a> {
    pub cubes: &'a Cubes,
    pub paints: Vec<Paint>,
    /// The ems across that the labels need.
    pub label_width: f64,
}

impl<'a> Painted<'a> {
    pub fn new(cubes: &'a Cubes) -> Painted<'a> {
        Painted {
            cubes,
            paints: paints(cubes),
            label_width: label_width(cubes.colours().map(|colour| cubes.label(colour))),
        }
    }

    /// Other cubes, with the same paints for the labels that these have too.
    pub fn alike<'b>(&self, cubes: &'b Cubes) -> Painted<'b> {
        let mut painted = Painted::new(cubes);
        for (colour, paint) in cubes.colours().zip(&mut painted.paints) {
            let own = self.cubes.colours().find(|&own| self.cubes.label(own) == cubes.label(colour));
            *paint = own.map_or_else(|| Paint::pale(0, false), |own| self.paints[own.index()].clone());
        }
        painted
    }

    pub fn face(&self, cube: usize, rotation: Rotation, face: Face) -> (&Paint, &str) {
        let colour = self.cubes.faces()[cube][rotation.source(face)];
        (&self.paints[colour.index()], self.cubes.label(colour))
    }

    /// The four sides side by side, each cube with its number. The top cube's top face stands above the front.
    pub fn unrolled(&self, canvas: &mut Canvas, [left, top]: Point, [width, height]: Point, tower: &Tower) {
        let cubes = self.cubes.len();
        let left = left + 22.0;
        let size = CAPTION.min(0.7 * height).min(width / 3.0);
        let (paint, label) = self.face(cubes - 1, tower.rotations[cubes - 1], Face::U);
        canvas.tile([left, top], [width, height], paint, label);
        canvas.text(
            [left + width + 4.0, top + height / 2.0],
            size,
            Align::Left,
            GREY,
            Phrase("net-top-mark").text(),
        );
        for (cube, &rotation) in tower.rotations.iter().enumerate() {
            let y = top + height * (cubes - cube) as f64;
            for (column, side) in Face::SIDES.into_iter().enumerate() {
                let (paint, label) = self.face(cube, rotation, side);
                canvas.tile([left + width * column as f64, y], [width, height], paint, label);
            }
            canvas.text([left - 5.0, y + height / 2.0], size, Align::Right, INK, &(cube + 1).to_string());
        }
        for (column, side) in Face::SIDES.into_iter().enumerate() {
            canvas.text(
                [left + width * (column as f64 + 0.5), top + height * (cubes + 1) as f64 + 10.0],
                size,
                Align::Centre,
                INK,
                side.word().text(),
            );
        }
    }

    /// A cube unfolded, with its number.
    pub fn net(&self, canvas: &mut Canvas, corner: Point, side: f64, cube: usize) {
        net::draw(
            canvas,
            corner,
            side,
            Faces(Face::ALL).map(|face| self.face(cube, Rotation::IDENTITY, face)),
        );
        canvas.text(
            [corner[0] + 2.0 * side + 6.0, corner[1] + side / 2.0],
            CAPTION,
            Align::Left,
            INK,
            &say!("cube-name", number = cube + 1),
        );
    }

    pub fn nets(&self, canvas: &mut Canvas, [left, top]: Point, chosen: &[usize]) {
        let columns = if chosen.len() <= 8 { 2 } else { 4 };
        for (index, &cube) in chosen.iter().take(MOST_NETS).enumerate() {
            let corner = [
                left + (index % columns) as f64 * (4.0 * NET_FACE + 14.0),
                top + (index / columns) as f64 * (3.0 * NET_FACE + 12.0),
            ];
            self.net(canvas, corner, NET_FACE, cube);
        }
        if chosen.len() > MOST_NETS {
            canvas.text(
                [left, canvas.extent()[1] + 14.0],
                CAPTION,
                Align::Left,
                INK,
                &say!("nets-left-out", more = chosen.len() - MOST_NETS),
            );
        }
    }

    pub fn graph(&self) -> Graph<'_> {
        Graph { cubes: self.cubes, paints: &self.paints, label_width: self.label_width }
    }
}
