//! The top of the tree, cut into tasks for the threads. Of the options that a symmetry makes alike, one is kept.

use super::node::{Branch, Constraints, Node};
use super::symmetry::{Symmetries, Symmetry};
use super::walker::{Goal, Walker};
use crate::arrange::board::Piece;
use cubewright_core::budget::{Halt, Meter, Monitor, Stopped, Tickets};
use cubewright_core::natural::Natural;
use fearless_simd::Level;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Tasks are split until there are this many, and further while they have symmetry left.
const ENOUGH_TASKS: usize = 128;
const MOST_TASKS: usize = 8192;
/// Rough nanoseconds of searching before threads are started.
const WORK_BEFORE_THREADS: u64 = 2_000_000;

#[derive(Clone)]
struct Task {
    placed: Vec<(usize, Piece)>,
    /// What each filling that goes on from it is worth.
    weight: Natural,
    /// The symmetries that leave it unchanged.
    symmetries: Vec<Symmetry>,
    /// An estimate of its part of the whole search.
    share: f64,
}

pub struct Tasks<'a> {
    constraints: &'a Constraints<'a>,
    level: Level,
    /// With the tasks that go on from it, unless there are none.
    root: Option<Node>,
    tasks: Vec<Task>,
}

impl<'a> Tasks<'a> {
    pub fn new(
        constraints: &'a Constraints,
        symmetries: &Symmetries,
        goal: &Goal,
        level: Level,
        meter: &mut Meter,
    ) -> Result<Tasks<'a>, Stopped> {
        let mut tasks = Tasks { constraints, level, root: constraints.root(), tasks: Vec::new() };
        let whole =
            Task { placed: Vec::new(), weight: Natural::ONE, symmetries: symmetries.all(), share: 1.0 };
        let mut waiting = VecDeque::new();
        if tasks.root.is_some() {
            waiting.push_back(whole);
        }
        while let Some(task) = waiting.pop_front() {
            let wanted = if task.symmetries.len() > 1 { MOST_TASKS } else { ENOUGH_TASKS };
            if waiting.len() + tasks.tasks.len() >= wanted {
                tasks.tasks.push(task);
            } else if let Some(node) = tasks.node(&task) {
                if node.open == 0 {
                    tasks.tasks.push(task);
                } else {
                    waiting.extend(tasks.split(&task, &node, symmetries, goal, meter)?);
                }
            }
        }
        let alive: f64 = tasks.tasks.iter().map(|task| task.share).sum();
        for task in &mut tasks.tasks {
            task.share /= alive;
        }
        Ok(tasks)
    }

    fn node(&self, task: &Task) -> Option<Node> {
        let mut node = self.root.clone()?;
        for &(cell, piece) in &task.placed {
            if !self.constraints.place(&mut node, cell, piece) {
                return None;
            }
        }
        Some(node)
    }

    fn split(
        &self,
        task: &Task,
        node: &Node,
        all: &Symmetries,
        goal: &Goal,
        meter: &mut Meter,
    ) -> Result<Vec<Task>, Stopped> {
        let board = self.constraints.board;
        meter.node(200 + 4 * board.cells * board.width)?;
        let Some(branch) = self.constraints.most_constrained(node, &mut vec![0; board.width]) else {
            return Ok(Vec::new());
        };
        let mut options = Vec::new();
        node.push_options(branch, &mut options);
        let keeps_branch = |&&symmetry: &&Symmetry| match branch {
            Branch::Cell(cell) => all.turns[symmetry.1].1[cell] == cell,
            Branch::Kind(_) => all.apply(board, symmetry, options[0].1).kind == options[0].1.kind,
        };
        let symmetries: Vec<Symmetry> = task.symmetries.iter().filter(keeps_branch).copied().collect();
        let mut seen = foldhash::HashSet::default();
        let mut children = Vec::new();
        for &option @ (cell, piece) in &options {
            if seen.contains(&option) {
                continue;
            }
            meter.work(50 + 40 * symmetries.len())?;
            let mut keeping = Vec::new();
            for &symmetry in &symmetries {
                let image = (all.turns[symmetry.1].1[cell], all.apply(board, symmetry, piece));
                seen.insert(image);
                if image == option {
                    keeping.push(symmetry);
                }
            }
            let images = symmetries.len().checked_div(keeping.len()).unwrap_or(1);
            let kind = usize::from(piece.kind);
            let mut weight = task.weight.clone();
            weight.scale(images as u64 * goal.weight(board, kind, node.left[kind]));
            children.push(Task {
                placed: [&task.placed[..], &[option]].concat(),
                weight,
                symmetries: keeping,
                share: 0.0,
            });
        }
        let share = task.share / children.len() as f64;
        for child in &mut children {
            child.share = share;
        }
        Ok(children)
    }

    /// Runs every task on this thread.
    pub fn walk(&self, goal: &mut Goal, meter: &mut Meter) -> Result<(), Halt> {
        let end = AtomicUsize::new(self.tasks.len());
        let mut walker = Walker::new(self.constraints, self.level, &end);
        (0..self.tasks.len())
            .try_for_each(|task| self.run(task, &mut walker, goal, &mut Natural::default(), meter))
    }

    fn run(
        &self,
        task: usize,
        walker: &mut Walker,
        goal: &mut Goal,
        total: &mut Natural,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        walker.task = task;
        let task = &self.tasks[task];
        let mut fillings = Natural::default();
        let outcome = match self.node(task) {
            Some(node) => walker.walk(node, goal, &mut fillings, meter),
            None => Ok(()),
        };
        if fillings.saturated() > 0 {
            total.add_scaled(&Natural::Big(Box::new(fillings.to_big() * task.weight.to_big())), 1);
        }
        if outcome != Err(Halt::GaveUp) {
            meter.monitor().add_share(task.share);
        }
        outcome
    }

    /// Shares the tasks out in order, to other threads too once they prove to be worth it. `work` gets a task's
    /// number, and says whether later ones are still wanted.
    fn share_out<T: Send + Default>(
        &self,
        monitor: &Monitor,
        work: impl Fn(usize, &mut Walker, &mut T, &mut Meter) -> Result<(), Halt> + Sync,
    ) -> (Vec<T>, Result<(), Stopped>) {
        monitor.restart_share();
        let tickets = Tickets::default();
        let end = AtomicUsize::new(self.tasks.len());
        let worker = |most_work: u64| {
            let mut walker = Walker::new(self.constraints, self.level, &end);
            let mut meter = monitor.meter();
            let mut gathered = T::default();
            while meter.spent() < most_work {
                let task = tickets.take();
                if task >= end.load(Relaxed) {
                    return (gathered, Ok(true));
                }
                match work(task, &mut walker, &mut gathered, &mut meter) {
                    Ok(()) => {}
                    Err(Halt::Enough) => drop(end.fetch_min(task, Relaxed)),
                    Err(Halt::Stopped | Halt::GaveUp) => return (gathered, Err(Stopped)),
                }
            }
            (gathered, Ok(false))
        };
        let mut results =
            vec![worker(if monitor.may_use_threads() { WORK_BEFORE_THREADS } else { u64::MAX })];
        if results[0].1 == Ok(false) {
            results.extend(monitor.workers(true, || worker(u64::MAX)));
        }
        let outcome = results.iter().try_for_each(|(_, outcome)| outcome.map(drop));
        (results.into_iter().map(|(gathered, _)| gathered).collect(), outcome)
    }

    /// The fillings by the goal that the tasks were made for, or after a stop a lower bound on them.
    pub fn count(
        &self,
        is_placements: bool,
        monitor: &Monitor,
    ) -> (num_bigint::BigUint, Result<(), Stopped>) {
        let (totals, outcome) = self.share_out(monitor, |task, walker, total: &mut Natural, meter| {
            self.run(
                task,
                walker,
                &mut if is_placements { Goal::Placements } else { Goal::Looks },
                total,
                meter,
            )
        });
        (totals.iter().map(Natural::to_big).sum(), outcome)
    }

    /// The first filling of the earliest task that has one, whichever thread finds it.
    pub fn first(&self, monitor: &Monitor) -> Result<Option<Vec<Piece>>, Stopped> {
        let (found, outcome) =
            self.share_out(monitor, |task, walker, found: &mut Option<(usize, Vec<Piece>)>, meter| {
                let Some(pieces) = self.first_of(task, walker, meter)? else { return Ok(()) };
                *found = Some((task, pieces));
                Err(Halt::Enough)
            });
        match found.into_iter().flatten().min() {
            Some((_, pieces)) => Ok(Some(pieces)),
            None => outcome.map(|()| None),
        }
    }

    /// The same on this thread, unless that takes more than `work`. The walker goes on from there next time.
    pub fn first_within(
        &self,
        walker: &mut Walker,
        work: u64,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Piece>>, Halt> {
        walker.until = meter.spent().saturating_add(work);
        for task in walker.task..self.tasks.len() {
            if let Some(found) = self.first_of(task, walker, meter)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn first_of(
        &self,
        task: usize,
        walker: &mut Walker,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Piece>>, Halt> {
        let mut found = None;
        let mut keep = |pieces: &[Piece], _: &mut Meter| {
            found = Some(pieces.to_vec());
            Err(Halt::Enough)
        };
        let outcome = self.run(task, walker, &mut Goal::Each(&mut keep), &mut Natural::default(), meter);
        if found.is_some() { Ok(found) } else { outcome.map(|()| None) }
    }

    /// Visits some filling for each set of kinds, on all threads.
    pub fn visit_sets(
        &self,
        monitor: &Monitor,
        visit: impl Fn(&[Piece], &mut Meter) -> Result<(), Halt> + Sync,
    ) -> Result<(), Stopped> {
        let work = |task, walker: &mut Walker, _: &mut (), meter: &mut Meter| {
            self.run(task, walker, &mut Goal::Sets(&mut &visit), &mut Natural::default(), meter)
        };
        self.share_out(monitor, work).1
    }
}
