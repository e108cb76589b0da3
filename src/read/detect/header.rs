//! A row of face names, which sets the face order.

use crate::read::text::names::{face_named, names_supply};
use crate::read::text::row::Row;
use crate::read::text::tokens::is_dash;
use crate::{Face, FaceOrder};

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
}

impl Header {
    /// Whether it has no other columns.
    pub fn is_only_faces(&self) -> bool {
        self.before == 0 && self.width == 6
    }

    pub fn of(row: &Row) -> Option<Header> {
        let cells = Some(&row.cells).filter(|cells| (3..=32).contains(&cells.len()))?;
        let parts = cells
            .iter()
            .flat_map(|cell| cell.text.trim_start_matches(['#', '/']).split(|c| is_dash(c) || c == '/'));
        let names: Vec<&str> = if cells.len() < 6 {
            parts.map(str::trim).collect()
        } else {
            cells.iter().map(|cell| cell.text.trim_matches(['#', '/', '*'])).collect()
        };
        let named: Vec<(usize, Face)> =
            names.iter().enumerate().filter_map(|(at, name)| Some((at, face_named(name)?))).collect();
        let named: [(usize, Face); 6] = named.try_into().ok()?;
        let before = named[0].0;
        Some(Header {
            order: FaceOrder::new(named.map(|(_, face)| face))?,
            faces: named.map(|(column, _)| column - before),
            before,
            width: names.len() - before,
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
