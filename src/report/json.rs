//! Results as JSON. Long lists are written as they are produced.

use super::subject::{Bounds, Likeness, Subject, count_bounds};
use super::view::{Asides, View};
use crate::format::comparison::{self, Matched, Renamed};
use crate::format::result::{
    BoxRules, Cell, Change, FEWEST_CUT_SHORT, Head, Labels, Outcome, PlacedDice, Price, Record, Stack, Stamp,
    Stated, Streamed, Turned,
};
use crate::messages::Message;
use crate::tower::{self, Tower};
use crate::{Budget, Colour, Cubes, Face, Faces, Job, Language, Rotation, arrange, block, repaint};
use num_bigint::BigUint;
use serde::Serialize;
use serde::ser::SerializeSeq;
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

fn turned<'a>(faces: Labels<'a>, rotation: Rotation) -> Turned<'a> {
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
    Outcome::new(lower.clone().filter(|_| exact), lower, upper)
}

pub fn outcome(subject: Subject) -> Outcome {
    outcome_of(subject.is_exact(), subject.bounds())
}

pub fn count_outcome(exact: bool, lower: &BigUint, is_counted: bool) -> Outcome {
    outcome_of(exact, count_bounds(exact, lower, is_counted))
}

pub fn write(view: &View, asides: &Asides, budget: Option<&Budget>, out: &mut dyn Write) -> io::Result<()> {
    let head = (view.subject.job(), outcome(view.subject), view.stamp(budget));
    match view.subject {
        Subject::Repaint(cubes, solution) => write_value(out, repaint(cubes, solution, head, budget)),
        Subject::Tower(cubes, solution) => write_value(out, tower(cubes, solution, head)),
        Subject::Obstacle(cubes, found) => write_value(out, obstacle(cubes, found, asides, head)),
        Subject::Repair(cubes, found) => write_value(out, repair(cubes, found, head)),
        Subject::Explanation(explanation) => return super::explanation::write_json(explanation, head.2, out),
        Subject::Block(problem, solution, shape) => {
            write_value(out, block(problem, solution, shape, view.with_cells, head))
        }
        Subject::Arrange(problem, solution) => write_value(out, arrange(problem, solution, head)),
        Subject::Likeness(found) => write_value(out, likeness(found, head.2)),
        Subject::Merged(_, json) => return out.write_all(json.as_bytes()),
        Subject::Refused(..) | Subject::Unread(_) | Subject::Unasked(_) => {
            write_value(out, <Record>::new(head))
        }
    }?;
    writeln!(out)
}

fn likeness(likeness: &Likeness, stamp: Stamp) -> comparison::Record<'_> {
    let first = &likeness.cubes;
    let mut record = comparison::Record {
        job: Job::Same,
        exact: true,
        answer: likeness.verdict().to_string(),
        name: likeness.matches.first().map(|(_, entry)| &*entry.name),
        fits: likeness.names().filter(|_| likeness.has_unknown).collect(),
        renaming: Vec::new(),
        cubes: Vec::new(),
        stamp,
    };
    if let Some((comparison, second)) = &likeness.other {
        for (from, &to) in first.colours().zip(&comparison.renaming) {
            record.renaming.push(Renamed { from: first.label(from), to: second.label(to) });
        }
        for (cube, &(other, turn)) in first.faces().iter().zip(&comparison.cubes) {
            record
                .cubes
                .push(Matched { becomes: other.saturating_add(1), turned: turned_cube(first, cube, turn) });
        }
    }
    record
}

fn repaint<'a>(
    cubes: &'a Cubes,
    solution: &'a repaint::Solution,
    head: Head,
    budget: Option<&'a Budget>,
) -> Record<'a, impl Serialize + 'a> {
    let fitted = move |(_, cube)| {
        let fit = solution.fit(cube);
        let repaint = Some(fit.repaint.into_iter().map(Stated::Valid).collect());
        Turned { repaint, ..turned_cube(cubes, cube, fit.rotation) }
    };
    let is_in_time = move |&(index, _): &(usize, _)| {
        !(index > 0 && index.is_multiple_of(FEWEST_CUT_SHORT) && budget.is_some_and(Budget::is_spent))
    };
    Record {
        target: Some(Labels::new(cubes.labels(&solution.target))),
        cubes: Some(Streamed(cubes.faces().iter().enumerate().take_while(is_in_time).map(fitted))),
        mirrors: Some(solution.options.mirrors),
        ..Record::new(head)
    }
}

fn tower<'a>(cubes: &'a Cubes, solution: &tower::Solution, head: Head) -> Record<'a> {
    Record {
        count: solution.count.map(|count| count.name().into()),
        first: solution.count.is_none().then_some(true),
        solutions: Some(solution.tower.iter().map(|tower| stack(cubes, tower)).collect()),
        ..Record::new(head)
    }
}

fn arrange<'a>(problem: &'a arrange::Problem, solution: &arrange::Solution, head: Head) -> Record<'a> {
    Record {
        target: target(problem.rules()),
        count: solution.count.map(|count| count.name().into()),
        rules: box_rules(problem.rules()),
        first: solution.count.is_none().then_some(true),
        solutions: Some(solution.filling.iter().map(|found| filling(problem, found)).collect()),
        ..Record::new(head)
    }
}

fn obstacle<'a>(cubes: &'a Cubes, obstacle: &tower::Obstacle, asides: &Asides, head: Head) -> Record<'a> {
    Record {
        obstacle: Some(obstacle.cubes.iter().map(|cube| cube + 1).collect()),
        reason: asides.reason.as_ref().map(sentence),
        solutions: Some(obstacle.tower.iter().map(|tower| stack(cubes, tower)).collect()),
        ..Record::new(head)
    }
}

fn repair<'a>(cubes: &Cubes, repair: &'a tower::Repair, head: Head) -> Record<'a> {
    let changes = |best: &tower::Mended| {
        let change = |(cube, face): (usize, Face)| {
            let [from, to] = [cubes, &best.cubes].map(|cubes| cubes.label(cubes.faces()[cube][face]).into());
            Change { cube: cube + 1, face: Stated::Valid(face), from, to }
        };
        best.changes(cubes).into_iter().map(change).collect()
    };
    let best = repair.best.as_ref();
    Record {
        changes: best.map(changes),
        solutions_wanted: repair.solutions.map(Stated::Valid),
        solutions: best.map(|best| best.tower.iter().map(|tower| stack(&best.cubes, tower)).collect()),
        ..Record::new(head)
    }
}

/// Every cell of a solid, written as it is laid out.
struct Cells<'a>(&'a block::Problem, &'a block::Solution);

impl Serialize for Cells<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Cells(problem, solution) = *self;
        let mut list = serializer.serialize_seq(None)?;
        let mut written = Ok(());
        block::each_placed(problem, solution, |placed| {
            if written.is_ok() {
                let die = solution.groups[placed.group].die;
                let numbers =
                    placed.rotation.apply(&problem.dice()[die].faces).map(|number| number.to_string());
                written = list.serialize_element(&Cell {
                    die: die + 1,
                    visible: Face::ALL
                        .into_iter()
                        .filter(|&face| placed.shows(face))
                        .map(Face::letter)
                        .collect(),
                    turned: Turned {
                        cell: Some(placed.cell),
                        ..turned(Labels::new(numbers), placed.rotation)
                    },
                });
            }
        });
        written.and_then(|()| list.end())
    }
}

fn block<'a>(
    problem: &'a block::Problem,
    solution: &'a block::Solution,
    shape: Option<&str>,
    with_cells: bool,
    head: Head,
) -> Record<'a, (), impl Serialize + 'a, Cells<'a>> {
    let group = |group: &block::Group| {
        let numbers = group.rotation.apply(&problem.dice()[group.die].faces);
        PlacedDice {
            die: group.die + 1,
            cells: Stated::Valid(group.cells),
            visible: group.pattern.to_string(),
            turned: turned(Labels::new(numbers.map(|number| number.to_string())), group.rotation),
        }
    };
    let price = |&(pattern, price): &(block::Pattern, i64)| Price {
        visible: pattern.to_string(),
        price: Stated::Valid(price),
        unknown: BTreeMap::new(),
    };
    Record {
        groups: Some(Streamed(solution.groups.iter().map(group))),
        cells: with_cells.then_some(Cells(problem, solution)),
        prices: Some(solution.prices.iter().map(price).collect()),
        max: Some(solution.options.max),
        table: Some(solution.options.table),
        shape: shape.map(str::to_owned),
        ..Record::new(head)
    }
}
