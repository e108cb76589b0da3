//! Sixteen nodes at once, one in each SIMD lane. No lane reads another, so a node's fate does not depend on its company.
//!
//! A round first counts colours, as the propagator does. It then weighs them: each cube shares itself among its
//! heaviest pairs, and a colour that gets too little is made heavier (gradient ascent on the Lagrangian dual,
//! with momentum). If the cubes' heaviest pairs together weigh less than the quotas do, no selection keeps
//! the quotas. That test is exact, in whole numbers, whatever the weights are. The rest only steers.

use super::scoring::{Scorer, Weights};
use super::vector::{ByColour, LANES, Row, WHOLE, is_in};
use crate::tower::model::group::Group;
use crate::tower::model::propagator::{Propagator, Role};
use fearless_simd::{i16x16, i32x8, mask16x16, prelude::*};

const STEPS_A_ROUND: usize = 10;
/// No weight is larger in magnitude, so that no sum of two overflows.
const HEAVIEST: i16 = 2000;
/// A pair that is ruled out weighs this much less, which puts it below any that is not.
const RULED_OUT: i16 = -4 * HEAVIEST - 1000;

/// Steps and speeds are in 64ths.
const STEP_BITS: u32 = 6;
/// A weight loses a sixteenth of its speed at each step, and a new node a sixteenth of its parent's weights.
const FRICTION_BITS: u32 = 4;
/// A colour on `faces` faces is moved by that many cubes at once, so a step of over `STEP_SCALE / (faces + 1)`
/// would make its weight swing. These four were found by trial, and affect only the speed.
const STEP_SCALE: usize = 166;
/// The step of a colour with [`FEWEST_OPEN`] open faces, which is the longest.
const LONGEST_STEP: i16 = 52;
const FEWEST_OPEN: i16 = 2;
/// Each further open face shortens the step by this much, down to the safe one.
const STEP_LOST_A_FACE: i16 = 8;

pub const WEIGHT: usize = 0;
const MISSING: usize = 1;
const SHORT: usize = 0;
const SPARE: usize = 1;

/// What a round found in each lane. The first two are sets of lanes.
pub struct Findings {
    pub dead: u64,
    /// Where a pair was ruled out by its weight.
    pub narrowed: u64,
    /// How far the shares miss the quotas in all, and the weight that the cubes have beyond them.
    pub residual: [i16; LANES],
    pub gap: [i16; LANES],
    /// The option to branch on, as `3 * cube + kind`, or -1 if every cube has one kind left.
    pub branch: [i16; LANES],
}

pub struct Batch {
    pairs: Vec<[[u8; 2]; 3]>,
    quotas: Vec<i16>,
    /// For each colour, the longest step that is safe however many of its pairs are open, in 64ths.
    safe_steps: Vec<i16>,
    role: Role,
    slack: i16,
    scorer: Scorer,
    /// By cube: the kinds that it may give, as bits.
    pub kinds: Vec<Row>,
    /// By colour: its [`WEIGHT`], and what is [`MISSING`] of its quota after the shares.
    pub weighing: ByColour,
    momenta: Vec<Row>,
    steps: Vec<Row>,
    /// By colour: the faces that it is [`SHORT`] of its quota, and those on offer beyond it, which are [`SPARE`].
    counts: ByColour,
    /// By cube and kind: 0 or [`RULED_OUT`]; the share taken; how much lighter it is than the cube's heaviest.
    penalties: Vec<[Row; 3]>,
    shares: Vec<[Row; 3]>,
    deficits: Vec<[Row; 3]>,
}

impl Batch {
    pub fn new(group: &Group, propagator: &Propagator, weights: Weights) -> Batch {
        let by_option = vec![[Row::default(); 3]; group.len()];
        Batch {
            pairs: group
                .pieces
                .iter()
                .map(|piece| piece.pairs.map(|pair| pair.map(|colour| colour as u8)))
                .collect(),
            quotas: propagator.quotas.clone(),
            safe_steps: group
                .face_counts()
                .into_iter()
                .map(|faces| ((STEP_SCALE / (faces + 1)) as i16).clamp(1, LONGEST_STEP))
                .collect(),
            role: propagator.role,
            slack: propagator.slack,
            scorer: Scorer::new(group.colours, weights),
            kinds: vec![Row::default(); group.len()],
            weighing: ByColour::new(),
            momenta: vec![Row::default(); group.colours],
            steps: vec![Row::default(); group.colours],
            counts: ByColour::new(),
            penalties: by_option.clone(),
            shares: by_option.clone(),
            deficits: by_option,
        }
    }

    /// The rough nanoseconds of a round.
    pub fn work(&self) -> usize {
        80 * self.pairs.len() + 30 * self.quotas.len()
    }

    /// `fresh` has the lanes whose node is new since the last round.
    #[inline(always)]
    pub fn round<S: Simd>(&mut self, simd: S, fresh: u64) -> Findings {
        let mut dead = self.count(simd);
        dead |= self.follow_counts(simd);
        dead |= self.count(simd);
        self.prepare(simd, mask16x16::from_bitmask(simd, fresh));
        for _ in 1..STEPS_A_ROUND {
            self.share::<S, false>(simd);
            self.step(simd);
        }
        self.share::<S, true>(simd);
        let residual = self.step(simd);
        let gap = self.gap(simd);
        let narrowed = self.rule_out_light_pairs(simd, gap);
        let branch =
            self.scorer.pick(simd, &self.pairs, &self.kinds, &self.counts, [&self.shares, &self.deficits]);
        Findings {
            dead: (dead | gap.simd_lt(0)).to_bitmask(),
            narrowed: narrowed.to_bitmask(),
            residual: residual.into(),
            gap: gap.into(),
            branch: branch.into(),
        }
    }

    /// Fills `counts`. Returns the lanes in which a quota can no longer be kept.
    #[inline(always)]
    fn count<S: Simd>(&mut self, simd: S) -> mask16x16<S> {
        let counts = &mut self.counts;
        for ([short, spare], &quota) in counts.0.iter_mut().zip(&self.quotas) {
            short.set(i16x16::splat(simd, quota));
            spare.set(i16x16::splat(simd, -quota));
        }
        let [zero, one] = [0, 1].map(|value| i16x16::splat(simd, value));
        for (pairs, kinds) in self.pairs.iter().zip(&self.kinds) {
            let kinds = kinds.get(simd);
            for (kind, pair) in pairs.iter().enumerate() {
                let is_taken = kinds.simd_eq(1 << kind).select(one, zero);
                let is_possible = (kinds >> kind as u32) & one;
                for &colour in pair {
                    counts.at(colour)[SHORT].add(-is_taken);
                    counts.at(colour)[SPARE].add(is_possible);
                }
            }
        }
        let mut least = self.slack_left(simd);
        let firm = if self.role == Role::Hidden { SPARE } else { SHORT };
        for counts in &self.counts.0[..self.quotas.len()] {
            least = least.min(counts[firm].get(simd));
        }
        least.simd_lt(0)
    }

    /// The slack that no colour is yet sure to use.
    #[inline(always)]
    fn slack_left<S: Simd>(&self, simd: S) -> i16x16<S> {
        let mut left = i16x16::splat(simd, self.slack);
        let soft = if self.role == Role::Hidden { SHORT } else { SPARE };
        for counts in &self.counts.0[..self.quotas.len()] {
            left += counts[soft].get(simd).min(i16x16::splat(simd, 0));
        }
        left
    }

    /// Rules out the pairs that a colour has no room for, and takes those that one cannot do without.
    /// Returns the lanes in which that leaves a cube nothing.
    #[inline(always)]
    fn follow_counts<S: Simd>(&mut self, simd: S) -> mask16x16<S> {
        let zero = i16x16::splat(simd, 0);
        let left = self.slack_left(simd);
        let [more_room, more_spare] = if self.role == Role::Hidden { [left, zero] } else { [zero, left] };
        let counts = &mut self.counts;
        let mut dead = zero.simd_ne(zero);
        for (pairs, row) in self.pairs.iter().zip(&mut self.kinds) {
            let kinds = row.get(simd);
            let mut allowed = kinds;
            for (kind, &[a, b]) in pairs.iter().enumerate() {
                let ends = 1 + i16::from(a == b);
                let own = i16x16::splat(simd, 1 << kind);
                let is_open = is_in(kinds, kind) & kinds.simd_ne(own);
                let room =
                    counts.at(a)[SHORT].get(simd).min(counts.at(b)[SHORT].get(simd)).max(zero) + more_room;
                let offer =
                    counts.at(a)[SPARE].get(simd).min(counts.at(b)[SPARE].get(simd)).max(zero) + more_spare;
                allowed = (is_open & room.simd_lt(ends)).select(allowed & !own, allowed);
                allowed = (is_open & offer.simd_lt(ends)).select(allowed & own, allowed);
            }
            dead |= allowed.simd_eq(zero);
            row.set(allowed);
        }
        dead
    }

    /// A colour with few open pairs takes longer steps. A new node starts at rest, from a little less than its parent's weights.
    #[inline(always)]
    fn prepare<S: Simd>(&mut self, simd: S, is_fresh: mask16x16<S>) {
        let zero = i16x16::splat(simd, 0);
        for (penalties, kinds) in self.penalties.iter_mut().zip(&self.kinds) {
            for (kind, penalty) in penalties.iter_mut().enumerate() {
                penalty.set(is_in(kinds.get(simd), kind).select(zero, i16x16::splat(simd, RULED_OUT)));
            }
        }
        for (colour, &quota) in self.quotas.iter().enumerate() {
            let [weight, missing] = &mut self.weighing.0[colour];
            let open = self.counts.0[colour][SHORT].get(simd) + self.counts.0[colour][SPARE].get(simd);
            let step = i16x16::splat(simd, LONGEST_STEP) - (open - FEWEST_OPEN).max(zero) * STEP_LOST_A_FACE;
            self.steps[colour].set(step.max(i16x16::splat(simd, self.safe_steps[colour])));
            let momentum = self.momenta[colour].get(simd);
            self.momenta[colour].set(is_fresh.select(zero, momentum));
            let old = weight.get(simd);
            weight.set(is_fresh.select(old - (old >> FRICTION_BITS), old));
            missing.set(i16x16::splat(simd, quota.wrapping_mul(WHOLE)));
        }
    }

    /// Each cube shares [`WHOLE`] among its pairs: the nearest such shares to their weights (sparsemax).
    #[inline(always)]
    fn share<S: Simd, const IS_KEPT: bool>(&mut self, simd: S) {
        let colours = &mut self.weighing;
        let [zero, floor] = [0, -WHOLE].map(|value| i16x16::splat(simd, value));
        for ((&pairs, penalties), kept) in self.pairs.iter().zip(&self.penalties).zip(&mut self.shares) {
            let mut below = weigh(simd, colours, pairs, penalties);
            let heaviest = below[0].max(below[1]).max(below[2]);
            for weight in &mut below {
                *weight = (*weight - heaviest).max(floor);
            }
            let sum = below[0] + below[1] + below[2] + floor;
            let lightest = below[0].min(below[1]).min(below[2]);
            // The level if two pairs share, or if all three do. 85/256 is a third.
            let level = ((sum - lightest) >> 1).max((sum * 85 + 128) >> 8);
            for kind in 0..3 {
                let [a, b] = pairs[kind];
                let taken = (level - below[kind]).min(zero);
                colours.at(a)[MISSING].add(taken);
                colours.at(b)[MISSING].add(taken);
                if IS_KEPT {
                    kept[kind].set(-taken);
                }
            }
        }
    }

    /// Moves the weights, and returns how far the shares missed the quotas.
    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S) -> i16x16<S> {
        // A quota that may be missed on one side gives a bound only with a weight of the other sign.
        let [lightest, heaviest] = match self.role {
            _ if self.slack == 0 => [-HEAVIEST, HEAVIEST],
            Role::Hidden => [0, HEAVIEST],
            Role::Shown => [-HEAVIEST, 0],
        }
        .map(|weight| i16x16::splat(simd, weight));
        let mut residual = i16x16::splat(simd, 0);
        let moving = self.weighing.0.iter_mut().zip(&mut self.momenta).zip(&self.steps);
        for ((([weight, missing], momentum), step), &quota) in moving.zip(&self.quotas) {
            let miss = missing.get(simd);
            missing.set(i16x16::splat(simd, quota.wrapping_mul(WHOLE)));
            residual += miss.abs();
            let before = momentum.get(simd);
            // Momentum: the miss pushes, friction holds back, and the sum is rounded to the nearest.
            let push = miss * step.get(simd) - (before << (STEP_BITS - FRICTION_BITS));
            let speed = before + ((push + (1 << (STEP_BITS - 1))) >> STEP_BITS);
            let old = weight.get(simd);
            let new = (old + speed).max(lightest).min(heaviest);
            weight.set(new);
            momentum.set(new - old);
        }
        residual
    }

    /// By how much the cubes' heaviest pairs outweigh the quotas, as far as 16 bits go. Also fills `deficits`.
    #[inline(always)]
    fn gap<S: Simd>(&mut self, simd: S) -> i16x16<S> {
        let colours = &mut self.weighing;
        let mut gap = [i32x8::splat(simd, 0); 2];
        for ((pairs, penalties), deficits) in self.pairs.iter().zip(&self.penalties).zip(&mut self.deficits) {
            let own = weigh(simd, colours, *pairs, penalties);
            let heaviest = own[0].max(own[1]).max(own[2]);
            for kind in 0..3 {
                deficits[kind].set(heaviest - own[kind]);
            }
            let (low, high) = simd.widen_i16x16(heaviest);
            gap = [gap[0] + low, gap[1] + high];
        }
        for (colour, &quota) in colours.0.iter().zip(&self.quotas) {
            let (low, high) = simd.widen_i16x16(colour[WEIGHT].get(simd));
            gap = [gap[0] - low * i32::from(quota), gap[1] - high * i32::from(quota)];
        }
        simd.saturating_narrow_i32x8(gap[0], gap[1])
    }

    /// Taking a pair that is lighter than its cube's heaviest by more than the gap would close it (reduced-cost fixing).
    #[inline(always)]
    fn rule_out_light_pairs<S: Simd>(&mut self, simd: S, gap: i16x16<S>) -> mask16x16<S> {
        let mut narrowed = gap.simd_ne(gap);
        for (row, deficits) in self.kinds.iter_mut().zip(&self.deficits) {
            let before = row.get(simd);
            let mut after = before;
            for (kind, deficit) in deficits.iter().enumerate() {
                after = deficit.get(simd).simd_gt(gap).select(after & !(1 << kind), after);
            }
            narrowed |= after.simd_ne(before);
            row.set(after);
        }
        narrowed
    }
}

/// The weights of a cube's three pairs.
#[inline(always)]
fn weigh<S: Simd>(
    simd: S,
    colours: &mut ByColour,
    pairs: [[u8; 2]; 3],
    penalties: &[Row; 3],
) -> [i16x16<S>; 3] {
    let mut weights = [i16x16::splat(simd, 0); 3];
    for kind in 0..3 {
        let [a, b] = pairs[kind];
        weights[kind] =
            colours.at(a)[WEIGHT].get(simd) + colours.at(b)[WEIGHT].get(simd) + penalties[kind].get(simd);
    }
    weights
}
