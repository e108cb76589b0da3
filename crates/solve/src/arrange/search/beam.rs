//! A beam search for a filling with exact sums. It proves nothing if it fails.
//!
//! Cells are filled in an order that completes one face of the box at a time, while cubes are left to choose from. Of
//! the partial fillings, those are kept whose other faces lack nearest to what random faces of the cubes left would give.

use super::classes::Classes;
use crate::arrange::board::{Board, Piece};
use cubewright_core::arrange::Rule;
use cubewright_core::budget::{Meter, Stopped};
use cubewright_core::random::Random;

/// Rough nanoseconds.
const WORK_A_MOVE: usize = 8;
const MOST_WIDTH: usize = 100_000;
/// Chance adds up to so many variances to a misfit, which keeps the beam varied.
const NOISE: f64 = 1.5;

#[derive(Clone)]
struct Partial {
    /// By cell, in the order of filling.
    pieces: Vec<Piece>,
    lacking: [i64; 6],
    /// The sum of all faces of the cubes that are left.
    total_left: f64,
    /// A hash of the kinds that are used.
    used: u64,
}

/// A partial filling and one of its moves.
#[derive(Clone, Copy)]
struct Candidate {
    misfit: f64,
    parent: u32,
    kind: u16,
    made: u16,
}

pub struct Beam<'a> {
    board: &'a Board<'a>,
    classes: &'a Classes,
    /// The cells in the order of filling, each with its class.
    order: Vec<(usize, usize)>,
    /// By kind, the sum of its faces.
    totals: Vec<f64>,
    variance: f64,
    random: Random,
}

impl<'a> Beam<'a> {
    /// `None` unless sums are the only rules, and the cubes may go anywhere.
    pub fn new(board: &'a Board, classes: &'a Classes) -> Option<Beam<'a>> {
        let has_only_sums = classes.rules.iter().all(|rule| matches!(rule, Rule::Sum(_) | Rule::Any));
        if !has_only_sums || !classes.is_whole || board.problem.rules().in_order {
            return None;
        }
        // From the last cell back, each completes as few faces as it can.
        let (mut order, mut is_complete) = (Vec::new(), [false; 6]);
        let mut waiting = Vec::from_iter((0..board.cells).map(|cell| (cell, classes.class_of(cell))));
        let seen = |&(_, class): &(usize, usize)| &classes.classes[class].seen;
        while let Some(next) = (0..waiting.len()).min_by_key(|&index| {
            let faces = seen(&waiting[index]);
            (faces.iter().filter(|&&face| !is_complete[face]).count(), faces.len())
        }) {
            for &face in seen(&waiting[next]) {
                is_complete[face] = true;
            }
            order.push(waiting.remove(next));
        }
        order.reverse();
        let numbers = &board.problem.numbers;
        let mean = numbers.iter().map(|&number| number as f64).sum::<f64>() / numbers.len() as f64;
        let variance =
            numbers.iter().map(|&number| (number as f64 - mean).powi(2)).sum::<f64>() / numbers.len() as f64;
        let total = |kind: usize| {
            board.kinds[kind].looks[0].0.iter().map(|&colour| numbers[usize::from(colour)] as f64).sum()
        };
        let totals = (0..board.kinds.len()).map(total).collect();
        Some(Beam { board, classes, order, totals, variance, random: Random::new(0) })
    }

    /// Searches once, as widely as about so much work allows.
    pub fn search(&mut self, work: u64, meter: &mut Meter) -> Result<Option<Vec<Piece>>, Stopped> {
        let Beam { board, classes, .. } = *self;
        let moves = board.cells * 10 * board.kinds.len();
        let width = (work / (WORK_A_MOVE * moves) as u64).clamp(1, MOST_WIDTH as u64) as usize;
        let mut beam = vec![Partial {
            pieces: Vec::new(),
            lacking: classes.rules.map(|rule| if let Rule::Sum(sum) = rule { sum } else { 0 }),
            total_left: board.kind_of.iter().map(|&kind| self.totals[usize::from(kind)]).sum(),
            used: self.random.bits(),
        }];
        for depth in 0..board.cells {
            beam = self.fill_a_cell(&beam, depth, width, meter)?;
        }
        Ok(beam.first().map(|found| {
            let mut pieces = found.pieces.clone();
            for (&(cell, _), &piece) in self.order.iter().zip(&found.pieces) {
                pieces[cell] = piece;
            }
            pieces
        }))
    }

    fn fill_a_cell(
        &self,
        beam: &[Partial],
        depth: usize,
        width: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Partial>, Stopped> {
        let Beam { board, classes, .. } = *self;
        let class = self.order[depth].1;
        let moves = Vec::from_iter(
            classes.moves.iter().map(|all| Vec::from_iter(all.iter().filter(|made| made.class == class))),
        );
        let mut cells_left = [0; 6];
        for &(_, class) in &self.order[depth + 1..] {
            for &face in &classes.classes[class].seen {
                cells_left[face] += 1;
            }
        }
        let weights = cells_left.map(|cells| if cells == 0 { 0.0 } else { 1.0 / cells as f64 });
        let faces_left = (6 * (board.kind_of.len() - depth - 1)).max(1) as f64;
        let seen = Vec::from_iter(
            classes.classes[class].seen.iter().copied().filter(|&face| classes.is_summed(face)),
        );
        let (mut kept, mut worst) = (Vec::new(), f64::INFINITY);
        let mut taken = vec![0; board.kinds.len()];
        for (parent, partial) in (0..).zip(beam) {
            taken.fill(0);
            for piece in &partial.pieces {
                taken[usize::from(piece.kind)] += 1;
            }
            for kind in (0..board.kinds.len()).filter(|&kind| taken[kind] < board.kinds[kind].cubes.len()) {
                meter.node(WORK_A_MOVE * moves[kind].len())?;
                let mean = (partial.total_left - self.totals[kind]) / faces_left;
                for (index, made) in (0..).zip(&moves[kind]) {
                    let lacks = |face: usize| partial.lacking[face] - made.shown[face];
                    if !seen.iter().all(|&face| classes.amounts.may_make(cells_left[face], lacks(face))) {
                        continue;
                    }
                    let (mut misfit, mut hash) =
                        (0.0, partial.used.wrapping_add(Random::new(kind as u64).bits()));
                    for face in 0..6 {
                        misfit +=
                            weights[face] * (lacks(face) as f64 - mean * cells_left[face] as f64).powi(2);
                        hash = (hash ^ lacks(face) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
                    }
                    // Partial fillings with the same future have the same noise, and so are known as one.
                    misfit += NOISE * self.variance * (hash >> 32) as f64 / f64::from(u32::MAX);
                    if misfit < worst {
                        kept.push(Candidate { misfit, parent, kind: kind as u16, made: index });
                    }
                }
            }
            if kept.len() > 4 * width {
                worst = keep_best(&mut kept, width).unwrap_or(worst);
            }
        }
        keep_best(&mut kept, width);
        let extended = |candidate: &Candidate| {
            let kind = usize::from(candidate.kind);
            let (made, mut partial) =
                (moves[kind][usize::from(candidate.made)], beam[candidate.parent as usize].clone());
            partial.pieces.push(made.piece);
            for face in 0..6 {
                partial.lacking[face] -= made.shown[face];
            }
            partial.total_left -= self.totals[kind];
            partial.used = partial.used.wrapping_add(Random::new(kind as u64).bits());
            partial
        };
        Ok(kept.iter().map(extended).collect())
    }
}

/// Gives the misfit of the last that is kept, if the beam is full.
fn keep_best(candidates: &mut Vec<Candidate>, width: usize) -> Option<f64> {
    candidates.sort_by(|a, b| a.misfit.total_cmp(&b.misfit));
    candidates.dedup_by(|a, b| a.misfit == b.misfit);
    candidates.truncate(width);
    candidates.get(width - 1).map(|last| last.misfit)
}
