//! Which row is the header, and which later lines are a header again.

use super::cues::could_be_cube;
use super::header::Header;
use super::sample::{Preamble, Sample};
use crate::task::Vocabulary;
use crate::text::names::is_descriptive;
use crate::text::row::Row;
use crate::text::tokens::{is_blank, is_number};
use cubewright_core::cube::fold_label;
use cubewright_core::messages::{Phrase, message};
use cubewright_core::place::Place;
use cubewright_core::{Error, ErrorKind, Remedy};
use std::collections::HashSet;

fn last_six<'a>(row: &'a Row) -> impl Iterator<Item = String> + 'a {
    row.cells.iter().rev().take(6).map(|cell| fold_label(&cell.text[..cell.text.floor_char_boundary(300)]))
}

/// How one row stands to the cubes below it.
struct Kinship {
    /// How many of its words are labels there.
    shared: usize,
    /// Whether any label there ends in a digit, and whether any comes twice.
    has_numbers: bool,
    has_repeats: bool,
    /// Whether each has an index that this row has no heading for.
    is_narrower: bool,
}

fn kinship(sample: &Sample, at: usize) -> Option<Kinship> {
    let row = &sample.rows[at];
    let is_cube = |other: &&Row| {
        other.cells.len() >= 6 && other.line.text != row.line.text && Header::of(other).is_none()
    };
    let below = Vec::from_iter(sample.rows[at + 1..].iter().filter(is_cube));
    if below.is_empty() {
        return None;
    }
    let labels: HashSet<String> = below.iter().flat_map(|row| last_six(row)).collect();
    Some(Kinship {
        shared: last_six(row).filter(|word| labels.contains(word)).count(),
        has_numbers: labels.iter().any(|label| label.ends_with(|c: char| c.is_ascii_digit())),
        has_repeats: labels.len() < 6 * below.len(),
        is_narrower: below.iter().all(|cube| cube.cells.len() > row.cells.len()),
    })
}

/// The header that a row would be, were the rows above it titles.
pub fn header_at(sample: &Sample, at: usize) -> Option<Header> {
    let (row, told) = (&sample.rows[at], sample.task.options.header);
    if told == Some(false) || row.line.text.trim_start().starts_with(['[', '{']) {
        return None;
    } else if let Some(header) = Header::of(row) {
        return Some(header);
    } else if sample.rows[..at].iter().any(could_be_cube) || row.name.is_some() || row.number().is_some() {
        return None;
    }
    let counting = Header::any(row);
    // A comment or a title may be the header that the user speaks of.
    let is_header_above = sample.preamble.unknown_header.is_some()
        || sample.preamble.statement.is_some_and(|stated| stated.order.is_none());
    if told == Some(true) && !is_header_above {
        let is_as_wide = row.cells.len() + 1 >= sample.cubes().last()?.cells.len().min(7);
        if counting.is_none() && is_as_wide {
            return Header::of_names(&["1", "2", "3", "4", "5", "6"]);
        }
        return counting;
    }
    let (header, kin) = (counting?, kinship(sample, at)?);
    let is_foreign = match sample.task.vocabulary() {
        Vocabulary::Labels => kin.shared == 0 && (kin.has_repeats || !kin.has_numbers),
        Vocabulary::Numbers => row.cells.iter().filter(|cell| is_number(&cell.text)).count() < 6,
    };
    if is_foreign || kin.is_narrower { Some(header) } else { None }
}

/// A header comes first, or after the count or size. After a count it is a cube if the count needs it.
fn find_header(sample: &Sample) -> Option<(usize, Header)> {
    let rows = &sample.rows;
    let (at, header) = (0..rows.len().min(2)).find_map(|at| Some((at, header_at(sample, at)?)))?;
    let following = rows[at + 1..].iter().take_while(|row| row.number().is_none()).count() as u64;
    let needs_it = header.is_only_faces() && rows[0].number().is_some_and(|count| count > following);
    let is_placed = at == 0 || sample.task.has_size || (rows[0].number().is_some() && !needs_it);
    let is_listed_cube = rows[at].structured && header.is_only_faces();
    if is_placed && !is_listed_cube { Some((at, header)) } else { None }
}

pub fn take_header_and_size(sample: &mut Sample) -> Result<(), Error> {
    let is_open = sample.task.options.header.is_none() && sample.count().is_none();
    let Some((at, header)) = find_header(sample) else {
        sample.take_size();
        if is_open {
            doubt_first_cube(sample)?;
            watch_for_headers(sample);
        }
        return Ok(());
    };
    let (row, kin) = (&sample.rows[at], kinship(sample, at));
    if let Some(order) = header.order
        && let Some(given) = sample.task.options.faces
        && order != given
    {
        let error = row.line.whole().error(
            message!("header-order-conflict", order = order.in_words(), given),
            Phrase("expected-order-or-header"),
        );
        return Err(error
            .of_kind(ErrorKind::OrderConflict { stated: order, given })
            .with_remedy(Remedy::UnsetOrder));
    }
    let is_like_the_cubes = match header.order {
        Some(_) => {
            sample.rows.get(at + 1).is_some_and(|next| names_faces(next) && has_words(next) == has_words(row))
                || kin.as_ref().is_some_and(|kin| kin.shared >= 4)
        }
        None => kin.as_ref().is_some_and(|kin| kin.has_numbers && !kin.is_narrower),
    };
    // Beside headings that only count, another word may be a cube's name.
    let has_its_shape = header.is_only_faces() || header.order.is_none();
    let may_be_cube = is_like_the_cubes && has_its_shape && kin.is_none_or(|kin| !kin.is_narrower);
    let (place, is_lettered) = (row.line.whole(), !has_words(row));
    let is_understood = header.order.is_some() || Header::any(row).is_some();
    sample.skip_header(at);
    if may_be_cube && is_open && sample.task.vocabulary() == Vocabulary::Labels {
        sample.task.options.doubt(header_or_cube(&place))?;
    }
    if may_be_cube && header.order.is_some() {
        sample.preamble.may_repeat = false;
    } else {
        sample.preamble.other_headers = Some(is_lettered && header.order.is_some() && !is_like_the_cubes);
        watch_for_headers(sample);
    }
    sample.preamble.header = Some(header);
    sample.take_size();
    if !is_understood {
        sample.preamble.unknown_header = Some(place);
    }
    Ok(())
}

/// A first cube `0,1,2,3,4,5` is what pandas writes above a table, even of numbers.
fn doubt_first_cube(sample: &Sample) -> Result<(), Error> {
    let Some(row) = sample.rows.first() else { return Ok(()) };
    let only_counts = row.name.is_none()
        && !row.structured
        && Header::any(row).is_some_and(|header| header.order.is_none());
    if !only_counts {
        return Ok(());
    }
    let has_labels = sample.task.vocabulary() == Vocabulary::Labels;
    let is_common_die = row.cells.iter().any(|cell| cell.text == "6") && !is_descriptive(&row.cells[0].text);
    let is_from_a_program = row.delimiter.is_some() && !is_common_die;
    if kinship(sample, 0).is_some_and(|kin| is_from_a_program || (has_labels && (1..6).contains(&kin.shared)))
    {
        return sample.task.options.doubt(header_or_cube(&row.line.whole()));
    }
    Ok(())
}

fn header_or_cube(place: &Place) -> Error {
    place
        .ambiguous(Phrase("header-or-cube"), Phrase("expected-header-or-count"))
        .with_remedy(Remedy::SettleHeader)
}

fn has_words(row: &Row) -> bool {
    row.cells.iter().filter(|cell| cell.text.len() > 2).count() >= 2
}

fn names_faces(row: &Row) -> bool {
    !row.cells.iter().any(|cell| is_number(&cell.text)) && Header::of(row).is_some()
}

/// The layout is told by the rows up to the next header, which may start another.
fn watch_for_headers(sample: &mut Sample) {
    let preamble = &mut sample.preamble;
    let next = sample
        .rows
        .iter()
        .position(|row| preamble.is_as_header(row.line.text) || preamble.is_other_header(row));
    // Cubes that are labelled with the faces' names look like headers with nothing under them.
    let has_cubes =
        |at: usize| sample.rows.get(at + 1).is_some_and(|row| !names_faces(row) && !row.structured);
    if let Some(at) = next
        && at > 0
        && (preamble.other_headers.is_some() || has_cubes(at))
    {
        preamble.other_headers.get_or_insert(false);
        sample.rows.truncate(at);
    }
}

impl Preamble {
    pub fn is_as_header(&self, line: &str) -> bool {
        let is_same = |(_, text): &(u64, String)| text.trim_matches(is_blank) == line.trim_matches(is_blank);
        self.headings.as_ref().is_some_and(is_same)
    }

    pub fn is_other_header(&self, row: &Row) -> bool {
        (self.other_headers == Some(true) || has_words(row)) && names_faces(row)
    }
}
