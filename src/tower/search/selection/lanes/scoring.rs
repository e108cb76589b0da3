//! Which pair each lane branches on. It affects only the size of the search, never its result.
//!
//! The best pair is one that its cube takes about half of, and whose colours are close to forcing something.

use super::vector::{ByColour, Row, WHOLE, is_in};
use fearless_simd::{i16x16, prelude::*};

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

/// Scores are in sixteenths.
pub struct Scorer {
    colour: [[[i16; 3]; 3]; 2],
    option: [[i16; 5]; 2],
    by_colour: Vec<[Row; 3]>,
}

impl Scorer {
    pub fn new(colours: usize, Weights { colour, option }: Weights) -> Scorer {
        let scaled = |weight: f32, by: f32| (by * weight).round() as i16;
        // The three that multiply a measure are scaled so that the shifts in `pick` leave sixteenths.
        let scales = [16.0, 4.0, 1.0, 4.0, 16.0];
        Scorer {
            colour: colour.map(|table| table.map(|weights| weights.map(|weight| scaled(weight, 16.0)))),
            option: option.map(|weights| std::array::from_fn(|index| scaled(weights[index], scales[index]))),
            by_colour: vec![[Row::default(); 3]; colours],
        }
    }

    /// Each lane's best option, as `3 * cube + kind`, or -1 if no cube has more than one.
    #[inline(always)]
    pub fn pick<S: Simd>(
        &mut self,
        simd: S,
        pairs: &[[[u8; 2]; 3]],
        kinds: &[Row],
        counts: &ByColour,
        [shares, deficits]: [&[[Row; 3]]; 2],
    ) -> i16x16<S> {
        let zero = i16x16::splat(simd, 0);
        for (scores, [short, spare]) in self.by_colour.iter_mut().zip(counts.0.iter()) {
            let (short, spare) = (short.get(simd), spare.get(simd));
            for (part, score) in scores.iter_mut().enumerate() {
                let mut found = zero;
                for (faces, table) in (0..).zip(&self.colour) {
                    let mut by_spare = zero;
                    for (least, weights) in (0..).zip(table) {
                        by_spare = spare.simd_gt(least).select(i16x16::splat(simd, weights[part]), by_spare);
                    }
                    found = short.simd_gt(faces).select(by_spare, found);
                }
                score.set(found);
            }
        }
        let mut best = i16x16::splat(simd, i16::MIN);
        let mut branch = i16x16::splat(simd, -1);
        for (cube, (((pairs, kinds), shares), deficits)) in
            pairs.iter().zip(kinds).zip(shares).zip(deficits).enumerate()
        {
            let kinds = kinds.get(simd);
            let is_undecided = (kinds & (kinds - 1)).simd_gt(0);
            let has_three = kinds.simd_eq(0b111);
            let mut weights = [zero; 5];
            for (index, weight) in weights.iter_mut().enumerate() {
                *weight = has_three.select(
                    i16x16::splat(simd, self.option[1][index]),
                    i16x16::splat(simd, self.option[0][index]),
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
                let share = shares[kind].get(simd);
                let distance = (share * (i16x16::splat(simd, WHOLE) - share)) >> 4;
                let deficit = deficits[kind].get(simd).min(i16x16::splat(simd, LARGEST_DEFICIT));
                let score = shared
                    + own[kind]
                    + ((share * by_share) >> 5)
                    + ((distance * by_distance) >> 4)
                    + ((deficit * by_deficit) >> 7);
                let is_better = score.simd_ge(best) & is_undecided & is_in(kinds, kind);
                best = is_better.select(score, best);
                branch = is_better.select(i16x16::splat(simd, (3 * cube + kind) as i16), branch);
            }
        }
        branch
    }
}
