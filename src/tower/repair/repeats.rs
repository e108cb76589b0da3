//! What a repair minimises: the faces beyond two that each colour has on each axis.

use crate::{Cubes, FaceOrder, Faces};

/// A cube's three pairs of colours.
pub type Pairs = [[usize; 2]; 3];

/// A *way* for a cube to stand is the pair on each of the two axes. Ways 2k and 2k + 1 hide the same pair.
pub const WAYS: [[usize; 2]; 6] = [[0, 1], [1, 0], [0, 2], [2, 0], [1, 2], [2, 1]];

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

    pub fn stance(&self, ways: Vec<usize>) -> Stance {
        let mut surplus = Surplus::new(self.colours);
        let repeats = self.cubes.iter().zip(&ways).map(|(cube, &way)| surplus.add(cube, way, 1)).sum();
        Stance { ways, repeats }
    }
}
