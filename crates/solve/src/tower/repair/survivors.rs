//! A bound for cubes with too many solutions: the repaints must spoil all but the wanted number of them.
//!
//! A solution is spoilt when a colour comes to three faces on one of its axes. If the colour has `load` faces there now,
//! that takes 3 − `load` repaints, so each of those gets that share of the *credit* for it. The repaints that are left
//! must then have credit for every solution that is to go. Any sample of the solutions gives a true bound.

use super::palette::Painting;
use super::selections::Selections;
use crate::tower::model::picks::{Picks, picked};
use cubewright_core::random::Random;
use cubewright_core::tower::MOST_TO_COUNT;

/// The credit for a whole solution. It divides by 2 and by 3.
const WHOLE: u128 = 6;
/// The credits for so many solutions fit in a byte.
const MOST_WEIGHED: usize = 42;
const MOST_SAMPLED: usize = 600;
/// Loads and credits have a byte for each colour.
const EACH_COLOUR: u128 = u128::MAX / 255;

#[derive(Clone, Copy)]
pub struct Solution {
    picks: [Picks; 2],
    loads: [u128; 2],
}

fn loads_of(set: &Painting, cube: usize) -> [u128; 3] {
    set.pairs(cube).map(|[a, b]| (1 << (8 * a)) + (1 << (8 * b)))
}

/// Some different solutions, in no order.
pub fn sample(set: &Painting, selections: &mut Selections) -> Vec<Solution> {
    selections.list(set, set.cubes.len());
    let (valid, mut random) = (&mut selections.valid, Random::new(1));
    random.shuffle(valid);
    let mut found = Vec::new();
    'enough: for (position, &first) in valid.iter().enumerate() {
        for &second in valid[..position].iter().filter(|&second| first & second == 0) {
            let loads =
                |picks| (0..set.cubes.len()).map(|cube| loads_of(set, cube)[picked(picks, cube)]).sum();
            found.push(Solution { picks: [first, second], loads: [loads(first), loads(second)] });
            if found.len() == MOST_SAMPLED {
                break 'enough;
            }
        }
    }
    random.shuffle(&mut found);
    found
}

/// Those of the solutions that outlast the change of one cube from `before` to `after`. For the last repaint, no more
/// are needed than are weighed.
pub fn outlasting(
    solutions: &[Solution],
    [before, after]: [&Painting; 2],
    cube: usize,
    repaints_left: usize,
) -> Vec<Solution> {
    if solutions.is_empty() {
        return Vec::new();
    }
    let most = MOST_WEIGHED << (repaints_left - 1).min(4);
    let (old, new) = (loads_of(before, cube), loads_of(after, cube));
    let mut kept = Vec::with_capacity(most.min(solutions.len()));
    for &Solution { picks, loads } in solutions {
        let loads =
            [0, 1].map(|axis| loads[axis] - old[picked(picks[axis], cube)] + new[picked(picks[axis], cube)]);
        if ((loads[0] + EACH_COLOUR) | (loads[1] + EACH_COLOUR)) & (4 * EACH_COLOUR) == 0 {
            kept.push(Solution { picks, loads });
            if kept.len() == most {
                break;
            }
        }
    }
    kept
}

pub struct Credits {
    /// By cube, pair and colour: the credit for painting one of the pair's faces in that colour.
    table: [[[u8; MOST_TO_COUNT]; 3]; MOST_TO_COUNT],
    /// By cube, the most for one repaint from there on.
    most_from: [u8; MOST_TO_COUNT + 1],
    /// What the repaints must have together.
    needed: usize,
}

impl Credits {
    /// For so many `repaints` of these cubes.
    pub fn new(
        solutions: &[Solution],
        wanted: u64,
        cubes: std::ops::Range<usize>,
        repaints: usize,
    ) -> Credits {
        let weighed = &solutions[..solutions.len().min(MOST_WEIGHED)];
        let [at_0, at_1, at_2] =
            [3, 2, 1].map(|needed| if needed <= repaints { WHOLE / needed as u128 } else { 0 });
        let mut sums = [[0u128; 3]; MOST_TO_COUNT];
        for Solution { picks, loads } in weighed {
            for axis in 0..2 {
                let (ones, twos) = (loads[axis] & EACH_COLOUR, loads[axis] >> 1 & EACH_COLOUR);
                let credits = at_0 * EACH_COLOUR + (at_1 - at_0) * ones + (at_2 - at_0) * twos;
                for cube in cubes.clone() {
                    sums[cube][picked(picks[axis], cube)] += credits;
                }
            }
        }
        let table = sums.map(|pairs| pairs.map(u128::to_le_bytes));
        let mut most_from = [0; MOST_TO_COUNT + 1];
        for cube in cubes.rev() {
            most_from[cube] = table[cube].as_flattened().iter().copied().fold(most_from[cube + 1], u8::max);
        }
        let needed = WHOLE as usize * (weighed.len() as u64).saturating_sub(wanted) as usize;
        Credits { table, most_from, needed }
    }

    pub fn of(&self, cube: usize, face: usize, colour: usize) -> usize {
        self.table[cube][face / 2][colour].into()
    }

    /// Whether the credit that is `earned` can be made enough by so many `repaints` from this cube on.
    pub fn may_suffice(&self, earned: usize, repaints: usize, cube: usize) -> bool {
        earned + repaints * usize::from(self.most_from[cube]) >= self.needed
    }
}
