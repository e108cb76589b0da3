//! A [`Question`], its [`Answer`], and a [`Batch`] of them: all that the tool, Python and the playground call.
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

mod answer;
mod asking;
pub(crate) mod batch;
mod column;
mod confirming;
mod design;
mod game;
mod grades;
mod handout;
mod likeness;
mod listing;
mod marking;
mod puzzle;
mod question;
mod report;
mod values;

pub use answer::Answer;
#[cfg(feature = "cli")]
pub(crate) use batch::{Answered, Task, Unit};
pub use batch::{Batch, Turn, Turns};
pub use design::{Census, Commission, Designs};
pub use game::{Aim, Game};
pub use grades::Grades;
pub use handout::{Booklet, Handout, tumbled};
pub use listing::Listed;
pub use marking::{Grade, Mark};
pub use puzzle::{Dataset, Puzzle};
pub use question::{Question, Target};
pub use report::Report;
pub use values::{Value, names_faces};
