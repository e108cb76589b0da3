//! Towers as two walks through a [`Diagram`] that never take the same pair.

use super::diagram::{Arc, Diagram};
use super::group::Group;
use super::natural::Natural;
use super::piece::{ASCENDING, Choice, each};
use super::terms::Term;
use super::{Halt, Visit};
use crate::budget::{Meter, Stopped};
use foldhash::{HashMap, HashSet};

/// Pairs of nodes held at once in one layer. A fuller layer is worked off in parts.
const MOST_PAIRS: usize = 1 << 20;

type Nodes = [u32; 2];

pub struct Pairing<'a> {
    pub group: &'a Group,
    pub diagram: &'a Diagram,
}

impl Pairing<'_> {
    #[inline]
    fn steps(&self, depth: usize, nodes: Nodes) -> impl Iterator<Item = (Choice, [Arc; 2])> + use<> {
        let layer = &self.diagram.layers[depth];
        let [first, second] = nodes.map(|node| layer.arcs[node as usize]);
        let choices = each(self.group.pieces[layer.member].choices);
        choices.filter_map(move |[p, q]| Some(([p, q], [first[p as usize]?, second[q as usize]?])))
    }

    fn is_empty(&self) -> bool {
        self.diagram.layers[0].arcs.is_empty()
    }

    /// Adds a term's sum to `total`. After a stop, `total` holds the part that was finished.
    pub fn sum(&self, term: &Term, total: &mut Natural, meter: &mut Meter) -> Result<(), Stopped> {
        if self.is_empty() {
            return Ok(());
        }
        self.sweep(term, 0, HashMap::from_iter([([0, 0], Natural::ONE)]), MOST_PAIRS, total, meter)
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
                    let room = (most_pairs - most_pairs / 4).max(1024);
                    self.sweep(term, depth + 1, std::mem::take(&mut next), room, total, meter)?;
                }
            }
            ways = next;
        }
        ways.values().for_each(|ways| total.add_scaled(ways, 1));
        Ok(())
    }

    /// Visits the solutions, one of each two that differ by swapping the axes.
    pub fn search(&self, meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
        if self.is_empty() {
            return Ok(());
        }
        let mut walk =
            Walk { pairing: self, solution: vec![[0; 2]; self.group.len()], dead: HashSet::default() };
        walk.descend(0, [0, 0], true, meter, visit).map(drop)
    }
}

struct Walk<'a> {
    pairing: &'a Pairing<'a>,
    solution: Vec<Choice>,
    /// Depths and nodes that are known to lead nowhere.
    dead: HashSet<(u32, Nodes)>,
}

impl Walk<'_> {
    /// Returns whether any solution was found.
    fn descend(
        &mut self,
        depth: usize,
        nodes: Nodes,
        symmetric: bool,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<bool, Halt> {
        let Some(layer) = self.pairing.diagram.layers.get(depth) else {
            return visit(&self.solution, meter).map(|()| true);
        };
        let key = (depth as u32, [nodes[0].min(nodes[1]), nodes[0].max(nodes[1])]);
        if self.dead.contains(&key) {
            return Ok(false);
        }
        meter.node(100)?;
        let mut found = false;
        for (choice, arcs) in self.pairing.steps(depth, nodes) {
            if !symmetric || ASCENDING & super::piece::bit(choice) != 0 {
                self.solution[layer.member] = choice;
                let symmetric = symmetric && choice[0] == choice[1];
                found |= self.descend(depth + 1, arcs.map(|arc| arc.node), symmetric, meter, visit)?;
            }
        }
        if !found {
            if self.dead.len() > 2 * MOST_PAIRS {
                self.dead.clear();
            }
            self.dead.insert(key);
        }
        Ok(found)
    }
}
