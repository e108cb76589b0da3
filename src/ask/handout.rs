//! Pages for a class.

use super::question::Question;
use crate::messages::say;
use crate::picture::{Paper, Picture};
use crate::{Budget, Cubes, Refusal};
use serde::{Deserialize, Serialize};

/// A kind of sheet for a tower puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Handout {
    /// The task, a blank graph and a table for the answer.
    Worksheet,
    /// The key to the worksheet, with the puzzle worked out.
    Key,
    /// Nets to cut out and fold, with no word of the answer.
    Nets,
    /// The nets, and then a solution on a page of its own.
    NetsWithSolution,
}

impl Handout {
    /// The sheets of the puzzle that has this number in its set, from 1.
    ///
    /// # Errors
    /// If a solution is needed, and the cubes are no tower puzzle.
    pub fn draw(
        self,
        cubes: &Cubes,
        number: usize,
        paper: Paper,
        budget: &Budget,
    ) -> Result<Picture, Refusal> {
        let title = say!("worksheet-title", number);
        Ok(match self {
            Handout::Worksheet => Picture::worksheet(cubes, &title, paper),
            Handout::Key => Question::explain().ask(cubes.clone(), budget)?.key(number, paper),
            Handout::Nets => Picture::nets_alone(cubes, &title, paper),
            Handout::NetsWithSolution => with_solution(cubes, &title, paper, budget)?,
        })
    }
}

pub(super) fn with_solution(
    cubes: &Cubes,
    title: &str,
    paper: Paper,
    budget: &Budget,
) -> Result<Picture, Refusal> {
    let answer = Question::tower(None).ask(cubes.clone(), budget)?;
    // A stopped search must not print that there is no solution.
    Ok(match answer.is_exact() {
        true => Picture::nets_with_solution(cubes, title, answer.tower(), paper),
        false => answer.picture(paper),
    })
}
