//! Every solution multiplies the dice that show one, two and three faces by the least that so many faces show.
//! Its answers for other dice give away its three counts, and those for other sizes its three least sums.

use super::Input;
use crate::contest::run::Program;
use crate::messages::{Phrase, say};

/// Where a minimum that is wrong only by being too small is likely to have started.
const STARTS: [i64; 8] = [0, 50, 51, 99, 100, 101, 120, 127];

fn counts(side: i64) -> [i64; 3] {
    [(side - 2) * (5 * side - 6), 8 * side - 12, 4]
}

fn least_sums(input: &Input) -> [i64; 3] {
    let [a, b, c] = input.smaller_of_pairs();
    [a, a + b, a + b + c]
}

fn total(counts: [i64; 3], sums: [i64; 3]) -> i128 {
    counts.into_iter().zip(sums).map(|(count, sum)| i128::from(count) * i128::from(sum)).sum()
}

/// `None` unless each answer is one number, small enough to work with.
fn answers<const N: usize, E>(program: &mut Program<E>, inputs: [Input; N]) -> Result<Option<[i64; N]>, E> {
    let mut answers = [0; N];
    for (answer, input) in answers.iter_mut().zip(inputs) {
        let Some(&[given @ -0xFFFF_FFFF_FFFF..0xFFFF_FFFF_FFFF]) = program.answers(&input)?.as_deref() else {
            return Ok(None);
        };
        *answer = given;
    }
    Ok(Some(answers))
}

pub fn infer<E>(failing: &Input, program: &mut Program<E>) -> Result<Option<String>, E> {
    if failing.side == 1 {
        let others = [2, 3, 7].map(|side| Input { side, ..*failing });
        let is_alone = answers(program, others.clone())? == Some(others.map(|input| input.right()));
        return Ok(is_alone.then(|| Phrase("mistake-block-only-at-one").into()));
    }
    match wrong_count(failing.side, program)? {
        None => wrong_sum(failing, program),
        found => Ok(found),
    }
}

fn wrong_count<E>(side: i64, program: &mut Program<E>) -> Result<Option<String>, E> {
    let dice = [[1, 1, 1], [1, 1, 2], [1, 2, 2], [3, 7, 19], [5, 6, 28]]
        .map(|[a, b, c]| Input { side, die: [a, b, c, 30, 30, 30] });
    let Some(given) = answers(program, dice.clone())? else { return Ok(None) };
    let three = given[1] - given[0];
    let two = given[2] - given[1] - three;
    let taken = [given[0] - 2 * two - 3 * three, two, three];
    let fits = dice.iter().zip(given).all(|(input, given)| total(taken, least_sums(input)) == given.into());
    let wrong = (1..).zip(taken.into_iter().zip(counts(side))).filter(|(_, (taken, right))| taken != right);
    let sentences = wrong.map(|(faces, (taken, right))| {
        say!("mistake-block-count", side, taken, faces = faces as usize, right)
    });
    Ok(sentences.reduce(|first, second| say!("diagnosis-both", first, second)).filter(|_| fits))
}

fn wrong_sum<E>(failing: &Input, program: &mut Program<E>) -> Result<Option<String>, E> {
    let sides = [2, 3, 4, 9, failing.side];
    let Some(given) = answers(program, sides.map(|side| Input { side, ..*failing }))? else {
        return Ok(None);
    };
    let one = (given[2] - 2 * given[1] + given[0]) / 10;
    let two = (given[1] - given[0] - 9 * one) / 8;
    let taken = [one, two, given[0] / 4 - two];
    let fits = sides.into_iter().zip(given).all(|(side, given)| total(counts(side), taken) == given.into());
    let wrong =
        (1..).zip(taken.into_iter().zip(least_sums(failing))).find(|(_, (taken, right))| taken != right);
    Ok(wrong.filter(|_| fits).map(|(faces, (taken, right))| {
        let why = if taken > right {
            "misses"
        } else if STARTS.contains(&taken) {
            "start"
        } else {
            "opposite"
        };
        say!("mistake-block-least-sum", taken, faces = faces as usize, right, why)
    }))
}
