//! Whether the gaps among some cubes divide them into puzzles.

use crate::parse::{Gap, Mark};
use cubewright_core::Cubes;
use std::cmp::Ordering;

/// A gap, after so many cubes.
pub type Gaps = [(usize, Gap)];

/// The weakest gaps may only set cubes apart, so they are left out until what remains divides.
const MARKS: [Mark; 5] = [Mark::Blank, Mark::Blanks, Mark::Comment, Mark::SpacedComment, Mark::Title];

pub struct Division {
    /// What the user has settled.
    pub several: Option<bool>,
    /// The weakest mark that has divided, and so goes on dividing.
    pub divided_by: Option<Mark>,
}

/// The start of each part at gaps as strong as `mark`, and then the end.
fn bounds(gaps: &Gaps, mark: Mark, cubes: usize) -> Vec<usize> {
    let starts = gaps.iter().filter(|(at, gap)| *at > 0 && gap.mark >= mark).map(|&(at, _)| at);
    [0].into_iter().chain(starts).chain([cubes]).collect()
}

fn sizes(bounds: &[usize]) -> impl Iterator<Item = usize> {
    bounds.windows(2).map(|part| part[1] - part[0])
}

/// Colours are numbered as they first appear, so a part with its own has only higher ones than any before.
fn share_a_colour(whole: &Cubes, bounds: &[usize]) -> bool {
    let colours = |part: &[usize]| whole.faces()[part[0]..part[1]].iter().flat_map(|cube| cube.0);
    let shares =
        |two: &[usize]| colours(&two[1..]).min().is_some_and(|least| Some(least) <= colours(two).max());
    bounds.windows(3).any(shares)
}

/// Whether parts are puzzles of their own beyond doubt: together they are no puzzle, and they are not mere fragments.
fn are_surely_several(whole: &Cubes, bounds: &[usize], mark: Mark) -> bool {
    let (cubes, colours) = (whole.len(), whole.colours().len());
    if cubes <= colours && share_a_colour(whole, bounds) {
        return false;
    }
    let spare_colours = bounds.windows(2).map(|part| {
        let own: foldhash::HashSet<_> =
            whole.faces()[part[0]..part[1]].iter().flat_map(|cube| cube.0).collect();
        own.len().cmp(&(part[1] - part[0]))
    });
    if mark == Mark::Title || cubes >= 2 * colours {
        true
    } else if cubes == colours {
        spare_colours.into_iter().all(Ordering::is_eq)
    } else {
        spare_colours.into_iter().any(Ordering::is_le)
    }
}

impl Division {
    /// The bounds of the puzzles, if there are several. The last may be short if it `goes_on`.
    pub fn of(&mut self, whole: &Cubes, gaps: &Gaps, weakest: Mark, goes_on: bool) -> Option<Vec<usize>> {
        let is_told = self.several == Some(true);
        let strongest = gaps.iter().filter(|(at, _)| *at > 0).map(|(_, gap)| gap.mark).max()?;
        let may_divide = |&mark: &Mark| mark <= strongest && self.several.unwrap_or(mark >= weakest);
        for mark in MARKS.into_iter().filter(may_divide) {
            let bounds = bounds(gaps, mark, whole.len());
            let complete = if goes_on { &bounds[..bounds.len() - 1] } else { &bounds[..] };
            let are_puzzles = sizes(complete).all(|size| size >= 2);
            let is_settled = is_told || self.divided_by.is_some_and(|earlier| earlier <= mark);
            let divides = are_puzzles && (is_settled || are_surely_several(whole, &bounds, mark));
            if divides || (is_told && mark == strongest) {
                self.divided_by = if goes_on { Some(mark) } else { None };
                return Some(bounds);
            }
        }
        None
    }

    /// The line of a gap within one puzzle that may have been meant to divide it.
    pub fn doubtful_gap(&self, gaps: &Gaps, cubes: &Cubes, is_tower: bool) -> Option<u64> {
        if self.several.is_some() || gaps.iter().all(|(at, _)| *at == 0) {
            return None;
        }
        let is_whole_tower = is_tower && cubes.colours().len() == cubes.len();
        let is_doubtful = |&mark: &Mark| {
            let bounds = bounds(gaps, mark, cubes.len());
            (mark == Mark::Title || sizes(&bounds).filter(|&size| size >= 2).count() >= 2)
                && (!is_whole_tower || are_surely_several(cubes, &bounds, mark))
        };
        let first_with = |mark| gaps.iter().find(|(at, gap)| *at > 0 && gap.mark >= mark);
        let (_, gap) = MARKS.into_iter().rev().filter(is_doubtful).find_map(first_with)?;
        Some(gap.line)
    }
}
