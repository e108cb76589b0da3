//! Answers that were typed one under another, each with a heading such as `Ann, puzzle 3`.
//!
//! Words between two answers may be a remark on the first or the name of the second, so they wait for what follows.

use super::answer::{Answer, Puzzles};
use super::draft::{Columns, Draft, TableLine, usual_columns, width};
use super::wording::{self, Saying};
use crate::text::lines::Line;
use crate::text::row::is_rule;

/// A line that is no part of a table.
struct Words<'a> {
    line: Line<'a>,
    starts_paragraph: bool,
    hedges: bool,
}

struct Reader<'a> {
    puzzles: &'a dyn Puzzles,
    done: Vec<Answer>,
    draft: Option<Draft>,
    waiting: Vec<Words<'a>>,
    is_after_gap: bool,
    /// Of a table with no header of its own.
    columns: Columns,
}

/// The name and the number in a heading, and the rest of its line.
fn heading(text: &str) -> Option<(Option<&str>, usize, &str)> {
    let (before, number, after) = wording::puzzle_mentioned(text)?;
    if before.contains(char::is_alphanumeric) {
        return Some((Some(wording::name_in(before)?), number, after));
    }
    let after = after.trim_start();
    let (name, rest) = match after.strip_prefix('(').and_then(|rest| rest.split_once(')')) {
        Some(bracketed) => bracketed,
        None if wording::keyed_name(wording::undecorated(after)).is_some() => {
            (wording::undecorated(after), "")
        }
        None => wording::undecorated(after).split_once(':').unwrap_or((after, "")),
    };
    match wording::name_in(name) {
        Some(name) => Some((Some(name), number, rest)),
        None => Some((None, number, after)),
    }
}

/// The names and numbers that some lines start with, as one name, and the other lines.
fn split_name<'w, 'a>(lines: &'w [Words<'a>]) -> (Option<String>, &'w [Words<'a>]) {
    let mut parts = Vec::new();
    for words in lines {
        let is_number = wording::is_number_line(words.line.text);
        match wording::name_in(words.line.text) {
            Some(name) if parts.iter().all(|&(_, was_number)| was_number != is_number) => {
                parts.push((name, is_number))
            }
            _ => break,
        }
    }
    if parts.is_empty() {
        return (None, lines);
    }
    let name = Vec::from_iter(parts.iter().map(|&(name, _)| name)).join(" ");
    (Some(name), &lines[parts.len()..])
}

fn add_remarks(draft: &mut Draft, lines: &[Words]) {
    for words in lines {
        draft.add_remark(words.line.number, words.line.text, words.hedges);
    }
}

impl<'a> Reader<'a> {
    fn start(&mut self, draft: Draft) -> &mut Draft {
        if let Some(earlier) = self.draft.take() {
            let is_empty = earlier.name.is_none()
                && earlier.puzzle.is_none()
                && !earlier.has_content()
                && !earlier.has_remark();
            if is_empty && let Some(columns) = &earlier.columns {
                // A header above all the answers holds for each.
                self.columns = columns.clone();
            } else {
                self.done.push(earlier.finish());
            }
        }
        self.draft.insert(draft)
    }

    /// Starts an answer with these words, under the name that they start with.
    fn start_with(&mut self, lines: &[Words], line: u64) {
        let (name, rest) = split_name(lines);
        let line = lines.first().map_or(line, |words| words.line.number);
        add_remarks(self.start(Draft::new(name, None, line)), rest);
    }

    /// Gives the answer that is being read the words that it may have. A paragraph that it cannot have is somebody
    /// else's answer.
    fn settle(&mut self, lines: &[Words]) {
        for paragraph in lines.chunk_by(|_, next| !next.starts_paragraph) {
            let (name, rest) = split_name(paragraph);
            match &mut self.draft {
                Some(draft) if !draft.has_content() && !draft.has_remark() && draft.name.is_none() => {
                    draft.name = name;
                    add_remarks(draft, rest);
                }
                // Even after a gap, they may take back the table above.
                Some(draft)
                    if draft.has_table()
                        && paragraph.len() == 1
                        && paragraph[0].hedges
                        && wording::puzzle_mentioned(paragraph[0].line.text).is_none() =>
                {
                    add_remarks(draft, paragraph)
                }
                Some(draft) if !paragraph[0].starts_paragraph => add_remarks(draft, paragraph),
                // Any words before the first table may introduce it.
                Some(draft)
                    if !draft.has_content()
                        && name.is_none()
                        && (!draft.has_remark() || self.done.is_empty()) =>
                {
                    add_remarks(draft, paragraph)
                }
                _ => self.start_with(paragraph, 0),
            }
        }
    }

    fn take_heading(&mut self, line: u64, name: Option<&str>, puzzle: usize) {
        let waiting = std::mem::take(&mut self.waiting);
        let is_keyed = |words: &Words| wording::keyed_name(words.line.text).is_some();
        let is_name = |start: &usize| {
            let (found, rest) = split_name(&waiting[*start..]);
            let is_apart = waiting[*start].starts_paragraph || is_keyed(&waiting[*start]);
            let is_only_number =
                *start + 1 == waiting.len() && wording::is_number_line(waiting[*start].line.text);
            found.is_some() && rest.is_empty() && is_apart && (name.is_none() || is_only_number)
        };
        let start = (waiting.len().saturating_sub(2)..waiting.len()).find(is_name).unwrap_or(waiting.len());
        self.settle(&waiting[..start]);
        let name = name.map(String::from).or(split_name(&waiting[start..]).0);
        self.start(Draft::new(name, Some(puzzle), line));
    }

    /// The answer that a part of a table, or the words "no tower", belong to.
    fn owner(&mut self, line: u64, is_header: bool) -> &mut Draft {
        let waiting = std::mem::take(&mut self.waiting);
        let last_paragraph = waiting.iter().rposition(|words| words.starts_paragraph);
        let is_name = |words: &Words| wording::name_in(words.line.text).is_some();
        let last_name =
            waiting.iter().rposition(|words| is_name(words) && !wording::is_number_line(words.line.text));
        // Where in the waiting words another answer starts.
        let start = match &self.draft {
            None => None,
            Some(draft) if draft.has_content() && waiting.is_empty() => {
                let is_over = (self.is_after_gap && draft.is_complete(self.puzzles))
                    || (is_header && draft.has_table());
                if is_over { Some(0) } else { None }
            }
            Some(draft) if draft.has_content() => last_paragraph.or(last_name).or(Some(waiting.len() - 1)),
            Some(draft) if draft.name.is_some() => last_name,
            // A name that has only numbers before it is this answer's own.
            Some(_) => last_name.filter(|&index| {
                waiting[..index].iter().any(|words| !wording::is_number_line(words.line.text))
            }),
        };
        self.settle(&waiting[..start.unwrap_or(waiting.len())]);
        if let Some(start) = start {
            self.start_with(&waiting[start..], line);
        } else if self.draft.is_none() {
            self.start_with(&waiting, line);
        }
        self.draft.as_mut().expect("one has been started")
    }

    fn take_content(&mut self, line: Line<'a>) {
        let is_first = self.draft.is_none() && self.waiting.is_empty();
        let words = |hedges| Words { line, starts_paragraph: self.is_after_gap, hedges };
        let named_claim = line.text.split_once(':').filter(|(name, claim)| {
            wording::name_in(name).is_some() && wording::saying(claim) == Saying::NoTower
        });
        let saying = wording::saying(line.text);
        let own_columns = self.draft.as_ref().and_then(|draft| draft.columns.as_ref());
        let width = width(own_columns.unwrap_or(&self.columns));
        let is_reason = |part: &TableLine| {
            let is_whole = matches!(part, TableLine::Cube(_, labels) if labels.len() == width && labels.iter().all(|label| self.puzzles.is_colour(label)));
            let follows_claim = self.draft.as_ref().is_some_and(Draft::says_no_tower) && !self.is_after_gap;
            follows_claim && self.waiting.is_empty() && !is_whole && matches!(part, TableLine::Cube(..))
        };
        if saying == Saying::NoTower {
            self.owner(line.number, false).claim_no_tower(line.number);
        } else if let Some((name, _)) = named_claim {
            self.waiting.push(Words { line: Line { text: name, ..line }, ..words(false) });
            self.owner(line.number, false).claim_no_tower(line.number);
        } else if saying == Saying::Unticked {
            // It stays with the answer above, even after a gap.
            self.waiting.push(Words { starts_paragraph: false, ..words(false) });
        } else if saying == Saying::Unclear {
            self.waiting.push(words(true));
        } else if let Some(part) = TableLine::of(line, width, self.puzzles).filter(|part| !is_reason(part)) {
            let columns = self.columns.clone();
            let is_header = matches!(part, TableLine::Header(_) | TableLine::CubeNumbers(_));
            self.owner(line.number, is_header).add(line.number, part, &columns);
        } else if !(wording::is_caption(line.text) || (is_first && wording::is_title(line.text))) {
            self.waiting.push(words(false));
        }
    }

    fn take(&mut self, line: Line<'a>) {
        let text = line.text.trim();
        if !text.contains(|c: char| !c.is_whitespace() && !",;".contains(c)) {
            self.is_after_gap = true;
            return;
        }
        if let Some((name, puzzle, rest)) = heading(text) {
            self.take_heading(line.number, name, puzzle);
            self.is_after_gap = false;
            if rest.contains(char::is_alphanumeric) {
                self.take_content(Line {
                    text: rest.trim_start_matches([' ', '\t', ',', ';', ':', '.', '-', ')']),
                    ..line
                });
            }
        } else if is_rule(text)
            || text.starts_with("# ")
            || text.starts_with("//")
            || wording::is_own_note(text)
        {
            return;
        } else if wording::puzzle_mentioned(text).is_some() {
            // It may be a heading that is not understood, so what follows is not given to the answer above.
            self.waiting.push(Words { line, starts_paragraph: true, hedges: true });
        } else {
            self.take_content(line);
        }
        self.is_after_gap = false;
    }
}

pub fn read<'a>(lines: &[Line<'a>], puzzles: &'a dyn Puzzles) -> Vec<Answer> {
    let (done, waiting) = (Vec::new(), Vec::new());
    let mut reader =
        Reader { puzzles, done, draft: None, waiting, is_after_gap: true, columns: usual_columns() };
    for &line in lines {
        reader.take(line);
    }
    let waiting = std::mem::take(&mut reader.waiting);
    reader.settle(&waiting);
    if let Some(last) = reader.draft {
        reader.done.push(last.finish());
    }
    reader.done
}
