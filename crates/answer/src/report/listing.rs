//! Every solution of a count, written as it is found.

use super::show::{self, cubes::order_note};
use super::style::Style;
use super::{bare, json_values};
use crate::ask::Answer;
use cubewright_core::format::result::{BoxRules, ListingEnd, ListingStart};
use cubewright_core::messages::say;
use cubewright_core::text::as_word;
use cubewright_core::{Colour, Cubes, FaceOrder, Faces, Job};
use cubewright_solve::arrange::{self, Filling, Problem};
use cubewright_solve::tower::{self, Tower};
use std::io::{self, Write};

/// What a list is of.
#[derive(Clone, Copy)]
pub enum Counted<'a> {
    Towers(&'a Cubes, tower::Count),
    Fillings(&'a Problem, arrange::Count),
}

#[derive(Clone, Copy)]
pub enum Witness<'a> {
    Tower(&'a Cubes, &'a Tower),
    Filling(&'a Problem, &'a Filling),
}

pub fn write_start(counted: Counted, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let (job, count, rules) = match (style, counted) {
        (Style::Answer, _) => return Ok(()),
        (Style::Show, Counted::Towers(cubes, _)) => return writeln!(out, "{}\n", order_note(cubes.order())),
        (Style::Show, Counted::Fillings(problem, _)) => {
            return show::arrange::terms(problem, out).and_then(|()| writeln!(out));
        }
        (Style::Json, Counted::Towers(_, count)) => (Job::Tower, count.name(), None),
        (Style::Json, Counted::Fillings(problem, count)) => {
            (Job::Arrange, count.name(), Some(problem.rules()))
        }
    };
    let (target, rules) =
        (rules.and_then(json_values::target), rules.map_or_else(BoxRules::default, json_values::box_rules));
    let mut text = Vec::new();
    json_values::write_value(
        &mut text,
        ListingStart { job, target, count, rules, all: true, solutions: [] },
    )?;
    out.write_all(&text[..text.len() - "]}".len()])
}

/// As a bare answer, a solution is a line of its cubes, each in order `FRBLUD`.
pub fn write_item(witness: Witness, number: u64, style: Style, out: &mut dyn Write) -> io::Result<()> {
    if style == Style::Json && number > 1 {
        out.write_all(b",")?;
    }
    match (style, witness) {
        (Style::Answer, Witness::Tower(cubes, tower)) => {
            let standing = cubes.faces().iter().zip(&tower.rotations);
            let cubes = Vec::from_iter(standing.map(|(cube, rotation)| words(cubes, &rotation.apply(cube))));
            writeln!(out, "{}", cubes.join(" | "))
        }
        (Style::Answer, Witness::Filling(problem, filling)) => {
            let cell = |(cell, placed): (usize, &arrange::Placed)| {
                format!("{}: {}", placed.cube + 1, words(problem.cubes(), &filling.look(problem, cell)))
            };
            writeln!(out, "{}", Vec::from_iter(filling.cells.iter().enumerate().map(cell)).join(" | "))
        }
        (Style::Show, Witness::Tower(cubes, tower)) => {
            writeln!(out, "{}", say!("listing-tower-heading", number))?;
            show::cubes::stack(cubes, tower, out).and_then(|()| writeln!(out))
        }
        (Style::Show, Witness::Filling(problem, filling)) => {
            writeln!(out, "{}", say!("listing-filling-heading", number))?;
            show::arrange::filling(problem, filling, out).and_then(|()| writeln!(out))
        }
        (Style::Json, Witness::Tower(cubes, tower)) => {
            json_values::write_value(out, json_values::stack(cubes, tower))
        }
        (Style::Json, Witness::Filling(problem, filling)) => {
            json_values::write_value(out, json_values::filling(problem, filling))
        }
    }
}

pub fn write_end(answer: &Answer, style: Style, out: &mut dyn Write) -> io::Result<()> {
    match style {
        Style::Answer => bare::write(answer, out),
        Style::Show => writeln!(out, "{}", answer.headline()),
        Style::Json => {
            let end = ListingEnd {
                outcome: json_values::outcome(&answer.found),
                stamp: json_values::stamp(answer, None),
            };
            let mut object = Vec::new();
            json_values::write_value(&mut object, end)?;
            out.write_all(&[b"],", &object[1..], b"\n"].concat())
        }
    }
}

fn words(cubes: &Cubes, look: &Faces<Colour>) -> String {
    FaceOrder::TOWER.list(&cubes.labels(look)).map(as_word).join(" ")
}
