//! The fast way through a selection's tree: a [`Batch`] works on sixteen open nodes at once.
//!
//! Its weights prune a little less than the tableau does, at a tenth of the cost. It visits nodes out of order, so it
//! cannot be traced. It uses only whole numbers, so its tree is the same on every machine.

mod batch;
pub mod scoring;
mod vector;

pub use vector::MOST_COLOURS;

use super::slices::Slices;
use crate::budget::Meter;
use crate::tower::Part;
use crate::tower::model::group::Group;
use crate::tower::model::piece::bits;
use crate::tower::model::propagator::Propagator;
use crate::tower::search::outcome::{Halt, NodeLimit};
use batch::{Batch, Findings, WEIGHT};
use fearless_simd::{Level, dispatch};
use vector::{LANES, WHOLE};

/// A node is branched on after this many rounds, or sooner if its shares nearly keep the quotas.
const MOST_ROUNDS: u8 = 5;
/// The faces by which shares may miss the quotas and still be near, beyond the slack.
const NEAR: i32 = 7;
/// The estimated share of a node's work that lies under "this pair is taken".
const SHARE_WITH: f64 = 0.45;

/// Where a node is in the tree.
#[derive(Clone, Copy)]
struct Place {
    /// Its estimated share of the work.
    share: f64,
    /// Its slices, while they are not yet all one part's.
    slices: Option<Slices>,
    /// Which of several trees it is in.
    root: usize,
}

#[derive(Clone)]
pub struct Node {
    /// Each cube's kinds, and then each colour's weight.
    numbers: Vec<i16>,
    place: Place,
}

impl Node {
    pub fn share(&self) -> f64 {
        self.place.share
    }
}

/// What a walk tells its caller. An error ends it.
pub enum Event<'a> {
    /// A round has passed.
    Round,
    /// Each cube has one kind left.
    Selection(&'a [u8]),
}

pub type Listener<'a> = &'a mut dyn FnMut(Event, &mut Meter) -> Result<(), Halt>;

pub struct Lanes<'a> {
    colours: usize,
    slack: i16,
    /// As [`Plan::twins`](super::plan::Plan::twins), or empty.
    twins: &'a [Vec<usize>],
    level: Level,
    node_limit: NodeLimit,
    batch: Batch,
    /// Each busy lane's node, and the rounds that it has had.
    busy: [Option<(Place, u8)>; LANES],
    waiting: Vec<Node>,
    /// The memory of nodes that are done with.
    unused: Vec<Vec<i16>>,
}

impl<'a> Lanes<'a> {
    /// The group may have up to [`MOST_COLOURS`].
    pub fn new(
        group: &Group,
        propagator: &Propagator,
        weights: scoring::Weights,
        twins: &'a [Vec<usize>],
        level: Level,
        node_limit: NodeLimit,
    ) -> Lanes<'a> {
        Lanes {
            colours: group.colours,
            slack: propagator.slack,
            twins,
            level,
            node_limit,
            batch: Batch::new(group, propagator, weights),
            busy: [None; LANES],
            waiting: Vec::new(),
            unused: Vec::new(),
        }
    }

    fn add_root(&mut self, kinds: &[u8], place: Place) {
        let mut numbers = Vec::from_iter(kinds.iter().map(|&kinds| i16::from(kinds)));
        numbers.resize(kinds.len() + self.colours, 0);
        self.waiting.push(Node { numbers, place });
    }

    /// For each node in which the cubes have these kinds, whether there is a selection under it.
    pub fn have_selections(&mut self, roots: &[Vec<u8>], meter: &mut Meter) -> Result<Vec<bool>, Halt> {
        for (root, kinds) in roots.iter().enumerate() {
            self.add_root(kinds, Place { share: 1.0, slices: None, root });
        }
        let mut found = vec![false; roots.len()];
        while let Some(findings) = self.round(meter)? {
            for lane in self.settle(&findings) {
                let Some((Place { root, .. }, _)) = self.busy[lane] else { continue };
                found[root] = true;
                self.waiting.retain(|node| node.place.root != root);
                self.busy = self.busy.map(|busy| busy.filter(|(place, _)| place.root != root));
            }
        }
        Ok(found)
    }

    /// The living subtrees with about `share` of the work each, under the node in which the cubes have these kinds.
    pub fn subtrees(
        &mut self,
        kinds: &[u8],
        part: Option<Part>,
        share: f64,
        meter: &mut Meter,
    ) -> Result<Vec<Node>, Halt> {
        self.add_root(
            kinds,
            Place { share: part.map_or(1.0, |_| Slices::SHARE), slices: part.map(Slices::all), root: 0 },
        );
        let mut subtrees = Vec::new();
        while let Some(findings) = self.round(meter)? {
            for lane in self.settle(&findings) {
                let (place, _) = self.busy[lane].take().expect("a settled lane is busy");
                subtrees.push(self.node_in(lane, Place { slices: None, ..place }));
            }
            let is_small = |place: Place| place.slices.is_none() && place.share <= share;
            subtrees.extend(self.waiting.extract_if(.., |node| is_small(node.place)));
            for lane in 0..LANES {
                if let Some((place, _)) = self.busy[lane].take_if(|&mut (place, _)| is_small(place)) {
                    subtrees.push(self.node_in(lane, place));
                }
            }
        }
        Ok(subtrees)
    }

    /// Walks one of the [`Lanes::subtrees`] to its end.
    pub fn walk(&mut self, subtree: Node, meter: &mut Meter, listener: Listener) -> Result<(), Halt> {
        self.waiting.push(subtree);
        let mut kinds = Vec::new();
        while let Some(findings) = self.round(meter)? {
            listener(Event::Round, meter)?;
            for lane in self.settle(&findings) {
                self.busy[lane] = None;
                kinds.clear();
                kinds.extend(self.batch.kinds.iter().map(|row| row.0[lane] as u8));
                listener(Event::Selection(&kinds), meter)?;
            }
        }
        Ok(())
    }

    /// Fills the idle lanes, and works on all. `None` once no node is left.
    fn round(&mut self, meter: &mut Meter) -> Result<Option<Findings>, Halt> {
        let mut fresh = 0;
        for lane in 0..LANES {
            if self.busy[lane].is_none()
                && let Some(Node { numbers, place }) = self.waiting.pop()
            {
                let (kinds, weights) = numbers.split_at(self.batch.kinds.len());
                self.batch.kinds.iter_mut().zip(kinds).for_each(|(row, &kinds)| row.0[lane] = kinds);
                self.batch
                    .weighing
                    .0
                    .iter_mut()
                    .zip(weights)
                    .for_each(|(rows, &weight)| rows[WEIGHT].0[lane] = weight);
                self.unused.push(numbers);
                self.busy[lane] = Some((place, 0));
            }
            if let Some((_, 0)) = self.busy[lane] {
                fresh |= 1 << lane;
                self.node_limit.spend()?;
                meter.node(3 * self.batch.kinds.len())?;
            }
        }
        if self.busy.iter().all(Option::is_none) {
            return Ok(None);
        }
        meter.work(self.batch.work())?;
        Ok(Some(dispatch!(self.level, simd => self.batch.round(simd, fresh))))
    }

    /// Ends the dead nodes, and branches on those that more rounds would not end. Returns the lanes that have a selection.
    fn settle(&mut self, findings: &Findings) -> impl Iterator<Item = usize> + use<> {
        let mut selections = 0;
        for lane in 0..LANES {
            let Some((place, rounds)) = self.busy[lane].take().filter(|_| findings.dead >> lane & 1 == 0)
            else {
                continue;
            };
            let near = (NEAR + i32::from(self.slack)) * i32::from(WHOLE) + i32::from(findings.gap[lane]) / 16;
            let is_narrowed = findings.narrowed >> lane & 1 == 1;
            let is_moving = is_narrowed || i32::from(findings.residual[lane]) > near;
            match usize::try_from(findings.branch[lane]) {
                Err(_) if is_narrowed => self.busy[lane] = Some((place, MOST_ROUNDS)),
                // A subtree that is not divided further goes with its first slice.
                Err(_) if place.slices.is_some_and(|slices| !slices.starts_with_own()) => {}
                Err(_) => {
                    self.busy[lane] = Some((place, rounds));
                    selections |= 1 << lane;
                }
                Ok(_) if is_moving && rounds + 1 < MOST_ROUNDS => self.busy[lane] = Some((place, rounds + 1)),
                Ok(option) => self.branch(lane, place, option / 3, 1 << (option % 3)),
            }
        }
        bits(selections)
    }

    /// The lane goes on with the cube giving that kind, and the node in which it does not waits. Nor does a twin in
    /// the same state there, since with the two exchanged that is the lane's own node (orbital branching).
    fn branch(&mut self, lane: usize, place: Place, cube: usize, kind: i16) {
        let [with, without] = match place.slices.and_then(Slices::divide) {
            Some(halves) => {
                halves.map(|slices| slices.has_own().then_some(Place { slices: Some(slices), ..place }))
            }
            None => [SHARE_WITH, 1.0 - SHARE_WITH]
                .map(|share| Some(Place { share: share * place.share, slices: None, ..place })),
        };
        if let Some(place) = without {
            let mut node = self.node_in(lane, place);
            let kinds = node.numbers[cube];
            for &alike in [cube].iter().chain(self.twins.get(cube).into_iter().flatten()) {
                if node.numbers[alike] == kinds {
                    node.numbers[alike] &= !kind;
                }
            }
            self.waiting.push(node);
        }
        self.batch.kinds[cube].0[lane] = kind;
        self.busy[lane] = with.map(|place| (place, 0));
    }

    fn node_in(&mut self, lane: usize, place: Place) -> Node {
        let mut numbers = self.unused.pop().unwrap_or_default();
        numbers.clear();
        numbers.extend(self.batch.kinds.iter().map(|row| row.0[lane]));
        numbers.extend(self.batch.weighing.0[..self.colours].iter().map(|rows| rows[WEIGHT].0[lane]));
        Node { numbers, place }
    }
}
