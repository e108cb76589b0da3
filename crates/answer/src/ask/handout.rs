//! Pages for a class.

use super::puzzle::Puzzle;
use super::question::Question;
use crate::picture::{Paper, Picture};
use crate::report::summary_row;
use cubewright_core::messages::{Message, Phrase, say};
use cubewright_core::random::Random;
use cubewright_core::{Budget, Cubes, Error, Face, Language};
use cubewright_solve::tower;
use serde::{Deserialize, Serialize};

/// Few cubes of few colours may look solved however they lie.
const MOST_TUMBLES: usize = 50;

/// A kind of sheet for a tower puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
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
    /// The sheets of the puzzle that has this number in its set, from 1, as a [`Booklet`] has them.
    ///
    /// # Errors
    /// If a solution is needed, and the cubes are no tower puzzle.
    pub fn draw(self, cubes: &Cubes, number: usize, paper: Paper, budget: &Budget) -> Result<Picture, Error> {
        let mut booklet = Booklet::new(self, paper);
        booklet.add(&cubes.clone().into(), number, budget)?;
        Ok(booklet.finish())
    }
}

/// One kind of sheet for each of several puzzles. As HTML or PDF, the keys of several start with a page that sums them up.
#[derive(Clone, Debug)]
pub struct Booklet {
    handout: Handout,
    paper: Paper,
    tumbles: bool,
    pages: Picture,
    summary: Vec<Vec<String>>,
}

impl Booklet {
    /// With no puzzle yet.
    pub fn new(handout: Handout, paper: Paper) -> Booklet {
        Booklet { handout, paper, tumbles: true, pages: Picture::default(), summary: Vec::new() }
    }

    /// Sets whether the cubes are turned at random, as they are unless this is off, so that a puzzle that was typed
    /// solved does not give itself away. The same cubes are always turned alike, so sheets match their key.
    pub fn tumble(self, tumbles: bool) -> Booklet {
        Booklet { tumbles, ..self }
    }

    /// Adds the sheets of the puzzle that has this number in its set, from 1.
    ///
    /// # Errors
    /// If it is of dice, or a solution is needed and its cubes are no tower puzzle.
    pub fn add(&mut self, puzzle: &Puzzle, number: usize, budget: &Budget) -> Result<(), Error> {
        let cubes = in_language(puzzle.labelled()?, Language::current());
        let cubes = if self.tumbles { tumbled(&cubes) } else { cubes };
        let named = |title: String| puzzle.name().map_or(title.clone(), |name| format!("{title}: {name}"));
        let (title, paper) = (named(say!("worksheet-title", number)), self.paper);
        self.pages.append(match self.handout {
            Handout::Worksheet => Picture::worksheet(&cubes, &title, paper),
            Handout::Key => {
                let explanation = tower::explain(&cubes, budget)?;
                self.summary.push(summary_row(named(number.to_string()), &explanation));
                Picture::key(&explanation, &named(say!("key-title", number)), paper)
            }
            Handout::Nets => Picture::nets(&cubes, &title, paper),
            Handout::NetsWithSolution => with_solution(&cubes, &title, paper, budget)?,
        });
        Ok(())
    }

    /// The pages so far.
    pub fn pages(&self) -> &Picture {
        &self.pages
    }

    /// All its pages.
    pub fn finish(self) -> Picture {
        let mut picture = if self.summary.len() > 1 {
            Picture::summary(self.summary, self.paper)
        } else {
            Picture::default()
        };
        picture.append(self.pages);
        picture
    }
}

/// The cubes with their colours' English names in another language, if it has a name for every one.
pub(super) fn in_language(cubes: &Cubes, language: Language) -> Cubes {
    let [english, names] =
        [Language::English, language].map(|language| Message::from(Phrase("colour-names")).text_in(language));
    let name = |colour| {
        english.split(' ').zip(names.split(' ')).find(|&(english, _)| english == cubes.label(colour))
    };
    let names: Option<Vec<&str>> = cubes.colours().map(|colour| Some(name(colour)?.1)).collect();
    names.map_or_else(|| cubes.clone(), |names| cubes.renamed(&names))
}

/// The cubes as on a worksheet: turned so that, if it can be helped, they give nothing away.
pub fn tumbled(cubes: &Cubes) -> Cubes {
    let numbered = cubewright_core::format::fingerprint::numbered(cubes).flat_map(|cube| cube.0);
    let mut random =
        Random::new(numbered.fold(0, |seed, colour| Random::new(seed ^ u64::from(colour)).bits()));
    let mut tumbled = cubes.clone();
    for _ in 0..MOST_TUMBLES {
        for cube in &mut tumbled.faces {
            *cube = random.tumble(cube);
        }
        if !gives_away(&tumbled) {
            break;
        }
    }
    tumbled
}

/// Whether the cubes as they lie show half of a tower or more: their fronts and backs, or their rights and lefts.
fn gives_away(cubes: &Cubes) -> bool {
    let is_selection = |side: Face| {
        let mut ends = vec![0; cubes.colours().len()];
        for cube in cubes.faces() {
            ends[cube[side].index()] += 1;
            ends[cube[side.opposite()].index()] += 1;
        }
        ends.into_iter().all(|ends| ends <= 2)
    };
    is_selection(Face::F) || is_selection(Face::R)
}

pub(super) fn with_solution(
    cubes: &Cubes,
    title: &str,
    paper: Paper,
    budget: &Budget,
) -> Result<Picture, Error> {
    let answer = Question::tower(None).ask(cubes.clone(), budget)?;
    // A stopped search must not print that there is no solution.
    if !answer.is_exact() {
        return Ok(answer.picture(paper));
    }
    let mut picture = Picture::nets(cubes, title, paper);
    picture.append(Picture::solution(cubes, title, answer.found_tower(), paper));
    Ok(picture)
}
