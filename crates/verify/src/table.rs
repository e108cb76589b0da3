//! Whether a person's table of the four sides is a tower of some cubes, and if not, why not.

use cubewright_core::cube::fold_label;
use cubewright_core::messages::{Message, message};
use cubewright_core::text::{is_number, quoted};
use cubewright_core::{Colour, Cubes, Face, printable};
use cubewright_read::answers::{Sides, Unread};
use cubewright_read::names_colour;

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
        let word = fold_label(&cubewright_core::cube::tidy_label(word));
        let exact = self.0.iter().find(|(name, _)| *name == word || word.strip_suffix('색') == Some(name));
        let mut starting = self.0.iter().filter(|(name, _)| name.starts_with(&word) && !is_number(&word));
        let only = starting.next().filter(|(_, first)| starting.all(|(_, other)| other == first));
        exact.or(only).map(|&(_, colour)| colour)
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    /// Whether a word that names none of the colours is surely another colour, and no slip or other name for one.
    fn is_surely_other(&self, cubes: &Cubes, word: &str) -> bool {
        let word = fold_label(word);
        names_colour(&word)
            && cubes.colours().all(|colour| names_colour(cubes.label(colour)))
            && self.all().all(|name| strsim::osa_distance(name, &word) > 1 && !word.contains(name))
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
    for &cube in &fits[row] {
        if is_tried[cube] {
            continue;
        }
        is_tried[cube] = true;
        if rows_of[cube].is_none_or(|other| seat(other, fits, rows_of, is_tried)) {
            rows_of[cube] = Some(row);
            return true;
        }
    }
    false
}

/// Fails unless each row is plainly of one cube, and each word plainly a colour.
fn check_legible(cubes: &Cubes, names: &Names, table: &[Sides]) -> Result<(), Unread> {
    let size = cubes.len();
    if table.len() > size || (table.len() < size && table.iter().any(|sides| sides.cube.is_none())) {
        let cause = message!("mark-row-total", rows = table.len(), cubes = size);
        return Err(Unread { line: table[0].line, cause });
    }
    let mut has_row = vec![false; size + 1];
    for sides in table {
        let is_unclear = |word: &&String| names.colour(word).is_none() && !names.is_surely_other(cubes, word);
        let cause = match (sides.cube, sides.labels.iter().find(is_unclear)) {
            (Some(number), _) if !(1..=size).contains(&number) => message!("mark-no-such-cube", number),
            (Some(number), _) if std::mem::replace(&mut has_row[number], true) => {
                message!("mark-cube-rows", number, rows = 2)
            }
            (_, Some(word)) => message!("answer-colour-unclear", text = quoted(word)),
            _ => continue,
        };
        return Err(Unread { line: sides.line, cause });
    }
    Ok(())
}

/// Nothing if the table is right. Rows with no numbers may be in any order, since that of a tower does not matter.
pub fn faults(cubes: &Cubes, names: &Names, table: &[Sides]) -> Result<Vec<Message>, Unread> {
    check_legible(cubes, names, table)?;
    let size = cubes.len();
    let is_numbered = table.iter().all(|sides| sides.cube.is_some());
    let rows =
        Vec::from_iter(table.iter().map(|sides| sides.labels.each_ref().map(|label| names.colour(label))));
    let of_row = |row: usize, cube: usize| cube_faults(cubes, cube, &rows[row], &table[row].labels);
    let numbered = |number: &dyn Fn(usize) -> usize| {
        let mut rows_of = vec![Vec::new(); size + 1];
        for (row, sides) in table.iter().enumerate() {
            rows_of[sides.cube.unwrap_or(number(row))].push(row);
        }
        let mut faults = Vec::new();
        for (number, found) in rows_of.iter().enumerate().skip(1) {
            match found[..] {
                [row] => faults.extend(of_row(row, number - 1)),
                _ => faults.push(message!("mark-cube-rows", number, rows = found.len())),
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
            if is_upwards {
                faults = listed_upwards;
            }
            faults.push(message!("mark-rows-taken", number = if is_upwards { 1 } else { size }));
        }
    }
    for (column, side) in Face::SIDES.into_iter().enumerate() {
        for colour in cubes.colours() {
            let times = rows.iter().filter(|row| row[column] == Some(colour)).count();
            if times > 1 {
                faults.push(message!(
                    "mark-repeat",
                    label = printable(cubes.label(colour)),
                    times,
                    side = side.word()
                ));
            }
        }
    }
    if table.len() < size && faults.len() == size - table.len() {
        // All that is there is right, and the rest may have been left out in typing.
        return Err(Unread { line: table[0].line, cause: faults.swap_remove(0) });
    }
    Ok(faults)
}
