//! Each count as a weighted sum over ordered pairs of selections.
//!
//! A selection is a set of paths and cycles on the colours, and each of them can be laid along its axis in
//! two directions. That gives `placements`, and the number of different looks. `views` and `sides` are
//! looks up to turning the tower, so Burnside's lemma averages the looks that each turn leaves unchanged.
//! Every term is a product over independent groups.

use crate::tower::model::group::Group;
use crate::tower::model::piece::{Choice, Piece};
use crate::tower::model::strands::Strands;
use cubewright_core::natural::Natural;
use cubewright_core::tower::Count;
use num_bigint::BigUint;

/// The towers that a term counts: those that some turn of the whole leaves looking the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fixed {
    All,
    HalfTurn,
    QuarterTurn,
    /// Upside down about the front-to-back axis.
    Flip,
    /// Upside down about a diagonal.
    DiagonalFlip,
}

#[derive(Clone, Copy, Debug)]
pub struct Term {
    count: Count,
    fixed: Fixed,
    /// The number of turns that fix these same towers.
    turns: u32,
    /// The position of the top cube, whose top face shows in a view.
    top: usize,
}

pub fn terms(count: Count, cubes: usize) -> Vec<Term> {
    let all = [
        (Fixed::All, 1),
        (Fixed::HalfTurn, 1),
        (Fixed::QuarterTurn, 2),
        (Fixed::Flip, 2),
        (Fixed::DiagonalFlip, 2),
    ];
    let used = match count {
        Count::Graph | Count::Placements => 1,
        Count::Views => 3,
        Count::Sides => 5,
    };
    all[..used]
        .iter()
        .map(|&(fixed, turns)| Term { count, fixed, turns, top: cubes.wrapping_sub(1) })
        .collect()
}

/// The count, from each term's sum. Sums over only some of the solutions give a lower bound.
pub fn combine(terms: &[Term], sums: &[BigUint]) -> BigUint {
    let turns = if terms[0].count == Count::Graph { 2 } else { terms.iter().map(|term| term.turns).sum() };
    terms.iter().zip(sums).map(|(term, sum)| sum * term.turns).sum::<BigUint>() / turns
}

impl Term {
    /// For each axis, whether every strand of two or more colours doubles the term.
    pub fn directed(&self) -> [bool; 2] {
        [self.count != Count::Graph, self.count != Count::Graph && self.fixed != Fixed::DiagonalFlip]
    }

    /// The factor for one member's choice; 0 if the term leaves it out.
    #[inline]
    pub fn weight(&self, group: &Group, member: usize, choice @ [p, q]: Choice) -> u64 {
        let piece = &group.pieces[member];
        let is_fixed = match self.fixed {
            Fixed::All => true,
            Fixed::HalfTurn => piece.is_loop(p) && piece.is_loop(q),
            Fixed::QuarterTurn => p == q && piece.is_loop(p),
            Fixed::Flip => piece.is_loop(q),
            Fixed::DiagonalFlip => p == q,
        };
        u64::from(match self.count {
            _ if !is_fixed => 0,
            Count::Graph => piece.ways(choice),
            Count::Placements => {
                piece.ways(choice) << (u8::from(piece.is_loop(p)) + u8::from(piece.is_loop(q)))
            }
            Count::Views if group.cubes[member] == self.top => tops(piece, choice),
            Count::Views | Count::Sides => 1,
        })
    }
}

/// The colours that can be on top while the four sides stay the same. Turning a cube over changes its
/// sides unless it is its own mirror image, which takes two equal pairs or a pair of one colour.
fn tops(piece: &Piece, choice @ [p, q]: Choice) -> u8 {
    let is_own_mirror = piece.kinds().len() < 3 || piece.is_loop(p) || piece.is_loop(q);
    1 + u8::from(is_own_mirror && !piece.is_loop(piece.hidden(choice)))
}

/// Adds up the terms over solutions that are visited one by one.
pub struct Tally<'a> {
    group: &'a Group,
    terms: &'a [Term],
    strands: Strands,
    pub sums: Vec<Natural>,
}

impl<'a> Tally<'a> {
    pub fn new(group: &'a Group, terms: &'a [Term]) -> Tally<'a> {
        Tally { group, terms, strands: Strands::default(), sums: vec![Natural::default(); terms.len()] }
    }

    /// Adds a solution, and the one with its axes swapped.
    pub fn add(&mut self, solution: &[Choice]) {
        let strands = [0, 1].map(|axis| {
            let pairs = self
                .group
                .pieces
                .iter()
                .zip(solution)
                .map(|(piece, choice)| piece.pairs[choice[axis] as usize]);
            if self.terms[0].directed()[0] { self.strands.count(self.group.colours, pairs) } else { 0 }
        });
        let orders = if solution.iter().all(|[p, q]| p == q) { &[[0, 1]][..] } else { &[[0, 1], [1, 0]] };
        for (term, sum) in self.terms.iter().zip(&mut self.sums) {
            'orders: for order in orders {
                let mut product = Natural::ONE;
                for (member, choice) in solution.iter().enumerate() {
                    match term.weight(self.group, member, order.map(|axis| choice[axis])) {
                        0 => continue 'orders,
                        weight => product.scale(weight),
                    }
                }
                for (directed, axis) in term.directed().into_iter().zip(order) {
                    for _ in 0..usize::from(directed) * strands[*axis] {
                        product.scale(2);
                    }
                }
                sum.add_scaled(&product, 1);
            }
        }
    }
}
