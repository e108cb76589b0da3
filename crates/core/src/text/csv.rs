//! Cells of CSV that a spreadsheet takes for text, and never for a formula.

use super::safe::{as_word, printable};

/// Whether a spreadsheet would work the text out, or would once the apostrophes before it are taken off.
fn needs_guard(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    let is_number = bare.contains(|c: char| c.is_ascii_digit()) && bare.parse::<f64>().is_ok();
    bare.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && !is_number
}

/// The text as one cell, with `'` before what would be a formula.
pub fn cell(text: &str) -> String {
    let guard = if needs_guard(text) { "'" } else { "" };
    if text.is_empty()
        || (guard.is_empty() && !text.starts_with(' ') && text.split(' ').all(|word| as_word(word) == word))
    {
        return text.to_owned();
    }
    format!("\"{guard}{}\"", printable(text).replace('"', "\"\""))
}

/// A cell without the `'` that [`cell`] put before it, if it has one.
pub fn unguarded(cell: &str) -> Option<&str> {
    cell.strip_prefix('\'').filter(|text| needs_guard(text))
}
