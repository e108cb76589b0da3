//! Puts a claim to the checker: with the proof that was given, or else from the definition within a limit on the work,
//! or else with a proof that a solver writes.

use super::checker::steps::{Fault, Steps, Work, ensure};
use super::checker::targets::Targets;
use super::checker::ways::Model;
use super::checker::{plain, smallest, tree};
use super::proof::Proof;
use super::prover::{Finding, Goal, Prover};
use cubewright_core::format::fingerprint;
use cubewright_core::format::proof::Step;
use cubewright_core::messages::{Message, Phrase, listed, say};
use cubewright_core::text::as_word;
use cubewright_core::tower::{Count, MOST_CUBES};
use cubewright_core::{Colour, Cubes, Error, Face, Faces, Rotation};
use num_bigint::BigUint;
use std::collections::HashSet;

/// Where a proof comes from.
pub enum Source<'e, 'a> {
    Nowhere,
    Given(&'e mut Proof<'a>),
    Solver(Prover),
}

/// What one dataset's claims are checked by. Each method gives `None` for a claim that it could not decide.
pub struct Evidence<'e, 'a> {
    cubes: &'e Cubes,
    question: &'e Message,
    source: Source<'e, 'a>,
    /// Whether any claim has needed the given proof's steps.
    is_used: bool,
    /// How the last claim was decided.
    pub means: Phrase,
    /// What shows the last claim to be false, laid out for a person.
    pub counterexample: Option<String>,
}

impl<'e, 'a> Evidence<'e, 'a> {
    pub fn start(cubes: &'e Cubes, question: &'e Message, mut source: Source<'e, 'a>) -> Result<Self, Error> {
        let mut means = Phrase("means-definition");
        if let Source::Given(proof) = &mut source {
            proof.expect(&Step::Cubes(fingerprint::of_cubes(cubes)), Phrase("step-other-cubes"))?;
            means = Phrase("means-proof");
        }
        Ok(Evidence { cubes, question, source, is_used: false, means, counterexample: None })
    }

    pub fn end(self) -> Result<(), Error> {
        let Source::Given(proof) = self.source else { return Ok(()) };
        // A witness may be all that a result needs, though the proof shows more.
        if !self.is_used {
            let skipped = proof.steps.skip_to_end();
            return proof.place(skipped);
        }
        proof.expect(&Step::End, Phrase("step-out-of-place"))
    }

    pub fn has_proof(&self) -> bool {
        matches!(self.source, Source::Given(_))
    }

    fn model(&mut self) -> Option<Model> {
        self.is_used = true;
        (self.cubes.len() <= MOST_CUBES).then(|| Model::new(self.cubes))
    }

    /// The work to spend on the definition. A solver soon overtakes it.
    fn allowed(&mut self) -> u64 {
        self.means = Phrase("means-definition");
        if matches!(self.source, Source::Solver(_)) { plain::ALLOWED / 50 } else { plain::ALLOWED }
    }

    fn prove<T>(
        &mut self,
        cubes: &Cubes,
        goal: Goal,
        check: impl FnOnce(&mut Steps) -> Result<T, Fault>,
    ) -> (Option<T>, Finding) {
        let Source::Solver(prover) = &self.source else { return (None, Finding::Nothing) };
        self.means = Phrase("means-own-proof");
        prover.run(cubes, goal, check)
    }

    /// The number of towers of all the cubes.
    pub fn count(&mut self, count: Count) -> Result<Option<BigUint>, Error> {
        let Some(model) = self.model() else { return Ok(None) };
        let all = Vec::from_iter(0..self.cubes.len());
        if let Source::Given(proof) = &mut self.source {
            return proof.count(&model, &all, count, self.question).map(Some);
        }
        let check = |steps: &mut Steps| tree::count(&model, &all, count, steps, &mut ());
        let counted = plain::count(&model, &all, count, self.allowed()).ok();
        Ok(counted.or_else(|| self.prove(self.cubes, Goal::Count(count), check).0))
    }

    /// Whether some of the cubes can be stacked.
    pub fn stacks(&mut self, members: &[usize]) -> Result<Option<bool>, Error> {
        let Some(model) = self.model() else { return Ok(None) };
        // Every count is 0 if one is, and `graph` is the quickest.
        if let Source::Given(proof) = &mut self.source {
            return Ok(Some(proof.count(&model, members, Count::Graph, self.question)? != BigUint::ZERO));
        }
        let plainly = plain::count(&model, members, Count::Graph, self.allowed()).ok();
        if plainly == Some(BigUint::ZERO) {
            return Ok(Some(false));
        }
        let (subset, all) = (self.cubes.subset(members), Vec::from_iter(0..members.len()));
        let check = |steps: &mut Steps| tree::count(&Model::new(&subset), &all, Count::Graph, steps, &mut ());
        let (proved, finding) = self.prove(&subset, Goal::NoTower, check);
        if let Finding::Tower(rotations) = finding
            && is_tower(&subset, &rotations)
        {
            (self.means, self.counterexample) =
                (Phrase("means-tower"), Some(sides(&subset, &rotations, members)));
            return Ok(Some(true));
        }
        Ok(plainly.or(proved).map(|towers| towers != BigUint::ZERO))
    }

    /// Whether any `size` of the cubes can be stacked.
    pub fn all_stack(&mut self, size: usize) -> Result<Option<bool>, Error> {
        let Some(model) = self.model() else { return Ok(None) };
        if let Source::Given(proof) = &mut self.source {
            let checked = smallest::check(&model, size, &mut proof.steps);
            proof.place(checked)?;
            proof.expect(&Step::Refute, Phrase("step-refute-missing"))?;
            return Ok(Some(true));
        }
        if let Ok(all_stack) = plain::all_stack(&model, size, &mut Vec::new(), &mut Work::of(self.allowed()))
        {
            return Ok(Some(all_stack));
        }
        match self.prove(self.cubes, Goal::SmallestObstacle, |steps| smallest::check(&model, size, steps)) {
            (Some(()), _) => Ok(Some(true)),
            (None, Finding::Tower(rotations)) if is_tower(self.cubes, &rotations) => Ok(Some(true)),
            (None, Finding::Obstacle(members)) if self.is_obstacle(&members, size)? => {
                let numbers = listed(members.iter().map(|member| member + 1));
                self.counterexample = Some(say!("counterexample-obstacle", numbers));
                Ok(Some(false))
            }
            _ => Ok(None),
        }
    }

    fn is_obstacle(&mut self, members: &[usize], most: usize) -> Result<bool, Error> {
        let is_subset =
            members.is_sorted_by(|a, b| a < b) && members.iter().all(|&cube| cube < self.cubes.len());
        Ok(is_subset && members.len() <= most && self.stacks(members)? == Some(false))
    }

    /// Whether it is true that no target keeps more than `most` faces.
    pub fn keeps_at_most(&mut self, most: u64, mirrors: bool) -> Result<Option<bool>, Error> {
        self.is_used = true;
        let (cubes, mut targets) = (self.cubes, Targets::new(self.cubes, mirrors, most));
        if let Source::Given(proof) = &mut self.source {
            let holds = follow_bounds(&mut targets, most, &mut proof.steps);
            return proof.place(holds).map(Some);
        }
        let plainly = targets.confirm(6, most, &mut Work::of(self.allowed())).ok();
        if plainly == Some(true) {
            return Ok(plainly);
        }
        let check = |steps: &mut Steps| follow_bounds(&mut targets, most, steps);
        let (proved, finding) = self.prove(cubes, Goal::FewestRepaints { mirrors }, check);
        if let Finding::Target(target) = finding {
            let repaints: usize =
                cubes.faces().iter().map(|cube| repaints_to(cube, target.map(Some), mirrors)).sum();
            if (6 * cubes.len() - repaints) as u64 > most {
                let labels = cubes.line(&target).map(as_word).join(" ");
                self.counterexample = Some(say!("counterexample-target", labels, repaints));
                return Ok(Some(false));
            }
        }
        Ok(plainly.or(proved))
    }
}

/// Confirms the proof's bounds on a part of the target, and then with their help the bound on all of it.
fn follow_bounds(targets: &mut Targets, most: u64, steps: &mut Steps) -> Result<bool, Fault> {
    let mut work = steps.unlimited_work();
    while let Some((faces, bound)) = steps.take_if(|step| match *step {
        Step::Keep { faces, most } => Some((faces, most)),
        _ => None,
    })? {
        ensure((1..=6).contains(&faces), Phrase("step-keep-too-many"))?;
        ensure(targets.confirm(faces, bound, &mut work)?, Phrase("step-keep-unsound"))?;
    }
    targets.confirm(6, most, &mut work)
}

/// The fewest faces to repaint so that a cube is the target, in which `None` is a colour that no cube has.
pub fn repaints_to(cube: &Faces<Colour>, target: Faces<Option<Colour>>, mirrors: bool) -> usize {
    let wrong = |turn: Rotation| {
        Face::ALL.iter().filter(|&&face| Some(cube[turn.source(face)]) != target[face]).count()
    };
    Rotation::symmetries(mirrors).map(wrong).min().expect("there are 24 rotations")
}

fn is_tower(cubes: &Cubes, rotations: &[Rotation]) -> bool {
    let has_no_repeat = |side: &Face| {
        let colours = cubes.faces().iter().zip(rotations).map(|(cube, rotation)| rotation.apply(cube)[*side]);
        HashSet::<Colour>::from_iter(colours).len() == cubes.len()
    };
    rotations.iter().all(|rotation| !rotation.is_mirrored()) && Face::SIDES.iter().all(has_no_repeat)
}

/// A tower as a table of its four sides, which `verify` can itself mark.
fn sides(cubes: &Cubes, rotations: &[Rotation], members: &[usize]) -> String {
    let mut table = format!("  {}", Face::SIDES.map(|side| side.word().text()).join(" "));
    for ((cube, rotation), member) in cubes.faces().iter().zip(rotations).zip(members) {
        let labels = Face::SIDES.map(|side| as_word(cubes.label(rotation.apply(cube)[side])));
        table += &format!("\n  {}", say!("at-cube", number = member + 1, message = labels.join(" ")));
    }
    table
}
