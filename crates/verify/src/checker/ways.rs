//! A tower as the checker sees it. Each cube is used in one of six ways, and no colour may be on more than
//! two faces of either axis. Such pairs form paths and cycles, which can be directed to make a tower.

use super::steps::{Fault, ensure};
use cubewright_core::format::fingerprint;
use cubewright_core::format::proof::{HEAVIEST, WAYS, Walls, Ways, each_way, ways_where};
use cubewright_core::messages::Phrase;
use cubewright_core::{Cubes, Faces};
use std::collections::BTreeSet;
use std::ops::Add;
use std::sync::LazyLock;

/// The colours of two opposite faces, the lower first.
pub type Pair = [usize; 2];

/// For each cube, the ways that are not ruled out.
pub type Open = Vec<Ways>;

pub struct Cube {
    pub faces: Faces<usize>,
    /// By way: the pair that runs front to back, the one that runs left to right, and the hidden one.
    pub ways: [[Pair; 3]; 6],
    /// One for each of its colours.
    pub shares: Vec<Share>,
}

/// By walls: the fewest and the most faces of a colour that can be on them.
pub type Load = [[i16; 2]; 3];

/// One colour of one cube.
#[derive(Clone, Copy)]
pub struct Share {
    pub colour: usize,
    loads: &'static [Load; 64],
}

impl Share {
    #[inline]
    pub fn load(&self, open: Ways) -> &Load {
        &self.loads[usize::from(open) % 64]
    }
}

/// By the faces of a colour in each of three pairs, as a number in base 3, and by the open ways.
static LOADS: LazyLock<[[Load; 64]; 27]> = LazyLock::new(|| {
    let range = |faces: [i16; 3], open: Ways, walls: Walls| {
        let on_walls = each_way(open).map(|way| on(walls, WAYS[way].map(|pair| faces[pair])));
        [on_walls.clone().min(), on_walls.max()].map(Option::unwrap_or_default)
    };
    std::array::from_fn(|number| {
        let faces = [1, 3, 9].map(|unit| number as i16 / unit % 3);
        std::array::from_fn(|open| Walls::EACH.map(|walls| range(faces, open as Ways, walls)))
    })
});

/// Of something that a way has on its three axes, the total on some walls.
#[inline]
pub fn on<T: Add<Output = T>>(walls: Walls, [front_back, left_right, _]: [T; 3]) -> T {
    match walls {
        Walls::FrontBack => front_back,
        Walls::LeftRight => left_right,
        Walls::All => front_back + left_right,
    }
}

/// How often one colour may be on these walls, and how many faces each cube puts there.
pub fn room(walls: Walls) -> i16 {
    on(walls, [2; 3])
}

impl Cube {
    fn new(faces: Faces<usize>) -> Cube {
        let pairs = faces.pairs().map(|[a, b]| [a.min(b), a.max(b)]);
        let share = |colour: usize| {
            let [a, b, c] = pairs.map(|pair| pair.iter().filter(|&&face| face == colour).count());
            Share { colour, loads: &LOADS[a + 3 * b + 9 * c] }
        };
        let shares = BTreeSet::from(faces.0).into_iter().map(share).collect();
        Cube { faces, ways: WAYS.map(|way| way.map(|pair| pairs[pair])), shares }
    }

    /// The least that an open way puts on some walls, given a weight for each colour.
    #[inline]
    pub fn lightest(&self, open: Ways, walls: Walls, weights: &[u64]) -> u64 {
        let [[a, b], [c, d], [e, f]] = self.ways[0];
        let pairs = [weights[a] + weights[b], weights[c] + weights[d], weights[e] + weights[f]];
        let mut lightest = 4 * HEAVIEST;
        for (way, [front, right, _]) in WAYS.into_iter().enumerate() {
            let all_bits_if_closed = u64::from(open >> way & 1).wrapping_sub(1);
            lightest = lightest.min(on(walls, [pairs[front], pairs[right], 0]) | all_bits_if_closed);
        }
        lightest
    }

    /// The first way with these pairs. Where a cube has equal pairs, it stands for all that look like it.
    pub fn way_with(&self, pairs: [Pair; 3]) -> usize {
        self.ways.iter().position(|way| *way == pairs).expect("these are the cube's own pairs")
    }

    pub fn distinct_ways(&self) -> Ways {
        ways_where(|way| self.way_with(self.ways[way]) == way)
    }

    /// What some ways become when the three selections exchange their roles.
    pub fn image(&self, ways: Ways, roles: [usize; 3]) -> Ways {
        each_way(ways)
            .fold(0, |image, way| image | 1 << self.way_with(roles.map(|role| self.ways[way][role])))
    }
}

pub struct Model {
    pub cubes: Vec<Cube>,
    pub colours: usize,
}

impl Model {
    pub fn new(cubes: &Cubes) -> Model {
        Model {
            cubes: fingerprint::numbered(cubes)
                .map(|cube| Cube::new(cube.map(|colour| colour as usize)))
                .collect(),
            colours: cubes.colours().len(),
        }
    }

    pub fn all_open(&self) -> Open {
        self.cubes.iter().map(Cube::distinct_ways).collect()
    }

    /// For each colour, the members' shares of it together.
    pub fn loads(&self, members: &[usize], open: &Open) -> Vec<Load> {
        let mut loads = vec![Load::default(); self.colours];
        for &member in members {
            for share in &self.cubes[member].shares {
                let totals = loads[share.colour].as_flattened_mut().iter_mut();
                for (total, own) in totals.zip(share.load(open[member]).as_flattened()) {
                    *total += own;
                }
            }
        }
        loads
    }

    /// Whether every choice of open ways stacks the members.
    pub fn always_stacks(&self, members: &[usize], open: &Open) -> bool {
        self.loads(members, open).iter().all(cannot_clash)
    }

    /// The subsets hold each of `all` once, and a colour that two of them may show cannot be one too many.
    /// Unless `may_share`, there is no such colour at all.
    pub fn ensure_independent(
        &self,
        subsets: &[Vec<usize>],
        all: &[usize],
        open: &Open,
        may_share: bool,
    ) -> Result<(), Fault> {
        let listed = subsets.concat();
        ensure_among(&listed, all)?;
        ensure(listed.len() == all.len(), Phrase("step-groups-incomplete"))?;
        let together = self.loads(all, open);
        for subset in subsets {
            for (own, together) in self.loads(subset, open).iter().zip(&together) {
                let [most_own, most] = [own, together].map(|load| load[Walls::All as usize][1]);
                let is_shared = 0 < most_own && most_own < most;
                ensure(!is_shared || may_share && cannot_clash(together), Phrase("step-groups-clash"))?;
            }
        }
        Ok(())
    }
}

fn cannot_clash(&[[_, front_back], [_, left_right], _]: &Load) -> bool {
    front_back <= 2 && left_right <= 2
}

/// The cubes differ from each other, and are all among `members`.
pub fn ensure_among(cubes: &[usize], members: &[usize]) -> Result<(), Fault> {
    let is_new = |(index, cube)| members.contains(cube) && !cubes[..index].contains(cube);
    ensure(cubes.iter().enumerate().all(is_new), Phrase("step-cubes-invalid"))
}
