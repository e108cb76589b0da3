//! Cubes as the page draws them.

use crate::protocol::{Geometry, Paint, Piece};
use cubewright_answer::picture::paints;
use cubewright_answer::report;
use cubewright_core::{Colour, Cubes, Face, Faces, Rotation};
use cubewright_solve::tower::Tower;

/// The CSS transform that takes a turned cube back to how it stood. There, y is down and z is towards the viewer.
fn undoing(rotation: Rotation) -> String {
    let columns = [Face::R, Face::D, Face::F].map(|face| {
        let [right, back, up] = rotation.source(face).normal();
        format!("{right},{},{}", -up, -back)
    });
    format!("matrix3d({},0,0,0,0,1)", columns.join(",0,"))
}

/// The transform that carries a front panel to each face, upright where it can be, and that undoes each rotation.
pub fn geometry() -> Geometry {
    let placing = |face| {
        let to_front = Rotation::all().filter(|rotation| rotation.source(Face::F) == face);
        undoing(
            to_front
                .min_by_key(|rotation| rotation.source(Face::U) != Face::U)
                .expect("every face can come to the front"),
        )
    };
    let undo = Rotation::all().map(|rotation| (rotation.to_string(), undoing(rotation))).collect();
    Geometry { faces: Face::ALL.map(placing).into(), undo }
}

/// `B` and `b` may be two colours.
pub fn is_same_label(a: &str, b: &str) -> bool {
    a == b || (a.chars().count() > 1 && a.to_lowercase() == b.to_lowercase())
}

pub struct Painted<'a> {
    cubes: &'a Cubes,
    paints: Vec<Paint>,
}

impl<'a> Painted<'a> {
    /// A label has the colour of its swatch if there is one, and otherwise the library's.
    pub fn new(cubes: &'a Cubes, swatches: &[Paint]) -> Painted<'a> {
        let paint = |(colour, own): (Colour, cubewright_answer::picture::Paint)| {
            let label = cubes.label(colour).to_owned();
            match swatches.iter().find(|swatch| is_same_label(&swatch.label, &label)) {
                Some(swatch) => Paint { label, ..swatch.clone() },
                None => Paint { label, fill: own.fill, ink: own.ink.into() },
            }
        };
        Painted { cubes, paints: cubes.colours().zip(paints(cubes)).map(paint).collect() }
    }

    pub fn into_paints(self) -> Vec<Paint> {
        self.paints
    }

    pub fn faces(&self, cube: &Faces<Colour>) -> Vec<Paint> {
        cube.0.iter().map(|colour| self.paints[colour.index()].clone()).collect()
    }

    pub fn piece(&self, cube: usize, rotation: Rotation, cell: [u32; 3]) -> Piece {
        let given = &self.cubes.faces()[cube];
        Piece {
            cube,
            cell,
            faces: self.faces(&rotation.apply(given)),
            marked: Vec::new(),
            turn: rotation.to_string(),
            held: Some(report::holding_turned(&self.cubes.labels(given), rotation)),
        }
    }

    pub fn tower(&self, tower: &Tower) -> Vec<Piece> {
        let stand = |(cube, &rotation)| self.piece(cube, rotation, [0, 0, cube as u32]);
        tower.rotations.iter().enumerate().map(stand).collect()
    }
}
