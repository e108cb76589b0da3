//! A [`Question`], its [`Answer`], and a [`Batch`] of them: all that the tool, Python and the playground call.

mod answer;
mod asking;
pub mod batch;
mod column;
mod confirming;
mod design;
pub(crate) mod found;
mod game;
mod grades;
mod handout;
pub(crate) mod likeness;
mod listing;
mod marking;
mod puzzle;
mod question;
mod reasons;
mod settings;
mod values;

pub use answer::Answer;
pub use batch::{Answers, Batch, Pending};
pub use confirming::confirm;
pub use design::{Census, ClassRequest, Designs};
pub use game::{Aim, Game};
pub use grades::Grades;
pub use handout::{Booklet, Handout, tumbled};
pub use listing::Listed;
pub use marking::{Grade, Mark};
pub use puzzle::{Dataset, Puzzle};
pub use question::{Question, Target};
pub use settings::Settings;
pub use values::{Value, names_faces};
