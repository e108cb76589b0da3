//! Sums a term over all pairs of walks through a diagram, layer by layer.

use super::natural::Natural;
use super::terms::Term;
use crate::budget::{Meter, Stopped};
use crate::tower::model::piece::each;
use crate::tower::search::diagram::{Nodes, Pairing};
use foldhash::HashMap;

/// Pairs of nodes held at once in one layer. A fuller layer is worked off in parts.
pub const MOST_PAIRS: usize = 1 << 20;

impl Pairing<'_> {
    /// Adds a term's sum to `total`. After a stop, `total` holds the part that was finished.
    pub fn sum(
        &self,
        term: &Term,
        most_pairs: usize,
        total: &mut Natural,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        if self.is_empty() {
            return Ok(());
        }
        self.sweep(term, 0, HashMap::from_iter([([0, 0], Natural::ONE)]), most_pairs, total, meter)
    }

    fn sweep(
        &self,
        term: &Term,
        start: usize,
        mut ways: HashMap<Nodes, Natural>,
        most_pairs: usize,
        total: &mut Natural,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let directed = term.directed().map(u8::from);
        for (depth, layer) in self.diagram.layers.iter().enumerate().skip(start) {
            let mut weights = [[0; 3]; 3];
            for [p, q] in each(self.group.pieces[layer.member].choices) {
                weights[p as usize][q as usize] = term.weight(self.group, layer.member, [p, q]);
            }
            // Where the axes weigh the same, two swapped pairs of nodes have the same future.
            let swappable = term.is_symmetric();
            let mut next: HashMap<Nodes, Natural> = HashMap::default();
            for (nodes, ways) in ways {
                meter.node(200)?;
                for ([p, q], [first, second]) in self.steps(depth, nodes) {
                    let weight = weights[p as usize][q as usize];
                    let swap = swappable && first.node > second.node;
                    let nodes = if swap { [second.node, first.node] } else { [first.node, second.node] };
                    if weight > 0 {
                        let doublings = directed[0] * first.strands + directed[1] * second.strands;
                        next.entry(nodes).or_default().add_scaled(&ways, weight << doublings);
                    }
                }
                if next.len() > most_pairs {
                    // Each nested part gets less room, so that all of them together stay bounded.
                    let room = (most_pairs - most_pairs / 4).max(most_pairs.min(1024));
                    self.sweep(term, depth + 1, std::mem::take(&mut next), room, total, meter)?;
                }
            }
            ways = next;
        }
        ways.values().for_each(|ways| total.add_scaled(ways, 1));
        Ok(())
    }
}
