//! Scores targets with one bit per cube, 512 cubes to a vector. It suits few colours.

use super::pool::Pool;
use super::search::{ORDER, Scorer};
use cubewright_core::Rotation;
use cubewright_core::budget::{Meter, Stopped};
use fearless_simd::{Level, dispatch, prelude::*, u32x16};

/// A set among 512 cubes. The 32 cubes of a lane have the same weight.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Block([u32; 16]);

impl Block {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u32x16<S> {
        u32x16::from_slice(simd, &self.0)
    }
}

/// With more colours, lists of each colour's cubes are shorter than these sets.
pub fn suits(pool: &Pool) -> bool {
    pool.colours() <= 192 && pool.colours().saturating_mul(pool.cubes.len()) <= 600_000_000
}

pub struct Bitsets {
    level: Level,
    weights: Vec<Block>,
    /// By colour, then block: the cubes that have the colour on each face.
    painted: Vec<[Block; 6]>,
    /// For each symmetry, the face that it brings to each depth.
    sources: Vec<[u8; 6]>,
}

impl Bitsets {
    pub fn new(level: Level, pool: &Pool, meter: &mut Meter) -> Result<Bitsets, Stopped> {
        let mut next_bit = std::collections::BTreeMap::new();
        for (_, weight) in &pool.cubes {
            *next_bit.entry(*weight).or_insert(0usize) += 1;
        }
        let mut lanes = Vec::new();
        for (&weight, cubes) in &mut next_bit {
            let start = lanes.len();
            lanes.resize(start + cubes.div_ceil(32), weight);
            *cubes = 32 * start;
        }
        lanes.resize(lanes.len().next_multiple_of(16), 0);
        let weights: Vec<Block> = lanes.as_chunks().0.iter().copied().map(Block).collect();
        let mut painted = Vec::with_capacity(pool.colours() * weights.len());
        for _ in 0..pool.colours() {
            meter.work(200 * weights.len())?;
            painted.resize(painted.len() + weights.len(), [Block::default(); 6]);
        }
        for (cube, weight) in &pool.cubes {
            meter.work(50)?;
            let next = next_bit.entry(*weight).or_default();
            let bit = *next;
            *next += 1;
            for (face, colour) in cube.0.into_iter().enumerate().filter(|&(_, colour)| colour != Pool::BLANK)
            {
                painted[colour as usize * weights.len() + bit / 512][face].0[bit / 32 % 16] |=
                    1 << (bit % 32);
            }
        }
        let sources =
            Rotation::symmetries(pool.mirrors).map(|r| ORDER.map(|face| r.source(face) as u8)).collect();
        Ok(Bitsets { level, weights, painted, sources })
    }

    pub fn scorer(&self) -> DenseScorer<'_> {
        DenseScorer { sets: self, next: 0, arriving: vec![Default::default(); self.weights.len()] }
    }

    #[inline(always)]
    fn of_colour(&self, colour: usize) -> &[[Block; 6]] {
        &self.painted[colour * self.weights.len()..][..self.weights.len()]
    }
}

pub struct DenseScorer<'a> {
    sets: &'a Bitsets,
    next: usize,
    /// By block, for the next depth and the one after it: the cubes with a best rotation that brings
    /// each face there.
    arriving: Vec<[[Block; 6]; 2]>,
}

impl Scorer for DenseScorer<'_> {
    fn open(&mut self, first: usize, colours: &[u32]) -> usize {
        self.open_up_to(first + colours.len(), first, colours)
    }

    fn gains(&mut self, depth: usize, lowest: usize, gains: &mut [u32]) -> usize {
        dispatch!(self.sets.level, simd => self.count_gains(simd, depth - self.next, lowest, gains));
        8 * gains.len() * self.arriving.len()
    }
}

impl DenseScorer<'_> {
    /// As [`Scorer::open`], with the faces between the last colour and depth `next` left blank.
    pub fn open_up_to(&mut self, next: usize, first: usize, colours: &[u32]) -> usize {
        self.next = next;
        dispatch!(self.sets.level, simd => match colours.len() {
            0 => self.find_best_rotations::<_, 0>(simd, first, colours),
            1 => self.find_best_rotations::<_, 1>(simd, first, colours),
            2 => self.find_best_rotations::<_, 2>(simd, first, colours),
            3 => self.find_best_rotations::<_, 3>(simd, first, colours),
            4 => self.find_best_rotations::<_, 4>(simd, first, colours),
            _ => self.find_best_rotations::<_, 5>(simd, first, colours),
        });
        300 * self.arriving.len()
    }

    #[inline(always)]
    fn find_best_rotations<S: Simd, const PLACED: usize>(&mut self, simd: S, first: usize, colours: &[u32]) {
        let sets = self.sets;
        let painted: [_; PLACED] = std::array::from_fn(|i| sets.of_colour(colours[i] as usize));
        let none = u32x16::splat(simd, 0);
        let after = (self.next + 1).min(5);
        // `more_than[r][k]`: the cubes that match more than k faces under symmetry r.
        let mut more_than = [[none; PLACED]; 48];
        for (block, arriving) in self.arriving.iter_mut().enumerate() {
            let mut under_any = [none; PLACED];
            for (sources, more_than) in sets.sources.iter().zip(&mut more_than) {
                let mut counts = [none; PLACED];
                for i in 0..PLACED {
                    let matches = painted[i][block][sources[first + i] as usize].load(simd);
                    for k in (1..=i).rev() {
                        counts[k] |= counts[k - 1] & matches;
                    }
                    counts[0] |= matches;
                }
                for k in 0..PLACED {
                    under_any[k] |= counts[k];
                }
                *more_than = counts;
            }
            let mut found = [[none; 6]; 2];
            for (sources, more_than) in sets.sources.iter().zip(&more_than) {
                let mut best = !none;
                for k in 0..PLACED {
                    best &= more_than[k] | !under_any[k];
                }
                found[0][sources[self.next] as usize] |= best;
                found[1][sources[after] as usize] |= best;
            }
            for (found, arriving) in found.as_flattened().iter().zip(arriving.as_flattened_mut()) {
                found.store_slice(&mut arriving.0);
            }
        }
    }

    #[inline(always)]
    fn count_gains<S: Simd>(&self, simd: S, ahead: usize, lowest: usize, gains: &mut [u32]) {
        for (colour, gain) in (lowest..).zip(gains) {
            let mut total = u32x16::splat(simd, 0);
            let blocks = self.sets.of_colour(colour).iter().zip(&self.arriving).zip(&self.sets.weights);
            for ((painted, arriving), weights) in blocks {
                let mut gaining = u32x16::splat(simd, 0);
                for (painted, arriving) in painted.iter().zip(&arriving[ahead]) {
                    gaining |= painted.load(simd) & arriving.load(simd);
                }
                total += gaining.count_ones() * weights.load(simd);
            }
            *gain = total.reduce_sum();
        }
    }
}
