//! Results as JSON. Long lists are written as they are produced.

use super::json_values::{
    box_rules, filling, outcome, sentence, stack, stamp, target, turned, turned_cube, write_value,
};
use crate::ask::Answer;
use crate::ask::found::Found;
use crate::ask::likeness::Likeness;
use cubewright_core::format::comparison::{self, Matched, Renamed};
use cubewright_core::format::result::{
    Cell, Change, FEWEST_CUT_SHORT, Head, Labels, PlacedDice, Price, Record, Stamp, Stated, Streamed, Turned,
};
use cubewright_core::messages::Message;
use cubewright_core::{Budget, Cubes, Face, Job};
use cubewright_solve::{arrange, block, repaint, tower};
use serde::Serialize;
use serde::ser::SerializeSeq;
use std::collections::BTreeMap;
use std::io::{self, Write};

pub fn write(answer: &Answer, budget: Option<&Budget>, out: &mut dyn Write) -> io::Result<()> {
    let head = (answer.question.job(), outcome(&answer.found), stamp(answer, budget));
    match &answer.found {
        Found::Repaint(cubes, solution) => write_value(out, repaint(cubes, solution, head, budget)),
        Found::Tower(cubes, solution) => write_value(out, tower(cubes, solution, head)),
        Found::Obstacle(cubes, found) => {
            write_value(out, obstacle(cubes, found, answer.stored_reason(), head))
        }
        Found::Repair(cubes, found) => write_value(out, repair(cubes, found, head)),
        Found::Explanation(explanation) => return super::explanation::write_json(explanation, head.2, out),
        Found::Block(problem, solution, shape) => {
            write_value(out, block(problem, solution, shape.as_deref(), answer.lists_cells, head))
        }
        Found::Arrange(problem, solution) => write_value(out, arrange(problem, solution, head)),
        Found::Likeness(found) => write_value(out, likeness(found, head.2)),
        Found::Merged(_, json) => return out.write_all(json.as_bytes()),
        Found::Refused(..) | Found::Unread | Found::Unasked => write_value(out, <Record>::new(head)),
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
        fits: if likeness.has_unknown { likeness.names().collect() } else { Vec::new() },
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

fn obstacle<'a>(
    cubes: &'a Cubes,
    obstacle: &tower::Obstacle,
    reason: Option<Message>,
    head: Head,
) -> Record<'a> {
    Record {
        obstacle: Some(obstacle.cubes.iter().map(|cube| cube + 1).collect()),
        reason: reason.as_ref().map(sentence),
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
        cubes.changes_to(&best.cubes).into_iter().map(change).collect()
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
