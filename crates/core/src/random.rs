//! Seeded random numbers that are the same on every platform and in every release.

use crate::{Faces, Rotation};

/// SplitMix64. It is written out because seeds are stored by users and must keep their meaning.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(seed)
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        z ^ (z >> 31)
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        (self.bits() % bound as u64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The cube, turned at random.
    pub fn tumble<T: Copy>(&mut self, cube: &Faces<T>) -> Faces<T> {
        Rotation::nth(self.below(24)).apply(cube)
    }
}

/// What the tests of several crates try.
impl Random {
    /// A tower whose cubes already stand as a solution. With `balanced`, every colour is on six faces.
    pub fn planted(&mut self, cubes: usize, colours: usize, balanced: bool) -> crate::Cubes {
        let mut columns = [(); 6].map(|()| (0..colours).collect::<Vec<_>>());
        for column in &mut columns {
            self.shuffle(column);
        }
        let mut label = |cube: usize, face: usize| {
            if face < 4 || balanced { columns[face][cube] } else { self.below(colours) }
        };
        let lines = (0..cubes).map(|cube| std::array::from_fn(|face| label(cube, face).to_string()));
        crate::Cubes::new(crate::FaceOrder::TOWER, lines)
    }

    /// Cubes with every face drawn uniformly.
    pub fn cubes(&mut self, cubes: usize, colours: usize) -> crate::Cubes {
        let lines = (0..cubes).map(|_| [(); 6].map(|()| self.below(colours).to_string()));
        crate::Cubes::new(crate::FaceOrder::TOWER, lines)
    }
}
