//! Which pair each lane branches on. It affects only the size of the search, never its result.
//!
//! The best pair is one that its cube takes about half of, and whose colours are close to forcing something.

use super::counts::Pairs;
use super::vector::{Row, Vector, WHOLE, is_in};
use fearless_simd::prelude::*;

#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// By the faces that a colour is short of its quota (1, 2) and can spare (1, 2, more): its weight on the pair
    /// itself, and on another pair of a cube with two options left, or with three.
    pub colour: [[[f32; 3]; 3]; 2],
    /// For a cube with two options left, or three: a constant, and the weights of the share taken, of its distance
    /// from whole, of how much lighter it is than the cube's heaviest, and of a pair of one colour.
    pub option: [[f32; 5]; 2],
}

/// Fitted to balanced towers. `fitting.rs` fits them again.
pub const FITTED: Weights = Weights {
    colour: [
        [[11.4, 12.0, 10.5], [11.6, -5.8, 0.0], [6.9, 4.6, 0.4]],
        [[15.7, 4.3, -1.0], [2.2, -0.6, 0.4], [-8.0, -5.1, -0.4]],
    ],
    option: [[-3.3, -1.1, 50.0, 1.8, 37.0], [-1.4, 8.7, 27.0, 1.8, 37.0]],
};

/// A deficit counts up to this, which keeps its product with a weight within 16 bits.
const LARGEST_DEFICIT: i16 = 1000;

/// What the weighing has made of one cube.
pub struct Reading<S: Simd> {
    pub kinds: Vector<S>,
    /// By kind: the share taken, and how much lighter it is than the cube's heaviest.
    pub shares: [Vector<S>; 3],
    pub deficits: [Vector<S>; 3],
}

/// Each lane's best option so far, as `3 * cube + kind`, or -1 if no cube has had more than one.
pub struct Best<S: Simd> {
    score: Vector<S>,
    pub option: Vector<S>,
}

/// Scores are in sixteenths.
pub struct Scorer {
    colour: [[[i16; 3]; 3]; 2],
    option: [[i16; 5]; 2],
    by_colour: Vec<[Row; 3]>,
}

impl Scorer {
    pub fn new(colours: usize, Weights { colour, option }: Weights) -> Scorer {
        let scaled = |weight: f32, by: f32| (by * weight).round() as i16;
        // The three that multiply a measure are scaled so that the shifts in `offer` leave sixteenths.
        let scales = [16.0, 4.0, 1.0, 4.0, 16.0];
        Scorer {
            colour: colour.map(|table| table.map(|weights| weights.map(|weight| scaled(weight, 16.0)))),
            option: option.map(|weights| std::array::from_fn(|index| scaled(weights[index], scales[index]))),
            by_colour: vec![[Row::default(); 3]; colours],
        }
    }

    /// Scores the colours by their counts.
    #[inline(always)]
    pub fn start<S: Simd>(&mut self, simd: S, counts: &[[Row; 2]]) -> Best<S> {
        let zero = Vector::splat(simd, 0);
        for (scores, [short, spare]) in self.by_colour.iter_mut().zip(counts) {
            let (short, spare) = (short.get(simd), spare.get(simd));
            for (part, score) in scores.iter_mut().enumerate() {
                let mut found = zero;
                for (faces, table) in (0..).zip(&self.colour) {
                    let mut by_spare = zero;
                    for (least, weights) in (0..).zip(table) {
                        by_spare = spare.simd_gt(least).select(Vector::splat(simd, weights[part]), by_spare);
                    }
                    found = short.simd_gt(faces).select(by_spare, found);
                }
                score.set(found);
            }
        }
        Best { score: Vector::splat(simd, i16::MIN), option: Vector::splat(simd, -1) }
    }

    #[inline(always)]
    pub fn offer<S: Simd>(&self, cube: usize, pairs: &Pairs, reading: Reading<S>, best: &mut Best<S>) {
        let Reading { kinds, shares, deficits } = reading;
        let simd = kinds.simd;
        let zero = Vector::splat(simd, 0);
        let is_undecided = (kinds & (kinds - 1)).simd_gt(0);
        let has_three = kinds.simd_eq(0b111);
        let mut weights = [zero; 5];
        for (index, weight) in weights.iter_mut().enumerate() {
            *weight = has_three.select(
                Vector::splat(simd, self.option[1][index]),
                Vector::splat(simd, self.option[0][index]),
            );
        }
        let [mut shared, by_share, by_distance, by_deficit, by_loop] = weights;
        let mut own = [zero; 3];
        for (kind, &[a, b]) in pairs.iter().enumerate() {
            let mut parts = [zero; 3];
            for (part, sum) in parts.iter_mut().enumerate() {
                *sum = self.by_colour[usize::from(a)][part].get(simd)
                    + self.by_colour[usize::from(b)][part].get(simd);
            }
            let as_other = is_in(kinds, kind).select(has_three.select(parts[2], parts[1]), zero);
            shared += as_other;
            own[kind] = parts[0] - as_other + if a == b { by_loop } else { zero };
        }
        for kind in 0..3 {
            let share = shares[kind];
            let distance = (share * (Vector::splat(simd, WHOLE) - share)) >> 4;
            let deficit = deficits[kind].min(Vector::splat(simd, LARGEST_DEFICIT));
            let score = shared
                + own[kind]
                + ((share * by_share) >> 5)
                + ((distance * by_distance) >> 4)
                + ((deficit * by_deficit) >> 7);
            let is_better = score.simd_ge(best.score) & is_undecided & is_in(kinds, kind);
            best.score = is_better.select(score, best.score);
            best.option = is_better.select(Vector::splat(simd, (3 * cube + kind) as i16), best.option);
        }
    }
}
