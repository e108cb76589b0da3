//! Sums a term over all pairs of walks through a diagram, layer by layer.
//!
//! The ways to reach each pair of nodes are a sparse matrix. The next layer's is made row by row in a dense
//! accumulator, as Gustavson multiplies sparse matrices, which needs no hashing.

use super::terms::Term;
use crate::tower::model::piece::each;
use crate::tower::search::diagram::{Arc, Nodes, Pairing};
use cubewright_core::budget::{Meter, Stopped};
use cubewright_core::natural::Natural;
use foldhash::HashMap;
use std::ops::Range;

/// Pairs of nodes held at once in one layer, at 12 bytes each. A fuller layer is worked off in parts.
pub const MOST_PAIRS: usize = 1 << 23;
/// Numbers that have outgrown a word take about this many times the memory.
const BIG_NUMBER_COST: usize = 8;
/// A cube has 24 rotations and completes at most 6 strands on each axis, so a layer multiplies the total of
/// all ways by less than 2^17. From below this, no word overflows.
const MOST_IN_WORDS: u128 = 1 << 47;
/// Pairs of nodes that are followed to the end after a stop, to give a bound.
const BEAM: usize = 1500;

/// A number of ways.
trait Ways: Clone + Default {
    fn is_zero(&self) -> bool;
    fn add_scaled(&mut self, other: &Self, factor: u64);
    fn to_natural(&self) -> Natural;
    /// Whether the next layer might overflow.
    fn is_near_its_limit(all: &[Self]) -> bool;
}

impl Ways for u64 {
    #[inline]
    fn is_zero(&self) -> bool {
        *self == 0
    }

    #[inline]
    fn add_scaled(&mut self, other: &u64, factor: u64) {
        *self += other * factor;
    }

    fn to_natural(&self) -> Natural {
        Natural::Small(*self)
    }

    fn is_near_its_limit(all: &[u64]) -> bool {
        all.iter().map(|&ways| u128::from(ways)).sum::<u128>() >= MOST_IN_WORDS
    }
}

impl Ways for Natural {
    fn is_zero(&self) -> bool {
        matches!(self, Natural::Small(0))
    }

    fn add_scaled(&mut self, other: &Natural, factor: u64) {
        Natural::add_scaled(self, other, factor);
    }

    fn to_natural(&self) -> Natural {
        self.clone()
    }

    fn is_near_its_limit(_: &[Natural]) -> bool {
        false
    }
}

/// The ways to reach some pairs of nodes in one layer.
#[derive(Default)]
struct Matrix<W> {
    /// Each first node that has any, and where its entries are.
    rows: Vec<(u32, Range<usize>)>,
    seconds: Vec<u32>,
    ways: Vec<W>,
}

impl<W: Ways> Matrix<W> {
    fn clear(&mut self) {
        self.rows.clear();
        self.seconds.clear();
        self.ways.clear();
    }

    /// Up to `most` entries, evenly spread.
    fn sample(&self, most: usize) -> HashMap<Nodes, Natural> {
        let entry = |at: usize| {
            let (first, _) = &self.rows[self.rows.partition_point(|(_, entries)| entries.end <= at)];
            ([*first, self.seconds[at]], self.ways[at].to_natural())
        };
        (0..self.ways.len()).step_by(self.ways.len().div_ceil(most).max(1)).map(entry).collect()
    }
}

struct Product<'a> {
    pairing: &'a Pairing<'a>,
    term: &'a Term,
    total: Natural,
    /// After a stop: the layer that was being worked off, and some of its entries.
    interrupted: Option<(usize, HashMap<Nodes, Natural>)>,
}

impl Pairing<'_> {
    /// Sets `total` to a term's sum, or after a stop to a lower bound on it.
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
        let mut product = Product { pairing: self, term, total: Natural::default(), interrupted: None };
        let start = Matrix { rows: vec![(0, 0..1)], seconds: vec![0], ways: vec![1u64] };
        let outcome = product.sweep(0, start, most_pairs, meter);
        let by_beam = product.interrupted.take().map(|(depth, sample)| product.follow_beam(depth, sample));
        // Some of the beam's walks may be in the parts that were finished, so the two are not added.
        *total = by_beam.filter(|bound| bound.to_big() > product.total.to_big()).unwrap_or(product.total);
        outcome
    }
}

impl Product<'_> {
    /// By the kinds on the two axes.
    fn weights(&self, depth: usize) -> [[u64; 3]; 3] {
        let member = self.pairing.diagram.layers[depth].member;
        let mut weights = [[0; 3]; 3];
        for [p, q] in each(self.pairing.group.pieces[member].choices) {
            weights[p as usize][q as usize] = self.term.weight(self.pairing.group, member, [p, q]);
        }
        weights
    }

    fn sweep<W: Ways>(
        &mut self,
        start: usize,
        mut matrix: Matrix<W>,
        most_pairs: usize,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let mut next = Matrix::default();
        for depth in start..self.pairing.diagram.layers.len() {
            if W::is_near_its_limit(&matrix.ways) {
                drop(next);
                let ways = std::mem::take(&mut matrix.ways).iter().map(W::to_natural).collect();
                let matrix = Matrix { rows: matrix.rows, seconds: matrix.seconds, ways };
                return self.sweep::<Natural>(depth, matrix, most_pairs.div_ceil(BIG_NUMBER_COST), meter);
            }
            next.clear();
            if let Err(stopped) = self.advance(depth, &matrix, &mut next, most_pairs, meter) {
                self.interrupted.get_or_insert_with(|| (depth, matrix.sample(BEAM)));
                return Err(stopped);
            }
            std::mem::swap(&mut matrix, &mut next);
        }
        for ways in &matrix.ways {
            self.total.add_scaled(&ways.to_natural(), 1);
        }
        Ok(())
    }

    fn advance<W: Ways>(
        &mut self,
        depth: usize,
        matrix: &Matrix<W>,
        next: &mut Matrix<W>,
        most_pairs: usize,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let layers = &self.pairing.diagram.layers;
        let arcs = &layers[depth].arcs;
        let nodes = layers.get(depth + 1).map_or(1, |layer| layer.arcs.len());
        let weights = self.weights(depth);
        let directed = self.term.directed().map(u8::from);
        meter.work(20 * arcs.len())?;
        // By kind and second node: where it leads, or else one past the last node, and how often that doubles.
        let targets = [0, 1, 2].map(|kind| {
            let target = |arcs: &[Option<_>; 3]| {
                arcs[kind].map_or((nodes as u32, 0), |arc: Arc| (arc.node, directed[1] * arc.strands))
            };
            arcs.iter().map(target).collect::<Vec<_>>()
        });
        let mut sources = Vec::new();
        for (row, (first, _)) in matrix.rows.iter().enumerate() {
            let leaving = arcs[*first as usize].into_iter().enumerate();
            sources.extend(leaving.filter_map(|(kind, arc)| {
                arc.map(|arc| (arc.node, row as u32, kind as u8, directed[0] * arc.strands))
            }));
        }
        sources.sort_unstable();
        let mut sums = vec![W::default(); nodes + 1];
        let mut reached = vec![0; nodes + 2];
        for sources in sources.chunk_by(|a, b| a.0 == b.0) {
            let mut count = 0;
            for &(_, row, kind, doublings) in sources {
                let entries = matrix.rows[row as usize].1.clone();
                meter.node(8 * entries.len() + 20)?;
                for (targets, weight) in
                    targets.iter().zip(weights[usize::from(kind)]).filter(|&(_, weight)| weight > 0)
                {
                    for (&second, ways) in
                        matrix.seconds[entries.clone()].iter().zip(&matrix.ways[entries.clone()])
                    {
                        let (target, more_doublings) = targets[second as usize];
                        let sum = &mut sums[target as usize];
                        reached[count] = target;
                        count += usize::from(sum.is_zero());
                        sum.add_scaled(ways, weight << (doublings + more_doublings));
                    }
                }
            }
            let start = next.ways.len();
            for &target in &reached[..count] {
                let ways = std::mem::take(&mut sums[target as usize]);
                if (target as usize) < nodes {
                    next.seconds.push(target);
                    next.ways.push(ways);
                }
            }
            if next.ways.len() > start {
                next.rows.push((sources[0].0, start..next.ways.len()));
            }
            if next.ways.len() > most_pairs {
                // Each nested part gets less room, so that all of them together stay bounded.
                let room = (most_pairs - most_pairs / 3).max(most_pairs.min(1 << 16));
                self.sweep(depth + 1, std::mem::take(next), room, meter)?;
            }
        }
        Ok(())
    }

    /// The sum over the walks that go through the heaviest few pairs of each layer.
    fn follow_beam(&self, start: usize, mut beam: HashMap<Nodes, Natural>) -> Natural {
        let directed = self.term.directed().map(u8::from);
        for depth in start..self.pairing.diagram.layers.len() {
            let weights = self.weights(depth);
            let mut heaviest: Vec<(Nodes, Natural)> = beam.drain().collect();
            // A tall tower has many layers, and a stop must come soon.
            let width = BEAM * 40 / self.pairing.group.len().max(40);
            heaviest.sort_unstable_by_key(|(nodes, ways)| (std::cmp::Reverse(ways.saturated()), *nodes));
            for (nodes, ways) in heaviest.into_iter().take(width) {
                for ([p, q], [first, second]) in self.pairing.steps(depth, nodes) {
                    let weight = weights[p as usize][q as usize]
                        << (directed[0] * first.strands + directed[1] * second.strands);
                    beam.entry([first.node, second.node]).or_default().add_scaled(&ways, weight);
                }
            }
        }
        beam.into_values().next().unwrap_or_default()
    }
}
