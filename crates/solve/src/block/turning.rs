//! The best way to turn one die in a cell. Its numbers are multiplied by `sign`, so the best is the least.

use cubewright_core::{Faces, Rotation};

/// The least sum that a die can show, by [`Pattern::index`](super::Pattern::index). A pattern takes one face
/// from some axes and both from others, and a turn can bring either face of any axis to each.
#[inline]
pub fn least_sums(die: &Faces<i32>, sign: i64) -> [i64; 10] {
    let pairs = die.pairs().map(|pair| pair.map(|number| sign * i64::from(number)));
    let low = pairs.map(|[a, b]| a.min(b));
    let high = pairs.map(|[a, b]| a.max(b));
    let both = pairs.map(|[a, b]| a + b);
    let least = |[a, b, c]: [i64; 3]| a.min(b).min(c);
    let most = |[a, b, c]: [i64; 3]| a.max(b).max(c);
    let corner = low.iter().sum::<i64>();
    let all = both.iter().sum::<i64>();
    let in_a_row = [0, 1, 2].map(|axis| both[axis] + low[(axis + 1) % 3].min(low[(axis + 2) % 3]));
    [
        0,                    // hidden
        least(low),           // one face
        corner - most(low),   // an edge
        least(both),          // two opposite faces
        corner,               // a corner
        least(in_a_row),      // three in a row
        corner + least(high), // all but an edge
        all - most(both),     // a ring
        all - most(high),     // five faces
        all,                  // six
    ]
}

/// The least sum among a pattern's [`turnings`](super::Pattern::turnings), and the first that shows it.
#[inline]
pub fn best_turning(die: &Faces<i32>, sign: i64, turnings: &[(Rotation, u8)]) -> (i64, Rotation) {
    let [a, b, c, d, e, f] = die.0.map(|number| sign * i64::from(number));
    let subsets = |a: i64, b: i64, c: i64| [0, a, b, a + b, c, a + c, b + c, a + b + c];
    let first = subsets(a, b, c);
    let last = subsets(d, e, f);
    let sum = |shown: u8| first[usize::from(shown & 7)] + last[usize::from(shown >> 3 & 7)];
    // The position rides in the low bits, so that choosing takes no branch.
    let ranks = turnings.iter().zip(0..).map(|(&(_, shown), position)| sum(shown) << 5 | position);
    let best = ranks.fold(i64::MAX, i64::min);
    (best >> 5, turnings[best as usize & 31].0)
}
