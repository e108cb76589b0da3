//! Marking people's answers to worksheets.

use super::handout::in_language;
use crate::messages::{Message, Phrase, message, say};
use crate::read::answers::{self, Sheet, Sides};
use crate::verify::table::{Names, faults};
use crate::{Budget, Cubes, Language, Refusal, printable, tower};
use std::fmt;
use std::io::Read;

/// The verdict on one answer. It prints as the question, `right` or `wrong`, and each fault.
#[derive(Clone, Debug)]
pub struct Mark {
    heading: Option<String>,
    question: Message,
    faults: Vec<Message>,
}

impl Mark {
    /// Marks each answer in a text: a table of the four sides, or the words "no tower". Among several puzzles, each
    /// answer stands under a heading such as `Puzzle 3`. There are no marks if nothing in the text looks like an answer.
    ///
    /// ```
    /// use cubewright::{Budget, ask::Mark, read};
    ///
    /// let puzzles = [read::tower("RRRRRR RGRGBB")?];
    /// let marks = Mark::each(&puzzles, "cube 2: G R G R\ncube 1: R R R R".as_bytes(), &Budget::new())?;
    /// assert_eq!(marks[0].faults(), ["R is twice on the right", "R is twice on the left"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a row cannot be read, an answer is to none of the puzzles, or the budget runs out in deciding "no tower".
    pub fn each(puzzles: &[Cubes], answers: impl Read, budget: &Budget) -> Result<Vec<Mark>, Refusal> {
        let names = |cubes: &Cubes| {
            Names::new(
                cubes,
                &Vec::from_iter(Language::ALL.iter().map(|&language| in_language(cubes, language))),
            )
        };
        let names = Vec::from_iter(puzzles.iter().map(names));
        let sheets = answers::sheets(answers, &|word| names.iter().any(|names| names.knows(word)))?;
        let mark = |sheet: &Sheet| {
            let index = match (&sheet.heading, puzzles.len()) {
                (Some((number, _)), all) if (1..=all).contains(number) => number - 1,
                // A sheet has its number in the class's set, which one puzzle on its own has lost.
                (_, 1) if sheets.iter().all(|other| other.number() == sheet.number()) => 0,
                (Some((number, _)), puzzles) => {
                    return Err(Refusal::new(message!("mark-no-such-puzzle", number, puzzles)));
                }
                (None, puzzles) => return Err(Refusal::new(message!("mark-which-puzzle", puzzles))),
            };
            Mark::of(&puzzles[index], &names[index], sheet, budget)
        };
        sheets.iter().map(mark).collect()
    }

    /// Marks a table with each cube's front, right, back and left, in the cubes' order. No rows stand for "no tower".
    ///
    /// # Errors
    /// If the budget runs out in deciding "no tower".
    pub fn of_table(cubes: &Cubes, rows: &[[String; 4]], budget: &Budget) -> Result<Mark, Refusal> {
        let sides =
            |(number, labels): (_, &[String; 4])| Sides { cube: Some(number), labels: labels.clone() };
        let sheet = Sheet {
            heading: None,
            says_no_tower: rows.is_empty(),
            rows: (1..).zip(rows).map(sides).collect(),
        };
        Mark::of(cubes, &Names::new(cubes, &[]), &sheet, budget)
    }

    fn of(cubes: &Cubes, names: &Names, sheet: &Sheet, budget: &Budget) -> Result<Mark, Refusal> {
        let faults = match (sheet.says_no_tower, sheet.rows.is_empty()) {
            (false, false) => faults(cubes, names, &sheet.rows),
            (false, true) => vec![Phrase("mark-blank").into()],
            (true, false) => vec![Phrase("mark-both").into()],
            (true, true) => match tower::first(cubes, budget)? {
                solution if !solution.exact => return Err(Refusal::new(Phrase("tower-stopped"))),
                solution => solution.tower.iter().map(|_| Phrase("mark-has-tower").into()).collect(),
            },
        };
        let subject = message!("question-cubes", cubes = cubes.len(), colours = cubes.colours().len());
        let question =
            message!("mark-question", subject, order = cubes.order(), says_no_tower = sheet.says_no_tower);
        Ok(Mark { heading: sheet.heading.as_ref().map(|(_, heading)| heading.clone()), question, faults })
    }

    /// Whether it has no fault.
    pub fn is_right(&self) -> bool {
        self.faults.is_empty()
    }

    /// What is wrong, in a pupil's words.
    pub fn faults(&self) -> Vec<String> {
        self.faults.iter().map(Message::text).collect()
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.heading.iter().try_for_each(|heading| writeln!(f, "{}", printable(heading)))?;
        writeln!(f, "{}", say!("verify-question", question = self.question.text()))?;
        writeln!(f, "{}", if self.is_right() { Phrase("mark-right") } else { Phrase("mark-wrong") })?;
        self.faults.iter().try_for_each(|fault| writeln!(f, "  {fault}"))
    }
}
