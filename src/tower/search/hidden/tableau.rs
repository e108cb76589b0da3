//! The linear relaxation of hiding: may cubes hide fractions of pairs so that every need is met?
//!
//! If not even fractions do, a branch is dead, long before counting shows it. The simplex tableau is
//! kept in whole numbers by fraction-free pivoting. They are stored as floats so that SIMD can work on
//! them, but stay far below 2^53 and are rounded after each step, so every entry is exact.
//! Should they grow too large, the tableau gives up and proves nothing more.

use crate::tower::model::group::Group;
use crate::tower::model::piece::bits;
use crate::tower::model::propagator::{Domains, Propagator};
use fearless_simd::{Level, dispatch, f64x8, prelude::*};

/// Two products of this size, each with two roundings, are within 1/4 of their whole difference.
const LARGEST_TERM: f64 = (1u64 << 48) as f64;
/// Adding and subtracting this rounds to a whole number.
const ROUNDER: f64 = (3u64 << 51) as f64;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Lanes([f64; 8]);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Row(u16),
    Column(u16),
    Gone,
}

/// Each row says `scale * basic = cell[0] + Σ cell[k] * nonbasic[k]`, and all variables are at least 0.
/// Variable `3 * cube + kind` is the fraction of that pair hidden; later ones are the equations' slacks.
#[derive(Default)]
pub struct Tableau {
    /// Column by column, padded with zeros.
    cells: Vec<Lanes>,
    /// Vectors in a column.
    stride: usize,
    basic: Vec<u16>,
    /// Entry 0 stands for the constant column.
    nonbasic: Vec<u16>,
    places: Vec<Place>,
    scale: f64,
    /// No cell is larger in magnitude.
    largest: f64,
    /// The squared length of each row.
    norms: Vec<Lanes>,
    pivot_column: Vec<Lanes>,
    /// The multiple of the pivot column that each column loses.
    takes: Vec<f64>,
    usable: bool,
    /// Whether the colours' equations have no slack, so that no variable exceeds 1.
    tight: bool,
    /// Vectors updated since this was last cleared.
    pub work: usize,
}

impl Tableau {
    /// Beyond this the entries outgrow exact floats before the first solution.
    pub const MOST_CUBES: usize = 140;

    /// `None` if even fractions cannot meet the needs.
    pub fn new(level: Level, group: &Group, propagator: &Propagator, domains: &Domains) -> Option<Tableau> {
        let cubes = group.len();
        if cubes > Tableau::MOST_CUBES {
            return Some(Tableau::default());
        }
        let colours: Vec<usize> = (0..group.colours)
            .filter(|&colour| propagator.surplus == 0 || domains.excess[colour][0] < 0)
            .collect();
        let rows = cubes + colours.len();
        let variables =
            |cube: usize| bits(domains.hideable[cube].into()).map(move |kind| (3 * cube + kind) as u16);
        let nonbasic: Vec<u16> = std::iter::once(0).chain((0..cubes).flat_map(variables)).collect();
        let stride = rows.div_ceil(8);
        let mut tableau = Tableau {
            cells: vec![Lanes::default(); stride * nonbasic.len()],
            stride,
            basic: (3 * cubes..3 * cubes + rows).map(|slack| slack as u16).collect(),
            nonbasic,
            places: [vec![Place::Gone; 3 * cubes], (0..rows as u16).map(Place::Row).collect()].concat(),
            scale: 1.0,
            largest: 6.0 * cubes as f64,
            norms: vec![Lanes::default(); stride],
            usable: true,
            tight: propagator.surplus == 0,
            ..Tableau::default()
        };
        for row in 0..rows {
            let need = row.checked_sub(cubes).map_or(1, |index| propagator.needs[colours[index]]);
            *tableau.cell_mut(row, 0) = -f64::from(need);
        }
        for column in 1..tableau.nonbasic.len() {
            let variable = tableau.nonbasic[column] as usize;
            tableau.places[variable] = Place::Column(column as u16);
            *tableau.cell_mut(variable / 3, column) = 1.0;
            for colour in group.pieces[variable / 3].pairs[variable % 3] {
                if let Ok(index) = colours.binary_search(&(colour as usize)) {
                    *tableau.cell_mut(cubes + index, column) += 1.0;
                }
            }
        }
        let equations = tableau.basic[..if propagator.surplus == 0 { rows } else { cubes }].to_vec();
        tableau.remove(level, &equations, &[]).then_some(tableau)
    }

    /// Becomes a copy of `other`, without the room that its dropped rows took.
    pub fn copy_from(&mut self, other: &Tableau) {
        self.usable = other.usable;
        if !other.usable {
            return;
        }
        self.stride = other.height();
        self.cells.clear();
        for column in 0..other.nonbasic.len() {
            self.cells.extend_from_slice(other.column(column));
        }
        self.basic.clone_from(&other.basic);
        self.nonbasic.clone_from(&other.nonbasic);
        self.places.clone_from(&other.places);
        self.norms.clone_from(&other.norms);
        self.scale = other.scale;
        self.largest = other.largest;
        self.tight = other.tight;
    }

    /// A variable's value in the current fractional solution, and the length of its row.
    #[inline]
    pub fn reading(&self, variable: usize) -> (f32, f32) {
        match self.places.get(variable) {
            Some(&Place::Row(row)) if self.usable => {
                let row = usize::from(row);
                let unit = 1.0 / self.scale as f32;
                (self.cell(row, 0) as f32 * unit, (self.norms[row / 8].0[row % 8] as f32).sqrt() * unit)
            }
            _ => (0.0, 1.0),
        }
    }

    /// Fixes `variables` at 0. False if that proves the relaxation infeasible.
    pub fn remove(&mut self, level: Level, variables: &[u16], hideable: &[u8]) -> bool {
        !self.usable || dispatch!(level, simd => self.remove_with(simd, variables, hideable))
    }

    #[inline(always)]
    fn remove_with<S: Simd>(&mut self, simd: S, variables: &[u16], hideable: &[u8]) -> bool {
        // Columns go for nothing, and each one gone makes the pivots below cheaper.
        for &variable in variables {
            if let Place::Column(column) = self.places[variable as usize] {
                self.drop_column(column.into());
            }
        }
        for &variable in variables {
            let Place::Row(row) = self.places[variable as usize] else { continue };
            let value = self.cell(row.into(), 0);
            match self.entering(row.into(), -value) {
                Some(column) if self.pivot(simd, row.into(), column) => self.drop_column(column),
                Some(_) => return true,
                None if value == 0.0 => self.drop_row(row.into()),
                None => return false,
            }
        }
        // A cube's last option is now the constant 1.
        for cube in variables.iter().map(|&variable| variable as usize / 3) {
            if let Some(kinds) = hideable.get(cube).filter(|kinds| kinds.is_power_of_two())
                && let Place::Row(row) = self.places[3 * cube + kinds.trailing_zeros() as usize]
            {
                self.drop_row(row.into());
            }
        }
        // With no objective the dual simplex may cycle; giving up only forgoes a proof.
        for _ in 0..2 * self.basic.len() {
            let Some(row) = self.leaving(simd) else { break };
            // A row that stays negative with every helpful variable at 1 saves the last few pivots.
            if self.tight
                && (1..self.nonbasic.len()).map(|k| self.cell(row, k).max(0.0)).sum::<f64>()
                    < -self.cell(row, 0)
            {
                return false;
            }
            match self.entering(row, 1.0) {
                Some(column) if self.pivot(simd, row, column) => {}
                Some(_) => break,
                None => return false,
            }
        }
        true
    }

    #[inline(always)]
    fn height(&self) -> usize {
        self.basic.len().div_ceil(8)
    }

    #[inline(always)]
    fn column(&self, column: usize) -> &[Lanes] {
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
        self.places[self.nonbasic.swap_remove(column) as usize] = Place::Gone;
        let last = self.nonbasic.len() * self.stride;
        let height = self.height();
        if let Some(&moved) = self.nonbasic.get(column) {
            self.places[moved as usize] = Place::Column(column as u16);
            self.cells.copy_within(last..last + height, column * self.stride);
        }
    }

    #[inline(always)]
    fn drop_row(&mut self, row: usize) {
        self.places[self.basic.swap_remove(row) as usize] = Place::Gone;
        let last = self.basic.len();
        if let Some(&moved) = self.basic.get(row) {
            self.places[moved as usize] = Place::Row(row as u16);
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
        let floor = self.scale * self.scale;
        let mut rows = f64x8::from_slice(simd, &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);
        let mut furthest = zero;
        let mut found = zero;
        for (values, norms) in self.column(0).iter().zip(&self.norms) {
            let below = f64x8::from_slice(simd, &values.0).min(zero);
            let distance = below * below / (f64x8::from_slice(simd, &norms.0) + floor);
            found = distance.simd_gt(furthest).select(rows, found);
            furthest = furthest.max(distance);
            rows += 8.0;
        }
        let most = furthest.reduce_max();
        (most > 0.0).then(|| furthest.simd_eq(most).select(found, zero).reduce_max() as usize)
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

    /// Swaps a basic and a nonbasic variable. False, with the tableau unusable, if it would not be exact.
    #[inline(always)]
    fn pivot<S: Simd>(&mut self, simd: S, row: usize, column: usize) -> bool {
        let height = self.height();
        let pivot = self.cell(row, column);
        let scale = self.scale;
        let keep = pivot.abs() / scale;
        let sign = pivot.signum();
        self.pivot_column.clear();
        self.pivot_column.extend_from_slice(&self.cells[column * self.stride..][..height]);
        // With this in the pivot's place, one formula serves the pivot row too.
        self.pivot_column[row / 8].0[row % 8] = pivot + scale;
        let in_column = magnitude(simd, &self.pivot_column);
        let per_unit = sign / scale;
        let mut in_row = 0f64;
        self.takes.clear();
        for cells in self.cells.chunks_exact(self.stride).take(self.nonbasic.len()) {
            let take = cells[row / 8].0[row % 8] * per_unit;
            in_row = if take.abs() > in_row { take.abs() } else { in_row };
            self.takes.push(take);
        }
        self.takes[column] = keep - sign;
        let mut top = 0;
        while top < height {
            top += match height - top {
                1 => self.eliminate::<S, 1>(simd, top, keep),
                // Only the widest instruction sets have the registers for four.
                4.. if size_of::<S::f64s>() == 64 => self.eliminate::<S, 4>(simd, top, keep),
                _ => self.eliminate::<S, 2>(simd, top, keep),
            };
        }
        *self.cell_mut(row, column) = sign * scale;
        self.scale = pivot.abs();
        self.work += height * self.nonbasic.len() + 40;
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
        self.places[self.basic[row] as usize] = Place::Row(row as u16);
        self.places[self.nonbasic[column] as usize] = Place::Column(column as u16);
        self.largest = (self.largest * keep + in_column * in_row).max(in_column).max(scale);
        self.usable = self.largest < LARGEST_TERM;
        // The running bound only grows, so it is replaced by the true figure well before it gives out.
        if self.largest > self.scale * 256.0 {
            self.largest = 0.0;
            for column in 0..self.nonbasic.len() {
                self.largest = self.largest.max(magnitude(simd, self.column(column)));
            }
        }
        self.usable
    }

    /// Updates `BAND` vectors of every column, with their pivot entries and norms held in registers.
    #[inline(always)]
    fn eliminate<S: Simd, const BAND: usize>(&mut self, simd: S, top: usize, keep: f64) -> usize {
        let zero = f64x8::splat(simd, 0.0);
        let mut pivots = [zero; BAND];
        let mut norms = [zero; BAND];
        for (pivots, cells) in pivots.iter_mut().zip(&self.pivot_column[top..top + BAND]) {
            *pivots = f64x8::from_slice(simd, &cells.0);
        }
        for (cells, &take) in self.cells.chunks_exact_mut(self.stride).zip(&self.takes) {
            let cells = &mut cells[top..top + BAND];
            for i in 0..BAND {
                let near = pivots[i].mul_add(-take, f64x8::from_slice(simd, &cells[i].0) * keep);
                let exact = (near + ROUNDER) - ROUNDER;
                exact.store_slice(&mut cells[i].0);
                norms[i] = exact.mul_add(exact, norms[i]);
            }
        }
        for (norms, cells) in norms.iter().zip(&mut self.norms[top..top + BAND]) {
            norms.store_slice(&mut cells.0);
        }
        BAND
    }
}

#[inline(always)]
fn magnitude<S: Simd>(simd: S, cells: &[Lanes]) -> f64 {
    let mut largest = f64x8::splat(simd, 0.0);
    for cells in cells {
        largest = largest.max(f64x8::from_slice(simd, &cells.0).abs());
    }
    largest.reduce_max()
}
