//! Stack cubes so that no side repeats a colour (Instant Insanity), and count the ways.
//!
//! ```
//! use cubewright::{Budget, read, tower};
//!
//! let cubes = read::tower("RRGRBY YGBGRB GRYBRY RYGBGY")?;
//! let solution = tower::count(&cubes, tower::Count::Graph, &Budget::new())?;
//! assert_eq!(solution.answer(), Some(&1u32.into()));
//! for (cube, rotation) in cubes.faces().iter().zip(&solution.tower.unwrap().rotations) {
//!     println!("{rotation}: {:?}", cubes.labels(&rotation.apply(cube)));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod branching;
mod census;
mod cnf;
mod counting;
mod cover;
mod design;
mod diagram;
mod difficulty;
mod finding;
mod group;
mod hidden;
mod hitting;
mod jiggle;
mod listing;
mod natural;
mod obstacle;
mod pairing;
mod parity;
mod piece;
mod pressure;
mod reason;
mod stacker;
mod standing;
mod strands;
mod tableau;
mod terms;
#[cfg(test)]
mod tests;

pub use census::census;
pub use cnf::write_cnf;
pub use design::{Design, DesignError, Difficulty, Request, design};
pub use difficulty::dead_ends;
pub use obstacle::{Obstacle, obstacle};
pub use reason::reason;

use crate::budget::{Meter, Monitor, Stopped};
use crate::{Budget, Cubes, Rotation};
use counting::Sums;
use group::{Group, Ties};
use num_bigint::BigUint;
use piece::Choice;
use standing::Standing;
use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};

/// The most cubes in a tower.
pub const MOST_CUBES: usize = 512;

/// When two solutions are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Count {
    /// They look the same, on four sides and on top, after turning the whole tower.
    #[default]
    Views,
    /// Their four sides match after turning the tower, or turning each cube upside down in place.
    Sides,
    /// Each cube has the same one of its 24 rotations.
    Placements,
    /// They put the same two sets of opposite pairs on the sides: what puzzle makers mean by one solution.
    Graph,
}

impl Count {
    /// Every count.
    pub const ALL: &[Count] = &[Count::Views, Count::Sides, Count::Placements, Count::Graph];

    /// The name used on the command line and in JSON.
    pub fn name(self) -> &'static str {
        ["views", "sides", "placements", "graph"][self as usize]
    }

    /// The count with this name.
    pub fn from_name(name: &str) -> Option<Count> {
        Count::ALL.iter().copied().find(|count| count.name() == name)
    }
}

/// A way to stack the cubes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tower {
    /// How each cube is turned, from the bottom up.
    pub rotations: Vec<Rotation>,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What was counted. `None` after [`first`], whose answer is 1 or 0.
    pub count: Option<Count>,
    /// Whether the search ran to its end.
    pub exact: bool,
    /// The answer is at least this.
    pub lower: BigUint,
    /// One tower, if any was found.
    pub tower: Option<Tower>,
    /// Search nodes visited. It varies with the number of threads.
    pub nodes: u64,
}

impl Solution {
    /// The answer, unless the search was stopped.
    pub fn answer(&self) -> Option<&BigUint> {
        self.exact.then_some(&self.lower)
    }
}

/// A number of cubes that is out of range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SizeError {
    job: &'static str,
    allowed: RangeInclusive<usize>,
    cubes: usize,
}

impl SizeError {
    fn check(job: &'static str, allowed: RangeInclusive<usize>, cubes: usize) -> Result<(), SizeError> {
        if allowed.contains(&cubes) { Ok(()) } else { Err(SizeError { job, allowed, cubes }) }
    }
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let SizeError { job, allowed, cubes } = self;
        write!(f, "{job} takes from {} to {} cubes, not {cubes}", allowed.start(), allowed.end())
    }
}

impl std::error::Error for SizeError {}

/// Why a search ended before it had visited everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Halt {
    Stopped,
    /// It used up the nodes that it was allowed.
    GaveUp,
    /// No more solutions are wanted.
    Enough,
}

impl From<Stopped> for Halt {
    fn from(Stopped: Stopped) -> Halt {
        Halt::Stopped
    }
}

/// Receives a choice for each member of a group.
type Visit<'a> = &'a mut dyn FnMut(&[Choice], &mut Meter) -> Result<(), Halt>;

fn first_visited(search: impl FnOnce(Visit) -> Result<(), Halt>) -> Result<Option<Vec<Choice>>, Halt> {
    let mut first = None;
    let outcome = search(&mut |solution, _| {
        first = Some(solution.to_vec());
        Err(Halt::Enough)
    });
    match outcome {
        Ok(()) | Err(Halt::Enough) => Ok(first),
        Err(halt) => Err(halt),
    }
}

fn whole_group(cubes: &Cubes) -> Result<Group, SizeError> {
    SizeError::check("a tower", 1..=MOST_CUBES, cubes.len())?;
    Ok(Group::whole(cubes.faces()))
}

fn stand<'a>(cubes: &Cubes, whole: &Group, parts: impl Iterator<Item = (&'a Group, &'a [Choice])>) -> Tower {
    let mut selections = vec![[[0; 2]; 2]; cubes.len()];
    parts.for_each(|(group, solution)| standing::enter(whole, group, solution, false, &mut selections));
    Standing::new(cubes, &selections).one_tower()
}

/// Counts the solutions and finds one of them.
///
/// The time is exponential in the largest group of cubes that share colours, unless they share them
/// only with near neighbours. Memory is bounded however many solutions there are.
///
/// # Errors
/// If there are no cubes, or more than [`MOST_CUBES`].
pub fn count(cubes: &Cubes, count: Count, budget: &Budget) -> Result<Solution, SizeError> {
    let whole = whole_group(cubes)?;
    let mut solution =
        Solution { count: Some(count), exact: true, lower: BigUint::ZERO, tower: None, nodes: 0 };
    let Some(groups) =
        whole.clone().split(if count == Count::Graph { Ties::Contested } else { Ties::Shared })
    else {
        return Ok(solution);
    };
    let (terms, monitor) = (terms::terms(count, cubes.len()), Monitor::new(budget));
    let mut parts: Vec<Sums> = groups.iter().map(|group| Sums::new(group, &terms)).collect();
    solution.exact = sum_parts(&mut parts, &mut monitor.meter()).is_ok();
    solution.nodes = monitor.nodes();
    if let Some(found) = parts.iter().map(|part| part.solution.as_deref()).collect::<Option<Vec<_>>>() {
        solution.tower = Some(stand(cubes, &whole, groups.iter().zip(found)));
        let products: Vec<BigUint> =
            (0..terms.len()).map(|term| parts.iter().map(|part| &part.sums[term]).product()).collect();
        solution.lower = terms::combine(&terms, &products).max(1u32.into());
    }
    Ok(solution)
}

/// One group with no solution settles the count, so each is checked for that before any long count.
fn sum_parts(parts: &mut [Sums], meter: &mut Meter) -> Result<(), Stopped> {
    for part in parts.iter_mut() {
        part.start(meter)?;
        if part.solution.is_none() {
            return Ok(());
        }
    }
    parts.iter_mut().try_for_each(|part| part.finish(meter))
}

/// Finds one tower, or proves that there is none. Spare colours make it fast.
///
/// # Errors
/// If there are no cubes, or more than [`MOST_CUBES`].
pub fn first(cubes: &Cubes, budget: &Budget) -> Result<Solution, SizeError> {
    let (whole, monitor) = (whole_group(cubes)?, Monitor::new(budget));
    let groups = whole.clone().split(Ties::Contested);
    let found: Result<Option<Vec<_>>, Stopped> = groups.as_ref().map_or(Ok(None), |groups| {
        let mut meter = monitor.meter();
        groups.iter().map(|group| finding::find(group, &mut meter)).collect()
    });
    let exact = found.is_ok();
    let tower = (found.ok().flatten())
        .map(|found| stand(cubes, &whole, groups.iter().flatten().zip(found.iter().map(Vec::as_slice))));
    Ok(Solution {
        count: None,
        exact,
        lower: u32::from(tower.is_some()).into(),
        tower,
        nodes: monitor.nodes(),
    })
}

/// Calls `visit` with one tower for each solution of `count`, as they are found, until it breaks.
/// The result counts the towers visited, and is exact if that was all of them.
///
/// # Errors
/// If there are no cubes, or more than [`MOST_CUBES`].
pub fn for_each(
    cubes: &Cubes,
    count: Count,
    budget: &Budget,
    mut visit: impl FnMut(&Tower) -> ControlFlow<()>,
) -> Result<Solution, SizeError> {
    let (whole, monitor) = (whole_group(cubes)?, Monitor::new(budget));
    let (mut visited, mut first) = (0u128, None);
    let outcome = whole.clone().split(Ties::Contested).map_or(Ok(()), |groups| {
        listing::each_pair(&whole, &groups, &mut monitor.meter(), &mut |selections, meter| {
            Standing::new(cubes, selections).each_tower(count, &mut |tower| {
                meter.work(2000 * cubes.len())?;
                visited += 1;
                first.get_or_insert_with(|| tower.clone());
                if visit(tower).is_break() { Err(Halt::Enough) } else { Ok(()) }
            })
        })
    });
    Ok(Solution {
        count: Some(count),
        exact: outcome.is_ok(),
        lower: visited.into(),
        tower: first,
        nodes: monitor.nodes(),
    })
}
