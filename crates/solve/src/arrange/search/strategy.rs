//! Which searches look for one filling. Nothing here changes an answer, only how soon it comes.

use super::annealing::Annealer;
use super::beam::Beam;
use super::classes::Classes;
use super::dealer::Dealer;
use super::halves::Halves;
use super::learning::Learner;
use super::node::Constraints;
use super::symmetry::Symmetries;
use super::tasks::Tasks;
use super::walker::{Goal, Walker};
use crate::arrange::board::{Board, Piece};
use cubewright_core::Face;
use cubewright_core::arrange::{Rule, Touching};
use cubewright_core::budget::{Halt, Monitor, Stopped};
use fearless_simd::Level;
use std::sync::atomic::AtomicUsize;

/// Each search's work in the first round, in rough nanoseconds. Every round doubles it.
const FIRST_WORK: u64 = 250_000;
/// Before this round, writing the clauses would take longer than the other searches have.
const LEARNING_FROM_ROUND: u32 = 3;
/// A narrow beam seldom finds anything, and most boxes are settled before this round.
const BEAM_FROM_ROUND: u32 = 5;
/// Matching the halves of a box cannot be broken off, and takes about as long as the rounds before this one.
const HALVES_IN_ROUND: u32 = 5;
/// After this many rounds, which is about a second for each, the search by cells has all the threads.
const ROUNDS_BEFORE_THREADS: u32 = 12;

/// With a sum or distinct labels, no one search suits every box, so each gets a share of every round.
pub fn find(
    board: &Board,
    symmetries: &Symmetries,
    level: Level,
    monitor: &Monitor,
) -> Result<Option<Vec<Piece>>, Stopped> {
    if hides_an_odd_sum(board) {
        return Ok(None);
    }
    let meter = &mut monitor.meter();
    let constraints = Constraints::new(board, board.walls(), None);
    if constraints.root().is_none() {
        return Ok(None);
    }
    let Some(classes) = Classes::new(board) else {
        return Tasks::new(&constraints, symmetries, &Goal::Looks, level, meter)?.first(monitor);
    };
    let needs_cells = !(classes.is_whole && classes.has_a_sum());
    let tasks = if needs_cells {
        Some(Tasks::new(&constraints, symmetries, &Goal::Looks, level, meter)?)
    } else {
        None
    };
    let never = AtomicUsize::new(usize::MAX);
    let mut walker = Walker::new(&constraints, level, &never);
    let mut annealer = Annealer::new(board);
    let mut beam = Beam::new(board, &classes);
    let mut dealer = Dealer::new(board, &classes);
    let mut learner = None;
    // Where the classes lack a rule, their filling settles nothing, and they have no more to say.
    let mut are_classes_open = true;
    for round in 0.. {
        let work = FIRST_WORK << round.min(30);
        if let Some(tasks) = &tasks {
            match tasks.first_within(&mut walker, work, meter) {
                Ok(found) => return Ok(found),
                Err(Halt::Stopped) => return Err(Stopped),
                Err(_) => {}
            }
        }
        if let Some(pieces) = annealer.cool(work, meter)? {
            return Ok(Some(pieces));
        }
        if round >= BEAM_FROM_ROUND
            && let Some(beam) = &mut beam
            && let Some(pieces) = beam.search(2 * work, meter)?
        {
            return Ok(Some(pieces));
        }
        if round == HALVES_IN_ROUND
            && let Some(halves) = Halves::new(board)
        {
            match halves.first(meter) {
                Ok(found) => return Ok(found),
                Err(Halt::Stopped) => return Err(Stopped),
                Err(_) => {}
            }
        }
        if are_classes_open {
            let mut outcome = dealer.first(work, meter);
            if outcome == Err(Halt::GaveUp) && !classes.has_a_sum() && round >= LEARNING_FROM_ROUND {
                outcome = learner.get_or_insert_with(|| Learner::new(&classes, monitor)).first(2 * work);
            }
            match outcome {
                Ok(Some(_)) if !classes.is_whole => are_classes_open = false,
                Ok(found) => return Ok(found),
                Err(Halt::Stopped) => return Err(Stopped),
                Err(_) => {}
            }
        }
        if round == ROUNDS_BEFORE_THREADS
            && !classes.suit_counting()
            && let Some(tasks) = &tasks
        {
            return tasks.first(monitor);
        }
    }
    unreachable!("the rounds have no end")
}

/// Faces that match are hidden two at a time, so what they add up to is even. It is known if all that shows has a sum.
fn hides_an_odd_sum(board: &Board) -> bool {
    let (problem, rules) = (board.problem, board.problem.rules());
    if rules.touching != Touching::Match || board.kind_of.len() > board.cells {
        return false;
    }
    let mut hidden = 0i128;
    for face in Face::ALL {
        let Rule::Sum(sum) = rules.on(face) else { return false };
        hidden -= i128::from(sum);
    }
    for &kind in &board.kind_of {
        let faces = board.faces(Piece { kind, look: 0 });
        hidden +=
            faces.0.iter().map(|&colour| i128::from(problem.numbers[usize::from(colour)])).sum::<i128>();
    }
    hidden % 2 != 0
}
