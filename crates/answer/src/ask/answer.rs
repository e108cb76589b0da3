//! What a question came to, as data. `report` makes text of it, and `picture` a drawing.

use super::found::Found;
use super::puzzle::Puzzle;
use super::question::{Goal, Question};
use cubewright_core::catalogue::{self, Entry};
use cubewright_core::messages::{Message, Phrase, message};
use cubewright_core::{BigInt, Cubes, Error, Warning};
use cubewright_solve::same::Verdict;
use cubewright_solve::tower::{self, Explanation, Tower};
use cubewright_solve::{arrange, block, repaint};
use serde::{Deserialize, Deserializer, Serialize};
use std::io::{self, Write};
use std::sync::OnceLock;
use std::time::Duration;

/// The most cells that are worth listing: a shape of 256 a side, and some gigabytes of JSON.
const MOST_CELLS_LISTED: u128 = 1 << 24;
const MISMATCH: Phrase = Phrase("solution-mismatch");

/// An answer or its bounds, with a witness. It takes a language when it becomes text or a picture.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub(crate) question: Question,
    #[serde(deserialize_with = "fitting")]
    pub(crate) found: Found,
    /// The puzzle's title.
    pub(crate) name: Option<String>,
    pub(crate) seconds: Option<f64>,
    /// What a repair left of its time limit, which the search for its text keeps to.
    pub(crate) time_left: Option<Duration>,
    pub(crate) lists_cells: bool,
    /// The first of the towers, if they were listed.
    #[serde(skip)]
    pub(crate) gallery: Option<Vec<Tower>>,
    /// The counting argument that there is no tower, once it has been looked for.
    #[serde(skip)]
    pub(crate) lesson: OnceLock<Option<Message>>,
}

fn fitting<'de, D: Deserializer<'de>>(from: D) -> Result<Found, D::Error> {
    let found = Found::deserialize(from)?;
    if found.fits() { Ok(found) } else { Err(serde::de::Error::custom(MISMATCH)) }
}

impl Answer {
    pub(crate) fn new(question: &Question, found: Found) -> Answer {
        Answer {
            question: question.clone(),
            found,
            name: None,
            seconds: None,
            time_left: None,
            lists_cells: false,
            gallery: None,
            lesson: OnceLock::new(),
        }
    }

    /// The answer that a solver of the [`tower`] module gave for these cubes. If it is another puzzle's, this has a
    /// [refusal](Answer::refusal).
    pub fn tower(cubes: &Cubes, solution: &tower::Solution) -> Answer {
        let (question, found) =
            (Question::tower(solution.count), Found::Tower(cubes.clone(), solution.clone()));
        if found.fits() {
            Answer::new(&question, found)
        } else {
            Answer::refused(&question, Error::new(MISMATCH))
        }
    }

    /// Marks a tower's answer as that of [one part](tower::search_part) of the search.
    pub fn of_part(mut self, part: tower::Part) -> Answer {
        if let Goal::Tower(_, searched) = &mut self.question.goal {
            *searched = Some(part);
        }
        self
    }

    /// Makes a solid's JSON give each cell's position, kind of die and faces.
    ///
    /// # Errors
    /// If the solid has more than 2²⁴ cells.
    pub fn with_cells(self) -> Result<Answer, Error> {
        let cells = self.plan().map_or(0, |(_, problem)| problem.solid().cells());
        if cells > MOST_CELLS_LISTED {
            return Err(Error::new(message!("solid-too-large-to-list", limit = MOST_CELLS_LISTED, cells)));
        }
        Ok(Answer { lists_cells: true, ..self })
    }

    /// What stands for a bad dataset in a batch.
    #[doc(hidden)]
    pub fn refused(question: &Question, refusal: Error) -> Answer {
        Answer::new(question, Found::Refused(refusal))
    }

    /// What stands for an input that a stop came in the middle of.
    #[doc(hidden)]
    pub fn unread(question: &Question) -> Answer {
        Answer::new(question, Found::Unread)
    }

    /// What was asked.
    pub fn question(&self) -> &Question {
        &self.question
    }

    /// The question as one sentence, with the face order that the input was in fact read in.
    pub fn asked(&self) -> String {
        let order = self.cubes().map(Cubes::order).or(self.plan().map(|(_, problem)| problem.order()));
        self.question.sentence(order.unwrap_or(self.question.face_order()))
    }

    /// Whether the search ran to its end.
    pub fn is_exact(&self) -> bool {
        self.found.is_exact()
    }

    /// The number that was asked for, unless the search was stopped. Where only one solution was, it is 1 or 0.
    pub fn value(&self) -> Option<BigInt> {
        if self.is_exact() { self.bounds().0 } else { None }
    }

    /// The least and the greatest that the number can be, as far as they are known.
    pub fn bounds(&self) -> (Option<BigInt>, Option<BigInt>) {
        self.found.bounds()
    }

    /// The search nodes visited. It varies with the number of threads.
    pub fn nodes(&self) -> u64 {
        match &self.found {
            Found::Repaint(_, solution) => solution.nodes,
            Found::Tower(_, solution) => solution.nodes,
            Found::Obstacle(_, obstacle) => obstacle.nodes,
            Found::Repair(_, repair) => repair.nodes,
            Found::Arrange(_, solution) => solution.nodes,
            _ => 0,
        }
    }

    /// How long the search took, if there was one and a clock.
    pub fn seconds(&self) -> Option<f64> {
        self.seconds
    }

    /// Why a dataset in a [batch](crate::ask::Batch) has no answer.
    pub fn refusal(&self) -> Option<&Error> {
        if let Found::Refused(refusal) = &self.found { Some(refusal) } else { None }
    }

    /// The labelled cubes that it is about.
    pub fn cubes(&self) -> Option<&Cubes> {
        self.found.cubes()
    }

    /// The tower that was found.
    pub fn found_tower(&self) -> Option<&Tower> {
        match &self.found {
            Found::Tower(_, solution) | Found::Merged(solution, _) => solution.tower.as_ref(),
            Found::Obstacle(_, obstacle) => obstacle.tower.as_ref(),
            Found::Explanation(explanation) => explanation.tower(),
            _ => None,
        }
    }

    /// The positions, from 0, of the cubes of the smallest obstacle that was found.
    pub fn obstacle(&self) -> &[usize] {
        if let Found::Obstacle(_, obstacle) = &self.found { &obstacle.cubes } else { &[] }
    }

    /// The graph method, as `explain` worked it out.
    pub fn explanation(&self) -> Option<&Explanation> {
        if let Found::Explanation(explanation) = &self.found { Some(explanation) } else { None }
    }

    /// How alike `same` found the cubes and the other puzzle, or the published one that matches best.
    pub fn verdict(&self) -> Option<Verdict> {
        if let Found::Likeness(likeness) = &self.found { Some(likeness.verdict()) } else { None }
    }

    /// What `repaint` makes of the cubes.
    pub fn repainting(&self) -> Option<&repaint::Solution> {
        if let Found::Repaint(_, solution) = &self.found { Some(solution) } else { None }
    }

    /// The number of cubes, or of kinds of dice. `None` if the puzzle was refused, or is not at hand.
    pub fn size(&self) -> Option<usize> {
        self.cubes().map(Cubes::len).or(self.plan().map(|(_, problem)| problem.dice().len()))
    }

    /// What `repair` makes of the cubes.
    pub fn repair(&self) -> Option<&tower::Repair> {
        if let Found::Repair(_, repair) = &self.found { Some(repair) } else { None }
    }

    /// The cubes as the puzzle that was asked about, with its name.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Some(Puzzle::from(self.cubes()?.clone()).named(self.name.clone()))
    }

    /// The filling of a box that was found, with its box.
    pub fn filling(&self) -> Option<(&arrange::Filling, &arrange::Problem)> {
        let Found::Arrange(problem, solution) = &self.found else { return None };
        Some((solution.filling.as_ref()?, problem))
    }

    /// How to build a solid of dice, with that solid.
    pub fn plan(&self) -> Option<(&block::Solution, &block::Problem)> {
        if let Found::Block(problem, plan, _) = &self.found { Some((plan, problem)) } else { None }
    }

    /// The published puzzle that matches best.
    pub fn published(&self) -> Option<&Entry> {
        let Found::Likeness(likeness) = &self.found else { return None };
        likeness.matches.first().map(|(_, entry)| entry)
    }

    /// For cubes that `same` did not find in the catalogue, or that `repair` did not make one of its puzzles: a
    /// published puzzle that they nearly are.
    pub fn near_miss(&self) -> Option<Warning> {
        if let Found::Repair(cubes, repair) = &self.found {
            return if repair.whole_fit().is_some() { None } else { catalogue::needs(cubes, &repair.fits) };
        }
        let is_unpublished = self.question.goal == Goal::Same(None) && self.published().is_none();
        if is_unpublished { catalogue::near_miss(self.cubes()?) } else { None }
    }

    /// The part of a tower's search that it answers, unless it is of the whole.
    pub(crate) fn part(&self) -> Option<tower::Part> {
        if let Goal::Tower(_, part) = self.question.goal { part } else { None }
    }

    /// Writes DIMACS CNF of the obstacle that was found, or else of all the cubes.
    ///
    /// # Errors
    /// As [`Puzzle::write_formula`](super::Puzzle::write_formula).
    pub fn write_formula(&self, out: &mut dyn Write) -> io::Result<()> {
        let cubes = self.cubes().ok_or(io::ErrorKind::InvalidInput)?;
        match self.obstacle() {
            [] => tower::write_cnf(cubes, out),
            obstacle => tower::write_cnf_of(cubes, obstacle, out),
        }
    }
}
