//! Compares cubes with another puzzle or with the catalogue, where a face typed as `?` may be of any colour.

use cubewright_core::budget::Stopped;
use cubewright_core::catalogue::{self, Entry};
use cubewright_core::messages::Phrase;
use cubewright_core::{Budget, Cubes, Error};
use cubewright_solve::same::{self, Comparison, Verdict};
use serde::{Deserialize, Serialize};

/// Unknown faces are filled in by trying the cubes one after another.
const MOST_CUBES_WITH_UNKNOWN: usize = 100;

/// How alike some cubes are to another puzzle, or to those of the catalogue.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Likeness {
    pub cubes: Cubes,
    /// `None` if nothing in the catalogue matches.
    pub other: Option<(Comparison, Cubes)>,
    /// What matches in the catalogue, with the best first.
    pub matches: Vec<(Verdict, Entry)>,
    /// Whether faces were unknown. Unless the verdict is `different`, `cubes` has colours for them.
    pub has_unknown: bool,
}

impl Likeness {
    /// The best match, or each if unknown faces leave the choice open.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let most = if self.has_unknown { usize::MAX } else { 1 };
        self.matches.iter().take(most).map(|(_, entry)| &*entry.name)
    }

    pub fn verdict(&self) -> Verdict {
        self.other.as_ref().map_or(Verdict::Different, |(comparison, _)| comparison.verdict)
    }
}

/// Two puzzles of one size, with the unknown faces of one filled in to suit the other, if they can be.
fn filled(first: Cubes, second: Cubes) -> Result<[Cubes; 2], Error> {
    let cannot_tell = || Error::new(Phrase("same-too-much-unknown"));
    let fill = |worn: &Cubes, whole: &Cubes| {
        if worn.len() > MOST_CUBES_WITH_UNKNOWN {
            return Err(cannot_tell());
        }
        catalogue::filled_like(worn, whole).map_err(|Stopped| cannot_tell())
    };
    Ok(match (first.unknown(), second.unknown()) {
        (None, None) => [first, second],
        (Some(_), None) => [fill(&first, &second)?.unwrap_or(first), second],
        (None, Some(_)) => {
            let second = fill(&second, &first)?.unwrap_or(second);
            [first, second]
        }
        (Some(_), Some(_)) if first.len() > MOST_CUBES_WITH_UNKNOWN => return Err(cannot_tell()),
        // Only where the same faces are unknown in both is there no doubt.
        (Some(own), Some(theirs)) => match same::compare(&first, &second).renaming.get(own.index()) {
            Some(&renamed) if renamed == theirs => [first, second],
            _ => return Err(cannot_tell()),
        },
    })
}

/// With `as_typed`, `?` is a colour like any other. It gives `None` if the budget runs out.
pub fn of(
    cubes: Cubes,
    other: Option<&Cubes>,
    as_typed: bool,
    budget: &Budget,
) -> Result<Option<Likeness>, Error> {
    let has_unknown = cubes.unknown().is_some() && !as_typed;
    let mut matches: Vec<(Verdict, Entry)> = Vec::new();
    let (cubes, other) = match other {
        Some(other) if as_typed || other.len() != cubes.len() => (cubes, Some(other.clone())),
        Some(other) => {
            let [cubes, other] = filled(cubes, other.clone())?;
            (cubes, Some(other))
        }
        None if has_unknown && catalogue::is_mostly_unknown(&cubes) => {
            return Err(Error::new(Phrase("same-too-much-unknown")));
        }
        None if has_unknown => {
            let fits = catalogue::nearest(&cubes, 0)
                .map_err(|Stopped| Error::new(Phrase("same-too-much-unknown")))?;
            matches.extend(fits.iter().map(|fit| (fit.verdict, fit.entry.clone())));
            fits.into_iter().next().map_or((cubes, None), |fit| (fit.cubes, Some(fit.entry.cubes())))
        }
        None => {
            matches
                .extend(same::matches(&cubes).into_iter().map(|(verdict, entry)| (verdict, entry.clone())));
            (cubes, matches.first().map(|(_, entry)| entry.cubes()))
        }
    };
    let other = match other {
        Some(other) => match same::compare_within(&cubes, &other, budget) {
            Ok(comparison) => Some((comparison, other)),
            Err(Stopped) => return Ok(None),
        },
        None => None,
    };
    Ok(Some(Likeness { cubes, other, matches, has_unknown }))
}
