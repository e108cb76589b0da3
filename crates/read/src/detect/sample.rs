//! The first rows of an input, and what stands above its cubes.

use super::comments::Look;
use super::cues::data_labels;
use super::header::Header;
use super::stated_order::{Remarks, Statement, possible_headings};
use crate::decisions::Decisions;
use crate::parse::Mark;
use crate::task::{Task, Vocabulary};
use crate::text::lines::{Line, Lines};
use crate::text::names::{heads_a_puzzle, names_colour};
use crate::text::row::Row;
use cubewright_core::cube::fold_label;
use cubewright_core::messages::Phrase;
use cubewright_core::place::Place;
use cubewright_core::{FaceOrder, Job};

const MOST_BYTES: usize = 1 << 20;
/// A longer comment is no statement about the cubes.
const LONGEST_REMARK: usize = 4096;
/// So many plain lines of dice settle the layout.
const PLAIN_DICE: u64 = 64;

/// The first lines of an input, with their numbers.
pub struct Window {
    /// Those that hold anything.
    lines: Vec<(u64, String)>,
    /// Those that hold nothing but a comment.
    comments: Vec<(u64, String)>,
    complete: bool,
}

pub fn window(lines: &mut Lines, task: Task, rows: usize) -> Window {
    let mut window = Window { lines: Vec::new(), comments: Vec::new(), complete: false };
    let mut bytes = 0;
    // The cubes still due in a first dataset that is so plain that nothing later can change its reading.
    let mut due = None;
    while window.lines.len() < rows && bytes < MOST_BYTES && due != Some(0) {
        // An error is met again when its line is read, after the answers before it.
        let Ok(more) = lines.advance() else { break };
        if !more {
            window.complete = true;
            break;
        }
        let row = Row::new(lines.line(), task.vocabulary());
        if row.is_empty() || heads_a_puzzle(row.line.text) {
            if window.comments.len() < rows && row.line.text.len() > 1 && row.line.text.len() < LONGEST_REMARK
            {
                window.comments.push((row.line.number, row.line.text.to_owned()));
            }
            continue;
        }
        due = match due {
            _ if window.lines.is_empty() && task.vocabulary() == Vocabulary::Numbers => Some(PLAIN_DICE),
            _ if window.lines.is_empty() => row.number().filter(|&count| count > 0),
            Some(due) if is_plain(&row) => Some(due - 1),
            _ => None,
        };
        bytes += row.line.text.len();
        window.lines.push((row.line.number, row.line.text.to_owned()));
    }
    window
}

fn is_plain(row: &Row) -> bool {
    (row.is_bare() || (row.supply.is_some() && row.name.is_none() && !row.structured))
        && row.cells.len() == 6
        && !row.has_pair_gaps()
        && Header::of(row).is_none()
        && !row.line.text.contains(['#', ';', '/'])
}

pub fn ends_with_zero(lines: &mut Lines) -> bool {
    let mut zero = false;
    while let Ok(true) = lines.advance() {
        if let Some(word) = Row::new(lines.line(), Vocabulary::Labels).words().last() {
            zero = word == "0";
        }
    }
    zero
}

/// What stands above the cubes.
#[derive(Default)]
pub struct Preamble {
    /// Lines that have been dealt with: a title, a header, a solid's size.
    pub skipped: Vec<u64>,
    /// The lines of titles further down, ascending.
    pub titles: Vec<u64>,
    /// The weakest gap that may divide towers in this layout.
    pub weakest_divider: Mark,
    /// Whether the header's text is a header wherever it comes, and no cube.
    pub may_repeat: bool,
    /// If other headers are looked for, whether they may be in single letters.
    pub other_headers: Option<bool>,
    /// The line with a solid's size.
    pub size: Option<(u64, String)>,
    pub header: Option<Header>,
    /// The header's line.
    pub headings: Option<(u64, String)>,
    /// What the comments and titles above the first cube say of the face order.
    pub statement: Option<Statement>,
    /// One of those that may be a header in words that are not known.
    pub unknown_header: Option<Place>,
    /// Whether every row starts as a comment would, as `#1` does.
    pub rows_look_like_comments: bool,
    pub look: Look,
}

fn line_number(line: &Line) -> u64 {
    line.number
}

impl Preamble {
    pub fn comment_order(&self) -> Option<FaceOrder> {
        self.statement?.order
    }
}

/// What a layout is recognised by.
pub struct Sample<'a> {
    pub task: Task,
    /// The first rows that are not comments, nor yet part of the preamble.
    pub rows: Vec<Row<'a>>,
    /// Whether the input has no other rows.
    pub complete: bool,
    pub preamble: Preamble,
    /// Reads the whole input, to tell whether its last word is 0.
    pub ends_with_zero: &'a mut dyn FnMut() -> bool,
    pub decisions: &'a mut Decisions,
    /// The comments and the titles, in their order.
    remarks: Vec<Line<'a>>,
}

impl<'a> Sample<'a> {
    pub fn new(
        window: &'a Window,
        task: Task,
        ends_with_zero: &'a mut dyn FnMut() -> bool,
        decisions: &'a mut Decisions,
    ) -> Sample<'a> {
        let row =
            |(number, text): &'a (u64, String)| Row::new(Line { number: *number, text }, task.vocabulary());
        let rows: Vec<Row> = window.lines.iter().map(row).collect();
        let look = Look::of(&rows);
        let (comments, rows): (Vec<Row>, Vec<Row>) = rows.into_iter().partition(|row| look.is_comment(row));
        let lone_comments = window.comments.iter().map(|(number, text)| Line { number: *number, text });
        let mut remarks = Vec::from_iter(lone_comments.chain(comments.iter().map(|row| row.line)));
        remarks.sort_unstable_by_key(line_number);
        let preamble = Preamble { look, ..Preamble::default() };
        let mut sample =
            Sample { task, rows, complete: window.complete, preamble, ends_with_zero, decisions, remarks };
        sample.read_remarks();
        sample
    }

    /// Looks at what is said above the first cube, or beside it.
    fn read_remarks(&mut self) {
        let cubes = self.cubes();
        // A bracket may open the list well before its first cube.
        let first_cube = cubes.iter().find(|row| row.cells.len() > 1 || !row.structured);
        let last_line = first_cube.map_or(u64::MAX, |row| row.line.number);
        let is_named = |row: &&Row| row.line.text.trim_start().starts_with(['#', '/', '%']);
        let rows_look_like_comments = cubes.iter().all(is_named);

        let above = Vec::from_iter(self.remarks.iter().copied().take_while(|line| line.number < last_line));
        let beside =
            self.rows.iter().take_while(|row| row.line.number <= last_line).filter_map(comment_after);
        let mut remarks = Remarks::default();
        for line in above.iter().copied().chain(beside) {
            remarks.add(line.number, line.text);
        }
        let mut labels = None;
        let mut may_be_header = |line: &&Line| {
            let Some(headings) = possible_headings(line.text) else { return false };
            let labels = labels.get_or_insert_with(|| data_labels(&self.rows));
            let colours =
                headings.iter().filter(|word| labels.contains(&fold_label(word)) || names_colour(word));
            colours.count() < 4
        };
        self.preamble.unknown_header = above.iter().rev().take(8).find(&mut may_be_header).map(Line::whole);
        self.preamble.statement = remarks.statement();
        self.preamble.rows_look_like_comments = rows_look_like_comments;
    }

    /// Moves a row into the preamble.
    fn skip(&mut self, row: usize) -> Row<'a> {
        let row = self.rows.remove(row);
        self.preamble.skipped.push(row.line.number);
        self.read_remarks();
        row
    }

    pub fn skip_titles(&mut self, titles: usize) {
        for _ in 0..titles {
            let line @ Line { number, text } = self.rows[0].line;
            self.remarks.insert(self.remarks.partition_point(|other| other.number < number), line);
            self.skip(0);
            self.decisions.note(number, || Phrase("decision-title"));
            self.decisions.title(number, text);
        }
    }

    /// Takes out titles that stand anywhere, each of which may start a puzzle.
    pub fn set_titles_apart(&mut self, titles: Vec<Line<'a>>) {
        self.preamble.titles = titles.iter().map(|line| line.number).collect();
        self.rows.retain(|row| self.preamble.titles.binary_search(&row.line.number).is_err());
        self.remarks.extend(titles);
        self.remarks.sort_unstable_by_key(line_number);
        self.read_remarks();
    }

    pub fn skip_header(&mut self, row: usize) {
        let Line { number, text } = self.skip(row).line;
        self.decisions.note(number, || Phrase("decision-header"));
        (self.preamble.headings, self.preamble.may_repeat) = (Some((number, text.to_owned())), true);
    }

    /// Moves the first row into the preamble, if it is due to be a solid's size.
    pub fn take_size(&mut self) {
        if self.task.has_size && !self.rows.is_empty() {
            let Line { number, text } = self.skip(0).line;
            self.preamble.size = Some((number, text.to_owned()));
        }
    }

    /// The rows that should be cubes, or parts of them.
    pub fn cubes(&self) -> Vec<&Row<'a>> {
        let has_six_digit_cubes = self.has_six_digit_cubes();
        let is_count = |row: &Row| row.number().is_some() && !(has_six_digit_cubes && is_six_digits(row));
        self.rows.iter().filter(|row| !row.cells.is_empty() && !is_count(row)).collect()
    }

    /// Whether there are such rows, and all pass the test.
    pub fn all_cubes(&self, test: impl Fn(&Row) -> bool) -> bool {
        let cubes = self.cubes();
        !cubes.is_empty() && cubes.into_iter().all(test)
    }

    /// The number of cubes that the first row promises.
    pub fn count(&self) -> Option<u64> {
        let first = self.rows.first()?;
        let is_cube = is_six_digits(first) && self.has_six_digit_cubes();
        if self.task.job == Job::Block || is_cube { None } else { first.number() }
    }

    /// Six digits are a cube, not a count, when other such lines stand beside them.
    fn has_six_digit_cubes(&self) -> bool {
        self.rows.iter().filter(|row| is_six_digits(row)).nth(1).is_some()
    }
}

/// The comment at the end of a row.
fn comment_after<'a>(row: &Row<'a>) -> Option<Line<'a>> {
    let text = row.line.text;
    if text.len() >= LONGEST_REMARK {
        return None;
    }
    let start = [" # ", "// ", "/*"].into_iter().find_map(|mark| text.find(mark))?;
    Some(Line { text: &text[start..], ..row.line })
}

fn is_six_digits(row: &Row) -> bool {
    row.number().is_some() && row.cells[0].text.len() == 6
}
