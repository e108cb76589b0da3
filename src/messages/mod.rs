//! Every sentence that a person reads, in each language. The text is in `messages/`, in Fluent's syntax.

mod files;
mod language;
mod sentence;
#[cfg(test)]
mod tests;

pub use language::Language;
#[cfg(feature = "cli")]
pub use sentence::said;
pub use sentence::{Message, Phrase, ToValue, Value, listed};

/// A message with its values, which takes a language when it is shown:
/// `message!("face-missing", face)` or `message!("cube-name", number = cube + 1)`.
macro_rules! message {
    ($key:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::messages::Message::new($key, vec![$((
            stringify!($name),
            $crate::messages::ToValue::to_value(&$crate::messages::message!(@value $name $($value)?)),
        )),+])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use message;

/// A [`message!`] as text, in the current language.
macro_rules! say {
    ($($arguments:tt)+) => { $crate::messages::message!($($arguments)+).text() };
}
pub(crate) use say;
