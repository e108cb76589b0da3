//! Branch and bound over the target, against which each cube takes its best rotation alone.
//!
//! The search chooses the ring of sides face by face, then top and bottom together. Three facts bound it.
//! - Faces still open add no more than they keep on their own, so the search is run first for the last
//!   two faces, then three, and so on (the Russian-doll bound).
//! - A colour adds no more than the number of cubes that hold it.
//! - Top and bottom together add no more than each does alone, plus one for each cube that has those
//!   two colours opposite: only a rotation that matches both can beat the sum.
//!
//! Any target can be turned to have its commonest colour in front and the commonest of the four
//! neighbours on the right, so only those targets are tried.

use super::kept::Kept;
use super::pool::{Opposites, Pool};
use cubewright_core::budget::{Meter, Monitor, Stopped, Tickets};
use cubewright_core::{Face, Faces};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The target's faces, by depth.
pub const ORDER: [Face; 6] = [Face::F, Face::B, Face::R, Face::L, Face::U, Face::D];
const RIGHT: usize = 2;
pub const TOP: usize = 4;
pub const BOTTOM: usize = 5;

/// Tells what a colour would add to a partial target.
pub trait Scorer {
    /// Sets the partial target: `colours` on the faces of [`ORDER`] from depth `first` on.
    /// Returns the work done, in rough nanoseconds.
    fn open(&mut self, first: usize, colours: &[u32]) -> usize;

    /// For each colour from `lowest` on, the number of cubes that keep one more face with that colour at
    /// `depth`, which is the next depth or, after the ring, the bottom. Returns the work done.
    /// A colour is asked about for the bottom under a top only after it was under the ring alone.
    fn gains(&mut self, depth: usize, lowest: usize, gains: &mut [u32]) -> usize;
}

#[derive(Clone, Copy)]
pub struct Start {
    /// Only targets that keep more than this are wanted.
    pub to_beat: u32,
    pub all_faces: u32,
    /// A bound for targets with colours that are not in the pool.
    pub outside: u32,
    /// A bound for all targets.
    pub at_most: u32,
}

pub struct Outcome {
    pub best: Option<Kept<u32>>,
    /// A bound for all targets.
    pub at_most: u32,
    /// The most that the faces from each depth on keep, in the pool's colours.
    pub rest: [u32; 7],
    pub finished: Result<(), Stopped>,
}

pub fn run<S: Scorer>(
    pool: &Pool,
    new_scorer: impl Fn() -> S + Sync,
    start: Start,
    monitor: &Monitor,
) -> Result<Outcome, Stopped> {
    let opposites = Opposites::new(pool, &mut monitor.meter())?;
    let mut rest = [0; 7];
    rest[BOTTOM] = pool.holders[0];
    let worth_threads = pool.colours().saturating_pow(4).saturating_mul(pool.cubes.len() + 500) > 20_000_000;
    let mut outcome = Outcome { best: None, at_most: start.at_most, rest, finished: Ok(()) };
    for first in (0..=TOP).rev() {
        let to_beat = if first == 0 { start.to_beat } else { rest[first + 1].saturating_sub(1) };
        let record = AtomicU64::new(rank(to_beat, 0));
        if first < TOP {
            let whole = rest[first + 1] + (first as u32 + 1) * rest[BOTTOM];
            outcome.at_most = outcome.at_most.min(whole.max(start.outside));
        }
        let start = Start { at_most: outcome.at_most, ..start };
        monitor.set_bounds(start.all_faces - start.at_most, start.all_faces - start.to_beat);
        monitor.restart_share();
        let stage =
            Stage { pool, opposites: &opposites, first, rest, record, tickets: Tickets::default(), start };
        let results = monitor.workers(worth_threads && first <= 1, || {
            let mut walker = Walker::new(&stage, new_scorer(), monitor.meter());
            (walker.run(), walker.best)
        });
        outcome.finished = results.iter().try_for_each(|(finished, _)| *finished);
        let best = results.into_iter().filter_map(|(_, best)| best).max_by_key(|(rank, _)| *rank);
        if first == 0 {
            outcome.best = best.map(|(_, kept)| kept);
        }
        if outcome.finished.is_err() {
            break;
        }
        rest[first] = best.map_or(to_beat, |(_, kept)| kept.faces);
    }
    Ok(Outcome { rest, ..outcome })
}

/// Orders results by faces kept, then by the earlier task, so that threads agree on the winner.
fn rank(faces: u32, task: usize) -> u64 {
    u64::from(faces) << 32 | u64::from(u32::MAX - task as u32)
}

/// The search for the faces from depth `first` on.
struct Stage<'a> {
    pool: &'a Pool,
    opposites: &'a Opposites,
    first: usize,
    /// The most that the faces from each later depth on keep.
    rest: [u32; 7],
    /// The best [`rank`] so far.
    record: AtomicU64,
    tickets: Tickets,
    start: Start,
}

struct Walker<'a, S> {
    stage: &'a Stage<'a>,
    scorer: S,
    meter: Meter<'a>,
    target: [u32; 6],
    /// Tasks count from 1, so that a tie never displaces the starting record.
    task: usize,
    best: Option<(u64, Kept<u32>)>,
    gains: [Vec<u32>; 6],
}

impl<'a, S: Scorer> Walker<'a, S> {
    /// With few colours, a task per first colour would be too coarse to share out evenly.
    const MOST_SPLIT_COLOURS: usize = 256;

    fn new(stage: &'a Stage<'a>, scorer: S, meter: Meter<'a>) -> Self {
        Walker { stage, scorer, meter, target: [0; 6], task: 1, best: None, gains: Default::default() }
    }

    fn run(&mut self) -> Result<(), Stopped> {
        let Stage { pool, first, .. } = *self.stage;
        if first == TOP {
            return self.finish(0);
        }
        let colours = pool.colours();
        let parts = if first == 0 && colours <= Self::MOST_SPLIT_COLOURS { colours } else { 1 };
        loop {
            let ticket = self.stage.tickets.take();
            let colour = ticket / parts;
            let part = ticket % parts;
            self.task = ticket + 1;
            self.target[first] = colour as u32;
            if colour >= colours || pool.holders[colour] + self.rest_after(first) <= self.to_beat() {
                return Ok(());
            }
            let wanted = if parts == 1 { 0..colours } else { part..part + 1 };
            self.choose(first + 1, pool.holders[colour], wanted)?;
            if first == 0 {
                // The targets whose commonest colour is this one are about this share of all.
                let left = |colour: usize| (1.0 - colour as f64 / colours as f64).powi(5);
                let tasks = if parts == 1 { 1 } else { colours - colour };
                if parts == 1 || part >= colour {
                    self.meter.monitor().add_share((left(colour) - left(colour + 1)) / tasks as f64);
                }
            }
        }
    }

    fn to_beat(&self) -> u32 {
        let record = self.stage.record.load(Relaxed);
        let faces = (record >> 32) as u32;
        faces - u32::from(rank(faces, self.task) > record)
    }

    /// The commonest colour that symmetry leaves for a depth.
    fn lowest(&self, depth: usize) -> usize {
        if self.stage.first <= RIGHT && depth > RIGHT {
            self.target[RIGHT] as usize
        } else if self.stage.first == 0 && depth > 0 {
            self.target[0] as usize
        } else {
            0
        }
    }

    /// A bound on what the faces after `depth` add, once its colour is in the target.
    fn rest_after(&self, depth: usize) -> u32 {
        let holders = self.stage.pool.holders.get(self.lowest(depth + 1)).copied().unwrap_or(0);
        self.stage.rest[depth + 1].min((BOTTOM - depth) as u32 * holders)
    }

    /// The colours from `lowest` up to the result are held by enough cubes to lift `others` past the record.
    fn viable_end(&self, lowest: usize, others: u32) -> usize {
        let to_beat = self.to_beat();
        lowest + self.stage.pool.holders[lowest..].partition_point(|holders| others + holders > to_beat)
    }

    fn open(&mut self, depth: usize) -> Result<(), Stopped> {
        let first = self.stage.first;
        self.meter.node(self.scorer.open(first, &self.target[first..depth]))
    }

    fn measure(&mut self, depth: usize, colours: std::ops::Range<usize>) -> Result<(), Stopped> {
        self.gains[depth].resize(colours.len(), 0);
        self.meter.work(self.scorer.gains(depth, colours.start, &mut self.gains[depth]))
    }

    fn choose(&mut self, depth: usize, kept: u32, wanted: std::ops::Range<usize>) -> Result<(), Stopped> {
        if depth == TOP {
            return self.finish(kept);
        }
        let lowest = self.lowest(depth).max(wanted.start);
        let colours = lowest..self.viable_end(lowest, kept + self.stage.rest[depth + 1]).min(wanted.end);
        if colours.is_empty() {
            return Ok(());
        }
        self.open(depth)?;
        self.measure(depth, colours.clone())?;
        let mut options: Vec<_> = colours.zip(self.gains[depth].iter().copied()).collect();
        options.sort_by_key(|&(_, gain)| std::cmp::Reverse(gain));
        for (colour, gain) in options {
            self.target[depth] = colour as u32;
            if kept + gain + self.rest_after(depth) > self.to_beat() {
                self.choose(depth + 1, kept + gain, 0..usize::MAX)?;
            }
        }
        Ok(())
    }

    /// Chooses top and bottom.
    fn finish(&mut self, kept: u32) -> Result<(), Stopped> {
        let Stage { pool, opposites, .. } = *self.stage;
        let lowest = self.lowest(TOP);
        let colours = lowest..self.viable_end(lowest, kept + pool.holders[lowest]);
        self.open(TOP)?;
        self.measure(TOP, colours.clone())?;
        self.measure(BOTTOM, colours.clone())?;
        let most_below = self.gains[BOTTOM].iter().copied().max().unwrap_or(0);
        for top in colours.clone() {
            let kept = kept + self.gains[TOP][top - lowest];
            let mut to_beat = self.to_beat();
            if kept + (most_below + opposites.most[top]).min(pool.holders[lowest]) <= to_beat {
                continue;
            }
            self.meter.work(colours.len())?;
            let mut opened = false;
            for bottom in colours.clone() {
                if kept + pool.holders[bottom] <= to_beat {
                    break;
                }
                if kept + self.gains[BOTTOM][bottom - lowest] + opposites.at_most(top, bottom) <= to_beat {
                    continue;
                }
                self.target[TOP..].copy_from_slice(&[top as u32, bottom as u32]);
                if !opened {
                    opened = true;
                    self.open(BOTTOM)?;
                }
                let mut gain = [0];
                self.meter.work(self.scorer.gains(BOTTOM, bottom, &mut gain))?;
                if kept + gain[0] > to_beat {
                    to_beat = kept + gain[0];
                    self.record(to_beat);
                }
            }
        }
        Ok(())
    }

    fn record(&mut self, faces: u32) {
        let mut target = Faces([0; 6]);
        for (face, colour) in ORDER.into_iter().zip(self.target) {
            target[face] = colour;
        }
        let rank = rank(faces, self.task);
        self.best = Some((rank, Kept { faces, target }));
        if self.stage.record.fetch_max(rank, Relaxed) < rank && self.stage.first == 0 {
            let Start { all_faces, at_most, .. } = self.stage.start;
            self.meter.monitor().set_bounds(all_faces - at_most, all_faces - faces);
        }
    }
}
