//! What the results of `tower` and `arrange` both claim: some solutions, and a count or whether there is any.

use super::verdict::{Verdict, rejected, require};
use super::witness::bounds;
use cubewright_core::format::result::Record;
use cubewright_core::messages::{Phrase, message, say};
use cubewright_core::text::quoted;
use cubewright_core::{Error, Job};
use num_bigint::{BigInt, BigUint};
use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;

/// The kind of count that a result names.
pub fn count_of<C: FromStr + Default>(claim: &Record) -> Result<C, Error> {
    let parse = |name: &str| {
        name.parse().map_err(|_| rejected(message!("reject-unknown-count", text = quoted(name))))
    };
    claim.count.as_deref().map_or(Ok(C::default()), parse)
}

/// The solutions that a result lists, once each is known to be valid.
pub struct Listed<'a, K> {
    pub count: &'a dyn Display,
    /// What two solutions share exactly when the count takes them as the same.
    pub identities: Vec<K>,
    /// What their being valid shows.
    pub sentences: Vec<String>,
}

/// `work_out` gives the true count and how it knows, unless it is too large. It is told if only 0 needs to be told from more.
pub fn check<K: Hash + Eq>(
    claim: &Record,
    Listed { count, identities, sentences }: Listed<K>,
    work_out: impl FnOnce(bool) -> Result<Option<(BigUint, Phrase)>, Error>,
) -> Result<Verdict, Error> {
    let [claimed, upper] = bounds(claim)?;
    let claimed = claimed.unwrap_or_default();
    let (count, is_tower) = (count.to_string(), claim.job == Job::Tower);
    let is_first = claim.first.unwrap_or(false);
    let given = identities.len();
    let mut first_with = HashMap::new();
    for (number, identity) in (1..).zip(identities) {
        if let Some(earlier) = first_with.insert(identity, number) {
            return Err(rejected(message!(
                "reject-solution-repeated",
                job = claim.job.name(),
                earlier,
                number,
                count
            )));
        }
    }
    let listed = BigInt::from(given);
    let lists_all = claim.all.unwrap_or(false) || is_first || given != 1;
    let agrees = if lists_all { claimed == listed } else { claimed >= listed };
    require(agrees, || {
        if is_tower {
            say!("reject-towers-given", claimed, towers = given)
        } else {
            say!("reject-fillings-given", claimed, fillings = given)
        }
    })?;
    require(!is_first || given <= 1, || Phrase("reject-first-above-one").into())?;

    let mut verdict = Verdict::of(if given > 0 { sentences } else { Vec::new() });
    if given > 1 {
        verdict.confirmed.push(say!("confirm-solutions-differ", count, solutions = listed));
    }
    if claim.stamp.part.is_some() {
        verdict.doubt(Phrase("unconfirmed-part"), Some(Phrase("verify-next-merge")));
        return Ok(verdict);
    }
    let upper = upper.filter(|upper| !is_first || *upper < 1.into());
    let is_none = upper == Some(BigInt::ZERO);
    let sentence = match &upper {
        None if claimed == listed => return Ok(if given == 0 { Verdict::of_no_claim() } else { verdict }),
        None => say!("claim-at-least", count, claimed),
        Some(_) if is_none && is_tower => Phrase("claim-no-tower").into(),
        Some(_) if is_none => Phrase("claim-no-filling").into(),
        Some(upper) if *upper == claimed => say!("claim-exactly", count, claimed),
        Some(upper) => say!("claim-between", count, claimed, upper),
    };
    let truth = work_out(is_none)?.map(|(truth, means)| (BigInt::from(truth), means));
    if let Some((truth, means)) = &truth {
        require(claimed <= *truth && upper.is_none_or(|upper| *truth <= upper), || {
            if is_none {
                say!("reject-has-solution", claim = sentence, means)
            } else {
                say!("reject-count", claim = sentence, truth, means)
            }
        })?;
    }
    match truth {
        None if !is_tower => {
            verdict.doubt(say!("unconfirmed-claim", claim = sentence), Some(Phrase("verify-next-formula")))
        }
        _ => verdict.note(sentence, truth.map(|(_, means)| means)),
    }
    Ok(verdict)
}
