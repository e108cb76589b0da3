//! Users' text, made safe to show.

use std::borrow::Cow;

/// Characters that steer a terminal or reorder the text around them, or that XML forbids.
pub fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(c, '\u{61c}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

pub fn is_number(text: &str) -> bool {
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
pub fn quoted(text: &str) -> String {
    let text = &text.replace('\t', " ");
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("`{}…`", printable(&text[..cut])),
        None => format!("`{}`", printable(text)),
    }
}

/// JSON with the unsafe characters that it allows raw written as escapes too.
fn json_safe(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return text.into();
    }
    text.chars().map(|c| if is_unsafe(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() }).collect()
}

/// A label as one word of input: in quotes, if it would otherwise be read as something else.
pub fn as_word(label: &str) -> Cow<'_, str> {
    let is_mark = |c: char| c.is_whitespace() || is_unsafe(c) || ",;|:=()[]{}\"'`“‘，、%\\".contains(c);
    let body = label
        .strip_prefix('#')
        .filter(|hex| matches!(hex.len(), 3 | 6) && hex.bytes().all(|byte| byte.is_ascii_hexdigit()));
    if body.is_some() || !(label.is_empty() || label.contains(is_mark) || label.starts_with(['#', '/'])) {
        return label.into();
    }
    json_safe(&serde_json::Value::from(label).to_string()).into_owned().into()
}
