//! Which rows are titles.

use super::cues::{could_be_cube, data_labels, labels, opens_a_list, runs_together};
use super::header::{Header, is_damaged_header};
use super::heading::header_at;
use super::sample::Sample;
use super::stated_order::Remarks;
use crate::task::Vocabulary;
use crate::text::labels::dashed_pair;
use crate::text::names::{is_sentence, names_one_cube};
use crate::text::records::DELIMITERS;
use crate::text::row::Row;
use crate::text::tokens::{is_blank, is_number};
use cubewright_core::cube::{fold_label, is_one_letter};
use cubewright_core::messages::{Phrase, message};
use cubewright_core::text::quoted;
use cubewright_core::{Error, Remedy};
use std::collections::HashSet;

pub fn take_titles(sample: &mut Sample) -> Result<(), Error> {
    sample.skip_titles(lines_that_state_an_order(sample));
    take_titles_between_puzzles(sample);
    sample.skip_titles(title_length(sample)?);
    Ok(())
}

/// How many of the first rows are sentences that speak of the faces' order, or lead up to one that does.
fn lines_that_state_an_order(sample: &Sample) -> usize {
    let mut remarks = Remarks::default();
    let rows = &sample.rows;
    for (at, row) in rows.iter().enumerate().take(8.min(rows.len().saturating_sub(1))) {
        // Without a word that a cube could not have, it is left to be judged as a header or a cube.
        let is_prose = (row.words().take(64).count() != 6 && !could_be_cube(row)) || is_sentence_row(row);
        if !is_prose || row.number().is_some() || opens_a_list(row) || Header::of(row).is_some() {
            break;
        }
        remarks.add(row.line.number, row.line.text);
        if remarks.statement().is_some_and(|statement| statement.order.is_some()) {
            return at + 1;
        }
    }
    0
}

fn is_sentence_row(row: &Row) -> bool {
    is_sentence(row.line.text.split_whitespace().take(64))
}

/// Where most rows are cubes, a title is a few words that are no labels, just above a cube or a count.
fn take_titles_between_puzzles(sample: &mut Sample) {
    let rows = &sample.rows;
    let is_cube = |row: &Row| (could_be_cube(row) || row.cells.len() > 6) && !row.structured;
    let cubes = Vec::from_iter(rows.iter().filter(|row| is_cube(row)));
    // A contest's input may be wrapped so that any word stands alone.
    let is_counted = rows.first().and_then(|row| row.cells.first()).is_some_and(|cell| is_number(&cell.text));
    let has_labels = sample.task.vocabulary() == Vocabulary::Labels;
    if is_counted || !has_labels || 2 * cubes.len() <= sample.cubes().len() || cubes.len() == rows.len() {
        return;
    }
    let are_letters = cubes.iter().any(|row| runs_together(row));
    let known: HashSet<String> = cubes.into_iter().flat_map(labels).collect();
    let is_strange = |c: &char| c.is_alphabetic() && !known.contains(&c.to_string());
    let is_title = |(at, row): &(usize, &Row)| {
        let words = || row.words().take(64).map(|word| fold_label(&word));
        let is_above = rows.get(at + 1).is_some_and(|next| is_cube(next) || next.number().is_some());
        let is_one_cell = !row.line.text.trim_matches(DELIMITERS).contains(DELIMITERS);
        let may_be_letters = row.cells.len() == 1 && row.name.is_none() && (*at == 0 || are_letters);
        let is_data = || is_cube(row) || opens_a_list(row) || row.name.is_some_and(names_one_cube);
        (is_above && is_one_cell && !may_be_letters && !is_data() && !is_damaged_header(row))
            && words().any(|word| word.chars().filter(is_strange).count() > 1)
            && words().all(|word| is_number(&word) || is_one_letter(&word) || !known.contains(&word))
            && Header::of(row).is_none()
    };
    let titles = Vec::from_iter(rows.iter().enumerate().filter(is_title).map(|(_, row)| row.line));
    sample.set_titles_apart(titles);
}

/// How many of the first rows are a title.
fn title_length(sample: &Sample) -> Result<usize, Error> {
    let (rows, vocabulary) = (&sample.rows, sample.task.vocabulary());
    let Some((first, rest)) = rows.split_first() else { return Ok(0) };
    let is_prose = |row: &Row| row.number().is_none() && !row.cells.iter().all(|cell| is_numeric(&cell.text));
    if let Some(header) = (0..rows.len().min(6)).find(|&at| header_at(sample, at).is_some()) {
        // Cubes may stand above a header too, if files were joined or the cubes are labelled with the faces' names.
        let are_cubes = rows[..header].iter().filter(|row| could_be_cube(row)).count() > 1;
        let is_cube = |row: &Row| {
            HashSet::<_>::from_iter(labels(row)).len() < 6 || shares_a_label(row, &rows[header..])
        };
        let is_title = |row: &Row| is_prose(row) && !are_cubes && (row.cells.len() != 6 || !is_cube(row));
        let titles = rows[..header].iter().take_while(|row| is_title(row)).count();
        if header == 0 || titles > 0 {
            return Ok(titles);
        }
    }
    if rest.is_empty() || opens_a_list(first) || first.name.is_some_and(names_one_cube) {
        return Ok(0);
    }
    if first.cells.is_empty() {
        return Ok(1);
    }
    if !is_prose(first) {
        return Ok(0);
    }
    if sample.task.options.header.is_none() && is_damaged_header(first) && !shares_a_label(first, rest) {
        let error = first.line.whole().error(Phrase("header-incomplete"), Phrase("expected-whole-header"));
        return Err(error.with_remedy(Remedy::SetOrder));
    }
    if vocabulary == Vocabulary::Numbers {
        let numeric =
            first.cells.iter().filter(|cell| cell.text.contains(|c: char| c.is_ascii_digit())).count();
        return Ok(usize::from(2 * numeric <= first.cells.len()));
    }
    let is_told = sample.task.options.header == Some(false) && could_be_cube(first);
    Ok(usize::from(!is_told && is_title(first, rest)?))
}

fn is_numeric(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || !c.is_alphabetic() || matches!(c, 'x' | 'X'))
        && text.contains(|c: char| c.is_ascii_digit())
}

fn shares_a_label(row: &Row, others: &[Row]) -> bool {
    let known = data_labels(others);
    labels(row).iter().any(|label| known.contains(label))
}

fn is_title(first: &Row, rest: &[Row]) -> Result<bool, Error> {
    let known = data_labels(rest);
    let words: Vec<String> =
        first.cells.iter().take(64).flat_map(|cell| cell.text.split(is_blank)).map(fold_label).collect();
    let shares = words.iter().chain(&labels(first)).any(|label| known.contains(label));
    let letters: HashSet<char> = words.iter().flat_map(|word| word.chars()).collect();
    let strangers = letters.iter().filter(|letter| !known.contains(&letter.to_string())).count();
    let counted =
        rest[0].number().is_some_and(|count| count > 0) && !runs_together(&rest[0]) && rest.len() > 1;
    let text = quoted(first.line.text.trim());
    let unclear = |cause| Err(first.line.whole().ambiguous(cause, Phrase("expected-marked-title")));
    if first.cells.len() == 1
        && words.len() == 1
        && (5..=7).contains(&words[0].chars().count())
        && first.name.is_none()
    {
        // One colour all over, or the contest's four letters, make a cube however rare they are.
        let is_wordlike = letters.len() > 2 && !words[0].chars().all(|letter| "rgby".contains(letter));
        return if is_wordlike && 2 * strangers > letters.len() {
            unclear(message!("title-or-cube", text))
        } else {
            Ok(false)
        };
    }
    // Above numbered rows, a row with no number holds the columns' headings.
    let is_numbered =
        |row: &Row| row.cells.len() != 6 && row.cells.len() > 3 && is_number(&row.cells[0].text);
    if !shares
        && !is_numbered(first)
        && first.cells.len() == rest[0].cells.len()
        && rest.iter().all(is_numbered)
    {
        return Ok(true);
    }
    let one_letter_data = known.iter().all(|label| is_one_letter(label));
    if could_be_cube(first) {
        let sample = match rest {
            [.., row, count] if count.number().is_some() => row,
            _ => &rest[rest.len() - 1],
        };
        let foreign = !shares || (runs_together(first) && 2 * strangers > letters.len());
        // Six words above dashed pairs or run-together letters are no cube of that layout.
        let other_layout = sample.structured
            || (first.cells.len() == 6
                && !words.iter().all(|word| is_one_letter(word))
                && could_be_cube(sample)
                && sample.cells.len() != 6);
        let may_be_prose = words.iter().collect::<HashSet<_>>().len() == words.len()
            && !words.iter().all(|word| is_one_letter(word))
            && matches!(first.delimiter, None | Some(','));
        let is_unlike_the_data = other_layout || (runs_together(first) && !one_letter_data);
        if foreign && may_be_prose && (counted || is_sentence_row(first) || is_unlike_the_data) {
            return Ok(true);
        }
        let splits_otherwise = runs_together(first) || first.delimiter != sample.delimiter;
        if foreign && rest.len() > 1 && splits_otherwise && letters.len() > 4 {
            return unclear(message!("title-or-cubes", text));
        }
        return Ok(false);
    }
    let like_the_data = (first.delimiter.is_some() && first.cells.len() >= 4)
        || (one_letter_data && (strangers == 0 || words.iter().all(|word| is_one_letter(word))))
        || first.cells.iter().filter(|cell| dashed_pair(&cell.text).is_some()).count() >= 2;
    Ok(!shares && !like_the_data)
}
