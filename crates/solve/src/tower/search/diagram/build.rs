//! All selections of a group as a layered decision diagram, with a layer per cube.
//!
//! After some cubes, all that matters is the load of the colours that later cubes share, and how the
//! paths so far join them. Long thin towers and small ones have few such states, however many selections.

use super::layer::{Arc, Layer};
use super::order::{anneal, sweep_order};
use super::{loads, paths};
use crate::tower::model::group::Group;
use cubewright_core::budget::{Meter, Stopped};
use foldhash::HashMap;

/// A diagram that fits in these bytes and has fewer pairs of nodes than this is used sooner than a better order is found.
const ROOM_BEFORE_ANNEALING: usize = 4 << 20;
const FEW_PAIRS: u64 = 50_000_000;

/// The first layer has one node, or none if there is no selection.
pub struct Diagram {
    pub layers: Vec<Layer>,
}

/// How hard to try before giving up on a diagram.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Milliseconds, and nothing at all if many colours would be open at once.
    Brief,
    /// About a second and 300 MB.
    Full,
}

impl Diagram {
    /// `None` if it is too large. Strands are followed only if `directed`.
    pub fn build(
        group: &Group,
        directed: bool,
        effort: Effort,
        meter: &mut Meter,
    ) -> Result<Option<Diagram>, Stopped> {
        let carriers = group.carriers();
        let (mut order, widest) = sweep_order(group, &carriers);
        let supply: Vec<usize> =
            carriers.iter().map(|members| members.iter().map(|&(_, ends)| usize::from(ends)).sum()).collect();
        let build = |order: &[usize], room: usize, meter: &mut Meter| {
            let layers = if !directed && group.colours <= loads::MOST_COLOURS {
                loads::layers(group, order, supply.clone(), room, meter)?
            } else {
                paths::layers(group, order, supply.clone(), directed, room, meter)?
            };
            let Some(mut layers) = layers else { return Ok(None) };
            reduce(&mut layers, meter)?;
            Ok(Some(Diagram { layers }))
        };
        match effort {
            Effort::Brief if widest > 10 => Ok(None),
            Effort::Brief => build(&order, (256 + 8 * group.len()) << 10, meter),
            Effort::Full => {
                if let Some(diagram) = build(&order, ROOM_BEFORE_ANNEALING, meter)?
                    && diagram.most_pairs() < FEW_PAIRS
                {
                    return Ok(Some(diagram));
                }
                anneal(&mut order, group, &carriers, meter)?;
                build(&order, 256 << 20, meter)
            }
        }
    }

    /// A bound on the pairs of nodes that two walks can be at.
    fn most_pairs(&self) -> u64 {
        self.layers.iter().map(|layer| (layer.arcs.len() as u64).pow(2)).sum()
    }
}

/// Drops dead ends and merges nodes with the same future.
fn reduce(layers: &mut [Layer], meter: &mut Meter) -> Result<(), Stopped> {
    let mut renamed = vec![Some(0)];
    for layer in layers.iter_mut().rev() {
        let mut numbers = HashMap::default();
        let mut here = Vec::with_capacity(layer.arcs.len());
        for arcs in std::mem::take(&mut layer.arcs) {
            meter.work(50)?;
            let arcs =
                arcs.map(|arc| arc.and_then(|arc| Some(Arc { node: renamed[arc.node as usize]?, ..arc })));
            if arcs == [None; 3] {
                here.push(None);
                continue;
            }
            let number = *numbers.entry(arcs).or_insert_with(|| {
                layer.arcs.push(arcs);
                layer.arcs.len() as u32 - 1
            });
            here.push(Some(number));
        }
        renamed = here;
    }
    Ok(())
}
