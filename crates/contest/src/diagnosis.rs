//! What a program's wrong answers say about its mistake.

use super::case::{Case, Mistake};
use super::clues;
use super::prediction::{FRESH_INPUTS, fresh};
use super::run::{Program, Run};
use super::seen::Seen;
use cubewright_core::messages::{Phrase, say};
use fastrand::Rng;
use std::time::{Duration, Instant};

const TIME: Duration = Duration::from_secs(6);
const RANDOM_INPUTS: usize = 150;
/// However slow the program is, it is compared with the mistakes on this many inputs.
const LEAST_INPUTS: usize = 40;
/// One of two mistakes is named only if it alone explains this many wrong answers.
const LEAST_EVIDENCE: usize = 2;
/// Comparing every mistake on more would take longer than running the program.
const MOST_FOR_A_PAIR: usize = 100;

/// Sentences about a program.
pub enum Diagnosis {
    Mistake(String),
    /// What its failures share, where no mistake can be named.
    Clues(String),
}

/// Names the modelled mistakes that give exactly the program's answers on many inputs, or else infers one from
/// how its answers differ.
pub fn diagnose<C: Case, E>(
    program: &mut Program<E>,
    tests: &[C],
    failing: &C,
    run: &Run,
    may_infer: bool,
) -> Result<Diagnosis, E> {
    let started = Instant::now();
    let mut rng = Rng::with_seed(0);
    let mut cases = tests.to_vec();
    rng.shuffle(&mut cases);
    let mut seen = vec![Seen::new(failing.clone(), run)];
    cases.extend((0..RANDOM_INPUTS).map(|_| C::random(&mut rng)));
    for wave in cases.chunks(program.at_once) {
        if seen.len() >= LEAST_INPUTS && started.elapsed() > TIME {
            break;
        }
        let runs = program.run_each(wave)?;
        // A slow program's timeouts say nothing of its answers, and each costs seconds.
        let answered = wave.iter().zip(&runs).filter(|(_, run)| !run.is_timeout());
        seen.extend(answered.map(|(case, run)| Seen::new(case.clone(), run)));
        if runs.iter().any(Run::is_timeout) && started.elapsed() > 3 * TIME {
            break;
        }
    }
    let mistakes = C::mistakes();
    let mut alone = Vec::new();
    for mistake in &mistakes {
        if seen.iter().all(|one| one.follows(mistake)) && predicts(program, mistake, None)? {
            alone.push(mistake.explanation.to_string());
        }
    }
    if let Some(mistakes) = alone.into_iter().reduce(|first, second| say!("diagnosis-either", first, second))
    {
        let wrong = seen.iter().filter(|one| one.is_wrong()).count();
        return Ok(Diagnosis::Mistake(say!("diagnosis-one-mistake", mistakes, inputs = seen.len(), wrong)));
    }
    if let Some([first, second]) = best_pair(&mistakes, &seen[..seen.len().min(MOST_FOR_A_PAIR)])
        && predicts(program, first, Some(second))?
        && predicts(program, second, Some(first))?
    {
        return Ok(Diagnosis::Mistake(say!(
            "diagnosis-two-mistakes",
            first = first.explanation,
            second = second.explanation
        )));
    }
    let inferred = match of_arithmetic(program, &seen)? {
        Some(mistake) => Some(mistake.into()),
        None if may_infer => failing.infer(program)?,
        None => None,
    };
    let clues = clues::shared(program, &seen)?;
    let with_clues = |opening: String| [vec![opening], clues].concat().join("\n");
    Ok(match inferred {
        Some(mistake) => Diagnosis::Mistake(with_clues(say!("diagnosis-inferred", mistake))),
        None => Diagnosis::Clues(with_clues(Phrase("diagnosis-none").into())),
    })
}

/// Whether the program follows a mistake on fresh inputs where that one matters, and the `other` does not.
fn predicts<C: Case, E>(
    program: &mut Program<E>,
    mistake: &Mistake<C>,
    other: Option<&Mistake<C>>,
) -> Result<bool, E> {
    let telling = |case: C| {
        let (predicted, right) = ((mistake.solve)(&case), case.answers());
        (predicted != right && other.is_none_or(|other| (other.solve)(&case) == right))
            .then_some((case, predicted))
    };
    let predictions = fresh(FRESH_INPUTS, telling);
    if predictions.is_empty() {
        return Ok(false);
    }
    program.gives(predictions)
}

/// Numbers that are too narrow leave their mark on every wrong answer, whatever the formula.
fn of_arithmetic<C: Case, E>(program: &mut Program<E>, seen: &[Seen<C>]) -> Result<Option<Phrase>, E> {
    const MOST_IN_A_FLOAT: i64 = 1 << 24;
    let cause_of = |errors: &[(i64, i64)]| {
        let all = |holds: fn(u64, i64) -> bool| {
            errors.iter().all(|&(given, right)| holds(given.abs_diff(right), right))
        };
        let is_varied =
            errors.windows(2).any(|two| two[0].0.abs_diff(two[0].1) != two[1].0.abs_diff(two[1].1));
        if errors.len() <= LEAST_EVIDENCE || !is_varied {
            None
        } else if all(|error, _| error.is_multiple_of(1 << 32)) {
            Some(Phrase("mistake-one-product-overflows"))
        } else if all(|error, right| right > MOST_IN_A_FLOAT && error <= right.unsigned_abs() >> 20) {
            Some(Phrase("mistake-block-floats"))
        } else if all(|_, right| right > i32::MAX.into()) && !all(|error, _| error < 1 << 32) {
            Some(Phrase("mistake-some-number-overflows"))
        } else {
            None
        }
    };
    let mut errors = Vec::from_iter(seen.iter().flat_map(Seen::errors));
    let Some(cause) = cause_of(&errors) else { return Ok(None) };
    for case in fresh(2 * FRESH_INPUTS, |case: C| Some(case)) {
        let run = program.run(&case)?;
        errors.extend(Seen::new(case, &run).errors());
    }
    Ok(cause_of(&errors).filter(|&again| again == cause))
}

/// Two mistakes that between them explain the answers. Where both matter, any answer fits.
fn best_pair<'a, C: Case>(mistakes: &'a [Mistake<C>], seen: &[Seen<C>]) -> Option<[&'a Mistake<C>; 2]> {
    let suspects: Vec<(&Mistake<C>, Vec<Vec<i64>>)> = mistakes
        .iter()
        .filter(|mistake| seen.iter().all(|one| one.is_wrong() || one.follows(mistake)))
        .map(|mistake| (mistake, seen.iter().map(|one| (mistake.solve)(&one.case)).collect()))
        .collect();
    let evidence = |both: [&Vec<Vec<i64>>; 2]| {
        let mut explained = [0; 2];
        for (index, one) in seen.iter().enumerate().filter(|(_, one)| one.is_wrong()) {
            let [first_matters, second_matters] = both.map(|answers| answers[index] != one.right);
            if first_matters && second_matters {
                continue;
            }
            let which = usize::from(second_matters);
            if one.given.as_ref() != Some(&both[which][index]) {
                return None;
            }
            explained[which] += 1;
        }
        explained.iter().all(|&count| count >= LEAST_EVIDENCE).then_some(explained[0] + explained[1])
    };
    let pairs = suspects
        .iter()
        .enumerate()
        .flat_map(|(index, first)| suspects[index + 1..].iter().map(move |second| (first, second)));
    let fitting =
        pairs.filter_map(|(first, second)| Some((evidence([&first.1, &second.1])?, [first.0, second.0])));
    fitting.max_by_key(|&(explained, _)| explained).map(|(_, both)| both)
}
