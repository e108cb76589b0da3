//! Results as JSON. Long lists are written as they are produced.

use super::subject::Subject;
use crate::format::result::{
    BoxRules, Cell, FEWEST_CUT_SHORT, Labels, Outcome, PlacedDice, Price, Record, Stack, Stamp, Stated,
    Streamed, Turned,
};
use crate::messages::Message;
use crate::text::json_safe;
use crate::tower::{self, Tower};
use crate::{Budget, Colour, Cubes, Face, Faces, Job, Language, Rotation, arrange, block, repaint};
use num_bigint::BigUint;
use serde::Serialize;
use serde::ser::SerializeSeq;
use std::io::{self, Write};

/// Also escapes the control characters that JSON allows raw, since it may be printed on a terminal.
struct TerminalSafe;

impl serde_json::ser::Formatter for TerminalSafe {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        out.write_all(json_safe(fragment).as_bytes())
    }
}

pub fn write_value(out: &mut dyn Write, value: impl Serialize) -> io::Result<()> {
    let mut buffered = io::BufWriter::with_capacity(1024, out);
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut buffered, TerminalSafe))?;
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
        turns: Some(rotation.turns().to_string()),
        mirrored: rotation.is_mirrored(),
        repaint: None,
    }
}

pub fn turned_cube<'a>(cubes: &'a Cubes, cube: &Faces<Colour>, rotation: Rotation) -> Turned<'a> {
    turned(Labels::new(cubes.labels(&rotation.apply(cube))), rotation)
}

pub fn stack<'a>(cubes: &'a Cubes, tower: &Tower) -> Stack<'a> {
    let standing = cubes.faces().iter().zip(&tower.rotations);
    Stack { cubes: standing.map(|(cube, &rotation)| turned_cube(cubes, cube, rotation)).collect() }
}

pub fn filling<'a>(problem: &'a arrange::Problem, filling: &arrange::Filling) -> Stack<'a> {
    let cubes = problem.cubes();
    let placed = |(cell, placed): (usize, &arrange::Placed)| Turned {
        cube: Some(placed.cube + 1),
        cell: Some(problem.rules().position(cell)),
        ..turned_cube(cubes, &cubes.faces()[placed.cube], placed.rotation)
    };
    Stack { cubes: filling.cells.iter().enumerate().map(placed).collect() }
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

/// Where nothing is counted, the answer is 1 or 0.
pub fn count_outcome(exact: bool, lower: &BigUint, is_counted: bool) -> Outcome {
    Outcome::new(exact.then(|| lower.clone()), Some(lower.clone()), (!is_counted).then(|| 1u32.into()))
}

pub fn write(
    subject: Subject,
    stamp: Stamp,
    with_cells: bool,
    budget: Option<&Budget>,
    out: &mut dyn Write,
) -> io::Result<()> {
    match subject {
        Subject::Repaint(cubes, solution) => write_value(out, repaint(cubes, solution, stamp, budget)),
        Subject::Tower(cubes, solution) => write_value(out, tower(cubes, solution, stamp)),
        Subject::Obstacle(cubes, found) => write_value(out, obstacle(cubes, found, stamp)),
        Subject::Block(problem, solution, shape) => {
            write_value(out, block(problem, solution, shape, with_cells, stamp))
        }
        Subject::Arrange(problem, solution) => write_value(out, arrange(problem, solution, stamp)),
        Subject::Unread(job) => write_value(out, <Record>::new(job, Outcome::default(), stamp)),
    }?;
    writeln!(out)
}

fn repaint<'a>(
    cubes: &'a Cubes,
    solution: &'a repaint::Solution,
    stamp: Stamp,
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
        ..Record::new(
            Job::Repaint,
            Outcome::new(solution.answer(), Some(solution.lower), Some(solution.upper)),
            stamp,
        )
    }
}

fn tower<'a>(cubes: &'a Cubes, solution: &tower::Solution, stamp: Stamp) -> Record<'a> {
    Record {
        count: solution.count.map(|count| count.name().into()),
        first: solution.count.is_none().then_some(true),
        solutions: Some(solution.tower.iter().map(|tower| stack(cubes, tower)).collect()),
        ..Record::new(
            Job::Tower,
            count_outcome(solution.exact, &solution.lower, solution.count.is_some()),
            stamp,
        )
    }
}

fn arrange<'a>(problem: &'a arrange::Problem, solution: &arrange::Solution, stamp: Stamp) -> Record<'a> {
    Record {
        target: target(problem.rules()),
        count: solution.count.map(|count| count.name().into()),
        rules: box_rules(problem.rules()),
        first: solution.count.is_none().then_some(true),
        solutions: Some(solution.filling.iter().map(|found| filling(problem, found)).collect()),
        ..Record::new(
            Job::Arrange,
            count_outcome(solution.exact, &solution.lower, solution.count.is_some()),
            stamp,
        )
    }
}

fn obstacle<'a>(cubes: &'a Cubes, obstacle: &tower::Obstacle, stamp: Stamp) -> Record<'a> {
    let size = Some(obstacle.cubes.len()).filter(|&size| size > 0);
    Record {
        obstacle: Some(obstacle.cubes.iter().map(|cube| cube + 1).collect()),
        reason: tower::counting_argument(&cubes.subset(&obstacle.cubes)).as_ref().map(sentence),
        solutions: Some(obstacle.tower.iter().map(|tower| stack(cubes, tower)).collect()),
        ..Record::new(Job::Obstacle, Outcome::new(obstacle.answer(), Some(obstacle.lower), size), stamp)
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
    stamp: Stamp,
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
    };
    Record {
        groups: Some(Streamed(solution.groups.iter().map(group))),
        cells: with_cells.then_some(Cells(problem, solution)),
        prices: Some(solution.prices.iter().map(price).collect()),
        max: Some(solution.options.max),
        table: Some(solution.options.table),
        shape: shape.map(str::to_owned),
        ..Record::new(Job::Block, Outcome::new(Some(solution.sum), None, None), stamp)
    }
}
