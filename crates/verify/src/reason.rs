//! Checks the sentence that says why an obstacle cannot be stacked.
//!
//! It does not look for a reason as the solver does. It takes the colours that the sentence names, works out from the
//! 24 rotations what is true of them, and accepts the sentence if it says just that.

use cubewright_core::messages::{Message, listed, message};
use cubewright_core::text::quoted;
use cubewright_core::{Colour, Cubes, Face, Faces, Language, Rotation};

/// A reason names up to four colours, but one label may be a part of another, and so seem to be named too.
const MOST_NAMED: usize = 10;

/// The reason with no language, if the English sentence is a true one for these cubes.
pub fn confirm(sentence: &str, cubes: &Cubes) -> Option<Message> {
    let is_named = |colour: &Colour| sentence.contains(&quoted(cubes.label(*colour)));
    let named = Vec::from_iter(cubes.colours().filter(is_named).take(MOST_NAMED));
    let mut reasons = too_few_faces(cubes, &named);
    for subset in 1..1u32 << named.len() {
        let members = (0..named.len()).filter(|member| subset >> member & 1 == 1);
        reasons.extend(too_many_faces(cubes, &Vec::from_iter(members.map(|member| named[member]))));
    }
    reasons.into_iter().find(|reason| reason.text_in(Language::English) == sentence)
}

/// A colour can be on each of the four sides once, so there may not be enough to fill them.
fn too_few_faces(cubes: &Cubes, named: &[Colour]) -> Vec<Message> {
    let (colours, sides) = (cubes.colours().len(), 4 * cubes.len());
    let counts = cubes.face_counts();
    let mut reasons = Vec::new();
    if colours < cubes.len() {
        reasons.push(message!("reason-too-few-colours", cubes = cubes.len(), colours));
    }
    let fillable: usize = counts.iter().map(|&faces| faces.min(4) as usize).sum();
    if fillable < sides {
        reasons.push(message!("reason-sides-unfilled", fillable, sides));
    }
    for &colour in named {
        let faces = counts[colour.index()];
        if colours == cubes.len() && faces < 4 {
            reasons.push(message!("reason-rare-colour", label = quoted(cubes.label(colour)), faces));
        }
    }
    reasons
}

/// However each cube is turned, these colours are on more side faces than there is room for.
fn too_many_faces(cubes: &Cubes, colours: &[Colour]) -> Option<Message> {
    let least_shown = |cube: &Faces<Colour>| {
        let shown = |turn: Rotation| {
            Face::SIDES.iter().filter(|&&side| colours.contains(&cube[turn.source(side)])).count()
        };
        Rotation::all().map(shown).min().expect("there are 24 rotations")
    };
    let (shown, room) = (cubes.faces().iter().map(least_shown).sum::<usize>(), 4 * colours.len());
    let labels = listed(colours.iter().map(|&colour| quoted(cubes.label(colour))));
    match colours {
        _ if shown <= room => None,
        [_] => Some(message!("reason-frequent-colour", label = labels, shown, room)),
        _ => Some(message!("reason-frequent-colours", labels, shown, room)),
    }
}

#[test]
fn only_a_true_reason_is_confirmed() {
    let cubes = cubewright_read::tower("RRRRRR RRRRGB").unwrap();
    let frequent = |label: &str, shown: usize| {
        message!("reason-frequent-colour", label = quoted(label), shown, room = 4).text_in(Language::English)
    };
    assert!(confirm(&frequent("R", 6), &cubes).is_some());
    for untrue in [frequent("R", 5), frequent("R", 8), frequent("G", 6), frequent("G", 0), String::new()] {
        assert_eq!(confirm(&untrue, &cubes), None, "{untrue}");
    }
    let rare = message!("reason-rare-colour", label = quoted("G"), faces = 1).text_in(Language::English);
    assert_eq!(confirm(&rare, &cubes), None, "with a colour to spare, a rare one is no reason");
    assert!(confirm(&rare, &cubewright_read::tower("RRRRRR RRRRGR").unwrap()).is_some());
}
