//! Finds one solution of a group, or proves that there is none.
//!
//! No one method suits every tower, so they take turns with growing patience. All limits count nodes,
//! never time, which keeps the solution found the same from run to run.

use super::diagram::{Diagram, Effort};
use super::group::Group;
use super::hidden::{Hidden, THREADS_FROM};
use super::jiggle::Jiggler;
use super::pairing::Pairing;
use super::piece::Choice;
use super::stacker::Stacker;
use super::tableau::Tableau;
use super::{Halt, first_visited, pressure};
use crate::budget::{Meter, Stopped};
use fearless_simd::Level;
use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;

pub type Found = Option<Vec<Choice>>;

/// Whether the search over hidden pairs is likely to end: not too many cubes have a choice of
/// them, and the colours are not too spare.
pub fn is_tight(group: &Group) -> bool {
    let undecided = group.pieces.iter().filter(|piece| piece.choices.count_ones() > 2).count();
    undecided <= 110 && 2 * group.surplus() <= group.len()
}

pub fn find(group: &Group, meter: &mut Meter) -> Result<Found, Stopped> {
    loop {
        if let Some(found) = find_within(group, u64::MAX, meter)? {
            return Ok(found);
        }
    }
}

/// `None` if no method succeeded with up to `most_patience` nodes.
pub fn find_within(group: &Group, most_patience: u64, meter: &mut Meter) -> Result<Option<Found>, Stopped> {
    match take_turns(group, most_patience, meter) {
        Ok(found) => Ok(Some(found)),
        Err(Halt::Stopped) => Err(Stopped),
        Err(Halt::GaveUp | Halt::Enough) => Ok(None),
    }
}

fn take_turns(group: &Group, most_patience: u64, meter: &mut Meter) -> Result<Found, Halt> {
    let (choices, surplus) = (group.choices(), group.surplus());
    let mut stacker = Stacker::new(group);
    let mut jiggler = Jiggler::new(group);
    (0..group.len()).for_each(|cube| jiggler.add(cube));
    let mut patience = 16 * group.len() as u64;
    for round in 0.. {
        if jiggler.mend(patience, meter)? {
            return Ok(jiggler.placed.into_iter().collect());
        }
        stacker.patience = patience;
        let mut outcome = stacker.find(&choices, meter);
        if outcome == Err(Halt::GaveUp)
            && group.len() > Tableau::MOST_CUBES
            && pressure::refutes(group, patience / 32, meter)?
        {
            return Ok(None);
        }
        if outcome == Err(Halt::GaveUp) && (round == 0 || round == 8) {
            let effort = if round == 0 { Effort::Brief } else { Effort::Full };
            if let Some(diagram) = Diagram::build(group, false, effort, meter)? {
                return first_visited(|visit| Pairing { group, diagram: &diagram }.search(meter, visit));
            }
        }
        // The less there is to spare, the sooner local search is given up for the complete search.
        if outcome == Err(Halt::GaveUp)
            && most_patience == u64::MAX
            && round >= surplus.min(10)
            && is_tight(group)
        {
            return Ok(search_to_the_end(group, meter)?);
        }
        if outcome == Err(Halt::GaveUp) {
            let search = Hidden::new(group, Level::new());
            outcome = first_visited(|visit| search.search(patience / 8, &Cell::new(0), meter, visit));
            meter.monitor().restart_share();
        }
        patience = patience.saturating_mul(2);
        if outcome != Err(Halt::GaveUp) || patience > most_patience {
            return outcome;
        }
    }
    Err(Halt::GaveUp)
}

/// The solution with the earliest ticket, whichever thread finds it.
fn search_to_the_end(group: &Group, meter: &mut Meter) -> Result<Found, Stopped> {
    let (search, monitor) = (Hidden::new(group, Level::new()), meter.monitor());
    monitor.restart_share();
    let results = monitor.workers(group.len() >= THREADS_FROM, || {
        let ticket = Cell::new(0);
        let found = first_visited(|visit| search.search(u64::MAX, &ticket, &mut monitor.meter(), visit));
        if let Ok(Some(_)) = found {
            search.last_wanted.fetch_min(ticket.get(), Relaxed);
        }
        (ticket.get(), found)
    });
    let stopped = results.iter().any(|(_, found)| found.is_err());
    match results.into_iter().filter_map(|(ticket, found)| Some((ticket, found.ok()??))).min() {
        None if stopped => Err(Stopped),
        earliest => Ok(earliest.map(|(_, solution)| solution)),
    }
}
