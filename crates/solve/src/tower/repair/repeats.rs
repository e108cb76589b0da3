//! What a repair minimises: the faces beyond two that each colour has on each axis.

use crate::tower::model::group::Group;
use crate::tower::model::split::Ties;
use crate::tower::solve::first;
use cubewright_core::budget::Stopped;
use cubewright_core::{Budget, Colour, Cubes, Face, FaceOrder, Faces};

/// A cube's three pairs of colours.
pub type Pairs = [[usize; 2]; 3];

/// A *way* for a cube to stand is the pair on each of the two axes. Ways 2k and 2k + 1 hide the same pair.
pub const WAYS: [[usize; 2]; 6] = [[0, 1], [1, 0], [0, 2], [2, 0], [1, 2], [2, 1]];

pub fn way_of(pairs: [usize; 2]) -> usize {
    WAYS.iter().position(|&way| way == pairs).expect("the two axes have different pairs")
}

/// Cubes, with the number of their colours. A [`Group`] merges a cube's equal pairs, where a repair must say which face
/// it repaints.
pub struct Pile {
    pub cubes: Vec<Pairs>,
    pub colours: usize,
    /// The same cubes as the tower's engines see them.
    pub group: Group,
}

/// A way for each cube, and the repeats that they have.
#[derive(Clone)]
pub struct Assignment {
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
    pub fn new(cubes: Vec<Pairs>, colours: usize) -> Pile {
        let faces =
            |cube: &Pairs| Faces(std::array::from_fn(|face| Colour(cube.as_flattened()[face] as u32)));
        let group = Group::whole(&Vec::from_iter(cubes.iter().map(faces)));
        Pile { cubes, colours, group }
    }

    /// With numbers for labels.
    pub fn as_cubes(&self) -> Cubes {
        let line = |cube: &Pairs| {
            let faces = Faces(std::array::from_fn(|face| cube.as_flattened()[face]));
            FaceOrder::TOWER.list(&faces).map(|colour| colour.to_string())
        };
        Cubes::new(FaceOrder::TOWER, self.cubes.iter().map(line))
    }

    /// The sets of cubes that share no colour, smallest first, each with its cubes' positions.
    pub fn components(&self) -> Vec<(Vec<usize>, Pile)> {
        let mut components = self.group.components(Ties::Shared);
        components.sort_by_key(Vec::len);
        components.into_iter().map(|members| (members.clone(), self.subset(&members))).collect()
    }

    /// By cube: the next in a ring of those with the same pairs, and that one's way for each of its own.
    pub fn twins(&self) -> Vec<Option<(usize, [usize; 6])>> {
        // Two equal cubes have equal pairs at each place of this order.
        let ascending_pairs = |cube: usize| {
            let mut pairs = [0, 1, 2];
            pairs.sort_by_key(|&pair| {
                let [a, b] = self.cubes[cube][pair];
                [a.min(b), a.max(b)]
            });
            pairs
        };
        let mut twins = vec![None; self.cubes.len()];
        for ring in self.group.twins() {
            for (&cube, &twin) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                let mut image = [0; 3];
                for (own, theirs) in ascending_pairs(cube).into_iter().zip(ascending_pairs(twin)) {
                    image[own] = theirs;
                }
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
        Pile::new(cubes.collect(), used.len())
    }

    pub fn assignment(&self, ways: Vec<usize>) -> Assignment {
        let mut surplus = Surplus::new(self.colours);
        let repeats = self.cubes.iter().zip(&ways).map(|(cube, &way)| surplus.add(cube, way, 1)).sum();
        Assignment { ways, repeats }
    }
}

/// Ways with no repeat, if there are any.
pub fn without_repeats(pile: &Pile, budget: &Budget) -> Result<Option<Assignment>, Stopped> {
    let solution = first(&pile.as_cubes(), budget).ok().filter(|solution| solution.exact).ok_or(Stopped)?;
    let way = |rotation: &cubewright_core::Rotation| {
        way_of([Face::F, Face::L].map(|side| rotation.source(side).axis() as usize))
    };
    Ok(solution.tower.map(|tower| pile.assignment(tower.rotations.iter().map(way).collect())))
}
