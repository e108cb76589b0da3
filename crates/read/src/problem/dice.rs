//! Items to a solid and its kinds of dice.

use super::order::{self, Origin, Used};
use super::size::{checked_sides, size};
use super::source::Source;
use crate::parse::{Cube, Item};
use crate::task::Task;
use crate::text::decode::Input;
use crate::text::lines::Line;
use crate::text::plain;
use cubewright_core::block::limits::too_many_kinds;
use cubewright_core::block::{Die, LARGEST, MOST_KINDS, Problem, Shape, Solid};
use cubewright_core::cube::tidy_label;
use cubewright_core::messages::{Message, Phrase, message};
use cubewright_core::numbers::{integer, natural};
use cubewright_core::place::Place;
use cubewright_core::reading::Options;
use cubewright_core::text::quoted;
use cubewright_core::{Error, ErrorKind, Face, FaceOrder, Job, Remedy};

const SIX_NUMBERS: Phrase = Phrase("expected-dice");

/// The kinds of dice in a `block` input, before they are held against a solid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    /// The box's width, depth and height, if the input gives them.
    pub size: Option<[u32; 3]>,
    /// Each kind. There is at least one.
    pub kinds: Vec<Die>,
    order: Used,
}

impl Dice {
    /// The order in which the input listed faces.
    pub fn order(&self) -> FaceOrder {
        self.order.0
    }

    /// Whether the input itself says which face each number is on: by a header, keys or a net.
    pub fn names_its_faces(&self) -> bool {
        self.order.1 == Origin::Named
    }

    /// The problem of building a solid from them.
    ///
    /// # Errors
    /// As [`Problem::new`].
    pub fn build(self, solid: Solid) -> Result<Problem, Error> {
        let mut problem = Problem::new(solid, self.kinds)?;
        problem.order = self.order.0;
        Ok(problem)
    }
}

pub fn problem(input: Input, shape: Option<Shape>, options: Options) -> Result<(Problem, Origin), Error> {
    let (dice, size_place) = read(input, shape.is_none(), options)?;
    let solid =
        dice.size.map(Solid::Box).or(shape.map(Solid::Shape)).expect("without a shape there is a size");
    let (_, origin) = dice.order;
    let problem = dice
        .build(solid)
        .map_err(|error| blame(size_place.as_ref(), error.message(), Phrase("expected-more-dice")))?;
    Ok((problem, origin))
}

fn blame(place: Option<&Place>, cause: Message, expected: Phrase) -> Error {
    match place {
        Some(place) => place.error(cause, expected),
        None => Error::new(cause).expecting(expected),
    }
}

/// Also gives the line that has the size.
pub fn read(input: Input, has_size: bool, options: Options) -> Result<(Dice, Option<Place>), Error> {
    let mut source =
        Source::new(input, Task { has_size, ..Task::of(Job::Block, options) }, &mut Default::default())?;
    let size_line = source.preamble.size.take();
    let size_line = size_line.as_ref().map(|(number, text)| Line { number: *number, text });
    let mut sides = size_line.map(size).transpose()?;
    let mut dice = Vec::new();
    let mut order = None;
    // A comment on the order that comes after a die, and the line that the last die ends on.
    let (mut late_statement, mut last_line) = (None, 0);
    loop {
        let (plain_order, _) = source.plain_order();
        let dice_before = dice.len();
        source.skim(|text| {
            let (numbers, supply, length) = plain::die_line(text.as_bytes())?;
            let largest = numbers.iter().fold(0, |largest, number| number.unsigned_abs().max(largest));
            if largest > LARGEST.into() || dice.len() >= MOST_KINDS {
                return None;
            }
            let die = Die::new(plain_order.arrange(numbers.map(|number| number as i32)));
            dice.push(supply.map_or(die, |supply| die.with_supply(supply.into())));
            Some(length)
        });
        if dice.len() > dice_before {
            last_line = source.next_line() - 1;
        }
        match source.next(None)? {
            Item::Count(side, place) => sides = Some(checked_sides([side.into(); 3], &place)?),
            Item::Cube(cube) if dice.len() == MOST_KINDS => {
                return Err(cube
                    .place
                    .error(too_many_kinds().message(), Phrase("expected-fewer-kinds"))
                    .over(MOST_KINDS as u64));
            }
            Item::Cube(cube) => {
                let (own_order, origin) = source.order_of(&cube)?;
                order.get_or_insert((own_order, origin));
                last_line = cube.place.number();
                dice.push(Die::new(own_order.arrange(numbers(&cube)?)));
            }
            Item::Supply(text, place) => set_supply(dice.last_mut(), &text, &place)?,
            Item::Gap(gap) if !dice.is_empty() => late_statement = gap.statement.or(late_statement),
            Item::Break | Item::Gap(_) => {}
            Item::End => break,
        }
    }
    if has_size && sides.is_none() {
        return Err(blame(None, Phrase("block-input-empty").into(), Phrase("expected-size-and-dice"))
            .of_kind(ErrorKind::Empty));
    }
    let size_place = size_line.map(|line| line.whole());
    if dice.is_empty() {
        let cause =
            if size_line.is_some() { Phrase("size-without-dice") } else { Phrase("dice-input-empty") };
        return Err(blame(size_place.as_ref(), cause.into(), SIX_NUMBERS).of_kind(ErrorKind::Empty));
    }
    let order = order.unwrap_or(source.plain_order());
    if let Err(error) = order::check_preamble(&source.preamble, order, options) {
        options.doubt(error)?;
    }
    if let Some(statement) = late_statement
        && let Err(error) = order::check_below(statement, order)
    {
        options.doubt(error)?;
    }
    if !options.as_typed && ends_in_totals(&dice) {
        let error =
            Place::of_line(last_line).ambiguous(Phrase("totals-or-cube"), Phrase("expected-no-totals"));
        return Err(error.with_remedy(Remedy::AsTyped));
    }
    Ok((Dice { size: sides, kinds: dice, order }, size_place))
}

/// Whether each number of the last die is the sum of its column. With one number all over, that may well be chance.
fn ends_in_totals(dice: &[Die]) -> bool {
    let Some((last, others @ [_, _, ..])) = dice.split_last() else { return false };
    let is_sum = |&face: &Face| {
        others.iter().map(|die| i64::from(die.faces[face])).sum::<i64>() == i64::from(last.faces[face])
    };
    last.faces.0 != [last.faces.0[0]; 6] && Face::ALL.iter().all(is_sum)
}

fn numbers(cube: &Cube) -> Result<[i32; 6], Error> {
    let mut numbers = [0; 6];
    for (number, label) in numbers.iter_mut().zip(&cube.labels) {
        let fault = |cause: Message| cube.place.narrowed_to(label).error(cause, SIX_NUMBERS);
        let value = integer(&tidy_label(label))
            .ok_or_else(|| fault(message!("die-face-not-a-number", label = quoted(label))))?;
        if value.unsigned_abs() > LARGEST.into() {
            return Err(fault(message!("die-face-too-large", label = quoted(label), limit = LARGEST))
                .over(LARGEST.into()));
        }
        *number = value as i32;
    }
    Ok(numbers)
}

fn set_supply(die: Option<&mut Die>, text: &str, place: &Place) -> Result<(), Error> {
    let supply = natural(text)
        .ok_or_else(|| place.error(message!("supply-not-a-number", text = quoted(text)), SIX_NUMBERS))?;
    let die = die
        .filter(|die| die.supply().is_none())
        .ok_or_else(|| place.error(Phrase("supply-without-die"), SIX_NUMBERS))?;
    *die = die.with_supply(supply);
    Ok(())
}
