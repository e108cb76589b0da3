//! Cubes as the page draws them. It works in CSS space: x to the right, y down, z towards the viewer.

use crate::protocol::{Geometry, Paint, Piece, Step};
use cubewright::picture::{self, paints};
use cubewright::{Colour, Cubes, Face, Faces, Rotation};

pub const MOVES: [&str; 9] = ["x", "x'", "x2", "y", "y'", "y2", "z", "z'", "z2"];

pub fn css([right, back, up]: [f64; 3]) -> [f64; 3] {
    [right, -up, -back]
}

/// The CSS transform that takes a turned cube back to how it stood.
fn undoing(rotation: Rotation) -> String {
    let columns = [Face::R, Face::D, Face::F].map(|face| {
        css(rotation.source(face).normal().map(f64::from)).map(|part| (part + 0.0).to_string()).join(",")
    });
    format!("matrix3d({},0,0,0,0,1)", columns.join(",0,"))
}

/// The transform that carries a front panel to each face, upright where it can be, and that undoes each move.
pub fn geometry() -> Geometry {
    let placing = |face| {
        let to_front = Rotation::all().filter(|rotation| rotation.source(Face::F) == face);
        undoing(
            to_front
                .min_by_key(|rotation| rotation.source(Face::U) != Face::U)
                .expect("every face can come to the front"),
        )
    };
    let moves =
        MOVES.iter().filter_map(|&name| Some((name.to_owned(), undoing(Rotation::from_turns(name)?))));
    Geometry { faces: Face::ALL.map(placing).into(), undo: moves.collect() }
}

pub struct Palette<'a> {
    pub cubes: &'a Cubes,
    paints: Vec<picture::Paint>,
}

impl<'a> Palette<'a> {
    pub fn new(cubes: &'a Cubes) -> Palette<'a> {
        Palette { cubes, paints: paints(cubes) }
    }

    pub fn face(&self, colour: Colour) -> Paint {
        let paint = &self.paints[colour.index()];
        Paint {
            label: self.cubes.label(colour).into(),
            fill: paint.fill.clone(),
            ink: paint.ink,
            clash: false,
        }
    }

    pub fn faces(&self, cube: &Faces<Colour>) -> Vec<Paint> {
        cube.0.map(|colour| self.face(colour)).into_iter().collect()
    }

    /// A step for each move that makes up `rotation`, for the scene's piece that shows `cube`.
    pub fn steps(&self, piece: usize, cube: usize, rotation: Rotation) -> Vec<Step> {
        let mut standing = self.cubes.faces()[cube];
        let step = |name: &str| {
            standing = name.parse::<Rotation>().expect("a rotation prints as moves").apply(&standing);
            Step { piece, r#move: name.into(), faces: self.faces(&standing) }
        };
        rotation.to_string().split_whitespace().map(step).collect()
    }
}

pub fn piece(position: [f64; 3], faces: Vec<Paint>) -> Piece {
    Piece { position: css(position), faces }
}

/// Where a tower's cube stands. There are gaps, so that each can be seen turning.
pub fn in_tower(cube: usize) -> [f64; 3] {
    [0.0, 0.0, 1.12 * cube as f64]
}
