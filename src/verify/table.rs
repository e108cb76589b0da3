//! Whether a person's table of the four sides is a tower of some cubes, and if not, why not.

use crate::cube::fold_label;
use crate::messages::{Message, message};
use crate::read::answers::Sides;
use crate::text::is_number;
use crate::{Colour, Cubes, Face, printable};

/// The colours of a row, in the order of [`Face::SIDES`]. `None` for a word that names none.
type Row = [Option<Colour>; 4];

/// What a person may write for each colour of a puzzle.
pub struct Names(Vec<(String, Colour)>);

impl Names {
    /// `others` are the same cubes with their colours in other words.
    pub fn new<'a>(cubes: &'a Cubes, others: &'a [Cubes]) -> Names {
        let names = [cubes]
            .into_iter()
            .chain(others)
            .flat_map(|cubes| cubes.colours().map(move |colour| (fold_label(cubes.label(colour)), colour)));
        let spellings = cubes.colours().map(|colour| (cubes.label(colour).to_owned(), colour));
        Names(spellings.chain(names).collect())
    }

    /// The colour with this name, or the only one whose name starts so.
    pub fn colour(&self, word: &str) -> Option<Colour> {
        if let Some(&(_, colour)) = self.0.iter().find(|(name, _)| name == word) {
            return Some(colour);
        }
        let word = fold_label(&crate::cube::tidy_label(word));
        let exact = self.0.iter().find(|(name, _)| *name == word || word.strip_suffix('색') == Some(name));
        let mut starting = self.0.iter().filter(|(name, _)| name.starts_with(&word) && !is_number(&word));
        let only = starting.next().filter(|(_, first)| starting.all(|(_, other)| other == first));
        exact.or(only).map(|&(_, colour)| colour)
    }

    /// Whether a word is, or starts, the name of any colour.
    pub fn knows(&self, word: &str) -> bool {
        let folded = fold_label(word);
        self.colour(word).is_some()
            || self.0.iter().any(|(name, _)| name.starts_with(&folded) && !is_number(word))
    }
}

fn cube_faults(cubes: &Cubes, cube: usize, row: &Row, written: &[String; 4]) -> Vec<Message> {
    let (faces, number) = (cubes.faces()[cube], cube + 1);
    let is_missing = |&side: &usize| row[side].is_none_or(|colour| !faces.0.contains(&colour));
    if let Some(side) = (0..4).find(is_missing) {
        let label = printable(&written[side]);
        return vec![match row[side] {
            Some(colour) => message!("mark-colour-missing", number, label = printable(cubes.label(colour))),
            None => message!("mark-colour-unknown", number, label),
        }];
    }
    let pairs =
        [0, 1].map(|side| [row[side], row[side + 2]].map(|colour| colour.expect("it is on the cube")));
    let are_alike = |[a, b]: [Colour; 2], other: [Colour; 2]| other == [a, b] || other == [b, a];
    let on_cube = |pair| faces.pairs().into_iter().filter(|&own| are_alike(pair, own)).count();
    let labels = |pair: [Colour; 2]| pair.map(|colour| printable(cubes.label(colour)));
    let is_twice = are_alike(pairs[0], pairs[1]);
    let fault = |&pair: &[Colour; 2]| {
        let [first, second] = labels(pair);
        match on_cube(pair) {
            0 => Some(message!("mark-not-opposite", number, first, second)),
            1 if is_twice => Some(message!("mark-pair-twice", number, first, second)),
            _ => None,
        }
    };
    pairs[..if is_twice { 1 } else { 2 }].iter().filter_map(fault).collect()
}

/// Gives a row a cube that can show it, moving other rows on if need be.
fn seat(row: usize, fits: &[Vec<usize>], rows_of: &mut [Option<usize>], is_tried: &mut [bool]) -> bool {
    fits[row].iter().any(|&cube| {
        let is_free = !std::mem::replace(&mut is_tried[cube], true)
            && rows_of[cube].is_none_or(|other| seat(other, fits, rows_of, is_tried));
        rows_of[cube] = if is_free { Some(row) } else { rows_of[cube] };
        is_free
    })
}

/// Nothing if the table is right. Rows with no numbers may be in any order, since that of a tower does not matter.
pub fn faults(cubes: &Cubes, names: &Names, table: &[Sides]) -> Vec<Message> {
    let size = cubes.len();
    let is_numbered = table.iter().all(|sides| sides.cube.is_some());
    if table.len() > 2 * size || (!is_numbered && table.len() != size) {
        return vec![message!("mark-row-total", rows = table.len(), cubes = size)];
    }
    let rows =
        Vec::from_iter(table.iter().map(|sides| sides.labels.each_ref().map(|label| names.colour(label))));
    let of_row = |row: usize, cube: usize| cube_faults(cubes, cube, &rows[row], &table[row].labels);
    let numbered = |number: &dyn Fn(usize) -> usize| {
        let numbers = Vec::from_iter((0..rows.len()).map(|row| table[row].cube.unwrap_or(number(row))));
        let strangers = numbers.iter().filter(|number| !(1..=size).contains(number));
        let mut faults = Vec::from_iter(strangers.map(|number| message!("mark-no-such-cube", number)));
        for number in 1..=size {
            match Vec::from_iter((0..rows.len()).filter(|&row| numbers[row] == number))[..] {
                [row] => faults.extend(of_row(row, number - 1)),
                ref found => faults.push(message!("mark-cube-rows", number, rows = found.len())),
            }
        }
        faults
    };
    let [mut faults, listed_upwards] = [numbered(&|row| size.saturating_sub(row)), numbered(&|row| row + 1)];
    if !is_numbered && !faults.is_empty() {
        let may_be = |row: usize, cube: usize| table[row].cube.is_none_or(|number| number == cube + 1);
        let fits = |row: usize| {
            (0..size).filter(|&cube| may_be(row, cube) && of_row(row, cube).is_empty()).collect()
        };
        let (fits, mut rows_of) = (Vec::from_iter((0..size).map(fits)), vec![None; size]);
        if (0..size).all(|row| seat(row, &fits, &mut rows_of, &mut vec![false; size])) {
            faults.clear();
        } else {
            let is_upwards = listed_upwards.len() < faults.len();
            faults = if is_upwards { listed_upwards } else { faults };
            faults.push(message!("mark-rows-taken", number = if is_upwards { 1 } else { size }));
        }
    }
    for (column, side) in Face::SIDES.into_iter().enumerate() {
        for colour in cubes.colours() {
            if let times @ 2.. = rows.iter().filter(|row| row[column] == Some(colour)).count() {
                faults.push(message!(
                    "mark-repeat",
                    label = printable(cubes.label(colour)),
                    times,
                    side = side.word()
                ));
            }
        }
    }
    faults
}
