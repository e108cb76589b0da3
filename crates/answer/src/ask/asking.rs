//! Puts a question to its solver.

use super::answer::Answer;
use super::found::Found;
use super::puzzle::{Pieces, Puzzle, unsuited};
use super::question::{BoxRules, Goal, Question};
use super::{column, likeness};
use cubewright_core::messages::{Phrase, message};
use cubewright_core::text::quoted;
use cubewright_core::{Budget, Cubes, Error, Warning, catalogue};
use cubewright_solve::proof::Writer;
use cubewright_solve::{arrange, block, repaint, tower};
use std::io::{self, Write};
use std::time::Instant;

impl BoxRules {
    pub fn problem(&self, cubes: Cubes) -> Result<arrange::Problem, Error> {
        let rules = self.in_order(cubes.order());
        let problem = arrange::Problem::new(cubes, rules)?;
        match problem.absent_label() {
            Some(label) => Err(Error::new(message!("target-label-absent", label = quoted(label)))),
            None => Ok(problem),
        }
    }
}

impl Question {
    /// What a puzzle's author may not expect, to be said before a search. It runs none.
    ///
    /// # Errors
    /// If the question does not suit the puzzle.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Option<Warning>, Error> {
        match &self.goal {
            Goal::Tower(..) | Goal::Obstacle | Goal::Explain => {
                let cubes = puzzle.labelled()?;
                tower::check_tower(cubes)?;
                Ok(tower::colour_warning(cubes))
            }
            &Goal::Repair(solutions) => {
                let cubes = puzzle.labelled()?;
                tower::check_repair(cubes, solutions)?;
                let may_be_slip = cubes.unknown().is_none() && cubes.colours().len() > cubes.len();
                Ok(if may_be_slip { tower::colour_warning(cubes) } else { None })
            }
            Goal::Arrange(_, rules) => rules.problem(puzzle.labelled()?.clone()).map(|_| None),
            Goal::Repaint(_) | Goal::Same(_) => puzzle.labelled().map(|_| None),
            Goal::Block(_) if puzzle.cubes().is_some() => Err(unsuited()),
            Goal::Block(_) => Ok(None),
        }
    }

    /// Answers it, or gives bounds if the budget runs out.
    ///
    /// # Errors
    /// As [`Question::check`].
    pub fn ask(&self, puzzle: impl Into<Puzzle>, budget: &Budget) -> Result<Answer, Error> {
        match (&self.goal, puzzle.into()) {
            (Goal::Block(options), Puzzle(Pieces::Dice { problem, shape_path })) => {
                let started = now();
                let plan = Box::new(block::solve(&problem, *options));
                Ok(self.answered(Found::Block(problem, plan, shape_path), started))
            }
            (Goal::Repair(_), puzzle) => {
                let answer = self.of_cubes(puzzle, |cubes| self.search(cubes, budget))?;
                Ok(Answer { time_left: budget.time_left(), ..answer })
            }
            (_, puzzle) => self.of_cubes(puzzle, |cubes| self.search(cubes, budget)),
        }
    }

    fn search(&self, cubes: Cubes, budget: &Budget) -> Result<Found, Error> {
        match self.goal {
            Goal::Repaint(options) => {
                let solution = repaint::solve(&cubes, options, budget);
                Ok(Found::Repaint(cubes, solution))
            }
            Goal::Tower(count, part) => {
                let solution = match (count, part) {
                    (_, Some(part)) => tower::search_part(&cubes, count, part, budget)?,
                    (Some(count), None) => tower::count(&cubes, count, budget)?,
                    (None, None) => tower::first(&cubes, budget)?,
                };
                Ok(Found::Tower(cubes, solution))
            }
            Goal::Obstacle => {
                let obstacle = tower::obstacle(&cubes, budget)?;
                Ok(Found::Obstacle(cubes, obstacle))
            }
            Goal::Repair(solutions) => {
                let mut repair = tower::repair(&cubes, solutions, budget)?;
                repair.prefer(&cubes, catalogue::fitting(&cubes));
                Ok(Found::Repair(cubes, Box::new(repair)))
            }
            Goal::Explain => Ok(Found::Explanation(Box::new(tower::explain(&cubes, budget)?))),
            Goal::Arrange(count, ref rules) => {
                let problem = rules.problem(cubes)?;
                let solution = match (column::as_tower(&problem, count, budget), count) {
                    (Some(solution), _) => solution,
                    (None, Some(count)) => arrange::count(&problem, count, budget),
                    (None, None) => arrange::first(&problem, budget),
                };
                Ok(Found::Arrange(Box::new(problem), solution))
            }
            Goal::Same(ref other) => {
                match likeness::of(cubes, other.as_deref(), self.reading.as_typed, budget)? {
                    Some(likeness) => Ok(Found::Likeness(Box::new(likeness))),
                    None => Ok(Found::Unread),
                }
            }
            Goal::Block(_) => Err(unsuited()),
        }
    }

    /// As [`Question::ask`], and writes a section of a proof.
    ///
    /// # Errors
    /// Also if the proof cannot be written, or the question is not of `repaint`, a whole `tower` or `obstacle`.
    pub fn prove<W: Write + Send>(
        &self,
        puzzle: impl Into<Puzzle>,
        proof: &mut Writer<W>,
        budget: &Budget,
    ) -> Result<Answer, Error> {
        self.of_cubes(puzzle.into(), |cubes| match self.goal {
            Goal::Repaint(options) => {
                let solution = proof.repaint(&cubes, options, budget)?;
                Ok(Found::Repaint(cubes, solution))
            }
            Goal::Tower(count, None) => {
                let solution = match count {
                    Some(count) => proof.count(&cubes, count, budget)?,
                    None => proof.first(&cubes, budget)?,
                };
                Ok(Found::Tower(cubes, solution))
            }
            Goal::Obstacle => {
                let obstacle = proof.obstacle(&cubes, budget)?;
                Ok(Found::Obstacle(cubes, obstacle))
            }
            _ => Err(Error::new(Phrase("question-has-no-proof"))),
        })
    }

    /// Writes DIMACS CNF that is satisfiable exactly when the box can be filled, or else the cubes stacked.
    ///
    /// # Errors
    /// If writing fails, or with [`io::ErrorKind::InvalidInput`] if the question does not suit the puzzle.
    pub fn write_formula(&self, puzzle: &Puzzle, out: &mut dyn Write) -> io::Result<()> {
        let Goal::Arrange(_, rules) = &self.goal else { return puzzle.write_formula(out) };
        let problem = puzzle.labelled().and_then(|cubes| rules.problem(cubes.clone()));
        arrange::write_cnf(
            &problem.map_err(|refusal| io::Error::new(io::ErrorKind::InvalidInput, refusal))?,
            out,
        )
    }

    /// Times a search of the puzzle's cubes.
    pub(super) fn of_cubes(
        &self,
        Puzzle(pieces): Puzzle,
        search: impl FnOnce(Cubes) -> Result<Found, Error>,
    ) -> Result<Answer, Error> {
        let Pieces::Cubes { cubes, name } = pieces else {
            return Err(unsuited());
        };
        let started = now();
        Ok(Answer { name, ..self.answered(search(cubes)?, started) })
    }

    fn answered(&self, found: Found, started: Option<Instant>) -> Answer {
        Answer { seconds: started.map(|started| started.elapsed().as_secs_f64()), ..Answer::new(self, found) }
    }

    /// The rough microseconds that a puzzle of this size takes, if it is sure not to keep a person waiting.
    pub(super) fn quick_effort(&self, size: usize) -> Option<usize> {
        match self.goal {
            Goal::Repaint(_) if size <= 64 => Some(1 + size * size / 8),
            Goal::Tower(..) if size <= 16 => Some(1 + size * size / 8),
            Goal::Obstacle | Goal::Explain if size <= 6 => Some(4 * size * size),
            _ => None,
        }
    }
}

/// Bare WebAssembly has no clock.
fn now() -> Option<Instant> {
    if cfg!(all(target_family = "wasm", target_os = "unknown")) { None } else { Some(Instant::now()) }
}
