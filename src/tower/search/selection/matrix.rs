//! A simplex tableau of whole numbers, kept so by fraction-free pivoting.
//!
//! They are stored as floats so that SIMD can work on them, and are rounded after each step. A pivot is
//! refused unless its entries are small enough for that to give every one exactly.

use crate::tower::model::group::Group;
use crate::tower::model::piece::bits;
use crate::tower::model::propagator::{Domains, Propagator};
use fearless_simd::{f64x8, prelude::*};

/// More than any tableau has columns.
const COLUMN_BITS: u64 = 1023;

/// Two products that add up to this, with all their roundings, are within 3/8 of their whole difference.
const LARGEST_TERM: f64 = (1u64 << 49) as f64;
/// Adding and subtracting this rounds to a whole number.
const ROUNDER: f64 = (3u64 << 51) as f64;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Chunk([f64; 8]);

#[inline(always)]
fn load<S: Simd>(simd: S, lanes: &Chunk) -> f64x8<S> {
    f64x8::from_slice(simd, &lanes.0)
}

/// A pivot would not be exact.
#[derive(Debug, PartialEq, Eq)]
pub struct TooLarge;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Row(u16),
    Column(u16),
    Gone,
}

/// Each row says `scale * basic = cell[0] + Σ cell[k] * nonbasic[k]`, and all variables are at least 0.
/// Variable `3 * cube + kind` is the fraction of that pair taken; later ones are the equations' slacks.
#[derive(Default)]
pub struct Matrix {
    /// Column by column, padded with zeros.
    cells: Vec<Chunk>,
    /// Vectors in a column.
    stride: usize,
    basic: Vec<u16>,
    /// Entry 0 stands for the constant column.
    nonbasic: Vec<u16>,
    places: Vec<Slot>,
    scale: f64,
    /// No cell is larger in magnitude.
    largest: f64,
    /// The squared length of each row.
    norms: Vec<Chunk>,
    pivot_column: Vec<Chunk>,
    /// The multiple of the pivot column that each column loses.
    takes: Vec<f64>,

    /// The number of variables that are fractions of pairs.
    options: usize,
    /// The most that the colours' slacks add up to.
    slack: f64,
    /// The row that cannot be satisfied, once [`Matrix::remove`] has found one.
    blocked: usize,
    /// Vectors updated since this was last cleared.
    pub work: usize,
}

impl Matrix {
    /// The colours that get a row, given the domains at the root. The others keep their quotas anyway.
    pub fn colours(propagator: &Propagator, domains: &Domains) -> Vec<usize> {
        (0..domains.excess.len())
            .filter(|&colour| propagator.slack == 0 || domains.excess[colour][0] < 0)
            .collect()
    }

    /// The basic variables, and the one among them that showed the relaxation to be infeasible.
    pub fn blocked_basis(&self) -> (&[u16], u16) {
        (&self.basic, self.basic[self.blocked])
    }

    /// The equations, each with its slack as its basic variable, and the slacks that must be made 0.
    pub fn new(group: &Group, propagator: &Propagator, domains: &Domains) -> (Matrix, Vec<u16>) {
        let cubes = group.len();
        let colours = Matrix::colours(propagator, domains);
        let rows = cubes + colours.len();
        let sign = propagator.role.sign();
        let variables =
            |cube: usize| bits(domains.kinds[cube].into()).map(move |kind| (3 * cube + kind) as u16);
        let nonbasic: Vec<u16> = std::iter::once(0).chain((0..cubes).flat_map(variables)).collect();
        let stride = rows.div_ceil(8);
        let mut tableau = Matrix {
            cells: vec![Chunk::default(); stride * nonbasic.len()],
            stride,
            basic: (3 * cubes..3 * cubes + rows).map(|slack| slack as u16).collect(),
            nonbasic,
            places: [vec![Slot::Gone; 3 * cubes], (0..rows as u16).map(Slot::Row).collect()].concat(),
            scale: 1.0,
            largest: 6.0 * cubes as f64,
            norms: vec![Chunk::default(); stride],

            options: 3 * cubes,
            slack: propagator.slack.into(),
            ..Matrix::default()
        };
        for row in 0..rows {
            let need = row.checked_sub(cubes).map_or(1, |index| sign * propagator.quotas[colours[index]]);
            *tableau.cell_mut(row, 0) = -f64::from(need);
        }
        for column in 1..tableau.nonbasic.len() {
            let variable = tableau.nonbasic[column] as usize;
            tableau.places[variable] = Slot::Column(column as u16);
            *tableau.cell_mut(variable / 3, column) = 1.0;
            for colour in group.pieces[variable / 3].pairs[variable % 3] {
                if let Ok(index) = colours.binary_search(&(colour as usize)) {
                    *tableau.cell_mut(cubes + index, column) =
                        tableau.cell(cubes + index, column) + f64::from(sign);
                }
            }
        }
        let equations = tableau.basic[..if propagator.slack == 0 { rows } else { cubes }].to_vec();
        (tableau, equations)
    }

    /// Becomes a copy of `other`, without the room that its dropped rows took.
    #[inline(always)]
    pub fn copy_from(&mut self, other: &Matrix) {
        self.stride = other.height();
        self.cells.clear();
        for column in 0..other.nonbasic.len() {
            self.cells.extend_from_slice(other.column(column));
        }
        self.norms.clear();
        self.norms.extend_from_slice(&other.norms[..self.stride]);
        self.basic.clone_from(&other.basic);
        self.nonbasic.clone_from(&other.nonbasic);
        self.places.clone_from(&other.places);

        self.scale = other.scale;
        self.largest = other.largest;
        self.options = other.options;
        self.slack = other.slack;
    }

    /// A variable's value in the current fractional solution, and the length of its row.
    #[inline]
    pub fn reading(&self, variable: usize) -> (f32, f32) {
        match self.places.get(variable) {
            Some(&Slot::Row(row)) => {
                let row = usize::from(row);
                let unit = 1.0 / self.scale as f32;
                (self.cell(row, 0) as f32 * unit, (self.norms[row / 8].0[row % 8] as f32).sqrt() * unit)
            }
            _ => (0.0, 1.0),
        }
    }

    /// Fixes `variables` at 0. False if that proves the relaxation infeasible.
    #[inline(always)]
    pub fn remove<S: Simd>(
        &mut self,
        simd: S,
        variables: &[u16],
        domains: &Domains,
    ) -> Result<bool, TooLarge> {
        // Columns go for nothing, and each one gone makes the pivots below cheaper.
        for &variable in variables {
            if let Slot::Column(column) = self.places[variable as usize] {
                self.drop_column(column.into());
            }
        }
        for &variable in variables {
            let Slot::Row(row) = self.places[variable as usize] else { continue };
            let value = self.cell(row.into(), 0);
            match self.entering(row.into(), -value) {
                Some(column) => {
                    self.pivot(simd, row.into(), column)?;
                    self.drop_column(column);
                }
                None if value == 0.0 => self.drop_row(row.into()),
                None => {
                    self.blocked = row.into();
                    return Ok(false);
                }
            }
        }
        // A cube's last option is now the constant 1.
        for cube in variables.iter().map(|&variable| variable as usize / 3) {
            if let Some(kinds) = domains.kinds.get(cube).filter(|kinds| kinds.is_power_of_two())
                && let Slot::Row(row) = self.places[3 * cube + kinds.trailing_zeros() as usize]
            {
                self.drop_row(row.into());
            }
        }
        // With no objective the dual simplex may cycle; giving up only forgoes a proof.
        for _ in 0..2 * self.basic.len() {
            let Some(row) = self.leaving(simd) else { break };
            self.blocked = row;
            let Some(column) = self.helper(row) else { return Ok(false) };
            self.pivot(simd, row, column)?;
        }
        Ok(true)
    }

    #[inline(always)]
    fn height(&self) -> usize {
        self.basic.len().div_ceil(8)
    }

    #[inline(always)]
    fn column(&self, column: usize) -> &[Chunk] {
        &self.cells[column * self.stride..][..self.height()]
    }

    #[inline(always)]
    fn cell(&self, row: usize, column: usize) -> f64 {
        self.cells[column * self.stride + row / 8].0[row % 8]
    }

    #[inline(always)]
    fn cell_mut(&mut self, row: usize, column: usize) -> &mut f64 {
        &mut self.cells[column * self.stride + row / 8].0[row % 8]
    }

    #[inline(always)]
    fn drop_column(&mut self, column: usize) {
        self.places[self.nonbasic.swap_remove(column) as usize] = Slot::Gone;
        let last = self.nonbasic.len() * self.stride;
        let height = self.height();
        if let Some(&moved) = self.nonbasic.get(column) {
            self.places[moved as usize] = Slot::Column(column as u16);
            self.cells.copy_within(last..last + height, column * self.stride);
        }
    }

    #[inline(always)]
    fn drop_row(&mut self, row: usize) {
        self.places[self.basic.swap_remove(row) as usize] = Slot::Gone;
        let last = self.basic.len();
        if let Some(&moved) = self.basic.get(row) {
            self.places[moved as usize] = Slot::Row(row as u16);
        }
        for column in
            self.cells.chunks_exact_mut(self.stride).take(self.nonbasic.len()).chain([&mut self.norms[..]])
        {
            column[row / 8].0[row % 8] = column[last / 8].0[last % 8];
            column[last / 8].0[last % 8] = 0.0;
        }
    }

    /// The row that is furthest below 0 for its length.
    #[inline(always)]
    fn leaving<S: Simd>(&self, simd: S) -> Option<usize> {
        let zero = f64x8::splat(simd, 0.0);
        let floor = f64x8::splat(simd, self.scale * self.scale);
        let mut rows = load(simd, &Chunk([0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]));
        let mut furthest = zero;
        let mut found = zero;
        for (values, norms) in self.column(0).iter().zip(&self.norms) {
            let below = load(simd, values).min(zero);
            let distance = below * below / (load(simd, norms) + floor);
            found = distance.simd_gt(furthest).select(rows, found);
            furthest = furthest.max(distance);
            rows += f64x8::splat(simd, 8.0);
        }
        let most = furthest.reduce_max();
        let row = furthest.simd_eq(f64x8::splat(simd, most)).select(found, zero).reduce_max();
        (most > 0.0).then_some(row as usize)
    }

    /// The column that raises a row fastest. `None` if the row stays negative with every helpful pair taken
    /// and all the slack on the most helpful colour, which saves the last few pivots.
    #[inline(always)]
    fn helper(&self, row: usize) -> Option<usize> {
        let mut by_pairs = self.cell(row, 0);
        let mut by_slack = 0f64;
        // The column rides in the low bits, so that choosing takes no branch.
        let mut fastest = 0;
        let cells = self.cells.chunks_exact(self.stride).zip(&self.nonbasic).zip(0..).skip(1);
        for ((cells, &variable), column) in cells {
            let cell = cells[row / 8].0[row % 8];
            let help = if cell > 0.0 { cell } else { 0.0 };
            fastest = fastest.max(help.to_bits() & !COLUMN_BITS | (COLUMN_BITS - column));
            if usize::from(variable) < self.options {
                by_pairs += help
            } else {
                by_slack = by_slack.max(help)
            }
        }
        (by_pairs + by_slack * self.slack >= 0.0).then_some((!fastest & COLUMN_BITS) as usize)
    }

    /// The column that moves a row fastest in the sign of `direction`, or either way if that is 0.
    #[inline(always)]
    fn entering(&self, row: usize, direction: f64) -> Option<usize> {
        let mut entering = 0;
        let mut fastest = 0.0;
        for column in 1..self.nonbasic.len() {
            let cell = self.cell(row, column);
            let speed = if direction == 0.0 { cell.abs() } else { cell * direction.signum() };
            if speed > fastest {
                entering = column;
                fastest = speed;
            }
        }
        (entering > 0).then_some(entering)
    }

    /// Swaps a basic and a nonbasic variable.
    #[inline(always)]
    fn pivot<S: Simd>(&mut self, simd: S, row: usize, column: usize) -> Result<(), TooLarge> {
        let height = self.height();
        let pivot = self.cell(row, column);
        let scale = self.scale;
        let keep = pivot.abs() / scale;
        let sign = pivot.signum();
        let per_unit = sign / scale;
        let mut in_row = keep + 1.0;
        self.takes.resize(self.nonbasic.len(), 0.0);
        for (take, cells) in self.takes.iter_mut().zip(self.cells.chunks_exact(self.stride)) {
            let exact = cells[row / 8].0[row % 8] * per_unit;
            in_row = if exact.abs() > in_row { exact.abs() } else { in_row };
            *take = exact;
        }
        self.takes[column] = keep - sign;
        if self.largest * keep + (self.largest + scale) * in_row >= LARGEST_TERM {
            return Err(TooLarge);
        }
        self.pivot_column.clear();
        self.pivot_column.extend_from_slice(&self.cells[column * self.stride..][..height]);
        // With this in the pivot's place, one formula serves the pivot row too.
        self.pivot_column[row / 8].0[row % 8] = pivot + scale;
        // As many vectors at a time as the registers hold.
        let widest = if size_of::<Chunk>() <= size_of::<S::f64s>() { 5 } else { 2 };
        let mut top = 0;
        while top < height {
            top += match (height - top).div_ceil((height - top).div_ceil(widest)) {
                1 => self.eliminate::<S, 1>(simd, top, keep),
                2 => self.eliminate::<S, 2>(simd, top, keep),
                3 => self.eliminate::<S, 3>(simd, top, keep),
                4 => self.eliminate::<S, 4>(simd, top, keep),
                _ => self.eliminate::<S, 5>(simd, top, keep),
            };
        }
        *self.cell_mut(row, column) = sign * scale;
        self.scale = pivot.abs();
        self.work += height * self.nonbasic.len() * 2 + 10 * self.nonbasic.len() + 80;
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
        self.places[self.basic[row] as usize] = Slot::Row(row as u16);
        self.places[self.nonbasic[column] as usize] = Slot::Column(column as u16);
        let mut longest = f64x8::splat(simd, 0.0);
        for norms in &self.norms[..height] {
            longest = longest.max(load(simd, norms));
        }
        // No cell is longer than its row, whose squared length has a little rounding error.
        self.largest = (1.001 * longest.reduce_max().sqrt()).max(scale).max(self.scale);
        Ok(())
    }

    /// Updates `BAND` vectors of every column, with their pivot entries and norms held in registers.
    #[inline(always)]
    fn eliminate<S: Simd, const BAND: usize>(&mut self, simd: S, top: usize, keep: f64) -> usize {
        let keep = f64x8::splat(simd, keep);
        let rounder = f64x8::splat(simd, ROUNDER);
        let mut norms = [f64x8::splat(simd, 0.0); BAND];
        let mut pivots = norms;
        for (pivots, cells) in pivots.iter_mut().zip(&self.pivot_column[top..top + BAND]) {
            *pivots = -load(simd, cells);
        }
        for (cells, &take) in self.cells.chunks_exact_mut(self.stride).zip(&self.takes) {
            let cells = &mut cells[top..top + BAND];
            let take = f64x8::splat(simd, take);
            for i in 0..BAND {
                let near = pivots[i].mul_add(take, load(simd, &cells[i]) * keep);
                let exact = (near + rounder) - rounder;
                exact.store_slice(&mut cells[i].0);
                norms[i] = exact.mul_add(exact, norms[i]);
            }
        }
        for (norms, cells) in norms.iter().zip(&mut self.norms[top..top + BAND]) {
            norms.store_slice(&mut cells.0);
        }
        BAND
    }

    /// Every cell, row by row.
    #[cfg(test)]
    pub fn entries(&self) -> Vec<f64> {
        (0..self.basic.len())
            .flat_map(|row| (0..self.nonbasic.len()).map(move |column| self.cell(row, column)))
            .collect()
    }
}
