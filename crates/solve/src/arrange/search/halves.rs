//! A 2×2×2 box with a sum on every face, as two layers that meet in the middle.
//!
//! A *layer* is four cubes whose tops have the sum of an end. Turned over, it is also a bottom layer. So all layers are
//! listed once, and two are looked for that share no cube and whose sides make up the sum together.

use super::symmetry::turns_keeping_labels;
use crate::arrange::board::{Board, Piece};
use cubewright_core::Face;
use cubewright_core::arrange::{Rule, Touching};
use cubewright_core::budget::{Halt, Meter};
use foldhash::HashMap;

/// Beyond this many, solutions are so common that another search finds one.
const MOST_CUBES: usize = 10;
/// About 150 MB.
const MOST_LAYERS: usize = 2_000_000;
/// Rough nanoseconds.
const WORK_A_LAYER: usize = 100;

/// The sums of the four sides, in their order round the box.
type Sides = [i64; 4];

/// The cubes, as bits, and a piece for each cell of the top.
type Layer = (u16, [Piece; 4]);

pub struct Halves<'a> {
    board: &'a Board<'a>,
    side: i64,
    end: i64,
    top: Vec<usize>,
    /// By their sides, spun to be least: the last layer with those.
    last: HashMap<Sides, usize>,
    /// Each with the one before it that has the same sides.
    layers: Vec<(Layer, Option<usize>)>,
}

fn least_spin(sides: Sides) -> Sides {
    let spun = |by: usize| std::array::from_fn(|side| sides[(side + by) % 4]);
    (1..4).map(spun).fold(sides, Sides::min)
}

impl<'a> Halves<'a> {
    /// `None` unless it is such a box, with no other rule.
    pub fn new(board: &'a Board) -> Option<Halves<'a>> {
        let rules = board.problem.rules();
        let (Rule::Sum(side), Rule::Sum(end)) = (rules.sides, rules.ends) else { return None };
        let is_plain = rules.touching == Touching::Any && !rules.in_order && board.problem.target.is_none();
        let top = (0..board.cells).filter(|&cell| board.neighbours[cell][Face::U].is_none()).collect();
        let halves = Halves { board, side, end, top, last: HashMap::default(), layers: Vec::new() };
        (is_plain && rules.size == [2; 3] && board.kind_of.len() <= MOST_CUBES).then_some(halves)
    }

    /// A piece for each cell, or `None` if there is no filling. It gives up if the layers are too many.
    pub fn first(mut self, meter: &mut Meter) -> Result<Option<Vec<Piece>>, Halt> {
        self.choose_tops(&mut Vec::new(), self.end, meter)
    }

    fn number(&self, piece: Piece, face: Face) -> i64 {
        self.board.problem.numbers[usize::from(self.board.faces(piece)[face])]
    }

    /// `chosen` has a cube for each cell so far, with its looks that have one number on top.
    fn choose_tops(
        &mut self,
        chosen: &mut Vec<(usize, Vec<Piece>)>,
        lacking: i64,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Piece>>, Halt> {
        if chosen.len() == 4 {
            return self.choose_spins(chosen, &mut Vec::new(), [0; 4], meter);
        }
        // A layer can be spun, so its first cell has its earliest cube.
        for cube in chosen.first().map_or(0, |&(first, _)| first + 1)..self.board.kind_of.len() {
            if chosen.iter().any(|&(taken, _)| taken == cube) {
                continue;
            }
            meter.work(20)?;
            let kind = self.board.kind_of[cube];
            let looks = &self.board.kinds[usize::from(kind)].looks;
            let colours = looks[0].0;
            for (face, &colour) in colours.iter().enumerate() {
                let number = self.board.problem.numbers[usize::from(colour)];
                if colours[..face].contains(&colour) || (chosen.len() == 3 && number != lacking) {
                    continue;
                }
                let suited = (0..).zip(looks).filter(|(_, look)| look[Face::U] == colour);
                chosen.push((cube, suited.map(|(look, _)| Piece { kind, look }).collect()));
                if let Some(found) = self.choose_tops(chosen, lacking - number, meter)? {
                    return Ok(Some(found));
                }
                chosen.pop();
            }
        }
        Ok(None)
    }

    fn choose_spins(
        &mut self,
        chosen: &[(usize, Vec<Piece>)],
        pieces: &mut Vec<Piece>,
        sides: Sides,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Piece>>, Halt> {
        if let Ok(pieces) = pieces[..].try_into() {
            meter.node(WORK_A_LAYER)?;
            return self.add((chosen.iter().map(|&(cube, _)| 1 << cube).sum(), pieces), sides);
        }
        let neighbours = self.board.neighbours[self.top[pieces.len()]];
        for &piece in &chosen[pieces.len()].1 {
            let shown =
                Face::SIDES.map(|face| if neighbours[face].is_none() { self.number(piece, face) } else { 0 });
            pieces.push(piece);
            if let Some(found) = self.choose_spins(
                chosen,
                pieces,
                std::array::from_fn(|side| sides[side] + shown[side]),
                meter,
            )? {
                return Ok(Some(found));
            }
            pieces.pop();
        }
        Ok(None)
    }

    /// Gives a filling if an earlier layer suits this one.
    fn add(&mut self, layer: Layer, sides: Sides) -> Result<Option<Vec<Piece>>, Halt> {
        // Turning a layer over reverses the order of its sides.
        let mut wanted = sides.map(|sum| self.side - sum);
        wanted.reverse();
        let partner = self.with_sides(least_spin(wanted)).find(|(cubes, _)| cubes & layer.0 == 0);
        if let Some((_, below)) = partner {
            return Ok(Some(self.joined(layer.1, below)));
        } else if self.layers.len() == MOST_LAYERS {
            return Err(Halt::GaveUp);
        }
        if self.with_sides(least_spin(sides)).all(|(cubes, _)| cubes != layer.0) {
            self.layers.push((layer, self.last.insert(least_spin(sides), self.layers.len())));
        }
        Ok(None)
    }

    fn with_sides(&self, sides: Sides) -> impl Iterator<Item = Layer> {
        let places = std::iter::successors(self.last.get(&sides).copied(), |&place| self.layers[place].1);
        places.map(|place| self.layers[place].0)
    }

    /// Turns the second layer over, in the way that makes the sums.
    fn joined(&self, above: [Piece; 4], below: [Piece; 4]) -> Vec<Piece> {
        let mut pieces = vec![Piece::default(); 8];
        for (turn, images) in turns_keeping_labels(self.board, false) {
            if turn.source(Face::D) != Face::U {
                continue;
            }
            for (index, &cell) in self.top.iter().enumerate() {
                (pieces[cell], pieces[images[cell]]) = (above[index], self.board.turned(below[index], turn));
            }
            let sum = |face: Face| {
                (0..8)
                    .filter(|&cell| self.board.neighbours[cell][face].is_none())
                    .map(|cell| self.number(pieces[cell], face))
                    .sum::<i64>()
            };
            if Face::SIDES.map(sum) == [self.side; 4] {
                return pieces;
            }
        }
        unreachable!("the two layers' sides were found to suit")
    }
}
