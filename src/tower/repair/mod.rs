//! The fewest faces to repaint so that the cubes can be stacked.
//!
//! However the cubes stand, each face beyond two that a colour has on an axis must be repainted, and can be. So the
//! answer is the least number of such *repeats*. Local search lowers one bound on it, and branch and bound raises the other.

mod exactly;
mod palette;
mod repeats;
mod search;
mod selections;
mod survivors;
#[cfg(test)]
mod tests;
mod unknown;
mod variants;
mod wander;
mod weighing;

pub(crate) use unknown::CouldBe;

use super::problem::{Count, SizeError};
use super::solution::Tower;
use super::solve::{count, first};
use crate::budget::{Halt, Meter, Monitor, Stopped};
use crate::catalogue::Fit;
use crate::messages::message;
use crate::random::Random;
use crate::{Budget, Cubes, Face, Refusal};
use palette::{Palette, Set};
use repeats::{Pile, Stance, way_of};
use search::Search;
use serde::{Deserialize, Serialize};
use wander::Wanderer;

/// With a number of solutions, every repainting may have to be tried, so the cubes and colours are at most these.
const MOST_TO_COUNT: usize = 16;
const FIRST_NODES: u64 = 50;
const STEPS_FOR_A_NODE: u64 = 100;

/// The best repair that was found, and how good any can be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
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
    pub(crate) fits: Vec<Fit>,
    /// Whether the best is the first of those.
    pub(crate) is_published: bool,
    pub(crate) could_be: Vec<CouldBe>,
}

/// Cubes after a repair.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mended {
    /// They lie as the input's do, and every face has a colour.
    pub cubes: Cubes,
    /// The faces that were repainted. Unknown ones do not count.
    pub repaints: usize,
    /// A tower of them, unless they were to have no solution.
    pub tower: Option<Tower>,
}

impl Repair {
    /// The fewest faces to repaint, unless the search was stopped.
    pub fn answer(&self) -> Option<usize> {
        self.best.as_ref().map(|best| best.repaints).filter(|&repaints| repaints == self.lower)
    }

    /// Where unknown faces are all that is amiss, takes the first published puzzle for them, if it is an answer.
    pub(crate) fn prefer(&mut self, typed: &Cubes, fits: Vec<Fit>) {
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

impl Mended {
    /// Each cube, from 0, and face that has another label than it had `before`.
    pub fn changes(&self, before: &Cubes) -> Vec<(usize, Face)> {
        let mut changes = Vec::new();
        for (cube, (old, new)) in before.faces().iter().zip(self.cubes.faces()).enumerate() {
            let differs = |&face: &Face| before.label(old[face]) != self.cubes.label(new[face]);
            changes.extend(before.order().faces().into_iter().filter(differs).map(|face| (cube, face)));
        }
        changes
    }
}

pub(crate) fn check_repair(cubes: &Cubes, solutions: Option<u64>) -> Result<(), Refusal> {
    SizeError::check_tower(cubes)?;
    let Some(solutions) = solutions else { return Ok(()) };
    let colours = cubes.colours().len() - usize::from(cubes.unknown().is_some());
    if cubes.len().max(colours) > MOST_TO_COUNT {
        let cubes = cubes.len();
        return Err(Refusal::new(message!("repair-too-large", limit = MOST_TO_COUNT, cubes, colours)));
    }
    // Each cube has six ways, and exchanging the axes gives the same solution.
    if solutions > 6u64.pow(cubes.len() as u32) / 2 { Err(impossible(solutions)) } else { Ok(()) }
}

fn impossible(solutions: u64) -> Refusal {
    Refusal::new(message!("repair-impossible", solutions))
}

/// Repaints the fewest faces so that the cubes can be stacked, or have exactly so many `graph` solutions.
///
/// A face may get any colour of the puzzle, or a new one while there are fewer colours than cubes. A face labelled `?`
/// is of unknown colour, and gets one at no cost.
///
/// ```
/// use cubewright::{Budget, read, tower};
///
/// let cubes = read::tower("RRRRRR RRRRRR RRRRRR RRRRRR")?;
/// assert_eq!(tower::repair(&cubes, None, &Budget::new())?.answer(), Some(12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If there are no cubes or too many, or no repainting has that number of solutions.
pub fn repair(cubes: &Cubes, solutions: Option<u64>, budget: &Budget) -> Result<Repair, Refusal> {
    check_repair(cubes, solutions)?;
    let (palette, set) = Palette::of(cubes);
    let monitor = Monitor::new(budget);
    let mut meter = monitor.meter();
    let pile = set.pile();
    let (mut lower, stance) = match solutions {
        Some(0) => (0, pile.stance(vec![0; cubes.len()])),
        _ => least_repeats(&pile, budget, &mut meter),
    };
    let best = match solutions {
        None => {
            let mended = set.mended(&stance, &mut Random::new(1));
            Some(palette.stacked(&mended, &stance))
        }
        Some(wanted) => {
            let mut best = None;
            let outcome = exactly::search(&set, wanted, &stance, (&mut lower, &mut best), &mut meter);
            if outcome.is_ok() && best.is_none() {
                return Err(impossible(wanted));
            }
            best.map(|mended: Set| {
                let cubes = palette.labelled(&mended);
                let tower = first(&cubes, &Budget::new().threads(1)).ok().and_then(|found| found.tower);
                Mended { cubes, repaints: set.repaints_to(&mended), tower }
            })
        }
    };
    let mut repair = Repair {
        solutions,
        lower,
        best,
        nodes: 0,
        fits: Vec::new(),
        is_published: false,
        could_be: Vec::new(),
    };
    if repair.answer() == Some(0) {
        repair.could_be =
            unknown::could_be(&palette, &set, solutions, budget, &mut meter).unwrap_or_default();
    }
    drop(meter);
    Ok(Repair { nodes: monitor.nodes(), ..repair })
}

/// A lower bound and the best stance, which meet unless the budget runs out. Groups that share no colour add up.
fn least_repeats(pile: &Pile, budget: &Budget, meter: &mut Meter) -> (usize, Stance) {
    let groups = pile.groups();
    let mut parts = Vec::from_iter(groups.iter().map(|(_, group)| Closing::new(group)));
    let mut close_all = || -> Result<(), Stopped> {
        // Every group has a fair stance before any is searched.
        for part in &mut parts {
            part.wander(FIRST_NODES.max(part.pile.cubes.len() as u64), meter)?;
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
        positions.iter().zip(&part.best.ways).for_each(|(&position, &way)| ways[position] = way);
    }
    (parts.iter().map(|part| part.lower as usize).sum(), pile.stance(ways))
}

/// One group's two bounds, and the searches that bring them together.
struct Closing<'a> {
    pile: &'a Pile,
    wanderer: Wanderer<'a>,
    search: Search<'a>,
    lower: i32,
    best: Stance,
    nodes: u64,
}

impl<'a> Closing<'a> {
    fn new(pile: &'a Pile) -> Closing<'a> {
        let wanderer = Wanderer::new(pile);
        let best = wanderer.stance().clone();
        Closing { pile, wanderer, search: Search::new(pile), lower: 0, best, nodes: FIRST_NODES }
    }

    fn wander(&mut self, nodes: u64, meter: &mut Meter) -> Result<(), Stopped> {
        self.wanderer.go(STEPS_FOR_A_NODE * nodes, self.lower, &mut self.best, meter)
    }

    /// Meets the lower bound, raises it, or allows both searches more.
    fn step(&mut self, budget: &Budget, meter: &mut Meter) -> Result<(), Stopped> {
        let found = match self.search.decide(self.lower, self.nodes, meter) {
            Ok(found) => found,
            Err(Halt::Stopped) => return Err(Stopped),
            // The tower's own engines are much the quickest at that.
            Err(_) if self.lower == 0 => without_repeats(self.pile, budget)?,
            Err(_) => {
                self.nodes *= 4;
                return self.wander(self.nodes, meter);
            }
        };
        match found {
            Some(stance) => self.best = stance,
            None => self.lower += 1,
        }
        Ok(())
    }
}

fn without_repeats(pile: &Pile, budget: &Budget) -> Result<Option<Stance>, Stopped> {
    let solution = first(&pile.as_cubes(), budget).ok().filter(|solution| solution.exact).ok_or(Stopped)?;
    let way = |rotation: &crate::Rotation| {
        way_of([Face::F, Face::L].map(|side| rotation.source(side).axis() as usize))
    };
    Ok(solution.tower.map(|tower| pile.stance(tower.rotations.iter().map(way).collect())))
}
