//! A row of face names, which sets the face order.

use crate::read::text::names::{face_named, names_supply};
use crate::read::text::records::{DELIMITERS, Records};
use crate::read::text::row::Row;
use crate::read::text::tokens::is_dash;
use crate::{Face, FaceOrder};

/// No header has more, and a line of data may have millions.
const MOST_WORDS: usize = 4096;

/// Where a table keeps what. Columns count from the first face's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub order: FaceOrder,
    pub faces: [usize; 6],
    /// Named columns before the first face, and all columns from it on.
    pub before: usize,
    pub width: usize,
    /// The column of a die's supply, counted from the very first.
    pub supply: Option<usize>,
    /// The one character that stands between all its cells, if there is one.
    pub delimiter: Option<char>,
}

impl Header {
    /// Whether it has no other columns.
    pub fn is_only_faces(&self) -> bool {
        self.before == 0 && self.width == 6
    }

    pub fn of(row: &Row) -> Option<Header> {
        let words = row.line.text.split(|c: char| !c.is_alphanumeric()).take(MOST_WORDS);
        words.filter_map(face_named).nth(5)?;
        DELIMITERS
            .into_iter()
            .find_map(|delimiter| Header::delimited(row, delimiter))
            .or_else(|| Header::of_cells(row))
    }

    fn delimited(row: &Row, delimiter: char) -> Option<Header> {
        row.line.text.matches(delimiter).nth(4)?;
        let fields = Records::new(row.line.text, delimiter).split(row.line);
        let words: Vec<_> = fields.iter().map(|field| field.word()).collect();
        let names: Vec<&str> =
            words.iter().map(|word| word.text.trim_matches(['#', '/', '*', ' '])).collect();
        // The columns are counted as a row's cells are, which leaves out empty ones at the start.
        let names = &names[words.iter().take_while(|word| word.text.is_empty()).count()..];
        Some(Header { delimiter: Some(delimiter), ..Header::of_names(names)? })
    }

    fn of_cells(row: &Row) -> Option<Header> {
        let cells = Some(&row.cells).filter(|cells| (3..=32).contains(&cells.len()))?;
        let parts = cells
            .iter()
            .flat_map(|cell| cell.text.trim_start_matches(['#', '/']).split(|c| is_dash(c) || c == '/'));
        let names: Vec<&str> = if cells.len() < 6 {
            parts.map(str::trim).collect()
        } else {
            cells.iter().map(|cell| cell.text.trim_matches(['#', '/', '*'])).collect()
        };
        Header::of_names(&names)
    }

    pub fn of_names(names: &[&str]) -> Option<Header> {
        let six_of = |shortest: usize| -> Option<[(usize, Face); 6]> {
            let long_enough = names.iter().enumerate().filter(|(_, name)| name.len() >= shortest);
            long_enough
                .filter_map(|(at, name)| Some((at, face_named(name)?)))
                .collect::<Vec<_>>()
                .try_into()
                .ok()
        };
        // Beside faces named in words, a column `b` or `t` is something else.
        let named = six_of(1).or_else(|| six_of(2))?;
        let before = named[0].0;
        Some(Header {
            order: FaceOrder::new(named.map(|(_, face)| face))?,
            faces: named.map(|(column, _)| column - before),
            before,
            width: names.len() - before,
            delimiter: None,
            supply: names
                .iter()
                .enumerate()
                .position(|(at, name)| names_supply(name) && (at > 0 || name.len() > 1)),
        })
    }
}

/// Mostly face names, but not each of the six once.
pub fn is_damaged_header(row: &Row) -> bool {
    let named = || row.cells.iter().filter(|cell| face_named(&cell.text).is_some());
    named().filter(|cell| cell.text.len() > 2).count() >= 4 && Header::of(row).is_none()
}

/// Headings such as `face1` to `face6`, which name no order.
pub fn is_numbered_header(row: &Row) -> bool {
    let is_heading = |text: &str| {
        let stem = text
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .trim_end_matches([' ', '_', '#'])
            .to_lowercase();
        stem.len() < text.len() && ["face", "side", "col", "column", "면"].contains(&stem.as_str())
    };
    let pairs = row.cells.windows(2).map(|pair| format!("{}{}", pair[0].text, pair[1].text));
    row.cells.len() <= 16
        && (row.cells.iter().filter(|cell| is_heading(&cell.text)).count() == 6
            || pairs.filter(|text| is_heading(text)).count() == 6)
}
