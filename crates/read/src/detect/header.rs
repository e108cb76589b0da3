//! A row of face names, which sets the face order, or of headings that only count.

use crate::text::names::{
    compass_point, face_in_heading, face_named, face_word, is_puzzle_noun, names_puzzle, names_supply, words,
};
use crate::text::records::{DELIMITERS, Records};
use crate::text::row::Row;
use crate::text::tokens::{is_dash, is_number};
use cubewright_core::messages::Phrase;
use cubewright_core::place::Place;
use cubewright_core::{Error, Face, FaceOrder, Remedy};

/// No header is longer, and a line of data may be far longer.
const MOST_BYTES: usize = 1 << 16;

/// Where a table keeps what. Columns count from the first face's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// `None` if the headings do not name the faces.
    pub order: Option<FaceOrder>,
    pub faces: [usize; 6],
    /// Named columns before the first face, and all columns from it on.
    pub before: usize,
    pub width: usize,
    /// The columns of a die's supply and of a puzzle's name, counted from the very first.
    pub supply: Option<usize>,
    pub puzzle: Option<usize>,
    /// Every other column, counted likewise, with its heading.
    pub others: Vec<(usize, String)>,
    /// The one character that stands between all its cells, if there is one.
    pub delimiter: Option<char>,
}

impl Header {
    /// Whether it has no other columns.
    pub fn is_only_faces(&self) -> bool {
        self.before == 0 && self.width == 6
    }

    /// One that names the faces.
    pub fn of(row: &Row) -> Option<Header> {
        if !may_name_faces(row.line.text) {
            return None;
        }
        Header::any(row).filter(|header| header.order.is_some())
    }

    pub fn any(row: &Row) -> Option<Header> {
        if row.line.text.len() > MOST_BYTES {
            return None;
        }
        DELIMITERS
            .into_iter()
            .find_map(|delimiter| Header::delimited(row, delimiter))
            .or_else(|| Header::of_cells(row))
    }

    fn delimited(row: &Row, delimiter: char) -> Option<Header> {
        if row.line.text.matches(delimiter).count() < 5 {
            return None;
        }
        let fields = Records::new(row.line.text, delimiter).split(row.line);
        let cells: Vec<_> = fields.iter().map(|field| field.word()).collect();
        let names: Vec<&str> =
            cells.iter().map(|word| word.text.trim_matches(['#', '/', '*', ' '])).collect();
        // The columns are counted as a row's cells are, which leaves out empty ones at the start.
        let names = &names[cells.iter().take_while(|word| word.text.is_empty()).count()..];
        Some(Header { delimiter: Some(delimiter), ..Header::of_names(names)? })
    }

    fn of_cells(row: &Row) -> Option<Header> {
        let cells = &row.cells;
        if !(3..=32).contains(&cells.len()) {
            return None;
        }
        let parts = cells
            .iter()
            .flat_map(|cell| cell.text.trim_start_matches(['#', '/']).split(|c| is_dash(c) || c == '/'));
        let names: Vec<&str> = if cells.len() < 6 {
            parts.map(str::trim).collect()
        } else {
            cells.iter().map(|cell| cell.text.trim_matches(['#', '/', '*'])).collect()
        };
        // Such as `face 1 face 2`.
        let joined = || Vec::from_iter(names.chunk_by(|_, next| is_number(next)).map(|parts| parts.concat()));
        Header::of_names(&names)
            .or_else(|| Header::of_names(&Vec::from_iter(joined().iter().map(String::as_str))))
    }

    /// The first of several lists, if it is a header in known words. `is_header` is what the user has said of it.
    pub fn of_first_list(labels: &[String; 6], is_header: Option<bool>) -> Option<Header> {
        let names = labels.each_ref().map(String::as_str);
        // Six initials are more likely a cube.
        let is_in_words = labels.iter().map(String::len).sum::<usize>() > 12;
        match is_header {
            Some(true) => Header::of_names(&names),
            None if is_in_words => Header::of_names(&names).filter(|header| header.order.is_some()),
            _ => None,
        }
    }

    pub fn of_names(names: &[&str]) -> Option<Header> {
        let six_of = |face_of: &dyn Fn(&str) -> Option<Face>| {
            let mut named = Vec::new();
            for (column, name) in names.iter().enumerate() {
                let unread = names.len() - column;
                if named.len() + unread < 6 {
                    return None;
                }
                if let Some(face) = face_of(name) {
                    named.push((column, face));
                }
            }
            let named: [(usize, Face); 6] = named.try_into().ok()?;
            Some((named.map(|(column, _)| column), Some(FaceOrder::new(named.map(|(_, face)| face))?)))
        };
        // Beside faces named in words, a column `b` or `t` is something else.
        let in_words = |name: &str| if name.len() > 1 { face_named(name) } else { None };
        let (columns, order) = six_of(&face_named)
            .or_else(|| six_of(&in_words))
            .or_else(|| six_of(&|name| in_words(name).or_else(|| compass_point(name))))
            .or_else(|| six_of(&|name| in_longer_heading(name, names)))
            .or_else(|| Some((counting(names)?, None)))?;
        let other = |is_it: &dyn Fn(usize, &str) -> bool| {
            (0..names.len()).find(|&at| !columns.contains(&at) && is_it(at, names[at]))
        };
        let supply = other(&|at, name| names_supply(name) && (at > 0 || name.len() > 1));
        let puzzle = other(&|_, name| words(name).next().is_some_and(is_puzzle_noun))
            .or_else(|| other(&|_, name| names_puzzle(name)));
        let others = (0..names.len()).filter(|at| !columns.contains(at) && Some(*at) != puzzle);
        Some(Header {
            order,
            faces: columns.map(|column| column - columns[0]),
            before: columns[0],
            width: names.len() - columns[0],
            delimiter: None,
            supply,
            puzzle,
            others: others.map(|at| (at, names[at].to_owned())).collect(),
        })
    }
}

/// The face of a heading such as `Colour on top`. One with many other words has to share them with another heading,
/// or it is more likely the start of a sentence.
fn in_longer_heading(heading: &str, all: &[&str]) -> Option<Face> {
    let (face, others) = face_in_heading(heading)?;
    let alike = all.iter().filter_map(|other| face_in_heading(other)).filter(|(_, words)| *words == others);
    if others.len() <= 2 || alike.count() > 1 { Some(face) } else { None }
}

/// A quick test that nearly every row of data fails.
pub fn may_name_faces(line: &str) -> bool {
    if !("U D F B L R".len()..=MOST_BYTES).contains(&line.len()) {
        return false;
    }
    let mut is_named = [false; 6];
    for word in words(line) {
        if let Some(face) = face_word(word).or_else(|| compass_point(word)) {
            is_named[face as usize] = true;
        }
    }
    is_named == [true; 6]
}

/// The columns of six headings such as `0` to `5` or `V1` to `V6`, if no other has a number.
fn counting(names: &[&str]) -> Option<[usize; 6]> {
    let split = |(column, name): (usize, &&str)| {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        Some((column, stem.to_lowercase(), name[stem.len()..].parse::<usize>().ok()?))
    };
    let numbered =
        names.iter().enumerate().filter(|(_, name)| !name.starts_with("Unnamed")).filter_map(split);
    let six: [_; 6] = Vec::from_iter(numbered).try_into().ok()?;
    let (start, stem, first) = &six[0];
    let counts_up = *first <= 1 && (0..6).all(|at| six[at] == (start + at, stem.clone(), first + at));
    if !counts_up {
        return None;
    }
    Some(six.each_ref().map(|&(column, ..)| column))
}

/// For a row that the user has said is a header, and whose words are not known.
pub fn header_without_order(place: &Place) -> Error {
    place
        .ambiguous(Phrase("header-without-order"), Phrase("expected-order-in-words"))
        .with_remedy(Remedy::SetOrder)
}

/// Mostly face names, but not each of the six once.
pub fn is_damaged_header(row: &Row) -> bool {
    let names_a_face = |text: &str| text.len() > 2 && text.chars().count() > 1 && face_named(text).is_some();
    row.cells.iter().filter(|cell| names_a_face(&cell.text)).count() >= 4 && Header::of(row).is_none()
}
