//! A lower bound on the repeats, from a weight between 0 and 1 for each colour on each axis.
//!
//! A colour with a surplus of s has max(s, 0) repeats, which is at least its weight times s. So the repeats are at
//! least the weight of all that is shown, less twice the weights, and at least that with each cube in its lightest way.

use super::repeats::{Pairs, Pile, Surplus, WAYS};

/// The weight of one repeat.
pub const ONE: i32 = 1 << 12;

/// The ways that a cube can still stand, as bits.
pub type Domain = u8;

/// By role (each axis, and then hidden) and pair, the ways that give the pair that role.
pub const GIVING: [[Domain; 3]; 3] =
    [[0b000101, 0b010010, 0b101000], [0b001010, 0b100001, 0b010100], [0b110000, 0b001100, 0b000011]];

/// The least and the greatest that a number of faces, or a surplus, can still be.
pub type Span = [i32; 2];

/// By pair and axis, what a cube weighs.
pub type Weighed = [[i32; 2]; 3];

/// The weight of a cube's lightest way in a domain, and that way.
#[inline(always)]
pub fn lightest(cube: &Weighed, domain: Domain) -> (i32, usize) {
    let key = |way: usize| {
        let weight = cube[WAYS[way][0]][0] + cube[WAYS[way][1]][1];
        (weight << 3 | way as i32) + (i32::from(domain >> way & 1 == 0) << 30)
    };
    let least = (0..6).map(key).fold(i32::MAX, i32::min);
    (least >> 3, (least & 7) as usize)
}

/// A limit on the repeats, with the weights that come nearest to breaking it.
#[derive(Clone)]
pub struct Scale {
    /// The repeats of the first axis alone, or of both.
    pub axes: usize,
    pub limit: i32,
    pub weights: Vec<[i32; 2]>,
    /// The limit less the bound, in units of [`ONE`]. Below 0, the limit cannot be kept.
    pub gap: i32,
}

/// Room to work in.
pub struct Tuner {
    surplus: Surplus,
    direction: Vec<[i32; 2]>,
    trial: Vec<[i32; 2]>,
    pub ways: Vec<usize>,
}

impl Scale {
    pub fn new(colours: usize, axes: usize, limit: i32) -> Scale {
        Scale { axes, limit, weights: vec![[ONE / 2, (axes as i32 - 1) * ONE / 2]; colours], gap: 0 }
    }

    #[inline(always)]
    pub fn weigh(&self, cube: &Pairs) -> Weighed {
        weigh(&self.weights, cube)
    }

    /// What the bound misses of a colour's repeats, at least, when its surplus is within a span.
    #[inline(always)]
    pub fn missed(&self, colour: usize, axis: usize, [least, most]: Span) -> i32 {
        let weight = self.weights[colour][axis];
        (ONE - weight) * least.max(0) + weight * (-most).max(0)
    }
}

#[inline(always)]
fn weigh(weights: &[[i32; 2]], cube: &Pairs) -> Weighed {
    cube.map(|[a, b]| [weights[a][0] + weights[b][0], weights[a][1] + weights[b][1]])
}

impl Tuner {
    pub fn new(pile: &Pile) -> Tuner {
        let zeros = vec![[0; 2]; pile.colours];
        let ways = vec![0; pile.cubes.len()];
        Tuner { surplus: Surplus::new(pile.colours), direction: zeros.clone(), trial: zeros, ways }
    }

    /// Narrows the gap by subgradient steps. It ends early, with true, once `ways` have at most `enough` repeats.
    pub fn tune(
        &mut self,
        scale: &mut Scale,
        pile: &Pile,
        domains: &[Domain],
        steps: u32,
        enough: i32,
    ) -> bool {
        let heaviest = [ONE, (scale.axes as i32 - 1) * ONE];
        self.direction.fill([0; 2]);
        self.trial.copy_from_slice(&scale.weights);
        scale.gap = i32::MAX;
        let (mut stride, mut stalled) = (192, 0);
        for _ in 0..steps {
            let gap = scale.limit * ONE - self.bound(pile, domains);
            stalled += 1;
            if gap < scale.gap {
                (scale.gap, stalled) = (gap, 0);
                scale.weights.copy_from_slice(&self.trial);
            } else if stalled >= 4 + steps / 20 {
                (stride, stalled) = (stride * 2 / 3, 0);
            }
            let surplus = self.surplus.0.as_flattened();
            if gap < 0 {
                return false;
            } else if surplus.iter().map(|&surplus| surplus.max(0)).sum::<i32>() <= enough {
                return true;
            }
            let (direction, trial) = (self.direction.as_flattened_mut(), self.trial.as_flattened_mut());
            let mut length = 1;
            for (index, (direction, &weight)) in direction.iter_mut().zip(&*trial).enumerate() {
                let pull = surplus[index] * 8 + *direction * 5 / 8;
                let is_blocked = (pull > 0) & (weight == heaviest[index % 2]) | (pull < 0) & (weight == 0);
                *direction = if is_blocked { 0 } else { pull };
                length += i64::from(*direction).pow(2);
            }
            let step = (i64::from(gap + ONE / 8) * stride / length).min(ONE.into()) as i32;
            for (index, (weight, direction)) in trial.iter_mut().zip(direction).enumerate() {
                *weight = (*weight + *direction * step / 16).max(0).min(heaviest[index % 2]);
            }
        }
        false
    }

    fn bound(&mut self, pile: &Pile, domains: &[Domain]) -> i32 {
        self.surplus.0.fill([-2; 2]);
        let mut bound = -2 * self.trial.as_flattened().iter().sum::<i32>();
        for ((cube, &domain), chosen) in pile.cubes.iter().zip(domains).zip(&mut self.ways) {
            let (weight, way) = lightest(&weigh(&self.trial, cube), domain);
            self.surplus.add(cube, way, 1);
            (bound, *chosen) = (bound + weight, way);
        }
        bound
    }
}
