//! Signs that a tower was mistyped.

use crate::{Cubes, Warning};
use std::cmp::Ordering;

/// A warning unless there are as many colours as cubes.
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
