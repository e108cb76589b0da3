//! The selections of a small set of cubes, and from them its count after each repaint of one face.
//!
//! A solution is two selections that share no pair. Repainting a face changes only the selections that pick its pair:
//! each is valid afterwards if it was valid without that face, and has room for the new colour.

use super::palette::Painting;
use crate::tower::model::picks::{Picks, picked};
use cubewright_core::budget::{Meter, Stopped};
use cubewright_core::tower::MOST_TO_COUNT;

/// With more selections than these, trying them two at a time is slower than counting each repainting.
const MOST_LISTED: usize = 12_000;

/// A colour's load is four bits of a word. It starts at 5, so that a third face sets its top bit.
const EMPTY: u64 = 0x5555_5555_5555_5555;
const OVERLOADED: u64 = 0x8888_8888_8888_8888;

/// By cube and face, the count once that face has each colour.
pub type Counts = Vec<[[u64; MOST_TO_COUNT]; 6]>;

#[derive(Default)]
pub struct Selections {
    /// Each with its loads. One colour may be on three faces.
    nearly: Vec<(u64, Picks)>,
    spare: Vec<(u64, Picks)>,
    pub valid: Vec<Picks>,
    pub counts: Counts,
}

impl Selections {
    /// Lists those that are valid, or that one repaint from the cube `first` on can make so. False if they are too
    /// many, and only some are listed.
    pub fn list(&mut self, set: &Painting, first: usize) -> bool {
        let mut is_whole = true;
        self.nearly.clear();
        self.nearly.push((EMPTY, 0));
        for cube in 0..set.cubes.len() {
            let added = set.pairs(cube).map(|[a, b]| (1u64 << (4 * a)) + (1 << (4 * b)));
            self.spare.resize(3 * self.nearly.len(), (0, 0));
            let mut kept = 0;
            for &(loads, picks) in &self.nearly {
                for (pair, added) in added.into_iter().enumerate() {
                    let loads = loads + added;
                    let over = loads & OVERLOADED;
                    let is_one_over =
                        (over & over.wrapping_sub(1) == 0) & (loads & (over - (over >> 3)) == 0);
                    self.spare[kept] = (loads, picks | 1 << (3 * cube + pair));
                    kept += usize::from((over == 0) | (is_one_over & (cube >= first)));
                }
            }
            is_whole &= kept <= MOST_LISTED;
            self.spare.truncate(kept.min(MOST_LISTED));
            std::mem::swap(&mut self.nearly, &mut self.spare);
        }
        self.valid.clear();
        self.valid
            .extend(self.nearly.iter().filter(|(loads, _)| loads & OVERLOADED == 0).map(|&(_, picks)| picks));
        is_whole
    }

    /// Fills `counts` from the cube `first` on. False if the selections are too many.
    pub fn count_repaints(
        &mut self,
        set: &Painting,
        first: usize,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let is_whole = self.list(set, first);
        meter.node(20 * self.nearly.len() + 500)?;
        if !is_whole {
            return Ok(false);
        }
        self.counts.clear();
        self.counts.resize(set.cubes.len(), Default::default());
        // By cube and pair, the solutions that show it.
        let mut showing = [[0; 3]; MOST_TO_COUNT];
        let mut twice_the_solutions = 0;
        let pairs = Vec::from_iter((0..set.cubes.len()).map(|cube| set.pairs(cube)));
        for &(loads, picks) in &self.nearly {
            meter.work(self.valid.len() / 2)?;
            let mut partners = 0;
            for other in &self.valid {
                partners += u64::from(picks & other == 0);
            }
            if partners == 0 {
                continue;
            }
            let mut if_room = [0; MOST_TO_COUNT];
            for (colour, count) in if_room.iter_mut().enumerate() {
                if loads >> (4 * colour) & 15 <= 6 {
                    *count = partners;
                }
            }
            let over = loads & OVERLOADED;
            let if_valid = if over == 0 { partners } else { 0 };
            twice_the_solutions += if_valid;
            for cube in first..set.cubes.len() {
                let pair = picked(picks, cube);
                showing[cube][pair] += if_valid;
                for (end, colour) in pairs[cube][pair].into_iter().enumerate() {
                    if over == 0 || over == 8 << (4 * colour) {
                        let counts = &mut self.counts[cube][2 * pair + end];
                        for colour in 0..MOST_TO_COUNT {
                            counts[colour] += if_room[colour];
                        }
                    }
                }
            }
        }
        let solutions = twice_the_solutions / 2;
        for (cube, showing) in (first..set.cubes.len()).zip(&showing[first..]) {
            for (face, &own) in pairs[cube].as_flattened().iter().enumerate() {
                let counts = &mut self.counts[cube][face];
                for count in counts.iter_mut() {
                    *count += solutions - showing[face / 2];
                }
                counts[own] = solutions;
            }
        }
        Ok(true)
    }
}
