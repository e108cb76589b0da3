//! A tower as a formula for any SAT solver.

use crate::sat::{Formula, Literal};
use cubewright_core::Cubes;
use std::io::{self, Write};

const LEGEND: &str = "\
c Satisfiable exactly when the cubes can be stacked with no colour twice on a side.
c For cube i from 0, variable 6i + 3a + p + 1 puts pair p (0 top and bottom, 1 front and back,
c 2 left and right, as the input has them) on axis a. Each axis takes one pair of each cube, the two
c axes take different pairs, and an axis takes each colour at most twice: such pairs form paths and
c cycles, which can always be directed so that the axis's two sides repeat no colour.
c With no more colours than cubes, each colour is also taken at least twice, as counting implies.
c Later variables count the faces of a colour, and follow from these. The two axes can be exchanged, so
c the formula has twice as many models as the graph count.
";

/// The variable that puts one of a cube's three pairs on one of the two axes.
pub(super) fn pick(cube: usize, axis: usize, pair: usize) -> Literal {
    (6 * cube + 3 * axis + pair + 1) as Literal
}

/// Writes a DIMACS CNF formula that is satisfiable exactly when the cubes can be stacked.
///
/// # Errors
/// If writing fails.
pub fn write_cnf(cubes: &Cubes, out: &mut dyn Write) -> io::Result<()> {
    let mut formula = Formula::new(6 * cubes.len());
    for axis in 0..2 {
        let mut faces = vec![Vec::new(); cubes.colours().len()];
        for (cube, colours) in cubes.faces().iter().enumerate() {
            let [a, b, c] = [0, 1, 2].map(|pair| pick(cube, axis, pair));
            formula.add([a, b, c]);
            for clause in [[-a, -b], [-a, -c], [-b, -c]] {
                formula.add(clause);
            }
            for (pair, colours) in colours.pairs().into_iter().enumerate() {
                for colour in &colours {
                    faces[colour.index()].push(pick(cube, axis, pair));
                }
                if axis == 0 {
                    formula.add([-pick(cube, 0, pair), -pick(cube, 1, pair)]);
                }
            }
        }
        for faces in &faces {
            if cubes.colours().len() <= cubes.len() {
                formula.exactly(2, faces);
            } else {
                formula.at_most(2, faces);
            }
        }
    }
    formula.write(LEGEND, out)
}

/// As [`write_cnf`] for the cubes at some positions, from 0, with a comment that says which they are.
///
/// # Errors
/// If writing fails.
pub fn write_cnf_of(cubes: &Cubes, positions: &[usize], out: &mut dyn Write) -> io::Result<()> {
    let held = positions.iter().filter(|&&position| position < cubes.len());
    let numbers: Vec<String> = held.map(|position| (position + 1).to_string()).collect();
    writeln!(
        out,
        "c It holds these cubes of the input, numbered from 1, in this order: {}",
        numbers.join(" ")
    )?;
    write_cnf(&cubes.subset(positions), out)
}
