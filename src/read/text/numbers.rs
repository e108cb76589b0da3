//! Whole numbers as people and spreadsheets write them.

use super::tokens::{is_blank, is_number};

/// Digits, perhaps grouped in thousands. Very large numbers saturate. One dot could be a decimal point,
/// so dots only group when there are two or more.
pub fn natural(text: &str) -> Option<u128> {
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

pub fn integer(text: &str) -> Option<i128> {
    let magnitude = |digits: &str| natural(digits).map(|number| number.min(i128::MAX as u128) as i128);
    match text.strip_prefix(['-', '−']) {
        Some(digits) => magnitude(digits).map(|number| -number),
        None => magnitude(text.strip_prefix('+').unwrap_or(text)),
    }
}
