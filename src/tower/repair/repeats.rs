//! What a repair minimises: the faces beyond two that each colour has on each axis.

use crate::{Cubes, FaceOrder, Faces};

/// A cube's three pairs of colours.
pub type Pairs = [[usize; 2]; 3];

/// A *way* for a cube to stand is the pair on each of the two axes. Ways 2k and 2k + 1 hide the same pair.
pub const WAYS: [[usize; 2]; 6] = [[0, 1], [1, 0], [0, 2], [2, 0], [1, 2], [2, 1]];

pub fn way_of(pairs: [usize; 2]) -> usize {
    WAYS.iter().position(|&way| way == pairs).expect("the two axes have different pairs")
}

/// Cubes, with the number of their colours.
pub struct Pile {
    pub cubes: Vec<Pairs>,
    pub colours: usize,
}

/// A way for each cube, and the repeats that they have.
#[derive(Clone)]
pub struct Stance {
    pub ways: Vec<usize>,
    pub repeats: i32,
}

/// By colour and axis, the faces shown less 2.
pub struct Surplus(pub Vec<[i32; 2]>);

impl Surplus {
    pub fn new(colours: usize) -> Surplus {
        Surplus(vec![[-2; 2]; colours])
    }

    /// Adds a cube, or with a `sign` of −1 removes it. It gives the change in the repeats.
    #[inline(always)]
    pub fn add(&mut self, cube: &Pairs, way: usize, sign: i32) -> i32 {
        let mut change = 0;
        for axis in 0..2 {
            for colour in cube[WAYS[way][axis]] {
                let surplus = &mut self.0[colour][axis];
                change += (*surplus + sign).max(0) - (*surplus).max(0);
                *surplus += sign;
            }
        }
        change
    }
}

impl Pile {
    /// With numbers for labels.
    pub fn as_cubes(&self) -> Cubes {
        let line = |cube: &Pairs| {
            let faces = Faces(std::array::from_fn(|face| cube.as_flattened()[face]));
            FaceOrder::TOWER.list(&faces).map(|colour| colour.to_string())
        };
        Cubes::new(FaceOrder::TOWER, self.cubes.iter().map(line))
    }

    /// The sets of cubes that share no colour, smallest first, each with its cubes' positions.
    pub fn groups(&self) -> Vec<(Vec<usize>, Pile)> {
        let mut cubes_with = vec![Vec::new(); self.colours];
        for (position, cube) in self.cubes.iter().enumerate() {
            cube.as_flattened().iter().for_each(|&colour| cubes_with[colour].push(position));
        }
        let mut is_taken = vec![false; self.cubes.len()];
        let mut groups = Vec::new();
        for start in 0..self.cubes.len() {
            let (mut members, mut waiting) = (Vec::new(), vec![start]);
            while let Some(position) = waiting.pop() {
                if !std::mem::replace(&mut is_taken[position], true) {
                    members.push(position);
                    self.cubes[position]
                        .as_flattened()
                        .iter()
                        .for_each(|&colour| waiting.append(&mut cubes_with[colour]));
                }
            }
            if !members.is_empty() {
                members.sort_unstable();
                let pile = self.subset(&members);
                groups.push((members, pile));
            }
        }
        groups.sort_by_key(|(members, _)| members.len());
        groups
    }

    /// By cube: the next in a ring of those with the same pairs, and that one's way for each of its own.
    pub fn twins(&self) -> Vec<Option<(usize, [usize; 6])>> {
        let sorted = |cube: usize| {
            let mut pairs = [0, 1, 2].map(|pair| {
                let [a, b] = self.cubes[cube][pair];
                ([a.min(b), a.max(b)], pair)
            });
            pairs.sort_unstable();
            (pairs.map(|(colours, _)| colours), cube, pairs.map(|(_, pair)| pair))
        };
        let mut all = Vec::from_iter((0..self.cubes.len()).map(sorted));
        all.sort_unstable();
        let mut twins = vec![None; self.cubes.len()];
        for ring in all.chunk_by(|a, b| a.0 == b.0).filter(|ring| ring.len() > 1) {
            for (&(_, cube, own), &(_, twin, theirs)) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                let mut image = [0; 3];
                (0..3).for_each(|rank| image[own[rank]] = theirs[rank]);
                twins[cube] = Some((twin, WAYS.map(|way| way_of(way.map(|pair| image[pair])))));
            }
        }
        twins
    }

    /// With its colours numbered afresh, in the order that they had.
    fn subset(&self, positions: &[usize]) -> Pile {
        let mut used = Vec::from_iter(positions.iter().flat_map(|&position| self.cubes[position]).flatten());
        used.sort_unstable();
        used.dedup();
        let renumbered = |pair: [usize; 2]| pair.map(|colour| used.partition_point(|&other| other < colour));
        let cubes = positions.iter().map(|&position| self.cubes[position].map(renumbered));
        Pile { cubes: cubes.collect(), colours: used.len() }
    }

    pub fn stance(&self, ways: Vec<usize>) -> Stance {
        let mut surplus = Surplus::new(self.colours);
        let repeats = self.cubes.iter().zip(&ways).map(|(cube, &way)| surplus.add(cube, way, 1)).sum();
        Stance { ways, repeats }
    }
}
