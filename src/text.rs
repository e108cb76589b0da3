//! Users' text, made safe to show.

use crate::messages::{Phrase, say};
use std::borrow::Cow;
use std::fmt;
use unicode_width::UnicodeWidthStr;

/// Characters that steer a terminal or reorder the text around them, or that XML forbids.
pub(crate) fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(c, '\u{61c}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The text with control characters written as escapes such as `\u{1b}`, so that it is safe on a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return text.into();
    }
    text.chars().map(|c| if is_unsafe(c) { c.escape_unicode().to_string() } else { c.into() }).collect()
}

/// Printable, shortened and in backticks, for a message.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("`{}…`", printable(&text[..cut])),
        None => format!("`{}`", printable(text)),
    }
}

/// JSON with the unsafe characters that it allows raw written as escapes too.
pub(crate) fn json_safe(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return text.into();
    }
    text.chars().map(|c| if is_unsafe(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() }).collect()
}

/// A label as one word of input: in quotes, if it would otherwise be read as something else.
pub(crate) fn as_word(label: &str) -> Cow<'_, str> {
    let is_mark = |c: char| c.is_whitespace() || is_unsafe(c) || ",;|:=()[]{}\"'`“‘，、%\\".contains(c);
    let body = label
        .strip_prefix('#')
        .filter(|hex| matches!(hex.len(), 3 | 6) && hex.bytes().all(|byte| byte.is_ascii_hexdigit()));
    if body.is_some() || !(label.is_empty() || label.contains(is_mark) || label.starts_with(['#', '/'])) {
        return label.into();
    }
    json_safe(&serde_json::Value::from(label).to_string()).into_owned().into()
}

/// Columns that the text takes on a terminal.
pub(crate) fn width(text: &str) -> usize {
    text.width()
}

/// Breaks text into lines that `measure` finds no wider than `most`: after spaces and hyphens, and within words if it must.
pub(crate) fn wrapped(text: &str, most: f64, measure: impl Fn(&str) -> f64) -> Vec<String> {
    let mut lines = vec![String::new()];
    let mut before = ' ';
    // A minus sign stays with its number.
    let may_break = |c: char| (c == '-') & (std::mem::replace(&mut before, c) != ' ') || c == ' ';
    for word in text.split_inclusive(may_break) {
        let pieces = if measure(word.trim_end()) <= most {
            vec![word]
        } else {
            word.split_inclusive(|_| true).collect()
        };
        for piece in pieces {
            match lines
                .last_mut()
                .filter(|line| line.is_empty() || measure(line) + measure(piece.trim_end()) <= most)
            {
                Some(line) => line.push_str(piece),
                None => lines.push(piece.to_owned()),
            }
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

/// Counts from 0 as a, b, …, z, aa, ab, …
pub(crate) fn letters(number: usize) -> String {
    let mut text = (number / 26).checked_sub(1).map(letters).unwrap_or_default();
    text.push(char::from(b'a' + (number % 26) as u8));
    text
}

/// A number with commas between its thousands.
pub(crate) fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (position, digit) in digits.chars().enumerate() {
        if position > 0 && (digits.len() - position).is_multiple_of(3) && text != "-" {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// The key of a message that counts something, given `$number` and its `$form`, `one` or `other`.
#[derive(Clone, Copy)]
pub(crate) struct Noun(pub &'static str);

/// "1 cube", "2 cubes".
pub(crate) fn counted(number: impl ToString, noun: Noun) -> String {
    noun.with_digits(&grouped(number))
}

impl Noun {
    pub fn with_digits(self, number: &str) -> String {
        say!(self.0, number, form = if number == "1" { "one" } else { "other" })
    }
}

/// "a", "a and b", "a, b and c".
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { say!("list-and-last", items = items.join(", "), last) }
}

/// Text that names none of the things that it may.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    text: String,
    expected: Phrase,
}

impl UnknownName {
    pub(crate) fn new(text: &str, expected: Phrase) -> UnknownName {
        UnknownName { text: text.to_owned(), expected }
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!("expected-not", expected = self.expected, text = quoted(&self.text)))
    }
}

impl std::error::Error for UnknownName {}

/// Serialises a type as it prints, and deserialises it as it parses.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?
                    .parse()
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;

/// Prints, parses and serialises a type with `ALL` and `name` by that name.
macro_rules! named_as_text {
    ($type:ty, $expected:expr) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                let named = Self::ALL.iter().copied().find(|value| value.name() == name);
                named.ok_or_else(|| $crate::UnknownName::new(name, $expected))
            }
        }

        $crate::text::serde_as_text!($type);
    };
}
pub(crate) use named_as_text;

/// For `#[serde(with)]`: a number as a decimal string, which no JSON reader rounds.
pub(crate) mod decimal {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use std::{fmt::Display, str::FromStr};

    pub fn serialize<S: Serializer>(number: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(number)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}
