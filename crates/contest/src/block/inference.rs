//! Every solution multiplies the dice that show one, two and three faces by the least that so many faces show.
//! Its answers for other dice give away its three counts, and those for other sizes its three least sums.

use super::input::{Input, counts};
use crate::prediction::{FRESH_INPUTS, fresh, fresh_rng};
use crate::run::Program;
use cubewright_core::messages::{Phrase, say};
use fastrand::Rng;

/// Where a minimum that is wrong only by being too small is likely to have started.
const STARTS: [i64; 8] = [0, 50, 51, 99, 100, 101, 120, 127];
/// A reason for a wrong least sum must hold for so many fresh dice that show it.
const LEAST_DICE: usize = 4;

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
        match program.answers(&input)?.as_deref() {
            Some(&[given]) if given.unsigned_abs() < 1 << 48 => *answer = given,
            _ => return Ok(None),
        }
    }
    Ok(Some(answers))
}

pub fn infer<E>(failing: &Input, program: &mut Program<E>) -> Result<Option<String>, E> {
    if failing.side == 1 {
        let mut others = Vec::from([2, 3, 7].map(|side| Input { side, ..*failing }));
        others.extend(fresh(FRESH_INPUTS, |input: Input| (input.side > 1).then_some(input)));
        return Ok(program.passes(others)?.then(|| Phrase("mistake-block-only-at-one").into()));
    }
    // A wrong sum looks like several wrong counts, and a wrong count like several wrong sums. One slip is likelier.
    let counts = wrong_counts(failing.side, program)?;
    if let [only] = &counts[..] {
        return Ok(Some(only.clone()));
    }
    wrong_sum(failing, program)
}

/// A sentence for each count that is wrong at this size, if there are three that give all its answers there.
fn wrong_counts<E>(side: i64, program: &mut Program<E>) -> Result<Vec<String>, E> {
    let dice = [[1, 1, 1], [1, 1, 2], [1, 2, 2]].map(|[a, b, c]| Input { side, die: [a, b, c, 30, 30, 30] });
    let Some(given) = answers(program, dice)? else { return Ok(Vec::new()) };
    // The least sums of these dice are 1, 2, 3, then 1, 2, 4, and then 1, 3, 5.
    let three = given[1] - given[0];
    let two = given[2] - given[1] - three;
    let taken = [given[0] - 2 * two - 3 * three, two, three];
    let predict = |input: Input| {
        let predicted = total(taken, least_sums(&input)).try_into().ok()?;
        Some((Input { side, ..input }, vec![predicted]))
    };
    let is_possible = taken.iter().all(|count| (0..=side.pow(3)).contains(count));
    if !is_possible || !program.gives(fresh(FRESH_INPUTS, predict))? {
        return Ok(Vec::new());
    }
    let wrong =
        (1usize..).zip(taken.into_iter().zip(counts(side))).filter(|(_, (taken, right))| taken != right);
    Ok(wrong.map(|(faces, (taken, right))| say!("mistake-block-count", side, taken, faces, right)).collect())
}

/// The least sums that the program takes for a die, if with the right counts they give its answers.
fn sums_taken<E>(input: &Input, program: &mut Program<E>) -> Result<Option<[i64; 3]>, E> {
    let sides = [2, 3, 4, input.side.max(9)];
    let Some(given) = answers(program, sides.map(|side| Input { side, ..*input }))? else {
        return Ok(None);
    };
    // Sides of 2, 3 and 4 have 0, 9 and 28 dice with one face showing, and 4, 12 and 20 with two.
    let one = (given[2] - 2 * given[1] + given[0]) / 10;
    let two = (given[1] - given[0] - 9 * one) / 8;
    let taken = [one, two, given[0] / 4 - two];
    Ok(sides
        .into_iter()
        .zip(given)
        .all(|(side, given)| total(counts(side), taken) == given.into())
        .then_some(taken))
}

/// Whether so many of a die's faces add up to `sum`, with or without two that are opposite.
fn can_show(die: [i64; 6], faces: usize, sum: i64, has_opposites: bool) -> bool {
    (0..64u32).filter(|chosen| chosen.count_ones() as usize == faces).any(|chosen| {
        let is_chosen = |at: usize| chosen >> at & 1 == 1;
        (0..3).any(|at| is_chosen(at) && is_chosen(5 - at)) == has_opposites
            && (0..6).filter(|&at| is_chosen(at)).map(|at| die[at]).sum::<i64>() == sum
    })
}

/// A die on which the same mistake is likely to show: with its numbers in the same order, or with nearly the same.
fn similar(die: [i64; 6], rng: &mut Rng) -> [i64; 6] {
    if rng.bool() {
        return die.map(|number| (number + rng.i64(0..4)).min(50));
    }
    let mut numbers = rng.choose_multiple(1..=50, 6);
    numbers.sort_unstable();
    let mut ranks = [0, 1, 2, 3, 4, 5];
    rng.shuffle(&mut ranks);
    ranks.sort_by_key(|&at| die[at]);
    std::array::from_fn(|at| numbers[ranks.iter().position(|&other| other == at).expect("each has a rank")])
}

fn wrong_sum<E>(failing: &Input, program: &mut Program<E>) -> Result<Option<String>, E> {
    let Some(taken) = sums_taken(failing, program)? else { return Ok(None) };
    let Some(index) = (0..3).find(|&index| taken[index] != least_sums(failing)[index]) else {
        return Ok(None);
    };
    let (faces, taken, right) = (index + 1, taken[index], least_sums(failing)[index]);
    let holds = |why: &str, input: &Input, sum: i64| match why {
        "start" => STARTS.contains(&taken) && sum == least_sums(input)[index].min(taken),
        "opposite" => {
            sum == least_sums(input)[index]
                || (sum < least_sums(input)[index] && can_show(input.die, faces, sum, true))
        }
        _ => can_show(input.die, faces, sum, false),
    };
    let mut reasons = vec!["start", "opposite", "misses"];
    reasons.retain(|why| holds(why, failing, taken));
    let (mut rng, mut showing) = (fresh_rng(), 0);
    for _ in 0..FRESH_INPUTS / 2 {
        let input = Input { side: 2, die: similar(failing.die, &mut rng) };
        let Some(sums) = sums_taken(&input, program)? else { return Ok(None) };
        reasons.retain(|why| holds(why, &input, sums[index]));
        showing += usize::from(sums[index] != least_sums(&input)[index]);
    }
    if showing < LEAST_DICE {
        return Ok(None);
    }
    Ok(reasons.first().map(|why| say!("mistake-block-least-sum", taken, faces, right, why)))
}
