//! The renamings of colours and turns of the box that take fillings to fillings.

use crate::arrange::board::{Board, Piece};
use crate::canonical::canonical;
use cubewright_core::{Face, Faces, Rotation};
use foldhash::HashSet;

/// A larger group of renamings gives way to a subgroup, since each is listed.
const MOST_RENAMINGS: usize = 5040;

pub struct Symmetries {
    /// A group of renamings, each with the new name of every colour. The first changes nothing.
    pub renamings: Vec<Vec<u16>>,
    /// A group of turns and mirror images, each with where it takes every cell. The first is no turn.
    pub turns: Vec<(Rotation, Vec<usize>)>,
}

/// A renaming and a turn, by their positions.
pub type Symmetry = (usize, usize);

impl Symmetries {
    pub fn none() -> Symmetries {
        Symmetries { renamings: Vec::new(), turns: Vec::new() }
    }

    /// Those that keep the problem's own rules.
    pub fn of(board: &Board) -> Symmetries {
        let rules = board.problem.rules();
        let mirror = Rotation::IDENTITY.mirrored();
        let has_mirror_images = !rules.in_order
            && board.kinds.iter().all(|kind| {
                let image = board.piece(&mirror.apply(&kind.looks[0]));
                image
                    .is_some_and(|image| board.kinds[usize::from(image.kind)].cubes.len() == kind.cubes.len())
            });
        let mut turns = turns_keeping_labels(board, has_mirror_images);
        turns.retain(|(turn, _)| rules.on(turn.source(Face::U)) == rules.ends);
        Symmetries { renamings: renamings(board), turns }
    }

    /// The renamings alone, which keep any rules that the walls are given.
    pub fn without_turns(&self) -> Symmetries {
        Symmetries { renamings: self.renamings.clone(), turns: self.turns[..1].to_vec() }
    }

    /// What the symmetries do to the kinds, each different outcome once.
    pub fn on_kinds(&self, board: &Board) -> Vec<Vec<u16>> {
        let mirror = self.turns.iter().position(|(turn, _)| turn.is_mirrored());
        let image = |symmetry| {
            (0..board.kinds.len() as u16)
                .map(|kind| self.apply(board, symmetry, Piece { kind, look: 0 }).kind)
                .collect()
        };
        let symmetries = self.all().into_iter().filter(|&(_, turn)| turn == 0 || Some(turn) == mirror);
        symmetries.map(image).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    pub fn all(&self) -> Vec<Symmetry> {
        (0..self.renamings.len())
            .flat_map(|renaming| (0..self.turns.len()).map(move |turn| (renaming, turn)))
            .collect()
    }

    pub fn apply(&self, board: &Board, (renaming, turn): Symmetry, piece: Piece) -> Piece {
        let renamed = board.faces(piece).map(|colour| self.renamings[renaming][usize::from(colour)]);
        board.piece(&self.turns[turn].0.apply(&renamed)).expect("a symmetry takes cubes to cubes")
    }
}

/// The turns of the box that keep its target, and the kinds of cubes that must be in order.
/// No other turn takes one filling to another.
pub fn turns_keeping_labels(board: &Board, mirrors: bool) -> Vec<(Rotation, Vec<usize>)> {
    let rules = board.problem.rules();
    let keeps_target =
        |turn: &Rotation| board.problem.target.is_none_or(|target| turn.apply(&target) == target);
    let keeps_order = |(_, cells): &(Rotation, Vec<usize>)| {
        !rules.in_order
            || cells.iter().enumerate().all(|(from, &to)| board.kind_of[from] == board.kind_of[to])
    };
    let turns = Rotation::symmetries(mirrors).filter(keeps_target);
    turns.filter_map(|turn| Some((turn, rules.turned(turn)?))).filter(keeps_order).collect()
}

fn renamings(board: &Board) -> Vec<Vec<u16>> {
    let problem = board.problem;
    let colours = problem.cubes().colours().len();
    let mut group = vec![(0..colours as u16).collect::<Vec<_>>()];
    if problem.rules().in_order || !problem.numbers.is_empty() {
        return group;
    }
    let cubes: Vec<Faces<u32>> =
        problem.cubes().faces().iter().map(|cube| cube.map(|colour| colour.0)).collect();
    let mut fixed: Vec<u32> =
        problem.target.iter().flat_map(|target| target.0).flatten().map(|colour| colour.0).collect();
    fixed.sort_unstable();
    fixed.dedup();
    let mut generators = Vec::new();
    for moves in canonical(&cubes, colours, &fixed, false).symmetries {
        let mut generator = group[0].clone();
        for (from, to) in moves {
            generator[from as usize] = to as u16;
        }
        generators.push(generator);
        match generated(&group[0], &generators) {
            Some(larger) => group = larger,
            None => break,
        }
    }
    group
}

/// `None` if the group is too large.
fn generated(identity: &[u16], generators: &[Vec<u16>]) -> Option<Vec<Vec<u16>>> {
    let mut group = vec![identity.to_vec()];
    let mut seen: HashSet<Vec<u16>> = group.iter().cloned().collect();
    let mut next = 0;
    while next < group.len() {
        for generator in generators {
            let product: Vec<u16> =
                group[next].iter().map(|&colour| generator[usize::from(colour)]).collect();
            if !seen.contains(&product) {
                seen.insert(product.clone());
                group.push(product);
            }
        }
        next += 1;
        // Many colours make each renaming long, and their group slow to list.
        if group.len() > MOST_RENAMINGS.min(100 * MOST_RENAMINGS / identity.len()) {
            return None;
        }
    }
    Some(group)
}
