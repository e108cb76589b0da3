//! Marking people's answers to worksheets.

use super::handout::in_language;
use cubewright_core::cube::{fold_label, tidy_label};
use cubewright_core::messages::{Message, Phrase, message, say};
use cubewright_core::text::is_number;
use cubewright_core::{Budget, Cubes, Error, Language, printable};
use cubewright_read::Encoding;
use cubewright_read::answers::{self, Answer, Content, Sides, Unread};
use cubewright_solve::tower;
use cubewright_verify::table::{Names, faults};
use std::collections::BTreeSet;
use std::fmt;
use std::io::Read;
use std::ops::Bound;

/// The verdict of a [`Mark`], from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The answer has no fault.
    Right,
    /// Nobody answered this puzzle.
    Missing,
    /// The answer has a fault.
    Wrong,
    /// It is not plainly a table or plainly "no tower", so a person has to look at it.
    Unread,
}

impl Grade {
    /// `right`, `missing`, `wrong` or `unread`, in every language.
    pub fn name(self) -> &'static str {
        match self {
            Grade::Right => "right",
            Grade::Missing => "missing",
            Grade::Wrong => "wrong",
            Grade::Unread => "unread",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!("mark-grade", grade = self.name()))
    }
}

/// The verdict on one answer. It prints as the question, the verdict, and each fault.
#[derive(Clone, Debug)]
pub struct Mark {
    name: Option<String>,
    puzzle: Option<usize>,
    grade: Grade,
    question: Option<Message>,
    faults: Vec<Message>,
}

/// The puzzles that were handed out.
struct Sheets<'a> {
    puzzles: &'a [Cubes],
    names: Vec<Names>,
    colours: BTreeSet<String>,
    /// Whether each has a tower, once somebody has said that it has none.
    has_tower: Vec<Option<bool>>,
}

impl answers::Puzzles for Sheets<'_> {
    fn is_colour(&self, word: &str) -> bool {
        let word = fold_label(&tidy_label(word));
        let word = word.strip_suffix('색').filter(|stem| self.colours.contains(*stem)).unwrap_or(&word);
        let next = self.colours.range::<str, _>((Bound::Included(word), Bound::Unbounded)).next();
        next.is_some_and(|name| {
            name == word || (name.starts_with(word) && !is_number(word) && !word.is_empty())
        })
    }

    fn cubes(&self, puzzle: Option<usize>) -> Option<usize> {
        match self.puzzles {
            [only] => Some(only.len()),
            all => Some(all.get(puzzle?.checked_sub(1)?)?.len()),
        }
    }
}

impl<'a> Sheets<'a> {
    fn new(puzzles: &'a [Cubes]) -> Sheets<'a> {
        let translated =
            |cubes| Vec::from_iter(Language::ALL.iter().map(|&language| in_language(cubes, language)));
        let names = Vec::from_iter(puzzles.iter().map(|cubes| Names::new(cubes, &translated(cubes))));
        let colours = names.iter().flat_map(Names::all).map(fold_label).collect();
        Sheets { puzzles, names, colours, has_tower: vec![None; puzzles.len()] }
    }

    fn has_tower(&mut self, index: usize, budget: &Budget) -> Result<bool, Error> {
        if let Some(known) = self.has_tower[index] {
            return Ok(known);
        }
        let solution = tower::first(&self.puzzles[index], budget)?;
        if !solution.exact {
            return Err(Error::new(Phrase("tower-stopped")));
        }
        Ok(*self.has_tower[index].insert(solution.tower.is_some()))
    }

    /// `index` is that of the answer's puzzle, or why it has none.
    fn mark(
        &mut self,
        answer: Answer,
        index: Result<usize, Message>,
        budget: &Budget,
    ) -> Result<Mark, Error> {
        let mut question = None;
        if let Ok(index) = index
            && !matches!(answer.content, Content::Unread(_))
        {
            let (cubes, says_no_tower) = (&self.puzzles[index], matches!(answer.content, Content::NoTower));
            let subject = message!("question-cubes", cubes = cubes.len(), colours = cubes.colours().len());
            question =
                Some(message!("mark-question", subject, order = cubes.order().in_words(), says_no_tower));
        }
        let found = match (answer.content, index) {
            (Content::Unread(unread), _) => Err(unread),
            (_, Err(cause)) => Err(Unread { line: answer.line, cause }),
            (Content::Table(rows), Ok(index)) => faults(&self.puzzles[index], &self.names[index], &rows),
            (Content::NoTower, Ok(index)) if self.has_tower(index, budget)? => {
                Ok(vec![Phrase("mark-has-tower").into()])
            }
            (Content::NoTower, Ok(_)) => Ok(Vec::new()),
        };
        let (grade, faults) = match found {
            Ok(faults) => (if faults.is_empty() { Grade::Right } else { Grade::Wrong }, faults),
            // A table that was not typed has no lines.
            Err(Unread { line: 0, cause }) => (Grade::Unread, vec![cause]),
            Err(Unread { line, cause }) => (Grade::Unread, vec![message!("at-line", line, message = cause)]),
        };
        Ok(Mark { name: answer.name, puzzle: answer.puzzle, grade, question, faults })
    }
}

impl Mark {
    /// Marks each answer in a text: a table of the four sides, or the words "no tower". Among several puzzles, each
    /// answer stands under a heading such as `NAME, puzzle 3`, or in a spreadsheet with a `puzzle` column. There are no
    /// marks if nothing in the text looks like an answer. [`Grades`](super::Grades) has them for a whole class.
    ///
    /// # Errors
    /// If the answers are not text or are too long, or the budget runs out in deciding "no tower".
    pub fn each(puzzles: &[Cubes], answers: impl Read + Send, budget: &Budget) -> Result<Vec<Mark>, Error> {
        Mark::each_in(puzzles, answers, None, budget)
    }

    pub(super) fn each_in(
        puzzles: &[Cubes],
        answers: impl Read + Send,
        encoding: Option<Encoding>,
        budget: &Budget,
    ) -> Result<Vec<Mark>, Error> {
        let mut sheets = Sheets::new(puzzles);
        let answers = answers::read(Box::new(answers), encoding, &sheets)?;
        // A sheet has its number in the class's set, which one puzzle on its own has lost.
        let numbers = BTreeSet::from_iter(answers.iter().filter_map(|answer| answer.puzzle));
        let is_of_one = puzzles.len() == 1 && numbers.len() <= 1;
        let mut marks = Vec::new();
        for answer in answers {
            let index = match (answer.puzzle, puzzles.len()) {
                _ if is_of_one => Ok(0),
                (Some(number), all) if (1..=all).contains(&number) => Ok(number - 1),
                (Some(number), puzzles) => Err(message!("mark-no-such-puzzle", number, puzzles)),
                (None, _) => Err(Phrase("mark-which-puzzle").into()),
            };
            let puzzle = answer.puzzle.or(is_of_one.then_some(1));
            marks.push(sheets.mark(Answer { puzzle, ..answer }, index, budget)?);
        }
        Ok(marks)
    }

    /// Marks a table with each cube's front, right, back and left, in the cubes' order. No rows stand for "no tower".
    ///
    /// # Errors
    /// If the budget runs out in deciding "no tower".
    pub fn of_table(cubes: &Cubes, rows: &[[String; 4]], budget: &Budget) -> Result<Mark, Error> {
        let sides = |(number, labels): (_, &[String; 4])| Sides {
            line: 0,
            cube: Some(number),
            labels: labels.clone(),
        };
        let content = if rows.is_empty() {
            Content::NoTower
        } else {
            Content::Table((1..).zip(rows).map(sides).collect())
        };
        let answer = Answer { name: None, puzzle: None, line: 0, content, is_stray: false };
        Sheets::new(std::slice::from_ref(cubes)).mark(answer, Ok(0), budget)
    }

    pub(super) fn missing(puzzle: usize) -> Mark {
        Mark { name: None, puzzle: Some(puzzle), grade: Grade::Missing, question: None, faults: Vec::new() }
    }

    /// Whose answer it is, if that was written.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The number of its puzzle, from 1, unless that is not known.
    pub fn puzzle(&self) -> Option<usize> {
        self.puzzle
    }

    /// The verdict.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// Whether it was read, and has no fault.
    pub fn is_right(&self) -> bool {
        self.grade == Grade::Right
    }

    /// What is wrong, in a pupil's words, or the line that is unread and why.
    pub fn faults(&self) -> Vec<String> {
        self.faults.iter().map(Message::text).collect()
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.name {
            writeln!(f, "{}", printable(name))?;
        }
        if let Some(question) = &self.question {
            writeln!(f, "{}", say!("verify-question", question = question.text()))?;
        }
        writeln!(f, "{}", self.grade)?;
        self.faults.iter().try_for_each(|fault| writeln!(f, "  {fault}"))
    }
}
