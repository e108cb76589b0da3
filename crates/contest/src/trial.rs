//! Runs a program on the test set, and then on random inputs, until it fails one.

use super::case::Case;
use super::run::{Fault, Program, Run, fault};
use fastrand::Rng;
use std::time::{Duration, Instant};

const DEFAULT_RUNS: usize = 4000;
const SEARCH_TIME: Duration = Duration::from_secs(8);
/// However slow the program is, it gets this many random inputs.
const LEAST_RUNS: usize = 50;
/// The most random inputs that are joined into one, to spare a program its start-up.
const MOST_PACKED: usize = 16;
/// Inputs are joined for as long as a run takes less than this.
const QUICK: Duration = Duration::from_millis(300);

pub struct Failure<C> {
    pub case: C,
    pub run: Run,
    pub fault: Fault,
}

pub struct Trial<C> {
    /// The inputs passed from the test set.
    pub aimed: usize,
    pub random: usize,
    pub slowest: Duration,
    pub is_tidy: bool,
    pub failure: Option<Failure<C>>,
}

impl<C: Case> Trial<C> {
    /// `runs` is the number of random inputs, if it is not left to the clock.
    pub fn new<E>(
        program: &mut Program<E>,
        tests: &[C],
        seed: u64,
        runs: Option<usize>,
    ) -> Result<Trial<C>, E> {
        let started = Instant::now();
        let mut trial = Trial { aimed: 0, random: 0, slowest: Duration::ZERO, is_tidy: true, failure: None };
        trial.aimed = trial.try_singly(program, tests)?;

        let mut rng = Rng::with_seed(seed);
        let mut pack = 1;
        let wanted = runs.unwrap_or(DEFAULT_RUNS);
        while trial.failure.is_none()
            && trial.random < wanted
            && (runs.is_some() || trial.random < LEAST_RUNS || started.elapsed() < SEARCH_TIME)
        {
            let count = (pack * program.at_once).min(wanted - trial.random);
            let cases: Vec<C> = (0..count).map(|_| C::random(&mut rng)).collect();
            let wave_started = Instant::now();
            let packs: Option<Vec<C>> = cases.chunks(pack).map(C::packed).collect();
            trial.random += match &packs {
                Some(packs) if pack > 1 => trial.try_packed(program, packs, cases.chunks(pack))?,
                _ => trial.try_singly(program, &cases)?,
            };
            let is_worth_packing = packs.is_some() && wave_started.elapsed() < QUICK;
            pack = if is_worth_packing { (2 * pack).min(MOST_PACKED) } else { pack.div_ceil(2) };
        }
        Ok(trial)
    }

    /// Returns how many passed before any failure.
    fn try_singly<E>(&mut self, program: &mut Program<E>, cases: &[C]) -> Result<usize, E> {
        let mut passed = 0;
        for wave in cases.chunks(program.at_once) {
            for (case, mut run) in wave.iter().zip(program.run_each(wave)?) {
                let mut found = fault(&run, &case.answers());
                if found.is_none()
                    && let Some(excess) = program.excess::<C>(&run)
                {
                    // A busy machine may have slowed it, so it has a second run, on its own.
                    run = program.run(case)?;
                    let repeated = program.excess::<C>(&run).filter(|&again| again == excess);
                    found = fault(&run, &case.answers()).or(repeated);
                }
                if let Some(fault) = found {
                    self.failure = Some(Failure { case: case.clone(), run, fault });
                    return Ok(passed);
                }
                passed += 1;
                self.slowest = self.slowest.max(run.time.unwrap_or_default());
                self.is_tidy &= run.is_tidy();
            }
        }
        Ok(passed)
    }

    /// A pack that fails is tried again in its parts, so that the failure found is the same at any size of pack.
    fn try_packed<E>(
        &mut self,
        program: &mut Program<E>,
        packs: &[C],
        parts: std::slice::Chunks<C>,
    ) -> Result<usize, E> {
        let mut passed = 0;
        for ((pack, parts), run) in packs.iter().zip(parts).zip(program.run_each(packs)?) {
            let Some(fault) = fault(&run, &pack.answers()) else {
                passed += parts.len();
                continue;
            };
            passed += self.try_singly(program, parts)?;
            // A pack may be longer than any input of the judge's, so its time and memory are not held against a program.
            if self.failure.is_none() && !matches!(fault, Fault::Timeout | Fault::OverMemory) {
                self.failure = Some(Failure { case: pack.clone(), run, fault });
            }
            if self.failure.is_some() {
                break;
            }
        }
        Ok(passed)
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Program, Trial};
    use crate::repaint::Input;
    use crate::run::{Allowance, Judging};
    use crate::{Ending, Options, Outcome, Run, stress_in_waves};

    /// Stresses a solver that is wrong on the datasets that `is_hard` picks. Also gives the number of runs.
    fn stressed(at_once: usize, is_hard: impl Fn(&str) -> bool) -> (Outcome, usize) {
        let mut runs = 0;
        let answer = |input: &String| {
            let answers = Input::parse(input).fewest_repaints().into_iter();
            let output = answers.map(|answer| format!("{}\n", answer + i64::from(is_hard(input)))).collect();
            Run::new(Ending::Finished, output, String::new())
        };
        let options = Options { runs: Some(200), ..Options::default() };
        let outcome =
            stress_in_waves(cubewright_core::Job::Repaint, options, at_once.try_into().unwrap(), |inputs| {
                assert!(inputs.len() <= at_once);
                runs += inputs.len();
                Ok::<_, ()>(inputs.iter().map(answer).collect())
            });
        (outcome.unwrap().unwrap(), runs)
    }

    #[test]
    fn a_wrong_answer_on_the_second_run_of_a_slow_input_is_a_failure() {
        let mut runs = 0;
        let mut run_each = |inputs: &[String]| {
            runs += 1;
            let right = Input::parse(&inputs[0]).fewest_repaints();
            let output = right.iter().map(|answer| format!("{}\n", answer + i64::from(runs == 2))).collect();
            let seconds = if runs == 1 { 1000 } else { 0 };
            Ok::<_, ()>(vec![
                Run::new(Ending::Finished, output, String::new()).taking(Duration::from_secs(seconds)),
            ])
        };
        let judging = Judging { allowance: Allowance::NATIVE, suspicion: None, inspect: None };
        let mut program = Program { run_all: &mut run_each, at_once: 1, timeout: Duration::MAX, judging };
        let trial = Trial::new(&mut program, &[Input::parse("1 a b c d e f 0")], 1, Some(0)).unwrap();
        assert_eq!((trial.aimed, trial.failure.is_some()), (0, true));
    }

    #[test]
    fn packed_inputs_take_fewer_runs_and_hide_no_failure() {
        let (right, runs) = stressed(3, |_| false);
        assert_eq!((right.passed, right.random, right.failure), (296, 200, None));
        assert!(runs < 296, "{runs}");

        let rng = &mut fastrand::Rng::with_seed(1);
        let late = (0..=150).map(|_| <Input as super::Case>::random(rng)).last().unwrap();
        let text = super::Case::text(&late);
        let is_hard = |input: &str| input.contains(text.strip_suffix("0\n").unwrap());
        assert_eq!([1, 4].map(|at_once| stressed(at_once, is_hard).0.passed), [96 + 150; 2]);
    }
}
