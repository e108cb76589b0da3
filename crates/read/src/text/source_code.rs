//! What stands around a list in source code, and is no part of it.

use super::names::face_named;

/// Where the data starts in a line such as `const cubes: string[][] = [`.
pub fn after_assignment(text: &str) -> usize {
    let equals = text.bytes().take(200).position(|byte| byte == b'=');
    let is_name = |name: &str| {
        !name.contains(['"', '\'', '{', '#'])
            && !name.trim_start().starts_with(['(', '[', '/', '%'])
            && name.split_whitespace().last().and_then(face_named).is_none()
    };
    match equals {
        Some(at) if is_name(&text[..at]) => at + 1,
        _ => 0,
    }
}

/// The length of the type after `new` in Java or C#, such as ` List<string[]> ` or ` int[4, 6]`, up to the
/// bracket that holds its contents.
pub fn type_length(after_new: &str) -> Option<usize> {
    let is_in_type = |c: char| c.is_alphanumeric() || " _.,<>[]?".contains(c);
    let length = after_new
        .char_indices()
        .take(200)
        .find(|&(_, c)| !is_in_type(c))
        .map_or(after_new.len(), |(at, _)| at);
    let (name, rest) = after_new.split_at(length);
    // A label `new` in a list is followed by a comma or a bracket that closes.
    let is_type = !name.trim_start().starts_with([',', ']'])
        && name.len() <= 200
        && name.matches('[').count() == name.matches(']').count()
        && (rest.starts_with(['{', '(']) || (rest.is_empty() && name.contains(['[', '<'])));
    if !is_type {
        return None;
    }
    match rest.strip_prefix("()") {
        // The contents are in braces after the constructor's empty brackets.
        Some(after) if after.trim().is_empty() || after.trim_start().starts_with('{') => Some(length + 2),
        _ => Some(length),
    }
}

/// Whether a word starts a comment that runs to the end of the line, in one language or another.
pub fn starts_comment(word: &str) -> bool {
    use super::tokens::{is_hex_colour, is_number};
    word.starts_with("//")
        || word.starts_with('%')
        || (word.starts_with('#') && !is_hex_colour(word) && !is_number(&word[1..]))
}
