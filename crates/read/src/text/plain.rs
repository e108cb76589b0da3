//! The fast path: a line of plain words or numbers with one kind of separator, which needs no other stage.

use super::labels::LONGEST_LABEL;
use super::lines::line_end;
use super::names::is_cube_noun;
use fearless_simd::{prelude::*, u8x64};
use std::ops::Range;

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

/// Where a line's six words are.
pub type Words = [Range<usize>; 6];

/// The line's six words. One more separator may end it.
#[inline]
pub fn six_words(text: &str) -> Option<Words> {
    let bytes = text.as_bytes();
    let mut words = Words::default();
    let mut start = 0;
    let mut separator = None;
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
        *word = start..start + length;
        start += length + 1;
    }
    if start >= text.len() { Some(words) } else { None }
}

/// Which of the first 64 bytes are no part of a plain word in ASCII, as bits.
#[inline(always)]
pub fn word_ends<S: Simd>(simd: S, text: &[u8]) -> u64 {
    let bytes = u8x64::from_slice(simd, &text[..64]);
    let letters = ((bytes | 0x20) - b'a').simd_lt(26)
        | (bytes - b'0').simd_lt(10)
        | bytes.simd_eq(b'-')
        | bytes.simd_eq(b'_');
    !letters.to_bitmask()
}

/// As [`six_words`], for the line that `text` starts with if it is ASCII and within 64 bytes, which are
/// classed at once. Also gives the line's length.
#[inline(always)]
pub fn short_line<S: Simd>(simd: S, text: &[u8]) -> Option<(Words, usize)> {
    let first: &[u8; 64] = text.first_chunk()?;
    let mut others = word_ends(simd, first);
    let mut words = Words::default();
    let mut start = 0;
    let separator = *first.get(others.trailing_zeros() as usize)?;
    let mut is_plain = CLASSES[usize::from(separator)] == SEPARATOR;
    for (index, word) in words.iter_mut().enumerate() {
        let end = others.trailing_zeros() as usize;
        is_plain &= (end > start) & (index == 5 || first[end % 64] == separator);
        *word = start..end;
        start = end + 1;
        others = others & others.wrapping_sub(1);
    }
    let end = words[5].end;
    if !is_plain || end >= 64 {
        return None;
    }
    Some((words, end + line_end(&text[end..])?))
}

/// Whether the first two words are a cube's name, as in `Cube 1 a b c d`.
#[inline(always)]
pub fn starts_with_name(text: &str, [first, second, ..]: &Words) -> bool {
    text.as_bytes()[second.start].is_ascii_digit() && first.len() > 2 && is_cube_noun(&text[first.clone()])
}

/// The six numbers and the supply that `text` starts with, and the length of their line. It declines
/// near the end of `text`, since it looks at eight bytes at a time.
#[inline(always)]
pub fn die_line(text: &[u8]) -> Option<([i64; 6], Option<u64>, usize)> {
    let mut numbers = [0; 6];
    let mut separator = 0;
    let mut at = 0;
    for (index, number) in numbers.iter_mut().enumerate() {
        let negative = *text.get(at)? == b'-';
        at += usize::from(negative);
        let (magnitude, length) = leading_number(&text[at..])?;
        *number = if negative { -(magnitude as i64) } else { magnitude as i64 };
        at += length;
        if index == 0 {
            separator = text[at];
            if CLASSES[usize::from(separator)] != SEPARATOR {
                return None;
            }
        }
        if text[at] == separator {
            at += 1;
        } else if index < 5 {
            return None;
        }
    }
    let mut supply = None;
    if text.get(at - 1..at + 1)? == [separator, b'x'] {
        let (number, length) = leading_number(&text[at + 1..])?;
        supply = Some(number);
        at = at + 1 + length;
    }
    Some((numbers, supply, at + line_end(&text[at..])?))
}

/// The value and length of up to 15 digits, which some other byte follows.
#[inline(always)]
fn leading_number(text: &[u8]) -> Option<(u64, usize)> {
    let (high, length) = leading_digits(text.first_chunk()?);
    if length < 8 {
        return if length > 0 { Some((high, length)) } else { None };
    }
    let (low, more) = leading_digits(text[8..].first_chunk()?);
    if more < 8 { Some((high * 10u64.pow(more as u32) + low, 8 + more)) } else { None }
}

/// The value and number of the digits that eight bytes start with, found without a branch on each.
#[inline(always)]
fn leading_digits(bytes: &[u8; 8]) -> (u64, usize) {
    const EACH_BYTE: u64 = u64::MAX / 255;
    let values = u64::from_le_bytes(*bytes) ^ (EACH_BYTE * u64::from(b'0'));
    // A digit is now its value. Adding 0x76 to a byte sets its top bit if it is 10 or more.
    let over_nine = (values | values.wrapping_add(EACH_BYTE * 0x76)) & (EACH_BYTE * 0x80);
    let length = over_nine.trailing_zeros() / 8;
    // Neighbouring digits are joined into twos, those into fours, and those into eight.
    let ones = values.unbounded_shl(64 - 8 * length);
    let twos = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, length as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use cubewright_core::random::Random;
    use fearless_simd::{Level, dispatch};

    #[test]
    fn numbers_of_every_length_agree_with_the_standard_parser() {
        let mut random = Random::new(1);
        for (length, after) in (0..20).flat_map(|length| (0..=255u8).map(move |after| (length, after))) {
            let digits: String = (0..length).map(|_| char::from(b'0' + random.below(10) as u8)).collect();
            let text = [digits.as_bytes(), &[after], &[b'7'; 16]].concat();
            let expected = if length < 16 && !after.is_ascii_digit() { digits.parse().ok() } else { None };
            assert_eq!(leading_number(&text), expected.map(|number| (number, length)), "{text:?}");
        }
    }

    #[test]
    fn short_lines_agree_with_reading_byte_by_byte_at_every_simd_level() {
        let mut random = Random::new(2);
        let mut taken = 0;
        for _ in 0..20_000 {
            let separator = [" ", ",", ";", "\t"][random.below(4)];
            let mut line =
                [(); 6].map(|()| &"azAZ09-_azAZ09-_"[random.below(16)..]).join(separator).into_bytes();
            let damaged = random.below(2 * line.len());
            for byte in line.iter_mut().skip(damaged).take(1) {
                *byte = (14 + random.below(114)) as u8;
            }
            let words = six_words(str::from_utf8(&line).unwrap());
            let expected = words.filter(|words| words[5].end == line.len() && line.len() < 64);
            let text = [&line[..], &[b'\n'; 64]].concat();
            for level in [Level::new(), Level::fallback()] {
                let found = dispatch!(level, simd => short_line(simd, &text));
                assert_eq!(found, expected.clone().map(|words| (words, line.len() + 1)));
            }
            taken += usize::from(expected.is_some());
        }
        assert!(taken > 5000);
    }

    #[test]
    fn only_a_whole_plain_line_is_a_die() {
        let read = |line: &str| die_line(format!("{line}{}", " ".repeat(16)).as_bytes());
        assert_eq!(read("1 -2 3 4 5 60\n"), Some(([1, -2, 3, 4, 5, 60], None, 14)));
        assert_eq!(read("1,2,3,4,5,6,x70\r\n"), Some(([1, 2, 3, 4, 5, 6], Some(70), 17)));
        for line in ["1 2 3 4 5\n", "1 2 3 4 5 6 7\n", "1,2 3 4 5 6\n", "1 2 3 4 5 6x7\n", "1 2 3 4 5 6 x\n"]
        {
            assert_eq!(read(line), None, "{line}");
        }
    }
}
