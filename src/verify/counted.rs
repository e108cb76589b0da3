//! What the results of `tower` and `arrange` both claim: some solutions, and a count or whether there is any.

use super::verdict::{CheckError, Rejection, Verdict, require};
use super::witness::bounds;
use crate::format::result::Record;
use crate::messages::{Phrase, say};
use crate::text::{Noun, counted, quoted};
use num_bigint::{BigInt, BigUint};
use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;

/// The kind of count that a result names.
pub fn count_of<C: FromStr + Default>(claim: &Record) -> Result<C, Rejection> {
    let parse = |name: &str| name.parse().map_err(|_| Rejection(say!("not-count", name = quoted(name))));
    claim.count.as_deref().map_or(Ok(C::default()), parse)
}

/// The solutions that a result lists, once each is known to be valid.
pub struct Listed<'a, K> {
    /// What one is called.
    pub noun: Phrase,
    /// What several are called.
    pub counted_as: Noun,
    pub count: &'a dyn Display,
    /// What two solutions share exactly when the count takes them as the same.
    pub identities: Vec<K>,
    /// What their being valid shows.
    pub sentences: Vec<String>,
}

/// `work_out` gives the true count, unless it is too large. It is told if only 0 needs to be told from more.
pub fn check<K: Hash + Eq>(
    claim: &Record,
    Listed { noun, counted_as, count, identities, sentences }: Listed<K>,
    means: Phrase,
    work_out: impl FnOnce(bool) -> Result<Option<BigUint>, CheckError>,
) -> Result<Verdict, CheckError> {
    let [claimed, upper] = bounds(claim)?;
    let claimed = claimed.unwrap_or_default();
    let is_first = claim.first.unwrap_or(false);
    let given = identities.len();
    let mut first_with = HashMap::new();
    for (number, identity) in (1..).zip(identities) {
        if let Some(earlier) = first_with.insert(identity, number) {
            return Err(Rejection(say!("same-by-count", noun, earlier, number, count)).into());
        }
    }
    let listed = BigInt::from(given);
    let lists_all = claim.all.unwrap_or(false) || is_first || given != 1;
    let agrees = if lists_all { claimed == listed } else { claimed >= listed };
    require(agrees, || say!("result-says-gives", claimed, given = counted(given, counted_as)))?;
    require(!is_first || given <= 1, || Phrase("first-answer-1-or-0").into())?;

    let mut verdict =
        Verdict { confirmed: if given > 0 { sentences } else { Vec::new() }, unconfirmed: Vec::new() };
    if given > 1 {
        verdict.confirmed.push(say!("they-all-differ-by-count", count, listed));
    }
    if claim.stamp.part.is_some() {
        verdict.unconfirmed.push(Phrase("answer-part").into());
        return Ok(verdict);
    }
    let upper = upper.filter(|upper| !is_first || *upper < 1.into());
    let is_none = upper == Some(BigInt::ZERO);
    let sentence = match &upper {
        None if claimed == listed => return Ok(if given == 0 { Verdict::of_no_claim() } else { verdict }),
        None => say!("count-at-least", count, claimed),
        Some(_) if is_none => say!("there-is-none", noun),
        Some(upper) if *upper == claimed => say!("count-exactly", count, claimed),
        Some(upper) => say!("count-between", count, claimed, upper),
    };
    let truth = work_out(is_none)?.map(BigInt::from);
    if let Some(truth) = &truth {
        require(claimed <= *truth && upper.is_none_or(|upper| *truth <= upper), || match is_none {
            true => say!("result-disagrees-on-none", sentence, means),
            false => say!("result-disagrees", sentence, truth, means),
        })?;
    }
    verdict.note(sentence, truth.map(|_| means));
    Ok(verdict)
}
