//! The one rule for what is said of a program: a cause or a clue is printed only if it predicts the program's answers
//! on fresh inputs that are chosen to break it.

use super::case::Case;
use fastrand::Rng;

/// So many fresh inputs are enough to break a guess that fitted the earlier ones by chance.
pub const FRESH_INPUTS: usize = 24;
const MOST_DRAWN: usize = 600;
/// Far from the seeds that people give to `--seed`.
const SEED: u64 = 0x5EED_0000_0001;

pub fn fresh_rng() -> Rng {
    Rng::with_seed(SEED)
}

/// Up to `wanted` inputs of one dataset each that the program has not seen, as `choose` takes them.
pub fn fresh<C: Case, T>(wanted: usize, choose: impl FnMut(C) -> Option<T>) -> Vec<T> {
    let mut rng = fresh_rng();
    (0..MOST_DRAWN).flat_map(|_| C::random(&mut rng).datasets()).filter_map(choose).take(wanted).collect()
}
