//! Short reasons why cubes cannot be stacked.

use crate::messages::{Message, listed, message};
use crate::text::quoted;
use crate::{Colour, Cubes};

/// A counting argument that the cubes have no tower, if there is a short one.
pub fn reason(cubes: &Cubes) -> Option<String> {
    counting_argument(cubes).map(|argument| argument.text())
}

pub(crate) fn counting_argument(cubes: &Cubes) -> Option<Message> {
    too_few_colours(cubes).or_else(|| too_frequent(cubes, 1)).or_else(|| too_rare(cubes)).or_else(|| {
        let sizes = if cubes.colours().len() <= 40 { 2..=4 } else { 2..=2 };
        sizes.into_iter().find_map(|size| too_frequent(cubes, size))
    })
}

fn too_few_colours(cubes: &Cubes) -> Option<Message> {
    let colours = cubes.colours().len();
    (colours < cubes.len()).then(|| message!("reason-too-few-colours", cubes = cubes.len(), colours))
}

fn too_rare(cubes: &Cubes) -> Option<Message> {
    let counts = cubes.face_counts();
    let fillable = counts.iter().map(|&faces| faces.min(4) as usize).sum::<usize>();
    let sides = 4 * cubes.len();
    let rarest = cubes.colours().min_by_key(|colour| counts[colour.index()])?;
    (fillable < sides).then(|| {
        if counts.len() == cubes.len() {
            let name = quoted(cubes.label(rarest));
            let faces = counts[rarest.index()];
            message!("reason-rare-colour", label = name, faces)
        } else {
            message!("reason-sides-unfilled", fillable, sides)
        }
    })
}

fn too_frequent(cubes: &Cubes, size: usize) -> Option<Message> {
    // Fewer faces than this could not be too many, whatever joins them.
    let counts = cubes.face_counts();
    let frequent: Vec<Colour> =
        cubes.colours().filter(|colour| counts[colour.index()] > 4).take(200).collect();
    let (colours, shown) = overshown(cubes, &frequent, size, &mut Vec::new())?;
    let names = listed(colours.iter().map(|&colour| quoted(cubes.label(colour))));
    let room = 4 * size;
    Some(if size == 1 {
        message!("reason-frequent-colour", label = names, shown, room)
    } else {
        message!("reason-frequent-colours", labels = names, shown, room)
    })
}

/// A set of `size` colours that must be shown more often than the sides allow, and how often.
fn overshown(
    cubes: &Cubes,
    candidates: &[Colour],
    size: usize,
    chosen: &mut Vec<Colour>,
) -> Option<(Vec<Colour>, usize)> {
    if chosen.len() == size {
        let least_shown = |pairs: [[Colour; 2]; 3]| {
            let [a, b, c] = pairs.map(|pair| pair.iter().filter(|colour| chosen.contains(colour)).count());
            a + b + c - a.max(b).max(c)
        };
        let shown = cubes.faces().iter().map(|cube| least_shown(cube.pairs())).sum();
        return (shown > 4 * size).then(|| (chosen.clone(), shown));
    }
    candidates.iter().enumerate().find_map(|(index, &colour)| {
        chosen.push(colour);
        let found = overshown(cubes, &candidates[index + 1..], size, chosen);
        chosen.pop();
        found
    })
}
