//! What one cube can be repainted to.

use super::palette::Paint;
use cubewright_core::Faces;
use cubewright_core::budget::{Meter, Stopped};
use foldhash::HashSet;

/// By the faces that each takes. Of those with the same pairs, one is kept.
pub struct Variants {
    pub by_cost: Vec<Vec<Faces<Paint>>>,
    seen: HashSet<[[Paint; 2]; 3]>,
    colours: usize,
}

impl Variants {
    pub fn new(cube: Faces<Paint>, colours: usize) -> Variants {
        let mut variants = Variants { by_cost: Vec::new(), seen: HashSet::default(), colours };
        let mut free = variants.unseen([cube]);
        for face in (0..6).filter(|&face| cube.0[face].is_none()) {
            free = variants.unseen(free.into_iter().flat_map(|cube| painted(cube, face, colours)));
        }
        variants.by_cost.push(free);
        variants
    }

    fn unseen(&mut self, cubes: impl IntoIterator<Item = Faces<Paint>>) -> Vec<Faces<Paint>> {
        let is_new = |cube: &Faces<Paint>| {
            let mut pairs = cube.pairs().map(|[a, b]| [a.min(b), a.max(b)]);
            pairs.sort_unstable();
            self.seen.insert(pairs)
        };
        cubes.into_iter().filter(is_new).collect()
    }

    pub fn costing(&mut self, cost: usize, meter: &mut Meter) -> Result<&[Faces<Paint>], Stopped> {
        while self.by_cost.len() <= cost {
            let (colours, mut dearer) = (self.colours, Vec::new());
            for cube in self.by_cost[self.by_cost.len() - 1].clone() {
                meter.work(300 * colours)?;
                dearer.extend(self.unseen((0..6).flat_map(|face| painted(cube, face, colours))));
            }
            self.by_cost.push(dearer);
        }
        Ok(&self.by_cost[cost])
    }
}

fn painted(mut cube: Faces<Paint>, face: usize, colours: usize) -> impl Iterator<Item = Faces<Paint>> {
    (0..colours).map(move |colour| {
        cube.0[face] = Some(colour);
        cube
    })
}
