//! Learnt clauses. A lemma says that one of some cases holds. It is accepted if supposing that none does
//! leaves no tower, by counting colours and by the lemmas before it.

use super::steps::{Fault, Steps, ensure};
use super::ways::ensure_among;
use super::weighing::{Case, Region, Subset};
use cubewright_core::format::proof::Step;
use cubewright_core::messages::Phrase;

/// The cases in all the lemmas that are not forgotten, which bounds the memory.
const MOST_CASES: usize = 1 << 23;

/// Each with its number, ascending.
type Lemmas = Vec<(u64, Vec<Case>)>;

/// Reads a subset's lemmas, and narrows `region` by them. False if no tower is left.
pub fn learn(
    subset: &mut Subset,
    region: &mut Region,
    mut is_alive: bool,
    steps: &mut Steps,
) -> Result<bool, Fault> {
    let mut lemmas = Lemmas::new();
    let mut learnt = 0;
    let mut held = 0;
    while let Some(step) =
        steps.take_if(|step| matches!(step, Step::Learn(_) | Step::Forget(_)).then(|| step.clone()))?
    {
        match step {
            Step::Learn(cases) if is_alive => {
                ensure_among(&cases.iter().map(|&(cube, _)| cube).collect::<Vec<_>>(), subset.members)?;
                let mut supposed = region.clone();
                subset.observer.supposed();
                let may_fail = cases.iter().all(|&(cube, ways)| subset.keep(&mut supposed, (cube, !ways)));
                ensure(
                    !(may_fail && propagate(subset, &mut supposed, &lemmas)),
                    Phrase("step-lemma-unsound"),
                )?;
                learnt += 1;
                subset.observer.refuted(learnt, &cases);
                held += cases.len();
                ensure(held <= MOST_CASES, Phrase("step-too-many-lemmas"))?;
                lemmas.push((learnt, cases));
                is_alive = propagate(subset, region, &lemmas);
            }
            Step::Forget(number) if is_alive => {
                let found = lemmas.binary_search_by_key(&number, |&(number, _)| number);
                let position = found.map_err(|_| Fault::Unsound(Phrase("step-lemma-unknown").into()))?;
                held -= lemmas.remove(position).1.len();
                subset.observer.forgot(number);
            }
            _ => {}
        }
    }
    Ok(is_alive)
}

/// A lemma with one possible case left makes it hold. False if no tower is left.
fn propagate(subset: &mut Subset, region: &mut Region, lemmas: &Lemmas) -> bool {
    while subset.settle(region) {
        let mut is_narrowed = false;
        for (number, cases) in lemmas.iter().rev() {
            let mut possible = cases.iter().filter(|&&(cube, ways)| region.open()[cube] & ways != 0);
            match (possible.next(), possible.next()) {
                (None, _) => return false,
                (Some(&(cube, ways)), None) if region.open()[cube] & !ways != 0 => {
                    subset.keep(region, (cube, ways));
                    subset.observer.applied(*number, cube);
                    is_narrowed = true;
                }
                _ => {}
            }
        }
        if !is_narrowed {
            return true;
        }
    }
    false
}
