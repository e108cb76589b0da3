//! Every sentence that a person reads, in each language. The text is in `messages/`, in Fluent's syntax.

mod language;
#[cfg(test)]
mod tests;

pub use language::Language;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use foldhash::HashMap;
use std::fmt::{self, Display};
use std::sync::OnceLock;

/// A message with its values filled in: `say!("too-much", colour)` or `say!("cube-number", number = cube + 1)`.
macro_rules! say {
    ($key:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::messages::fill($key, &[$((stringify!($name), &$crate::messages::say!(@value $name $($value)?))),+])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

/// The key of a message that has no values. It costs nothing until it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static str);

impl Phrase {
    pub fn text(self) -> &'static str {
        &Messages::current().phrases[self.0]
    }
}

impl Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> String {
        phrase.text().to_owned()
    }
}

/// What [`say!`] calls.
pub fn fill(key: &str, values: &[(&str, &dyn Display)]) -> String {
    let bundle = &Messages::current().bundle;
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    let values: FluentArgs = values.iter().map(|(name, value)| (*name, value.to_string())).collect();
    let mut faults = Vec::new();
    let text = bundle.format_pattern(pattern.expect("a test finds every key"), Some(&values), &mut faults);
    debug_assert!(faults.is_empty(), "{key}: {faults:?}");
    text.into_owned()
}

/// One language's messages.
struct Messages {
    bundle: FluentBundle<FluentResource>,
    /// The text of those that have no values.
    phrases: HashMap<String, String>,
}

impl Messages {
    fn current() -> &'static Messages {
        static LOADED: [OnceLock<Messages>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        let language = Language::current();
        LOADED[language as usize].get_or_init(|| Messages::load(language))
    }

    fn load(language: Language) -> Messages {
        let source = language.files().concat();
        let resource = FluentResource::try_new(source.clone()).expect("a test parses every file");
        let mut bundle = FluentBundle::new_concurrent(vec![language.name().parse().unwrap_or_default()]);
        // Marks of text direction around each value would show on terminals.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        let phrase = |line: &str| {
            let key = line.split_once(" =")?.0;
            let mut missing_values = Vec::new();
            let text = bundle.format_pattern(bundle.get_message(key)?.value()?, None, &mut missing_values);
            missing_values.is_empty().then(|| (key.to_owned(), text.into_owned()))
        };
        let phrases = source.lines().filter(|line| !line.contains('$')).filter_map(phrase).collect();
        Messages { bundle, phrases }
    }
}
