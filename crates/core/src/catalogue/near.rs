//! The published puzzles that some cubes would be, but for unknown faces, mistyped ones or a lost cube.

use super::entries::{Entry, all};
use super::verdict::Verdict;
use crate::budget::Stopped;
use crate::cube::{UNKNOWN, fold_label, least_look};
use crate::{Colour, Cubes, Face, Faces, Rotation, Warning};
use serde::{Deserialize, Serialize};

const MOST_MISTYPED: usize = 2;
/// Bounds the time for cubes that are mostly unknown, and so fit anywhere.
const MOST_STEPS: usize = 3_000_000;

/// Gives each cube in turn a published one and a turn of it, and renames colours as they are met.
struct Matching<'a> {
    cubes: &'a Cubes,
    unknown: Option<Colour>,
    /// By published cube, its different looks. They are taken away while it is in use.
    looks: Vec<Vec<Faces<Colour>>>,
    /// By published colour, the one that stands for it.
    renaming: Vec<Option<Colour>>,
    chosen: Vec<Faces<Colour>>,
    /// Whether every published colour must be on a face in hand.
    names_all: bool,
    steps_left: usize,
}

impl Matching<'_> {
    fn place(&mut self, mistyped: usize) -> bool {
        if self.chosen.len() == self.cubes.len() {
            return !(self.names_all && self.renaming.contains(&None));
        }
        for other in 0..self.looks.len() {
            let looks = std::mem::take(&mut self.looks[other]);
            for &look in &looks {
                self.chosen.push(look);
                if self.agree(0, mistyped) {
                    return true;
                }
                self.chosen.pop();
            }
            self.looks[other] = looks;
        }
        false
    }

    /// Whether the last cube that was chosen fits from this face on, and then all later cubes do.
    fn agree(&mut self, face: usize, mistyped: usize) -> bool {
        self.steps_left = self.steps_left.saturating_sub(1);
        if self.steps_left == 0 || face == 6 {
            return self.steps_left > 0 && self.place(mistyped);
        }
        let cube = self.chosen.len() - 1;
        let (own, theirs) = (Some(self.cubes.faces()[cube].0[face]), self.chosen[cube].0[face].index());
        if own == self.unknown || own == self.renaming[theirs] {
            return self.agree(face + 1, mistyped);
        } else if self.renaming[theirs].is_none() && !self.renaming.contains(&own) {
            self.renaming[theirs] = own;
            if self.agree(face + 1, mistyped) {
                return true;
            }
            self.renaming[theirs] = None;
        }
        mistyped > 0 && self.agree(face + 1, mistyped - 1)
    }
}

/// Which colours may stand for which.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Colours {
    SameNames,
    Renamed,
    /// Renamed, and some may be on unknown faces alone.
    RenamedOrUnseen,
}

/// The cubes as they would be the `other` ones: with unknown faces filled in, and up to so many others changed.
fn corrected(
    cubes: &Cubes,
    other: &Cubes,
    mistyped: usize,
    verdict: Verdict,
    colours: Colours,
) -> Result<Option<Cubes>, Stopped> {
    let looks = other.faces().iter().map(|cube| {
        let mut looks = Vec::new();
        for turn in Rotation::symmetries(verdict == Verdict::Equivalent) {
            let look = turn.apply(cube);
            if !looks.contains(&look) {
                looks.push(look);
            }
        }
        looks
    });
    let names_all = colours != Colours::RenamedOrUnseen;
    let known_colours = cubes.colours().len() - usize::from(cubes.unknown().is_some());
    if names_all && known_colours < other.colours().len() {
        return Ok(None);
    }
    let mut renaming = vec![None; other.colours().len()];
    if colours == Colours::SameNames {
        for theirs in other.colours() {
            let name = fold_label(other.label(theirs));
            let namesake = cubes.colours().find(|&own| fold_label(cubes.label(own)) == name);
            if namesake.is_none() {
                return Ok(None);
            }
            renaming[theirs.index()] = namesake;
        }
    }
    let mut matching = Matching {
        cubes,
        unknown: cubes.unknown(),
        looks: looks.collect(),
        renaming,
        names_all,
        chosen: Vec::new(),
        steps_left: MOST_STEPS,
    };
    if !matching.place(mistyped) {
        return if matching.steps_left == 0 { Err(Stopped) } else { Ok(None) };
    }
    // A colour that is on no face in hand has no name yet.
    let label = |theirs: Colour| match matching.renaming[theirs.index()] {
        Some(own) => cubes.label(own).to_owned(),
        None => format!("{UNKNOWN}{}", theirs.index() + 1),
    };
    let lines = matching.chosen.iter().map(|look| cubes.order().list(look).map(label));
    Ok(Some(Cubes::with_case(cubes.case, cubes.order(), lines)))
}

/// The cubes with their unknown faces as the `other` ones have them, if any colours make the two alike.
pub fn filled_like(cubes: &Cubes, other: &Cubes) -> Result<Option<Cubes>, Stopped> {
    for verdict in [Verdict::Identical, Verdict::Equivalent] {
        if let Some(filled) = corrected(cubes, other, 0, verdict, Colours::RenamedOrUnseen)? {
            return Ok(Some(filled));
        }
    }
    Ok(None)
}

/// A published puzzle that some cubes may be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    pub entry: Entry,
    pub verdict: Verdict,
    /// The cubes as they would be, with a lost one at the end.
    pub cubes: Cubes,
}

/// Every published puzzle that the cubes would be with unknown faces filled in, and the fewest others changed, up to
/// `mistyped`. Those in the same colours are first. One that needs mirror images fits only if no other does.
pub fn nearest(cubes: &Cubes, mistyped: usize) -> Result<Vec<Fit>, Stopped> {
    let entries = Vec::from_iter(all().iter().filter(|entry| entry.cubes.len() == cubes.len()));
    for mistyped in 0..=mistyped {
        for verdict in [Verdict::Identical, Verdict::Equivalent] {
            let mut fits: Vec<Fit> = Vec::new();
            for colours in [Colours::SameNames, Colours::Renamed] {
                for &entry in &entries {
                    if fits.iter().all(|fit| fit.entry.name != entry.name)
                        && let Some(filled) = corrected(cubes, &entry.cubes(), mistyped, verdict, colours)?
                    {
                        fits.push(Fit { entry: entry.clone(), verdict, cubes: filled });
                    }
                }
            }
            if !fits.is_empty() {
                return Ok(fits);
            }
        }
    }
    Ok(Vec::new())
}

/// Whether so few faces are known that a fit would tell nothing.
pub fn is_mostly_unknown(cubes: &Cubes) -> bool {
    cubes.unknown().is_some_and(|unknown| cubes.face_counts()[unknown.index()] as usize > 3 * cubes.len())
}

fn with_a_lost_cube(cubes: &Cubes) -> Vec<Fit> {
    if all().iter().all(|entry| entry.cubes.len() != cubes.len() + 1) {
        return Vec::new();
    }
    let lines = cubes.faces().iter().map(|cube| cubes.order().list(&cubes.labels(cube)));
    let whole = Cubes::with_case(cubes.case, cubes.order(), lines.chain([[UNKNOWN; 6]]));
    if is_mostly_unknown(&whole) { Vec::new() } else { nearest(&whole, 0).unwrap_or_default() }
}

/// A search that was stopped names none, since those that it found may not be all.
fn nearest_or_less_a_cube(cubes: &Cubes, mistyped: usize) -> Vec<Fit> {
    match nearest(cubes, mistyped) {
        Ok(fits) if fits.is_empty() => with_a_lost_cube(cubes),
        Ok(fits) => fits,
        Err(Stopped) => Vec::new(),
    }
}

/// The published puzzles that cubes with unknown faces may be, or else may be but for one lost cube.
pub fn fitting(cubes: &Cubes) -> Vec<Fit> {
    if cubes.unknown().is_none() || is_mostly_unknown(cubes) {
        return Vec::new();
    }
    nearest_or_less_a_cube(cubes, 0)
}

impl Fit {
    /// The cubes, from 0, that would have to be made otherwise for the `other` fit.
    pub fn differences(&self, other: &Fit) -> Vec<usize> {
        let look = |fit: &Fit, cube: usize| {
            least_look(&fit.cubes.labels(&fit.cubes.faces()[cube]), false).map(String::from)
        };
        (0..self.cubes.len()).filter(|&cube| look(self, cube) != look(other, cube)).collect()
    }

    /// A cube's labels, in the input's face order.
    pub fn labels(&self, cube: usize) -> Vec<String> {
        self.cubes.order().list(&self.cubes.labels(&self.cubes.faces()[cube])).map(String::from).into()
    }
}

/// What the cubes would need to be the first of these, and which others are as near.
pub fn needs(cubes: &Cubes, fits: &[Fit]) -> Option<Warning> {
    let (first, others) = fits.split_first()?;
    let name = first.entry.name.clone();
    let others =
        others.iter().map(|fit| (fit.entry.name.clone(), fit.differences(first).is_empty())).collect();
    if first.cubes.len() > cubes.len() {
        return Some(Warning::PublishedLessACube { name, labels: first.labels(cubes.len()), others });
    }
    let change = |(cube, face): (usize, Face)| {
        let [from, to] = [cubes, &first.cubes].map(|cubes| cubes.label(cubes.faces()[cube][face]).to_owned());
        (cube, face, from, to)
    };
    let faces = cubes.changes_to(&first.cubes).into_iter().map(change).collect();
    Some(Warning::NearlyPublished { name, faces, others })
}

/// For cubes that are none of the published puzzles.
pub fn near_miss(cubes: &Cubes) -> Option<Warning> {
    needs(cubes, &nearest_or_less_a_cube(cubes, MOST_MISTYPED))
}
