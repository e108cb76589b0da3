//! Clause learning on the [`Classes`], for distinct labels. It suits boxes that fail because of a few labels, which a
//! search with no memory meets again under every choice elsewhere.

use super::classes::{Classes, Move};
use crate::arrange::board::Piece;
use crate::arrange::rules::Rule;
use crate::budget::{Halt, Meter};
use crate::format::cnf::{Formula, Literal};
use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use std::collections::BTreeMap;

/// Rough nanoseconds.
const WORK_A_CONFLICT: u64 = 40_000;
/// The budget is looked at after so many.
const CONFLICTS_AT_ONCE: u64 = 50;

/// The conflicts that are left.
struct Conflicts(u64);

impl Callbacks for Conflicts {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.0 = self.0.saturating_sub(u64::from(kind == ClauseKind::Learnt));
    }

    fn stop(&self) -> bool {
        self.0 == 0
    }
}

/// It keeps what it has learnt from one call to the next.
pub struct Learner<'a> {
    classes: &'a Classes,
    solver: Solver<Conflicts>,
    /// The cubes' moves in their turns, which are the first variables.
    moves: Vec<&'a Move>,
}

impl<'a> Learner<'a> {
    /// It knows nothing of sums.
    pub fn new(classes: &'a Classes) -> Learner<'a> {
        let turns = classes.turns.iter().enumerate();
        let moves = Vec::from_iter(
            turns.flat_map(|(cube, turn)| classes.moves[turn.moves].iter().map(move |made| (cube, made))),
        );
        let mut formula = Formula::new(moves.len());
        let mut by_cube = vec![vec![Vec::new(); classes.classes.len()]; classes.turns.len()];
        let mut by_label = [(); 6].map(|()| BTreeMap::<i64, BTreeMap<usize, Vec<Literal>>>::new());
        for (&(cube, made), variable) in moves.iter().zip(1..) {
            by_cube[cube][made.class].push(variable);
            for &face in &classes.classes[made.class].seen {
                by_label[face].entry(made.shown[face]).or_default().entry(cube).or_default().push(variable);
            }
        }
        let cells: usize = classes.classes.iter().map(|class| class.cells.len()).sum();
        for by_class in &by_cube {
            formula.at_most_one(&by_class.concat());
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
            let showers = Vec::from_iter(by_label.values().map(&mut by_cubes));
            let labels = Vec::from_iter(showers.iter().map(|showing| formula.any_of(showing)));
            match classes.rules[face] {
                Rule::Distinct => {
                    showers.iter().for_each(|showing| formula.at_most_one(showing));
                    // It follows by counting, which resolution is bad at.
                    formula.exactly(area.sum(), &labels);
                }
                Rule::Uniform => formula.at_most_one(&labels),
                Rule::Any | Rule::Sum(_) => {}
            }
        }
        let mut solver = Solver::new(SolverOpts::default(), Conflicts(0));
        for clause in formula.clauses() {
            let literal =
                |&literal: &Literal| Lit::new(solver.var_of_int(literal.unsigned_abs() - 1), literal > 0);
            let mut clause = Vec::from_iter(clause.iter().map(literal));
            solver.add_clause_reuse(&mut clause);
        }
        Learner { classes, solver, moves: moves.into_iter().map(|(_, made)| made).collect() }
    }

    /// A piece for each cell, or `None` if there is no filling. It gives up after about so much work.
    pub fn first(&mut self, work: u64, meter: &mut Meter) -> Result<Option<Vec<Piece>>, Halt> {
        for _ in 0..work.div_ceil(WORK_A_CONFLICT * CONFLICTS_AT_ONCE) {
            *self.solver.cb_mut() = Conflicts(CONFLICTS_AT_ONCE);
            let answer = self.solver.solve_limited(&[]);
            if answer != lbool::UNDEF {
                let made = self
                    .moves
                    .iter()
                    .zip(self.solver.get_model())
                    .filter(|(_, value)| **value == lbool::TRUE);
                return Ok((answer == lbool::TRUE).then(|| self.classes.pieces(made.map(|(made, _)| *made))));
            }
            meter.work((WORK_A_CONFLICT * CONFLICTS_AT_ONCE) as usize)?;
        }
        Err(Halt::GaveUp)
    }
}
