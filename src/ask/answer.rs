//! What a question came to, as data.

use super::question::{Goal, Question};
use super::report::Report;
use crate::catalogue::{self, Entry};
use crate::messages::say;
use crate::picture::{Paper, Picture};
use crate::report::{Likeness, Style, Subject, View};
use crate::tower::{self, Explanation, Tower};
use crate::{Cubes, Refusal, Warning, arrange, block, merge, repaint};
use num_bigint::BigInt;
use serde::{Deserialize, Serialize};
use std::io::{self, Write};

/// An answer or its bounds, with a witness. It takes a language when it becomes text or a picture.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub(super) question: Question,
    pub(super) found: Found,
    #[serde(default)]
    pub(super) name: Option<String>,
    pub(super) seconds: Option<f64>,
    /// The first of the towers, if they were listed.
    pub(super) gallery: Option<Vec<Tower>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Found {
    Repaint(repaint::Solution, Cubes),
    Tower(tower::Solution, Cubes),
    Obstacle(tower::Obstacle, Cubes),
    Repair(Box<tower::Repair>, Cubes),
    Explanation(Box<Explanation>),
    Arrange(arrange::Solution, Box<arrange::Problem>),
    /// With the path of the shape.
    Block(Box<block::Solution>, Box<block::Problem>, Option<String>),
    Likeness(Box<Likeness>),
    /// From stored parts, which do not hold the cubes, with its JSON.
    Merged(tower::Solution, String),
    Refused(Refusal),
    Unread,
    Unasked,
}

impl Answer {
    pub(super) fn new(question: &Question, found: Found) -> Answer {
        Answer { question: question.clone(), found, name: None, seconds: None, gallery: None }
    }

    /// What stands for a bad dataset in a batch.
    pub(crate) fn refused(question: &Question, refusal: Refusal) -> Answer {
        Answer::new(question, Found::Refused(refusal))
    }

    /// What stands for an input that a stop came in the middle of.
    #[cfg(feature = "cli")]
    pub(crate) fn unread(question: &Question) -> Answer {
        Answer::new(question, Found::Unread)
    }

    /// The answer of a whole search from those of its parts. Stored parts do not hold the cubes, so it can
    /// be laid out and drawn only if `a_part` is given too.
    pub fn merged(parts: &merge::Merged, a_part: Option<&Answer>) -> Answer {
        let solution = parts.solution().clone();
        let question = Question::tower(solution.count).reading(parts.read_options());
        let found = match a_part.and_then(Answer::cubes) {
            Some(cubes) => Found::Tower(solution, cubes.clone()),
            None => Found::Merged(solution, text_of(|out| parts.write(Style::Json, out))),
        };
        Answer::new(&question, found)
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
        self.report().is_exact()
    }

    /// The number that was asked for, unless the search was stopped. Where only one solution was, it is 1 or 0.
    pub fn value(&self) -> Option<BigInt> {
        self.bounds().0.filter(|_| self.is_exact())
    }

    /// The least and the greatest that the number can be, as far as they are known.
    pub fn bounds(&self) -> (Option<BigInt>, Option<BigInt>) {
        self.report().0.subject.bounds()
    }

    /// The search nodes visited. It varies with the number of threads.
    pub fn nodes(&self) -> u64 {
        match &self.found {
            Found::Repaint(solution, _) => solution.nodes,
            Found::Tower(solution, _) => solution.nodes,
            Found::Obstacle(obstacle, _) => obstacle.nodes,
            Found::Repair(repair, _) => repair.nodes,
            Found::Arrange(solution, _) => solution.nodes,
            _ => 0,
        }
    }

    /// How long the search took, if there was one and a clock.
    pub fn seconds(&self) -> Option<f64> {
        self.seconds
    }

    /// Why a dataset in a [batch](super::Batch) has no answer.
    pub fn refusal(&self) -> Option<&Refusal> {
        if let Found::Refused(refusal) = &self.found { Some(refusal) } else { None }
    }

    /// The labelled cubes that it is about.
    pub fn cubes(&self) -> Option<&Cubes> {
        self.report().0.subject.cubes()
    }

    /// The tower that was found.
    pub fn tower(&self) -> Option<&Tower> {
        match &self.found {
            Found::Tower(solution, _) | Found::Merged(solution, _) => solution.tower.as_ref(),
            Found::Obstacle(obstacle, _) => obstacle.tower.as_ref(),
            Found::Explanation(explanation) => explanation.tower(),
            _ => None,
        }
    }

    /// The positions, from 0, of the cubes of the smallest obstacle that was found.
    pub fn obstacle(&self) -> &[usize] {
        if let Found::Obstacle(obstacle, _) = &self.found { &obstacle.cubes } else { &[] }
    }

    /// A short reason why the cubes of a tower or an obstacle cannot be stacked, if there is one.
    pub fn reason(&self) -> Option<String> {
        self.report().reason().map(|reason| reason.text())
    }

    /// What `repaint` makes of the cubes.
    pub fn repainting(&self) -> Option<&repaint::Solution> {
        if let Found::Repaint(solution, _) = &self.found { Some(solution) } else { None }
    }

    /// The number of cubes, or of kinds of dice. `None` if the puzzle was refused, or is not at hand.
    pub fn size(&self) -> Option<usize> {
        self.cubes().map(Cubes::len).or(self.plan().map(|(_, problem)| problem.dice().len()))
    }

    /// What `repair` makes of the cubes.
    pub fn repair(&self) -> Option<&tower::Repair> {
        if let Found::Repair(repair, _) = &self.found { Some(repair) } else { None }
    }

    /// The cubes as the puzzle that was asked about, with its name.
    #[cfg(feature = "cli")]
    pub(crate) fn puzzle(&self) -> Option<super::Puzzle> {
        Some(super::Puzzle::from(self.cubes()?.clone()).named(self.name.clone()))
    }

    /// The filling of a box that was found, with its box.
    pub fn filling(&self) -> Option<(&arrange::Filling, &arrange::Problem)> {
        let Found::Arrange(solution, problem) = &self.found else { return None };
        Some((solution.filling.as_ref()?, problem))
    }

    /// The cubes that `repair` has made, as input for any job. The dataset with this `number`, from 1, follows on
    /// from those before it.
    pub fn mended_text(&self, number: usize) -> Option<String> {
        Some(crate::report::mended_text(&self.repair()?.best.as_ref()?.cubes, number == 1))
    }

    /// How to build a solid of dice, with that solid.
    pub fn plan(&self) -> Option<(&block::Solution, &block::Problem)> {
        if let Found::Block(plan, problem, _) = &self.found { Some((plan, problem)) } else { None }
    }

    /// The published puzzle that matches best.
    pub fn published(&self) -> Option<&Entry> {
        let Found::Likeness(likeness) = &self.found else { return None };
        likeness.matches.first().map(|(_, entry)| entry)
    }

    /// For cubes that `same` did not find in the catalogue, or that `repair` did not make one of its puzzles: a
    /// published puzzle that they nearly are.
    pub fn near_miss(&self) -> Option<Warning> {
        if let Found::Repair(repair, cubes) = &self.found {
            let is_whole =
                repair.is_published && repair.fits.first().is_some_and(|fit| fit.cubes.len() == cubes.len());
            return catalogue::needs(cubes, &repair.fits).filter(|_| !is_whole);
        }
        let is_unpublished = self.question.goal == Goal::Same(None) && self.published().is_none();
        catalogue::near_miss(self.cubes().filter(|_| is_unpublished)?)
    }

    /// It as a [`Report`], which has more ways to be shown.
    pub fn report(&self) -> Report<'_> {
        let job = self.question.job();
        let subject = match &self.found {
            Found::Repaint(solution, cubes) => Subject::Repaint(cubes, solution),
            Found::Tower(solution, cubes) => Subject::Tower(cubes, solution),
            Found::Obstacle(obstacle, cubes) => Subject::Obstacle(cubes, obstacle),
            Found::Repair(repair, cubes) => Subject::Repair(cubes, repair),
            Found::Explanation(explanation) => Subject::Explanation(explanation),
            Found::Arrange(solution, problem) => Subject::Arrange(problem, solution),
            Found::Block(plan, problem, shape) => Subject::Block(problem, plan, shape.as_deref()),
            Found::Likeness(likeness) => Subject::Likeness(likeness),
            Found::Merged(solution, json) => Subject::Merged(solution, json),
            Found::Refused(refusal) => Subject::Refused(job, refusal),
            Found::Unread => Subject::Unread(job),
            Found::Unasked => Subject::Unasked(job),
        };
        let part = if let Goal::Tower(_, part) = self.question.goal { part } else { None };
        Report(View { subject, reading: self.question.reading, with_cells: false, part })
    }

    /// Writes it as the bare answer, for a person, or as JSON.
    ///
    /// # Errors
    /// As [`Report::write`].
    pub fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        self.report().write(style, out)
    }

    /// What [`Answer::write`] writes.
    pub fn text(&self, style: Style) -> String {
        text_of(|out| self.write(style, out))
    }

    /// The drawing. That of a solid is followed by its building instructions, on this paper.
    pub fn picture(&self, paper: Paper) -> Picture {
        self.report().picture(self.gallery.as_deref(), Some(paper))
    }

    /// The drawing as the key to the worksheet with this number. Only an explanation has a title of that kind.
    pub fn key(&self, number: usize, paper: Paper) -> Picture {
        match &self.found {
            Found::Explanation(explanation) => Picture::key(explanation, &say!("key-title", number), paper),
            _ => self.picture(paper),
        }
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

/// Memory takes anything, so an error is about what was to be written, and stands in its place.
pub(super) fn text_of(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut text = Vec::new();
    write(&mut text).map_or_else(|error| error.to_string(), |()| String::from_utf8_lossy(&text).into_owned())
}
