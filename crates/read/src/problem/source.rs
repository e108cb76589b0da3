//! Joins the stages: lines in, items out.

use super::order::{Origin, Used};
use crate::chunk::{Chunk, Extent};
use crate::decisions::Decisions;
use crate::detect::header::may_name_faces;
use crate::detect::sample::Preamble;
use crate::detect::stated_order::Remarks;
use crate::parse::{self, Gap, Item, Listed, Mark, Output, Parser, Recovery, Step};
use crate::task::Task;
use crate::text::decode::Input;
use crate::text::lines::Lines;
use crate::text::names::{face_named, heads_a_puzzle};
use crate::text::plain::{self, Words};
use crate::text::row::Row;
use crate::text::tokens::{is_hex_colour, is_number};
use cubewright_core::cube::Case;
use cubewright_core::messages::{Phrase, message};
use cubewright_core::place::Place;
use cubewright_core::{Error, ErrorKind, FaceOrder, Remedy};
use fearless_simd::{Level, dispatch};

/// The rows that settle the layout: enough for the tallest tower at one pair a line, and fewer under a later header.
const FIRST_ROWS: usize = 2048;
const LATER_ROWS: usize = 64;

pub struct Source<'a> {
    lines: Lines<'a>,
    parser: Box<dyn Parser>,
    pub preamble: Preamble,
    pub out: Output,
    level: Level,
    /// The comments and titles since the last line of data.
    remarks: Remarks,
    line_after_gap: u64,
    /// Where the parser stopped within the current line.
    resume_at: Option<usize>,
    /// The line at which the layout was last chosen.
    started_at: u64,
    finished: bool,
}

impl<'a> Source<'a> {
    pub fn new(input: Input<'a>, task: Task, decisions: &mut Decisions) -> Result<Source<'a>, Error> {
        let mut lines = Lines::new(input, task.options.encoding);
        let (parser, preamble) = parse::choose(&mut lines, task, FIRST_ROWS, decisions)?;
        let (items, decisions, puzzles) = Default::default();
        let out = Output { task, items, decisions, due: None, has_words: false, puzzles, cubes: 0 };
        Ok(Source {
            lines,
            parser,
            preamble,
            out,
            level: Level::new(),
            remarks: Remarks::default(),
            line_after_gap: 0,
            resume_at: None,
            started_at: 0,
            finished: false,
        })
    }

    /// The order of six labels on a line.
    pub fn plain_order(&self) -> Used {
        if let Some(header) = &self.preamble.header
            && let Some(order) = header.order
        {
            (order, Origin::Named)
        } else if let Some(order) = self.out.task.options.faces {
            (order, Origin::Set)
        } else if let Some(order) = self.preamble.comment_order() {
            (order, Origin::Comment)
        } else {
            (self.out.task.job.face_order(), Origin::Assumed)
        }
    }

    /// The order of a cube that the parser has read.
    pub fn order_of(&self, cube: &parse::Cube) -> Result<Used, Error> {
        Ok(match (cube.listed, self.plain_order()) {
            (Listed::Named(order), _) => (order, Origin::Named),
            (Listed::InMarkedPairs, (order, Origin::Set)) if !order.lists_pairs() => {
                let error = cube
                    .place
                    .error(message!("pairs-order-conflict", order), Phrase("expected-order-in-pairs"));
                let kind = ErrorKind::OrderConflict { stated: FaceOrder::PAIRS, given: order };
                return Err(error.of_kind(kind).with_remedy(Remedy::UnsetOrder));
            }
            (Listed::InMarkedPairs, (order, Origin::Comment)) if !order.lists_pairs() => {
                (FaceOrder::PAIRS, Origin::Pairs)
            }
            (Listed::InMarkedPairs | Listed::InSpacedPairs, (_, Origin::Assumed)) => {
                (FaceOrder::PAIRS, Origin::Pairs)
            }
            (_, order) => order,
        })
    }

    /// Whether the next line may be read without the parser, should it be plain.
    fn is_between_plain_lines(&self) -> bool {
        self.parser.takes_plain_lines()
            && self.out.items.is_empty()
            && self.preamble.skipped.iter().all(|&skipped| skipped < self.lines.next_number())
    }

    /// As [`Lines::skim`], where the layout allows it.
    #[inline]
    pub fn skim(&mut self, take: impl FnMut(&str) -> Option<usize>) {
        if self.is_between_plain_lines() {
            self.lines.skim(take);
        }
    }

    /// Hands up to `most` lines of six plain words to `take`, until one is not so. It gets the text from the
    /// line's start, and the words' places in it.
    #[inline]
    pub fn plain_lines(&mut self, most: u64, mut take: impl FnMut(&str, Words)) -> Result<(), Error> {
        let mut left = if self.is_between_plain_lines() { most } else { 0 };
        let headings = match &self.preamble.headings {
            Some((_, text)) => Some(text.trim().trim_end_matches([',', ';'])),
            None if self.preamble.other_headers.is_some() => Some(""),
            None => None,
        };
        while left > 0 {
            dispatch!(self.level, simd => self.lines.skim(
                #[inline(always)]
                |text| {
                    let (words, length) = plain::short_line(simd, text.as_bytes())?;
                    if left == 0 || !is_data(text, &words, headings) {
                        return None;
                    }
                    take(text, words);
                    left -= 1;
                    Some(length)
                }
            ));
            if left == 0 || !self.lines.advance()? {
                break;
            }
            let text = self.lines.line().text;
            let Some(words) = plain::six_words(text).filter(|words| is_data(text, words, headings)) else {
                self.lines.step_back();
                break;
            };
            take(text, words);
            left -= 1;
        }
        Ok(())
    }

    /// As [`Assembler::take_chunk`](super::datasets::Assembler::take_chunk), where no line can be a header.
    pub fn take_chunk(
        &mut self,
        order: FaceOrder,
        cases: [Case; 2],
        admits: impl FnMut(usize) -> bool,
    ) -> Option<Chunk> {
        let Preamble { header, headings, other_headers, titles, .. } = &self.preamble;
        let may_have_header = header.is_some() || headings.is_some() || other_headers.is_some();
        let has_title_ahead = titles.last().is_some_and(|&title| title >= self.next_line());
        if may_have_header || has_title_ahead || self.resume_at.is_some() || !self.is_between_plain_lines() {
            return None;
        }
        let text = self.lines.at_hand();
        let extent = dispatch!(self.level, simd => Extent::of(simd, text, admits));
        if extent.datasets == 0 {
            return None;
        }
        let chunk = Chunk::new(text, extent, order, cases, self.level);
        self.lines.skip(extent.bytes, extent.lines);
        self.out.has_words |= extent.has_words;
        Some(chunk)
    }

    /// The next item. `due` is the number of cubes that the last count still promises, if there was one.
    pub fn next(&mut self, due: Option<u64>) -> Result<Item, Error> {
        self.out.due = due;
        loop {
            let read = if let Some(item) = self.out.items.pop_front() {
                return item;
            } else if self.finished {
                return Ok(Item::End);
            } else if self.resume_at.is_some() || self.lines.advance()? {
                self.read_line()
            } else {
                self.finished = true;
                self.parser.finish(&mut self.out)
            };
            if let Err(error) = read {
                self.out.items.push_back(Err(error));
            }
        }
    }

    /// After an error: what comes next, or `None` if there is no going on.
    pub fn recover(&mut self) -> Option<Recovery> {
        let recovery = self.parser.recover()?;
        if recovery == Recovery::NextDataset {
            self.out.items.clear();
        }
        // An error in the bytes themselves would come again for ever.
        if self.lines.advance().ok()? {
            self.lines.step_back();
        }
        Some(recovery)
    }

    /// The next item if it is a cube on the very next line and needs no waiting for.
    pub fn cube_at_hand(&mut self) -> Option<Place> {
        if self.is_between_plain_lines() && self.lines.is_ready() && self.lines.advance().ok()? {
            let line = self.lines.line();
            let is_cube = |words: &Words| {
                let [first, second] = [0, 1].map(|word| is_number(&line.text[words[word].clone()]));
                self.preamble.header.is_none()
                    && !plain::starts_with_name(line.text, words)
                    && (!first || second)
            };
            let place = plain::six_words(line.text).filter(is_cube).map(|_| line.whole());
            self.lines.step_back();
            return place;
        }
        match self.out.items.front() {
            Some(Ok(Item::Cube(cube))) => Some(cube.place.clone()),
            _ => None,
        }
    }

    pub fn next_line(&self) -> u64 {
        self.lines.next_number()
    }

    /// Whether more of the input has arrived, and all of that is comments but for a final 0.
    pub fn has_only_remarks_at_hand(&self) -> bool {
        let lines = self.lines.at_hand().lines().map(str::trim).filter(|line| !line.is_empty());
        let mut lines = lines.filter(|line| *line != "0").peekable();
        self.resume_at.is_none()
            && lines.peek().is_some()
            && lines.all(|line| line.starts_with(['#', '/', ';', '%']))
    }

    /// Refuses a row that starts as a comment does, among rows that do not.
    fn check_is_not_commented_out(&self) -> Result<(), Error> {
        let line = self.lines.line();
        let start = line.text.trim_start();
        if !(start.starts_with(['#', '%']) || start.starts_with("//"))
            || self.preamble.rows_look_like_comments
        {
            return Ok(());
        }
        let first = start.split(|c: char| !c.is_alphanumeric() && !"#!/".contains(c)).next().unwrap_or(start);
        // A spreadsheet shows a broken formula as `#REF!` or `#N/A`.
        if is_hex_colour(first) || first.ends_with('!') || first == "#N/A" {
            return Ok(());
        }
        self.out.doubt_cube(
            line.whole().ambiguous(Phrase("comment-or-cube"), Phrase("expected-no-commented-cube")),
        )
    }

    /// What the current line is, unless it is the parser's to read.
    fn aside(&self) -> Option<(Mark, Option<Phrase>)> {
        let (line, preamble) = (self.lines.line(), &self.preamble);
        let start = line.text.trim_start();
        let looks_like_a_comment = || {
            let row = Row::new(line, self.out.task.vocabulary());
            row.is_empty() || preamble.look.is_comment(&row)
        };
        if start.is_empty() {
            Some((Mark::Blank, None))
        } else if heads_a_puzzle(start) {
            Some((Mark::Boundary, Some(Phrase("decision-title"))))
        } else if preamble.titles.binary_search(&line.number).is_ok() {
            Some((Mark::Title, Some(Phrase("decision-title"))))
        } else if preamble.is_as_header(start) && (preamble.may_repeat || self.is_told_of_another()) {
            Some((Mark::Boundary, Some(Phrase("decision-header"))))
        } else if start.starts_with(['#', ';', '/', '`', '%'])
            && self.parser.is_comment(line.text).unwrap_or_else(looks_like_a_comment)
        {
            Some((Mark::Comment, Some(Phrase("decision-comment"))))
        } else {
            None
        }
    }

    fn is_after_gap(&self) -> bool {
        self.line_after_gap == self.lines.line().number
    }

    /// Whether another puzzle starts with the current line, by what the user has said of gaps.
    fn is_told_of_another(&self) -> bool {
        self.is_after_gap() && self.out.task.options.several == Some(true)
    }

    /// Where the colours are named as faces, the header's text after a gap may be a header again, or a cube.
    fn check_is_not_header_again(&self) -> Result<(), Error> {
        let (line, options) = (self.lines.line(), self.out.task.options);
        if self.is_after_gap() && options.several.is_none() && self.preamble.is_as_header(line.text) {
            let error = line.whole().ambiguous(Phrase("gap-may-divide"), Phrase("expected-counts"));
            return options.doubt(error.with_remedy(Remedy::SettlePuzzles));
        }
        Ok(())
    }

    /// Whether the current line is another header, or is something else that follows the tool's own table.
    fn starts_afresh(&self) -> bool {
        let (line, preamble) = (self.lines.line(), &self.preamble);
        let row = || Row::new(line, self.out.task.vocabulary());
        let leaves_table = preamble.header.as_ref().is_some_and(|header| {
            header.puzzle.is_some()
                && header.delimiter.is_some_and(|delimiter| !line.text.contains(delimiter))
        });
        let may_have_header = preamble.other_headers.is_some() || self.out.due == Some(0);
        (may_have_header && may_name_faces(line.text) && preamble.is_other_header(&row()))
            || (leaves_table && (row().cells.len() == 6 || row().number().is_some()))
    }

    /// Makes a gap of the current line.
    fn take_aside(&mut self, mark: Mark, decision: Option<Phrase>) -> Result<(), Error> {
        if !self.is_after_gap() {
            self.remarks = Remarks::default();
        }
        let line = self.lines.line();
        self.line_after_gap = line.number + 1;
        if matches!(mark, Mark::Comment | Mark::Title) {
            self.remarks.add(line.number, line.text);
        }
        if let Some(decision) = decision {
            self.out.decisions.note(line.number, || decision);
        }
        if mark == Mark::Title || (mark == Mark::Boundary && heads_a_puzzle(line.text)) {
            self.out.decisions.title(line.number, line.text);
        }
        self.parser.before_gap(mark, &mut self.out)?;
        if mark == Mark::Boundary {
            self.out.puzzles.clear();
        }
        self.out.push(Item::Gap(Gap { mark, line: line.number, statement: self.remarks.statement() }));
        Ok(())
    }

    /// Ends the puzzle, and chooses a layout again from the current line on.
    fn start_afresh(&mut self) -> Result<(), Error> {
        self.started_at = self.lines.line().number;
        self.parser.finish(&mut self.out)?;
        self.out.puzzles.clear();
        self.out.push(Item::Gap(Gap::new(Mark::Boundary, self.started_at)));
        self.lines.step_back();
        let task = Task { has_size: false, options: self.out.task.options.header(None), ..self.out.task };
        (self.parser, self.preamble) =
            parse::choose(&mut self.lines, task, LATER_ROWS, &mut self.out.decisions)?;
        self.preamble.other_headers.get_or_insert(false);
        Ok(())
    }

    fn read_line(&mut self) -> Result<(), Error> {
        let (line, offset) = (self.lines.line(), self.resume_at.take());
        if offset.is_none() && !self.parser.is_mid_text() {
            if self.preamble.skipped.contains(&line.number) {
                return Ok(());
            } else if let Some((mark, decision)) = self.aside() {
                return self.take_aside(mark, decision);
            } else if line.number > self.started_at && self.starts_afresh() {
                return self.start_afresh();
            }
            self.check_is_not_header_again()?;
            self.check_is_not_commented_out()?;
        }
        match self.parser.read(line, offset.unwrap_or(0), &mut self.out)? {
            Step::NextLine => {}
            Step::Resume(offset) => self.resume_at = Some(offset),
            Step::HandOver(parser) => {
                self.parser = parser;
                self.resume_at = Some(0);
            }
        }
        Ok(())
    }
}

/// Whether six plain words are neither a named cube nor, if there may be one, a header.
#[inline(always)]
fn is_data(text: &str, words: &Words, headings: Option<&str>) -> bool {
    let names_a_face = |word: &std::ops::Range<usize>| match text.as_bytes()[word.clone()] {
        [letter] => b"udfblrtnsew".contains(&letter.to_ascii_lowercase()),
        _ => face_named(&text[word.clone()]).is_some(),
    };
    let may_be_header = |headings| {
        headings == &text[..words[5].end]
            || (words.iter().all(names_a_face) && may_name_faces(&text[..words[5].end]))
    };
    !plain::starts_with_name(text, words) && !headings.is_some_and(may_be_header)
}
