//! Short reasons why cubes cannot be stacked.

use cubewright_core::messages::{Message, listed, message};
use cubewright_core::text::{printable, quoted};
use cubewright_core::{Colour, Cubes};

const MOST_TERMS: usize = 30;

/// A counting argument that the cubes have no tower, if there is a short one.
/// It is in the words that results store. `verify` knows them too.
pub fn counting_argument(cubes: &Cubes) -> Option<Message> {
    argue(cubes, quoted).map(|(argument, _)| argument)
}

/// For a person, with the sum that it rests on.
pub fn counting_lesson(cubes: &Cubes) -> Option<Message> {
    let (argument, terms) = argue(cubes, |label| format!("“{}”", printable(label)))?;
    if !(2..=MOST_TERMS).contains(&terms.len()) {
        return Some(argument);
    }
    let sum = Vec::from_iter(terms.iter().map(usize::to_string)).join(" + ");
    Some(message!("reason-with-sum", argument, sum, total = terms.iter().sum::<usize>()))
}

/// An argument, and what each cube in turn adds to the number in it, where that is a sum over the cubes.
type Argued = (Message, Vec<usize>);
type Quote = fn(&str) -> String;

fn argue(cubes: &Cubes, quote: Quote) -> Option<Argued> {
    if let Some(argument) = too_few_colours(cubes) {
        return Some((argument, Vec::new()));
    }
    if let Some(argued) = too_frequent(cubes, 1, quote).or_else(|| too_rare(cubes, quote)) {
        return Some(argued);
    }
    // The sets of three and four colours are too many to try among many colours.
    let most_together = if cubes.colours().len() <= 40 { 4 } else { 2 };
    (2..=most_together).find_map(|size| too_frequent(cubes, size, quote))
}

fn too_few_colours(cubes: &Cubes) -> Option<Message> {
    let colours = cubes.colours().len();
    (colours < cubes.len()).then(|| message!("reason-too-few-colours", cubes = cubes.len(), colours))
}

fn too_rare(cubes: &Cubes, quote: Quote) -> Option<Argued> {
    let counts = cubes.face_counts();
    let fillable = counts.iter().map(|&faces| faces.min(4) as usize).sum::<usize>();
    let sides = 4 * cubes.len();
    let rarest = cubes.colours().min_by_key(|colour| counts[colour.index()])?;
    if fillable >= sides {
        return None;
    }
    if counts.len() != cubes.len() {
        return Some((message!("reason-sides-unfilled", fillable, sides), Vec::new()));
    }
    let (label, faces) = (quote(cubes.label(rarest)), counts[rarest.index()]);
    let on_cubes = cubes.faces().iter().map(|cube| cube.0.iter().filter(|&&colour| colour == rarest).count());
    Some((message!("reason-rare-colour", label, faces), on_cubes.collect()))
}

fn too_frequent(cubes: &Cubes, size: usize, quote: Quote) -> Option<Argued> {
    // Fewer faces than this could not be too many, whatever joins them.
    let counts = cubes.face_counts();
    let frequent: Vec<Colour> =
        cubes.colours().filter(|colour| counts[colour.index()] > 4).take(200).collect();
    let colours = overshown(cubes, &frequent, size, &mut Vec::new())?;
    let terms = Vec::from_iter(least_shown(cubes, &colours));
    let shown: usize = terms.iter().sum();
    let names = listed(colours.iter().map(|&colour| quote(cubes.label(colour))));
    let room = 4 * size;
    let argument = if size == 1 {
        message!("reason-frequent-colour", label = names, shown, room)
    } else {
        message!("reason-frequent-colours", labels = names, shown, room)
    };
    Some((argument, terms))
}

/// For each cube, the fewest faces of these colours that it can have on the sides.
fn least_shown(cubes: &Cubes, colours: &[Colour]) -> impl Iterator<Item = usize> {
    cubes.faces().iter().map(|cube| {
        let [a, b, c] =
            cube.pairs().map(|pair| pair.iter().filter(|colour| colours.contains(colour)).count());
        a + b + c - a.max(b).max(c)
    })
}

/// A set of `size` colours that must be shown more often than the sides allow.
fn overshown(
    cubes: &Cubes,
    candidates: &[Colour],
    size: usize,
    chosen: &mut Vec<Colour>,
) -> Option<Vec<Colour>> {
    if chosen.len() == size {
        return (least_shown(cubes, chosen).sum::<usize>() > 4 * size).then(|| chosen.clone());
    }
    for (index, &colour) in candidates.iter().enumerate() {
        chosen.push(colour);
        if let Some(found) = overshown(cubes, &candidates[index + 1..], size, chosen) {
            return Some(found);
        }
        chosen.pop();
    }
    None
}
