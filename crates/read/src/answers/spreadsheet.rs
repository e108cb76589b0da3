//! Answers in a spreadsheet: a row for each person, for each of their cubes, or for each side of their tower.

use super::answer::{Answer, Puzzles};
use super::draft::{Draft, TableLine, labels, usual_columns};
use super::wording::{self, Saying};
use crate::task::Vocabulary;
use crate::text::lines::Line;
use crate::text::names::{face_in_heading, face_named, is_cube_noun, is_puzzle_noun, words};
use crate::text::records::{DELIMITERS, Field, Records};
use crate::text::row::{Row, is_rule};
use cubewright_core::Face;
use cubewright_core::messages::{Phrase, message};
use cubewright_core::text::{csv, is_number, quoted};
use foldhash::{HashMap, HashSet};

/// A header stands under no more lines of title than this.
const MOST_TITLE_LINES: usize = 3;
/// A quote that is still open after so many lines is a stray one.
const MOST_LINES_IN_A_ROW: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Name,
    /// A number or an address, which tells two of one name apart.
    Identity,
    Puzzle,
    /// It says which cube, or which side, the row is of.
    WhichCube,
    WhichSide,
    /// One label of the row's cube, one label of this cube, or all four of this cube.
    Side(Face),
    SideOf(usize, Face),
    Cube(usize),
    /// A box to tick.
    NoTower,
    /// A whole table, or words.
    Answer,
    Other,
}

/// The cube that a heading such as `Cube 3 [front]`, `front3` or `3번 큐브` is about.
fn cube_in(heading: &str) -> Option<usize> {
    let mut numbers = heading.split(|c: char| !c.is_ascii_digit()).filter(|digits| is_number(digits));
    numbers.next_back()?.parse().ok()
}

fn column(heading: &str) -> Column {
    let without_digits = heading.replace(|c: char| c.is_ascii_digit(), " ");
    let all = Vec::from_iter(words(&without_digits).filter(|&word| word != "번"));
    let has = |is_kind: fn(&str) -> bool| all.iter().any(|word| is_kind(word));
    let last_words = all[all.len().saturating_sub(6)..].join(" ");
    let lone_face =
        face_named(&Vec::from_iter(all.iter().copied().filter(|word| !is_cube_noun(word))).join(" "));
    let side = lone_face
        .or(face_in_heading(&last_words).map(|(face, _)| face))
        .filter(|face| Face::SIDES.contains(face));
    match (cube_in(heading), side) {
        (Some(cube), Some(side)) => Column::SideOf(cube, side),
        (Some(cube), None) if lone_face.is_none() && (all.is_empty() || has(is_cube_noun)) => {
            Column::Cube(cube)
        }
        (None, Some(side)) if lone_face.is_some() => Column::Side(side),
        _ if wording::saying(heading.trim_end_matches('?')) == Saying::NoTower => Column::NoTower,
        _ if wording::saying(heading) != Saying::Other => Column::Other,
        _ if has(is_puzzle_noun)
            || has(|word| ["sheet", "worksheet", "문제"].contains(&&*word.to_lowercase())) =>
        {
            Column::Puzzle
        }
        (None, _) if has(is_cube_noun) && all.len() <= 2 => Column::WhichCube,
        _ if ["side", "face", "면"].contains(&&*heading.to_lowercase()) => Column::WhichSide,
        _ if has(wording::speaks_of_identity) => Column::Identity,
        _ if has(wording::speaks_of_name) => Column::Name,
        _ if wording::is_caption(heading) => Column::Answer,
        _ => Column::Other,
    }
}

fn text(field: &Field) -> &str {
    let text = field.text.trim();
    csv::unguarded(text).unwrap_or(text)
}

struct Reader<'a> {
    puzzles: &'a dyn Puzzles,
    columns: Vec<Column>,
    /// Whether an answer takes several rows.
    is_long: bool,
    drafts: Vec<Draft>,
    /// The latest answer of each person to each puzzle, with the cubes or sides that it has.
    latest: HashMap<(String, String), (usize, HashSet<String>)>,
    /// The person, the name and the puzzle of the row above.
    above: [String; 3],
}

impl Reader<'_> {
    fn has(&self, is_kind: impl Fn(Column) -> bool) -> bool {
        self.columns.iter().any(|&column| is_kind(column))
    }

    /// What the row has in the columns of one kind.
    fn joined(&self, fields: &[Field], kind: Column) -> String {
        let cells =
            self.columns.iter().zip(fields).filter(|(column, field)| **column == kind && !field.is_empty());
        Vec::from_iter(cells.flat_map(|(_, field)| text(field).split_whitespace())).join(" ")
    }

    /// The index of the answer that a row belongs to.
    fn owner(&mut self, line: u64, fields: &[Field]) -> usize {
        let [mut name, identity, mut puzzle, cube, side] =
            [Column::Name, Column::Identity, Column::Puzzle, Column::WhichCube, Column::WhichSide]
                .map(|kind| self.joined(fields, kind));
        let (mut person, part) = (format!("{name}\n{identity}"), cube + &side);
        if name.is_empty() {
            name = identity;
        }
        let is_open = |key: &(String, String)| {
            self.latest.get(key).is_some_and(|(index, parts)| {
                if part.is_empty() {
                    !self.drafts[*index].is_complete(self.puzzles)
                } else {
                    !parts.contains(&part)
                }
            })
        };
        // Merged cells are saved in their first row alone.
        let [person_above, name_above, puzzle_above] = &self.above;
        let is_as_above =
            (name.is_empty() || person == *person_above) && (puzzle.is_empty() || puzzle == *puzzle_above);
        if self.is_long && is_as_above && is_open(&(person_above.clone(), puzzle_above.clone())) {
            (person, name, puzzle) = (person_above.clone(), name_above.clone(), puzzle_above.clone());
        }
        let key = (person.clone(), puzzle.clone());
        if !(self.is_long && is_open(&key)) {
            let mut draft = Draft::new(Some(name.clone()), wording::puzzle_number(&puzzle), line);
            if draft.puzzle.is_none() && !puzzle.is_empty() {
                draft.doubt(line, message!("answer-puzzle-unclear", text = quoted(&puzzle)));
            }
            self.latest.insert(key.clone(), (self.drafts.len(), HashSet::default()));
            self.drafts.push(draft);
        }
        self.above = [person, name, puzzle];
        let (index, parts) = self.latest.get_mut(&key).expect("it is there by now");
        parts.insert(part);
        *index
    }

    /// The four labels in one cell.
    fn labels_in(&self, cell: &str) -> Vec<String> {
        let spaced = cell.replace(['\n', '/', '>', '→'], " ");
        let row = Row::new(Line { number: 0, text: &spaced }, Vocabulary::Labels);
        let cells = Vec::from_iter(row.cells.iter().map(|cell| &*cell.text));
        let parts = Vec::from_iter(cell.split('-').map(str::trim));
        labels(if cells.len() != 4 && parts.len() == 4 { &parts } else { &cells }, self.puzzles)
    }

    fn take_answer_cell(&self, draft: &mut Draft, line: u64, cell: &str) {
        for text in cell.split(['\n', ';', '/']).filter(|text| !text.trim().is_empty()) {
            match (wording::saying(text), TableLine::of(Line { number: line, text }, 4, self.puzzles)) {
                (Saying::Other, Some(part)) => draft.add(line, part, &usual_columns()),
                (saying, _) => draft.add_remark(line, text, saying != Saying::Other),
            }
        }
    }

    fn take(&mut self, line: u64, fields: &[Field]) {
        let index = self.owner(line, fields);
        let mut draft = std::mem::take(&mut self.drafts[index]);
        if fields.len() > self.columns.len() {
            draft.doubt(line, Phrase("answer-past-header"));
        }
        let mut labelled = Vec::new();
        for (index, &column) in self.columns.iter().enumerate() {
            let cell = fields.get(index).map_or("", text);
            let is_label = matches!(column, Column::Side(_) | Column::SideOf(..) | Column::Cube(_));
            let is_among = |known: &[&str]| known.contains(&&*cell.to_lowercase());
            let saying = if self.puzzles.is_colour(cell) { Saying::Other } else { wording::saying(cell) };
            match column {
                Column::Name | Column::Identity | Column::Puzzle => {}
                _ if saying == Saying::NoTower => draft.claim_no_tower(line),
                Column::NoTower if is_among(&["yes", "y", "true", "x", "1", "✓", "예", "네"]) => {
                    draft.claim_no_tower(line)
                }
                Column::NoTower if is_among(&["", "no", "n", "false", "0", "-", "아니요", "아니오"]) => {
                }
                Column::NoTower => draft.add_remark(line, cell, true),
                _ if saying != Saying::Other => draft.add_remark(line, cell, saying == Saying::Unclear),
                Column::Answer => self.take_answer_cell(&mut draft, line, cell),
                _ if is_label => {
                    let is_struck_out = cell == "-" && !self.puzzles.is_colour(cell);
                    labelled.push((column, if is_struck_out { "" } else { cell }));
                }
                _ => {}
            }
        }
        if labelled.iter().any(|(_, cell)| !cell.is_empty()) {
            self.take_labels(&mut draft, line, fields, &labelled);
        }
        self.drafts[index] = draft;
    }

    fn take_labels(&self, draft: &mut Draft, line: u64, fields: &[Field], labelled: &[(Column, &str)]) {
        let [which_cube, which_side] =
            [Column::WhichCube, Column::WhichSide].map(|kind| self.joined(fields, kind));
        let mut cubes: Vec<(Option<usize>, Vec<String>)> = Vec::new();
        let mut places = HashMap::default();
        for &(column, cell) in labelled {
            let (cube, side) = match column {
                Column::SideOf(cube, side) => (Some(cube), Some(side)),
                Column::Side(side) => (wording::cube_number(&which_cube), Some(side)),
                Column::Cube(cube) => (Some(cube), None),
                _ => continue,
            };
            let place = *places.entry((cube, side.is_some())).or_insert_with(|| {
                cubes.push((cube, vec![String::new(); 4]));
                cubes.len() - 1
            });
            match Face::SIDES.iter().position(|&face| Some(face) == side) {
                Some(side) => cubes[place].1[side] = cell.to_owned(),
                None if self.is_long => cubes[place].1 = vec![cell.to_owned()],
                None if cell.is_empty() => {}
                None => cubes[place].1 = self.labels_in(cell),
            }
        }
        // A form for puzzles of several sizes has columns to spare.
        let size = self.puzzles.cubes(draft.puzzle).unwrap_or(usize::MAX);
        cubes.retain(|(cube, labels)| {
            cube.is_none_or(|cube| cube <= size) || labels.iter().any(|label| !label.is_empty())
        });
        if !self.has(|column| column == Column::WhichSide) {
            for (cube, labels) in cubes {
                draft.add_cube(line, cube, labels);
            }
            return;
        }
        let Some(side) = face_named(&which_side) else {
            return draft.doubt(line, Phrase("answer-sides-uneven"));
        };
        draft.add(
            line,
            TableLine::CubeNumbers(cubes.iter().filter_map(|(cube, _)| *cube).collect()),
            &usual_columns(),
        );
        let labels = cubes.into_iter().map(|(_, mut labels)| labels.swap_remove(0)).collect();
        draft.add(line, TableLine::Side(side, labels), &usual_columns());
    }
}

/// What each column holds, if the line is the header of a sheet of answers and not that of one person's table.
fn header(line: Line) -> Option<(Vec<Column>, char)> {
    let split = |delimiter: char| (Records::new(line.text, delimiter).split(line), delimiter);
    let (fields, delimiter) = DELIMITERS.map(split).into_iter().max_by_key(|(fields, _)| fields.len())?;
    let mut columns = Vec::from_iter(fields.iter().map(|field| column(text(field))));
    let count = |is_kind: fn(&Column) -> bool| columns.iter().filter(|column| is_kind(column)).count();
    let has_owner = count(|column| matches!(column, Column::Name | Column::Puzzle)) > 0;
    let has_cubes = count(|column| matches!(column, Column::Cube(_))) > 1;
    let has_sides = count(|column| matches!(column, Column::Side(_))) == 4;
    let has_identity = count(|column| *column == Column::Identity) > 0;
    let is_sheet = count(|column| matches!(column, Column::SideOf(..))) >= 4
        || (has_owner && (has_cubes || has_sides || count(|column| *column == Column::Answer) > 0))
        || (has_identity && (has_cubes || (has_sides && columns.contains(&Column::WhichCube))));
    if has_sides && !columns.contains(&Column::WhichCube) {
        // A plain `No.` beside a name numbers the cubes as often as the people.
        for column in columns.iter_mut().filter(|column| **column == Column::Identity) {
            *column = Column::Other;
        }
    }
    is_sheet.then_some((columns, delimiter))
}

/// The fields of the row that starts these lines, and how many of them it takes. `None` if it has a stray quote.
fn record(lines: &[Line], records: &mut Records, columns: &[Column]) -> Option<(Vec<Field>, usize)> {
    let delimiter = records.delimiter;
    for (taken, &line) in (1..).zip(lines.iter().take(MOST_LINES_IN_A_ROW)) {
        if let Some(record) = records.feed(line).ok()? {
            let has_swallowed_rows = |(field, column): (&Field, &Column)| match column {
                _ if !field.text.contains('\n') => false,
                Column::Answer => false,
                Column::Other | Column::Cube(_) => field.text.matches(delimiter).count() + 1 >= columns.len(),
                _ => field.text.contains(delimiter),
            };
            if record.fields.iter().zip(columns).any(has_swallowed_rows) {
                return None;
            }
            return Some((record.fields, taken));
        }
    }
    None
}

/// `None` if the lines are not such a sheet.
pub fn read(lines: &[Line], puzzles: &dyn Puzzles) -> Option<Vec<Answer>> {
    let is_written = |line: &&Line| line.text.contains(char::is_alphanumeric);
    let is_title = |line: &&Line| wording::puzzle_mentioned(line.text).is_none() || header(**line).is_some();
    let mut first_lines = lines.iter().filter(is_written).take(MOST_TITLE_LINES + 1).take_while(is_title);
    let (top, (columns, delimiter)) = first_lines.find_map(|&line| Some((line, header(line)?)))?;
    let is_long = columns.iter().any(|column| matches!(column, Column::Side(_) | Column::WhichSide));
    let mut reader = Reader {
        puzzles,
        columns,
        is_long,
        drafts: Vec::new(),
        latest: HashMap::default(),
        above: Default::default(),
    };
    let mut records = Records::new(top.text, delimiter);
    let mut rest = &lines[top.number as usize..];
    while let Some(&line) = rest.first() {
        let found = record(rest, &mut records, &reader.columns);
        let taken = found.as_ref().map_or(1, |&(_, taken)| taken);
        rest = &rest[taken..];
        match found {
            _ if line.text == top.text || is_rule(line.text) => {}
            Some((fields, _)) if fields.is_empty() => {}
            Some((fields, _)) => reader.take(line.number, &fields),
            None => {
                records = Records::new(top.text, delimiter);
                let fields = records.split(Line { text: &line.text.replace('"', ""), ..line });
                let index = reader.owner(line.number, &fields);
                reader.drafts[index].doubt(line.number, Phrase("row-quote-unclosed"));
            }
        }
    }
    Some(reader.drafts.into_iter().map(|draft| Answer { is_stray: false, ..draft.finish() }).collect())
}
