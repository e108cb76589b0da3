//! Whether the pairs chosen for one axis leave the other axis a selection.
//!
//! Nearly always they do not, and [`Lanes`] show that for many at once, sooner than the backtracker would.

use super::lanes::Lanes;
use super::plan::Plan;
use crate::tower::model::piece::{Piece, bit, each};
use crate::tower::model::propagator::{Propagator, Role};
use crate::tower::search::outcome::NodeLimit;
use cubewright_core::budget::{Halt, Meter};
use fearless_simd::Level;

/// With fewer selections than this at a time, most lanes would stand idle.
pub const SIFTED_AT_ONCE: usize = 96;

pub struct Partners<'a> {
    lanes: Lanes<'a>,
    pieces: &'a [Piece],
    /// The kinds that counting leaves the second axis in any case.
    root: Vec<u8>,
}

impl<'a> Partners<'a> {
    /// `None` unless the plan is for one axis, and counting leaves the other a selection.
    pub fn new(plan: &'a Plan, level: Level, node_limit: NodeLimit) -> Option<Partners<'a>> {
        if plan.role != Role::Shown {
            return None;
        }
        let mut swapped = plan.group.clone();
        for piece in &mut swapped.pieces {
            piece.choices = each(piece.choices).map(|[p, q]| bit([q, p])).sum();
        }
        let (propagator, root) = Propagator::new(&swapped, Role::Shown)?;
        let lanes = Lanes::new(&swapped, &propagator, plan.weights, &[], level, node_limit);
        Some(Partners { lanes, pieces: &plan.group.pieces, root: root.kinds })
    }

    /// Drops the selections that surely have no partner.
    pub fn sift(&mut self, selections: &mut Vec<Vec<u8>>, meter: &mut Meter) -> Result<(), Halt> {
        let kinds_left = |first: &Vec<u8>| {
            let left = |((piece, first), root): ((&Piece, &u8), &u8)| {
                root & each(piece.choices).filter(|[p, _]| 1 << p == *first).map(|[_, q]| 1 << q).sum::<u8>()
            };
            Vec::from_iter(self.pieces.iter().zip(first).zip(&self.root).map(left))
        };
        let roots = Vec::from_iter(selections.iter().map(kinds_left));
        let mut survives = self.lanes.have_selections(&roots, meter)?.into_iter();
        selections.retain(|_| survives.next() == Some(true));
        Ok(())
    }
}
