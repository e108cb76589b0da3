//! What can be asked of a tower.

use crate::messages::{Phrase, message};
use crate::names::named_as_text;
use crate::{Cubes, Error, Warning};
use std::cmp::Ordering;
use std::ops::RangeInclusive;

/// The most cubes in a tower.
pub const MOST_CUBES: usize = 512;
/// In a repair to a number of solutions, every repainting may have to be tried, so the cubes and colours
/// are at most these.
pub const MOST_TO_COUNT: usize = 16;

/// When two solutions are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Count {
    /// They look the same, on four sides and on top, after turning the whole tower.
    #[default]
    Views,
    /// Their four sides match after turning the tower, or turning each cube upside down in place.
    Sides,
    /// Each cube has the same one of its 24 rotations.
    Placements,
    /// They put the same two sets of opposite pairs on the sides: what puzzle makers mean by one solution.
    Graph,
}

impl Count {
    /// Every count.
    pub const ALL: &[Count] = &[Count::Views, Count::Sides, Count::Placements, Count::Graph];

    /// The name used on the command line and in JSON.
    pub fn name(self) -> &'static str {
        ["views", "sides", "placements", "graph"][self as usize]
    }
}

named_as_text!(Count, Phrase("choices-tower-count"));

/// `task` is what the cubes are for, as the message selects it.
pub fn check_size(task: &str, allowed: RangeInclusive<usize>, cubes: usize) -> Result<(), Error> {
    if allowed.contains(&cubes) {
        return Ok(());
    }
    Err(Error::new(message!(
        "cubes-out-of-range",
        task,
        least = allowed.start(),
        most = allowed.end(),
        cubes
    )))
}

pub fn check_tower(cubes: &Cubes) -> Result<(), Error> {
    check_size("tower", 1..=MOST_CUBES, cubes.len())
}

/// Whether the cubes can be asked for a repair, which may be to a number of solutions.
pub fn check_repair(cubes: &Cubes, solutions: Option<u64>) -> Result<(), Error> {
    check_tower(cubes)?;
    let Some(solutions) = solutions else { return Ok(()) };
    let colours = cubes.colours().len() - usize::from(cubes.unknown().is_some());
    if cubes.len().max(colours) > MOST_TO_COUNT {
        let cubes = cubes.len();
        return Err(Error::new(message!("repair-too-large", limit = MOST_TO_COUNT, cubes, colours)));
    }
    // Each cube has six ways, and exchanging the axes gives the same solution.
    if solutions > 6u64.pow(cubes.len() as u32) / 2 { Err(no_repair_has(solutions)) } else { Ok(()) }
}

pub fn no_repair_has(solutions: u64) -> Error {
    Error::new(message!("repair-impossible", solutions))
}

/// A warning unless there are as many colours as cubes, since the tower may have been mistyped.
pub fn colour_warning(cubes: &Cubes) -> Option<Warning> {
    let colours = cubes.colours().len();
    match colours.cmp(&cubes.len()) {
        Ordering::Equal => None,
        Ordering::Less => Some(Warning::TooFewColours { colours, cubes: cubes.len() }),
        Ordering::Greater => {
            let counts = cubes.face_counts();
            let faces = *counts.iter().min()?;
            let rarest = cubes.colours().filter(|colour| counts[colour.index()] == faces).take(3);
            let rarest = rarest.map(|colour| cubes.label(colour).to_owned()).collect();
            Some(Warning::SpareColours { colours, cubes: cubes.len(), rarest, faces })
        }
    }
}
