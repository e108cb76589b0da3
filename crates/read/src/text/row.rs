//! A line's tokens to cells. What the cells mean is left to the layout.

use super::lines::Line;
use super::names::{face_named, is_cube_noun};
use super::tokens::{Token, Tokens, Word, is_blank, is_dash, is_number, supply_digits};
use crate::task::Vocabulary;
use std::borrow::Cow;
use std::ops::Range;

/// Longer lines can only be lists in brackets, wrapped contest input or cubes of one word each, which all stream.
const MOST_WORDS: usize = 4096;

pub struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<Word<'a>>,
    /// What stood before the cells: `Cube 1:`, `1.`, `cubes =`.
    pub name: Option<&'a str>,
    /// A die's `x200`, without the `x`.
    pub supply: Option<Word<'a>>,
    /// The first comma, semicolon, bar or tab between two cells.
    pub delimiter: Option<char>,
    /// Where two delimiters have nothing between them.
    pub empty_cell: Option<usize>,
    pub unclosed_quote: Option<usize>,
    /// It has brackets or face names as keys, so its cells are only a flat view of it.
    pub structured: bool,
    /// Words between two delimiters were taken as one cell, or as several.
    pub joined: bool,
    pub regrouped: bool,
    pub too_long: bool,
}

impl<'a> Row<'a> {
    pub fn new(line: Line<'a>, vocabulary: Vocabulary) -> Row<'a> {
        let mut tokens = Tokens::new(line.text, 0);
        if vocabulary == Vocabulary::Numbers && line.text.contains(',') {
            tokens.thousands = true;
            let row = Row::split(line, tokens.clone(), vocabulary);
            if row.cells.len() >= 6 && !row.structured {
                return row;
            }
            tokens.thousands = false;
        }
        Row::split(line, tokens, vocabulary)
    }

    fn split(line: Line<'a>, tokens: Tokens<'a>, vocabulary: Vocabulary) -> Row<'a> {
        let mut row = Row {
            line,
            cells: Vec::with_capacity(8),
            name: None,
            supply: None,
            delimiter: None,
            empty_cell: None,
            unclosed_quote: None,
            structured: false,
            joined: false,
            regrouped: false,
            too_long: false,
        };
        if is_rule(line.text) {
            return row;
        }

        // For each word, the delimiter before it.
        let mut delimiters = Vec::with_capacity(8);
        let mut pending = Vec::new();
        for (start, token) in tokens {
            match token {
                Token::Word(word) if word.text.is_empty() => {}
                Token::Word(word) => {
                    // Tabs may only line the cells up, so they count where nothing else does.
                    let mut marks = pending.iter().filter(|&&(_, mark)| mark != '\t');
                    let mark = if row.cells.is_empty() { None } else { marks.next().or(pending.first()) };
                    if mark.is_some()
                        && let Some(&(at, _)) = marks.next()
                    {
                        row.empty_cell.get_or_insert(at);
                    }
                    delimiters.push(mark.map(|&(_, mark)| mark));
                    pending.clear();
                    row.cells.push(word);
                }
                Token::Delimiter(mark) if pending.len() < 8 => pending.push((start, mark)),
                Token::Delimiter(_) => {}
                Token::Close(')') if row.name.is_none() && !row.structured && row.number().is_some() => {
                    row.take_name(1, &mut delimiters)
                }
                Token::Colon if row.name.is_none() && !row.structured => {
                    row.take_name(row.cells.len(), &mut delimiters);
                    let key = row.name.and_then(|name| name.rsplit(is_blank).next());
                    row.structured = key.is_some_and(|key| key.len() > 2 && face_named(key).is_some());
                }
                Token::Colon | Token::Open(_) | Token::Close(_) => row.structured = true,
                Token::UnclosedQuote => row.unclosed_quote = Some(start),
            }
            if row.cells.len() > MOST_WORDS || (row.structured && row.cells.len() > 64) {
                row.too_long = true;
                break;
            }
        }
        row.take_name(row.unmarked_name_length(), &mut delimiters);
        if vocabulary == Vocabulary::Numbers {
            row.take_supply();
        }
        delimiters.truncate(row.cells.len());
        row.group(delimiters);
        row
    }

    fn take_name(&mut self, words: usize, delimiters: &mut Vec<Option<char>>) {
        if words > 0 {
            self.name = Some(&self.line.text[self.cells[0].span.start..self.cells[words - 1].span.end]);
            self.cells.drain(..words);
            delimiters.drain(..words);
        }
    }

    /// The words of a name with no colon after it: `Cube 1`, `1.` or a list's bullet.
    fn unmarked_name_length(&self) -> usize {
        match &self.cells[..] {
            _ if self.name.is_some() => 0,
            [noun, number, ..]
                if is_cube_noun(&noun.text) && is_number(number.text.trim_matches(['#', '.'])) =>
            {
                2
            }
            [first, _, ..] if !first.quoted && first.text.strip_suffix('.').is_some_and(is_number) => 1,
            [first, ..]
                if matches!(&*first.text, "-" | "*" | "•") && matches!(self.cells.len(), 2 | 4 | 7) =>
            {
                1
            }
            _ => 0,
        }
    }

    fn take_supply(&mut self) {
        let words = match &self.cells[..] {
            [_, .., last] if supply_digits(&last.text).is_some() => 1,
            [_, _, _, .., mark, _] if matches!(&*mark.text, "x" | "X" | "×" | "*") => 2,
            _ => return,
        };
        self.supply = self.cells.drain(self.cells.len() - words..).next_back();
        if let Some(supply) = &mut self.supply {
            supply.text = supply_digits(&supply.text).unwrap_or(&supply.text).to_owned().into();
        }
    }

    /// Joins `R - G`, and the words between two delimiters unless they are plainly labels of their own.
    fn group(&mut self, delimiters: Vec<Option<char>>) {
        self.delimiter = delimiters.iter().skip(1).find_map(|&mark| mark);
        let is_lone_dash =
            |word: &Word| !word.quoted && word.text.chars().count() == 1 && word.text.starts_with(is_dash);
        let spaced_dashes = self.delimiter.is_none()
            && matches!(self.cells.len(), 9 | 10)
            && self.cells.iter().rev().skip(1).step_by(3).take(3).all(is_lone_dash);
        if spaced_dashes {
            let has_index = self.cells.len() == 10;
            return self.join(if has_index { vec![1, 3, 3, 3] } else { vec![3, 3, 3] });
        }
        if self.delimiter.is_none() || delimiters.iter().skip(1).all(Option::is_some) {
            return;
        }
        let sizes: Vec<usize> = delimiters.chunk_by(|_, next| next.is_none()).map(<[_]>::len).collect();
        let only_tabs = delimiters.iter().flatten().all(|&mark| mark == '\t');
        let are_pairs =
            sizes.len() <= 4 && self.cells.iter().filter(|word| word.text.contains(is_dash)).count() == 3;
        let sorted_evenly = matches!(sizes[..], [2, 2, 2] | [1, 2, 2, 2] | [1, 2, 2, 1] | [3, 3] | [1, 6]);
        self.regrouped = sizes.len() < 6 && !are_pairs && (sorted_evenly || only_tabs);
        if !self.regrouped {
            self.joined = true;
            self.join(sizes);
        }
    }

    fn join(&mut self, sizes: Vec<usize>) {
        let mut words = std::mem::take(&mut self.cells).into_iter();
        for size in sizes {
            let Some(first) = words.next() else { break };
            match words.by_ref().take(size - 1).last() {
                Some(last) => {
                    let span = first.span.start..last.span.end;
                    self.cells.push(Word { text: self.line.text[span.clone()].into(), span, quoted: false });
                }
                None => self.cells.push(first),
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.name.is_none() && !self.structured && self.unclosed_quote.is_none()
    }

    /// The row's value if it is one number and nothing else. Very large ones saturate.
    pub fn number(&self) -> Option<u64> {
        match &self.cells[..] {
            [cell] if is_number(&cell.text) && !self.structured => {
                Some(cell.text.parse().unwrap_or(u64::MAX))
            }
            _ => None,
        }
    }

    /// Only words with blanks between them, as in a contest's input.
    pub fn is_bare(&self) -> bool {
        let is_bare =
            |(_, token)| matches!(token, Token::Word(Word { quoted: false, .. }) | Token::Delimiter('\t'));
        self.name.is_none() && self.supply.is_none() && Tokens::new(self.line.text, 0).all(is_bare)
    }

    /// Each word by itself, however the cells group them.
    pub fn words(&self) -> impl Iterator<Item = Cow<'a, str>> + Clone + use<'a> {
        Tokens::new(self.line.text, 0).filter_map(|(_, token)| match token {
            Token::Word(word) => Some(word.text),
            _ => None,
        })
    }

    pub fn span(&self) -> Range<usize> {
        let ends = self.cells.first().zip(self.cells.last());
        ends.map_or(0..self.line.text.len(), |(first, last)| first.span.start..last.span.end)
    }

    /// Whether the last six cells stand in three pairs, set apart by wider gaps or by another delimiter.
    pub fn has_pair_gaps(&self) -> bool {
        let Some(six) = self.cells.last_chunk::<6>() else { return false };
        let gaps: [&str; 5] =
            std::array::from_fn(|i| &self.line.text[six[i].span.end..six[i + 1].span.start]);
        let widths = gaps.map(|gap| gap.chars().map(|c| if c == '\t' { 8 } else { 1 }).sum::<usize>());
        let is_wider = widths[1].min(widths[3]) > widths[0].max(widths[2]).max(widths[4]);
        is_wider
            || (gaps[0] == gaps[2]
                && gaps[2] == gaps[4]
                && gaps[1] == gaps[3]
                && gaps[0].trim() != gaps[1].trim())
    }
}

/// A table's ruled line or a Markdown code fence.
pub fn is_rule(text: &str) -> bool {
    let text = text.trim_matches(is_blank);
    let is_drawn = text.chars().all(|c| matches!(c, '-' | '=' | '+' | '|' | ':' | ' ' | '─' | '┼'));
    let is_long = || {
        ["--", "==", "──", ":-", "-:"].iter().any(|stroke| text.contains(stroke))
            || (text.starts_with('|') && !text.contains('+'))
    };
    (is_drawn && is_long()) || text.starts_with("```")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(text: &str) -> Row<'_> {
        Row::new(
            Line { number: 1, text },
            if text.contains(" x") { Vocabulary::Numbers } else { Vocabulary::Labels },
        )
    }

    #[test]
    fn names_delimiters_and_supplies_are_set_apart() {
        for (text, name, cells) in [
            ("Cube 1: a b", Some("Cube 1"), "a/b"),
            ("2) a b", Some("2"), "a/b"),
            ("cube #3 a b", Some("cube #3"), "a/b"),
            (";sky blue;a;b;c;d;e;;", None, "sky blue/a/b/c/d/e"),
            ("| a b | c d | e f |", None, "a/b/c/d/e/f"),
            ("a - b, c - d, e - f", None, "a - b/c - d/e - f"),
            ("1,000 2 3 4 5 6 x 7", None, "1,000/2/3/4/5/6"),
            ("100,200,300,400,500,600 x7", None, "100/200/300/400/500/600"),
            ("|---|:-:|", None, ""),
        ] {
            let found: Vec<String> = row(text).cells.iter().map(|cell| cell.text.to_string()).collect();
            assert_eq!((row(text).name, found.join("/").as_str()), (name, cells));
        }
    }

    #[test]
    fn pairs_need_both_gaps_wider_than_all_three_others() {
        assert!(
            ["a b  c d  e f", "a,b c,d e,f", "a b\tc d\te f"].iter().all(|text| row(text).has_pair_gaps())
        );
        assert!(
            !["a b c d e f", "a b  c d e f", "a  b  c d  e f"].iter().any(|text| row(text).has_pair_gaps())
        );
    }
}
