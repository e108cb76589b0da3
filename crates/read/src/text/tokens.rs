//! A line to words and punctuation.

use super::names::{face_named, names_one_cube};
use cubewright_core::text::csv;
pub(crate) use cubewright_core::text::{is_blank, is_number};
use std::borrow::Cow;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    /// Without its quotes and escapes.
    pub text: Cow<'a, str>,
    pub span: Range<usize>,
    pub quoted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Word(Word<'a>),
    /// A comma, semicolon, bar or tab.
    Delimiter(char),
    /// `:` or `=` after a name or a key.
    Colon,
    /// An opening bracket, given as the one that closes it.
    Open(char),
    Close(char),
    UnclosedQuote,
}

/// The tokens of a line up to its comment, each with where it starts.
#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    pub offset: usize,
    /// Whether `1,000` is one word.
    pub thousands: bool,
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−')
}

pub fn is_hex_colour(text: &str) -> bool {
    text.strip_prefix('#')
        .is_some_and(|hex| matches!(hex.len(), 3 | 4 | 6 | 8) && hex.bytes().all(|b| b.is_ascii_hexdigit()))
}

/// The digits of a supply such as `x200`.
pub fn supply_digits(text: &str) -> Option<&str> {
    text.strip_prefix(['x', 'X', '×', '*']).filter(|digits| digits.starts_with(|c: char| c.is_ascii_digit()))
}

fn punctuation(c: char) -> Option<Token<'static>> {
    Some(match c {
        ',' | ';' | '|' | '\t' => Token::Delimiter(c),
        '，' | '、' => Token::Delimiter(','),
        '(' => Token::Open(')'),
        '[' => Token::Open(']'),
        '{' => Token::Open('}'),
        ')' | ']' | '}' => Token::Close(c),
        _ => return None,
    })
}

fn closing_quote(c: char) -> Option<char> {
    match c {
        '"' | '\'' | '`' => Some(c),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, offset: usize) -> Tokens<'a> {
        Tokens { text, offset, thousands: false }
    }

    fn starts_comment(&self, rest: &str) -> bool {
        let after = rest.strip_prefix('#').or_else(|| rest.strip_prefix("//"));
        // In a Markdown table, `#` heads the index column.
        after.is_some_and(|after| after.is_empty() || after.starts_with([' ', '\u{a0}']))
            && !self.text.starts_with('|')
    }

    fn quoted(&mut self, rest: &'a str, open: char, close: char) -> Token<'a> {
        let inner = &rest[open.len_utf8()..];
        let mut chars = inner.char_indices().peekable();
        let mut escaped = false;
        while let Some((at, c)) = chars.next() {
            // Lists escape with a backslash, and spreadsheets by doubling the quote.
            if c == '\\' || (c == '"' && close == '"' && chars.peek().is_some_and(|&(_, next)| next == '"')) {
                escaped = chars.next().is_some();
            } else if c == close {
                let span = self.offset..self.offset + open.len_utf8() + at + close.len_utf8();
                self.offset = span.end;
                let text = if escaped {
                    unescaped(&inner[..at]).into()
                } else {
                    inner[..at].trim_matches(is_blank).into()
                };
                return Token::Word(Word { text, span, quoted: true });
            }
        }
        self.offset = self.text.len();
        Token::UnclosedQuote
    }

    fn word_length(&self, rest: &str) -> usize {
        let mut length = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        while let Some(c) = rest[length..].chars().next() {
            let word = &rest[..length];
            let after = &rest[length + c.len_utf8()..];
            length += match c {
                '(' => match arguments_length(after) {
                    Some(inner) => inner + 2,
                    None => break,
                },
                ',' if (self.thousands || supply_digits(word).is_some()) && groups_thousands(word, after) => {
                    1
                }
                ':' | '=' if length > 0 && self.ends_name(word, after) => break,
                c if is_blank(c) || punctuation(c).is_some() => break,
                c => c.len_utf8(),
            };
        }
        length
    }

    /// Whether the `=` that `rest` starts with is a part of a label such as `=1+1`, and follows no name or key.
    fn is_sign(&self, rest: &str) -> bool {
        let before = &self.text[self.text.floor_char_boundary(self.offset.saturating_sub(32))..self.offset];
        let last_word = before.split_whitespace().next_back().unwrap_or_default();
        let follows_name = (last_word.len() > 1 && face_named(last_word).is_some())
            || (before.contains(char::is_alphabetic) && names_one_cube(before.trim()));
        let stands_apart = before.chars().next_back().is_none_or(|c| is_blank(c) || punctuation(c).is_some());
        rest.strip_prefix('=').is_some_and(|after| after.starts_with(char::is_alphanumeric))
            && stands_apart
            && !follows_name
    }

    /// Inside a word a colon is part of a label, unless it follows a face's name or a line's number.
    fn ends_name(&self, word: &str, after: &str) -> bool {
        let Some(next) = after.chars().next() else { return true };
        let is_line_number = || {
            self.offset + word.len() < 16
                && word.ends_with(|c: char| c.is_ascii_digit())
                && !after.contains([':', '='])
        };
        is_blank(next)
            || punctuation(next).is_some()
            || closing_quote(next).is_some()
            || face_named(word).is_some()
            || is_line_number()
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let rest = self.text[self.offset..].trim_start_matches(|c| c != '\t' && is_blank(c));
        self.offset = self.text.len() - rest.len();
        let start = self.offset;
        let first = rest.chars().next()?;
        if self.starts_comment(rest) {
            return None;
        }
        if let Some((label, length)) = guarded_cell(rest) {
            self.offset += length;
            return Some((
                start,
                Token::Word(Word { text: label.into(), span: start..self.offset, quoted: true }),
            ));
        }
        if let Some(close) = closing_quote(first) {
            return Some((start, self.quoted(rest, first, close)));
        }
        let is_colon = first == ':' || (first == '=' && !self.is_sign(rest));
        let mark = if is_colon { Some(Token::Colon) } else { punctuation(first) };
        if let Some(token) = mark {
            self.offset += first.len_utf8();
            return Some((start, token));
        }
        self.offset += self.word_length(rest);
        let span = start..self.offset;
        Some((start, Token::Word(Word { text: self.text[span.clone()].into(), span, quoted: false })))
    }
}

/// A cell such as `'=1+1`, whose apostrophe keeps a spreadsheet from working it out and opens no quote, with its length.
fn guarded_cell(rest: &str) -> Option<(&str, usize)> {
    let after = rest.strip_prefix('\'')?;
    let length = 1 + after.find([',', ';', '\t', '\'']).unwrap_or(after.len());
    let label = csv::unguarded(&rest[..length])?;
    if rest[length..].starts_with('\'') { None } else { Some((label.trim_end(), length)) }
}

/// The length of what stands in the brackets of a label such as `rgb(0,0,255)`; a cube has more parts.
fn arguments_length(after: &str) -> Option<usize> {
    let length = after.bytes().take(40).position(|byte| byte == b')')?;
    let parts = after[..length].split([',', ' ']).filter(|part| !part.is_empty()).count();
    let is_flat = !after[..length].contains(['(', '[', '{', '"', '\'']);
    if parts <= 4 && is_flat { Some(length) } else { None }
}

fn groups_thousands(word: &str, after: &str) -> bool {
    word.ends_with(|c: char| c.is_ascii_digit())
        && after.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3
}

fn unescaped(inner: &str) -> String {
    let plain = || inner.replace("\"\"", "\"").replace("\\'", "'");
    serde_json::from_str(&format!("\"{inner}\"")).unwrap_or_else(|_| plain())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sketch(text: &str) -> String {
        let show = |(_, token)| match token {
            Token::Word(word) => format!("<{}>", word.text),
            Token::Delimiter(c) | Token::Close(c) => c.to_string(),
            Token::Colon => ":".into(),
            Token::Open(_) => "(".into(),
            Token::UnclosedQuote => "?".into(),
        };
        Tokens::new(text, 0).map(show).collect()
    }

    #[test]
    fn lines_split_into_words_and_punctuation() {
        assert_eq!(sketch("cube #1:\u{a0}#d22 a:b # note"), "<cube><#1>:<#d22><a:b>");
        assert_eq!(sketch(r#"x = ['sky blue', "a""b", "\ube68"] // end"#), "<x>:(<sky blue>,<a\"b>,<빨>]");
        assert_eq!(sketch("rgb(1, 2, 3);Cube(a,b,c,d,e)"), "<rgb(1, 2, 3)>;<Cube>(<a>,<b>,<c>,<d>,<e>)");
        assert_eq!(sketch("=1+1 a,=A1 top =b"), "<=1+1><a>,<=A1><top>:<b>");
        assert_eq!(sketch("U=red 1,000 x1,000 'open"), "<U>:<red><1>,<000><x1,000>?");
    }
}
