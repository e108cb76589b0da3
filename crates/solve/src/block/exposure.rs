//! How many cells of a solid have each pattern of visible faces.

use super::air::Air;
use super::pattern::Pattern;
use cubewright_core::Face;
use cubewright_core::block::Solid;
use fearless_simd::{Level, dispatch};

/// Cells by [`Pattern::index`].
pub fn count(solid: &Solid, table: bool) -> [u128; 10] {
    match solid {
        Solid::Box(sides) => of_box(*sides, table),
        // Dispatching is what lets the bit counts be single instructions.
        Solid::Shape(shape) => dispatch!(Level::new(), _ => of_shape(&Air::around(shape, table))),
    }
}

/// The faces on the low and the high side of each axis.
const ENDS: [[Face; 2]; 3] = [[Face::L, Face::R], [Face::F, Face::B], [Face::D, Face::U]];

/// The visible faces of a box's cell, as bits.
pub fn in_box(sides: [u32; 3], table: bool, cell: [u32; 3]) -> u8 {
    let ends = (0..3)
        .flat_map(|axis| [(ENDS[axis][0], cell[axis] == 0), (ENDS[axis][1], cell[axis] + 1 == sides[axis])]);
    ends.filter(|&(face, outer)| outer && !(table && face == Face::D))
        .map(|(face, _)| 1 << face as usize)
        .sum()
}

/// Along each axis a cell is first, last or between, so 27 cells stand for all of them.
fn of_box(sides: [u32; 3], table: bool) -> [u128; 10] {
    let [xs, ys, zs] =
        sides.map(|side| [(0, 1), (1, side.saturating_sub(2)), (side - 1, u32::from(side > 1))]);
    let mut cells = [0; 10];
    for ((x, wide), (y, deep)) in xs.into_iter().flat_map(|x| ys.map(|y| (x, y))) {
        for (z, high) in zs {
            let alike = u128::from(wide) * u128::from(deep) * u128::from(high);
            cells[Pattern::of(in_box(sides, table, [x, y, z])).index()] += alike;
        }
    }
    cells
}

#[inline(always)]
fn of_shape(air: &Air) -> [u128; 10] {
    // By the number of axes with one visible face, and with both.
    let mut cells = [[0u64; 4]; 4];
    air.each_word(
        #[inline(always)]
        |dice, [a, b, c, d, e, f]| {
            if dice & (a | b | c | d | e | f) == 0 {
                cells[0][0] += u64::from(dice.count_ones());
                return;
            }
            let one = exactly([a ^ b, c ^ d, e ^ f]);
            let both = exactly([a & b, c & d, e & f]);
            let mut tally = |ones: usize, boths: usize| {
                cells[ones][boths] += u64::from((dice & one[ones] & both[boths]).count_ones())
            };
            for ones in 0..4 {
                tally(ones, 0);
            }
            for ones in 0..3 {
                tally(ones, 1);
            }
            for ones in 0..2 {
                tally(ones, 2);
            }
            tally(0, 3);
        },
    );
    let mut by_pattern = [0; 10];
    for pattern in Pattern::all() {
        let [ones, boths] = pattern.axes();
        by_pattern[pattern.index()] = cells[ones as usize][boths as usize].into();
    }
    by_pattern
}

/// Entry k has the bits that are set in exactly k of the three words.
#[inline(always)]
fn exactly([a, b, c]: [u64; 3]) -> [u64; 4] {
    let odd = a ^ b ^ c;
    let most = (a & b) | (c & (a | b));
    [!odd & !most, odd & !most, !odd & most, odd & most]
}

#[test]
fn every_simd_level_counts_a_shape_alike() {
    let mut random = cubewright_core::random::Random::new(1);
    let mut cells = Vec::from_iter((0..70 * 6 * 5).map(|cell| [cell % 70, cell / 70 % 6, cell / 420]));
    cells.retain(|_| random.below(3) > 0);
    let shape = super::Shape::new(cells.iter().copied()).unwrap();
    for level in [Level::baseline(), Level::fallback()] {
        let counted = dispatch!(level, _ => of_shape(&Air::around(&shape, true)));
        assert_eq!(counted, count(&Solid::Shape(shape.clone()), true));
    }
}
