//! Stage 6, for input with a cube, or a pair, on each line.

use super::Job;
use super::error::{Error, Place};
use super::header::Header;
use super::item::{Cube, Item, Listed, SIX_LABELS, cube_in_word, dashed_pair};
use super::preamble::dashed;
use super::row::{Row, names_one_cube};
use crate::text::counted;
use std::collections::VecDeque;

#[derive(Default)]
pub struct Table {
    pub header: Option<Header>,
    /// Cells before the first label.
    pub lead: usize,
    pub dashed: bool,
    pub spaced_pairs: bool,
    pub pair_a_line: bool,
    pub six_digit_cubes: bool,
    pub several_named: bool,
    /// Whether words between two delimiters may be labels of their own.
    pub may_regroup: bool,
    dice: bool,
    /// A cube of one pair a line that is not complete yet, or a name that has no labels yet.
    pending: Option<(Vec<String>, Place)>,
    after_count: bool,
}

impl Table {
    pub fn new(header: Option<Header>, job: Job) -> Table {
        Table { header, dice: matches!(job, Job::Block { .. }), ..Table::default() }
    }

    /// Whether a line of six plain words is simply a cube, which the fast path may read.
    pub fn takes_plain_lines(&self) -> bool {
        let special = self.dashed || self.spaced_pairs || self.pair_a_line || self.pending.is_some();
        !special
            && self.lead == 0
            && self.header.as_ref().is_none_or(|header| header.width == 6 && !self.after_count)
    }

    pub fn finish(&mut self) -> Result<(), Error> {
        match self.pending.take() {
            None => Ok(()),
            Some((labels, place)) => {
                Err(place.error(format!("this cube has {}", counted(labels.len(), "label")), SIX_LABELS))
            }
        }
    }

    pub fn read(&mut self, row: &Row, items: &mut VecDeque<Item>) -> Result<(), Error> {
        let place = row.line.place(row.span());
        if let Some(at) = row.unclosed_quote {
            return Err(row
                .line
                .place(at..at + 1)
                .error("this quote is not closed", "a closing quote on the same line"));
        }
        if row.structured || row.too_long {
            let cause = if row.structured {
                "this line has brackets or keys, unlike the first cube"
            } else {
                "this line has too many words"
            };
            return Err(row
                .line
                .whole()
                .error(cause, "one layout throughout, and quotes around a label with such marks"));
        }
        let after_count = std::mem::take(&mut self.after_count);
        if row.name.is_some() && !self.pair_a_line || row.cells.is_empty() {
            self.finish()?;
        }
        if row.cells.is_empty() && row.name.is_some_and(names_one_cube) {
            self.pending = Some((Vec::new(), place));
            return Ok(());
        }
        if let Some(count) =
            row.number().filter(|_| !(self.dice || self.six_digit_cubes && row.cells[0].text.len() == 6))
        {
            self.finish()?;
            self.after_count = true;
            items.push_back(Item::Count(count, place));
            return Ok(());
        }
        if after_count && self.header.is_some() && Header::of(row) == self.header {
            return Ok(());
        }
        if self.pair_a_line {
            return self.read_pair(row, place, items);
        }
        self.pending = None;
        for (labels, listed) in self.cubes_of(row, &place)? {
            let listed = self.header.as_ref().map_or(listed, |header| Listed::Named(header.order));
            items.push_back(Item::Cube(Cube { labels, listed, place: place.clone() }));
        }
        let column =
            self.header.as_ref().and_then(|header| (header.supply? + self.lead).checked_sub(header.before));
        if let Some(supply) =
            row.supply.as_ref().or(column.and_then(|column| row.cells.get(column))).filter(|_| self.dice)
        {
            items.push_back(Item::Supply(supply.text.to_string(), row.line.place(supply.span.clone())));
        }
        Ok(())
    }

    fn read_pair(&mut self, row: &Row, place: Place, items: &mut VecDeque<Item>) -> Result<(), Error> {
        let (pair, listed) = match &row.cells[..] {
            [a, b] => (Some([a, b].map(|cell| cell.text.to_string())), Listed::InSpacedPairs),
            [cell] => (dashed_pair(&cell.text), Listed::InMarkedPairs),
            _ => (None, Listed::InLine),
        };
        let pair =
            pair.ok_or_else(|| place.error("this line is not a pair", "two opposite faces on each line"))?;
        let (mut labels, place) = self.pending.take().unwrap_or((Vec::new(), place));
        labels.extend(pair);
        match labels.try_into() {
            Ok(labels) => items.push_back(Item::Cube(Cube { labels, listed, place })),
            Err(labels) => self.pending = Some((labels, place)),
        }
        Ok(())
    }

    fn cubes_of(&self, row: &Row, place: &Place) -> Result<Vec<([String; 6], Listed)>, Error> {
        let cells = row.cells.get(self.lead..).unwrap_or_default();
        if self.dashed {
            let labels = dashed(row).filter(|_| cells.len() == 3);
            let unlike = || {
                place.error(
                    "this line is not three pairs, unlike the others",
                    "three pairs such as `R-G B-Y G-G`",
                )
            };
            return Ok(vec![(labels.ok_or_else(unlike)?, Listed::InMarkedPairs)]);
        }
        if let Some(at) = row.empty_cell.filter(|_| !self.spaced_pairs) {
            return Err(row.line.place(at..at + 1).error("a cell is empty", SIX_LABELS));
        }
        let (faces, width) =
            self.header.as_ref().map_or(([0, 1, 2, 3, 4, 5], 6), |header| (header.faces, header.width));
        // Columns after the faces may be empty, where delimiters or an `x` show which those are.
        let least = if row.delimiter.is_some() || self.dice { faces[5] + 1 } else { width };
        if (least..=width).contains(&cells.len()) {
            if row.regrouped && !self.may_regroup && !self.spaced_pairs {
                return Err(place.error(
                    "it is unclear which words of this line belong to one label",
                    "a delimiter between every two labels",
                ));
            }
            if self.spaced_pairs && !row.has_pair_gaps() {
                return Err(place.error(
                    "this line is not set out in pairs, unlike those before it",
                    "the same gaps on every line",
                ));
            }
            let listed = if self.spaced_pairs { Listed::InSpacedPairs } else { Listed::InLine };
            return Ok(vec![(faces.map(|column| cells[column].text.to_string()), listed)]);
        }
        match cells
            .iter()
            .map(cube_in_word)
            .collect::<Option<Vec<_>>>()
            .filter(|cubes| !cubes.is_empty() && !self.dice)
        {
            Some(cubes) if cubes.len() > 1 && row.name.is_some() && self.several_named => Err(place.error(
                "it is unclear whether the named lines are one set of cubes or several",
                "one cube after each name",
            )),
            Some(cubes) => Ok(cubes),
            None => Err(self.miscount(row, place)),
        }
    }

    pub fn miscount(&self, row: &Row, place: &Place) -> Error {
        let cells = row.cells.get(self.lead..).unwrap_or_default();
        let (noun, expected) = match cells.len() {
            7 if self.dice => {
                ("number", "six numbers, with `x` before a supply (`x200`) or `:` after a die's name")
            }
            _ if self.dice => ("number", "six numbers, and perhaps a supply such as `x200`"),
            7 => (
                "label",
                "six labels, with `:` after a cube's name, or commas between labels of several words",
            ),
            2 => ("label", "six labels, or the number of cubes on a line above one pair a line"),
            3 => ("label", "six labels, or three pairs such as `R-G B-Y G-G`"),
            _ => ("label", SIX_LABELS),
        };
        match cells {
            [word] if !self.dice && word.text.len() < 64 && !word.text.contains(' ') => {
                let cause =
                    format!("this line has one word of {}", counted(word.text.chars().count(), "letter"));
                place.error(cause, "six labels, or six letters run together")
            }
            _ => place.error(format!("this line has {}", counted(cells.len(), noun)), expected),
        }
    }
}
