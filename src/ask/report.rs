//! An answer that is borrowed, and the short searches that showing it calls for.

use crate::messages::{Message, message};
use crate::picture::{Paper, Picture};
use crate::report::{Asides, Style, Subject, View};
use crate::tower::{self, Count, Tower};
use crate::{BigUint, Budget, Cubes, Job, Refusal, Remedy, arrange, block, repaint};
use std::io::{self, Write};

/// A count of no more cubes and nodes than these is quick enough to follow with the `graph` count.
const MOST_CUBES_TO_RECOUNT: usize = 40;
const MOST_NODES_TO_RECOUNT: u64 = 1_000_000;

/// A problem with its solution, ready to be written or drawn. An [`Answer`](super::Answer) gives one, and so
/// does what a solver returns.
#[derive(Clone, Copy)]
pub struct Report<'a>(pub(crate) View<'a>);

impl<'a> Report<'a> {
    /// The most cells that are worth [listing](Report::with_cells): a shape of 256 a side, and some gigabytes of JSON.
    pub const MOST_CELLS_LISTED: u128 = 1 << 24;

    pub(crate) fn of(subject: Subject<'a>) -> Report<'a> {
        Report(View { subject, reading: Default::default(), with_cells: false, part: None })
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

    /// Marks a `tower` result as that of [one part](tower::search_part) of the search.
    pub fn of_part(self, part: impl Into<Option<tower::Part>>) -> Report<'a> {
        Report(View { part: part.into().filter(|_| self.job() == Job::Tower), ..self.0 })
    }

    /// Records what the reader was told, so that `verify` reads the input the same way.
    pub fn read_with(self, options: crate::read::Options) -> Report<'a> {
        Report(View { reading: options, ..self.0 })
    }

    /// Makes a `block` result's JSON give each cell's position, kind of die and faces, however many there are.
    pub fn with_cells(self) -> Report<'a> {
        Report(View { with_cells: true, ..self.0 })
    }

    /// [`Report::with_cells`], up to a limit.
    ///
    /// # Errors
    /// If the solid has more than [`Report::MOST_CELLS_LISTED`].
    pub fn try_with_cells(self) -> Result<Report<'a>, Refusal> {
        match self.0.subject {
            Subject::Block(problem, ..) if problem.solid().cells() > Report::MOST_CELLS_LISTED => {
                let (limit, cells) = (Report::MOST_CELLS_LISTED, problem.solid().cells());
                Err(Refusal::new(message!("solid-too-large-to-list", limit, cells)))
            }
            _ => Ok(self.with_cells()),
        }
    }

    /// The job that it is a result of.
    pub fn job(&self) -> Job {
        self.0.subject.job()
    }

    /// Whether the search ran to its end.
    pub fn is_exact(&self) -> bool {
        self.0.subject.is_exact()
    }

    /// The result in a sentence or two, as [`Style::Show`] starts.
    pub fn headline(&self) -> String {
        self.0.headline(&Asides { graph_count: self.graph_count(), reason: None })
    }

    /// What the user's controls can do next, where the result gives no reason of its own.
    pub fn remedy(&self) -> Option<Remedy> {
        let remedy = if self.job() == Job::Tower { Remedy::FindObstacle } else { Remedy::WriteFormula };
        tower::counting_argument(&self.unstackable()?).is_none().then_some(remedy)
    }

    /// Writes the result in a style.
    ///
    /// # Errors
    /// If writing fails, or with [`io::ErrorKind::InvalidInput`] if the solution does not fit the problem.
    pub fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        self.0.write(style, &self.asides(style), None, out)
    }

    /// As [`Report::write`], but the JSON's list of thousands of cubes to repaint ends early once the budget
    /// is spent. The result still has its answer or bounds and its target, and still verifies.
    ///
    /// # Errors
    /// As [`Report::write`].
    pub fn write_within(&self, style: Style, budget: &Budget, out: &mut dyn Write) -> io::Result<()> {
        self.0.write(style, &self.asides(style), Some(budget), out)
    }

    /// With no paper, there are no building instructions.
    pub(crate) fn picture(&self, gallery: Option<&[Tower]>, paper: Option<Paper>) -> Picture {
        Picture::of_view(&self.0, &self.asides(Style::Show), gallery, paper)
    }

    fn asides(&self, style: Style) -> Asides {
        match style {
            Style::Show => Asides { graph_count: self.graph_count(), reason: self.reason() },
            Style::Json if self.job() == Job::Obstacle => Asides {
                graph_count: None,
                reason: self.unstackable().as_ref().and_then(tower::counting_argument),
            },
            _ => Asides::default(),
        }
    }

    /// People mean the `graph` count by "solutions", so it is shown beside any other wherever it is quick.
    fn graph_count(&self) -> Option<BigUint> {
        let (Subject::Tower(cubes, solution), None) = (self.0.subject, self.0.part) else { return None };
        let is_wanted = solution.exact && solution.tower.is_some() && solution.count? != Count::Graph;
        if !is_wanted || cubes.len() > MOST_CUBES_TO_RECOUNT || solution.nodes > MOST_NODES_TO_RECOUNT {
            return None;
        }
        Some(tower::count(cubes, Count::Graph, &Budget::new().threads(1)).ok()?.lower)
    }

    /// The cubes that it says cannot be stacked.
    fn unstackable(&self) -> Option<Cubes> {
        match self.0.subject {
            _ if self.0.part.is_some() => None,
            Subject::Tower(cubes, solution) if solution.exact && solution.tower.is_none() => {
                Some(cubes.clone())
            }
            Subject::Obstacle(cubes, obstacle) if !obstacle.cubes.is_empty() => {
                Some(cubes.subset(&obstacle.cubes))
            }
            _ => None,
        }
    }

    pub(super) fn reason(&self) -> Option<Message> {
        tower::counting_lesson(&self.unstackable()?)
    }

    /// Whether it shows that the cubes have no tower.
    #[cfg(feature = "cli")]
    pub(crate) fn calls_for_repair(&self) -> bool {
        match self.0.subject {
            Subject::Explanation(explanation) => explanation.is_decided() && explanation.tower().is_none(),
            _ => self.unstackable().is_some(),
        }
    }
}

impl Picture {
    /// Draws a result, on one page unless it is an explanation. If the solution does not fit the problem, the page
    /// says so, as do those of the other drawings.
    pub fn of(report: &Report) -> Picture {
        report.picture(None, None)
    }
}
