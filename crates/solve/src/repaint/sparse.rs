//! Scores targets by visiting only the cubes that hold a colour. It suits many colours.

use super::pool::Pool;
use super::search::{ORDER, Scorer};
use cubewright_core::Rotation;
use cubewright_core::budget::{Meter, Stopped};

#[derive(Clone, Copy, Default)]
struct Holder {
    cube: u32,
    weight: u32,
    /// The faces that have the colour, as bits.
    faces: u8,
}

pub struct Lists<'a> {
    pool: &'a Pool,
    holders: Vec<Holder>,
    /// Where each colour's holders start.
    starts: Vec<usize>,
    /// By depth and set of faces: the symmetries that bring one of those faces there, as bits.
    bringing: [[u64; 64]; 6],
}

#[inline]
fn faces_with(cube: &[u32; 6], colour: u32) -> usize {
    (0..6).map(|face| usize::from(cube[face] == colour) << face).sum()
}

impl<'a> Lists<'a> {
    pub fn new(pool: &'a Pool, meter: &mut Meter) -> Result<Lists<'a>, Stopped> {
        let distinct = |cube: [u32; 6]| {
            let is_first =
                move |&face: &usize| cube[face] != Pool::BLANK && !cube[..face].contains(&cube[face]);
            (0..6).filter(is_first).map(move |face| cube[face])
        };
        let mut starts = vec![0; pool.colours() + 1];
        for (cube, _) in &pool.cubes {
            meter.work(50)?;
            for colour in distinct(cube.0) {
                starts[colour as usize] += 1;
            }
        }
        for colour in 1..starts.len() {
            starts[colour] += starts[colour - 1];
        }
        let mut holders = vec![Holder::default(); starts[pool.colours()]];
        for (index, &(cube, weight)) in pool.cubes.iter().enumerate().rev() {
            meter.work(100)?;
            for colour in distinct(cube.0) {
                starts[colour as usize] -= 1;
                let faces = faces_with(&cube.0, colour) as u8;
                holders[starts[colour as usize]] = Holder { cube: index as u32, weight, faces };
            }
        }
        let bringing = ORDER.map(|position| {
            std::array::from_fn(|faces| {
                let symmetries = Rotation::symmetries(pool.mirrors);
                symmetries.map(|r| (faces as u64 >> r.source(position) as usize & 1) << r.index()).sum()
            })
        });
        Ok(Lists { pool, holders, starts, bringing })
    }

    pub fn scorer(&self) -> impl Scorer + '_ {
        SparseScorer {
            lists: self,
            placed: Vec::new(),
            best_rotations: vec![u64::MAX; self.pool.cubes.len()],
        }
    }

    fn of_colour(&self, colour: usize) -> &[Holder] {
        &self.holders[self.starts[colour]..self.starts[colour + 1]]
    }
}

struct SparseScorer<'a> {
    lists: &'a Lists<'a>,
    placed: Vec<u32>,
    /// For each cube, the symmetries under which it matches most of the partial target.
    best_rotations: Vec<u64>,
}

impl Scorer for SparseScorer<'_> {
    /// A scorer serves one stage, so `first` is the same in every call.
    fn open(&mut self, first: usize, colours: &[u32]) -> usize {
        let unchanged = self.placed.iter().zip(colours).take_while(|(old, new)| old == new).count();
        let mut work = 0;
        for &changed in self.placed[unchanged..].iter().chain(&colours[unchanged..]) {
            for holder in self.lists.of_colour(changed as usize) {
                let cube = &self.lists.pool.cubes[holder.cube as usize].0.0;
                let mut at_least = [u64::MAX, 0, 0, 0, 0, 0];
                for (i, &colour) in colours.iter().enumerate() {
                    let matching = self.lists.bringing[first + i][faces_with(cube, colour)];
                    for k in (1..6).rev() {
                        at_least[k] |= at_least[k - 1] & matching;
                    }
                }
                self.best_rotations[holder.cube as usize] =
                    at_least.into_iter().rfind(|&set| set != 0).unwrap_or(0);
                work += 30;
            }
        }
        self.placed.clear();
        self.placed.extend(colours);
        work + 30
    }

    fn gains(&mut self, depth: usize, lowest: usize, gains: &mut [u32]) -> usize {
        let bringing = &self.lists.bringing[depth];
        let gain_of = |holder: &Holder| {
            let gains = self.best_rotations[holder.cube as usize] & bringing[holder.faces as usize & 63] != 0;
            u32::from(gains) * holder.weight
        };
        for (colour, gain) in (lowest..).zip(gains.iter_mut()) {
            *gain = self.lists.of_colour(colour).iter().map(gain_of).sum();
        }
        3 * (self.lists.starts[lowest + gains.len()] - self.lists.starts[lowest])
    }
}
