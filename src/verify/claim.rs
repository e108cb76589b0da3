//! A result as its JSON has it, not yet believed.

use super::{Rejection, require};
use crate::text::quoted;
use crate::{FaceOrder, Faces, printable, read};
use num_bigint::BigInt;
use serde::Deserialize;
use std::borrow::Cow;
use std::fmt;

const DEEPEST: usize = 32;
/// More digits than any count of 512 cubes has.
const MOST_DIGITS: usize = 2000;

/// Which command made a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Job {
    /// `repaint`.
    Repaint,
    /// `tower`.
    Tower,
    /// `obstacle`, whose input is a tower's.
    Obstacle,
    /// `block`.
    Block,
}

#[derive(Deserialize)]
#[serde(remote = "Job", rename_all = "lowercase")]
enum JobName {
    Repaint,
    Tower,
    Obstacle,
    Block,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "UPPERCASE", deny_unknown_fields)]
pub(super) struct Labels<'a> {
    #[serde(borrow)]
    u: Cow<'a, str>,
    #[serde(borrow)]
    d: Cow<'a, str>,
    #[serde(borrow)]
    f: Cow<'a, str>,
    #[serde(borrow)]
    b: Cow<'a, str>,
    #[serde(borrow)]
    l: Cow<'a, str>,
    #[serde(borrow)]
    r: Cow<'a, str>,
}

impl Labels<'_> {
    pub fn labels(&self) -> Faces<&str> {
        Faces([&self.u, &self.d, &self.f, &self.b, &self.l, &self.r].map(|label| &**label))
    }
}

#[derive(Debug, Deserialize)]
pub(super) struct Turned<'a> {
    #[serde(borrow)]
    pub faces: Labels<'a>,
    pub turns: Option<String>,
    #[serde(default)]
    pub mirrored: bool,
    #[serde(default)]
    pub repaint: Vec<char>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Stack<'a> {
    #[serde(borrow)]
    pub cubes: Vec<Turned<'a>>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Group<'a> {
    pub die: usize,
    pub cells: String,
    pub visible: String,
    #[serde(borrow, flatten)]
    pub turned: Turned<'a>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Price {
    pub visible: String,
    pub price: String,
}

#[derive(Debug, Deserialize)]
pub(super) struct Fields<'a> {
    #[serde(with = "JobName")]
    job: Job,
    format: Option<u32>,
    face_order: Option<String>,
    pub exact: bool,
    answer: Option<String>,
    lower: Option<String>,
    upper: Option<String>,
    #[serde(borrow)]
    pub target: Option<Labels<'a>>,
    #[serde(default)]
    pub cubes: Vec<Turned<'a>>,
    #[serde(default)]
    pub mirrors: bool,
    pub count: Option<String>,
    #[serde(default)]
    pub first: bool,
    #[serde(default)]
    pub all: bool,
    #[serde(default)]
    pub solutions: Vec<Stack<'a>>,
    #[serde(default)]
    pub obstacle: Vec<usize>,
    #[serde(default)]
    pub groups: Vec<Group<'a>>,
    #[serde(default)]
    pub prices: Vec<Price>,
    #[serde(default)]
    pub max: bool,
    pub table: Option<bool>,
    shape: Option<String>,
}

pub(super) fn number(text: &str, what: &str) -> Result<BigInt, Rejection> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_decimal = digits.len() <= MOST_DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit());
    Some(text)
        .filter(|_| is_decimal)
        .and_then(|text| text.parse().ok())
        .ok_or_else(|| Rejection(format!("{what} {} is not a whole number", quoted(text))))
}

impl Fields<'_> {
    /// The least and greatest value claimed. Both are the answer if it is exact.
    pub fn bounds(&self) -> Result<[Option<BigInt>; 2], Rejection> {
        require(self.exact == self.answer.is_some(), || {
            "an exact result has an answer, and a stopped one has none".into()
        })?;
        let read = |bound: &Option<String>| {
            self.answer
                .as_ref()
                .or(bound.as_ref())
                .map(|text| number(text, "the answer or bound"))
                .transpose()
        };
        let (lower, upper) = (read(&self.lower)?, read(&self.upper)?);
        require(upper.is_none() || lower <= upper, || "the lower bound is above the upper".into())?;
        Ok([lower, upper])
    }
}

/// One JSON result.
#[derive(Debug)]
pub struct Claim<'a>(pub(super) Fields<'a>, read::Options);

impl<'a> Claim<'a> {
    /// The results in a text, one for each dataset. It ends after an error.
    pub fn parse_all(text: &'a str) -> impl Iterator<Item = Result<Claim<'a>, Unreadable>> {
        let text = text.trim_start_matches('\u{feff}');
        let too_deep = too_deep(text).map(|line| {
            Unreadable(format!("line {line}: JSON is nested past the limit of {DEEPEST} levels"))
        });
        let fields =
            serde_json::Deserializer::from_str(if too_deep.is_some() { "" } else { text }).into_iter();
        let claims = fields.map(|fields| {
            Claim::new(fields.map_err(|error| Unreadable(format!("not a result from --json: {error}")))?)
        });
        too_deep.map(Err).into_iter().chain(claims)
    }

    fn new(fields: Fields<'a>) -> Result<Claim<'a>, Unreadable> {
        if let Some(format @ 2..) = fields.format {
            return Err(Unreadable(format!(
                "the result has format {format}, which needs a newer cubewright"
            )));
        }
        let faces = fields.face_order.as_deref().map(str::parse::<FaceOrder>).transpose();
        Ok(Claim(fields, read::Options::new().faces(faces.map_err(|error| Unreadable(error.to_string()))?)))
    }

    /// The command that made it.
    pub fn job(&self) -> Job {
        self.0.job
    }

    /// Whether it claims that its search ran to the end.
    pub fn is_exact(&self) -> bool {
        self.0.exact
    }

    /// How its input was read.
    pub fn read_options(&self) -> read::Options {
        self.1
    }

    /// The path of a `block` result's shape.
    pub fn shape_path(&self) -> Option<&str> {
        self.0.shape.as_deref()
    }
}

/// The line on which brackets first nest too deeply.
fn too_deep(text: &str) -> Option<usize> {
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    let at = text.bytes().position(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > DEEPEST
    })?;
    Some(text[..at].matches('\n').count() + 1)
}

/// Text that is not a result at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable(String);

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0))
    }
}

impl std::error::Error for Unreadable {}
