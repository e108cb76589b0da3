//! One thread's walk through the tree of a [`Plan`], in [`Lanes`].

use super::lanes::{Event, Lanes};
use super::partner::{Partners, SIFTED_AT_ONCE};
use super::plan::Plan;
use super::walker::{BACKTRACKER_NODES, Shared, Walker};
use crate::budget::{Halt, Meter};
use crate::tower::Part;
use crate::tower::search::outcome::{NodeLimit, Visit};
use crate::tower::search::trace::Trace;

/// A node in a lane is this much cheaper than one with a tableau, so a search may take as many more.
const LANE_NODES: u64 = 8;

/// Lanes stand idle at the start and the end of a subtree, so a short search has few. A spare face costs as much as
/// two cubes.
fn lane_ticket_share(plan: &Plan, part: Option<Part>) -> f64 {
    let doublings = (plan.group.len() + 2 * plan.slack as usize).saturating_sub(44) / 7;
    let subtrees = 8u32 << doublings.min(8);
    1.0 / f64::from((subtrees / part.map_or(1, Part::of)).max(4))
}

impl<T: Trace> Walker<'_, T> {
    /// `root` has the kinds that each cube may give.
    pub fn in_lanes(&mut self, root: &[u8], meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
        let Shared { plan, level, part, .. } = self.search;
        let node_limit = self.node_limit.times(LANE_NODES);
        let mut lanes =
            Lanes::new(&plan.group, &self.propagator, plan.lane_weights, &plan.twins, level, node_limit);
        let mut partners = Partners::new(plan, level, node_limit.times(BACKTRACKER_NODES));
        let at_once = if partners.is_some() { SIFTED_AT_ONCE } else { 1 };
        let mut selections = Vec::new();
        // A search with a limit has one thread, and should go deep at once.
        let share = if self.node_limit == NodeLimit::Unlimited { lane_ticket_share(plan, part) } else { 1.0 };
        let subtrees = lanes.subtrees(root, part, share, meter)?;
        let living: f64 = subtrees.iter().map(|subtree| subtree.share()).sum();
        while let Some(subtree) = subtrees.get(self.ticket.get()) {
            let walked = lanes.walk(subtree.clone(), meter, &mut |event, meter| match event {
                Event::Round if selections.len() < at_once => self.look_up(meter),
                Event::Round => self.finish_all(&mut selections, &mut partners, meter, visit),
                Event::Selection(kinds) => {
                    selections.push(kinds.to_vec());
                    Ok(())
                }
            });
            if !selections.is_empty() && matches!(walked, Ok(()) | Err(Halt::GaveUp)) {
                self.finish_all(&mut selections, &mut partners, meter, visit)?;
            }
            walked?;
            meter.monitor().add_share(subtree.share() / living);
            self.ticket.set(self.search.tickets.take());
        }
        Ok(())
    }

    fn finish_all(
        &mut self,
        selections: &mut Vec<Vec<u8>>,
        partners: &mut Option<Partners>,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        self.look_up(meter)?;
        let mut selections = std::mem::take(selections);
        if let Some(partners) = partners {
            partners.sift(&mut selections, meter)?;
        }
        selections.iter().try_for_each(|kinds| self.finish(kinds, meter, visit))
    }
}
