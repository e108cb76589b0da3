//! The marks of a whole class, for the screen and as a grade sheet.

use super::marking::{Grade, Mark};
use cubewright_core::messages::{Phrase, say};
use cubewright_core::text::{csv, width};
use cubewright_core::{Budget, Cubes, Error, printable};
use cubewright_read::Encoding;
use std::collections::HashSet;
use std::fmt;
use std::io::Read;

/// A longer name pushes on its own line alone.
const WIDEST_NAME: usize = 32;

/// A mark for each answer in the order given, and then one for each puzzle that nobody answered.
///
/// It prints as a line for each answer, and the totals. One answer to one puzzle prints as its [`Mark`].
#[derive(Clone, Debug)]
pub struct Grades(Vec<Mark>);

impl Grades {
    /// How a grade sheet starts. Excel takes a file with no byte order mark for its own language's encoding.
    pub(crate) const CSV_HEADER: &str = "\u{feff}name,puzzle,verdict,faults";

    /// Marks the answers as [`Mark::each`] does. There are no marks at all if nothing looks like an answer.
    ///
    /// # Errors
    /// As [`Mark::each`].
    pub fn new(
        puzzles: &[Cubes],
        answers: impl Read + Send,
        encoding: Option<Encoding>,
        budget: &Budget,
    ) -> Result<Grades, Error> {
        let mut marks = Mark::each_in(puzzles, answers, encoding, budget)?;
        if !marks.is_empty() && puzzles.len() > 1 {
            let answered: HashSet<usize> = marks.iter().filter_map(Mark::puzzle).collect();
            marks.extend((1..=puzzles.len()).filter(|puzzle| !answered.contains(puzzle)).map(Mark::missing));
        }
        Ok(Grades(marks))
    }

    /// Those of the answers, and then those that are missing.
    pub fn marks(&self) -> &[Mark] {
        &self.0
    }

    /// The grade sheet, with the columns `name`, `puzzle`, `verdict` and `faults`.
    pub fn to_csv(&self) -> String {
        let mut sheet = format!("{}\r\n", Grades::CSV_HEADER);
        for mark in &self.0 {
            let [name, faults] = [mark.name().unwrap_or_default(), &mark.faults().join("; ")].map(csv::cell);
            sheet += &format!("{name},{},{},{faults}\r\n", puzzle_of(mark), mark.grade().name());
        }
        sheet
    }
}

fn puzzle_of(mark: &Mark) -> String {
    mark.puzzle().map(|number| number.to_string()).unwrap_or_default()
}

impl fmt::Display for Grades {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [only] = &self.0[..] {
            return only.fmt(f);
        }
        let (missing, answers): (Vec<&Mark>, Vec<&Mark>) =
            self.0.iter().partition(|mark| mark.grade() == Grade::Missing);
        let headings = [
            Phrase("grades-name"),
            Phrase("grades-puzzle"),
            Phrase("grades-verdict"),
            Phrase("grades-fault"),
        ];
        let mut rows = vec![headings.map(String::from)];
        for mark in &answers {
            let name = printable(mark.name().unwrap_or("-")).into_owned();
            let fault = mark.faults().into_iter().next().unwrap_or_default();
            rows.push([name, puzzle_of(mark), mark.grade().to_string(), fault]);
        }
        let widest =
            |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0).min(WIDEST_NAME);
        let widths = [0, 1, 2].map(widest);
        for row in &rows {
            let padded = |column: usize| {
                row[column].clone() + &" ".repeat(2 + widths[column].saturating_sub(width(&row[column])))
            };
            writeln!(f, "{}", ([0, 1, 2].map(padded).concat() + &row[3]).trim_end())?;
        }
        let total = |grade: Grade| answers.iter().filter(|mark| mark.grade() == grade).count();
        let [right, wrong, unread] = [Grade::Right, Grade::Wrong, Grade::Unread].map(total);
        writeln!(f, "\n{}", say!("grades-totals", right, wrong, unread))?;
        if !missing.is_empty() {
            let numbers = Vec::from_iter(missing.iter().copied().map(puzzle_of)).join(", ");
            writeln!(f, "{}", say!("grades-missing", numbers, puzzles = missing.len()))?;
        }
        Ok(())
    }
}
