//! Towers as two walks through a [`Diagram`] that never take the same pair.

use super::build::Diagram;
use super::layer::Arc;
use crate::tower::model::group::Group;
use crate::tower::model::piece::{ASCENDING, Choice, bit, each};
use crate::tower::search::outcome::Visit;
use cubewright_core::budget::{Halt, Meter};
use foldhash::HashSet;

/// Dead ends remembered before all are forgotten, which bounds the memory.
const MOST_DEAD_ENDS: usize = 1 << 21;

pub type Nodes = [u32; 2];

pub struct Pairing<'a> {
    pub group: &'a Group,
    pub diagram: &'a Diagram,
}

impl Pairing<'_> {
    #[inline]
    pub fn steps(&self, depth: usize, nodes: Nodes) -> impl Iterator<Item = (Choice, [Arc; 2])> + use<> {
        let layer = &self.diagram.layers[depth];
        let [first, second] = nodes.map(|node| layer.arcs[node as usize]);
        let choices = each(self.group.pieces[layer.member].choices);
        choices.filter_map(move |[p, q]| Some(([p, q], [first[p as usize]?, second[q as usize]?])))
    }

    pub fn is_empty(&self) -> bool {
        self.diagram.layers[0].arcs.is_empty()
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
            if !symmetric || ASCENDING & bit(choice) != 0 {
                self.solution[layer.member] = choice;
                let symmetric = symmetric && choice[0] == choice[1];
                found |= self.descend(depth + 1, arcs.map(|arc| arc.node), symmetric, meter, visit)?;
            }
        }
        if !found {
            if self.dead.len() > MOST_DEAD_ENDS {
                self.dead.clear();
            }
            self.dead.insert(key);
        }
        Ok(found)
    }
}
