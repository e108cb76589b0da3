//! Puts a question to its solver.

use super::answer::{Answer, Found};
use super::puzzle::{Pieces, Puzzle};
use super::question::{BoxRules, Goal, Question};
use super::{column, likeness};
use crate::budget::Stopped;
use crate::messages::{Phrase, message};
use crate::proof::{self, Writer};
use crate::text::quoted;
use crate::{Budget, Cubes, Refusal, Warning, arrange, block, catalogue, repaint, tower};
use std::io::{self, Write};
use std::time::Instant;

impl BoxRules {
    pub fn problem(&self, cubes: Cubes) -> Result<arrange::Problem, Refusal> {
        let rules = self.in_order(cubes.order());
        let problem = arrange::Problem::new(cubes, rules).map_err(|error| Refusal::new(error.message()))?;
        match problem.absent_label() {
            Some(label) => Err(Refusal::new(message!("target-label-absent", label = quoted(label)))),
            None => Ok(problem),
        }
    }
}

impl Question {
    /// What a puzzle's author may not expect, to be said before a search. It runs none.
    ///
    /// # Errors
    /// If the question does not suit the puzzle.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Option<Warning>, Refusal> {
        match &self.goal {
            Goal::Tower(..) | Goal::Obstacle | Goal::Explain => {
                let cubes = puzzle.labelled()?;
                tower::SizeError::check_tower(cubes)?;
                Ok(tower::colour_warning(cubes))
            }
            &Goal::Repair(solutions) => {
                let cubes = puzzle.labelled()?;
                tower::check_repair(cubes, solutions)?;
                let may_be_slip = cubes.unknown().is_none() && cubes.colours().len() > cubes.len();
                Ok(tower::colour_warning(cubes).filter(|_| may_be_slip))
            }
            Goal::Arrange(_, rules) => rules.problem(puzzle.labelled()?.clone()).map(|_| None),
            Goal::Repaint(_) | Goal::Same(_) => puzzle.labelled().map(|_| None),
            Goal::Block(_) => {
                puzzle.cubes().map_or(Ok(None), |_| Err(Refusal::new(Phrase("puzzle-unsuited"))))
            }
        }
    }

    /// Answers it, or gives bounds if the budget runs out.
    ///
    /// # Errors
    /// As [`Question::check`].
    pub fn ask(&self, puzzle: impl Into<Puzzle>, budget: &Budget) -> Result<Answer, Refusal> {
        let puzzle = match (&self.goal, puzzle.into()) {
            (Goal::Block(options), Puzzle(Pieces::Dice { problem, shape_path })) => {
                let started = now();
                let plan = Box::new(block::solve(&problem, *options));
                return Ok(self.answered(Found::Block(plan, problem, shape_path), started));
            }
            (_, puzzle) => puzzle,
        };
        self.of_cubes(puzzle, |cubes| {
            Ok(match &self.goal {
                Goal::Repaint(options) => Found::Repaint(repaint::solve(&cubes, *options, budget), cubes),
                &Goal::Tower(count, Some(part)) => {
                    Found::Tower(tower::search_part(&cubes, count, part, budget)?, cubes)
                }
                Goal::Tower(Some(count), None) => Found::Tower(tower::count(&cubes, *count, budget)?, cubes),
                Goal::Tower(None, None) => Found::Tower(tower::first(&cubes, budget)?, cubes),
                Goal::Obstacle => Found::Obstacle(tower::obstacle(&cubes, budget)?, cubes),
                &Goal::Repair(solutions) => {
                    Found::Repair(Box::new(repair(&cubes, solutions, budget)?), cubes)
                }
                Goal::Explain => Found::Explanation(Box::new(tower::explain(&cubes, budget)?)),
                Goal::Arrange(count, rules) => {
                    let problem = rules.problem(cubes)?;
                    let solution =
                        column::as_tower(&problem, *count, budget).unwrap_or_else(|| match count {
                            Some(count) => arrange::count(&problem, *count, budget),
                            None => arrange::first(&problem, budget),
                        });
                    Found::Arrange(solution, Box::new(problem))
                }
                Goal::Same(other) => {
                    match likeness::of(cubes, other.as_deref(), self.reading.as_typed, budget)? {
                        Ok(likeness) => Found::Likeness(Box::new(likeness)),
                        Err(Stopped) => Found::Unread,
                    }
                }
                Goal::Block(_) => return Err(Refusal::new(Phrase("puzzle-unsuited"))),
            })
        })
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
    ) -> Result<Answer, proof::Error> {
        self.of_cubes(puzzle.into(), |cubes| {
            Ok(match self.goal {
                Goal::Repaint(options) => Found::Repaint(proof.repaint(&cubes, options, budget)?, cubes),
                Goal::Tower(Some(count), None) => Found::Tower(proof.count(&cubes, count, budget)?, cubes),
                Goal::Tower(None, None) => Found::Tower(proof.first(&cubes, budget)?, cubes),
                Goal::Obstacle => Found::Obstacle(proof.obstacle(&cubes, budget)?, cubes),
                _ => return Err(Refusal::new(Phrase("question-has-no-proof")).into()),
            })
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
    pub(super) fn of_cubes<E: From<Refusal>>(
        &self,
        Puzzle(pieces): Puzzle,
        search: impl FnOnce(Cubes) -> Result<Found, E>,
    ) -> Result<Answer, E> {
        let Pieces::Cubes { cubes, name } = pieces else {
            return Err(Refusal::new(Phrase("puzzle-unsuited")).into());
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
    (!cfg!(all(target_family = "wasm", target_os = "unknown"))).then(Instant::now)
}

fn repair(cubes: &Cubes, solutions: Option<u64>, budget: &Budget) -> Result<tower::Repair, Refusal> {
    let mut repair = tower::repair(cubes, solutions, budget)?;
    repair.prefer(cubes, catalogue::fitting(cubes));
    Ok(repair)
}
