//! One filling for each solution of a count.

use super::board::{Board, Piece};
use super::counts::{Set, set_of};
use super::search::node::Constraints;
use super::search::symmetry::{Symmetries, turns_keeping_labels};
use super::search::tasks::Tasks;
use super::search::walker::Goal;
use super::solution::{Filling, Placed};
use cubewright_core::arrange::Count;
use cubewright_core::budget::{Halt, Meter};
use fearless_simd::Level;

pub type Show<'a> = &'a mut dyn FnMut(&Filling, &mut Meter) -> Result<(), Halt>;

pub fn list(board: &Board, count: Count, meter: &mut Meter, show: Show) -> Result<(), Halt> {
    let constraints = Constraints::new(board, board.walls(), None);
    let tasks = Tasks::new(&constraints, &Symmetries::none(), &Goal::Looks, Level::new(), meter)?;
    match count {
        Count::Arrangements => {
            let turns = turns_keeping_labels(board, false);
            let mut show_if_least = |pieces: &[Piece], meter: &mut Meter| {
                meter.work(30 * pieces.len() * turns.len())?;
                let mut image = pieces.to_vec();
                for (turn, cells) in &turns {
                    for (&cell, &piece) in cells.iter().zip(pieces) {
                        image[cell] = board.turned(piece, *turn);
                    }
                    if *image < *pieces && obeys(&constraints, &image) {
                        return Ok(());
                    }
                }
                show(&board.filling(pieces, |_| true), meter)
            };
            tasks.walk(&mut Goal::Each(&mut show_if_least), meter)
        }
        Count::Placements => {
            let mut show_all = |pieces: &[Piece], meter: &mut Meter| {
                each_placement(board, pieces, &mut Filling { cells: Vec::new() }, meter, show)
            };
            tasks.walk(&mut Goal::Each(&mut show_all), meter)
        }
        Count::Sets => {
            let is_only_set = board.kind_of.len() == board.cells;
            let mut seen = foldhash::HashSet::<Set>::default();
            let mut show_if_new = |pieces: &[Piece], meter: &mut Meter| {
                let set = set_of(pieces.iter().map(|piece| piece.kind));
                if !seen.insert(set.clone()) {
                    return Ok(());
                }
                each_choice(board, &set, &mut Vec::new(), &mut |cubes| {
                    show(&board.filling(pieces, |cube| cubes.contains(&cube)), meter)
                })?;
                if is_only_set { Err(Halt::Enough) } else { Ok(()) }
            };
            match tasks.walk(&mut Goal::Sets(&mut show_if_new), meter) {
                Err(Halt::Enough) if is_only_set => Ok(()),
                outcome => outcome,
            }
        }
    }
}

fn obeys(constraints: &Constraints, pieces: &[Piece]) -> bool {
    constraints.root().is_some_and(|mut node| {
        pieces.iter().enumerate().all(|(cell, &piece)| {
            node.row(cell)[usize::from(piece.kind)] >> piece.look & 1 == 1
                && constraints.place(&mut node, cell, piece)
        })
    })
}

/// Goes on with each cube and rotation that looks like the next piece.
fn each_placement(
    board: &Board,
    pieces: &[Piece],
    filling: &mut Filling,
    meter: &mut Meter,
    show: Show,
) -> Result<(), Halt> {
    let cell = filling.cells.len();
    let Some(&piece) = pieces.get(cell) else { return show(filling, meter) };
    for &cube in &board.kinds[usize::from(piece.kind)].cubes {
        let is_free = if board.problem.rules().in_order {
            cube == cell
        } else {
            filling.cells.iter().all(|placed| placed.cube != cube)
        };
        if !is_free {
            continue;
        }
        for rotation in board.rotations(cube, piece) {
            filling.cells.push(Placed { cube, rotation });
            each_placement(board, pieces, filling, meter, show)?;
            filling.cells.pop();
        }
    }
    Ok(())
}

/// Goes on with each cube of the set's next kind, taking those of one kind in ascending order.
fn each_choice(
    board: &Board,
    set: &[u16],
    chosen: &mut Vec<usize>,
    visit: &mut dyn FnMut(&[usize]) -> Result<(), Halt>,
) -> Result<(), Halt> {
    let Some((&kind, later)) = set[chosen.len()..].split_first() else { return visit(chosen) };
    let cubes = &board.kinds[usize::from(kind)].cubes;
    let first = cubes.iter().position(|cube| Some(cube) == chosen.last()).map_or(0, |last| last + 1);
    let still_needed = later.iter().filter(|&&other| other == kind).count();
    for &cube in &cubes[first..cubes.len() - still_needed] {
        chosen.push(cube);
        each_choice(board, set, chosen, visit)?;
        chosen.pop();
    }
    Ok(())
}
