//! Whole weights for the colours that show why a relaxation is infeasible (Farkas's lemma).
//!
//! The matrix keeps no multipliers, which would triple its width. They are found again from its basis: all
//! basic pairs of a cube weigh the same, except the one whose row is blocked. The solution is rounded as
//! coarsely as still refutes the branch, which is checked in whole numbers.

use super::matrix::Matrix;
use crate::format::proof::{HEAVIEST, Walls};
use crate::tower::model::group::Group;

use crate::tower::model::propagator::{Domains, Propagator, Role};
use fearless_simd::{Level, dispatch};

/// An entry that elimination leaves this small is 0.
const NEGLIGIBLE: f64 = 1e-11;

/// Rows are padded to a multiple of this.
const LANES: usize = 8;
/// More than there are equations.
const ROW_BITS: u64 = 4095;

pub struct Farkas {
    width: usize,
    /// For each colour that has a row in the matrix, its column here.
    places: Vec<Option<usize>>,
    faces: Vec<usize>,
    /// Row by row, each with its right-hand side first.
    equations: Vec<f64>,
}

impl Farkas {
    pub fn new(group: &Group, propagator: &Propagator, root: &Domains) -> Farkas {
        let colours = Matrix::colours(propagator, root);
        let places =
            (0..group.colours).map(|colour| Some(colours.binary_search(&colour).ok()? + 1)).collect();
        Farkas {
            width: (colours.len() + 1).next_multiple_of(LANES),
            places,
            faces: group.face_counts(),
            equations: Vec::new(),
        }
    }

    /// `None` if rounding errors have spoilt them.
    pub fn weights(
        &mut self,
        level: Level,
        group: &Group,
        propagator: &Propagator,
        domains: &Domains,
        (basis, blocked): (&[u16], u16),
    ) -> Option<(Walls, Vec<u64>)> {
        self.write_equations(group, basis, blocked);
        let solved = dispatch!(level, _ => solve(&mut self.equations, self.width));
        let exact: Vec<f64> =
            self.places.iter().map(|place| place.map_or(0.0, |place| solved[place])).collect();
        let lowest = exact.iter().copied().fold(f64::MAX, f64::min);
        let highest = exact.iter().copied().fold(f64::MIN, f64::max);
        let (walls, room) =
            if propagator.role == Role::Hidden { (Walls::All, 4) } else { (Walls::FrontBack, 2) };
        // A colour that cannot be too frequent is best given no weight.
        let is_plentiful = |colour: usize| {
            let excess = domains.excess[colour][0];
            room < match propagator.role {
                Role::Hidden => self.faces[colour] as i16 - propagator.quotas[colour] - excess,
                Role::Shown => propagator.quotas[colour] - excess,
            }
        };
        let kept: Vec<f64> = (0..group.colours).map(|colour| f64::from(is_plentiful(colour))).collect();
        let mut weights = vec![0; group.colours];
        // The walls hold a fixed number of faces, so adding the same to every weight changes nothing.
        for heaviest in (2..).map(|digits| 10u64.pow(digits) - 1).take_while(|&heaviest| heaviest <= HEAVIEST)
        {
            let scale = heaviest as f64 / (highest - lowest).max(NEGLIGIBLE);
            for zero in if propagator.role == Role::Hidden { [lowest, highest] } else { [highest, lowest] } {
                for (weight, (exact, kept)) in weights.iter_mut().zip(exact.iter().zip(&kept)) {
                    *weight =
                        (((exact - zero).abs() * scale * kept + 0.5) as i64).unsigned_abs().min(heaviest);
                }
                if least_shown(group, propagator.role, domains, &weights)
                    > room as u64 * weights.iter().sum::<u64>()
                {
                    return Some((walls, weights));
                }
            }
        }
        None
    }

    fn write_equations(&mut self, group: &Group, basis: &[u16], blocked: u16) {
        let width = self.width;
        let cubes = group.len();
        let mut first_basic = vec![None; cubes];
        self.equations.clear();
        for &variable in basis {
            let number = usize::from(variable);
            let reference = match first_basic.get_mut(number / 3) {
                Some(first @ None) => {
                    *first = Some(variable);
                    continue;
                }
                Some(first) => *first,
                None if number < 4 * cubes => continue,
                None => None,
            };
            let start = self.equations.len();
            self.equations.resize(start + width, 0.0);
            let equation = &mut self.equations[start..];
            for (variable, sign) in [(Some(variable), 1.0), (reference, -1.0)] {
                let Some(variable) = variable else { continue };
                equation[0] += sign * f64::from(variable == blocked);
                let number = usize::from(variable);
                match group.pieces.get(number / 3) {
                    Some(piece) => {
                        let places = piece.pairs[number % 3].map(|colour| self.places[usize::from(colour)]);
                        places.into_iter().flatten().for_each(|place| equation[place] += sign);
                    }
                    None => equation[1 + number - 4 * cubes] = 1.0,
                }
            }
        }
    }
}

/// One solution, by Gaussian elimination from the last column to the first, so that the rows get shorter.
/// Entry 0 is unused, and an unknown with no pivot is 0.
#[inline(always)]
fn solve(equations: &mut [f64], width: usize) -> Vec<f64> {
    let mut waiting: Vec<&mut [f64]> = equations.chunks_exact_mut(width).collect();
    let mut pivots = Vec::with_capacity(width);
    let mut touched = vec![0; waiting.len() + 1];
    for column in (1..width).rev() {
        // The row rides in the low bits, so that neither search takes a branch.
        let mut largest = 0;
        let mut count = 0;
        for (row, equation) in waiting.iter().enumerate() {
            largest = largest.max(equation[column].abs().to_bits() & !ROW_BITS | row as u64);
            touched[count] = row;
            count += usize::from(equation[column].abs() > NEGLIGIBLE);
        }
        if count == 0 {
            continue;
        }
        let chosen = (largest & ROW_BITS) as usize;
        let pivot = std::mem::take(&mut waiting[chosen]);
        let scale = 1.0 / pivot[column];
        for &row in touched[..count].iter().filter(|&&row| row != chosen) {
            let factor = waiting[row][column] * scale;
            let lanes = waiting[row].as_chunks_mut::<LANES>().0.iter_mut();
            for (entries, others) in lanes.zip(&pivot.as_chunks::<LANES>().0[..column.div_ceil(LANES)]) {
                *entries = std::array::from_fn(|lane| entries[lane] - factor * others[lane]);
            }
        }
        waiting.swap_remove(chosen);
        pivots.push((column, pivot));
    }
    let mut solution = vec![0.0; width];
    for (column, pivot) in pivots.into_iter().rev() {
        let mut known = [0.0; LANES];
        for (entries, values) in pivot
            .as_chunks::<LANES>()
            .0
            .iter()
            .zip(&solution.as_chunks::<LANES>().0[..column.div_ceil(LANES)])
        {
            known = std::array::from_fn(|lane| known[lane] + entries[lane] * values[lane]);
        }
        solution[column] = (pivot[0] - known.iter().sum::<f64>()) / pivot[column];
    }
    solution
}

/// The least weight that the cubes can put on the walls which the role's quotas are about.
fn least_shown(group: &Group, role: Role, domains: &Domains, weights: &[u64]) -> u64 {
    let mut total = 0;
    for (piece, &kinds) in group.pieces.iter().zip(&domains.kinds) {
        let pairs = piece.pairs.map(|[a, b]| weights[usize::from(a)] + weights[usize::from(b)]);
        let open_or =
            |closed: u64| [0, 1, 2].map(|kind| if kinds >> kind & 1 == 1 { pairs[kind] } else { closed });
        total += match role {
            Role::Shown => open_or(HEAVIEST * 2).into_iter().fold(u64::MAX, u64::min),
            Role::Hidden => {
                let all: u64 =
                    pairs.iter().zip(piece.copies).map(|(pair, copies)| pair * u64::from(copies)).sum();
                all - open_or(0).into_iter().fold(0, u64::max)
            }
        };
    }
    total
}
