//! Several labels in one word.

use super::tokens::{Word, is_blank, is_dash};
use unicode_normalization::UnicodeNormalization;

pub const LONGEST_LABEL: usize = 256;

/// The two labels of `a-b`.
pub fn dashed_pair(text: &str) -> Option<[String; 2]> {
    let (a, b) = text.split_once(is_dash)?;
    let pair = [a, b].map(|label| label.trim_matches(is_blank));
    if pair.contains(&"") || b.contains(is_dash) {
        return None;
    }
    Some(pair.map(str::to_owned))
}

/// The two labels of `RG`. Two characters of other kinds are more often one word or number.
pub fn letter_pair(text: &str) -> Option<[String; 2]> {
    match *text.as_bytes() {
        [b'A'..=b'Z' | b'?', b'A'..=b'Z' | b'?'] | [b'a'..=b'z' | b'?', b'a'..=b'z' | b'?'] => {
            Some([text[..1].to_owned(), text[1..].to_owned()])
        }
        _ => None,
    }
}

/// The six labels of three pairs.
pub fn from_pairs(pairs: impl Iterator<Item = Option<[String; 2]>>) -> Option<[String; 6]> {
    pairs.collect::<Option<Vec<_>>>()?.into_flattened().try_into().ok()
}

/// How one word holds six labels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    RunTogether,
    /// Apart, within one pair of quotes.
    Apart,
}

/// A whole cube in one word.
pub fn cube_in_word(word: &Word) -> Option<([String; 6], Spelling)> {
    let text = &word.text;
    if text.len() > 8 * LONGEST_LABEL {
        return None;
    }
    if word.quoted && text.contains(is_blank) {
        let labels = text.split(if text.contains(',') { |c| c == ',' } else { is_blank }).map(str::trim);
        let labels: Vec<String> = labels.filter(|label| !label.is_empty()).map(str::to_owned).collect();
        return Some((labels.try_into().ok()?, Spelling::Apart));
    }
    let is_letter =
        |c: char| c.is_alphanumeric() || c == '?' || (!c.is_ascii() && !is_dash(c) && !is_blank(c));
    let mut letters = Vec::new();
    for c in text.strip_suffix('.').unwrap_or(text).nfc() {
        if !is_letter(c) {
            return None;
        }
        letters.push(String::from(c));
    }
    Some((letters.try_into().ok()?, Spelling::RunTogether))
}
