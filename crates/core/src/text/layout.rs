//! Widths, lines and numerals.

use std::io;
use unicode_width::UnicodeWidthStr;

/// What `write` writes, which must fail only if its output does.
pub fn text_of(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut text = Vec::new();
    write(&mut text).expect("memory takes any text");
    String::from_utf8(text).expect("only text is written")
}

/// Columns that the text takes on a terminal.
pub fn width(text: &str) -> usize {
    text.width()
}

/// Breaks text into lines that `measure` finds no wider than `most`: after spaces and hyphens, and within words if it must.
pub fn wrapped(text: &str, most: f64, measure: impl Fn(&str) -> f64) -> Vec<String> {
    let mut lines = vec![String::new()];
    let mut before = ' ';
    // A minus sign stays with its number.
    let may_break = |c: char| {
        let is_hyphen = c == '-' && before != ' ';
        before = c;
        is_hyphen || c == ' '
    };
    for word in text.split_inclusive(may_break) {
        let pieces = if measure(word.trim_end()) <= most {
            vec![word]
        } else {
            word.split_inclusive(|_| true).collect()
        };
        for piece in pieces {
            match lines.last_mut() {
                Some(line) if line.is_empty() || measure(line) + measure(piece.trim_end()) <= most => {
                    line.push_str(piece)
                }
                _ => lines.push(piece.to_owned()),
            }
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

/// Counts from 0 as a, b, …, z, aa, ab, …
pub fn letters(number: usize) -> String {
    let mut text = (number / 26).checked_sub(1).map(letters).unwrap_or_default();
    text.push(char::from(b'a' + (number % 26) as u8));
    text
}

/// A number with commas between its thousands.
pub fn grouped(number: impl ToString) -> String {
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
