//! The palette to paint with. A swatch keeps its place and its colour.

use crate::input::as_cubes;
use crate::protocol::{Job, Paint, Puzzle};
use crate::scene::{Painted, is_same_label};
use cubewright_core::{Cubes, FaceOrder};

const MOST_SWATCHES: usize = 60;
/// A face whose colour is not known.
const UNKNOWN: &str = "?";
const NAMES: [&str; 8] = ["red", "green", "blue", "yellow", "white", "black", "orange", "purple"];
const INITIALS: [&str; 8] = ["R", "G", "B", "Y", "W", "K", "O", "P"];
const KOREAN_NAMES: [&str; 8] = ["빨강", "초록", "파랑", "노랑", "하양", "검정", "주황", "보라"];
const NUMBERS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "0", "7"];

/// The library's paints for these labels, as if they were one puzzle's.
fn paints_of(labels: &[&str]) -> Vec<Paint> {
    let cubes = Cubes::new(FaceOrder::TOWER, labels.iter().map(|&label| [label; 6]));
    Painted::new(&cubes, &[]).into_paints()
}

/// Adds a label at the end, unless it is there, in a colour that no other swatch has.
pub fn with_swatch(mut palette: Vec<Paint>, label: &str) -> Vec<Paint> {
    if palette.iter().any(|swatch| is_same_label(&swatch.label, label)) {
        return palette;
    }
    let labels = Vec::from_iter(palette.iter().map(|swatch| &*swatch.label).chain([label]));
    let own = paints_of(&labels).pop().expect("the label is among them");
    // Labels that name no colour show what the library's spare colours are.
    let nameless = Vec::from_iter((0..=palette.len()).map(|number| format!("?{number}")));
    let spares = paints_of(&Vec::from_iter(nameless.iter().map(String::as_str)));
    let is_free = |paint: &&Paint| palette.iter().all(|swatch| swatch.fill != paint.fill);
    let paint = [&own].into_iter().chain(&spares).find(is_free).unwrap_or(&own).clone();
    palette.push(Paint { label: label.into(), ..paint });
    palette
}

/// The puzzle's labels, in the colours that they already have, and then common ones in the same style.
pub fn palette(puzzle: &Puzzle) -> Vec<Paint> {
    let cubes = match puzzle.job {
        Job::Block => puzzle.dice().map(|dice| as_cubes(&dice.kinds)),
        _ => puzzle.cubes(),
    };
    let used = match &cubes {
        Ok(cubes) => Vec::from_iter(cubes.colours().take(MOST_SWATCHES).map(|colour| cubes.label(colour))),
        Err(_) if !puzzle.palette.is_empty() => return puzzle.palette.clone(),
        Err(_) => Vec::new(),
    };
    let is_used = |swatch: &&Paint| used.iter().any(|label| is_same_label(label, &swatch.label));
    let kept = Vec::from_iter(puzzle.palette.iter().filter(is_used).cloned());
    let mut palette = if kept.is_empty() { paints_of(&used) } else { kept };
    palette = used.iter().fold(palette, |palette, label| with_swatch(palette, label));

    let is_named = |label: &&str| *label != UNKNOWN;
    let common = match puzzle.job {
        Job::Block => return NUMBERS.into_iter().fold(palette, with_swatch),
        _ if used.iter().any(|label| label.contains(|c| ('가'..='힣').contains(&c))) => KOREAN_NAMES,
        _ if !used.is_empty()
            && used.iter().copied().filter(is_named).all(|label| INITIALS.contains(&label)) =>
        {
            INITIALS
        }
        _ => NAMES,
    };
    let is_new = |paint: &Paint| {
        palette.iter().all(|swatch| swatch.fill != paint.fill && !is_same_label(&swatch.label, &paint.label))
    };
    let others = Vec::from_iter(paints_of(&common).into_iter().filter(is_new));
    let palette = [palette, others].concat();
    if puzzle.job == Job::Tower { with_swatch(palette, UNKNOWN) } else { palette }
}
