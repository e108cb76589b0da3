//! Inputs and answers that between them fail every modelled mistake.

use super::case::Case;
use fastrand::Rng;
use std::collections::HashMap;

const TESTS: usize = 96;

/// The aimed inputs, then one for each mistake that those let through, then random ones.
pub(super) fn cases<C: Case>() -> Vec<(String, C)> {
    let mut cases = C::aimed();
    let mut rng = Rng::with_seed(0);
    let answers: Vec<Vec<i64>> = cases.iter().map(|(_, case)| case.answers()).collect();
    for mistake in C::mistakes() {
        if cases.iter().zip(&answers).all(|((_, case), answers)| (mistake.solve)(case) == *answers) {
            let exposing =
                (0..10_000).map(|_| C::random(&mut rng)).find(|case| (mistake.solve)(case) != case.answers());
            cases.extend(exposing.map(|case| (format!("against-{}", mistake.name), case)));
        }
    }
    // Left to chance, most towers would have one of a few small answers.
    let mut times_seen = HashMap::new();
    let is_fresh =
        |case: &C| *times_seen.entry(case.answers()).and_modify(|times| *times += 1).or_insert(1) <= 4;
    let random = (0..10_000).map(|_| C::random(&mut rng)).filter(is_fresh);
    cases.extend((1..=TESTS - cases.len()).map(|number| format!("random-{number}")).zip(random));
    cases
}

/// One input with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test {
    /// Its number and what it is for, such as `05-one-die-all-ones`.
    pub name: String,
    /// The input, in the contest's exact format.
    pub input: String,
    /// The judge's answer.
    pub output: String,
}

pub(super) fn tests<C: Case>() -> Vec<Test> {
    let test = |(number, (name, case)): (usize, (String, C))| Test {
        name: format!("{number:02}-{name}"),
        input: case.text(),
        output: case.answers().iter().map(|answer| format!("{answer}\n")).collect(),
    };
    (1..).zip(cases::<C>()).map(test).collect()
}
