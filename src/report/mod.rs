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
mod catalogue;
mod comparison;
mod explanation;
mod json;
mod listing;
mod problem_text;
mod show;
mod style;
mod subject;

pub(crate) use answer::write_tower_answer;
pub use catalogue::{write_catalogue, write_entry};
pub use comparison::{write_comparison, write_matches};
pub use explanation::write_explanation;
pub(crate) use explanation::{Block, lesson};
pub(crate) use json::{count_outcome, write_value};
pub use listing::{FillingListing, Listing};
pub use problem_text::{class_set_text, cubes_text, design_text, dice_text, write_class_set_json};
pub(crate) use show::arrange::{arrange_headline, layer_name, layer_steps, rules_sentence};
pub(crate) use show::block::{GROUP_HEADING, block_headline, group_rows};
pub(crate) use show::cubes::{obstacle_headline, repaint_headline, tower_headline};
pub(crate) use show::holding::holding;
pub use show::holding::holding_turned;
pub(crate) use show::layers::{Layer, each_layer, parts_list, why_no_layers};
pub use style::Style;
pub(crate) use subject::{MISMATCH, Subject, UNREAD, tower_fits};

use crate::format::result::{PartOf, Stamp};
use crate::{Budget, Cubes, FaceOrder, Job, Remedy, arrange, block, repaint, tower};
use std::io::{self, Write};

/// A problem with its solution, ready to be written or drawn.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub(crate) subject: Subject<'a>,
    faces: Option<FaceOrder>,
    with_cells: bool,
    part: Option<tower::Part>,
    error: Option<&'a str>,
}

impl<'a> Report<'a> {
    /// The most cells that are worth [listing](Report::with_cells): a shape of 256 a side, and some gigabytes of JSON.
    pub const MOST_CELLS_LISTED: u128 = 1 << 24;

    fn of(subject: Subject<'a>) -> Report<'a> {
        Report { subject, faces: None, with_cells: false, part: None, error: None }
    }

    /// A `repaint` result.
    pub fn repaint(cubes: &'a Cubes, solution: &'a repaint::Solution) -> Report<'a> {
        Report::of(Subject::Repaint(cubes, solution))
    }

    /// A `tower` result.
    pub fn tower(cubes: &'a Cubes, solution: &'a tower::Solution) -> Report<'a> {
        Report::of(Subject::Tower(cubes, solution))
    }

    /// An `obstacle` result.
    pub fn obstacle(cubes: &'a Cubes, obstacle: &'a tower::Obstacle) -> Report<'a> {
        Report::of(Subject::Obstacle(cubes, obstacle))
    }

    /// A `block` result. The JSON records `shape_path`, so that `verify` can find the shape.
    pub fn block(
        problem: &'a block::Problem,
        solution: &'a block::Solution,
        shape_path: Option<&'a str>,
    ) -> Report<'a> {
        Report::of(Subject::Block(problem, solution, shape_path))
    }

    /// An `arrange` result.
    pub fn arrange(problem: &'a arrange::Problem, solution: &'a arrange::Solution) -> Report<'a> {
        Report::of(Subject::Arrange(problem, solution))
    }

    /// The result of a job that was stopped before its input was read. It claims nothing.
    pub fn unread(job: Job) -> Report<'a> {
        Report::of(Subject::Unread(job))
    }

    /// What stands for a bad dataset in a batch. It claims nothing.
    pub fn refused(job: Job, cause: &'a str) -> Report<'a> {
        Report { error: Some(cause), ..Report::unread(job) }
    }

    /// Marks a `tower` result as that of [one part](tower::search_part) of the search.
    pub fn of_part(self, part: impl Into<Option<tower::Part>>) -> Report<'a> {
        Report { part: part.into().filter(|_| self.job() == Job::Tower), ..self }
    }

    /// The job that it is a result of.
    pub fn job(&self) -> Job {
        match self.subject {
            Subject::Repaint(..) => Job::Repaint,
            Subject::Tower(..) => Job::Tower,
            Subject::Obstacle(..) => Job::Obstacle,
            Subject::Arrange(..) => Job::Arrange,
            Subject::Block(..) => Job::Block,
            Subject::Unread(job) => job,
        }
    }

    /// What is shown and drawn in place of a result that is no whole answer.
    pub(crate) fn stand_in(&self) -> Option<String> {
        match (self.error, self.part, self.subject) {
            (Some(cause), ..) => Some(format!("error: {}", crate::printable(cause))),
            (_, Some(part), Subject::Tower(_, solution)) => Some(answer::part_sentence(solution, part)),
            _ => None,
        }
    }

    /// The result in one sentence, as [`Style::Show`] starts.
    pub fn headline(&self) -> String {
        self.stand_in().unwrap_or_else(|| match self.subject {
            subject if !subject.fits() => MISMATCH.into(),
            Subject::Repaint(_, solution) => repaint_headline(solution),
            Subject::Tower(cubes, solution) => tower_headline(cubes, solution),
            Subject::Obstacle(_, obstacle) => obstacle_headline(obstacle),
            Subject::Arrange(_, solution) => arrange_headline(solution),
            Subject::Block(problem, solution, _) => block_headline(problem, solution),
            Subject::Unread(_) => UNREAD.into(),
        })
    }

    /// What the user's controls can do next, where the result gives no reason of its own.
    pub fn remedy(&self) -> Option<Remedy> {
        match self.subject {
            _ if self.part.is_some() => None,
            Subject::Tower(cubes, solution) if solution.exact && solution.tower.is_none() => {
                tower::reason(cubes).is_none().then_some(Remedy::FindObstacle)
            }
            Subject::Obstacle(cubes, obstacle) if !obstacle.cubes.is_empty() => {
                tower::reason(&cubes.subset(&obstacle.cubes)).is_none().then_some(Remedy::WriteFormula)
            }
            _ => None,
        }
    }

    /// Records the face order that the reader was given, so that `verify` reads the input the same way.
    pub fn read_with(self, options: crate::read::Options) -> Report<'a> {
        Report { faces: options.faces, ..self }
    }

    /// Makes a `block` result's JSON give each cell's position, kind of die and faces, however many there are.
    pub fn with_cells(self) -> Report<'a> {
        Report { with_cells: true, ..self }
    }

    /// Whether the search ran to its end.
    pub fn is_exact(&self) -> bool {
        match self.subject {
            Subject::Repaint(_, solution) => solution.answer().is_some(),
            Subject::Tower(_, solution) => solution.exact,
            Subject::Obstacle(_, obstacle) => obstacle.exact,
            Subject::Arrange(_, solution) => solution.exact,
            Subject::Block(..) => true,
            Subject::Unread(_) => false,
        }
    }

    /// Writes the result in a style.
    ///
    /// # Errors
    /// If writing fails, or with [`io::ErrorKind::InvalidInput`] if the solution does not fit the problem.
    pub fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        self.write_with(style, None, out)
    }

    /// As [`Report::write`], but the JSON's list of thousands of cubes to repaint ends early once the budget
    /// is spent. The result still has its answer or bounds and its target, and still verifies.
    ///
    /// # Errors
    /// As [`Report::write`].
    pub fn write_within(&self, style: Style, budget: &Budget, out: &mut dyn Write) -> io::Result<()> {
        self.write_with(style, Some(budget), out)
    }

    fn write_with(&self, style: Style, budget: Option<&Budget>, out: &mut dyn Write) -> io::Result<()> {
        if !self.subject.fits() {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, MISMATCH.text()));
        }
        let is_bare_count = style == Style::Answer
            && matches!(self.subject, Subject::Tower(_, solution) if solution.count.is_some());
        if let Some(sentence) = self.stand_in().filter(|_| style != Style::Json && !is_bare_count) {
            return writeln!(out, "{sentence}");
        }
        match (style, self.subject) {
            (Style::Answer, subject) | (Style::Show, subject @ Subject::Unread(_)) => {
                answer::write(subject, out)
            }
            (Style::Json, subject) => json::write(
                subject,
                Stamp {
                    part: self.part.map(|part| PartOf {
                        number: part.number(),
                        of: part.of(),
                        scheme: tower::Part::SCHEME,
                    }),
                    error: self.error.map(String::from),
                    ..Stamp::new(self.faces, subject.hash(budget))
                },
                self.with_cells,
                budget,
                out,
            ),
            (Style::Show, Subject::Repaint(cubes, solution)) => show::cubes::repaint(cubes, solution, out),
            (Style::Show, Subject::Tower(cubes, solution)) => show::cubes::tower(cubes, solution, out),
            (Style::Show, Subject::Obstacle(cubes, obstacle)) => show::cubes::obstacle(cubes, obstacle, out),
            (Style::Show, Subject::Arrange(problem, solution)) => {
                show::arrange::arrange(problem, solution, out)
            }
            (Style::Show, Subject::Block(problem, solution, _)) => show::block::block(problem, solution, out),
        }
    }
}
