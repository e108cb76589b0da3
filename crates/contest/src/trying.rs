//! Running a program on the inputs of a problem.

use super::case::Case;
use super::run::{Fault, Finding, Program, Run, agrees};
use std::time::Duration;

impl<E> Program<'_, E> {
    pub fn run(&mut self, case: &impl Case) -> Result<Run, E> {
        Ok((self.run_all)(&[case.text()])?.pop().expect("there is a run for each input"))
    }

    /// The limit of the judge's that a run is over, if any.
    pub fn excess<C: Case>(&self, run: &Run) -> Option<Fault> {
        let allowance = self.judging.allowance;
        let limit = Duration::from_secs(allowance.seconds(C::JUDGES_SECONDS));
        if allowance.memory.is_some() && run.megabytes > allowance.megabytes() {
            Some(Fault::OverMemory)
        } else if allowance.time.is_some() && run.time.is_some_and(|time| time > limit) {
            Some(Fault::OverTime)
        } else {
            None
        }
    }

    /// Whether it prints the answers that go with each of these inputs.
    pub fn gives<C: Case>(&mut self, predictions: Vec<(C, Vec<i64>)>) -> Result<bool, E> {
        let (cases, answers): (Vec<C>, Vec<Vec<i64>>) = predictions.into_iter().unzip();
        for (cases, answers) in cases.chunks(self.at_once).zip(answers.chunks(self.at_once)) {
            if !self.run_each(cases)?.iter().zip(answers).all(|(run, answers)| agrees(run, answers)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether it is right on each of these inputs.
    pub fn passes<C: Case>(&mut self, cases: Vec<C>) -> Result<bool, E> {
        self.gives(cases.into_iter().map(|case| (case.clone(), case.answers())).collect())
    }

    /// The numbers that it prints, if it prints nothing else.
    pub fn answers(&mut self, case: &impl Case) -> Result<Option<Vec<i64>>, E> {
        Ok(self.run(case)?.answers())
    }

    pub fn inspect(&mut self, cases: &[impl Case]) -> Result<Vec<Option<Finding>>, E> {
        let inputs = Vec::from_iter(cases.iter().map(Case::text));
        match &mut self.judging.inspect {
            Some(inspect) => inspect(&inputs),
            None => Ok(Vec::new()),
        }
    }

    pub fn run_each(&mut self, cases: &[impl Case]) -> Result<Vec<Run>, E> {
        (self.run_all)(&Vec::from_iter(cases.iter().map(Case::text)))
    }
}
