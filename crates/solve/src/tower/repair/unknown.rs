//! What the faces of unknown colour could be, where nothing else needs repainting.

use super::exactly::Repaintings;
use super::palette::{Painting, Palette};
use super::repeats::without_repeats;
use super::search::Search;
use cubewright_core::budget::{Meter, Monitor, Stopped};
use cubewright_core::{Budget, Cubes, Face};

/// Each colour of each face takes a search, so beyond these it is left out.
const MOST_CUBES: usize = 40;
const MOST_FACES: usize = 24;
const MOST_FACES_COUNTED: usize = 3;
const MOST_COLOURS_OF_A_LOST_CUBE: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum CouldBe {
    /// The labels that one face can have, whatever the other unknown ones must then be. `None` if it is all.
    Face { cube: usize, face: Face, labels: Option<Vec<String>> },
    /// Each two pairs of opposite faces that would do for a lost cube.
    Cube { cube: usize, pairs: Vec<[String; 4]> },
}

/// The cubes must need no repaint to be stacked, or to have so many `solutions`.
pub fn could_be(cubes: &Cubes, solutions: Option<u64>, budget: &Budget) -> Result<Vec<CouldBe>, Stopped> {
    let (palette, set) = &Palette::of(cubes);
    let monitor = Monitor::new(budget);
    let meter = &mut monitor.meter();
    let unknown = set.cubes.iter().flat_map(|cube| cube.0).filter(Option::is_none).count();
    if set.cubes.len().max(set.colours) > MOST_CUBES
        || unknown > solutions.map_or(MOST_FACES, |_| MOST_FACES_COUNTED)
    {
        return Ok(Vec::new());
    }
    let would_do = |cube: usize, face: Face, colour: usize, meter: &mut Meter| {
        let mut set = set.clone();
        set.cubes[cube][face] = Some(colour);
        meter.work(1000 * set.cubes.len())?;
        match solutions {
            Some(wanted) => Repaintings::new(&set, wanted).find(0, meter),
            None => without_repeats(&set.pile(), budget).map(|assignment| assignment.is_some()),
        }
    };
    let label = |colour: usize| palette.labels[colour].clone();
    let mut found = Vec::new();
    for (cube, faces) in set.cubes.iter().enumerate() {
        if faces.0.iter().any(Option::is_some) {
            for face in Face::ALL.into_iter().filter(|&face| faces[face].is_none()) {
                let mut labels = Vec::new();
                for colour in 0..set.colours {
                    if would_do(cube, face, colour, meter)? {
                        labels.push(label(colour));
                    }
                }
                found.push(CouldBe::Face {
                    cube,
                    face,
                    labels: (labels.len() < set.colours).then_some(labels),
                });
            }
        } else if set.colours <= MOST_COLOURS_OF_A_LOST_CUBE {
            let all = Vec::from_iter((0..set.colours).flat_map(|a| (a..set.colours).map(move |b| [a, b])));
            let mut pairs = Vec::new();
            for (first, &[a, b]) in all.iter().enumerate() {
                for &[c, d] in &all[first..] {
                    if has_room(set, cube, [a, b, c, d], meter)? {
                        pairs.push([a, b, c, d].map(label));
                    }
                }
            }
            found.push(CouldBe::Cube { cube, pairs });
        }
    }
    Ok(found)
}

/// Whether the other cubes leave room for these two pairs, one on each axis.
fn has_room(set: &Painting, lost: usize, shown: [usize; 4], meter: &mut Meter) -> Result<bool, Stopped> {
    let mut set = set.clone();
    set.cubes[lost].0[..4].copy_from_slice(&shown.map(Some));
    match Search::new(&set.pile()).hiding_last_pair_of(lost).decide(0, u64::MAX, meter) {
        Ok(assignment) => Ok(assignment.is_some()),
        Err(_) => Err(Stopped),
    }
}
