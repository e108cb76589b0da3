//! Two cubes with six colours need no repainting exactly when a program's table has the turn between them.

use super::input::{Input, ORDER};
use crate::case::Case;
use crate::prediction::{FRESH_INPUTS, fresh};
use crate::run::Program;
use cubewright_core::Rotation;
use cubewright_core::messages::{Phrase, say};
use cubewright_core::text::letters;

fn turned(turn: Rotation) -> [usize; 6] {
    ORDER.list(&turn.apply(&ORDER.arrange([0, 1, 2, 3, 4, 5])))
}

pub fn infer<E>(failing: &Input, program: &mut Program<E>) -> Result<Option<String>, E> {
    let pair = |turn: Rotation| vec![turned(Rotation::IDENTITY).map(letters), turned(turn).map(letters)];
    let pairs = Input(Rotation::symmetries(true).map(pair).collect());
    let Some(given) = program.answers(&pairs)?.filter(|given| given.len() == pairs.0.len()) else {
        return Ok(None);
    };
    if failing.size() == 1 {
        let larger = fresh(FRESH_INPUTS, |input: Input| (input.size() > 1).then_some(input));
        let is_alone = given == pairs.answers() && program.passes(larger)?;
        return Ok(is_alone.then(|| Phrase("mistake-repaint-one-cube").into()));
    }
    let (known, unknown): (Vec<_>, Vec<_>) =
        Rotation::symmetries(true).zip(given).partition(|&(_, repaints)| repaints == 0);
    let mirrored = known.iter().filter(|(turn, _)| turn.is_mirrored()).count();
    // A program that knows no turn, or takes every pair for alike, has some other fault.
    let Some(&(lacking, _)) = unknown.iter().find(|(turn, _)| !turn.is_mirrored()) else { return Ok(None) };
    if known.is_empty() {
        return Ok(None);
    }
    // With only those turns, two cubes need the repaints of the best of them.
    let predict = |input: Input| {
        let [first, second] = &input.0[0][..] else { return None };
        let repaints = |turn: Rotation| {
            turned(turn).iter().zip(second).filter(|&(&at, label)| first[at] != *label).count()
        };
        let fewest = known.iter().map(|&(turn, _)| repaints(turn) as i64).min()?;
        Some((input, vec![fewest]))
    };
    if !program.gives(fresh(2 * FRESH_INPUTS, predict))? {
        return Ok(None);
    }
    let positions = turned(lacking).map(|position| (position + 1).to_string()).join(" ");
    Ok(Some(say!(
        "mistake-repaint-table",
        rotations = known.len() - mirrored,
        has_mirrors = mirrored > 0,
        positions
    )))
}
