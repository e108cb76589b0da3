//! What a program's wrong answers say about its mistake.

use super::case::{Case, Mistake};
use super::run::{Program, Run};
use super::test_set;
use crate::messages::{Phrase, say};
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

struct Seen<C> {
    case: C,
    right: Vec<i64>,
    given: Option<Vec<i64>>,
}

impl<C: Case> Seen<C> {
    fn new(case: C, run: &Run) -> Seen<C> {
        Seen { right: case.answers(), case, given: run.answers() }
    }

    fn is_wrong(&self) -> bool {
        self.given.as_ref() != Some(&self.right)
    }

    fn follows(&self, mistake: &Mistake<C>) -> bool {
        self.given == Some((mistake.solve)(&self.case))
    }
}

/// Names the modelled mistakes that give exactly the program's answers on many inputs, or else infers one from
/// how its answers differ. The inner error says what the failures share, if none is named.
pub fn diagnose<C: Case, E>(
    program: &mut Program<E>,
    failing: &C,
    run: &Run,
) -> Result<Result<String, String>, E> {
    let started = Instant::now();
    let mut rng = Rng::with_seed(0);
    let mut cases: Vec<C> = test_set::cases::<C>().into_iter().map(|(_, case)| case).collect();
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
    let alone = mistakes.iter().filter(|mistake| seen.iter().all(|one| one.follows(mistake)));
    let alone = alone.map(|mistake| mistake.explanation.to_string());
    if let Some(mistakes) = alone.reduce(|first, second| say!("diagnosis-either", first, second)) {
        let wrong = seen.iter().filter(|one| one.is_wrong()).count();
        return Ok(Ok(say!("diagnosis-one-mistake", mistakes, inputs = seen.len(), wrong)));
    }
    if let Some([first, second]) = best_pair(&mistakes, &seen[..seen.len().min(MOST_FOR_A_PAIR)]) {
        return Ok(Ok(say!("diagnosis-two-mistakes", first, second)));
    }
    let inferred = match of_arithmetic(&seen) {
        Some(mistake) => Some(mistake.into()),
        None => failing.infer(program)?,
    };
    Ok(match inferred {
        Some(mistake) => Ok(say!("diagnosis-inferred", mistake) + &shared(&seen)),
        None => Err(format!("{}{}", Phrase("diagnosis-none"), shared(&seen))),
    })
}

/// Numbers that are too narrow leave their mark on every wrong answer, whatever the formula.
fn of_arithmetic<C: Case>(seen: &[Seen<C>]) -> Option<Phrase> {
    let pairs = seen.iter().flat_map(|one| one.given.iter().flatten().zip(&one.right));
    let mut wrong = pairs
        .filter(|(given, right)| given != right)
        .map(|(&given, &right)| (given.abs_diff(right), right.unsigned_abs()));
    wrong.clone().nth(LEAST_EVIDENCE)?;
    if wrong.clone().all(|(error, _)| error.is_multiple_of(1 << 32)) {
        Some(Phrase("mistake-one-product-overflows"))
    } else {
        wrong.all(|(error, right)| error <= right >> 20).then_some(Phrase("mistake-block-floats"))
    }
}

/// Two mistakes that between them explain the answers. Where both matter, any answer fits.
fn best_pair<'a, C: Case>(mistakes: &'a [Mistake<C>], seen: &[Seen<C>]) -> Option<[&'a str; 2]> {
    let suspects: Vec<(&Mistake<C>, Vec<Vec<i64>>)> = mistakes
        .iter()
        .filter(|mistake| seen.iter().all(|one| one.is_wrong() || one.follows(mistake)))
        .map(|mistake| (mistake, seen.iter().map(|one| (mistake.solve)(&one.case)).collect()))
        .collect();
    let evidence = |both: [&Vec<Vec<i64>>; 2]| {
        let mut explained = [0; 2];
        for (index, one) in seen.iter().enumerate().filter(|(_, one)| one.is_wrong()) {
            match both.map(|answers| answers[index] != one.right) {
                [true, true] => {}
                [_, second] if one.given.as_ref() == Some(&both[usize::from(second)][index]) => {
                    explained[usize::from(second)] += 1
                }
                _ => return None,
            }
        }
        explained.iter().all(|&count| count >= LEAST_EVIDENCE).then_some(explained[0] + explained[1])
    };
    let pairs = suspects
        .iter()
        .enumerate()
        .flat_map(|(index, first)| suspects[index + 1..].iter().map(move |second| (first, second)));
    let fitting = pairs.filter_map(|(first, second)| {
        Some((evidence([&first.1, &second.1])?, [&*first.0.explanation, &*second.0.explanation]))
    });
    fitting.max_by_key(|&(explained, _)| explained).map(|(_, explanations)| explanations)
}

/// What the failures have in common, as sentences on lines of their own.
fn shared<C: Case>(seen: &[Seen<C>]) -> String {
    let (wrong, right): (Vec<_>, Vec<_>) = seen.iter().partition(|one| one.is_wrong());
    let sizes = || wrong.iter().map(|one| one.case.size());
    let [least, most] = [sizes().min(), sizes().max()].map(Option::unwrap_or_default);
    let mut sentences = String::new();
    for (relation, bound, inputs) in [
        ("≥", most + 1, right.iter().filter(|one| one.case.size() > most).count()),
        ("≤", least - 1, right.iter().filter(|one| one.case.size() < least).count()),
    ] {
        if inputs >= 5 {
            sentences +=
                &format!("\n{}", say!("diagnosis-right-range", measure = C::SIZE, relation, bound, inputs));
        }
    }
    let errors = || {
        wrong
            .iter()
            .flat_map(|one| one.given.iter().flatten().zip(&one.right).map(|(given, right)| given.cmp(right)))
            .filter(|order| order.is_ne())
    };
    if let Some(first) =
        errors().next().filter(|&first| wrong.len() >= 5 && errors().all(|order| order == first))
    {
        let direction =
            if first.is_gt() { Phrase("diagnosis-too-large") } else { Phrase("diagnosis-too-small") };
        sentences += &format!("\n{direction}");
    }
    sentences
}
