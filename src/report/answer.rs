//! The bare answer, as a judge wants it.

use super::subject::{Subject, UNREAD};
use std::io::{self, Write};

pub fn write(subject: Subject, out: &mut dyn Write) -> io::Result<()> {
    match subject {
        Subject::Repaint(_, solution) => match solution.answer() {
            Some(answer) => writeln!(out, "{answer}"),
            None => writeln!(out, "stopped: between {} and {}", solution.lower, solution.upper),
        },
        Subject::Tower(_, solution) => match (solution.exact, solution.count) {
            (true, Some(_)) => writeln!(out, "{}", solution.lower),
            (true, None) => {
                writeln!(out, "{}", if solution.tower.is_some() { "solvable" } else { "unsolvable" })
            }
            (false, Some(_)) => writeln!(out, "stopped: at least {}", solution.lower),
            (false, None) => writeln!(out, "stopped: no tower found yet, and none ruled out"),
        },
        Subject::Obstacle(_, obstacle) => {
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
        Subject::Block(_, solution, _) => writeln!(out, "{}", solution.sum),
        Subject::Unread(_) => writeln!(out, "stopped: {UNREAD}"),
    }
}
