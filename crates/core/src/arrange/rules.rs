//! What can be asked of a box.

use crate::messages::{Phrase, say};
use crate::names::{named_as_text, serde_as_text};
use crate::text::printable;
use crate::{Error, Face, Faces};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// What a face of the box must show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    /// Anything.
    #[default]
    Any,
    /// No label twice.
    Distinct,
    /// One label all over.
    Uniform,
    /// Numbers that add up to this.
    Sum(i64),
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Rule::Any => f.pad("any"),
            Rule::Distinct => f.pad("distinct"),
            Rule::Uniform => f.pad("uniform"),
            Rule::Sum(sum) => f.pad(&format!("sum={sum}")),
        }
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Rule, Error> {
        let name = text.trim().to_ascii_lowercase();
        let named =
            [Rule::Any, Rule::Distinct, Rule::Uniform].into_iter().find(|rule| rule.to_string() == name);
        named
            .or_else(|| name.strip_prefix("sum=")?.trim().parse().ok().map(Rule::Sum))
            .ok_or_else(|| Error::unknown_name(text, Phrase("choices-rule")))
    }
}

serde_as_text!(Rule);

/// What two faces that meet inside the box must show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Touching {
    /// Anything.
    #[default]
    Any,
    /// The same label.
    Match,
    /// Different labels.
    Differ,
}

impl Touching {
    /// Every rule for faces that meet.
    pub const ALL: &[Touching] = &[Touching::Any, Touching::Match, Touching::Differ];

    /// The name used on the command line and in JSON.
    pub fn name(self) -> &'static str {
        ["any", "match", "differ"][self as usize]
    }
}

named_as_text!(Touching, Phrase("choices-touching"));

/// When two fillings are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Count {
    /// A rotation of the whole box carries one to the other, label for label, inner faces included.
    #[default]
    Arrangements,
    /// Each cell has the same cube of the input, in the same one of its 24 rotations.
    Placements,
    /// They use the same cubes of the input.
    Sets,
}

impl Count {
    /// Every count.
    pub const ALL: &[Count] = &[Count::Arrangements, Count::Placements, Count::Sets];

    /// The name used on the command line and in JSON.
    pub fn name(self) -> &'static str {
        ["arrangements", "placements", "sets"][self as usize]
    }
}

named_as_text!(Count, Phrase("choices-filling-count"));

/// A box, and what its filling must obey. Its cells are numbered with x fastest, then y, then z.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// The cells to the right, to the back and up.
    pub size: [u32; 3],
    /// For each of the four upright faces.
    pub sides: Rule,
    /// For the top and for the bottom.
    pub ends: Rule,
    /// The one label of each face of the box, as it stands.
    pub target: Option<Faces<String>>,
    /// For each two faces that meet inside.
    pub touching: Touching,
    /// Whether cube i goes in cell i.
    pub in_order: bool,
}

impl Rules {
    /// A box of this width, depth and height, with no rule yet.
    pub fn new(size: [u32; 3]) -> Rules {
        Rules {
            size,
            sides: Rule::Any,
            ends: Rule::Any,
            target: None,
            touching: Touching::Any,
            in_order: false,
        }
    }

    /// Sets the rule for the four upright faces.
    pub fn sides(self, sides: Rule) -> Rules {
        Rules { sides, ..self }
    }

    /// Sets the rule for the top and the bottom.
    pub fn ends(self, ends: Rule) -> Rules {
        Rules { ends, ..self }
    }

    /// Sets the label that each face of the box must be all in.
    pub fn target(self, target: Faces<impl Into<String>>) -> Rules {
        Rules { target: Some(Faces(target.0.map(Into::into))), ..self }
    }

    /// Sets the rule for faces that meet.
    pub fn touching(self, touching: Touching) -> Rules {
        Rules { touching, ..self }
    }

    /// Sets whether cube i goes in cell i.
    pub fn in_order(self, in_order: bool) -> Rules {
        Rules { in_order, ..self }
    }

    /// The rule for one face of the box.
    pub fn on(&self, face: Face) -> Rule {
        if Face::SIDES.contains(&face) { self.sides } else { self.ends }
    }

    /// Each rule as a clause of a sentence.
    #[doc(hidden)]
    pub fn in_words(&self) -> String {
        let asked = |faces: &str, rule: Rule| match rule {
            Rule::Any => None,
            Rule::Distinct => Some(say!("rule-distinct", faces)),
            Rule::Uniform => Some(say!("rule-uniform", faces)),
            Rule::Sum(sum) => Some(say!("rule-sum", faces, sum)),
        };
        let mut clauses = Vec::new();
        if self.sides == self.ends {
            clauses.extend(asked("all", self.sides));
        } else {
            clauses.extend(asked("sides", self.sides).into_iter().chain(asked("ends", self.ends)));
        }
        clauses.extend(self.target.as_ref().map(|target| {
            Face::ALL
                .map(|face| say!("rule-target-face", face = face.word(), label = printable(&target[face])))
                .join(", ")
        }));
        clauses.extend(match self.touching {
            Touching::Any => None,
            Touching::Match => Some(Phrase("rule-touching-match").into()),
            Touching::Differ => Some(Phrase("rule-touching-differ").into()),
        });
        if self.in_order {
            clauses.push(Phrase("rule-in-order").into());
        }
        clauses.join("; ")
    }
}
