//! Stage 7 for `block`: items to a solid and its kinds of dice.

use super::error::{Error, Place};
use super::item::{Cube, Item};
use super::lines::Line;
use super::size::{checked_sides, integer, natural, size};
use super::source::Source;
use super::{Job, Options, plain};
use crate::FaceOrder;
use crate::block::{Die, LARGEST, MOST_KINDS, Problem, ProblemError, Shape, Solid};
use crate::text::{grouped, quoted};
use std::io::Read;

const SIX_NUMBERS: &str =
    "a line for each kind of dice: six whole numbers, and perhaps a supply such as `x200`";

pub fn read(input: impl Read, shape: Option<Shape>, options: Options) -> Result<Problem, Error> {
    let mut source = Source::new(input, Job::Block { sized: shape.is_none() }, options)?;
    let size_line = source.layout.size.take();
    let size_line = size_line.as_ref().map(|(number, text)| Line { number: *number, text });
    let mut solid = shape.map(Solid::Shape).or(size_line.map(size).transpose()?.map(Solid::Box));
    let plain_order = source.named_order().or(options.faces).unwrap_or(FaceOrder::BLOCK);
    let (mut dice, mut order) = (Vec::new(), None);
    loop {
        source.skim(|text| {
            let (numbers, supply, length) =
                plain::die_line(text.as_bytes()).filter(|_| dice.len() < MOST_KINDS)?;
            let largest = numbers.iter().fold(0, |largest, number| number.unsigned_abs().max(largest));
            (largest <= LARGEST.into()).then(|| {
                let die = Die::new(plain_order.arrange(numbers.map(|number| number as i32)));
                dice.push(supply.map_or(die, |supply| die.with_supply(supply.into())));
                length
            })
        });
        match source.next(None)? {
            Item::Count(side, place) => solid = Some(Solid::Box(checked_sides([side.into(); 3], &place)?)),
            Item::Cube(cube) if dice.len() == MOST_KINDS => {
                return Err(cube.place.error(
                    ProblemError::TooManyKinds.to_string(),
                    "equal kinds joined, with their supplies added",
                ));
            }
            Item::Cube(cube) => {
                let own_order = cube.order(FaceOrder::BLOCK, options.faces)?;
                order.get_or_insert(own_order);
                dice.push(Die::new(own_order.arrange(numbers(&cube)?)));
            }
            Item::Supply(text, place) => set_supply(dice.last_mut(), &text, &place)?,
            Item::Break => {}
            Item::End => break,
        }
    }
    let solid = solid.ok_or_else(|| {
        Error::new("the input is empty: there is no size and no data").expecting("a size, then the dice")
    })?;
    let blame = |cause: String, expected| match size_line {
        Some(line) => line.whole().error(cause, expected),
        None => Error::new(cause).expecting(expected),
    };
    if dice.is_empty() {
        return Err(blame(
            if size_line.is_some() {
                "no dice follow this size"
            } else {
                "the input is empty: there are no dice"
            }
            .into(),
            SIX_NUMBERS,
        ));
    }
    let mut problem = Problem::new(solid, dice).map_err(|error| {
        blame(error.to_string(), "larger supplies, or a kind with no supply, which is unlimited")
    })?;
    problem.order = order.unwrap_or(plain_order);
    Ok(problem)
}

fn numbers(cube: &Cube) -> Result<[i32; 6], Error> {
    let mut numbers = [0; 6];
    for (number, label) in numbers.iter_mut().zip(&cube.labels) {
        let fault = |cause: &str| {
            cube.place.narrowed_to(label).error(format!("{} {cause}", quoted(label)), SIX_NUMBERS)
        };
        let value = integer(label).ok_or_else(|| fault("is not a whole number"))?;
        if value.unsigned_abs() > LARGEST.into() {
            return Err(fault(&format!("is beyond the limit of {} in magnitude", grouped(LARGEST))));
        }
        *number = value as i32;
    }
    Ok(numbers)
}

fn set_supply(die: Option<&mut Die>, text: &str, place: &Place) -> Result<(), Error> {
    let supply = natural(text).ok_or_else(|| {
        place.error(format!("the supply {} is not a whole number from 0 up", quoted(text)), SIX_NUMBERS)
    })?;
    let die = die
        .filter(|die| die.supply().is_none())
        .ok_or_else(|| place.error("this supply follows no die of its own", SIX_NUMBERS))?;
    *die = die.with_supply(supply);
    Ok(())
}
