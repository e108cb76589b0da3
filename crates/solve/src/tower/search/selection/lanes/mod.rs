//! The way through a selection's tree: a [`Batch`] works on 32 open nodes at once.
//!
//! It visits nodes out of order, so for a proof it keeps a [`Log`]. It uses only whole numbers, so its tree is the
//! same on every machine.

mod batch;
mod counts;
pub mod log;
pub mod scoring;
mod vector;

use super::slices::Slices;
use crate::bits::bits;
use crate::tower::Part;
use crate::tower::model::group::Group;
use crate::tower::model::propagator::Propagator;
use crate::tower::search::outcome::NodeLimit;
use batch::{Batch, Findings};
use cubewright_core::budget::{Halt, Meter};
use fearless_simd::{Level, dispatch};
use log::{Entry, Log, Place};
use vector::{LANES, WHOLE};

/// A node is branched on after this many rounds, or sooner if its shares nearly keep the quotas.
const MOST_ROUNDS: u8 = 5;
/// With slack, weights alone often refute the root, but they are slow to get there from nothing.
const ROUNDS_AT_THE_ROOT: usize = 24;
/// The faces by which shares may miss the quotas and still be near, beyond the slack.
const NEAR: i32 = 7;
/// A wide gap takes long to close, so shares may miss by a further one for each so much of it.
const GAP_A_MISS: i32 = 16;
/// The estimated share of a node's work that lies under "this pair is taken".
const SHARE_WITH: f64 = 0.45;

/// Where a node is in the tree.
#[derive(Clone, Copy)]
struct Position {
    /// Its estimated share of the work.
    share: f64,
    /// Its slices, while they are not yet all one part's.
    slices: Option<Slices>,
    /// Which of several trees it is in.
    root: usize,
    /// Its entry, if there is a log.
    place: Place,
}

#[derive(Clone)]
pub struct Node {
    /// Each cube's kinds, and then each colour's weight.
    numbers: Vec<i16>,
    position: Position,
}

impl Node {
    pub fn share(&self) -> f64 {
        self.position.share
    }
}

/// What a walk tells its caller. An error ends it.
pub enum Event<'a> {
    /// A round has passed.
    Round,
    /// Each cube has one kind left. With a log, it goes there instead.
    Selection(&'a [u8]),
}

pub type Listener<'a> = &'a mut dyn FnMut(Event, &mut Meter) -> Result<(), Halt>;

pub struct Lanes<'a> {
    slack: i16,
    /// Sets of equal cubes, whose kinds may as well ascend.
    twins: &'a [Vec<usize>],
    level: Level,
    node_limit: NodeLimit,
    batch: Batch,
    /// Each busy lane's node, and the rounds that it has had.
    busy: [Option<(Position, u8)>; LANES],
    waiting: Vec<Node>,
    /// The memory of nodes that are done with.
    unused: Vec<Vec<i16>>,
    pub log: Option<Log>,
}

impl<'a> Lanes<'a> {
    pub fn new(
        group: &Group,
        propagator: &Propagator,
        weights: scoring::Weights,
        twins: &'a [Vec<usize>],
        level: Level,
        node_limit: NodeLimit,
    ) -> Lanes<'a> {
        Lanes {
            slack: propagator.slack,
            twins,
            level,
            node_limit,
            batch: Batch::new(group, propagator, weights),
            busy: [None; LANES],
            waiting: Vec::new(),
            unused: Vec::new(),
            log: None,
        }
    }

    fn new_place(&mut self) -> Place {
        self.log.as_mut().map_or(0, Log::open)
    }

    fn add_root(&mut self, kinds: &[u8], share: f64, slices: Option<Slices>, root: usize) {
        let position = Position { share, slices, root, place: self.new_place() };
        let mut numbers = Vec::from_iter(kinds.iter().map(|&kinds| i16::from(kinds)));
        numbers.resize(kinds.len() + self.batch.colours(), 0);
        self.waiting.push(Node { numbers, position });
    }

    /// For each node in which the cubes have these kinds, whether there is a selection under it.
    pub fn have_selections(&mut self, roots: &[Vec<u8>], meter: &mut Meter) -> Result<Vec<bool>, Halt> {
        for (root, kinds) in roots.iter().enumerate() {
            self.add_root(kinds, 1.0, None, root);
        }
        let mut found = vec![false; roots.len()];
        while let Some(findings) = self.round(meter)? {
            for lane in self.settle(&findings) {
                let Some((Position { root, .. }, _)) = self.busy[lane] else { continue };
                found[root] = true;
                self.waiting.retain(|node| node.position.root != root);
                self.busy = self.busy.map(|busy| busy.filter(|(position, _)| position.root != root));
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
        self.add_root(kinds, part.map_or(1.0, |_| Slices::SHARE), part.map(Slices::all), 0);
        let first_rounds = if self.slack > 0 { ROUNDS_AT_THE_ROOT } else { 0 };
        for _ in 0..first_rounds {
            let Some(findings) = self.round(meter)? else { break };
            self.end_the_dead(&findings);
            if let Some((_, rounds)) = &mut self.busy[0] {
                *rounds = 1;
            }
        }
        let mut subtrees = Vec::new();
        while let Some(findings) = self.round(meter)? {
            for lane in self.settle(&findings) {
                let (position, _) = self.busy[lane].take().expect("a settled lane is busy");
                subtrees.push(self.node_in(lane, Position { slices: None, ..position }));
            }
            let is_small = |position: Position| position.slices.is_none() && position.share <= share;
            subtrees.extend(self.waiting.extract_if(.., |node| is_small(node.position)));
            for lane in 0..LANES {
                if let Some((position, _)) = self.busy[lane].take_if(|&mut (position, _)| is_small(position))
                {
                    subtrees.push(self.node_in(lane, position));
                }
            }
        }
        if let Some(log) = &mut self.log {
            for (index, subtree) in subtrees.iter().enumerate() {
                log.entries[subtree.position.place] = Entry::Subtree(index);
            }
        }
        Ok(subtrees)
    }

    /// Walks one of the [`Lanes::subtrees`] to its end.
    pub fn walk(&mut self, mut subtree: Node, meter: &mut Meter, listener: Listener) -> Result<(), Halt> {
        subtree.position.place = self.new_place();
        self.waiting.push(subtree);
        let mut kinds = Vec::new();
        while let Some(findings) = self.round(meter)? {
            listener(Event::Round, meter)?;
            for lane in self.settle(&findings) {
                let (position, _) = self.busy[lane].take().expect("a settled lane is busy");
                let selected = self.batch.kinds.iter().map(|row| row.0[lane]);
                if let Some(log) = &mut self.log {
                    log.entries[position.place] = Entry::Selection(log.keep(selected));
                    continue;
                }
                kinds.clear();
                kinds.extend(selected.map(|kind| kind as u8));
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
                && let Some(Node { numbers, position }) = self.waiting.pop()
            {
                self.batch.load(lane, &numbers);
                self.unused.push(numbers);
                self.busy[lane] = Some((position, 0));
            }
            if let Some((_, 0)) = self.busy[lane] {
                fresh |= 1 << lane;
                self.node_limit.spend()?;
                meter.node(3 * self.batch.kinds.len())?;
            }
        }
        let busy = (0..LANES).map(|lane| u64::from(self.busy[lane].is_some()) << lane).sum();
        if busy == 0 {
            return Ok(None);
        }
        meter.work(self.batch.work())?;
        Ok(Some(dispatch!(self.level, simd => self.batch.round(simd, busy, fresh))))
    }

    fn end_the_dead(&mut self, findings: &Findings) {
        for lane in bits(findings.dead) {
            let Some((position, _)) = self.busy[lane].take() else { continue };
            if findings.outweighed >> lane & 1 == 1
                && let Some(log) = &mut self.log
            {
                log.entries[position.place] = Entry::Outweighed(log.keep(self.batch.weights(lane)));
            }
        }
    }

    /// Ends the dead nodes, and branches on those that more rounds would not end. Returns the lanes that have a selection.
    fn settle(&mut self, findings: &Findings) -> impl Iterator<Item = usize> + use<> {
        self.end_the_dead(findings);
        let mut selections = 0;
        for lane in 0..LANES {
            let Some((position, rounds)) = self.busy[lane].take() else { continue };
            let near = (NEAR + i32::from(self.slack)) * i32::from(WHOLE)
                + i32::from(findings.gap[lane]) / GAP_A_MISS;
            let is_moving = i32::from(findings.residual[lane]) > near;
            match usize::try_from(findings.branch[lane]) {
                // A subtree that is not divided further goes with its first slice.
                Err(_) if position.slices.is_some_and(|slices| !slices.starts_with_own()) => {}
                Err(_) => {
                    self.busy[lane] = Some((position, rounds));
                    selections |= 1 << lane;
                }
                Ok(_) if is_moving && rounds + 1 < MOST_ROUNDS => {
                    self.busy[lane] = Some((position, rounds + 1))
                }
                Ok(option) => self.branch(lane, position, option / 3, 1 << (option % 3)),
            }
        }
        bits(selections)
    }

    /// The lane goes on with the cube giving that kind, and the node in which it does not waits.
    fn branch(&mut self, lane: usize, position: Position, cube: usize, kind: i16) {
        let (cube, kind, followers) = self.among_twins(lane, cube, kind);
        let [with, without] = match position.slices.and_then(Slices::divide) {
            Some(halves) => {
                halves.map(|slices| slices.has_own().then_some(Position { slices: Some(slices), ..position }))
            }
            None => [SHARE_WITH, 1.0 - SHARE_WITH]
                .map(|share| Some(Position { share: share * position.share, slices: None, ..position })),
        };
        let [place, mut other_place] = self.note_branch(position.place, cube, kind);
        for &twin in followers {
            [_, other_place] = self.note_branch(other_place, twin, kind);
        }
        if let Some(position) = without {
            let mut node = self.node_in(lane, Position { place: other_place, ..position });
            node.numbers[cube] &= !kind;
            for &twin in followers {
                node.numbers[twin] &= !kind;
            }
            self.waiting.push(node);
        }
        self.batch.kinds[cube].0[lane] = kind;
        self.busy[lane] = with.map(|position| (Position { place, ..position }, 0));
    }

    /// The kinds of twins ascend. So if the first of some twins does not give its lowest kind, nor do the later ones,
    /// and likewise for the last and its highest. Returns the nearest such branch, and the twins that follow it.
    fn among_twins(&self, lane: usize, cube: usize, kind: i16) -> (usize, i16, &'a [usize]) {
        let Some(twins) = self.twins.iter().find(|twins| twins.contains(&cube)) else {
            return (cube, kind, &[]);
        };
        let kinds = self.batch.kinds[cube].0[lane];
        let mut alike = (0..twins.len()).filter(|&index| self.batch.kinds[twins[index]].0[lane] == kinds);
        if kinds < 2 * kind {
            let last = alike.next_back().expect("the cube is like itself");
            (twins[last], kind, &twins[..last])
        } else {
            let first = alike.next().expect("the cube is like itself");
            (twins[first], kinds & -kinds, &twins[first + 1..])
        }
    }

    /// Returns the places of the two branches.
    fn note_branch(&mut self, place: Place, cube: usize, kind: i16) -> [Place; 2] {
        let Some(log) = &mut self.log else { return [0; 2] };
        let [with, without] = [log.open(), log.open()];
        log.entries[place] = Entry::Branched { cube, kinds: kind as u8, with, without };
        [with, without]
    }

    fn node_in(&mut self, lane: usize, position: Position) -> Node {
        let mut numbers = self.unused.pop().unwrap_or_default();
        numbers.clear();
        numbers.extend(self.batch.kinds.iter().map(|row| row.0[lane]));
        numbers.extend(self.batch.weights(lane));
        Node { numbers, position }
    }
}
