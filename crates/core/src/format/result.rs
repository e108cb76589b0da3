//! A result as JSON. `docs/result.schema.json` is generated from these types and their comments.

use crate::{Face, FaceOrder, Faces, Job};
use num_bigint::BigInt;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::{fmt::Display, str::FromStr};

/// Keys may be added without changing it.
pub const VERSION: u32 = 1;

/// A stop may cut a list of cubes to repaint short, but not below this length.
pub const FEWEST_CUT_SHORT: usize = 4096;

/// More than the digits of any count of 512 cubes. Parsing a longer number would only waste time.
const LONGEST_STATED: usize = 2000;

/// The answer to one dataset, with its witness.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(title = "A cubewright result"))]
#[serde(bound(deserialize = "'de: 'a, C: Deserialize<'de>, G: Deserialize<'de>, L: Deserialize<'de>"))]
pub struct Record<'a, C = Vec<Turned<'a>>, G = Vec<PlacedDice<'a>>, L = Vec<Cell<'a>>> {
    pub job: Job,
    #[serde(flatten)]
    pub outcome: Outcome,
    /// repaint: what every cube becomes. arrange: what the box must look like.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Labels<'a>>,
    /// repaint: how each cube reaches the target. After a stop, a long list may end early.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cubes: Option<C>,
    /// repaint: whether mirror images count as the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mirrors: Option<bool>,
    /// tower and arrange: when two solutions are the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(extend("enum" = ["views", "sides", "placements", "graph", "arrangements", "sets"])))]
    pub count: Option<Cow<'static, str>>,
    #[serde(flatten)]
    pub rules: BoxRules,
    /// tower and arrange: the answer is 1 if there is any solution, and 0 if not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<bool>,
    /// tower and arrange: every solution that is counted is listed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub all: Option<bool>,
    /// obstacle: its cubes, numbered from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<Vec<usize>>,
    /// obstacle: a short reason in words, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// repair: each face that gets another label, those that were unknown included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<Vec<Change>>,
    /// repair: the number of solutions that the cubes are to have, by the graph count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions_wanted: Option<Stated<u64>>,
    /// tower, obstacle and arrange: one solution if there is any, or all of them. repair: one of the changed cubes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<Stack<'a>>>,
    /// block: the dice, by kind and by the faces that they show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub groups: Option<G>,
    /// block: every cell, in layers from the bottom, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<L>,
    /// block: the dual prices that prove the sum optimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prices: Option<Vec<Price>>,
    /// block: whether the sum is the greatest, not the least.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<bool>,
    /// block: whether the solid stands on a table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<bool>,
    /// block: the path of the shape.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shape: Option<String>,
    #[serde(flatten)]
    pub stamp: Stamp,
    /// The keys that this version does not know.
    #[serde(flatten, skip_serializing)]
    #[cfg_attr(test, schemars(skip))]
    pub unknown: BTreeMap<String, IgnoredAny>,
}

/// What every result has.
pub type Head = (Job, Outcome, Stamp);

impl<C, G, L> Record<'_, C, G, L> {
    /// A result with no witness.
    pub fn new((job, outcome, stamp): Head) -> Self {
        Record {
            job,
            outcome,
            target: None,
            cubes: None,
            mirrors: None,
            count: None,
            rules: BoxRules::default(),
            first: None,
            all: None,
            obstacle: None,
            reason: None,
            changes: None,
            solutions_wanted: None,
            solutions: None,
            groups: None,
            cells: None,
            prices: None,
            max: None,
            table: None,
            shape: None,
            stamp,
            unknown: BTreeMap::new(),
        }
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Outcome {
    /// Whether the search ran to its end.
    pub exact: bool,
    /// A whole number, or null after a stop.
    pub answer: Option<Stated<BigInt>>,
    /// After a stop: the answer is at least this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower: Option<Stated<BigInt>>,
    /// After a stop: the answer is at most this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upper: Option<Stated<BigInt>>,
}

impl Outcome {
    /// The answer if it is exact, and otherwise the bounds that are known.
    pub fn new<T: Into<BigInt>>(answer: Option<T>, lower: Option<T>, upper: Option<T>) -> Outcome {
        let stated = |number: Option<T>| number.map(|number| Stated::Valid(number.into()));
        match answer {
            Some(_) => Outcome { exact: true, answer: stated(answer), lower: None, upper: None },
            None => Outcome { exact: false, answer: None, lower: stated(lower), upper: stated(upper) },
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Stamp {
    /// The face order that was set, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    pub face_order: Option<FaceOrder>,
    /// Whether gaps and titles were set to separate puzzles, if that was set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub several_puzzles: Option<bool>,
    /// Whether the first row was set to be a header, if that was set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header: Option<bool>,
    /// Whether each label and row was taken literally.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub as_typed: bool,
    /// The input's encoding, if that was set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    pub encoding: Option<crate::reading::Encoding>,
    /// The version of this format.
    pub format: Option<u32>,
    /// The version of cubewright that wrote it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// A hash of the cubes, whatever their layout and the names of their colours.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cubes_sha256: Option<String>,
    /// tower: the answer is only that of this part of the search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<PartOf>,
    /// Why a dataset in a batch has no answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PartOf {
    /// Which part it is, from 1.
    pub number: u32,
    /// How many parts there are.
    pub of: u32,
    /// How the search was split. Only parts with the same scheme add up.
    pub scheme: u32,
}

impl Stamp {
    pub fn new(face_order: Option<FaceOrder>, cubes_sha256: Option<String>) -> Stamp {
        Stamp {
            face_order,
            several_puzzles: None,
            header: None,
            as_typed: false,
            encoding: None,
            format: Some(VERSION),
            version: Some(env!("CARGO_PKG_VERSION").into()),
            cubes_sha256,
            part: None,
            error: None,
        }
    }

    pub fn read_options(&self) -> crate::reading::Options {
        crate::reading::Options::new()
            .faces(self.face_order)
            .several(self.several_puzzles)
            .header(self.header)
            .as_typed(self.as_typed)
            .encoding(self.encoding)
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct BoxRules {
    /// arrange: the width, depth and height.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub size: Option<[u32; 3]>,
    /// arrange: "any", "distinct", "uniform" or a sum such as "sum=24".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sides: Option<String>,
    /// arrange: the same for the top and the bottom.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ends: Option<String>,
    /// arrange: "any", "match" or "differ".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub touching: Option<String>,
    /// arrange: whether cube i goes in cell i.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_order: Option<bool>,
}

/// The keys of a [`Record`] that come before a streamed list of all solutions.
#[derive(Serialize)]
pub struct ListingStart<'a> {
    pub job: Job,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Labels<'a>>,
    pub count: &'static str,
    #[serde(flatten)]
    pub rules: BoxRules,
    pub all: bool,
    pub solutions: [(); 0],
}

/// The keys that come after it.
#[derive(Serialize)]
pub struct ListingEnd {
    #[serde(flatten)]
    pub outcome: Outcome,
    #[serde(flatten)]
    pub stamp: Stamp,
}

/// A label on each face.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "UPPERCASE", deny_unknown_fields)]
pub struct Labels<'a> {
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

impl<'a> Labels<'a> {
    pub fn new(faces: Faces<impl Into<Cow<'a, str>>>) -> Labels<'a> {
        let [u, d, f, b, l, r] = faces.0.map(Into::into);
        Labels { u, d, f, b, l, r }
    }

    pub fn labels(&self) -> Faces<&str> {
        Faces([&self.u, &self.d, &self.f, &self.b, &self.l, &self.r].map(|label| &**label))
    }
}

/// A cube as it stands.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Turned<'a> {
    /// arrange: which of the input's it is, numbered from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cube: Option<usize>,
    /// arrange, and block's cells: where it is, from 0: to the right, to the back and up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<[u32; 3]>,
    /// Its own labels once turned, before any repainting.
    #[serde(borrow)]
    pub faces: Labels<'a>,
    /// How it gets there, such as "x y2".
    pub turns: Option<Cow<'a, str>>,
    /// Whether left and right are swapped before the turns.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub mirrored: bool,
    /// repaint: the faces to change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repaint: Option<Vec<Stated<Face>>>,
    /// The keys that this version does not know.
    #[serde(flatten, skip_serializing)]
    #[cfg_attr(test, schemars(skip))]
    pub unknown: BTreeMap<String, IgnoredAny>,
}

/// A face that gets another label.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Change {
    /// Numbered from 1.
    pub cube: usize,
    /// One of U, D, F, B, L and R, as the input has the cube.
    pub face: Stated<Face>,
    pub from: String,
    pub to: String,
}

/// A tower, or a filled box.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Stack<'a> {
    /// From the bottom up. A box's cells have x fastest, then y, then z.
    #[serde(borrow)]
    pub cubes: Vec<Turned<'a>>,
    /// The keys that this version does not know.
    #[serde(flatten, skip_serializing)]
    #[cfg_attr(test, schemars(skip))]
    pub unknown: BTreeMap<String, IgnoredAny>,
}

/// Dice of one kind that show the same faces.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Group"))]
pub struct PlacedDice<'a> {
    /// The kind, numbered from 1.
    pub die: usize,
    /// The number of cells.
    pub cells: Stated<u128>,
    /// The letters of the visible faces.
    pub visible: String,
    #[serde(borrow, flatten)]
    pub turned: Turned<'a>,
}

/// The die in one cell.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Cell<'a> {
    /// The kind, numbered from 1.
    pub die: usize,
    /// The letters of the visible faces.
    pub visible: String,
    #[serde(borrow, flatten)]
    pub turned: Turned<'a>,
}

/// What a cell with these visible faces is worth in the proof.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Price {
    pub visible: String,
    pub price: Stated<i64>,
    /// The keys that this version does not know.
    #[serde(flatten, skip_serializing)]
    #[cfg_attr(test, schemars(skip))]
    pub unknown: BTreeMap<String, IgnoredAny>,
}

/// A value written as a string. One that does not parse makes a result wrong, rather than unreadable.
#[derive(Debug)]
pub enum Stated<T> {
    Valid(T),
    Invalid(String),
}

impl<T: Display> Serialize for Stated<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Stated::Valid(value) => serializer.collect_str(value),
            Stated::Invalid(text) => serializer.serialize_str(text),
        }
    }
}

impl<'de, T: FromStr> Deserialize<'de> for Stated<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Stated<T>, D::Error> {
        let text = String::deserialize(deserializer)?;
        let value =
            if text.len() <= LONGEST_STATED && !text.contains(['+', '_']) { text.parse().ok() } else { None };
        Ok(value.map_or(Stated::Invalid(text), Stated::Valid))
    }
}

/// A list that is written as it is produced, so that it needs no memory.
pub struct Streamed<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use schemars::{JsonSchema, Schema, SchemaGenerator};

    impl<T> JsonSchema for Stated<T> {
        fn inline_schema() -> bool {
            true
        }

        fn schema_name() -> Cow<'static, str> {
            String::schema_name()
        }

        fn json_schema(generator: &mut SchemaGenerator) -> Schema {
            String::json_schema(generator)
        }
    }

    #[test]
    fn the_published_schema_is_that_of_these_types() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/result.schema.json");
        let schema = serde_json::to_string_pretty(&schemars::schema_for!(Record)).unwrap() + "\n";
        if std::env::var_os("INSTA_UPDATE").is_some_and(|value| value == "always") {
            std::fs::write(path, &schema).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), schema, "INSTA_UPDATE=always rewrites it");
    }
}
