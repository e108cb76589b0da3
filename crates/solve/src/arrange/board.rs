//! A problem as the search sees it. Equal cubes are one *kind*, and turns that show the same are one *look*.

use super::solution::{Filling, Placed};
use cubewright_core::arrange::{Problem, Rule};
use cubewright_core::cube::least_look;
use cubewright_core::{Face, Faces, Rotation};
use foldhash::HashMap;

/// A set of one kind's looks, as bits.
pub type Looks = u32;

/// Rows of [`Looks`] are padded to a multiple of this, so that loops over them need no remainder.
pub const LANES: usize = 8;

/// A kind in one of its looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    pub kind: u16,
    pub look: u8,
}

pub struct Kind {
    /// Positions in the input.
    pub cubes: Vec<usize>,
    pub looks: Vec<Faces<u16>>,
}

/// The rules that each face of the box obeys.
pub type Walls = Faces<Vec<Rule>>;

pub struct Board<'a> {
    pub problem: &'a Problem,
    pub cells: usize,
    pub kinds: Vec<Kind>,
    /// The kind of each cube that may be used.
    pub kind_of: Vec<u16>,
    /// The length of a row, which has [`Looks`] for each kind.
    pub width: usize,
    pub neighbours: Vec<Faces<Option<u8>>>,
    /// The cells on each face of the box, as bits.
    pub outer: Faces<u64>,
    pieces: HashMap<Faces<u16>, Piece>,
    /// A row for each colour and face.
    showing: Vec<Looks>,
}

impl<'a> Board<'a> {
    pub fn new(problem: &'a Problem) -> Board<'a> {
        let rules = problem.rules();
        let cells = rules.cells();
        let usable = &problem.cubes().faces()[..if rules.in_order { cells } else { problem.cubes().len() }];
        let mut kinds: Vec<Kind> = Vec::new();
        let mut kind_of = Vec::new();
        let mut pieces = HashMap::<Faces<u16>, Piece>::default();
        for (position, cube) in usable.iter().enumerate() {
            let least = least_look(&cube.map(|colour| colour.0 as u16), false);
            if !pieces.contains_key(&least) {
                let mut looks: Vec<_> = Rotation::all().map(|turn| turn.apply(&least)).collect();
                looks.sort_unstable();
                looks.dedup();
                pieces.extend(
                    looks
                        .iter()
                        .zip(0..)
                        .map(|(&faces, look)| (faces, Piece { kind: kinds.len() as u16, look })),
                );
                kinds.push(Kind { cubes: Vec::new(), looks });
            }
            kind_of.push(pieces[&least].kind);
            kinds[usize::from(pieces[&least].kind)].cubes.push(position);
        }
        let width = kinds.len().next_multiple_of(LANES);
        let mut showing = vec![0; problem.cubes().colours().len() * 6 * width];
        for (faces, piece) in &pieces {
            for (face, &colour) in faces.0.iter().enumerate() {
                showing[(6 * usize::from(colour) + face) * width + usize::from(piece.kind)] |=
                    1 << piece.look;
            }
        }
        let neighbours: Vec<Faces<Option<u8>>> = (0..cells)
            .map(|cell| Faces(Face::ALL).map(|face| rules.neighbour(cell, face).map(|next| next as u8)))
            .collect();
        let outer = Faces(Face::ALL)
            .map(|face| (0..cells).map(|cell| u64::from(neighbours[cell][face].is_none()) << cell).sum());
        Board { problem, cells, kinds, kind_of, width, neighbours, outer, pieces, showing }
    }

    /// The problem's own rules.
    pub fn walls(&self) -> Walls {
        Faces(Face::ALL).map(|face| vec![self.problem.rules().on(face)])
    }

    /// For each kind, the looks that have this colour on this face.
    #[inline(always)]
    pub fn showing(&self, face: Face, colour: u16) -> &[Looks] {
        &self.showing[(6 * usize::from(colour) + face as usize) * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn faces(&self, piece: Piece) -> Faces<u16> {
        self.kinds[usize::from(piece.kind)].looks[usize::from(piece.look)]
    }

    /// The piece that looks like this, if any cube does.
    pub fn piece(&self, faces: &Faces<u16>) -> Option<Piece> {
        self.pieces.get(faces).copied()
    }

    pub fn turned(&self, piece: Piece, turn: Rotation) -> Piece {
        self.pieces[&turn.apply(&self.faces(piece))]
    }

    /// The rotations that make one of the kind's cubes look like a piece.
    pub fn rotations(&self, cube: usize, piece: Piece) -> impl Iterator<Item = Rotation> + use<> {
        let faces = self.problem.cubes().faces()[cube].map(|colour| colour.0 as u16);
        let wanted = self.faces(piece);
        Rotation::all().filter(move |turn| turn.apply(&faces) == wanted)
    }

    /// A filling with these pieces, which takes the earliest of the cubes that are `allowed`.
    pub fn filling(&self, pieces: &[Piece], allowed: impl Fn(usize) -> bool) -> Filling {
        let mut stocks: Vec<_> =
            self.kinds.iter().map(|kind| kind.cubes.iter().filter(|&&cube| allowed(cube))).collect();
        let place = |&piece: &Piece| {
            let &cube = stocks[usize::from(piece.kind)]
                .next()
                .expect("a kind is used no more often than it has cubes");
            Placed { cube, rotation: self.rotations(cube, piece).next().expect("the cube is of that kind") }
        };
        Filling { cells: pieces.iter().map(place).collect() }
    }
}
