//! The cells and keys beside a cube's faces. They are passed over, unless they may change what the cube stands for.

use super::parser::Output;
use crate::task::Vocabulary;
use crate::text::names::{is_descriptive, names_measure, names_total, speaks_of_quantity};
use crate::text::tokens::supply_digits;
use cubewright_core::Error;
use cubewright_core::messages::{Phrase, message};
use cubewright_core::numbers::natural;
use cubewright_core::place::Place;
use cubewright_core::text::{is_number, quoted};

pub struct OtherCell<'a> {
    pub heading: &'a str,
    pub text: &'a str,
    /// There a column may number the rows.
    pub is_before_faces: bool,
}

/// Refuses a cube whose name says that it is a row of totals.
pub fn check_name(name: &str, place: &Place, out: &Output) -> Result<(), Error> {
    if is_number(name) || !names_total(name) {
        return Ok(());
    }
    out.doubt_cube(place.narrowed_to(name).ambiguous(Phrase("totals-or-cube"), Phrase("expected-no-totals")))
}

impl OtherCell<'_> {
    /// Refuses one that may say how many there are of the next cube or die.
    pub fn check_quantity(&self, place: &Place, out: &Output) -> Result<(), Error> {
        let Some(number) = natural(supply_digits(self.text).unwrap_or(self.text)) else { return Ok(()) };
        match out.task.vocabulary() {
            Vocabulary::Labels if number != 1 && self.may_count_cubes() => {
                let cause = message!("column-may-be-quantity", heading = quoted(self.heading));
                out.doubt(
                    place
                        .ambiguous(cause, Phrase("expected-row-for-each-copy"))
                        .respelt(self.heading, "note"),
                )
            }
            Vocabulary::Numbers if self.may_be_supply(number, out.cubes.into()) => out.doubt(
                place
                    .ambiguous(
                        message!("column-may-be-supply", heading = quoted(self.heading)),
                        Phrase("expected-supply-heading"),
                    )
                    .respelt(self.heading, "supply"),
            ),
            _ => Ok(()),
        }
    }

    pub fn may_count_cubes(&self) -> bool {
        let is_bare_number =
            ["n", "num", "number"].iter().any(|word| word.eq_ignore_ascii_case(self.heading));
        speaks_of_quantity(self.heading) || (is_bare_number && !self.is_before_faces)
    }

    /// Dice need a supply so often that any number may be one, unless it is known to be something else.
    fn may_be_supply(&self, number: u128, dice_before: u128) -> bool {
        let numbers_the_rows = self.is_before_faces && (dice_before..=dice_before + 1).contains(&number);
        let is_unnamed_last = self.heading.is_empty() && !self.is_before_faces;
        let is_known = (is_descriptive(self.heading) && !is_unnamed_last) || names_measure(self.heading);
        speaks_of_quantity(self.heading) || !(is_known || numbers_the_rows)
    }
}
