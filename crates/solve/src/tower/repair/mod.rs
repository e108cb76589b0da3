//! The fewest faces to repaint so that the cubes can be stacked.
//!
//! However the cubes stand, each face beyond two that a colour has on an axis must be repainted, and can be. So the
//! answer is the least number of such *repeats*. Local search lowers one bound on it, and branch and bound raises the other.

mod exactly;
mod local_search;
mod mended;
mod palette;
mod repeats;
mod search;
mod selections;
mod survivors;
#[cfg(test)]
mod tests;
mod unknown;
mod variants;
mod weighing;

pub use mended::Mended;
pub use unknown::{CouldBe, could_be};

use super::solve::{count, first};
use cubewright_core::budget::{Halt, Meter, Monitor, Stopped};
use cubewright_core::catalogue::Fit;
use cubewright_core::random::Random;
use cubewright_core::tower::{Count, check_repair, no_repair_has};
use cubewright_core::{Budget, Cubes, Error};
use local_search::LocalSearch;
use palette::{Painting, Palette};
use repeats::{Assignment, Pile, without_repeats};
use search::Search;
use serde::{Deserialize, Serialize};

const FIRST_NODES: u64 = 50;
const STEPS_FOR_A_NODE: u64 = 12;

/// The best repair that was found, and how good any can be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repair {
    /// The `graph` count that was asked for, if any.
    pub solutions: Option<u64>,
    /// No repair repaints fewer faces.
    pub lower: usize,
    /// `None` if a search for a number of solutions was stopped before it had any.
    pub best: Option<Mended>,
    /// The search nodes visited.
    pub nodes: u64,
    /// The published puzzles that fit, where faces were unknown.
    #[doc(hidden)]
    pub fits: Vec<Fit>,
    /// Whether the best is the first of those.
    #[doc(hidden)]
    pub is_published: bool,
}

impl Repair {
    /// The fewest faces to repaint, unless the search was stopped.
    pub fn answer(&self) -> Option<usize> {
        self.best.as_ref().map(|best| best.repaints).filter(|&repaints| repaints == self.lower)
    }

    /// The published puzzle that the repair makes of the cubes, with none of them lost.
    #[doc(hidden)]
    pub fn whole_fit(&self) -> Option<&Fit> {
        let (fit, best) = (self.fits.first()?, self.best.as_ref()?);
        (self.is_published && fit.cubes.len() == best.cubes.len()).then_some(fit)
    }

    /// Where unknown faces are all that is amiss, takes the first published puzzle for them, if it is an answer.
    #[doc(hidden)]
    pub fn prefer(&mut self, typed: &Cubes, fits: Vec<Fit>) {
        self.fits = fits;
        let Some(fit) = self.fits.first().filter(|_| self.answer() == Some(0)) else { return };
        let cubes = fit.cubes.subset(&Vec::from_iter(0..typed.len()));
        let Ok(counted) = count(&cubes, Count::Graph, &Budget::new().threads(1)) else { return };
        if self.solutions.map_or(counted.tower.is_some(), |wanted| counted.lower == wanted.into()) {
            self.best = Some(Mended { cubes, repaints: 0, tower: counted.tower });
            self.is_published = true;
        }
    }
}

/// Repaints the fewest faces so that the cubes can be stacked, or have exactly so many `graph` solutions.
///
/// A face may get any colour of the puzzle, or a new one while there are fewer colours than cubes. A face labelled `?`
/// is of unknown colour, and gets one at no cost.
///
/// # Errors
/// If there are no cubes or too many, or no repainting has that number of solutions.
pub fn repair(cubes: &Cubes, solutions: Option<u64>, budget: &Budget) -> Result<Repair, Error> {
    check_repair(cubes, solutions)?;
    let (palette, set) = Palette::of(cubes);
    let monitor = Monitor::new(budget);
    let mut meter = monitor.meter();
    let pile = set.pile();
    let (mut lower, assignment) = match solutions {
        Some(0) => (0, pile.assignment(vec![0; cubes.len()])),
        _ => least_repeats(&pile, budget, &mut meter),
    };
    let best = match solutions {
        None => {
            let mended = set.mended(&assignment, &mut Random::new(1));
            Some(palette.stacked(&mended, &assignment))
        }
        Some(wanted) => {
            let mut best = None;
            let outcome = exactly::search(&set, wanted, &assignment, (&mut lower, &mut best), &mut meter);
            if outcome.is_ok() && best.is_none() {
                return Err(no_repair_has(wanted));
            }
            best.map(|mended: Painting| {
                let cubes = palette.labelled(&mended);
                let tower = first(&cubes, &Budget::new().threads(1)).ok().and_then(|found| found.tower);
                Mended { cubes, repaints: set.repaints_to(&mended), tower }
            })
        }
    };
    drop(meter);
    Ok(Repair { solutions, lower, best, nodes: monitor.nodes(), fits: Vec::new(), is_published: false })
}

/// A lower bound and the best assignment, which meet unless the budget runs out. Groups that share no colour add up.
fn least_repeats(pile: &Pile, budget: &Budget, meter: &mut Meter) -> (usize, Assignment) {
    let groups = pile.components();
    let mut parts = Vec::from_iter(groups.iter().map(|(_, pile)| Component::new(pile)));
    let mut close_all = || -> Result<(), Stopped> {
        // Every group has a fair assignment before any is searched.
        for part in &mut parts {
            part.improve(FIRST_NODES.max(part.best.ways.len() as u64), meter)?;
        }
        for index in 0..parts.len() {
            while parts[index].lower < parts[index].best.repeats {
                let lower: i32 = parts.iter().map(|part| part.lower).sum();
                let upper: i32 = parts.iter().map(|part| part.best.repeats).sum();
                meter.monitor().set_bounds(lower as u32, upper as u32);
                parts[index].step(budget, meter)?;
            }
        }
        Ok(())
    };
    // A stop leaves the bounds as they stand.
    let _ = close_all();
    let mut ways = vec![0; pile.cubes.len()];
    for ((positions, _), part) in groups.iter().zip(&parts) {
        for (&position, &way) in positions.iter().zip(&part.best.ways) {
            ways[position] = way;
        }
    }
    (parts.iter().map(|part| part.lower as usize).sum(), pile.assignment(ways))
}

/// One group's two bounds, and the searches that bring them together.
struct Component<'a> {
    local_search: LocalSearch<'a>,
    search: Search<'a>,
    lower: i32,
    best: Assignment,
    nodes: u64,
}

impl<'a> Component<'a> {
    fn new(pile: &'a Pile) -> Component<'a> {
        let local_search = LocalSearch::new(pile);
        let best = local_search.assignment();
        // Each cube shows four faces, and the four sides have room for a colour four times.
        let lower = 4 * pile.cubes.len().saturating_sub(pile.colours) as i32;
        Component { local_search, search: Search::new(pile), lower, best, nodes: FIRST_NODES }
    }

    fn improve(&mut self, nodes: u64, meter: &mut Meter) -> Result<(), Stopped> {
        self.local_search.improve(STEPS_FOR_A_NODE * nodes, self.lower, &mut self.best, meter)
    }

    /// Meets the lower bound, raises it, or allows both searches more.
    fn step(&mut self, budget: &Budget, meter: &mut Meter) -> Result<(), Stopped> {
        let found = match self.search.decide(self.lower, self.nodes, meter) {
            Ok(found) => found,
            Err(Halt::Stopped) => return Err(Stopped),
            // The tower's own engines are much the quickest at that.
            Err(_) if self.lower == 0 => without_repeats(self.local_search.pile, budget)?,
            Err(_) => {
                self.nodes *= 4;
                return self.improve(self.nodes, meter);
            }
        };
        match found {
            Some(assignment) => self.best = assignment,
            None => self.lower += 1,
        }
        Ok(())
    }
}
