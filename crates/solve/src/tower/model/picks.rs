//! A selection of a short tower, in one word.

/// A bit for each pair that is picked, three to a cube.
pub type Picks = u64;

/// The pair that is picked of a cube, from 0 to 2.
#[inline]
pub fn picked(picks: Picks, cube: usize) -> usize {
    // Its bit is 1, 2 or 4.
    (picks >> (3 * cube) & 0b111) as usize / 2
}
