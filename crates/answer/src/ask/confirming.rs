//! Lends `verify` the solvers, to write the proofs that it has not been given.

use cubewright_core::{Budget, Cubes, Error};
use cubewright_solve::block::Shape;
use cubewright_solve::proof::Writer;
use cubewright_solve::repaint;
use cubewright_solve::tower::Tower;
use cubewright_verify::prover::{Finding, Goal, Prover};
use cubewright_verify::{Results, Verdict};
use std::io::{Read, Write};

/// As [`Results::check`], but a claim of `tower`, `obstacle` or `repaint` is confirmed or rejected at any size.
/// The solver writes a proof on the budget's threads, while the checker reads it on this one.
///
/// A search that was stopped may be one that never ends. So its bounds get ten seconds, unless the budget has a
/// time limit.
///
/// # Errors
/// At the first result that is not accepted.
pub fn confirm(
    results: Results,
    input: impl Read + Send,
    shape: Option<Shape>,
    budget: &Budget,
    accept: impl FnMut(Option<usize>, Verdict),
) -> Result<(), Error> {
    results.check_by(input, shape, &Prover { solver: solve, budget: budget.clone() }, accept)
}

/// An error leaves the proof unfinished, which the checker notices.
fn solve(cubes: &Cubes, goal: Goal, out: &mut (dyn Write + Send), budget: &Budget) -> Finding {
    let of_tower =
        |tower: Option<Tower>| tower.map_or(Finding::Nothing, |tower| Finding::Tower(tower.rotations));
    let found = Writer::new(out).and_then(|mut writer| {
        Ok(match goal {
            Goal::NoTower => of_tower(writer.first(cubes, budget)?.tower),
            Goal::Count(count) => of_tower(writer.count(cubes, count, budget)?.tower),
            Goal::SmallestObstacle => match writer.obstacle(cubes, budget)? {
                found if found.cubes.is_empty() => of_tower(found.tower),
                found => Finding::Obstacle(found.cubes),
            },
            Goal::FewestRepaints { mirrors } => Finding::Target(
                writer.repaint(cubes, repaint::Options::new().mirrors(mirrors), budget)?.target,
            ),
        })
    });
    found.unwrap_or(Finding::Nothing)
}
