//! Shares out pairs between the axes by linear algebra, once the hidden pairs are chosen.
//!
//! Each cube then has two ways left, and a colour with four side faces needs an even number of them on
//! each axis. In a tight tower those equations modulo 2 leave hardly any freedom, however tall it is.

use crate::bits::bits;
use crate::tower::model::group::Group;
use crate::tower::model::piece::{Choices, bit, each};
use cubewright_core::tower::MOST_CUBES;

/// With more free cubes than this, searching is better than trying each solution of the equations.
const MOST_FREE: usize = 10;

/// The cubes whose swaps add up, and in the last word what they must add up to.
type Equation = [u64; MOST_CUBES / 64 + 1];
const SUM: usize = MOST_CUBES;

fn has(equation: &Equation, term: usize) -> bool {
    equation[term / 64] >> (term % 64) & 1 == 1
}

fn toggle(equation: &mut Equation, term: usize) {
    equation[term / 64] ^= 1 << (term % 64);
}

/// Each way to narrow `choices` to one a cube that the equations allow, taking one of each two that
/// differ by swapping the axes. `None` if there are too many.
pub fn candidates(group: &Group, choices: &[Choices]) -> Option<Vec<Vec<Choices>>> {
    let mut colours = vec![(0, Equation::default()); group.colours];
    let mut swappable = Vec::new();
    for (cube, (piece, &choices)) in group.pieces.iter().zip(choices).enumerate() {
        let [p, q] = each(choices).next()?;
        if p != q {
            swappable.push(cube);
        }
        for (axis, kind) in [p, q].into_iter().enumerate() {
            for colour in piece.pairs[usize::from(kind)] {
                let (faces, equation) = &mut colours[usize::from(colour)];
                *faces += 1;
                toggle(equation, cube);
                if axis == 0 {
                    toggle(equation, SUM);
                }
            }
        }
    }
    let mut equations: Vec<Equation> =
        colours.into_iter().filter(|&(faces, _)| faces == 4).map(|(_, equation)| equation).collect();
    let mut pivots = Vec::new();
    let mut free = Vec::new();
    // The first swappable cube stays as it is.
    for &cube in swappable.iter().skip(1) {
        let Some(found) = (pivots.len()..equations.len()).find(|&row| has(&equations[row], cube)) else {
            free.push(cube);
            continue;
        };
        let pivot = equations[found];
        for equation in equations.iter_mut().filter(|equation| has(equation, cube)) {
            for (word, other) in equation.iter_mut().zip(pivot) {
                *word ^= other;
            }
        }
        equations[found] = pivot;
        equations.swap(found, pivots.len());
        pivots.push(cube);
    }
    if equations[pivots.len()..].iter().any(|equation| has(equation, SUM)) {
        return Some(Vec::new());
    }
    if free.len() > MOST_FREE {
        return None;
    }
    let unswapped: Vec<Choices> =
        choices.iter().filter_map(|&choices| each(choices).next().map(bit)).collect();
    let mut candidates = Vec::new();
    for picks in 0..1u64 << free.len() {
        // Any of the free cubes may be swapped. Each pivot's equation then says whether that one is.
        let mut narrowed = unswapped.clone();
        for index in bits(picks) {
            narrowed[free[index]] ^= choices[free[index]];
        }
        for (&cube, equation) in pivots.iter().zip(&equations) {
            let swaps = bits(picks).filter(|&index| has(equation, free[index])).count();
            if (swaps % 2 == 1) != has(equation, SUM) {
                narrowed[cube] ^= choices[cube];
            }
        }
        candidates.push(narrowed);
    }
    Some(candidates)
}
