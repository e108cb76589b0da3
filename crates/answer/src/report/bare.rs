//! The bare answer, as a judge wants it. Scripts read it, so it is the same in every language.

use super::stand_in::stand_in;
use crate::ask::Answer;
use crate::ask::found::Found;
use cubewright_core::Language;
use cubewright_solve::tower::Solution;
use num_bigint::BigUint;
use std::io::{self, Write};

pub fn write(answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
    match &answer.found {
        Found::Repaint(_, solution) => match solution.answer() {
            Some(answer) => writeln!(out, "{answer}"),
            None => writeln!(out, "stopped: between {} and {}", solution.lower, solution.upper),
        },
        // The counts of parts add up, but one part's `unsolvable` would mislead.
        Found::Tower(_, solution) | Found::Merged(solution, _)
            if answer.part().is_none() || solution.count.is_some() =>
        {
            write_tower_answer(solution, out)
        }
        Found::Arrange(_, solution) => {
            count(solution.exact, &solution.lower, solution.count.is_some(), "filling", out)
        }
        Found::Obstacle(_, obstacle) => {
            let numbers: Vec<String> = obstacle.cubes.iter().map(|cube| (cube + 1).to_string()).collect();
            match (obstacle.exact, numbers.len()) {
                (true, 0) => writeln!(out, "0"),
                (true, size) => writeln!(out, "{size}\n{}", numbers.join(" ")),
                (false, 0) => writeln!(out, "stopped: not yet known whether there is a tower"),
                (false, size) => {
                    writeln!(out, "stopped: between {} and {size}\n{}", obstacle.lower, numbers.join(" "))
                }
            }
        }
        Found::Repair(_, repair) => match (repair.answer(), &repair.best) {
            (Some(answer), _) => writeln!(out, "{answer}"),
            (None, Some(best)) => writeln!(out, "stopped: between {} and {}", repair.lower, best.repaints),
            (None, None) => writeln!(out, "stopped: at least {}", repair.lower),
        },
        Found::Block(_, solution, _) => writeln!(out, "{}", solution.sum),
        Found::Likeness(likeness) => {
            writeln!(out, "{}", likeness.verdict())?;
            likeness.names().try_for_each(|name| writeln!(out, "{name}"))
        }
        _ => writeln!(out, "{}", stand_in(answer, Language::English)),
    }
}

pub fn write_tower_answer(solution: &Solution, out: &mut dyn Write) -> io::Result<()> {
    count(solution.exact, &solution.lower, solution.count.is_some(), "tower", out)
}

/// A number, or with no count only whether it is over 0.
#[inline]
pub fn exact<W: Write + ?Sized>(number: u64, is_counted: bool, out: &mut W) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    let text = match (is_counted, number) {
        (true, _) => digits.format(number),
        (false, 0) => "unsolvable",
        (false, _) => "solvable",
    };
    out.write_all(text.as_bytes())?;
    out.write_all(b"\n")
}

fn count(
    is_exact: bool,
    lower: &BigUint,
    is_counted: bool,
    noun: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    match (is_exact, is_counted, u64::try_from(lower)) {
        (true, _, Ok(number)) => exact(number, is_counted, out),
        (true, _, Err(_)) => writeln!(out, "{lower}"),
        (false, true, _) => writeln!(out, "stopped: at least {lower}"),
        (false, false, _) => writeln!(out, "stopped: no {noun} found yet, and none ruled out"),
    }
}
