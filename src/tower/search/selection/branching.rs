//! Which pair to branch on. It affects only the size of the search, never its result.
//!
//! The best pair is one that the relaxation takes about half of, so that both branches must move away
//! from its solution, and whose colours are close to forcing something. `fitting.rs` finds the weights.

use super::tableau::Tableau;
use crate::tower::model::group::Group;
use crate::tower::model::piece::bits;
use crate::tower::model::propagator::{Domains, Role};

#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// By the faces that a colour is short of its quota (1, 2) and can spare (1 to 4): its weight on the pair
    /// itself, and on another pair of a cube with two options left, or with three.
    pub colour: [[[f32; 3]; 4]; 2],
    /// For a cube with two options left, or three: a constant, and the weights of the fraction taken, of its
    /// distance from whole, of how freely it moves, and of a pair of one colour.
    pub option: [[f32; 5]; 2],
}

/// Fitted to balanced towers. `fitting.rs` fits them again.
pub const FITTED: Weights = Weights {
    colour: [
        [[1.7, 7.4, 7.5], [7.7, -3.3, 2.2], [5.2, 0.1, 2.2], [8.4, 0.2, 1.2]],
        [[9.9, 4.2, -2.8], [3.3, -0.4, 0.3], [-1.1, 2.2, 0.3], [-1.3, 1.8, 0.1]],
    ],
    option: [[-1.1, 0.9, 53.5, -3.9, 24.8], [0.0, 10.4, 49.3, -8.3, 24.8]],
};

/// A cube, and one of its kinds.
pub type Branch = (usize, usize);

pub struct Brancher {
    weights: Weights,
    role: Role,
    pairs: Vec<[[u16; 2]; 3]>,
    colours: Vec<[f32; 3]>,
}

impl Brancher {
    pub fn new(group: &Group, role: Role, weights: Weights) -> Brancher {
        Brancher {
            weights,
            role,
            pairs: group.pieces.iter().map(|piece| piece.pairs).collect(),
            colours: Vec::new(),
        }
    }

    /// The best option of a cube with more than one, whose set of kinds is `eligible`.
    pub fn pick(
        &mut self,
        domains: &Domains,
        tableau: &Tableau,
        eligible: impl Fn(u8) -> bool,
    ) -> Option<Branch> {
        self.colours.clear();
        self.colours.extend(domains.excess.iter().map(|&[sure, possible]| {
            let [short, spare] =
                if self.role == Role::Hidden { [-sure, possible] } else { [possible, -sure] };
            let weights = self.weights.colour[usize::from(short > 1)][spare.clamp(1, 4) as usize - 1];
            if short > 0 && spare > 0 { weights } else { [0.0; 3] }
        }));
        let mut best = None;
        let mut best_score = f32::MIN;
        for (cube, (&kinds, pairs)) in domains.kinds.iter().zip(&self.pairs).enumerate() {
            if kinds.is_power_of_two() || !eligible(kinds) {
                continue;
            }
            let three = usize::from(kinds == 7);
            let weight = |kind: usize, part: usize| {
                self.colours[pairs[kind][0] as usize][part] + self.colours[pairs[kind][1] as usize][part]
            };
            let as_other = |kind: usize| weight(kind, 1 + three) * f32::from(kinds >> kind & 1);
            let as_other = [as_other(0), as_other(1), as_other(2)];
            let [constant, by_fraction, by_distance, by_freedom, by_loop] = self.weights.option[three];
            let shared = constant + as_other[0] + as_other[1] + as_other[2];
            for kind in bits(kinds.into()) {
                let (fraction, freedom) = tableau.reading(3 * cube + kind);
                let score = (shared - as_other[kind] + weight(kind, 0))
                    + fraction * (by_fraction + by_distance * (1.0 - fraction))
                    + by_freedom * freedom.min(4.0)
                    + f32::from(pairs[kind][0] == pairs[kind][1]) * by_loop;
                if score > best_score || best.is_none() {
                    best = Some((cube, kind));
                    best_score = score;
                }
            }
        }
        best
    }
}
