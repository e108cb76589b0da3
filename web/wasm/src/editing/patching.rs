//! Changes a text in place, so that its headers, names and comments survive.
//!
//! No layout is known here. Each likely edit is tried, and the first that reads back as wanted is kept.

use super::contents::Contents;
use crate::protocol::{Change, Puzzle};
use std::cell::Cell;
use std::ops::Range;

/// The bytes that all tries together may read, which keeps an edit under about a second.
const MOST_READ: usize = 20_000_000;

struct Patcher<'a> {
    puzzle: &'a Puzzle,
    dataset: usize,
    read: Cell<usize>,
}

/// `None` if no edit in place gives the contents `after`.
pub fn patch(
    puzzle: &Puzzle,
    before: &Contents,
    after: &Contents,
    dataset: usize,
    change: &Change,
) -> Option<String> {
    let patcher = Patcher { puzzle, dataset, read: Cell::new(0) };
    let attempt = |text: &str| match change {
        Change::Paint { cube, face, label } => Some(patcher.paint(text, before, *cube, *face, label)?.0),
        Change::Add { label } => patcher.add(text, before, after, label),
        Change::Remove { cube } => patcher.remove(text, before, after, *cube),
        Change::Supply { cube, .. } => patcher.supply(text, before, after, *cube),
        Change::Resize { size } => patcher.resize(text, after, *size),
    };
    attempt(&puzzle.text)
        .or_else(|| attempt(&patcher.first_with(before, [spaced_out(&puzzle.text, before)])?))
}

fn replaced(text: &str, span: &Range<usize>, new: &str) -> String {
    [&text[..span.start], new, &text[span.end..]].concat()
}

/// Where `word` stands in any case, and not as a part of a longer word unless it is one letter.
fn occurrences(text: &str, word: &str) -> Vec<Range<usize>> {
    let is_apart = |span: &Range<usize>| {
        word.chars().count() == 1
            || !(text[..span.start].ends_with(char::is_alphanumeric)
                || text[span.end..].starts_with(char::is_alphanumeric))
    };
    let folded = text.to_ascii_lowercase();
    let word = word.to_ascii_lowercase();
    folded.match_indices(&word).map(|(start, _)| start..start + word.len()).filter(is_apart).collect()
}

/// The whole lines that a span touches, with the last one's line end.
fn lines_around(text: &str, span: Range<usize>) -> Range<usize> {
    let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
    start..text[span.end..].find('\n').map_or(text.len(), |end| span.end + end + 1)
}

/// The text with a cube to a line and spaces between its letters, so that a longer label fits among them.
fn spaced_out(text: &str, contents: &Contents) -> String {
    let is_label = |letter: char| {
        let mut labels = contents.datasets.iter().flatten().flat_map(|entry| &entry.labels);
        labels.any(|label| label.eq_ignore_ascii_case(letter.encode_utf8(&mut [0; 4])))
    };
    let spaced = |piece: &str| {
        let word = piece.trim_end();
        if word.chars().count() != 6 || !word.chars().all(is_label) {
            return piece.to_owned();
        }
        let ending = if piece.ends_with(' ') { "\n" } else { &piece[word.len()..] };
        Vec::from_iter(word.chars().map(String::from)).join(" ") + ending
    };
    text.split_inclusive(char::is_whitespace).map(spaced).collect()
}

impl Patcher<'_> {
    fn says(&self, text: &str, wanted: &Contents) -> bool {
        self.read.set(self.read.get() + text.len());
        Contents::of(&Puzzle { text: text.into(), ..self.puzzle.clone() }).is_ok_and(|found| found == *wanted)
    }

    fn has_time(&self) -> bool {
        self.read.get() < MOST_READ
    }

    fn first_with(&self, wanted: &Contents, texts: impl IntoIterator<Item = String>) -> Option<String> {
        texts.into_iter().take_while(|_| self.has_time()).find(|text| self.says(text, wanted))
    }

    /// The new text, and where the face's label stood in the old one.
    fn paint(
        &self,
        text: &str,
        now: &Contents,
        cube: usize,
        face: usize,
        label: &str,
    ) -> Option<(String, Range<usize>)> {
        let wanted = now.changed(self.dataset, &Change::Paint { cube, face, label: label.into() })?;
        let old = &now.datasets[self.dataset][cube].labels[face];
        let earlier =
            now.datasets[..self.dataset].iter().flatten().chain(&now.datasets[self.dataset][..cube]);
        let likely = earlier.flat_map(|entry| &entry.labels).filter(|label| *label == old).count();
        let mut spans = Vec::from_iter(occurrences(text, old).into_iter().enumerate());
        spans.sort_unstable_by_key(|&(index, _)| (index.abs_diff(likely), index));
        let quoted = serde_json::Value::from(label).to_string();
        spans.into_iter().take_while(|_| self.has_time()).find_map(|(_, span)| {
            let is_quoted = text[..span.start].ends_with('"') && text[span.end..].starts_with('"');
            let with_quotes = if is_quoted { span.start - 1..span.end + 1 } else { span.clone() };
            let texts = [replaced(text, &span, label), replaced(text, &with_quotes, &quoted)];
            Some((self.first_with(&wanted, texts)?, span))
        })
    }

    /// From a cube's first label to its last. Each is found by painting it.
    fn span_of(&self, text: &str, now: &Contents, cube: usize) -> Option<Range<usize>> {
        let labels = &now.datasets[self.dataset].get(cube)?.labels;
        let find = |face: usize| {
            let others = if labels[face].parse::<i64>().is_ok() { ["7", "8"] } else { ["R", "G"] };
            let other = others[usize::from(labels[face].eq_ignore_ascii_case(others[0]))];
            Some(self.paint(text, now, cube, face, other)?.1)
        };
        let spans: Vec<Range<usize>> = (0..6).map(find).collect::<Option<_>>()?;
        Some(spans.iter().map(|span| span.start).min()?..spans.iter().map(|span| span.end).max()?)
    }

    /// The text as it is, and then with each number before `end` that may count the cubes corrected, nearest first.
    fn recounted(&self, text: String, end: usize, old: usize, wanted: &Contents) -> Option<String> {
        let new = wanted.datasets[self.dataset].len().to_string();
        let counts = occurrences(&text[..end], &old.to_string());
        let corrected = counts.into_iter().rev().map(|span| replaced(&text, &span, &new));
        self.first_with(wanted, [text.clone()].into_iter().chain(corrected))
    }

    fn remove(&self, text: &str, before: &Contents, after: &Contents, cube: usize) -> Option<String> {
        let lines = lines_around(text, self.span_of(text, before, cube)?);
        let cubes = before.datasets[self.dataset].len();
        self.recounted(replaced(text, &lines, ""), lines.start, cubes, after)
    }

    /// Copies the last cube's lines, under the next name, and paints the copy.
    fn add(&self, text: &str, before: &Contents, after: &Contents, label: &str) -> Option<String> {
        let text = if text.ends_with('\n') { text.to_owned() } else { format!("{text}\n") };
        let cubes = before.datasets[self.dataset].len();
        let span = self.span_of(&text, before, cubes.checked_sub(1)?)?;
        let lines = lines_around(&text, span.clone());
        let name = text[lines.start..span.start].replace(&cubes.to_string(), &(cubes + 1).to_string());
        let copy = name + &text[span.start..lines.end];
        let mut now = before.clone();
        now.datasets[self.dataset].push(before.datasets[self.dataset][cubes - 1].clone());
        let inserted = |at: usize, new: &str| {
            self.recounted(replaced(&text, &(at..lines.end), new), lines.start, cubes, &now)
        };
        // The last item of a list in brackets has no comma of its own.
        let item_end = text[..lines.end].trim_end().len();
        let mut text = inserted(lines.end, &copy).or_else(|| inserted(item_end, &format!(",\n{copy}")))?;
        for face in 0..6 {
            text = self.paint(&text, &now, cubes, face, label)?.0;
            now.datasets[self.dataset][cubes].labels[face] = label.into();
        }
        if now == *after { Some(text) } else { self.supply(&text, &now, after, cubes) }
    }

    fn supply(&self, text: &str, before: &Contents, after: &Contents, cube: usize) -> Option<String> {
        let lines = lines_around(text, self.span_of(text, before, cube)?);
        let [old, new] = [before, after].map(|contents| contents.datasets[self.dataset][cube].supply);
        let digits = new.map(|supply| supply.to_string()).unwrap_or_default();
        let marked = new.map(|supply| format!(" x{supply}")).unwrap_or_default();
        let line = text[lines.clone()].trim_end();
        let edits: Vec<(Range<usize>, &str)> = match old.map(|supply| supply.to_string()) {
            None => vec![(line.len()..line.len(), &marked), (line.len()..line.len(), &digits)],
            Some(old) => {
                let spans = |word: String| {
                    line.rmatch_indices(&word).map(|(at, found)| at..at + found.len()).collect::<Vec<_>>()
                };
                let with_mark = spans(format!(" x{old}")).into_iter().map(|span| (span, &*marked));
                with_mark.chain(spans(old).into_iter().map(|span| (span, &*digits))).collect()
            }
        };
        let edited = |(span, new): (Range<usize>, &str)| {
            replaced(text, &(lines.start + span.start..lines.start + span.end), new)
        };
        self.first_with(after, edits.into_iter().map(edited))
    }

    /// Replaces one of the first lines with the size, or puts it before one.
    fn resize(&self, text: &str, after: &Contents, [width, depth, height]: [u32; 3]) -> Option<String> {
        let size = format!("{width} {depth} {height}\n");
        let starts = [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).take(50);
        let lines = Vec::from_iter(starts.map(|start| lines_around(text, start..start)));
        let insertions = lines.iter().map(|line| line.start..line.start);
        let is_size = |line: &&Range<usize>| {
            text[(*line).clone()].trim_start().starts_with(|c: char| c.is_ascii_digit())
        };
        let spans = lines.iter().filter(is_size).cloned().chain(insertions);
        self.first_with(after, spans.map(|span| replaced(text, &span, &size)))
    }
}
