//! Many puzzles, no two of them the same in other colours.

use super::designer::design;
use super::request::{Design, MOST_PUZZLES, Request, stopped};
use crate::same::Form;
use crate::tower::graph_method::{Argument, Cases, refute_by_obstacle};
use cubewright_core::messages::{Phrase, message};
use cubewright_core::random::Random;
use cubewright_core::{Budget, Cubes, Error};
use serde::{Deserialize, Serialize};

/// After this many repeats in a row, there are taken to be no more different puzzles.
const MOST_REPEATS: usize = 60;

/// After this many cubes of puzzles in a row with another kind of reason, there are taken to be none with the one wanted.
const MOST_OTHER_REASONS: usize = 3000;

/// How the key shows that a puzzle has no tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    /// In a sentence, by counting the faces of some colours.
    Counting,
    /// By going through the cases, of which there are from two to six for each cube.
    Cases,
}

impl Reason {
    /// Every kind.
    pub const ALL: &[Reason] = &[Reason::Counting, Reason::Cases];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        ["counting", "cases"][self as usize]
    }

    fn shows(self, cubes: &Cubes, budget: &Budget) -> Result<bool, Error> {
        // What a seed gives must not change as explanations get shorter, so this looks at the obstacle alone.
        let refutation = refute_by_obstacle(cubes, budget)?;
        match &refutation.argument {
            _ if refutation.is_smallest == Some(false) => Err(stopped()),
            Argument::Counting(_) => Ok(self == Reason::Counting),
            Argument::Selections(Cases { cases: Some(cases), .. }, _) => {
                Ok(self == Reason::Cases && (2 * cubes.len()..=6 * cubes.len()).contains(&cases.len()))
            }
            _ => Ok(false),
        }
    }
}

cubewright_core::names::parsed_by_name!(Reason, Phrase("choices-reason"));

/// Puzzles for a class, in an order that does not show which can be solved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassSet {
    /// What was asked of each puzzle that has a tower, with the seed of the whole set.
    pub request: Request,
    /// How many were to have no tower.
    pub unsolvable: usize,
    /// How the key was to show that, if it was chosen.
    #[serde(default)]
    pub reason: Option<Reason>,
    /// Each has a request of its own, which makes it again.
    pub puzzles: Vec<Design>,
}

/// Makes `puzzles` puzzles, of which `unsolvable` have no tower and the others are as requested.
/// No two are [equivalent](crate::same::Verdict::Equivalent). The same seed gives the same set everywhere.
///
/// # Errors
/// As [`design`], or if the puzzles are too many, or so many different ones are not found.
pub fn class_set(
    request: Request,
    puzzles: usize,
    unsolvable: usize,
    reason: Option<Reason>,
    budget: &Budget,
) -> Result<ClassSet, Error> {
    if unsolvable > puzzles {
        return Err(Error::new(message!("class-too-many-unsolvable", unsolvable, puzzles)));
    } else if !(1..=MOST_PUZZLES).contains(&puzzles) {
        return Err(Error::new(message!("class-size-out-of-range", limit = MOST_PUZZLES, puzzles)));
    }
    let mut random = Random::new(request.seed);
    let mut seed = request.seed;
    let mut forms = std::collections::HashSet::new();
    let mut set = ClassSet { request, unsolvable, reason, puzzles: Vec::new() };
    for (request, wanted) in [(request, puzzles - unsolvable), (request.solutions(0), unsolvable)] {
        let mut found = 0;
        let (mut repeats, mut other_reasons) = (0, 0);
        while found < wanted {
            let puzzle = design(Request { seed, ..request }, budget)?;
            seed = random.bits() % 1_000_000_000;
            if request.solutions == 0
                && let Some(reason) = reason
                && !reason.shows(&puzzle.cubes, budget)?
            {
                other_reasons += 1;
                if other_reasons * request.cubes > MOST_OTHER_REASONS {
                    return Err(Error::new(message!("class-no-such-reason", reason = reason.name())));
                }
            } else if forms.insert(Form::of_pairs(&puzzle.cubes)) {
                set.puzzles.push(puzzle);
                found += 1;
                (repeats, other_reasons) = (0, 0);
            } else if repeats == MOST_REPEATS {
                let Request { cubes, solutions, .. } = request;
                return Err(Error::new(message!(
                    "class-too-few-different",
                    puzzles = found,
                    cubes,
                    solutions
                )));
            } else {
                repeats += 1;
            }
        }
    }
    random.shuffle(&mut set.puzzles);
    Ok(set)
}
