//! One answer while it is being read, and the lines of a table that fill it.

use super::answer::{Answer, Content, Puzzles, Sides, Unread};
use super::wording::cube_number;
use crate::task::Vocabulary;
use crate::text::lines::Line;
use crate::text::names::{face_named, is_cube_noun};
use crate::text::row::Row;
use cubewright_core::Face;
use cubewright_core::messages::{Message, Phrase, message};
use cubewright_core::text::quoted;

/// The face in each column, from the first that has one. The others are passed over.
pub type Columns = Vec<Option<Face>>;

/// What a typed line is to a table.
pub enum TableLine {
    Header(Columns),
    /// The cubes' numbers, above a row for each side.
    CubeNumbers(Vec<usize>),
    Side(Face, Vec<String>),
    /// With its number, if it has one, and as many labels as were written.
    Cube(Option<usize>, Vec<String>),
    /// A cube's or a side's, in which a cell is blank.
    Gapped,
}

fn header(cells: &[&str], puzzles: &dyn Puzzles) -> Option<TableLine> {
    let faces = Vec::from_iter(cells.iter().filter(|&&cell| cell != "면").map(|cell| face_named(cell)));
    let is_once = |side: Face| faces.iter().filter(|&&face| face == Some(side)).count() == 1;
    // The colours may be called F, R, B and L.
    let is_row = cells.iter().all(|cell| puzzles.is_colour(cell) || cube_number(cell).is_some());
    if Face::SIDES.into_iter().all(is_once) && !is_row {
        return Some(TableLine::Header(faces.into_iter().skip_while(Option::is_none).collect()));
    }
    let numbers = Vec::from_iter(cells.iter().filter_map(|cell| cube_number(cell)));
    let is_across = numbers.len() > 1
        && !cells.iter().any(|cell| puzzles.is_colour(cell))
        && cells.iter().filter(|cell| !is_cube_noun(cell)).count() <= numbers.len() + 1
        && numbers.iter().all(|&number| (1..=numbers.len()).contains(&number));
    if is_across { Some(TableLine::CubeNumbers(numbers)) } else { None }
}

/// The labels in some cells. One word may be all their initials, as in `RGBY`.
pub fn labels(cells: &[&str], puzzles: &dyn Puzzles) -> Vec<String> {
    match cells {
        [word]
            if word.chars().count() == 4
                && !puzzles.is_colour(word)
                && word.chars().all(|letter| puzzles.is_colour(&letter.to_string())) =>
        {
            word.chars().map(String::from).collect()
        }
        _ => cells.iter().map(|&cell| cell.to_owned()).collect(),
    }
}

impl TableLine {
    /// `None` for words that are no part of a table, in which a cube's row has `width` labels.
    pub fn of(line: Line, width: usize, puzzles: &dyn Puzzles) -> Option<TableLine> {
        let is_colour = |word: &str| puzzles.is_colour(word);
        let row = Row::new(line, Vocabulary::Labels);
        let mut cells = Vec::from_iter(row.name.into_iter().chain(row.cells.iter().map(|cell| &*cell.text)));
        // The commas of a remark after the labels must not make one cell of them.
        let has_several = |cell: &&str| cell.split_whitespace().filter(|word| is_colour(word)).count() > 1;
        if cells.iter().any(|cell| has_several(cell) && !is_colour(cell)) {
            cells = cells.iter().flat_map(|cell| cell.split_whitespace()).collect();
        }
        let (&first, rest) = cells.split_first()?;
        if let Some(header) = header(&cells, puzzles) {
            return Some(header);
        }
        let may_name_side = first.len() > 1 && !is_colour(first);
        let side = face_named(first).filter(|side| may_name_side && Face::SIDES.contains(side));
        let (&last, before_last) = cells.split_last()?;
        let (cube, cells) = if side.is_some() {
            (None, rest)
        } else if cube_number(first).is_some()
            && (row.name.is_some() || rest.len() >= width || !is_colour(first))
        {
            (cube_number(first), rest)
        } else if cube_number(last).is_some() && before_last.len() >= width && !is_colour(last) {
            (cube_number(last), before_last)
        } else if rest.len() == width && !is_colour(first) && (row.name.is_some() || row.delimiter.is_some())
        {
            // A name in words does not say which cube it is.
            (None, rest)
        } else {
            (None, &cells[..])
        };
        let labels = if side.is_some() {
            cells.iter().map(|&cell| cell.into()).collect()
        } else {
            labels(cells, puzzles)
        };
        let colours = labels.iter().take(width).filter(|label| is_colour(label)).count();
        let is_plainly_a_cube =
            cube.is_some() && first.contains(char::is_alphabetic) && labels.len() <= width;
        let has_enough_colours =
            colours > 2 || (colours == 2 && cube.is_some()) || (side.is_some() && colours > 0);
        if !is_plainly_a_cube && !has_enough_colours {
            None
        } else if row.empty_cell.is_some() {
            Some(TableLine::Gapped)
        } else if let Some(side) = side {
            Some(TableLine::Side(side, labels))
        } else {
            Some(TableLine::Cube(cube, labels))
        }
    }
}

#[derive(Default)]
pub struct Draft {
    pub name: Option<String>,
    pub puzzle: Option<usize>,
    pub line: u64,
    /// What a header of its own says.
    pub columns: Option<Columns>,
    cubes_across: Vec<usize>,
    by_side: Vec<(Face, Vec<String>, u64)>,
    rows: Vec<Sides>,
    /// How many rows it has, with those that cannot be read.
    rows_written: usize,
    /// The line that plainly says "no tower".
    claim: Option<u64>,
    /// The first words that are no answer.
    remark: Option<Unread>,
    /// The first words that would contradict a table.
    hedge: Option<Unread>,
    doubt: Option<Unread>,
}

impl Draft {
    pub fn new(name: Option<String>, puzzle: Option<usize>, line: u64) -> Draft {
        Draft { name: name.filter(|name| !name.is_empty()), puzzle, line, ..Draft::default() }
    }

    pub fn has_table(&self) -> bool {
        self.rows_written > 0 || !self.by_side.is_empty()
    }

    pub fn says_no_tower(&self) -> bool {
        self.claim.is_some()
    }

    pub fn has_content(&self) -> bool {
        self.has_table() || self.says_no_tower()
    }

    pub fn has_remark(&self) -> bool {
        self.remark.is_some()
    }

    pub fn is_complete(&self, puzzles: &dyn Puzzles) -> bool {
        self.says_no_tower()
            || self.by_side.len() >= 4
            || puzzles.cubes(self.puzzle).is_some_and(|cubes| self.rows_written >= cubes)
    }

    pub fn claim_no_tower(&mut self, line: u64) {
        self.claim.get_or_insert(line);
    }

    /// Takes words that are no answer. If they `hedge`, a table beside them may not be meant.
    pub fn add_remark(&mut self, line: u64, text: &str, hedges: bool) {
        let unread = || Unread { line, cause: message!("answer-not-plain", text = quoted(text.trim())) };
        self.remark.get_or_insert_with(unread);
        if hedges {
            self.hedge.get_or_insert_with(unread);
        }
    }

    /// Leaves the whole answer unread.
    pub fn doubt(&mut self, line: u64, cause: impl Into<Message>) {
        self.doubt.get_or_insert(Unread { line, cause: cause.into() });
    }

    /// Takes a cube's labels in the order of [`Face::SIDES`].
    pub fn add_cube(&mut self, line: u64, cube: Option<usize>, labels: Vec<String>) {
        self.rows_written += 1;
        match <[String; 4]>::try_from(labels) {
            Ok(labels) if !labels.iter().any(String::is_empty) => {
                self.rows.push(Sides { line, cube, labels })
            }
            Ok(_) => self.doubt(line, Phrase("answer-cell-blank")),
            Err(labels) => self.doubt(line, message!("answer-row-length", labels = labels.len())),
        }
    }

    /// `columns` are those of a table with no header of its own.
    pub fn add(&mut self, line: u64, part: TableLine, columns: &Columns) {
        match part {
            TableLine::Header(columns) => self.columns = Some(columns),
            TableLine::CubeNumbers(numbers) => self.cubes_across = numbers,
            TableLine::Side(side, labels) => self.by_side.push((side, labels, line)),
            TableLine::Gapped => self.add_cube(line, None, vec![String::new(); 4]),
            TableLine::Cube(cube, mut labels) => {
                let columns = self.columns.as_ref().unwrap_or(columns);
                let width = width(columns);
                if labels.len() == width || (labels.len() > width && columns.len() > width) {
                    let column = |side| columns.iter().position(|&face| face == Some(side)).unwrap_or(0);
                    labels = Face::SIDES.map(|side| labels[column(side)].clone()).into();
                } else if labels.len() == 4 {
                    return self.add(line, TableLine::Gapped, &Vec::new());
                }
                self.add_cube(line, cube, labels);
            }
        }
    }

    /// Makes a row for each cube of a table that has one for each side.
    fn turn_sides_into_rows(&mut self) {
        let by_side = std::mem::take(&mut self.by_side);
        let Some(&(_, ref first, line)) = by_side.first() else { return };
        let of = |side: Face| {
            by_side.iter().find(|(face, labels, _)| *face == side && labels.len() == first.len())
        };
        let sides: Option<Vec<_>> = Face::SIDES.into_iter().map(of).collect();
        let Some(sides) = sides.filter(|_| by_side.len() == 4) else {
            return self.doubt(line, Phrase("answer-sides-uneven"));
        };
        for cube in 0..first.len() {
            let labels = sides.iter().map(|(_, labels, _)| labels[cube].clone()).collect();
            self.add_cube(line, self.cubes_across.get(cube).copied(), labels);
        }
    }

    pub fn finish(mut self) -> Answer {
        let is_stray = self.puzzle.is_none() && !self.has_content();
        self.turn_sides_into_rows();
        let unread = |line: u64, cause: Phrase| Content::Unread(Unread { line, cause: cause.into() });
        let content = if let Some(doubt) = self.doubt {
            Content::Unread(doubt)
        } else if let Some(line) = self.claim {
            if self.rows.is_empty() { Content::NoTower } else { unread(line, Phrase("answer-both")) }
        } else if self.rows.is_empty() {
            match self.remark {
                Some(remark) => Content::Unread(remark),
                None => unread(self.line, Phrase("answer-blank")),
            }
        } else if let Some(hedge) = self.hedge {
            Content::Unread(hedge)
        } else {
            Content::Table(self.rows)
        };
        Answer { name: self.name, puzzle: self.puzzle, line: self.line, content, is_stray }
    }
}

/// How many labels a cube's row has.
pub fn width(columns: &Columns) -> usize {
    columns.iter().rposition(Option::is_some).map_or(4, |last| last + 1)
}

pub fn usual_columns() -> Columns {
    Face::SIDES.map(Some).into()
}
