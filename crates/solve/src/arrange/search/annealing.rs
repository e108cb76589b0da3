//! Local search: keep exchanging two cubes and turning them to suit, until no rule is broken. It proves nothing if it fails.

use crate::arrange::board::{Board, Piece};
use cubewright_core::Face;
use cubewright_core::arrange::{Rule, Touching};
use cubewright_core::budget::{Meter, Stopped};
use cubewright_core::random::Random;

/// Rough nanoseconds.
const WORK_A_MOVE: usize = 400;
/// Temperatures are in sixteenths of a cost. At the coldest, one move in 32 may add 1.
const COLDEST: i64 = 3;

/// What one face of one cell is held against.
#[derive(Clone, Copy)]
enum Check {
    Sum,
    Distinct,
    Uniform,
    /// `None` for a label that no cube has.
    Target(Option<u16>),
    Neighbour(usize),
}

pub struct Annealer<'a> {
    board: &'a Board<'a>,
    checks: Vec<Vec<(Face, Check)>>,
    /// The cubes in the cells, and then the spare ones.
    pieces: Vec<Piece>,
    /// By face of the box: what its sum lacks, and how many cells show each colour.
    lacking: [i64; 6],
    shown: Vec<[i64; 6]>,
    /// What breaking a rule other than a sum costs.
    penalty: i64,
    random: Random,
}

impl<'a> Annealer<'a> {
    /// Each sum must be within what the cubes' numbers can reach.
    pub fn new(board: &'a Board) -> Annealer<'a> {
        let (problem, rules) = (board.problem, board.problem.rules());
        let checks_of = |cell: usize, face: Face| match board.neighbours[cell][face] {
            Some(next) => [(rules.touching != Touching::Any).then_some(Check::Neighbour(next.into())), None],
            None => [
                problem.target.map(|target| Check::Target(target[face].map(|colour| colour.0 as u16))),
                match rules.on(face) {
                    Rule::Any => None,
                    Rule::Distinct => Some(Check::Distinct),
                    Rule::Uniform => Some(Check::Uniform),
                    Rule::Sum(_) => Some(Check::Sum),
                },
            ],
        };
        let checks = |cell| {
            Face::ALL.into_iter().flat_map(move |face| {
                checks_of(cell, face).into_iter().flatten().map(move |check| (face, check))
            })
        };
        let spread = problem
            .numbers
            .iter()
            .max()
            .zip(problem.numbers.iter().min())
            .map_or(0, |(most, least)| most - least);
        let mut annealer = Annealer {
            board,
            checks: (0..board.cells).map(|cell| checks(cell).collect()).collect(),
            pieces: board.kind_of.iter().map(|&kind| Piece { kind, look: 0 }).collect(),
            lacking: Face::ALL.map(|face| if let Rule::Sum(sum) = rules.on(face) { sum } else { 0 }),
            shown: vec![[0; 6]; problem.cubes().colours().len()],
            penalty: (spread / 3).max(1),
            random: Random::new(0),
        };
        for cell in 0..board.cells {
            annealer.enter(cell, 1);
        }
        annealer
    }

    /// Cools from hot to cold in about so much work. Returns a piece for each cell if it comes upon a filling.
    pub fn cool(&mut self, work: u64, meter: &mut Meter) -> Result<Option<Vec<Piece>>, Stopped> {
        let hottest = 8 * self.penalty;
        let temperatures =
            std::iter::successors(Some(hottest), |heat| Some(heat * 2 / 3).filter(|&heat| heat >= COLDEST));
        let moves = work / (WORK_A_MOVE * temperatures.clone().count()) as u64;
        for temperature in temperatures {
            for _ in 0..moves {
                meter.node(WORK_A_MOVE)?;
                if self.try_a_move(temperature) && self.is_filled() {
                    return Ok(Some(self.pieces[..self.board.cells].to_vec()));
                }
            }
        }
        Ok(None)
    }

    fn is_filled(&mut self) -> bool {
        self.lacking == [0; 6]
            && (0..self.board.cells).all(|cell| {
                self.enter(cell, -1);
                let cost = self.cost(cell, self.pieces[cell]);
                self.enter(cell, 1);
                cost == 0
            })
    }

    /// Returns whether it was kept.
    fn try_a_move(&mut self, temperature: i64) -> bool {
        let cell = self.random.below(self.board.cells);
        let other = self.random.below(self.pieces.len());
        let [own, others] = [self.pieces[cell], self.pieces[other]];
        let (first, second) = if self.board.problem.rules().in_order { (own, others) } else { (others, own) };
        let is_at_random = self.random.below(2) == 0;
        let rise = self.replace(cell, first.kind, is_at_random) + self.replace(other, second.kind, false);
        let is_kept = rise <= temperature * i64::from(self.random.bits().trailing_zeros()) / 16;
        if !is_kept {
            for (slot, piece) in [(other, others), (cell, own)] {
                self.enter(slot, -1);
                self.pieces[slot] = piece;
                self.enter(slot, 1);
            }
        }
        is_kept
    }

    /// Puts a kind in a cell or among the spares, in its best look or in any. Returns the rise in cost.
    fn replace(&mut self, slot: usize, kind: u16, is_at_random: bool) -> i64 {
        self.enter(slot, -1);
        let looks = self.board.kinds[usize::from(kind)].looks.len();
        let start = self.random.below(looks);
        let tried = if is_at_random || self.checks.get(slot).is_none_or(Vec::is_empty) { 1 } else { looks };
        let pieces = (start..looks).chain(0..start).take(tried).map(|look| Piece { kind, look: look as u8 });
        let (cost, piece) = pieces
            .map(|piece| (self.cost(slot, piece), piece))
            .min_by_key(|&(cost, _)| cost)
            .expect("a kind has a look");
        let rise = cost - self.cost(slot, self.pieces[slot]);
        self.pieces[slot] = piece;
        self.enter(slot, 1);
        rise
    }

    /// What a piece would cost in a slot whose own is not entered.
    #[inline]
    fn cost(&self, slot: usize, piece: Piece) -> i64 {
        let (board, faces) = (self.board, self.board.faces(piece));
        let cost = |&(face, check): &(Face, Check)| {
            let colour = usize::from(faces[face]);
            let broken = match check {
                Check::Sum => return (self.lacking[face as usize] - board.problem.numbers[colour]).abs(),
                Check::Distinct => self.shown[colour][face as usize],
                Check::Uniform => {
                    i64::from(board.outer[face].count_ones()) - 1 - self.shown[colour][face as usize]
                }
                Check::Target(wanted) => i64::from(wanted != Some(faces[face])),
                Check::Neighbour(next) => {
                    let are_alike = board.faces(self.pieces[next])[face.opposite()] == faces[face];
                    i64::from(are_alike != (board.problem.rules().touching == Touching::Match))
                }
            };
            broken * self.penalty
        };
        self.checks.get(slot).map_or(0, |checks| checks.iter().map(cost).sum())
    }

    /// Adds a slot's piece to the faces of the box, or with -1 takes it off them.
    fn enter(&mut self, slot: usize, times: i64) {
        let faces = self.board.faces(self.pieces[slot]);
        for &(face, check) in self.checks.get(slot).into_iter().flatten() {
            match check {
                Check::Sum => {
                    self.lacking[face as usize] -=
                        times * self.board.problem.numbers[usize::from(faces[face])]
                }
                Check::Distinct | Check::Uniform => {
                    self.shown[usize::from(faces[face])][face as usize] += times
                }
                Check::Target(_) | Check::Neighbour(_) => {}
            }
        }
    }
}
