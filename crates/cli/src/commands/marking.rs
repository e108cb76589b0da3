//! `verify` with people's answers.

use crate::arguments::Limits;
use crate::io::exit::{Exit, Failure, Outcome, print};
use crate::io::inputs::{bad_input, worded};
use cubewright_answer::ask::{Grade, Grades, Mark, Question};
use cubewright_answer::front::files;
use cubewright_read as read;
use std::io;
use std::path::Path;

pub fn grades(
    input: &Path,
    reading: read::Options,
    answers: &[u8],
    path: &Path,
    limits: &Limits,
) -> Result<Grades, Failure> {
    let mut all = Vec::new();
    for (number, dataset) in (1..).zip(Question::tower(None).reading(reading).read(files::open(input)?)) {
        let puzzle =
            dataset.puzzle.map_err(|refusal| Failure::Refused(worded(input, &refusal, Some(number))))?;
        all.extend(puzzle.cubes().cloned());
    }
    Grades::new(&all, answers, reading.encoding, &limits.budget()).map_err(|error| bad_input(path, error))
}

/// Prints the marks, and writes the grade sheet to `sheet`.
pub fn report(grades: &Grades, sheet: Option<&Path>) -> Outcome {
    if let Some(path) = sheet.filter(|path| !files::is_standard(path)) {
        files::write(path, grades.to_csv().as_bytes())?;
    }
    let text = if sheet.is_some_and(files::is_standard) { grades.to_csv() } else { grades.to_string() };
    match print(text.as_bytes()) {
        // The exit code must tell of a failure even if nobody reads the text.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(failure) => return Err(failure),
        Ok(_) => {}
    }
    Ok(match grades.marks().iter().map(Mark::grade).max() {
        Some(Grade::Unread) => Exit::BadInput,
        Some(Grade::Wrong) => Exit::CheckFailed,
        _ => Exit::Answered,
    })
}
