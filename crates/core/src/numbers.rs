//! Whole numbers as people and spreadsheets write them, and as hash tables want them.

use crate::text::{is_blank, is_number};

/// Digits, perhaps grouped in thousands. Very large numbers saturate. One dot could be a decimal point,
/// so dots only group when there are two or more.
pub fn natural(text: &str) -> Option<u128> {
    let text = without_zero_decimals(text);
    let value = |digits: &str| digits.parse().unwrap_or(u128::MAX);
    let Some(separator) = text.chars().find(|c| !c.is_ascii_digit()) else {
        return is_number(text).then(|| value(text));
    };
    let groups: Vec<&str> = text.split(separator).take(64).collect();
    let separates = matches!(separator, ',' | '_' | '\'' | '’')
        || is_blank(separator)
        || (separator == '.' && groups.len() > 2);
    let well_grouped = groups[0].len() <= 3
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    (separates && well_grouped && groups.iter().all(|group| is_number(group)))
        .then(|| value(&groups.concat()))
}

/// A spreadsheet's `1.0` or `1,00`. Three zeros could be thousands.
pub fn without_zero_decimals(text: &str) -> &str {
    match text.rsplit_once(['.', ',']) {
        Some((whole, zeros)) if !matches!(zeros.len(), 0 | 3) && zeros.bytes().all(|digit| digit == b'0') => {
            whole
        }
        _ => text,
    }
}

pub fn integer(text: &str) -> Option<i128> {
    let magnitude = |digits: &str| natural(digits).map(|number| number.min(i128::MAX as u128) as i128);
    match text.strip_prefix(['-', '−']) {
        Some(digits) => magnitude(digits).map(|number| -number),
        None => magnitude(text.strip_prefix('+').unwrap_or(text)),
    }
}

/// Fibonacci hashing: times 2⁶⁴ over the golden ratio, so that the top bits depend on all the others.
#[inline]
pub fn spread(key: u64) -> u64 {
    key.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
