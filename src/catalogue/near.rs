//! The published puzzle that some cubes would be, but for unknown faces, mistyped ones or a lost cube.

use super::{Entry, all};
use crate::cube::UNKNOWN;
use crate::{Colour, Cubes, Face, Faces, Rotation, Warning};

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
    steps_left: usize,
}

impl Matching<'_> {
    fn place(&mut self, mistyped: usize) -> bool {
        if self.chosen.len() == self.cubes.len() {
            return self.renaming.iter().all(Option::is_some);
        }
        (0..self.looks.len()).any(|other| {
            let looks = std::mem::take(&mut self.looks[other]);
            for &look in &looks {
                self.chosen.push(look);
                if self.agree(0, mistyped) {
                    return true;
                }
                self.chosen.pop();
            }
            self.looks[other] = looks;
            false
        })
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

fn corrected(cubes: &Cubes, published: &Cubes, mistyped: usize, mirrors: bool) -> Option<Cubes> {
    let looks = published.faces().iter().map(|cube| {
        let looks = Rotation::symmetries(mirrors).map(|turn| turn.apply(cube));
        Vec::from_iter(std::collections::BTreeSet::from_iter(looks))
    });
    let mut matching = Matching {
        cubes,
        unknown: cubes.unknown(),
        looks: looks.collect(),
        renaming: vec![None; published.colours().len()],
        chosen: Vec::new(),
        steps_left: MOST_STEPS,
    };
    matching.place(mistyped).then(|| {
        let label =
            |colour: Colour| matching.renaming[colour.index()].map_or(UNKNOWN, |own| cubes.label(own));
        Cubes::with_case(
            cubes.case,
            cubes.order(),
            matching.chosen.iter().map(|look| cubes.order().list(look).map(label)),
        )
    })
}

/// A published puzzle, and the cubes as they would be it: with unknown faces filled in, and up to so many others changed.
pub fn nearest(cubes: &Cubes, mistyped: usize) -> Option<(&'static Entry, Cubes)> {
    let mut tries = (0..=mistyped).flat_map(|mistyped| [(mistyped, false), (mistyped, true)]);
    tries.find_map(|(mistyped, mirrors)| {
        let mut entries = all().iter().filter(|entry| entry.cubes.len() == cubes.len());
        entries.find_map(|entry| Some((entry, corrected(cubes, &entry.cubes(), mistyped, mirrors)?)))
    })
}

/// For cubes that are none of the published puzzles.
pub fn near_miss(cubes: &Cubes) -> Option<Warning> {
    if let Some((entry, right)) = nearest(cubes, MOST_MISTYPED) {
        let change = |(cube, face): (usize, Face)| {
            let [from, to] = [cubes, &right].map(|cubes| cubes.label(cubes.faces()[cube][face]).to_owned());
            (from != to).then_some((cube, face, from, to))
        };
        let faces = (0..cubes.len()).flat_map(|cube| cubes.order().faces().map(|face| (cube, face)));
        return Some(Warning::NearlyPublished {
            name: entry.name.clone(),
            faces: faces.filter_map(change).collect(),
        });
    }
    let lines = cubes.faces().iter().map(|cube| cubes.order().list(&cubes.labels(cube)));
    let (entry, whole) =
        nearest(&Cubes::with_case(cubes.case, cubes.order(), lines.chain([[UNKNOWN; 6]])), 0)?;
    let labels = whole.order().list(&whole.labels(whole.faces().last()?)).map(String::from).into();
    Some(Warning::PublishedLessACube { name: entry.name.clone(), labels })
}
