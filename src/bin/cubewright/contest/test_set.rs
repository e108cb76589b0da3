//! `tests`: a folder of inputs and answers that fails every modelled mistake.

use super::{Case, Job, block, repaint, tower};
use crate::arguments::Tests;
use crate::exit::{Exit, Outcome};
use crate::files;
use fastrand::Rng;
use std::collections::HashMap;

const TESTS: usize = 96;

/// The aimed inputs, then one for each mistake that those let through, then random ones.
pub(super) fn cases<C: Case>() -> Vec<(String, C)> {
    let (mut cases, mut rng) = (C::aimed(), Rng::with_seed(0));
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

fn files_of<C: Case>() -> Vec<(String, String)> {
    let pair = |(index, (name, case)): (usize, (String, C))| {
        let answers = case.answers().iter().map(|answer| format!("{answer}\n")).collect();
        [
            (format!("{:02}-{name}.in", index + 1), case.text()),
            (format!("{:02}-{name}.out", index + 1), answers),
        ]
    };
    cases::<C>().into_iter().enumerate().flat_map(pair).collect()
}

pub fn run(Tests { job, out, force }: Tests) -> Outcome {
    let contents = match job {
        Job::Repaint => files_of::<repaint::Input>(),
        Job::Tower => files_of::<tower::Input>(),
        Job::Block => files_of::<block::Input>(),
    };
    if let Some(taken) =
        contents.iter().map(|(name, _)| out.join(name)).find(|path| !force && path.symlink_metadata().is_ok())
    {
        return Err(files::refused("write", &taken, "it exists, so nothing was written; --force overwrites"));
    }
    std::fs::create_dir_all(&out).map_err(|error| files::refused("make the folder", &out, error))?;
    contents.iter().try_for_each(|(name, text)| files::write(&out.join(name), text.as_bytes()))?;
    Ok(Exit::Answered)
}
