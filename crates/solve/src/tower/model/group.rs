//! Some of a tower's cubes, as a problem of their own.

use super::piece::{Choices, Piece};
use cubewright_core::tower::check_tower;
use cubewright_core::{Colour, Cubes, Error, Faces};

/// Some cubes, with their colours numbered from 0.
#[derive(Clone, Debug)]
pub struct Group {
    /// Each piece's position in the tower.
    pub cubes: Vec<usize>,
    pub pieces: Vec<Piece>,
    pub colours: usize,
}

impl Group {
    /// All the cubes of a tower.
    pub fn of(cubes: &Cubes) -> Result<Group, Error> {
        check_tower(cubes)?;
        Ok(Group::whole(cubes.faces()))
    }

    pub fn whole(cubes: &[Faces<Colour>]) -> Group {
        // Equal cubes become equal pieces however they lie, which is how the engines know them.
        let mut firsts = foldhash::HashMap::default();
        let piece = |cube: &Faces<Colour>| {
            let mut pairs = cube.pairs().map(|[a, b]| [a.min(b), a.max(b)]);
            pairs.sort_unstable();
            *firsts.entry(pairs).or_insert_with(|| Piece::new(cube))
        };
        let pieces: Vec<Piece> = cubes.iter().map(piece).collect();
        let colours =
            cubes.iter().flat_map(|cube| cube.0).map(|colour| colour.index() + 1).max().unwrap_or(0);
        Group { cubes: (0..cubes.len()).collect(), pieces, colours }
    }

    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    pub fn choices(&self) -> Vec<Choices> {
        self.pieces.iter().map(|piece| piece.choices).collect()
    }

    /// The sets of two or more equal members, each ascending.
    pub fn twins(&self) -> Vec<Vec<usize>> {
        let mut members = Vec::from_iter(0..self.len());
        members.sort_by_key(|&member| self.pieces[member]);
        let sets = members.chunk_by(|&a, &b| self.pieces[a] == self.pieces[b]);
        sets.filter(|set| set.len() > 1).map(Vec::from).collect()
    }

    /// How many faces carry each colour.
    pub fn face_counts(&self) -> Vec<usize> {
        let mut faces = vec![0; self.colours];
        for piece in &self.pieces {
            for (pair, copies) in piece.pairs.iter().zip(piece.copies) {
                for &colour in pair {
                    faces[usize::from(colour)] += usize::from(copies);
                }
            }
        }
        faces
    }

    /// The group of these members.
    pub fn subgroup(&self, members: impl Iterator<Item = usize>) -> Group {
        let mut renamed = vec![None; self.colours];
        let mut subgroup = Group { cubes: Vec::new(), pieces: Vec::new(), colours: 0 };
        for member in members {
            let mut piece = self.pieces[member];
            let kinds = piece.kinds();
            for colour in piece.pairs[kinds].as_flattened_mut() {
                *colour = *renamed[*colour as usize].get_or_insert_with(|| {
                    subgroup.colours += 1;
                    subgroup.colours as u16 - 1
                });
            }
            subgroup.cubes.push(self.cubes[member]);
            subgroup.pieces.push(piece);
        }
        subgroup
    }

    /// For each colour, the members that may show it, with the most faces of it that one pair has.
    pub fn carriers(&self) -> Vec<Vec<(usize, u8)>> {
        let mut carriers = vec![Vec::new(); self.colours];
        for (member, piece) in self.pieces.iter().enumerate() {
            for colour in piece.colours_of(piece.showable()) {
                carriers[colour as usize].push((member, piece.most_ends(colour)));
            }
        }
        carriers
    }
}
