//! Clause learning on the [`Classes`], for distinct labels. It suits boxes that fail because of a few labels, which a
//! search with no memory meets again under every choice elsewhere.

use super::classes::{Classes, Move};
use crate::arrange::board::Piece;
use crate::sat::{Formula, Literal, Solver};
use cubewright_core::arrange::Rule;
use cubewright_core::budget::{Halt, Monitor};
use std::collections::BTreeMap;

/// Rough nanoseconds.
const WORK_A_CONFLICT: u64 = 40_000;

/// It keeps what it has learnt from one call to the next.
pub struct Learner<'a> {
    classes: &'a Classes,
    solver: Solver<'a>,
    /// The cubes' moves, step by step. They are the first variables.
    moves: Vec<&'a Move>,
}

impl<'a> Learner<'a> {
    /// It knows nothing of sums.
    pub fn new(classes: &'a Classes, monitor: &'a Monitor<'a>) -> Learner<'a> {
        let steps = classes.steps.iter().enumerate();
        let moves = Vec::from_iter(
            steps.flat_map(|(cube, step)| classes.moves[step.moves].iter().map(move |made| (cube, made))),
        );
        let mut formula = Formula::new(moves.len());
        let mut by_cube = vec![vec![Vec::new(); classes.classes.len()]; classes.steps.len()];
        let mut by_label = [(); 6].map(|()| BTreeMap::<i64, BTreeMap<usize, Vec<Literal>>>::new());
        for (&(cube, made), variable) in moves.iter().zip(1..) {
            by_cube[cube][made.class].push(variable);
            for &face in &classes.classes[made.class].seen {
                by_label[face].entry(made.shown[face]).or_default().entry(cube).or_default().push(variable);
            }
        }
        let cells: usize = classes.classes.iter().map(|class| class.cells.len()).sum();
        for by_class in &by_cube {
            formula.at_most(1, &by_class.concat());
            if by_cube.len() == cells {
                formula.add(by_class.concat());
            }
        }
        for (index, class) in classes.classes.iter().enumerate() {
            let members = Vec::from_iter(by_cube.iter().map(|by_class| formula.any_of(&by_class[index])));
            formula.exactly(class.cells.len(), &members);
        }
        for (face, by_label) in by_label.iter().enumerate() {
            let area = classes
                .classes
                .iter()
                .filter(|class| class.seen.contains(&face))
                .map(|class| class.cells.len());
            // A variable for a cube's showing a label, in whichever class, lets one clause speak of them all.
            let mut by_cubes = |moves: &BTreeMap<_, Vec<_>>| {
                Vec::from_iter(moves.values().map(|moves| formula.any_of(moves)))
            };
            let carriers = Vec::from_iter(by_label.values().map(&mut by_cubes));
            let labels = Vec::from_iter(carriers.iter().map(|showing| formula.any_of(showing)));
            match classes.rules[face] {
                Rule::Distinct => {
                    for showing in &carriers {
                        formula.at_most(1, showing);
                    }
                    // It follows by counting, which resolution is bad at.
                    formula.exactly(area.sum(), &labels);
                }
                Rule::Uniform => formula.at_most(1, &labels),
                Rule::Any | Rule::Sum(_) => {}
            }
        }
        let solver = Solver::new(&formula, WORK_A_CONFLICT as usize, monitor, None);
        Learner { classes, solver, moves: moves.into_iter().map(|(_, made)| made).collect() }
    }

    /// A piece for each cell, or `None` if there is no filling. It gives up after about so much work.
    pub fn first(&mut self, work: u64) -> Result<Option<Vec<Piece>>, Halt> {
        if !self.solver.solve(work.div_ceil(WORK_A_CONFLICT))?.ok_or(Halt::GaveUp)? {
            return Ok(None);
        }
        let made = self.moves.iter().zip(1..).filter(|&(_, variable)| self.solver.holds(variable));
        Ok(Some(self.classes.pieces(made.map(|(made, _)| *made))))
    }
}
