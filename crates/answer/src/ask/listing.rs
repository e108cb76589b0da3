//! Every solution of a count, as it is found.

use super::answer::Answer;
use super::found::Found;
use super::puzzle::Puzzle;
use super::question::{Goal, Question};
use crate::picture::MOST_IN_GALLERY;
use crate::report::Style;
use crate::report::listing::{self, Counted, Witness};
use cubewright_core::messages::Phrase;
use cubewright_core::text::text_of;
use cubewright_core::{Budget, Error};
use cubewright_solve::arrange;
use cubewright_solve::tower::{self, Tower};
use std::ops::ControlFlow;

/// One solution in a list.
#[derive(Clone, Copy)]
pub struct Listed<'a>(Witness<'a>);

impl<'a> Listed<'a> {
    /// The tower, unless it is the filling of a box.
    pub fn tower(&self) -> Option<&'a Tower> {
        if let Witness::Tower(_, tower) = self.0 { Some(tower) } else { None }
    }

    /// It as an item of the `solutions` in a JSON result.
    pub fn json(&self) -> String {
        text_of(|out| listing::write_item(self.0, 1, Style::Json, out))
    }
}

enum Event<'a> {
    Start(Counted<'a>),
    Found(Witness<'a>),
}

impl Question {
    /// Calls `visit` with one tower or filling for each solution that is counted, until it breaks. The answer counts
    /// those visited, and is exact if that was all. Its picture is a gallery of the first towers.
    ///
    /// # Errors
    /// As [`Question::check`], or if the question is not a whole count.
    pub fn each(
        &self,
        puzzle: impl Into<Puzzle>,
        budget: &Budget,
        mut visit: impl FnMut(Listed) -> ControlFlow<()>,
    ) -> Result<Answer, Error> {
        self.walk(puzzle.into(), budget, &mut |event| match event {
            Event::Start(_) => ControlFlow::Continue(()),
            Event::Found(witness) => visit(Listed(witness)),
        })
    }

    /// As [`Question::each`], as text in a style. `emit` gets what comes first, then each solution, and then the count.
    ///
    /// # Errors
    /// As [`Question::each`].
    pub fn list(
        &self,
        puzzle: impl Into<Puzzle>,
        style: Style,
        budget: &Budget,
        mut emit: impl FnMut(&str) -> ControlFlow<()>,
    ) -> Result<Answer, Error> {
        let mut listed = 0;
        let answer = self.walk(puzzle.into(), budget, &mut |event| {
            emit(&text_of(|out| match event {
                Event::Start(counted) => listing::write_start(counted, style, out),
                Event::Found(witness) => {
                    listed += 1;
                    listing::write_item(witness, listed, style, out)
                }
            }))
        })?;
        let _ = emit(&text_of(|out| listing::write_end(&answer, style, out)));
        Ok(answer)
    }

    fn walk(
        &self,
        puzzle: Puzzle,
        budget: &Budget,
        tell: &mut dyn FnMut(Event) -> ControlFlow<()>,
    ) -> Result<Answer, Error> {
        self.check(&puzzle)?;
        let mut gallery = Vec::new();
        let answer = self.of_cubes(puzzle, |cubes| match self.goal {
            Goal::Tower(Some(count), None) => {
                let _ = tell(Event::Start(Counted::Towers(&cubes, count)));
                let solution = tower::for_each(&cubes, count, budget, |tower| {
                    if gallery.len() < MOST_IN_GALLERY {
                        gallery.push(tower.clone());
                    }
                    tell(Event::Found(Witness::Tower(&cubes, tower)))
                })?;
                Ok(Found::Tower(cubes, solution))
            }
            Goal::Arrange(Some(count), ref rules) => {
                let problem = rules.problem(cubes)?;
                let _ = tell(Event::Start(Counted::Fillings(&problem, count)));
                let visit = |filling: &_| tell(Event::Found(Witness::Filling(&problem, filling)));
                let solution = arrange::for_each(&problem, count, budget, visit);
                Ok(Found::Arrange(Box::new(problem), solution))
            }
            _ => Err(Error::new(Phrase("question-has-no-list"))),
        })?;
        Ok(Answer { gallery: Some(gallery), ..answer })
    }
}
