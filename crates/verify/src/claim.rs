//! A result as its JSON has it, not yet believed.

use super::evidence::{Evidence, Source};
use super::proof::Proof;
use super::question::{self, Reading};
use super::verdict::{Verdict, rejected, require, unreadable};
use super::{arrange, block, fields, obstacle, repaint, repair, tower};
use cubewright_core::format::fingerprint;
use cubewright_core::format::result::{Record, VERSION};
use cubewright_core::messages::{Phrase, say};
use cubewright_core::text::quoted;
use cubewright_core::{Cubes, Error, ErrorKind, Job};
use cubewright_read as read;

const DEEPEST: usize = 32;

/// One JSON result.
#[derive(Debug)]
pub struct Claim<'a>(Record<'a>);

impl<'a> Claim<'a> {
    /// The results in a text, one for each dataset. It ends after an error.
    pub fn parse_all(text: &'a str) -> impl Iterator<Item = Result<Claim<'a>, Error>> {
        let mut rest = Some(text);
        std::iter::from_fn(move || {
            let text = rest.take().filter(|text| !text.trim_start_matches('\u{feff}').trim().is_empty())?;
            Some(Claim::parse_first(text).map(|(claim, after)| {
                rest = Some(after);
                claim
            }))
        })
    }

    /// The first result, and the text after it.
    pub(super) fn parse_first(text: &'a str) -> Result<(Claim<'a>, &'a str), Error> {
        let text = text.trim_start_matches('\u{feff}');
        if is_too_deep(text) {
            return Err(unreadable(ErrorKind::BadResult, say!("result-too-deep", limit = DEEPEST)));
        }
        let mut records = serde_json::Deserializer::from_str(text).into_iter::<Record>();
        let record =
            records.next().ok_or_else(|| unreadable(ErrorKind::BadResult, Phrase("result-empty").into()))?;
        let record =
            record.map_err(|error| unreadable(ErrorKind::BadResult, say!("result-unrecognised", error)))?;
        match record.stamp.format {
            _ if matches!(record.job, Job::Explain | Job::Same) => {
                Err(unreadable(ErrorKind::BadResult, Phrase("result-is-explanation").into()))
            }
            Some(format) if format > VERSION => {
                Err(unreadable(ErrorKind::BadResult, say!("result-too-new", format)))
            }
            _ => Ok((Claim(record), &text[records.byte_offset()..])),
        }
    }

    /// Whether it was stopped before it had a bound or a witness.
    #[doc(hidden)]
    pub fn is_unread(&self) -> bool {
        let Record { outcome, target, cubes, solutions, obstacle, groups, changes, .. } = &self.0;
        let has_no_number =
            [&outcome.answer, &outcome.lower, &outcome.upper].iter().all(|number| number.is_none());
        let has_no_witness = target.is_none()
            && cubes.is_none()
            && solutions.is_none()
            && obstacle.is_none()
            && changes.is_none()
            && groups.is_none();
        !outcome.exact && has_no_number && has_no_witness
    }

    /// Whether it stands for a bad dataset in a batch.
    pub(super) fn is_refusal(&self) -> bool {
        self.0.stamp.error.is_some() && self.is_unread()
    }

    /// Whether it says which release wrote it.
    pub(super) fn is_stamped(&self) -> bool {
        self.0.stamp.version.is_some()
    }

    /// Whether it answers only one part of a search.
    #[doc(hidden)]
    pub fn is_part(&self) -> bool {
        self.0.stamp.part.is_some()
    }

    #[doc(hidden)]
    pub fn into_record(self) -> Record<'a> {
        self.0
    }

    /// The command that made it.
    pub fn job(&self) -> Job {
        self.0.job
    }

    /// Whether it claims that its search ran to the end.
    pub fn is_exact(&self) -> bool {
        self.0.outcome.exact
    }

    /// How its input was read.
    pub fn read_options(&self) -> read::Options {
        self.0.stamp.read_options()
    }

    /// The path of a `block` result's shape.
    pub fn shape_path(&self) -> Option<&str> {
        self.0.shape.as_deref()
    }
}

/// Whether the first value's brackets nest too deeply.
fn is_too_deep(text: &str) -> bool {
    let mut depth = 0usize;
    let mut in_string = false;
    let mut escaped = false;
    for byte in text.trim_start().bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth == 0 || depth > DEEPEST {
            break;
        }
    }
    depth > DEEPEST
}

impl Claim<'_> {
    /// Checks a `repaint`, `tower`, `obstacle`, `repair` or `arrange` result, and works out its answer if that takes about a second.
    ///
    /// # Errors
    /// If the result does not hold for these cubes.
    pub fn check_cubes(&self, cubes: &Cubes) -> Result<Verdict, Error> {
        self.check_with(cubes, Reading::default(), Source::Nowhere)
    }

    /// As [`Claim::check_cubes`], with the next dataset of a proof, which confirms an answer of any size.
    ///
    /// # Errors
    /// If the result does not hold for these cubes, or the proof does not prove it.
    pub fn check_proved(&self, cubes: &Cubes, proof: &mut Proof) -> Result<Verdict, Error> {
        self.check_with(cubes, Reading::default(), Source::Given(proof))
    }

    pub(super) fn check_with(
        &self,
        cubes: &Cubes,
        reading: Reading,
        source: Source,
    ) -> Result<Verdict, Error> {
        let check = match self.job() {
            _ if self.is_unread() => return Ok(self.of_no_answer(Verdict::of_no_claim())),
            Job::Repaint => repaint::check,
            Job::Tower => tower::check,
            Job::Obstacle => obstacle::check,
            Job::Repair => repair::check,
            Job::Arrange => arrange::check,
            Job::Explain | Job::Same => unreachable!("those are not read as claims"),
            Job::Block => return Err(rejected(Phrase("reject-block-for-cubes"))),
        };
        self.check_hash(|| fingerprint::of_cubes(cubes))?;
        let question = question::of_cubes(&self.0, cubes, reading)?;
        let mut evidence = Evidence::start(cubes, &question, source)?;
        let verdict = match (check(&self.0, cubes, &mut evidence), evidence.counterexample.take()) {
            (Err(error), Some(shown)) if error.kind() == ErrorKind::Rejected => {
                return Err(rejected(format!("{error}\n{shown}")));
            }
            (checked, _) => checked?,
        };
        evidence.end()?;
        Ok(self.completed(Verdict { question: question.text(), ..verdict }))
    }

    /// The verdict on a result with no number and no witness.
    pub(super) fn of_no_answer(&self, verdict: Verdict) -> Verdict {
        self.completed(Verdict { question: question::of_job(self.job()), ..verdict })
    }

    /// Adds what no check looks at.
    fn completed(&self, mut verdict: Verdict) -> Verdict {
        if self.is_refusal() {
            verdict.open.push(Phrase("open-refused").into());
        } else if !self.is_exact() {
            verdict.open.push(Phrase("open-stopped").into());
        }
        for key in fields::unchecked(&self.0, !self.is_unread()) {
            verdict.doubt(say!("unconfirmed-key", key = quoted(key)), None);
        }
        verdict
    }

    fn check_hash(&self, of_input: impl FnOnce() -> String) -> Result<(), Error> {
        require(self.0.stamp.cubes_sha256.as_ref().is_none_or(|stated| *stated == of_input()), || {
            Phrase("reject-other-cubes").into()
        })
    }

    /// Checks a `block` result, and that it is optimal.
    ///
    /// # Errors
    /// If the result does not hold for this problem.
    #[doc(hidden)]
    pub fn check_block(&self, problem: &cubewright_core::block::Problem) -> Result<Verdict, Error> {
        self.check_dice(problem, Reading::default())
    }

    pub(super) fn check_dice(
        &self,
        problem: &cubewright_core::block::Problem,
        reading: Reading,
    ) -> Result<Verdict, Error> {
        require(self.job() == Job::Block, || Phrase("reject-cubes-for-block").into())?;
        self.check_hash(|| fingerprint::of_dice(problem.dice().iter().map(|die| die.faces)))?;
        let verdict = if self.is_unread() { Verdict::of_no_claim() } else { block::check(&self.0, problem)? };
        Ok(self
            .completed(Verdict { question: question::of_dice(&self.0, problem, reading).text(), ..verdict }))
    }
}
