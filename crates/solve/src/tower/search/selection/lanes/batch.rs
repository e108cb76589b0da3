//! Many nodes at once, one in each SIMD lane. No lane reads another, so a node's fate does not depend on its company.
//!
//! A round first counts colours. It then weighs them: each cube shares itself among its heaviest pairs, and a colour
//! that gets too little is made heavier (gradient ascent on the Lagrangian dual, with momentum). If the cubes'
//! heaviest pairs together weigh less than the quotas do, no selection keeps the quotas. That test is exact, in whole
//! numbers, whatever the weights are. The rest only steers.

use super::counts::{Counts, Pairs, SHORT, SPARE};
use super::scoring::{Reading, Scorer, Weights};
use super::vector::{
    LANES, MISSING, MOST_COLOURS, Mask, Row, Rows, Scales, Slot, Vector, WEIGHT, WHOLE, is_in,
};
use crate::tower::model::group::Group;
use crate::tower::model::propagator::{Propagator, Role};
use fearless_simd::{i32x16, prelude::*};

/// No weight is larger in magnitude, so that no sum of two overflows.
const HEAVIEST: i16 = 2000;
/// A pair that is ruled out weighs this much less, which puts it below any that is not.
const RULED_OUT: i16 = -4 * HEAVIEST - 1000;
/// A third of 2¹⁶.
const THIRD: i16 = 21845;
/// Steps and speeds are in 64ths.
const STEP_BITS: u32 = 6;

/// The numbers from here on were found by trial, and affect only the speed.
const STEPS_A_ROUND: usize = 12;
/// What friction leaves of a weight's speed at each step.
const SPEED_KEPT: i16 = 59;
/// A new node starts from its parent's weights, less a 32nd.
const FADING_BITS: u32 = 5;
/// A colour on `faces` faces is moved by that many cubes at once, so a step of over `STEP_SCALE / (faces + 1)`
/// would make its weight swing.
const STEP_SCALE: usize = 166;
/// The step of a colour with [`FEWEST_OPEN`] open faces, which is the longest.
const LONGEST_STEP: i16 = 54;
const FEWEST_OPEN: i16 = 2;
/// Each further open face shortens the step by this much, down to the safe one.
const STEP_LOST_A_FACE: i16 = 8;

/// What a round found in each lane. The first two are sets of lanes.
pub struct Findings {
    pub dead: u64,
    /// Where it took the weights to show that.
    pub outweighed: u64,
    /// How far the shares miss the quotas in all, and the weight that the cubes have beyond them.
    pub residual: [i16; LANES],
    pub gap: [i16; LANES],
    /// The option to branch on, as `3 * cube + kind`, or -1 if every cube has one kind left.
    pub branch: [i16; LANES],
}

/// A cube that some lane has not decided. The others need no weighing.
#[derive(Clone, Copy, Default)]
struct Undecided {
    cube: u16,
    slots: [[Slot; 2]; 3],
}

/// What moves a colour's weight.
#[derive(Clone, Copy, Default)]
struct Motion {
    /// The faces that the undecided cubes must give, times [`WHOLE`].
    wanted: Row,
    step: Row,
    momentum: Row,
}

pub struct Batch {
    pairs: Vec<Pairs>,
    /// By cube: the kinds that it may give, as bits.
    pub kinds: Vec<Row>,
    counts: Counts,
    scales: Scales,
    /// For each colour, the longest step that is safe however many of its pairs are open.
    safe_steps: Vec<i16>,
    motions: Vec<Motion>,
    undecided: Vec<Undecided>,
    /// For each of those, by kind: 0 or [`RULED_OUT`].
    penalties: Vec<[Row; 3]>,
    /// By colour: the faces that the undecided cubes must give.
    wanted: Vec<Row>,
    scorer: Scorer,
}

impl Batch {
    /// Colours that are [`MOST_COLOURS`] apart are taken for one. That prunes less, but nothing wrongly.
    pub fn new(group: &Group, propagator: &Propagator, weights: Weights) -> Batch {
        let colours = group.colours.min(MOST_COLOURS);
        let (mut quotas, mut faces) = (vec![0; colours], vec![0; colours]);
        for (colour, own_faces) in group.face_counts().into_iter().enumerate() {
            quotas[colour % colours] += propagator.quotas[colour];
            faces[colour % colours] += own_faces;
        }
        let folded = |pair: [u16; 2]| pair.map(|colour| colour % MOST_COLOURS as u16);
        let Propagator { role, slack, .. } = *propagator;
        Batch {
            pairs: group.pieces.iter().map(|piece| piece.pairs.map(folded)).collect(),
            kinds: vec![Row::default(); group.len()],
            counts: Counts { quotas, role, slack, by_colour: vec![Default::default(); colours] },
            scales: Scales::new(),
            safe_steps: faces
                .iter()
                .map(|faces| ((STEP_SCALE / (faces + 1)) as i16).clamp(1, LONGEST_STEP))
                .collect(),
            motions: vec![Motion::default(); colours],
            undecided: Vec::new(),
            penalties: Vec::new(),
            wanted: vec![Row::default(); colours],
            scorer: Scorer::new(colours, weights),
        }
    }

    pub fn colours(&self) -> usize {
        self.motions.len()
    }

    /// Each colour's weight in one lane.
    #[inline]
    pub fn weights(&mut self, lane: usize) -> impl Iterator<Item = i16> {
        let mut rows = self.scales.rows();
        (0..self.motions.len()).map(move |colour| rows.at(Slot::of(colour), WEIGHT)[lane % LANES])
    }

    /// Puts a node in a lane: each cube's kinds, and then each colour's weight.
    pub fn load(&mut self, lane: usize, numbers: &[i16]) {
        let (kinds, weights) = numbers.split_at(self.kinds.len());
        for (row, &kinds) in self.kinds.iter_mut().zip(kinds) {
            row.0[lane % LANES] = kinds;
        }
        let mut rows = self.scales.rows();
        for (colour, &weight) in weights.iter().enumerate() {
            rows.at(Slot::of(colour), WEIGHT)[lane % LANES] = weight;
        }
    }

    /// The rough nanoseconds of a round.
    pub fn work(&self) -> usize {
        100 * self.pairs.len() + 50 * self.motions.len()
    }

    /// `fresh` has the lanes whose node is new since the last round.
    #[inline(always)]
    pub fn round<S: Simd>(&mut self, simd: S, busy: u64, fresh: u64) -> Findings {
        let dead = self.counts.narrow(simd, &self.pairs, &mut self.kinds);
        self.find_undecided(simd, Mask::from_bitmask(simd, busy) & !dead);
        self.prepare(simd, Mask::from_bitmask(simd, fresh));
        let mut residual = Vector::splat(simd, 0);
        for _ in 0..STEPS_A_ROUND {
            self.share(simd);
            residual = self.step(simd);
        }
        let (gap, branch) = self.judge(simd);
        Findings {
            dead: (dead | gap.simd_lt(0)).to_bitmask(),
            outweighed: (!dead & gap.simd_lt(0)).to_bitmask(),
            residual: residual.into(),
            gap: gap.into(),
            branch: branch.into(),
        }
    }

    #[inline(always)]
    fn find_undecided<S: Simd>(&mut self, simd: S, is_alive: Mask<S>) {
        let [zero, one, ruled_out] = [0, 1, RULED_OUT].map(|value| Vector::splat(simd, value));
        for (wanted, &quota) in self.wanted.iter_mut().zip(&self.counts.quotas) {
            wanted.set(Vector::splat(simd, quota));
        }
        self.undecided.clear();
        self.penalties.clear();
        for (cube, (pairs, kinds)) in (0..).zip(self.pairs.iter().zip(&self.kinds)) {
            let kinds = kinds.get(simd);
            if (is_alive & (kinds & (kinds - 1)).simd_gt(0)).any_true() {
                let mut own = Undecided { cube, ..Undecided::default() };
                let mut penalties = [Row::default(); 3];
                for kind in 0..3 {
                    own.slots[kind] = [Slot::of(pairs[kind][0].into()), Slot::of(pairs[kind][1].into())];
                    penalties[kind].set(is_in(kinds, kind).select(zero, ruled_out));
                }
                self.undecided.push(own);
                self.penalties.push(penalties);
                continue;
            }
            for (kind, pair) in pairs.iter().enumerate() {
                for &colour in pair {
                    self.wanted[usize::from(colour)].add(-((kinds >> kind as u32) & one));
                }
            }
        }
    }

    /// A colour with few open pairs takes longer steps. A new node starts at rest.
    #[inline(always)]
    fn prepare<S: Simd>(&mut self, simd: S, is_fresh: Mask<S>) {
        let zero = Vector::splat(simd, 0);
        let mut rows = self.scales.rows();
        for (colour, motion) in self.motions.iter_mut().enumerate() {
            let counts = &self.counts.by_colour[colour];
            let open = counts[SHORT].get(simd) + counts[SPARE].get(simd);
            let step = Vector::splat(simd, LONGEST_STEP) - (open - FEWEST_OPEN).max(zero) * STEP_LOST_A_FACE;
            motion.step.set(step.max(Vector::splat(simd, self.safe_steps[colour])));
            motion.momentum.set(is_fresh.select(zero, motion.momentum.get(simd)));
            motion.wanted.set(self.wanted[colour].get(simd) * WHOLE);
            let old = rows.get(simd, Slot::of(colour), WEIGHT);
            rows.set(Slot::of(colour), WEIGHT, is_fresh.select(old - (old >> FADING_BITS), old));
            rows.set(Slot::of(colour), MISSING, motion.wanted.get(simd));
        }
    }

    #[inline(always)]
    fn share<S: Simd>(&mut self, simd: S) {
        let mut rows = self.scales.rows();
        for (&Undecided { slots, .. }, penalties) in self.undecided.iter().zip(&self.penalties) {
            let given = negated_shares(weigh(simd, &mut rows, slots, penalties));
            for kind in 0..3 {
                for slot in slots[kind] {
                    let missing = rows.get(simd, slot, MISSING);
                    rows.set(slot, MISSING, missing + given[kind]);
                }
            }
        }
    }

    /// Moves the weights, and returns how far the shares missed the quotas.
    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S) -> Vector<S> {
        // A quota that may be missed on one side gives a bound only with a weight of the other sign.
        let [lightest, heaviest] = match self.counts.role {
            _ if self.counts.slack == 0 => [-HEAVIEST, HEAVIEST],
            Role::Hidden => [0, HEAVIEST],
            Role::Shown => [-HEAVIEST, 0],
        }
        .map(|weight| Vector::splat(simd, weight));
        let mut residual = Vector::splat(simd, 0);
        let mut rows = self.scales.rows();
        for (colour, motion) in self.motions.iter_mut().enumerate() {
            let slot = Slot::of(colour);
            let miss = rows.get(simd, slot, MISSING);
            rows.set(slot, MISSING, motion.wanted.get(simd));
            residual += miss.abs();
            let before = motion.momentum.get(simd);
            // Momentum: the miss pushes, friction holds back, and the sum is rounded to the nearest.
            let push = miss * motion.step.get(simd) + before * SPEED_KEPT;
            let speed = (push + (1 << (STEP_BITS - 1))) >> STEP_BITS;
            let old = rows.get(simd, slot, WEIGHT);
            let new = (old + speed).max(lightest).min(heaviest);
            rows.set(slot, WEIGHT, new);
            motion.momentum.set(new - old);
        }
        residual
    }

    /// By how much the cubes' heaviest pairs outweigh the quotas, as far as 16 bits go, and the option to branch on.
    #[inline(always)]
    fn judge<S: Simd>(&mut self, simd: S) -> (Vector<S>, Vector<S>) {
        let mut rows = self.scales.rows();
        let mut gap = [i32x16::splat(simd, 0); 2];
        for (colour, wanted) in self.wanted.iter().enumerate() {
            let (low, high) =
                simd.widening_mul_i16x32(rows.get(simd, Slot::of(colour), WEIGHT), wanted.get(simd));
            gap = [gap[0] - low, gap[1] - high];
        }
        let mut best = self.scorer.start(simd, &self.counts.by_colour);
        for (&Undecided { cube, slots }, penalties) in self.undecided.iter().zip(&self.penalties) {
            let weights = weigh(simd, &mut rows, slots, penalties);
            let heaviest = weights[0].max(weights[1]).max(weights[2]);
            let (low, high) = simd.widen_i16x32(heaviest);
            gap = [gap[0] + low, gap[1] + high];
            let (cube, given) = (usize::from(cube), negated_shares(weights));
            let reading = Reading {
                kinds: self.kinds[cube].get(simd),
                shares: [-given[0], -given[1], -given[2]],
                deficits: [heaviest - weights[0], heaviest - weights[1], heaviest - weights[2]],
            };
            self.scorer.offer(cube, &self.pairs[cube], reading, &mut best);
        }
        (simd.saturating_narrow_i32x16(gap[0], gap[1]), best.option)
    }
}

/// The weights of a cube's three pairs.
#[inline(always)]
fn weigh<S: Simd>(simd: S, rows: &mut Rows, slots: [[Slot; 2]; 3], penalties: &[Row; 3]) -> [Vector<S>; 3] {
    let mut weights = [Vector::splat(simd, 0); 3];
    for kind in 0..3 {
        let [a, b] = slots[kind];
        weights[kind] = rows.get(simd, a, WEIGHT) + rows.get(simd, b, WEIGHT) + penalties[kind].get(simd);
    }
    weights
}

/// A cube shares [`WHOLE`] among its pairs: the nearest such shares to their weights (sparsemax). A pair's share is
/// what it weighs above some level. A cube with one kind left gives that exactly the whole.
#[inline(always)]
fn negated_shares<S: Simd>([a, b, c]: [Vector<S>; 3]) -> [Vector<S>; 3] {
    let (simd, zero) = (a.simd, Vector::splat(a.simd, 0));
    let beyond = a + b + (c + (1 - WHOLE));
    // The level if one pair takes it all, if two share, and if three do. These are worked out side by side, since
    // a longer chain of steps would keep the processor waiting.
    let alone = a.max(b).max(c) - WHOLE;
    let in_two = (beyond - a.min(b).min(c)) >> 1;
    let (low, high) = simd.widening_mul_i16x32(beyond, Vector::splat(simd, THIRD));
    let level = alone.max(in_two).max(simd.narrow_i32x16(low >> 16, high >> 16));
    [(level - a).min(zero), (level - b).min(zero), (level - c).min(zero)]
}
