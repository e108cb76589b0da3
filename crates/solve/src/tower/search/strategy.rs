//! What sort of group it is, and from that how it is counted, listed and split into parts. Nothing here changes an
//! answer, only how soon it comes.

use super::diagram::{Diagram, Effort};
use super::outcome::NodeLimit;
use super::rounds::FIRST_NODES_PER_CUBE;
use crate::tower::model::group::Group;
use cubewright_core::budget::{Meter, Stopped};

/// With more cubes than this that still have a choice of hidden pair, a search over those choices cannot end.
const MOST_UNDECIDED: usize = 110;
/// Below this height a whole search for a selection is shorter than starting threads.
pub const THREADS_FROM: usize = 44;
/// The same for a list, which starts them for each solution. A spare face costs as much as four cubes.
const LISTING_THREADS_FROM: usize = 64;
/// Each spare face earns local search one more round before the complete search takes over, up to this many.
pub const MOST_LOCAL_ROUNDS: usize = 10;
/// Solutions beside the first that are counted before anything else is tried, so that a stop has a bound.
const NEARBY_NODES_PER_CUBE: u64 = 40;
/// With a spare face for fewer cubes than this, solutions are too many to try visiting them first.
const CUBES_A_SPARE_FACE: usize = 4;
/// With more solutions than this, a full diagram is worth a try before they are visited one by one.
pub const MANY_SOLUTIONS: u64 = 10_000;

/// With so few spare colours, most partial towers lead nowhere.
fn has_little_to_spare(group: &Group) -> bool {
    2 * group.surplus() <= group.len()
}

/// Whether the search for a selection is likely to end.
pub fn is_tight(group: &Group) -> bool {
    let undecided = group.pieces.iter().filter(|piece| piece.choices.count_ones() > 2).count();
    undecided <= MOST_UNDECIDED && has_little_to_spare(group)
}

/// Whether a group's search is shared among parts. Parts visit each solution, so those must be few.
/// A change here needs a new [`Part::SCHEME`](crate::tower::Part::SCHEME).
pub fn is_split(group: &Group, meter: &mut Meter) -> Result<bool, Stopped> {
    let loops = group.pieces.iter().flat_map(|piece| piece.pairs).filter(|[a, b]| a == b).count();
    let looks_hard =
        is_tight(group) && CUBES_A_SPARE_FACE * group.surplus() <= group.len() && loops <= group.len();
    Ok(looks_hard && Diagram::build(group, false, Effort::Brief, meter)?.is_none())
}

/// A way to count a group's solutions, which may give up.
#[derive(Clone, Copy)]
pub enum Counter {
    /// The backtracker, from the solution that is known.
    Nearby(NodeLimit),
    Diagram(Effort),
    /// The search for a selection, until it has visited more than `most` solutions.
    OneByOne {
        most: Option<u64>,
        worth_threads: bool,
    },
}

/// The ways to count, in the order in which they are tried. The last never gives up.
pub fn counters(group: &Group) -> Vec<Counter> {
    let mut counters = vec![Counter::Diagram(Effort::Brief)];
    if is_tight(group) && CUBES_A_SPARE_FACE * group.surplus() <= group.len() {
        counters.push(Counter::OneByOne {
            most: Some(MANY_SOLUTIONS),
            worth_threads: group.len() >= THREADS_FROM,
        });
    } else {
        counters.push(Counter::Nearby(NodeLimit::AtMost(NEARBY_NODES_PER_CUBE * group.len() as u64)));
    }
    counters.push(Counter::Diagram(Effort::Full));
    // With colours to spare most selections lead nowhere, while the backtracker goes from solution to solution.
    counters.push(if is_tight(group) {
        Counter::OneByOne { most: None, worth_threads: true }
    } else {
        Counter::Nearby(NodeLimit::Unlimited)
    });
    counters
}

/// How long to look for one solution before counting. In a tight group a full search costs as much as the count.
pub fn limit_before_counting(group: &Group) -> NodeLimit {
    if !is_tight(group) {
        return NodeLimit::Unlimited;
    }
    let surplus = group.surplus();
    if surplus == 0 {
        return NodeLimit::AtMost(0);
    }
    let doublings = (surplus / 2).min(MOST_LOCAL_ROUNDS / 2);
    NodeLimit::AtMost((FIRST_NODES_PER_CUBE * group.len() as u64) << doublings)
}

/// How hard to try for a diagram to list solutions from. It pays only where no search walks quickly from
/// one solution to the next.
pub fn listing_effort(group: &Group) -> Effort {
    if !is_tight(group) && has_little_to_spare(group) { Effort::Full } else { Effort::Brief }
}

/// Threads help a list only where the search between two solutions is long.
pub fn is_listing_worth_threads(group: &Group) -> bool {
    group.len() + 4 * group.surplus() >= LISTING_THREADS_FROM
}
