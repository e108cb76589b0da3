//! Testing other people's programs on the three contest problems.

mod block;
mod case;
mod causes;
mod clues;
mod diagnosis;
#[cfg(feature = "judge")]
pub mod judge;
mod kattis;
mod prediction;
mod repaint;
mod report;
mod run;
mod seen;
mod slowness;
mod stress;
mod test_set;
mod tower;
mod trial;
mod trying;

pub use kattis::kattis_package;
pub use run::{Ending, Run};
pub use stress::{Options, Outcome};
pub use test_set::Test;

use cubewright_core::Job;
use std::num::NonZeroUsize;

/// The job for its name, or for a judge's number such as `1041` or `UVa 1352`.
pub fn job_of(problem: &str) -> Option<Job> {
    match problem.to_lowercase().replace([' ', '-', '_'], "").as_str() {
        "repaint" | "3916" | "boj3916" | "1259" | "aoj1259" | "2741" | "poj2741" | "1352" | "uva1352" => {
            Some(Job::Repaint)
        }
        "tower" | "2598" | "boj2598" => Some(Job::Tower),
        "block" | "1041" | "boj1041" => Some(Job::Block),
        _ => None,
    }
}

/// Tests that cover a problem's limits and fail every modelled mistake. `None` unless the job is a contest problem.
pub fn test_set(job: Job) -> Option<Vec<Test>> {
    match job {
        Job::Repaint => Some(test_set::tests::<repaint::Input>()),
        Job::Tower => Some(test_set::tests::<tower::Input>()),
        Job::Block => Some(test_set::tests::<block::Input>()),
        _ => None,
    }
}

/// Gives `program` valid inputs until it fails, shrinks that input, and names the likely mistake. `None`
/// unless the job is a contest problem.
///
/// # Errors
/// The first that `program` returns.
pub fn stress<E>(
    job: Job,
    options: Options,
    mut program: impl FnMut(&str) -> Result<Run, E>,
) -> Option<Result<Outcome, E>> {
    stress_in_waves(job, options, NonZeroUsize::MIN, |inputs| {
        inputs.iter().map(|input| program(input)).collect()
    })
}

/// As [`stress`], for a caller that can run `at_once` inputs at the same time. `program` gets up to that
/// many, and returns a run for each, in their order.
///
/// # Errors
/// The first that `program` returns.
///
/// # Panics
/// If `program` returns no run.
pub fn stress_in_waves<E>(
    job: Job,
    options: Options,
    at_once: NonZeroUsize,
    mut program: impl FnMut(&[String]) -> Result<Vec<Run>, E>,
) -> Option<Result<Outcome, E>> {
    let judging = run::Judging { allowance: run::Allowance::UNKNOWN, suspicion: None, inspect: None };
    stress_judged(job, options, at_once, &mut program, judging)
}

#[cfg(feature = "judge")]
fn judges_seconds(job: Job) -> u64 {
    use case::Case;
    match job {
        Job::Repaint => repaint::Input::JUDGES_SECONDS,
        Job::Tower => tower::Input::JUDGES_SECONDS,
        _ => block::Input::JUDGES_SECONDS,
    }
}

fn stress_judged<'a, E>(
    job: Job,
    options: Options,
    at_once: NonZeroUsize,
    run_all: &'a mut run::Runner<'a, E>,
    judging: run::Judging<'a, E>,
) -> Option<Result<Outcome, E>> {
    let program = &mut run::Program { run_all, at_once: at_once.get(), timeout: options.timeout, judging };
    match job {
        Job::Repaint => Some(stress::stress::<repaint::Input, E>(program, options)),
        Job::Tower => Some(stress::stress::<tower::Input, E>(program, options)),
        Job::Block => Some(stress::stress::<block::Input, E>(program, options)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::case::Case;
    use super::*;
    use cubewright_read as read;
    use cubewright_read::Datasets;
    use fastrand::Rng;

    fn check<C: Case>(is_strict: impl Fn(&[u8], read::Options) -> bool) {
        let set = test_set::cases::<C>();
        assert!((30..=100).contains(&set.len()), "{} tests", set.len());
        for mistake in C::mistakes() {
            assert!(
                set.iter().any(|(_, case)| (mistake.solve)(case) != case.answers()),
                "no test fails: {}",
                mistake.explanation
            );
        }
        let mut rng = Rng::with_seed(1);
        let random: Vec<C> = (0..50).map(|_| C::random(&mut rng)).collect();
        let simpler = random.iter().take(5).flat_map(C::simpler);
        for case in set.into_iter().map(|(_, case)| case).chain(simpler).chain(random.clone()) {
            assert!(is_strict(case.text().as_bytes(), read::Options::new().strict(true)), "{}", case.text());
        }
    }

    #[test]
    fn test_sets_are_strictly_valid_and_fail_every_modelled_mistake() {
        check::<repaint::Input>(|text, options| Datasets::repaint(text, options).all(|cubes| cubes.is_ok()));
        check::<tower::Input>(|text, options| Datasets::tower(text, options).only().is_ok());
        check::<block::Input>(|text, options| read::block(text, None, options).is_ok());
    }
}
