//! Has a solver write a proof while the checker reads it, with no file between them.
//!
//! The solver is handed in from outside, and nothing that it says is believed: the checker follows each step of its
//! proof, and a solution that it offers is checked as a result's would be.

use super::checker::steps::{Fault, Steps};
use cubewright_core::tower::Count;
use cubewright_core::{Budget, Colour, Cubes, Faces, Rotation};
use std::io::{self, BufReader, BufWriter, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// As much as a main thread has, since it runs a whole search.
const STACK: usize = 8 << 20;
const BUFFER: usize = 1 << 16;

/// What a proof is wanted of.
#[derive(Clone, Copy)]
pub enum Goal {
    NoTower,
    Count(Count),
    SmallestObstacle,
    FewestRepaints { mirrors: bool },
}

/// What the solver found, which may show a claim to be false.
pub enum Finding {
    Nothing,
    Tower(Vec<Rotation>),
    Obstacle(Vec<usize>),
    Target(Faces<Colour>),
}

/// Writes a whole proof for one dataset, unless the budget runs out.
pub type Solver = fn(&Cubes, Goal, &mut (dyn Write + Send), &Budget) -> Finding;

#[derive(Clone)]
pub struct Prover {
    pub solver: Solver,
    pub budget: Budget,
}

impl Prover {
    /// What `check` makes of the solver's proof, if it gets through it.
    pub fn run<T>(
        &self,
        cubes: &Cubes,
        goal: Goal,
        check: impl FnOnce(&mut Steps) -> Result<T, Fault>,
    ) -> (Option<T>, Finding) {
        let Ok((mut reader, writer)) = io::pipe() else { return (None, Finding::Nothing) };
        let is_checked = Arc::<AtomicBool>::default();
        let budget = self.budget.clone().abandoned_by(is_checked.clone());
        std::thread::scope(|scope| {
            let solve = || (self.solver)(cubes, goal, &mut BufWriter::with_capacity(BUFFER, writer), &budget);
            let Ok(solving) = std::thread::Builder::new().stack_size(STACK).spawn_scoped(scope, solve) else {
                return (None, Finding::Nothing);
            };
            let checked =
                Steps::new(Box::new(BufReader::with_capacity(BUFFER, &mut reader))).and_then(|mut steps| {
                    steps.budget = self.budget.clone();
                    // The hash of the cubes, which are the checker's own here.
                    steps.take()?;
                    check(&mut steps)
                });
            // After a failure the solver goes on, since what it finds may show why.
            is_checked.store(checked.is_ok(), Relaxed);
            let _ = io::copy(&mut reader, &mut io::sink());
            (checked.ok(), solving.join().unwrap_or(Finding::Nothing))
        })
    }
}
