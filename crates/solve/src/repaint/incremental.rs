//! Scores a target from the same target without its last colour, and the few cubes that hold that colour.
//!
//! Those cubes have bitsets of their own, a fraction as long as the pool's, and only they are looked at.

use super::dense::{Bitsets, DenseScorer};
use super::pool::Pool;
use super::search::{BOTTOM, Scorer, TOP};
use cubewright_core::budget::{Meter, Stopped};
use fearless_simd::Level;

/// The holders are scored twice, so they must be well under half of the cubes, and should fill a vector.
pub fn suits(pool: &Pool) -> bool {
    let cubes: usize = pool.cubes.iter().map(|&(_, weight)| weight as usize).sum();
    3 * pool.holders[pool.colours() / 2] as usize <= cubes
        && pool.cubes.len() > 1536
        && pool.colours() * pool.cubes.len() <= 100_000_000
}

/// By colour, the cubes that hold it.
pub struct Holders(Vec<Bitsets>);

impl Holders {
    pub fn new(level: Level, pool: &Pool, meter: &mut Meter) -> Result<Holders, Stopped> {
        let of_colour = |colour: usize| {
            meter.work(3 * pool.cubes.len())?;
            Bitsets::new(level, &pool.holding(colour as u32), meter)
        };
        (0..pool.colours()).map(of_colour).collect::<Result<_, _>>().map(Holders)
    }

    pub fn scorer<'a>(&'a self, everyone: &'a Bitsets) -> impl Scorer + 'a {
        IncrementalScorer {
            everyone: everyone.scorer(),
            holders: self.0.iter().map(|sets| [sets.scorer(), sets.scorer()]).collect(),
            next: 0,
            last: None,
            base_of: None,
            base: [(); 2].map(|()| vec![0; self.0.len()]),
            under_ring: vec![0; self.0.len()],
            before: Vec::new(),
        }
    }
}

struct IncrementalScorer<'a> {
    everyone: DenseScorer<'a>,
    /// By colour, its holders without it in the target and with it.
    holders: Vec<[DenseScorer<'a>; 2]>,
    next: usize,
    /// The colour whose holders are open, unless everyone is.
    last: Option<u32>,
    /// An unfinished ring, and everyone's gains on the top and on the bottom under it.
    base_of: Option<Vec<u32>>,
    base: [Vec<u32>; 2],
    /// The gains on the bottom under the finished ring, as far as they were asked for.
    under_ring: Vec<u32>,
    before: Vec<u32>,
}

impl IncrementalScorer<'_> {
    fn rebase(&mut self, first: usize, ring: &[u32]) -> usize {
        if self.base_of.as_deref() == Some(ring) {
            return 0;
        }
        self.base_of = Some(ring.to_vec());
        let work = self.everyone.open_up_to(TOP, first, ring);
        work + self.everyone.gains(TOP, 0, &mut self.base[0])
            + self.everyone.gains(BOTTOM, 0, &mut self.base[1])
    }
}

impl Scorer for IncrementalScorer<'_> {
    fn open(&mut self, first: usize, colours: &[u32]) -> usize {
        self.next = first + colours.len();
        self.last = None;
        if self.next < TOP || colours.is_empty() {
            return self.everyone.open(first, colours);
        }
        let (earlier, last) = (&colours[..colours.len() - 1], colours[colours.len() - 1]);
        self.last = Some(last);
        let work = if self.next == TOP { self.rebase(first, earlier) } else { 0 };
        let [without, with] = &mut self.holders[last as usize];
        work + without.open_up_to(self.next, first, earlier) + with.open(first, colours)
    }

    fn gains(&mut self, depth: usize, lowest: usize, gains: &mut [u32]) -> usize {
        let work = if let Some(last) = self.last {
            let [without, with] = &mut self.holders[last as usize];
            self.before.resize(gains.len(), 0);
            let work = without.gains(depth, lowest, &mut self.before) + with.gains(depth, lowest, gains);
            let base = if self.next == TOP { &self.base[depth - TOP] } else { &self.under_ring };
            for ((gain, before), base) in gains.iter_mut().zip(&self.before).zip(&base[lowest..]) {
                *gain += base - before;
            }
            work
        } else {
            self.everyone.gains(depth, lowest, gains)
        };
        if (self.next, depth) == (TOP, BOTTOM) {
            self.under_ring[lowest..][..gains.len()].copy_from_slice(gains);
        }
        work
    }
}
