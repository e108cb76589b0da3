//! The three ways to write an answer.

/// How a result is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// The judge's answer and nothing else. A stopped search gives its bounds in words.
    #[default]
    Answer,
    /// The answer with its witness, laid out for a person.
    Show,
    /// One JSON object on one line.
    Json,
}
