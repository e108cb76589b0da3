//! A [`Question`], its [`Answer`], and a [`Batch`] of them.
//!
//! ```
//! use cubewright::ask::Question;
//! use cubewright::{Budget, report::Style, tower::Count};
//!
//! let question = Question::tower(Count::Placements);
//! let puzzle = question.read_one("RRGRBY YGBGRB GRYBRY RYGBGY".as_bytes()).puzzle?;
//! let answer = question.ask(puzzle, &Budget::new())?;
//! assert_eq!(answer.value(), Some(8.into()));
//! println!("{question}\n{}", answer.text(Style::Show));
//! # Ok::<(), cubewright::Refusal>(())
//! ```
//!
//! Questions, puzzles and answers work with serde, to pass between programs of one release. To keep an answer,
//! store its [JSON](crate::report::Style::Json), which every later release reads.
//!
//! A [`Batch`] answers many datasets in their order, on all cores:
//!
//! ```
//! use cubewright::ask::{Batch, Question};
//!
//! let question = Question::repaint(Default::default());
//! let datasets = question.read("2\na b c d e f\nf b c d e a\n1\na b c d e f\n".as_bytes());
//! let turns = Batch::new(question, cubewright::Budget::new()).start(datasets);
//! let values = Vec::from_iter(turns.map(|turn| turn.answer().value()));
//! assert_eq!(values, [Some(2.into()), Some(0.into())]);
//! ```
//!
//! [`Grades`] has the marks of a whole class:
//!
//! ```
//! use cubewright::ask::{Grade, Grades};
//! use cubewright::{Budget, read};
//!
//! let puzzles = [read::tower("RRRRRR RRRRRR")?, read::tower("RRRRRR GGGGGG")?];
//! let grades = Grades::new(&puzzles, "Ann, puzzle 1: no tower".as_bytes(), None, &Budget::new())?;
//! assert_eq!(grades.marks()[0].name(), Some("Ann"));
//! assert_eq!(grades.marks()[1].grade(), Grade::Missing);
//! assert!(grades.to_csv().ends_with("Ann,1,right,\r\n,2,missing,\r\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Mark`] is the verdict on a person's answer to a worksheet:
//!
//! ```
//! use cubewright::{Budget, ask::Mark, read};
//!
//! let puzzles = [read::tower("RRRRRR RGRGBB")?];
//! let marks = Mark::each(&puzzles, "cube 2: G R G R\ncube 1: R R R R".as_bytes(), &Budget::new())?;
//! assert_eq!(marks[0].faults(), ["R is twice on the right", "R is twice on the left"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use cubewright_answer::ask::{
    Answer, Answers, Batch, Booklet, Dataset, Grade, Grades, Handout, Listed, Mark, Pending, Puzzle,
    Question, Target, confirm,
};
