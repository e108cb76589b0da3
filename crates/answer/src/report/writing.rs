//! An answer in each style.

use super::problem_text::mended_text;
use super::stand_in::stand_in;
use super::style::Style;
use super::{bare, explanation, json, show};
use crate::ask::Answer;
use crate::ask::found::Found;
use cubewright_core::text::text_of;
use cubewright_core::{Budget, Language};
use std::io::{self, Write};

impl Answer {
    /// What [`Answer::write`] writes. For a dataset that was [refused](Answer::refusal), that is the line which
    /// stands in its place among a batch's answers.
    pub fn text(&self, style: Style) -> String {
        text_of(|out| self.write(style, out))
    }

    /// Writes it as the bare answer, for a person, or as JSON.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        self.write_with(style, None, out)
    }

    /// As [`Answer::write`], but the JSON's list of thousands of cubes to repaint ends early once the budget
    /// is spent. The result still has its answer or bounds and its target, and still verifies. The text of a repair then
    /// leaves out what its unknown faces could be.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write_within(&self, style: Style, budget: &Budget, out: &mut dyn Write) -> io::Result<()> {
        self.write_with(style, Some(budget), out)
    }

    fn write_with(&self, style: Style, budget: Option<&Budget>, out: &mut dyn Write) -> io::Result<()> {
        match (style, &self.found) {
            (Style::Json, _) => json::write(self, budget, out),
            (_, Found::Explanation(explanation)) => explanation::write(explanation, out),
            (Style::Answer, _) | (_, Found::Merged(..)) => bare::write(self, out),
            (_, Found::Repaint(cubes, solution)) => show::cubes::repaint(cubes, solution, out),
            (_, Found::Tower(cubes, solution)) if self.part().is_none() => {
                show::cubes::tower(cubes, solution, self.graph_count(), self.reason(), out)
            }
            (_, Found::Obstacle(cubes, obstacle)) => {
                show::cubes::obstacle(cubes, obstacle, self.reason(), out)
            }
            (_, Found::Repair(cubes, repair)) => {
                let unknowns = self.could_be(budget.unwrap_or(&Budget::new()));
                show::repair::repair(cubes, repair, &unknowns, out)
            }
            (_, Found::Arrange(problem, solution)) => show::arrange::arrange(problem, solution, out),
            (_, Found::Block(problem, solution, _)) => show::block::block(problem, solution, out),
            (_, Found::Likeness(likeness)) => show::likeness::likeness(likeness, out),
            _ => writeln!(out, "{}", self.headline()),
        }
    }

    /// The answer in a sentence or two, as [`Style::Show`] starts.
    pub fn headline(&self) -> String {
        match &self.found {
            Found::Repaint(_, solution) => show::cubes::repaint_headline(solution),
            Found::Tower(_, solution) | Found::Merged(solution, _) if self.part().is_none() => {
                show::cubes::tower_headline(solution, self.graph_count().as_ref())
            }
            Found::Obstacle(_, obstacle) => show::cubes::obstacle_headline(obstacle),
            Found::Repair(cubes, repair) => show::repair::headline(cubes, repair),
            Found::Explanation(explanation) => explanation::headline(explanation),
            Found::Arrange(_, solution) => show::arrange::arrange_headline(solution),
            Found::Block(problem, solution, _) => show::block::block_headline(problem, solution),
            Found::Likeness(likeness) => show::likeness::headline(likeness),
            _ => stand_in(self, Language::current()),
        }
    }

    /// The cubes that `repair` has made, as input for any job. The dataset with this `number`, from 1, follows on
    /// from those before it.
    pub fn mended_text(&self, number: usize) -> Option<String> {
        Some(mended_text(&self.repair()?.best.as_ref()?.cubes, number == 1))
    }
}
