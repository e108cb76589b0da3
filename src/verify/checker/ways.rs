//! A tower as the checker sees it. Each cube is used in one of six ways, and no colour may be on more than
//! two faces of either axis. Such pairs form paths and cycles, which can be directed to make a tower.

use super::steps::{Fault, ensure};
use crate::format::fingerprint;
use crate::format::proof::{WAYS, Walls, Ways, each_way, ways_where};
use crate::messages::Phrase;
use crate::{Cubes, Faces};

/// The colours of two opposite faces, the lower first.
pub type Pair = [usize; 2];

/// For each cube, the ways that are not ruled out.
pub type Open = Vec<Ways>;

pub struct Cube {
    pub faces: Faces<usize>,
    /// By way: the pair that runs front to back, the one that runs left to right, and the hidden one.
    pub ways: [[Pair; 3]; 6],
    /// By walls, each of the cube's colours.
    pub shares: [Vec<Share>; 3],
}

/// By the set of open ways: the fewest and the most faces of a colour that a cube puts on some walls.
pub struct Share {
    pub colour: usize,
    pub range: [[u8; 2]; 64],
}

/// How often one colour may be on these walls, and how many faces each cube puts there.
pub fn room(walls: Walls) -> usize {
    if walls == Walls::All { 4 } else { 2 }
}

impl Cube {
    fn new(faces: Faces<usize>) -> Cube {
        let pairs = faces.pairs().map(|[a, b]| [a.min(b), a.max(b)]);
        let mut cube =
            Cube { faces, ways: WAYS.map(|way| way.map(|pair| pairs[pair])), shares: Default::default() };
        let mut colours = faces.0.to_vec();
        colours.sort_unstable();
        colours.dedup();
        cube.shares =
            Walls::EACH.map(|walls| colours.iter().map(|&colour| cube.share(walls, colour)).collect());
        cube
    }

    fn share(&self, walls: Walls, colour: usize) -> Share {
        let mut range = [[0; 2]; 64];
        for way in 0..WAYS.len() {
            let faces = self.shown(way, walls).iter().filter(|&&shown| shown == colour).count() as u8;
            range[1 << way] = [faces; 2];
            for earlier in 1..1 << way {
                let [fewest, most] = range[earlier];
                range[earlier | 1 << way] = [fewest.min(faces), most.max(faces)];
            }
        }
        Share { colour, range }
    }

    /// The colours that a way puts on some walls.
    pub fn shown(&self, way: usize, walls: Walls) -> &[usize] {
        match walls {
            Walls::FrontBack => &self.ways[way][0],
            Walls::LeftRight => &self.ways[way][1],
            Walls::All => self.ways[way][..2].as_flattened(),
        }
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

    /// For each colour, the fewest and the most faces that the members can put on some walls.
    pub fn ranges(&self, members: &[usize], open: &Open, walls: Walls) -> Vec<[usize; 2]> {
        let mut ranges = vec![[0; 2]; self.colours];
        for &member in members {
            for share in &self.cubes[member].shares[walls as usize] {
                let [fewest, most] = share.range[usize::from(open[member])];
                ranges[share.colour][0] += usize::from(fewest);
                ranges[share.colour][1] += usize::from(most);
            }
        }
        ranges
    }

    /// Whether every choice of open ways stacks the members.
    pub fn always_stacks(&self, members: &[usize], open: &Open) -> bool {
        let axes = [Walls::FrontBack, Walls::LeftRight];
        axes.into_iter().all(|walls| self.ranges(members, open, walls).iter().all(|&[_, most]| most <= 2))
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
        let shown = self.ranges(all, open, Walls::All);
        let on_axes = [Walls::FrontBack, Walls::LeftRight].map(|walls| self.ranges(all, open, walls));
        for subset in subsets {
            for (colour, [_, most]) in self.ranges(subset, open, Walls::All).into_iter().enumerate() {
                let is_shared = 0 < most && most < shown[colour][1];
                let is_harmless = may_share && on_axes.iter().all(|ranges| ranges[colour][1] <= 2);
                ensure(!is_shared || is_harmless, Phrase("step-groups-clash"))?;
            }
        }
        Ok(())
    }
}

/// The cubes differ from each other, and are all among `members`.
pub fn ensure_among(cubes: &[usize], members: &[usize]) -> Result<(), Fault> {
    let is_new = |(index, cube)| members.contains(cube) && !cubes[..index].contains(cube);
    ensure(cubes.iter().enumerate().all(is_new), Phrase("step-cubes-invalid"))
}
