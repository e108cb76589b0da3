//! The fast path: a line of plain words with one kind of separator, which needs no other stage.

use super::item::LONGEST_LABEL;
use super::row::is_cube_noun;

const OTHER: u8 = 0;
const LETTER: u8 = 1;
const SEPARATOR: u8 = 2;

/// Bytes that may start a blank, a dash, a quote or other punctuation outside ASCII count as other.
static CLASSES: [u8; 256] = {
    let mut classes = [OTHER; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            0xC2 | 0xE1..=0xE3 | 0xEF => OTHER,
            b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'-' | b'_' | 0x80.. => LETTER,
            b' ' | b',' | b';' | b'\t' => SEPARATOR,
            _ => OTHER,
        };
        byte += 1;
    }
    classes
};

/// The line's six words, and what follows them after a separator.
#[inline]
pub fn six_words(text: &str) -> Option<([&str; 6], &str)> {
    let bytes = text.as_bytes();
    let (mut words, mut start, mut separator) = ([""; 6], 0, None);
    for word in &mut words {
        let length =
            bytes.get(start..)?.iter().take_while(|&&byte| CLASSES[usize::from(byte)] == LETTER).count();
        let after = bytes.get(start + length);
        let ends_well = after.is_none_or(|byte| {
            CLASSES[usize::from(*byte)] == SEPARATOR && *separator.get_or_insert(byte) == byte
        });
        if !ends_well || length == 0 || length > LONGEST_LABEL {
            return None;
        }
        *word = &text[start..start + length];
        start += length + 1;
    }
    let is_named = words[0].len() > 2 && words[1].as_bytes()[0].is_ascii_digit() && is_cube_noun(words[0]);
    (!is_named).then(|| (words, text.get(start..).unwrap_or_default()))
}
