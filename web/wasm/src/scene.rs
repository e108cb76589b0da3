//! Cubes as the page draws them. It works in CSS space: x to the right, y down, z towards the viewer.

use cubewright::picture::{Paint, paints};
use cubewright::{Colour, Cubes, Face, Faces, Rotation};
use serde_json::{Value, json};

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
pub fn geometry() -> Value {
    let placing = |face| {
        let to_front = Rotation::all().filter(|rotation| rotation.source(Face::F) == face);
        undoing(
            to_front.min_by_key(|rotation| rotation.source(Face::U) != Face::U).unwrap_or(Rotation::IDENTITY),
        )
    };
    let moves =
        MOVES.iter().filter_map(|&name| Some((name.to_owned(), undoing(Rotation::from_turns(name)?).into())));
    json!({ "faces": Face::ALL.map(placing), "undo": Value::Object(moves.collect()) })
}

pub struct Palette<'a> {
    pub cubes: &'a Cubes,
    paints: Vec<Paint>,
}

impl<'a> Palette<'a> {
    pub fn new(cubes: &'a Cubes) -> Palette<'a> {
        Palette { cubes, paints: paints(cubes) }
    }

    pub fn face(&self, colour: Colour) -> Value {
        let paint = &self.paints[colour.index()];
        json!({ "label": self.cubes.label(colour), "fill": paint.fill, "ink": paint.ink })
    }

    pub fn faces(&self, cube: &Faces<Colour>) -> Value {
        cube.0.map(|colour| self.face(colour)).into_iter().collect()
    }

    /// A step for each move that makes up `rotation`, for the scene's piece that shows `cube`.
    pub fn steps(&self, piece: usize, cube: usize, rotation: Rotation) -> Vec<Value> {
        let (mut standing, turns) = (self.cubes.faces()[cube], rotation.to_string());
        let mirror = rotation.is_mirrored().then_some(("mirror", Rotation::IDENTITY.mirrored()));
        let moves = turns.split_whitespace().filter_map(|name| Some((name, Rotation::from_turns(name)?)));
        let step = |(name, turn): (&str, Rotation)| {
            standing = turn.apply(&standing);
            json!({ "piece": piece, "move": name, "faces": self.faces(&standing) })
        };
        mirror.into_iter().chain(moves).map(step).collect()
    }
}

pub fn piece(position: [f64; 3], faces: Value) -> Value {
    json!({ "position": css(position), "faces": faces })
}

/// Where a tower's cube stands. There are gaps, so that each can be seen turning.
pub fn in_tower(cube: usize) -> [f64; 3] {
    [0.0, 0.0, 1.12 * cube as f64]
}
