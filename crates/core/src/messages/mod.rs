//! Every sentence that a person reads, in each language. The text is in this crate's `messages/`, in Fluent's syntax.

mod files;
mod language;
mod sentence;
#[cfg(test)]
mod tests;

pub use language::Language;
pub use sentence::{Message, Phrase, ToValue, Value, listed, message, said, say};
