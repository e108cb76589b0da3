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
        &Messages::holding(self.0).phrases[self.0]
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
    let bundle = &Messages::holding(key).bundle;
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    let values: FluentArgs = values.iter().map(|(name, value)| (*name, value.to_string())).collect();
    let mut faults = Vec::new();
    let text = bundle.format_pattern(pattern.expect("each message has a value"), Some(&values), &mut faults);
    debug_assert!(faults.is_empty(), "{key}: {faults:?}");
    text.into_owned()
}

/// One file's messages.
struct Messages {
    bundle: FluentBundle<FluentResource>,
    /// The text of those that have no values.
    phrases: HashMap<&'static str, String>,
}

impl Messages {
    /// A file is parsed when one of its messages is first needed. Parsing all would add half to a contest's run.
    fn holding(key: &str) -> &'static Messages {
        static LOADED: [OnceLock<Vec<OnceLock<Messages>>>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        let language = Language::current();
        let files = language.files();
        let loaded =
            LOADED[language as usize].get_or_init(|| files.iter().map(|_| OnceLock::new()).collect());
        loaded.iter().filter_map(OnceLock::get).find(|file| file.bundle.has_message(key)).unwrap_or_else(
            || {
                let has_key = |source: &&str| keys(source).any(|found| found == key);
                let index = files.iter().position(has_key).expect("a test finds every key");
                loaded[index].get_or_init(|| Messages::load(language, files[index]))
            },
        )
    }

    fn load(language: Language, source: &'static str) -> Messages {
        let resource = FluentResource::try_new(source.into()).expect("a test parses every file");
        let mut bundle = FluentBundle::new_concurrent(vec![language.name().parse().unwrap_or_default()]);
        // Marks of text direction around each value would show on terminals.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        let phrase = |key: &'static str| {
            let mut missing_values = Vec::new();
            let text = bundle.format_pattern(bundle.get_message(key)?.value()?, None, &mut missing_values);
            missing_values.is_empty().then(|| (key, text.into_owned()))
        };
        let phrases = keys(source).filter_map(phrase).collect();
        Messages { bundle, phrases }
    }
}

fn keys(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter(|line| !line.starts_with(' ')).filter_map(|line| Some(line.split_once(' ')?.0))
}
