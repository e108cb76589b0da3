//! A box as *classes* of cells that the rules for its faces cannot tell apart, and the ways to put each cube in each.
//!
//! It ignores the rule for faces that meet, so with such a rule it can only show that there is no filling.

use super::amounts::Amounts;
use crate::arrange::board::{Board, Piece};
use cubewright_core::arrange::{Rule, Touching};
use cubewright_core::{Axis, Colour, Face, Faces};
use std::collections::BTreeMap;

/// For each face of the box: a number, labels as bits, or one past a label, for a sum, distinct and uniform.
pub type Shown = [i64; 6];

pub struct Class {
    pub cells: Vec<usize>,
    /// The outer faces of its cells that a rule sees.
    pub seen: Vec<usize>,
}

/// One way to put a kind in a class.
#[derive(Clone, Copy)]
pub struct Move {
    pub class: usize,
    pub shown: Shown,
    /// What it adds to the sums of the sides together, and of the ends.
    pub adds: [i64; 2],
    /// One of the looks that show that, and how many do.
    pub piece: Piece,
    pub looks: u64,
}

/// The step of the search that deals one cube. Equal cubes come together.
#[derive(Clone, Copy)]
pub struct Step {
    /// Its place among the moves.
    pub moves: usize,
    /// Which of how many equal cubes it is, from 1, and how many looks they have.
    pub copy: usize,
    pub copies: usize,
    pub looks: usize,
}

pub struct Classes {
    pub rules: [Rule; 6],
    /// Whether it has every rule of the problem.
    pub is_whole: bool,
    pub classes: Vec<Class>,
    pub amounts: Amounts,
    pub steps: Vec<Step>,
    /// Each list is sorted by what its moves add.
    pub moves: Vec<Vec<Move>>,
}

/// Whether it is the top or the bottom.
fn is_end(face: usize) -> bool {
    Face::ALL[face].axis() == Axis::UpDown
}

impl Classes {
    /// `None` unless a rule is a sum or distinct labels.
    pub fn new(board: &Board) -> Option<Classes> {
        let problem = board.problem;
        let own_rules = Face::ALL.map(|face| problem.rules().on(face));
        let has_few_colours = problem.cubes().colours().len() <= i64::BITS as usize;
        let rules =
            own_rules.map(|rule| if rule == Rule::Distinct && !has_few_colours { Rule::Any } else { rule });
        if !rules.iter().any(|rule| matches!(rule, Rule::Sum(_) | Rule::Distinct)) {
            return None;
        }
        let mut by_faces = BTreeMap::<Vec<usize>, Vec<usize>>::new();
        for cell in 0..board.cells {
            let is_ruled = |face: usize| rules[face] != Rule::Any || problem.target.is_some();
            let seen = (0..6).filter(|&face| board.neighbours[cell].0[face].is_none() && is_ruled(face));
            by_faces.entry(seen.collect()).or_default().push(cell);
        }
        let mut classes = Classes {
            rules,
            is_whole: rules == own_rules && problem.rules().touching == Touching::Any,
            classes: by_faces.into_iter().map(|(seen, cells)| Class { cells, seen }).collect(),
            amounts: Amounts::new(
                &problem.numbers,
                board.outer.0.iter().map(|cells| cells.count_ones() as usize).fold(0, usize::max),
            ),
            steps: Vec::new(),
            moves: Vec::new(),
        };
        if problem.rules().in_order {
            for (cell, &kind) in board.kind_of.iter().enumerate() {
                let class = classes.class_of(cell);
                classes.add_cubes(board, kind.into(), 1, class..class + 1);
            }
        } else {
            for (index, kind) in board.kinds.iter().enumerate() {
                classes.add_cubes(board, index, kind.cubes.len(), 0..classes.classes.len());
            }
        }
        Some(classes)
    }

    fn add_cubes(&mut self, board: &Board, kind: usize, copies: usize, classes: std::ops::Range<usize>) {
        let looks = &board.kinds[kind].looks;
        let mut moves = BTreeMap::new();
        for (class, (look, Faces(colours))) in
            classes.flat_map(|class| std::iter::repeat(class).zip((0..).zip(looks)))
        {
            let seen = &self.classes[class].seen;
            let misses = |target: Faces<Option<Colour>>| {
                seen.iter().any(|&face| target.0[face] != Some(Colour(colours[face].into())))
            };
            if board.problem.target.is_some_and(misses) {
                continue;
            }
            let (mut shown, mut adds) = ([0; 6], [0; 2]);
            for &face in seen {
                shown[face] = match self.rules[face] {
                    Rule::Sum(_) => board.problem.numbers[usize::from(colours[face])],
                    Rule::Distinct => 1 << colours[face],
                    Rule::Uniform => 1 + i64::from(colours[face]),
                    Rule::Any => 0,
                };
                if self.is_summed(face) {
                    adds[usize::from(is_end(face))] += shown[face];
                }
            }
            let first = Move { class, shown, adds, piece: Piece { kind: kind as u16, look }, looks: 0 };
            moves.entry((self.role(class), adds, class, shown)).or_insert(first).looks += 1;
        }
        self.steps.extend((1..=copies).map(|copy| Step {
            moves: self.moves.len(),
            copy,
            copies,
            looks: looks.len(),
        }));
        self.moves.push(moves.into_values().collect());
    }

    #[inline]
    pub fn is_summed(&self, face: usize) -> bool {
        matches!(self.rules[face], Rule::Sum(_))
    }

    pub fn has_a_sum(&self) -> bool {
        (0..6).any(|face| self.is_summed(face))
    }

    /// How many sides and ends with a sum a class's cells show.
    pub fn role(&self, class: usize) -> [usize; 2] {
        let mut role = [0; 2];
        for &face in &self.classes[class].seen {
            if self.is_summed(face) {
                role[usize::from(is_end(face))] += 1;
            }
        }
        role
    }

    pub fn class_of(&self, cell: usize) -> usize {
        self.classes.iter().position(|class| class.cells.contains(&cell)).expect("each cell has a class")
    }

    /// Whether counting by classes is quicker than by cells, which is better at distinct labels unless many are alike.
    pub fn suit_counting(&self) -> bool {
        let has_many_alike =
            self.classes.iter().any(|class| class.cells.len() >= 4 && !class.seen.is_empty());
        self.is_whole && (self.has_a_sum() || has_many_alike)
    }

    /// A piece for each cell, from the cubes' moves, step by step.
    pub fn pieces<'a>(&self, moves: impl Iterator<Item = &'a Move>) -> Vec<Piece> {
        let mut cells = Vec::from_iter(self.classes.iter().map(|class| class.cells.iter()));
        BTreeMap::from_iter(moves.filter_map(|made| Some((cells[made.class].next()?, made.piece))))
            .into_values()
            .collect()
    }
}
