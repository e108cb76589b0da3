//! New puzzles with a chosen number of solutions.

mod dead_ends;
mod designer;
mod request;

pub use dead_ends::dead_ends;
pub use request::{Design, DesignError, Difficulty, Request};

use super::problem::SizeError;
use crate::Budget;
use crate::budget::{Monitor, Stopped};
use designer::Designer;

/// Makes a puzzle with exactly the number of `graph` solutions asked for.
///
/// ```
/// use cubewright::{Budget, tower};
///
/// let puzzle = tower::design(tower::Request::new(6, 42).solutions(2), &Budget::new())?;
/// let counted = tower::count(&puzzle.cubes, tower::Count::Graph, &Budget::new())?;
/// assert_eq!(counted.answer(), Some(&2u32.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// See [`DesignError`].
pub fn design(request: Request, budget: &Budget) -> Result<Design, DesignError> {
    SizeError::check("a design", 3..=40, request.cubes).map_err(DesignError::Size)?;
    let monitor = Monitor::new(budget);
    let mut designer = Designer::new(request, monitor.meter());
    let mut candidates = designer.candidates().map_err(|Stopped| DesignError::Stopped)?;
    candidates.sort_by(|a, b| a.dead_ends.total_cmp(&b.dead_ends));
    let last = candidates.len().checked_sub(1).ok_or(DesignError::NotFound(request))?;
    Ok(candidates.swap_remove([0, last / 2, last][request.difficulty as usize]))
}
