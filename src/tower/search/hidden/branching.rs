//! Which hidden pair to branch on. It affects only the size of the search, never its result.
//!
//! The best pair is one that the relaxation hides about half of, so that both branches must move away
//! from its solution, and whose colours are close to forcing something. The weights were fitted with
//! CMA-ES to minimise pivoting work on random balanced towers of 46 cubes.

use super::tableau::Tableau;
use crate::tower::model::group::Group;
use crate::tower::model::piece::bits;
use crate::tower::model::propagator::Domains;

/// By the faces that a colour still needs hidden (1, 2) and can spare (1 to 4): its weight on the pair
/// itself, and on another pair of a cube with two options left, or with three.
const COLOUR: [[[f32; 3]; 4]; 2] = [
    [[1.7, 7.4, 7.5], [7.7, -3.3, 2.2], [5.2, 0.1, 2.2], [8.4, 0.2, 1.2]],
    [[9.9, 4.2, -2.8], [3.3, -0.4, 0.3], [-1.1, 2.2, 0.3], [-1.3, 1.8, 0.1]],
];
/// For a cube with two options left, or three: a constant, and the weights of the fraction hidden,
/// of its distance from whole, and of how freely it moves.
const FRACTION: [[f32; 4]; 2] = [[-1.1, 0.9, 53.5, -3.9], [0.0, 10.4, 49.3, -8.3]];
const ONE_COLOUR_PAIR: f32 = 24.8;

pub struct Brancher {
    pairs: Vec<[[u16; 2]; 3]>,
    colours: Vec<[f32; 3]>,
}

impl Brancher {
    pub fn new(group: &Group) -> Brancher {
        Brancher { pairs: group.pieces.iter().map(|piece| piece.pairs).collect(), colours: Vec::new() }
    }

    /// A cube whose hideable kinds are `eligible`, and one of those kinds.
    pub fn pick(
        &mut self,
        domains: &Domains,
        tableau: &Tableau,
        eligible: impl Fn(u8) -> bool,
    ) -> Option<(usize, usize)> {
        self.colours.clear();
        self.colours.extend(domains.excess.iter().map(|&[sure, spare]| match (sure, spare) {
            (..0, 1..) => COLOUR[usize::from(sure < -1)][spare.min(4) as usize - 1],
            _ => [0.0; 3],
        }));
        let mut best = None;
        let mut best_score = f32::MIN;
        for (cube, (&kinds, pairs)) in domains.hideable.iter().zip(&self.pairs).enumerate() {
            if !eligible(kinds) {
                continue;
            }
            let three = usize::from(kinds == 7);
            let weight = |kind: usize, role: usize| {
                self.colours[pairs[kind][0] as usize][role] + self.colours[pairs[kind][1] as usize][role]
            };
            let as_other = |kind: usize| weight(kind, 1 + three) * f32::from(kinds >> kind & 1);
            let as_other = [as_other(0), as_other(1), as_other(2)];
            let [constant, by_fraction, by_distance, by_freedom] = FRACTION[three];
            let shared = constant + as_other[0] + as_other[1] + as_other[2];
            for kind in bits(kinds.into()) {
                let (fraction, freedom) = tableau.reading(3 * cube + kind);
                let score = (shared - as_other[kind] + weight(kind, 0))
                    + fraction * (by_fraction + by_distance * (1.0 - fraction))
                    + by_freedom * freedom.min(4.0)
                    + f32::from(pairs[kind][0] == pairs[kind][1]) * ONE_COLOUR_PAIR;
                if score > best_score || best.is_none() {
                    best = Some((cube, kind));
                    best_score = score;
                }
            }
        }
        best
    }
}
