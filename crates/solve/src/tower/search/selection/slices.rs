//! Which subtrees belong to a part.
//!
//! The top of the tree is cut into numbered slices, which are dealt to the parts in turn. A node's slices are
//! divided between its two branches, so a part walks only the paths to its own.

use crate::tower::Part;

/// More even out the parts' work, and lengthen each part's walk through the top.
const SLICES_A_PART: u32 = 6;

/// The slices under a node.
#[derive(Clone, Copy)]
pub struct Slices {
    part: Part,
    start: u32,
    end: u32,
}

impl Slices {
    /// The share of a part's work in each of its slices.
    pub const SHARE: f64 = 1.0 / SLICES_A_PART as f64;

    pub fn all(part: Part) -> Slices {
        Slices { part, start: 0, end: SLICES_A_PART * part.of() }
    }

    fn first_own(self) -> u32 {
        let Slices { part, start, .. } = self;
        start + (part.number() - 1 + part.of() - start % part.of()) % part.of()
    }

    pub fn has_own(self) -> bool {
        self.first_own() < self.end
    }

    /// A subtree that is not divided further goes with its first slice.
    pub fn starts_with_own(self) -> bool {
        self.first_own() == self.start
    }

    /// For the branch that takes a pair, which has a little less work, and for the other.
    pub fn divide(self) -> Option<[Slices; 2]> {
        let middle = self.start + ((self.end - self.start) * 9 / 20).max(1);
        (middle < self.end).then_some([Slices { end: middle, ..self }, Slices { start: middle, ..self }])
    }
}

#[cfg(test)]
mod tests {
    use crate::tower::Part;
    use crate::tower::model::group::Group;
    use crate::tower::search::outcome::NodeLimit;
    use crate::tower::search::selection::{Goal, SelectionSearch};
    use cubewright_core::Budget;
    use cubewright_core::budget::Monitor;
    use cubewright_core::random::Random;
    use fearless_simd::Level;
    use std::cell::Cell;

    #[test]
    fn a_part_is_the_same_with_and_without_simd() {
        let group = Group::whole(Random::new(1).planted(66, 66, true).faces());
        let nodes = |level, number| {
            let budget = Budget::new();
            let monitor = Monitor::new(&budget);
            let search = SelectionSearch::of_part(&group, Goal::All, Part::new(number, 5000).unwrap(), level);
            search
                .search(NodeLimit::Unlimited, &Cell::new(0), &mut monitor.meter(), &mut |_, _| Ok(()))
                .unwrap();
            monitor.nodes()
        };
        for number in (1..=5000).step_by(1000) {
            assert_eq!(nodes(Level::new(), number), nodes(Level::fallback(), number));
        }
    }
}
