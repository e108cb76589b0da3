//! Writing JSON, and the values that several kinds of result have.

use crate::ask::Answer;
use crate::ask::found::{Bounds, Found, count_bounds};
use cubewright_core::format::fingerprint;
use cubewright_core::format::result::{BoxRules, Labels, Outcome, PartOf, Stack, Stamp, Turned};
use cubewright_core::messages::Message;
use cubewright_core::{BigUint, Budget, Colour, Cubes, Faces, Language, Rotation};
use cubewright_solve::arrange;
use cubewright_solve::tower::{Part, Tower};
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::LazyLock;

/// Escapes all but printable ASCII. That is safe on a terminal, and survives Windows PowerShell, which re-encodes output.
struct Ascii;

impl serde_json::ser::Formatter for Ascii {
    #[inline]
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        if fragment.bytes().all(|byte| byte <= b'~') {
            return out.write_all(fragment.as_bytes());
        }
        write_escaped(out, fragment)
    }
}

#[cold]
fn write_escaped<W: ?Sized + Write>(out: &mut W, text: &str) -> io::Result<()> {
    text.encode_utf16().try_for_each(|unit| match u8::try_from(unit) {
        Ok(byte @ ..=b'~') => out.write_all(&[byte]),
        _ => write!(out, "\\u{unit:04x}"),
    })
}

/// The turns of each rotation, in words.
static TURNS: LazyLock<Vec<String>> =
    LazyLock::new(|| Rotation::all().map(|turn| turn.to_string()).collect());

pub fn write_value(out: &mut dyn Write, value: impl Serialize) -> io::Result<()> {
    let mut buffered = io::BufWriter::with_capacity(1024, out);
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut buffered, Ascii))?;
    buffered.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
}

/// JSON is the same in every language.
pub fn sentence(message: &Message) -> String {
    message.text_in(Language::English)
}

pub fn turned<'a>(faces: Labels<'a>, rotation: Rotation) -> Turned<'a> {
    Turned {
        cube: None,
        cell: None,
        faces,
        turns: Some(TURNS[rotation.turns().index()].as_str().into()),
        mirrored: rotation.is_mirrored(),
        repaint: None,
        unknown: BTreeMap::new(),
    }
}

pub fn turned_cube<'a>(cubes: &'a Cubes, cube: &Faces<Colour>, rotation: Rotation) -> Turned<'a> {
    turned(Labels::new(cubes.labels(&rotation.apply(cube))), rotation)
}

pub fn stack<'a>(cubes: &'a Cubes, tower: &Tower) -> Stack<'a> {
    let standing = cubes.faces().iter().zip(&tower.rotations);
    Stack {
        cubes: standing.map(|(cube, &rotation)| turned_cube(cubes, cube, rotation)).collect(),
        unknown: BTreeMap::new(),
    }
}

pub fn filling<'a>(problem: &'a arrange::Problem, filling: &arrange::Filling) -> Stack<'a> {
    let cubes = problem.cubes();
    let placed = |(cell, placed): (usize, &arrange::Placed)| Turned {
        cube: Some(placed.cube + 1),
        cell: Some(problem.rules().position(cell)),
        ..turned_cube(cubes, &cubes.faces()[placed.cube], placed.rotation)
    };
    Stack { cubes: filling.cells.iter().enumerate().map(placed).collect(), unknown: BTreeMap::new() }
}

pub fn target(rules: &arrange::Rules) -> Option<Labels<'_>> {
    rules.target.as_ref().map(|target| Labels::new(Faces(target.0.each_ref())))
}

/// All but the target, which is a key of its own.
pub fn box_rules(rules: &arrange::Rules) -> BoxRules {
    BoxRules {
        size: Some(rules.size),
        sides: Some(rules.sides.to_string()),
        ends: Some(rules.ends.to_string()),
        touching: Some(rules.touching.to_string()),
        in_order: Some(rules.in_order),
    }
}

fn outcome_of(exact: bool, (lower, upper): Bounds) -> Outcome {
    let answer = if exact { lower.clone() } else { None };
    Outcome::new(answer, lower, upper)
}

pub fn outcome(found: &Found) -> Outcome {
    outcome_of(found.is_exact(), found.bounds())
}

pub fn count_outcome(exact: bool, lower: &BigUint, is_counted: bool) -> Outcome {
    outcome_of(exact, count_bounds(exact, lower, is_counted))
}

/// How the input was read, and what identifies it. Thousands of cubes are not hashed once the budget is spent.
pub fn stamp(answer: &Answer, budget: Option<&Budget>) -> Stamp {
    let hash = match (answer.plan(), answer.cubes()) {
        (Some((_, problem)), _) => Some(fingerprint::of_dice(problem.dice().iter().map(|die| die.faces))),
        (_, Some(cubes)) => fingerprint::of_cubes_unless(cubes, || budget.is_some_and(Budget::is_spent)),
        _ => None,
    };
    let reading = answer.question.reading;
    Stamp {
        part: answer.part().map(|part| PartOf { number: part.number(), of: part.of(), scheme: Part::SCHEME }),
        error: answer.refusal().map(|error| sentence(&error.brief_message())),
        several_puzzles: reading.several,
        header: reading.header,
        as_typed: reading.as_typed,
        encoding: reading.encoding,
        ..Stamp::new(reading.faces, hash)
    }
}
