//! The four counts, from their definitions.
//!
//! A *look* is what a count sees of one turned cube, and a tower is a look for each cube. A count takes some
//! towers as the same after a turn of the whole. By Burnside's lemma it is the average, over those turns, of
//! the towers that the turn leaves unchanged: those in which it leaves each cube's look unchanged.

use super::steps::{Fault, Work};
use super::sweep;
use super::ways::{Cube, Model, Open, Pair};
use cubewright_core::format::proof::each_way;
use cubewright_core::tower::Count;
use cubewright_core::{Face, Rotation};
use num_bigint::BigUint;

/// Where each side goes: the four spins, and then the four ways to turn upside down.
const TURNS: [[usize; 4]; 8] = [
    [0, 1, 2, 3],
    [1, 2, 3, 0],
    [2, 3, 0, 1],
    [3, 0, 1, 2],
    [0, 3, 2, 1],
    [1, 0, 3, 2],
    [2, 1, 0, 3],
    [3, 2, 1, 0],
];

/// The colours on the front, right, back and left.
type Ring = [usize; 4];

/// For each turn, the towers that it leaves unchanged.
pub type Sums = Vec<BigUint>;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Look {
    ring: Ring,
    /// What else the count sees.
    detail: usize,
    way: usize,
}

fn looks(cube: &Cube, count: Count, is_top: bool) -> Vec<Look> {
    let look = |(index, rotation): (usize, Rotation)| {
        let standing = rotation.apply(&cube.faces);
        let [hidden, front, right] = standing.pairs().map(|[a, b]| [a.min(b), a.max(b)]);
        let way = cube.way_with([front, right, hidden]);
        let ring = Face::SIDES.map(|side| standing[side]);
        let axis = |side: Face| rotation.source(side).axis() as usize;
        match count {
            Count::Views if is_top => Look { ring, detail: standing[Face::U], way },
            Count::Views | Count::Sides => Look { ring, detail: 0, way },
            Count::Placements => Look { ring, detail: index, way },
            Count::Graph => Look {
                ring: [front[0], right[0], front[1], right[1]],
                detail: 3 * axis(Face::F) + axis(Face::R),
                way,
            },
        }
    };
    let mut looks: Vec<Look> = Rotation::all().enumerate().map(look).collect();
    looks.sort_unstable();
    looks.dedup();
    looks
}

pub struct Counter<'a> {
    model: &'a Model,
    count: Count,
    turns: &'static [[usize; 4]],
    /// By cube.
    looks: Vec<Vec<Look>>,
}

impl<'a> Counter<'a> {
    pub fn new(model: &'a Model, count: Count) -> Counter<'a> {
        let turns = match count {
            Count::Views => &TURNS[..4],
            Count::Sides => &TURNS[..],
            Count::Placements | Count::Graph => &TURNS[..1],
        };
        let looks_of = |(position, cube)| looks(cube, count, position + 1 == model.cubes.len());
        Counter { model, count, turns, looks: model.cubes.iter().enumerate().map(looks_of).collect() }
    }

    pub fn sums(&self, each: u32) -> Sums {
        vec![each.into(); self.turns.len()]
    }

    /// For `graph` the other turn exchanges the axes, which leaves no tower unchanged.
    pub fn average(&self, sums: Sums) -> BigUint {
        sums.into_iter().sum::<BigUint>() / if self.count == Count::Graph { 2 } else { self.turns.len() }
    }

    /// The looks of a cube's way that a turn leaves unchanged, once the directions of its pairs are settled.
    /// All rings of one way have equally many.
    fn looks_of(&self, cube: usize, way: usize, turn: [usize; 4]) -> u64 {
        let mut same_rings = self.looks[cube].chunk_by(|a, b| a.ring == b.ring);
        let is_fixed =
            |Look { ring, way: own, .. }: &Look| *own == way && turn.map(|side| ring[side]) == *ring;
        same_rings.find(|looks| is_fixed(&looks[0])).map_or(0, |looks| looks.len() as u64)
    }

    /// For each axis, whether each of its paths and cycles can run in two directions. A tower that is unchanged by
    /// a turn from one axis to the other has the second directed as the first.
    fn is_directed(&self, turn: [usize; 4]) -> [bool; 2] {
        [true, turn[0].is_multiple_of(2)].map(|is_free| is_free && self.count != Count::Graph)
    }

    /// Adds all towers of the cubes in `order` that use open ways.
    pub fn add_sweep(
        &self,
        order: &[usize],
        open: &Open,
        sums: &mut Sums,
        work: &mut Work,
    ) -> Result<(), Fault> {
        for (&turn, sum) in self.turns.iter().zip(sums) {
            let options = |&cube: &usize| {
                let option = |way: usize| {
                    let [front, right, _] = self.model.cubes[cube].ways[way];
                    ([front, right], self.looks_of(cube, way, turn))
                };
                each_way(open[cube]).map(option).filter(|&(_, looks)| looks > 0).collect()
            };
            let options = Vec::from_iter(order.iter().map(options));
            *sum += sweep::count(&options, self.model.colours, self.is_directed(turn), work)?;
        }
        Ok(())
    }

    pub fn is_one_tower(&self, members: &[usize], open: &Open) -> bool {
        members.iter().all(|&member| open[member].is_power_of_two())
            && self.model.always_stacks(members, open)
    }

    /// Adds the towers of a case for which [`Counter::is_one_tower`] holds.
    pub fn add_tower(&self, members: &[usize], open: &Open, sums: &mut Sums) {
        let way = |member: usize| open[member].trailing_zeros() as usize;
        let strands = [0, 1].map(|axis| {
            let pairs = members.iter().map(|&member| self.model.cubes[member].ways[way(member)][axis]);
            strands(pairs, self.model.colours)
        });
        for (&turn, sum) in self.turns.iter().zip(sums) {
            let looks = members.iter().map(|&member| self.looks_of(member, way(member), turn));
            let [front, right] = self.is_directed(turn).map(usize::from);
            *sum += looks.product::<BigUint>() << (front * strands[0] + right * strands[1]);
        }
    }
}

/// The connected components with two or more colours, in the graph whose edges are these pairs.
fn strands(pairs: impl Iterator<Item = Pair>, colours: usize) -> usize {
    let mut leader: Vec<usize> = (0..colours).collect();
    let mut has_followers = vec![false; colours];
    for pair in pairs {
        let [a, b] = pair.map(|mut colour| {
            while leader[colour] != colour {
                colour = leader[colour];
            }
            colour
        });
        if a != b {
            leader[a] = b;
            has_followers[b] = true;
        }
    }
    (0..colours).filter(|&colour| leader[colour] == colour && has_followers[colour]).count()
}
