//! A Lagrangian bound, which proves that some colours are too frequent together in towers too tall for the
//! lanes to weigh.
//!
//! Give each colour a weight. The sides hold at most four times the total, and each cube puts at least its
//! two lightest pairs there. If that is more, there is no tower. Weights rise for the colours that those
//! pairs show more than four times, which finds such a proof whenever one exists, given enough rounds.

use crate::tower::model::group::Group;
use crate::tower::model::piece::each;
use cubewright_core::budget::{Meter, Stopped};

/// The weights of a proof, if these rounds find one.
pub fn refute(group: &Group, rounds: u64, meter: &mut Meter) -> Result<Option<Vec<u64>>, Stopped> {
    let mut weights = vec![0i64; group.colours];
    let mut excess = vec![0; group.colours];
    for _ in 0..rounds {
        meter.work(30 * group.len())?;
        excess.fill(-4);
        for piece in &group.pieces {
            let pairs = piece.pairs.map(|[a, b]| weights[usize::from(a)] + weights[usize::from(b)]);
            let lightest =
                each(piece.choices).min_by_key(|&[p, q]| pairs[usize::from(p)] + pairs[usize::from(q)]);
            for kind in lightest.into_iter().flatten() {
                for &colour in &piece.pairs[usize::from(kind)] {
                    excess[usize::from(colour)] += 1;
                }
            }
        }
        if weights.iter().zip(&excess).map(|(weight, excess)| weight * excess).sum::<i64>() > 0 {
            return Ok(Some(weights.into_iter().map(i64::unsigned_abs).collect()));
        }
        for (weight, excess) in weights.iter_mut().zip(&excess) {
            *weight = (*weight + excess).max(0);
        }
    }
    Ok(None)
}
