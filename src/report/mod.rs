//! Solutions as the judge's answer, as text for a person, and as JSON.
//!
//! ```
//! use cubewright::report::{Report, Style};
//! use cubewright::{Budget, read, tower};
//!
//! let cubes = read::tower("YBRBRG GYBGBY RGBYYR YBGBYY")?;
//! let solution = tower::count(&cubes, tower::Count::Views, &Budget::new())?;
//! let mut json = Vec::new();
//! Report::tower(&cubes, &solution).write(Style::Json, &mut json)?;
//! assert!(json.starts_with(br#"{"job":"tower","exact":true,"answer":"2""#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod json;
mod listing;
mod show_block;
mod show_cubes;
mod table;

pub use listing::Listing;
pub(crate) use show_block::{block_headline, group_rows};
pub(crate) use show_cubes::{obstacle_headline, repaint_headline, tower_headline};

use crate::{Cubes, FaceOrder, block, repaint, tower};
use std::io::{self, Write};

/// How a result is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// The judge's answer and nothing else. A stopped search gives its bounds in words.
    #[default]
    Answer,
    /// The answer with its witness, laid out for a person.
    Show,
    /// One JSON object on one line.
    Json,
}

#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Repaint(&'a Cubes, &'a repaint::Solution),
    Tower(&'a Cubes, &'a tower::Solution),
    Obstacle(&'a Cubes, &'a tower::Obstacle),
    Block(&'a block::Problem, &'a block::Solution, Option<&'a str>),
}

/// A problem with its solution, ready to be written or drawn.
///
/// The solution must be that problem's own; with another's, writing may panic.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub(crate) subject: Subject<'a>,
    faces: Option<FaceOrder>,
}

impl<'a> Report<'a> {
    /// A `repaint` result.
    pub fn repaint(cubes: &'a Cubes, solution: &'a repaint::Solution) -> Report<'a> {
        Report { subject: Subject::Repaint(cubes, solution), faces: None }
    }

    /// A `tower` result.
    pub fn tower(cubes: &'a Cubes, solution: &'a tower::Solution) -> Report<'a> {
        Report { subject: Subject::Tower(cubes, solution), faces: None }
    }

    /// An `obstacle` result.
    pub fn obstacle(cubes: &'a Cubes, obstacle: &'a tower::Obstacle) -> Report<'a> {
        Report { subject: Subject::Obstacle(cubes, obstacle), faces: None }
    }

    /// A `block` result. The JSON records `shape_path`, so that `verify` can find the shape.
    pub fn block(
        problem: &'a block::Problem,
        solution: &'a block::Solution,
        shape_path: Option<&'a str>,
    ) -> Report<'a> {
        Report { subject: Subject::Block(problem, solution, shape_path), faces: None }
    }

    /// Records the face order that the reader was given, so that `verify` reads the input the same way.
    pub fn read_with(self, options: crate::read::Options) -> Report<'a> {
        Report { faces: options.faces, ..self }
    }

    /// Whether the search ran to its end.
    pub fn is_exact(&self) -> bool {
        match self.subject {
            Subject::Repaint(_, solution) => solution.answer().is_some(),
            Subject::Tower(_, solution) => solution.exact,
            Subject::Obstacle(_, obstacle) => obstacle.exact,
            Subject::Block(..) => true,
        }
    }

    /// Writes the result in a style.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        match (style, self.subject) {
            (Style::Answer, subject) => answer::write(subject, out),
            (Style::Json, subject) => json::write(subject, self.faces, out),
            (Style::Show, Subject::Repaint(cubes, solution)) => show_cubes::repaint(cubes, solution, out),
            (Style::Show, Subject::Tower(cubes, solution)) => show_cubes::tower(cubes, solution, out),
            (Style::Show, Subject::Obstacle(cubes, obstacle)) => show_cubes::obstacle(cubes, obstacle, out),
            (Style::Show, Subject::Block(problem, solution, _)) => show_block::block(problem, solution, out),
        }
    }
}

/// A designed puzzle as `tower` input, with how it was made in comments.
pub fn design_text(design: &tower::Design) -> String {
    let tower::Request { cubes, solutions, seed, difficulty, .. } = design.request;
    let mut text = format!(
        "# cubewright design --cubes {cubes} --solutions {solutions} --seed {seed} --difficulty {}\n\
         # Faces: front, right, back, left, top, bottom. Dead ends in trying everything: {}\n",
        difficulty.name(),
        rounded(design.dead_ends),
    );
    for cube in design.cubes.faces() {
        text += &(FaceOrder::TOWER.list(&design.cubes.labels(cube)).join(" ") + "\n");
    }
    text
}

/// An estimate, with no more digits than it deserves.
pub(crate) fn rounded(estimate: f64) -> String {
    if estimate < 1e4 { format!("{estimate:.0}") } else { format!("about {estimate:.1e}") }
}

/// Which of a line's positions were taken as opposite.
fn order_note(order: FaceOrder) -> String {
    let [first, second, third] = order.opposite_positions().map(|[a, b]| format!("{} and {}", a + 1, b + 1));
    format!("Face order {order}: the opposite positions are {first}, {second}, {third}.")
}
