//! Text as such: made safe to show, and laid out. It knows no language.

pub mod colours;
pub mod csv;
mod layout;
mod safe;

pub use layout::{grouped, letters, text_of, width, wrapped};
pub use safe::{as_word, is_blank, is_number, printable, quoted};
