//! The questions about a tower, answered with a proof. Only `verify` decides whether the proof is sound.

mod method;
mod recorder;
mod sink;
#[cfg(test)]
mod tests;

pub use sink::Sink;

use super::count::sums::Sums;
use super::count::terms;
use super::model::group::Group;
use super::model::split::Ties;
use super::obstacle::{Obstacle, obstacle_with_stacks};
use super::search::learning::Learner;
use super::search::outcome::NodeLimit;
use super::search::selection::SelectionSearch;
use super::search::strategy::THREADS_FROM;
use super::search::trace::{Anchor, Trace};
use super::solution::Solution;
use super::solve;
use crate::tower::search::finding;
use cubewright_core::budget::{Meter, Monitor, Stopped};
use cubewright_core::format::proof::{Step, Walls};
use cubewright_core::tower::Count;
use cubewright_core::{Budget, Cubes, Error};
use fearless_simd::Level;
use method::Method;
use recorder::{Names, Recorder};

pub fn count(cubes: &Cubes, count: Count, budget: &Budget, sink: &Sink) -> Result<Solution, Error> {
    let prover = Prover { cubes, whole: Group::of(cubes)?, sink };
    let groups = prover.split(prover.whole.clone(), Ties::of(count));
    Ok(solve::count_groups(cubes, &prover.whole, groups, count, budget, |by_group, meter| {
        prover.prove_each(by_group, cubes.len(), meter)
    }))
}

/// Also says whether the proof is finished, as [`obstacle`] does.
pub fn first(cubes: &Cubes, budget: &Budget, sink: &Sink) -> Result<(bool, Solution), Error> {
    let prover = Prover { cubes, whole: Group::of(cubes)?, sink };
    let solution = solve::first(cubes, budget)?;
    let is_proved =
        solution.tower.is_some() || (solution.exact && prover.refute(0..cubes.len(), budget).is_ok());
    Ok((is_proved, solution))
}

pub fn obstacle(cubes: &Cubes, budget: &Budget, sink: &Sink) -> Result<(bool, Obstacle), Error> {
    let prover = Prover { cubes, whole: Group::of(cubes)?, sink };
    let mut write_stacks = |component: &Group, stacks: &[Vec<_>]| {
        let names = Names::new(cubes, &prover.whole, component);
        sink.step(&Step::Part(component.cubes.clone()));
        for stack in stacks {
            sink.step(&names.stack(stack));
        }
    };
    let found = obstacle_with_stacks(cubes, budget, Some(&mut write_stacks))?;
    if !found.exact || found.tower.is_some() {
        return Ok((found.exact, found));
    }
    sink.step(&Step::Refute);
    Ok((prover.refute(found.cubes.iter().copied(), budget).is_ok(), found))
}

struct Prover<'a, 's> {
    cubes: &'a Cubes,
    whole: Group,
    sink: &'a Sink<'s>,
}

impl Prover<'_, '_> {
    fn split(&self, group: Group, ties: Ties) -> Option<Vec<Group>> {
        let mut last = Vec::new();
        group.split_noting(ties, |group| {
            // The checker counts until nothing changes, so once is enough.
            if group.cubes != last {
                last.clone_from(&group.cubes);
                self.sink.step(&Step::Narrow(last.clone()));
            }
        })
    }

    /// Proves that some cubes, which are known to have no tower, have none.
    fn refute(&self, members: impl Iterator<Item = usize>, budget: &Budget) -> Result<(), Stopped> {
        let group = self.whole.subgroup(members);
        let size = group.len();
        let terms = terms::terms(Count::Graph, self.cubes.len());
        let groups = self.split(group, Ties::Contested).unwrap_or_default();
        let mut by_group: Vec<Sums> = groups.iter().map(|group| Sums::new(group, &terms)).collect();
        self.prove_each(&mut by_group, size, &mut Monitor::new(budget).meter())
    }

    /// Sums and proves the groups of `size` cubes, or only one group if it has no solution.
    fn prove_each(&self, by_group: &mut [Sums], size: usize, meter: &mut Meter) -> Result<(), Stopped> {
        let is_alone = by_group.len() == 1;
        for sums in &mut *by_group {
            if is_alone && !method::is_decided_before_proving(sums.group) {
                continue;
            }
            sums.solution = finding::find(sums.group, meter)?;
            if sums.solution.is_none() {
                return self.prove(sums, Some(false), size, meter);
            }
        }
        for sums in by_group {
            let stacks = if sums.solution.is_some() { Some(true) } else { None };
            self.prove(sums, stacks, size, meter)?;
        }
        Ok(())
    }

    fn prove(
        &self,
        sums: &mut Sums,
        stacks: Option<bool>,
        size: usize,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let method = method::proof_method(sums.group, stacks, sums.is_directed(), meter)?;
        self.prove_by(method, sums, size, meter)
    }

    fn prove_by(
        &self,
        method: Method,
        sums: &mut Sums,
        size: usize,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let group = sums.group;
        let sink = self.sink;
        let names = Names::new(self.cubes, &self.whole, group);
        sink.step(&Step::Part(group.cubes.clone()));
        match method {
            Method::Weights(weights) => sink.step(&Step::Weights(Walls::All, names.weights(weights))),
            Method::Lemmas => {
                Learner::for_proof(group, meter.monitor(), names.lemmas(sink)).solve(u64::MAX)?;
                sink.step(&Step::Dead);
            }
            Method::Sweep(diagram) => {
                sums.through(&diagram, meter)?;
                sink.step(&Step::Sweep(
                    diagram.layers.iter().map(|layer| group.cubes[layer.member]).collect(),
                ));
            }
            Method::Backtrack => {
                let mut recorder = Recorder::new(&names, sink);
                let mut choices = group.choices();
                recorder.enter_subtree(0);
                if let Some(anchor) = Anchor::of_axes(group) {
                    recorder.anchor(anchor);
                    choices[anchor.member] = anchor.choices;
                }
                sums.nearby(&choices, NodeLimit::Unlimited, &mut recorder, meter)?;
                recorder.end_of_subtree(true, 0).map_err(|_| Stopped)?;
            }
            Method::Selection(goal) => {
                let mut search = SelectionSearch::new(group, goal, Level::new());
                // Other cubes may have ruled out a way of this group but not its images.
                if group.len() < size {
                    search.keep_roles_apart();
                }
                sums.one_by_one(
                    &search,
                    None,
                    group.len() >= THREADS_FROM,
                    || Recorder::new(&names, sink),
                    meter,
                )?;
            }
        }
        Ok(())
    }
}
