//! Tells colours apart by the ranks of the colours around them, until that tells no more apart.
//!
//! A colour's surroundings are summed as a hash. A collision only leaves two colours together for longer.

use cubewright_core::budget::Stopped;
use cubewright_core::{Budget, Face, Faces, Rotation};
use std::cmp::Reverse;

pub struct Refiner {
    mirrors: bool,
    /// By colour.
    hashes: Vec<u64>,
    has_moved: Vec<bool>,
}

fn mixed(value: u64) -> u64 {
    let product = u128::from(value ^ 0x2545_F491_4F6C_DD1D) * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}

impl Refiner {
    pub fn new(colours: usize, mirrors: bool) -> Refiner {
        Refiner { mirrors, hashes: vec![0; colours], has_moved: vec![false; colours] }
    }

    /// For each face, a hash of the cube's looks with that face on top.
    fn surroundings(&self, cube: &Faces<u32>, ranks: &[u32]) -> Faces<u64> {
        let copies = |colour: u32| cube.0.iter().filter(|&&other| other == colour).count() as u64;
        let marks = cube.map(|colour| mixed(u64::from(ranks[colour as usize]) << 3 | copies(colour)));
        let mut hashes = Faces([0u64; 6]);
        for turn in Rotation::symmetries(self.mirrors) {
            let top = turn.source(Face::U);
            let mut look = 0u64;
            for face in Face::ALL.map(|position| turn.source(position)) {
                look = look.rotate_left(11).wrapping_add(marks[face] ^ u64::from(cube[face] == cube[top]));
            }
            hashes[top] = hashes[top].wrapping_add(mixed(look));
        }
        hashes
    }

    /// Splits the cells of `colours`, which are on the cubes `members`. Returns those of two or more, by rank.
    pub fn refine(
        &mut self,
        cubes: &[Faces<u32>],
        members: &[usize],
        colours: &[u32],
        ranks: &mut [u32],
        budget: &Budget,
    ) -> Result<Vec<Vec<u32>>, Stopped> {
        let mut undecided = colours.to_vec();
        let mut added = vec![Faces([0u64; 6]); members.len()];
        let mut moved = colours.to_vec();
        for &colour in colours {
            self.hashes[colour as usize] = 0;
        }
        while !moved.is_empty() && !undecided.is_empty() {
            for &colour in &moved {
                self.has_moved[colour as usize] = true;
            }
            for (cube, added) in members.iter().map(|&member| &cubes[member]).zip(&mut added) {
                if cube.0.iter().any(|&colour| self.has_moved[colour as usize]) {
                    if budget.is_spent() {
                        return Err(Stopped);
                    }
                    let now = self.surroundings(cube, ranks);
                    for face in Face::ALL {
                        let hash = &mut self.hashes[cube[face] as usize];
                        *hash = hash.wrapping_add(now[face]).wrapping_sub(added[face]);
                    }
                    *added = now;
                }
            }
            for colour in moved.drain(..) {
                self.has_moved[colour as usize] = false;
            }
            undecided = self.split(undecided, ranks, &mut moved);
        }
        Ok(undecided.chunk_by(|&a, &b| ranks[a as usize] == ranks[b as usize]).map(<[u32]>::to_vec).collect())
    }

    /// Returns the colours that still share a rank, by rank. The largest part of a cell keeps its rank, so that few move.
    fn split(&self, mut colours: Vec<u32>, ranks: &mut [u32], moved: &mut Vec<u32>) -> Vec<u32> {
        let hash = |colour: u32| self.hashes[colour as usize];
        colours.sort_by_key(|&colour| (ranks[colour as usize], hash(colour)));
        let mut parts: Vec<(u32, Reverse<usize>, &[u32])> = colours
            .chunk_by(|&a, &b| ranks[a as usize] == ranks[b as usize] && hash(a) == hash(b))
            .map(|part| (ranks[part[0] as usize], Reverse(part.len()), part))
            .collect();
        parts.sort_by_key(|&(rank, size, _)| (rank, size));
        let mut undecided = Vec::with_capacity(colours.len());
        let mut next = 0;
        for (rank, _, part) in parts {
            if rank < next {
                for &colour in part {
                    ranks[colour as usize] = next;
                }
                moved.extend(part);
            }
            next = next.max(rank) + part.len() as u32;
            if part.len() > 1 {
                undecided.extend(part);
            }
        }
        undecided
    }
}
