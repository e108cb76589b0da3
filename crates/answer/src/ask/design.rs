//! What is asked with no puzzle in hand: new puzzles, and a count of all small ones.

use super::handout::{Handout, in_language, with_solution};
use crate::picture::{Paper, Picture};
use crate::report::{Style, designs};
use cubewright_core::messages::{Phrase, say};
use cubewright_core::text::text_of;
use cubewright_core::{Budget, Error, Language};
use cubewright_solve::tower::{self, ClassSet, Design, Reason, Request};
use std::collections::BTreeMap;
use std::fmt;

/// Tower puzzles that are to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClassRequest {
    request: Request,
    puzzles: Option<usize>,
    unsolvable: usize,
    reason: Option<Reason>,
}

/// The puzzles that were made.
#[derive(Clone, Debug, PartialEq)]
pub struct Designs {
    set: ClassSet,
    is_class: bool,
}

impl ClassRequest {
    /// One puzzle.
    pub fn new(request: Request) -> ClassRequest {
        ClassRequest { request, puzzles: None, unsolvable: 0, reason: None }
    }

    /// Asks for a numbered set of so many, no two of them the same in other colours.
    pub fn puzzles(self, puzzles: impl Into<Option<usize>>) -> ClassRequest {
        ClassRequest { puzzles: puzzles.into(), ..self }
    }

    /// Sets how many of them have no tower.
    pub fn unsolvable(self, unsolvable: usize) -> ClassRequest {
        ClassRequest { unsolvable, ..self }
    }

    /// Sets how the key shows that those have none, so that their proofs are alike.
    pub fn reason(self, reason: impl Into<Option<Reason>>) -> ClassRequest {
        ClassRequest { reason: reason.into(), ..self }
    }

    /// Makes them.
    ///
    /// # Errors
    /// If there are no such puzzles, or the budget runs out.
    pub fn make(self, budget: &Budget) -> Result<Designs, Error> {
        let set =
            tower::class_set(self.request, self.puzzles.unwrap_or(1), self.unsolvable, self.reason, budget)?;
        Ok(Designs { set, is_class: self.puzzles.is_some() })
    }
}

impl Designs {
    /// Each, in an order that does not show which can be solved.
    pub fn puzzles(&self) -> &[Design] {
        &self.set.puzzles
    }

    /// With the colours' names in this language, where it has one for each.
    pub fn in_language(mut self, language: Language) -> Designs {
        for design in &mut self.set.puzzles {
            design.cubes = in_language(&design.cubes, language);
        }
        self
    }

    /// A line of JSON for each, or in any other style `tower` input.
    pub fn text(&self, style: Style) -> String {
        match style {
            Style::Json => text_of(|out| designs::write_json(&self.set, out)),
            _ if self.is_class => designs::set_text(&self.set),
            _ => designs::text(&self.set.puzzles[0]),
        }
    }

    /// The nets of the puzzle with this number, from 1, and its solution on a page of its own.
    ///
    /// # Errors
    /// If there is no such puzzle.
    pub fn picture(&self, number: usize, paper: Paper) -> Result<Picture, Error> {
        let Some(Design { request, cubes, .. }) = self.puzzles().get(number.wrapping_sub(1)) else {
            return Err(Error::new(Phrase("no-cubes")));
        };
        let budget = &Budget::new().threads(1);
        if self.is_class {
            return Handout::NetsWithSolution.draw(cubes, number, paper, budget);
        }
        let title = say!("nets-design-title", difficulty = request.difficulty.name(), seed = request.seed);
        with_solution(&in_language(cubes, Language::current()), &title, paper, budget)
    }
}

/// For each number of solutions, how many sets of different cubes in as many colours have it.
/// It prints as a line for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    /// The sets, by their `graph` count.
    pub sets: BTreeMap<u64, u64>,
}

impl Census {
    /// Counts the sets of this many cubes.
    ///
    /// # Errors
    /// Unless that is from 3 to 6.
    pub fn of(cubes: usize) -> Result<Census, Error> {
        Ok(Census { sets: tower::census(cubes)?.into_iter().collect() })
    }
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sets.iter().try_for_each(|(solutions, sets)| writeln!(f, "{solutions} {sets}"))
    }
}
