//! A person's answers to worksheets: for each puzzle, a table of the four sides or the words "no tower".

use super::error::{Error, Place};
use super::options::Vocabulary;
use super::text::lines::{Line, Lines};
use super::text::names::{face_named, is_cube_noun, is_puzzle_noun};
use super::text::row::Row;
use crate::Face;
use crate::cube::fold_label;
use crate::messages::{Phrase, message};
use std::io::Read;

const MOST_LINES: u64 = 200_000;
const NO_TOWER: &[&str] = &["no tower", "no solution", "unsolvable", "impossible", "cannot be", "없"];

/// What was written for one puzzle.
#[derive(Default)]
pub struct Sheet {
    /// The heading `Puzzle 3`, with its number.
    pub heading: Option<(usize, String)>,
    pub rows: Vec<Sides>,
    pub says_no_tower: bool,
}

impl Sheet {
    pub fn number(&self) -> Option<usize> {
        self.heading.as_ref().map(|&(number, _)| number)
    }
}

pub struct Sides {
    /// The cube's number, from 1, if the row gives it.
    pub cube: Option<usize>,
    /// In the order of [`Face::SIDES`].
    pub labels: [String; 4],
}

struct Reader<'a> {
    is_colour: &'a dyn Fn(&str) -> bool,
    sheets: Vec<Sheet>,
    /// The face in each column, once a header has said. Others are passed over.
    columns: Option<Vec<Option<Face>>>,
    /// Of a table with a row for each side: the cubes' numbers, and the rows so far.
    cubes_across: Vec<usize>,
    by_side: Vec<(Face, Vec<String>, Place)>,
}

/// The number in `Cube 3`, `#3` or `3.`.
fn cube_number(name: &str) -> Option<usize> {
    let rest = name.trim_matches(|c: char| {
        c.is_ascii_digit() || c.is_ascii_punctuation() || c.is_whitespace() || c == '번'
    });
    let digits = name.trim_matches(|c: char| !c.is_ascii_digit());
    digits.parse().ok().filter(|_| rest.is_empty() || is_cube_noun(rest) || rest.eq_ignore_ascii_case("c"))
}

/// The number of a line that starts `Puzzle 3`.
fn puzzle_number(text: &str) -> Option<usize> {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let (noun, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic())?);
    let mut words = rest.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.next()?.parse().ok().filter(|_| is_puzzle_noun(noun))
}

impl Reader<'_> {
    fn sheet(&mut self) -> &mut Sheet {
        self.sheets.last_mut().expect("there is one from the start")
    }

    fn read(&mut self, line: Line) -> Result<(), Error> {
        let says_no_tower = NO_TOWER.iter().any(|words| fold_label(line.text).contains(words));
        if let Some(number) = puzzle_number(line.text) {
            self.finish()?;
            let heading = line.text.trim_matches(|c: char| c.is_whitespace() || "#*,;|:".contains(c));
            let heading = Some((number, heading.into()));
            self.sheets.push(Sheet { heading, says_no_tower, ..Sheet::default() });
            return Ok(());
        } else if says_no_tower {
            // Under a table, the worksheet's own line with nothing after its colon was copied, and not ticked.
            let is_unticked = line.text.trim_end().ends_with(':') && !self.sheet().rows.is_empty();
            self.sheet().says_no_tower |= !is_unticked;
            return Ok(());
        }
        let row = Row::new(line, Vocabulary::Labels);
        let mut cells = Vec::from_iter(row.name.into_iter().chain(row.cells.iter().map(|cell| &*cell.text)));
        // The commas of a remark after the labels must not make one cell of them.
        let has_several =
            |cell: &&str| cell.split_whitespace().filter(|word| (self.is_colour)(word)).count() > 1;
        if cells.iter().any(|cell| has_several(cell) && !(self.is_colour)(cell)) {
            cells = cells.iter().flat_map(|cell| cell.split_whitespace()).collect();
        }
        let is_comment = ["# ", "//"].iter().any(|mark| line.text.trim_start().starts_with(mark));
        if cells.is_empty() || self.take_header(&cells) || is_comment {
            return Ok(());
        } else if row.empty_cell.is_some() {
            return Err(line.whole().error(Phrase("answer-cell-blank"), Phrase("expected-four-sides")));
        }
        let side = face_named(cells[0]).filter(|side| Face::SIDES.contains(side) && cells[0].len() > 1);
        if let Some(side) = side.filter(|_| cells.len() > 1) {
            self.by_side.push((side, cells[1..].iter().map(|&cell| cell.into()).collect(), line.whole()));
            return Ok(());
        }
        self.take_row(&cells, row.name.is_some(), line)
    }

    fn take_header(&mut self, cells: &[&str]) -> bool {
        let faces = Vec::from_iter(cells.iter().filter(|&&cell| cell != "면").map(|cell| face_named(cell)));
        let is_once = |side: Face| faces.iter().filter(|&&face| face == Some(side)).count() == 1;
        if Face::SIDES.into_iter().all(is_once) && !cells.iter().all(|cell| (self.is_colour)(cell)) {
            self.columns = Some(faces.into_iter().skip_while(Option::is_none).collect());
            return true;
        }
        let numbers = Vec::from_iter(cells.iter().filter_map(|cell| cube_number(cell)));
        let is_across = numbers.len() > 1 && !cells.iter().any(|cell| (self.is_colour)(cell));
        let is_across =
            is_across && cells.iter().filter(|cell| !is_cube_noun(cell)).count() <= numbers.len() + 1;
        if is_across {
            self.cubes_across = numbers;
        }
        is_across
    }

    fn take_row(&mut self, cells: &[&str], is_named: bool, line: Line) -> Result<(), Error> {
        let columns = self.columns.clone().unwrap_or_else(|| Face::SIDES.map(Some).into());
        let width = columns.iter().rposition(Option::is_some).map_or(4, |last| last + 1);
        let (cube, cells) = match *cells {
            [first, ref rest @ ..]
                if !rest.is_empty()
                    && (is_named || rest.len() >= width || !(self.is_colour)(first))
                    && cube_number(first).is_some() =>
            {
                (cube_number(first), rest)
            }
            [ref rest @ .., last]
                if rest.len() >= width && !(self.is_colour)(last) && cube_number(last).is_some() =>
            {
                (cube_number(last), rest)
            }
            // A name in words does not say which cube it is.
            [first, ref rest @ ..]
                if rest.len() == width && columns.len() == width && !(self.is_colour)(first) =>
            {
                (None, rest)
            }
            _ => (None, cells),
        };
        let mut labels = Vec::from_iter(cells.iter().map(|&cell| cell.to_owned()));
        if let [word] = &labels[..]
            && word.chars().count() == width
            && word.chars().all(|letter| (self.is_colour)(&letter.to_string()))
        {
            labels = word.chars().map(String::from).collect();
        }
        let colours = labels.iter().filter(|label| (self.is_colour)(label)).count();
        let fewest = if self.sheet().rows.is_empty() { 2 } else { 1 };
        if (cube.is_none() && colours < fewest) || (self.sheet().says_no_tower && colours < width) {
            // A pupil's name, or the reason why there is no tower.
            return Ok(());
        } else if labels.len() < width || (labels.len() > width && columns.len() == width) {
            return Err(line
                .whole()
                .error(message!("answer-row-length", labels = labels.len()), Phrase("expected-four-sides")));
        }
        let label =
            |side: Face| labels[columns.iter().position(|&face| face == Some(side)).unwrap_or(0)].clone();
        let labels = Face::SIDES.map(label);
        self.sheet().rows.push(Sides { cube, labels });
        Ok(())
    }

    /// Makes a row for each cube of a table that has one for each side.
    fn finish(&mut self) -> Result<(), Error> {
        let by_side = std::mem::take(&mut self.by_side);
        let Some((_, first, place)) = by_side.first() else { return Ok(()) };
        let of = |side: Face| {
            by_side.iter().find(|(face, labels, _)| *face == side && labels.len() == first.len())
        };
        let sides: Option<Vec<_>> = Face::SIDES.into_iter().map(of).collect();
        let sides = sides.filter(|_| by_side.len() == 4);
        let sides =
            sides.ok_or_else(|| place.error(Phrase("answer-sides-uneven"), Phrase("expected-four-sides")))?;
        for cube in 0..first.len() {
            let labels = [0, 1, 2, 3].map(|side| sides[side].1[cube].clone());
            let cube = self.cubes_across.get(cube).copied();
            self.sheet().rows.push(Sides { cube, labels });
        }
        Ok(())
    }
}

/// There are none if nothing in the text looks like an answer. `is_colour` tells a row from a title.
pub fn sheets(input: impl Read, is_colour: &dyn Fn(&str) -> bool) -> Result<Vec<Sheet>, Error> {
    let sheets = vec![Sheet::default()];
    let mut reader =
        Reader { is_colour, sheets, columns: None, cubes_across: Vec::new(), by_side: Vec::new() };
    let mut lines = Lines::new(input, None);
    while lines.advance()? {
        if lines.line().number > MOST_LINES {
            let cause = message!("answers-too-long", limit = MOST_LINES);
            return Err(lines.line().whole().error(cause, Phrase("expected-four-sides")).over(MOST_LINES));
        }
        reader.read(lines.line())?;
    }
    reader.finish()?;
    reader.sheets.retain(|sheet| sheet.heading.is_some() || sheet.says_no_tower || !sheet.rows.is_empty());
    Ok(reader.sheets)
}
