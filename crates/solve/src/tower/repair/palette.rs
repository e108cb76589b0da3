//! The colours that a repair may use, and cubes in those colours.

use super::mended::Mended;
use super::repeats::{Assignment, Pairs, Pile, WAYS};
use crate::tower::design::COLOUR_NAMES;
use crate::tower::model::standing::Standing;
use cubewright_core::cube::{Case, fold_label};
use cubewright_core::random::Random;
use cubewright_core::text::is_number;
use cubewright_core::{Cubes, FaceOrder, Faces};
use std::collections::HashSet;

/// The puzzle's own labels, and new ones until there are as many as cubes.
pub struct Palette {
    pub labels: Vec<String>,
    order: FaceOrder,
    case: Case,
}

/// A face's position in the palette, unless it is unknown.
pub type Paint = Option<usize>;

/// Cubes in the colours of a palette.
#[derive(Clone)]
pub struct Painting {
    pub cubes: Vec<Faces<Paint>>,
    pub colours: usize,
}

/// Labels in the manner of those that there are.
fn new_labels(own: &[String]) -> impl Iterator<Item = String> + use<> {
    let all_are = |test: fn(&str) -> bool| !own.is_empty() && own.iter().all(|label| test(label));
    let names: Vec<String> = if all_are(is_number) {
        Vec::new()
    } else if all_are(|label| label.len() == 1) {
        let is_lower = all_are(|label| label == label.to_lowercase());
        let cased = |letter: char| if is_lower { letter.to_ascii_lowercase() } else { letter };
        "RGBYWOPKACDEFHIJLMNQSTUVXZ".chars().map(|letter| cased(letter).into()).collect()
    } else if all_are(str::is_ascii) || own.is_empty() {
        COLOUR_NAMES.split_whitespace().map(Into::into).collect()
    } else {
        // A colour's English name may be that of a label in another language.
        Vec::new()
    };
    names.into_iter().chain((1..).map(|number: usize| number.to_string()))
}

impl Palette {
    pub fn of(cubes: &Cubes) -> (Palette, Painting) {
        let unknown = cubes.unknown();
        let known = Vec::from_iter(cubes.colours().filter(|&colour| Some(colour) != unknown));
        let mut labels = Vec::from_iter(known.iter().map(|&colour| cubes.label(colour).to_owned()));
        let taken: HashSet<String> = labels.iter().map(|label| fold_label(label)).collect();
        let fresh = new_labels(&labels).filter(|label| !taken.contains(&fold_label(label)));
        labels.extend(fresh.take(cubes.len().saturating_sub(known.len())));
        let painted = cubes.faces().iter().map(|cube| cube.map(|colour| known.binary_search(&colour).ok()));
        let set = Painting { cubes: painted.collect(), colours: labels.len() };
        (Palette { labels, order: cubes.order(), case: cubes.case }, set)
    }

    pub fn labelled(&self, set: &Painting) -> Cubes {
        let label =
            |paint: Paint| paint.map_or(cubewright_core::cube::UNKNOWN, |colour| &self.labels[colour]);
        Cubes::with_case(self.case, self.order, set.cubes.iter().map(|cube| self.order.list(cube).map(label)))
    }

    /// A set that was mended for an assignment, with its tower.
    pub fn stacked(&self, mended: &Painting, assignment: &Assignment) -> Mended {
        let cubes = self.labelled(mended);
        let shown =
            cubes.faces().iter().zip(&assignment.ways).map(|(cube, &way)| {
                WAYS[way].map(|pair| cube.pairs()[pair].map(|colour| colour.index() as u16))
            });
        let tower = Standing::new(&cubes, &shown.collect()).one_tower();
        Mended { cubes, repaints: assignment.repeats as usize, tower: Some(tower) }
    }
}

impl Painting {
    /// Each unknown face has a colour of its own, so that it is never a repeat.
    pub fn pile(&self) -> Pile {
        let mut colours = self.colours;
        let mut fresh = || {
            colours += 1;
            colours - 1
        };
        let cubes = self.cubes.iter().map(|cube| cube.map(|paint| paint.unwrap_or_else(&mut fresh)).pairs());
        let cubes = cubes.collect();
        Pile::new(cubes, colours)
    }

    /// A cube's pairs of colours, if it has no unknown face.
    #[inline]
    pub fn pairs(&self, cube: usize) -> Pairs {
        self.cubes[cube].map(|paint| paint.expect("every face has a colour")).pairs()
    }

    /// The cubes and faces that are known here, and have another colour there.
    pub fn repainted_faces(&self, other: &Painting) -> impl Iterator<Item = (usize, usize)> {
        let faces = (0..self.cubes.len()).flat_map(|cube| (0..6).map(move |face| (cube, face)));
        let differs = |&(cube, face): &(usize, usize)| {
            self.cubes[cube].0[face].is_some_and(|own| Some(own) != other.cubes[cube].0[face])
        };
        faces.filter(differs)
    }

    pub fn repaints_to(&self, other: &Painting) -> usize {
        self.repainted_faces(other).count()
    }

    /// Repaints the repeats of an assignment, and gives each unknown face a colour.
    pub fn mended(&self, assignment: &Assignment, random: &mut Random) -> Painting {
        let mut set = self.clone();
        let mut order = Vec::from_iter(0..set.cubes.len());
        for axis in [0, 1] {
            random.shuffle(&mut order);
            let faces = order
                .iter()
                .flat_map(|&cube| [0, 1].map(|end| (cube, 2 * WAYS[assignment.ways[cube]][axis] + end)));
            let (mut room, mut blanks) = (vec![2; set.colours], Vec::new());
            for (cube, face) in faces {
                match set.cubes[cube].0[face] {
                    Some(colour) if room[colour] > 0 => room[colour] -= 1,
                    _ => blanks.push((cube, face)),
                }
            }
            let mut spare = Vec::from_iter((0..set.colours).flat_map(|colour| vec![colour; room[colour]]));
            random.shuffle(&mut spare);
            for ((cube, face), colour) in blanks.into_iter().zip(spare) {
                set.cubes[cube].0[face] = Some(colour);
            }
        }
        for paint in set.cubes.iter_mut().flat_map(|cube| &mut cube.0) {
            paint.get_or_insert_with(|| random.below(self.colours));
        }
        set
    }
}
