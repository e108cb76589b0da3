//! What the editor shows of a text, and the changes that it makes to one.

mod contents;
mod patching;
mod swatches;
#[cfg(test)]
mod tests;

pub use swatches::{palette, with_swatch};

use crate::host::Reply;
use crate::input::{Checked, as_cubes};
use crate::protocol::{Change, Edited, Field, Job, Net, Puzzle, Reading, Remark};
use crate::scene::Painted;
use contents::Contents;
use cubewright_core::Cubes;
use cubewright_read::Options;
use cubewright_solve::block;

const MOST_NETS: usize = 100;
const MOST_DECISIONS: usize = 12;

pub fn read(puzzle: &Puzzle) -> Reading {
    let order =
        puzzle.options().ok().and_then(|options| options.faces).unwrap_or(puzzle.library_job().face_order());
    let mut reading = Reading { columns: Some(order.to_string()), ..Reading::default() };
    let outcome = if puzzle.job == Job::Block {
        read_dice(puzzle, &mut reading)
    } else {
        read_cubes(puzzle, &mut reading)
    };
    if let Err(error) = outcome {
        reading.remarks.insert(0, *error);
    }
    reading
}

fn nets(puzzle: &Puzzle, cubes: &Cubes, supply: impl Fn(usize) -> Option<u128>) -> Vec<Net> {
    let painted = Painted::new(cubes, &puzzle.palette);
    let net = |(index, cube)| Net {
        faces: painted.faces(cube),
        supply: supply(index).map(|dice| dice.to_string()),
    };
    cubes.faces().iter().take(MOST_NETS).enumerate().map(net).collect()
}

fn read_cubes(puzzle: &Puzzle, reading: &mut Reading) -> Checked<()> {
    let sets = puzzle.sets()?;
    let cubes = &sets.all[puzzle.chosen(sets.all.len())];
    reading.datasets = sets.all.len();
    reading.cubes = cubes.len();
    reading.nets = Some(nets(puzzle, cubes, |_| None));
    reading.columns = (!sets.names_its_faces).then(|| cubes.order().to_string());
    reading.decisions = sets.decisions.iter().take(MOST_DECISIONS).map(ToString::to_string).collect();
    reading.is_contest = puzzle.is_contest_tower();
    let question = puzzle.question(None)?.reading(Options::new().faces(cubes.order()));
    reading.question = question.to_string();
    let field = match puzzle.job {
        Job::Tower => Field::Text,
        Job::Arrange => Field::Rules,
        _ => return Ok(()),
    };
    let warning = question.check(&cubes.clone().into()).map_err(|error| Remark::error(field, &error))?;
    // Solve finds their colours, so the number of colours so far says nothing.
    reading.has_unknown =
        puzzle.job == Job::Tower && cubes.colours().any(|colour| cubes.label(colour) == "?");
    if !reading.has_unknown
        && let Some(warning) = warning
    {
        reading.remarks.push(Remark::warning(field, &warning));
    }
    Ok(())
}

fn read_dice(puzzle: &Puzzle, reading: &mut Reading) -> Checked<()> {
    let dice = puzzle.dice()?;
    reading.datasets = 1;
    reading.cubes = dice.kinds.len();
    reading.size = dice.size;
    reading.nets = Some(nets(puzzle, &as_cubes(&dice.kinds), |kind| dice.kinds[kind].supply()));
    reading.columns = (!dice.names_its_faces()).then(|| dice.order().to_string());
    let problem = puzzle.solid_of(&dice)?;
    reading.question = puzzle.question(None)?.reading(Options::new().faces(problem.order())).to_string();
    let warning = block::support_warning(&problem);
    reading.remarks.extend(warning.map(|warning| Remark::warning(Field::Shape, &warning)));
    Ok(())
}

/// Changes the text where it stands if that can be done, and otherwise writes it afresh.
pub fn edit(puzzle: &Puzzle, change: &Change) -> Reply<Edited> {
    let before = Contents::of(puzzle)?;
    let dataset = puzzle.chosen(before.datasets.len());
    let after = before.changed(dataset, change).ok_or("there is no such cube")?;
    Ok(match patching::patch(puzzle, &before, &after, dataset, change) {
        Some(text) => Edited { text, is_rewritten: false },
        None => {
            let is_comment = |line: &&str| line.trim_start().starts_with("# ");
            let comments: String = puzzle.text.split_inclusive('\n').take_while(is_comment).collect();
            Edited { text: comments + &after.text(puzzle.job)?, is_rewritten: true }
        }
    })
}
