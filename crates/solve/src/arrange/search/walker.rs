//! One thread's depth-first search, which remembers how many fillings go on from the nodes that it has seen.

use super::node::{Constraints, Node};
use crate::arrange::board::{Board, Piece};
use crate::bits::bits;
use cubewright_core::budget::{Halt, Meter};
use cubewright_core::natural::Natural;
use fearless_simd::{Level, dispatch};
use foldhash::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The memory of one thread, which is thinned out when it is full.
const MOST_BYTES_REMEMBERED: usize = 160 << 20;
/// What an entry takes beside its key.
const BYTES_AN_ENTRY: usize = 96;
/// The nodes that a look in the memory costs.
const LOOKUP_COST: u64 = 2;
/// A depth where looking does not pay is still looked up this often, in case that changes.
const SAMPLE_EVERY: u64 = 64;

/// Receives a piece for each cell.
pub type Visit<'a> = &'a mut dyn FnMut(&[Piece], &mut Meter) -> Result<(), Halt>;

pub enum Goal<'a> {
    /// Count fillings that differ in some label.
    Looks,
    /// Count each of those once for every choice of cubes and rotations.
    Placements,
    /// Visit every filling.
    Each(Visit<'a>),
    /// Visit some filling for each set of kinds that has one.
    Sets(Visit<'a>),
}

impl Goal<'_> {
    /// What it is worth to take one of the `left` cubes of a kind, in one look.
    #[inline(always)]
    pub fn weight(&self, board: &Board, kind: usize, left: u32) -> u64 {
        match self {
            Goal::Placements if board.problem.rules().in_order => 24 / board.kinds[kind].looks.len() as u64,
            Goal::Placements => u64::from(left) * (24 / board.kinds[kind].looks.len() as u64),
            _ => 1,
        }
    }
}

/// How well the memory has served one depth.
#[derive(Clone, Copy, Default)]
struct Account {
    visits: u64,
    lookups: u64,
    nodes_saved: u64,
}

impl Account {
    fn is_worth_a_lookup(&mut self) -> bool {
        self.visits += 1;
        self.lookups * LOOKUP_COST < 4096 + self.nodes_saved || self.visits.is_multiple_of(SAMPLE_EVERY)
    }
}

pub struct Walker<'a> {
    constraints: &'a Constraints<'a>,
    /// The task at hand, which is abandoned once it is at or past the end of those that are wanted.
    pub task: usize,
    end: &'a AtomicUsize,
    /// It gives up once the meter is past this.
    pub until: u64,
    level: Level,
    /// By depth.
    nodes: Vec<Node>,
    accounts: Vec<Account>,
    /// The options of all depths, end to end.
    options: Vec<(usize, Piece)>,
    row: Vec<u32>,
    key: Vec<u16>,
    /// By key, the fillings that go on from a node, and the nodes that it took to count them.
    memory: HashMap<Box<[u16]>, (Natural, u64)>,
    bytes_remembered: usize,
    nodes_visited: u64,
}

impl<'a> Walker<'a> {
    pub fn new(constraints: &'a Constraints, level: Level, end: &'a AtomicUsize) -> Walker<'a> {
        Walker {
            task: 0,
            end,
            until: u64::MAX,
            constraints,
            level,
            nodes: Vec::new(),
            accounts: vec![Account::default(); constraints.board.cells + 1],
            options: Vec::new(),
            row: vec![0; constraints.board.width],
            key: Vec::new(),
            memory: HashMap::default(),
            bytes_remembered: 0,
            nodes_visited: 0,
        }
    }

    /// Adds the fillings that go on from `start` to `total`, as far as it gets. The goal must always be the same.
    pub fn walk(
        &mut self,
        start: Node,
        goal: &mut Goal,
        total: &mut Natural,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        self.nodes.truncate(0);
        self.nodes.push(start);
        self.options.clear();
        let is_alive = dispatch!(self.level, _ => self.push_options(0));
        if is_alive { self.descend(0, 0, goal, total, meter) } else { Ok(()) }
    }

    /// False if the node at this depth is dead.
    #[inline(always)]
    fn push_options(&mut self, depth: usize) -> bool {
        let node = &self.nodes[depth];
        if node.open == 0 {
            return true;
        }
        let Some(branch) = self.constraints.most_constrained(node, &mut self.row) else { return false };
        node.push_options(branch, &mut self.options);
        true
    }

    /// Makes the node below `depth` for an option, and pushes its own options. False if it is dead.
    #[inline(always)]
    fn step(&mut self, depth: usize, cell: usize, piece: Piece) -> bool {
        let (parents, children) = self.nodes.split_at_mut(depth + 1);
        children[0].copy_from(&parents[depth]);
        self.constraints.place(&mut children[0], cell, piece) && self.push_options(depth + 1)
    }

    /// The node's options are those from `first` on, and `total` starts at 0.
    fn descend(
        &mut self,
        depth: usize,
        first: usize,
        goal: &mut Goal,
        total: &mut Natural,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let board = self.constraints.board;
        let node = &self.nodes[depth];
        if node.open == 0 {
            *total = Natural::ONE;
            return match goal {
                Goal::Each(visit) | Goal::Sets(visit) => visit(&node.pieces[..board.cells], meter),
                Goal::Looks | Goal::Placements => Ok(()),
            };
        }
        if node.open.is_power_of_two()
            && self.constraints.unchanged_by.is_none()
            && matches!(goal, Goal::Looks | Goal::Placements)
        {
            let weight = |&(_, Piece { kind, .. }): &(usize, Piece)| {
                goal.weight(board, kind.into(), node.left[usize::from(kind)])
            };
            *total = Natural::Small(self.options[first..].iter().map(weight).sum());
            return Ok(());
        }
        let open = bits(node.open).count();
        let mut key = None;
        if self.accounts[open].is_worth_a_lookup() {
            self.constraints.write_key(node, &mut self.key);
            self.accounts[open].lookups += 1;
            if let Some((fillings, nodes)) = self.memory.get(&self.key[..]) {
                self.accounts[open].nodes_saved += nodes;
                total.clone_from(fillings);
                return Ok(());
            }
            key = Some(Box::from(&self.key[..]));
        }
        let visited_before = self.nodes_visited;
        self.try_options(depth, first, goal, total, meter)?;
        if let Some(key) = key
            && !(matches!(goal, Goal::Each(_)) && total.saturated() > 0)
        {
            self.remember(key, total.clone(), self.nodes_visited - visited_before);
        }
        Ok(())
    }

    fn try_options(
        &mut self,
        depth: usize,
        first: usize,
        goal: &mut Goal,
        total: &mut Natural,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let board = self.constraints.board;
        if self.task >= self.end.load(Relaxed) {
            return Err(Halt::Enough);
        } else if meter.spent() > self.until {
            return Err(Halt::GaveUp);
        } else if self.nodes.len() == depth + 1 {
            self.nodes.push(self.nodes[depth].clone());
        }
        let end = self.options.len();
        let work = 80 + board.width * self.nodes[depth].open.count_ones() as usize / 2;
        for option in first..end {
            meter.node(work)?;
            self.nodes_visited += 1;
            self.options.truncate(end);
            let (cell, piece) = self.options[option];
            if dispatch!(self.level, _ => self.step(depth, cell, piece)) {
                let kind = usize::from(piece.kind);
                let weight = goal.weight(board, kind, self.nodes[depth].left[kind]);
                let mut below = Natural::default();
                let outcome = self.descend(depth + 1, end, goal, &mut below, meter);
                total.add_scaled(&below, weight);
                outcome?;
            }
        }
        Ok(())
    }

    fn remember(&mut self, key: Box<[u16]>, fillings: Natural, nodes: u64) {
        self.bytes_remembered += BYTES_AN_ENTRY + size_of_val(&*key);
        if self.bytes_remembered > MOST_BYTES_REMEMBERED {
            // The entries that saved most work are few, and are kept.
            let mut costs: Vec<u64> = self.memory.values().map(|&(_, nodes)| nodes).collect();
            let quartile = costs.len() * 3 / 4;
            let (_, &mut least_kept, _) = costs.select_nth_unstable(quartile);
            self.memory.retain(|_, &mut (_, nodes)| nodes > least_kept);
            self.bytes_remembered /= 4;
        }
        self.memory.insert(key, (fillings, nodes));
    }
}
