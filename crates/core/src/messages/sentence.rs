//! A sentence as data: its key and its values.

use super::files;
use super::language::Language;
use num_bigint::{BigInt, BigUint};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::{self, Display};

/// A message with its values, which takes a language when it is shown:
/// `message!("face-missing", face)` or `message!("cube-name", number = cube + 1)`.
#[macro_export]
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
pub use message;

/// A [`message!`] as text, in the current language.
#[macro_export]
macro_rules! say {
    ($($arguments:tt)+) => { $crate::messages::message!($($arguments)+).text() };
}
pub use say;

/// The key of a message that has no values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static str);

impl Phrase {
    /// In the current language.
    pub fn text(self) -> &'static str {
        files::phrase(Language::current(), self.0)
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

/// A sentence that has no language until it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Message(Form);

#[derive(Clone, Debug, PartialEq)]
enum Form {
    Keyed(&'static str, Vec<(&'static str, Value)>),
    /// Its text by each language's name. It is serialised so, since keys may change.
    Worded(BTreeMap<String, String>),
}

impl Message {
    pub fn new(key: &'static str, values: Vec<(&'static str, Value)>) -> Message {
        Message(Form::Keyed(key, values))
    }

    /// In the current language.
    pub fn text(&self) -> String {
        self.text_in(Language::current())
    }

    pub fn text_in(&self, language: Language) -> String {
        match &self.0 {
            Form::Keyed(key, values) => files::fill(
                language,
                key,
                values.iter().map(|(name, value)| (*name, value.for_fluent(language))),
            ),
            Form::Worded(texts) => texts
                .get(language.name())
                .or(texts.get(Language::English.name()))
                .cloned()
                .unwrap_or_default(),
        }
    }
}

/// A message in the current language, for code that is not in Rust.
pub fn said(key: &str, values: &[(String, Value)]) -> String {
    let language = Language::current();
    files::fill(language, key, values.iter().map(|(name, value)| (&**name, value.for_fluent(language))))
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}

impl From<Phrase> for Message {
    fn from(Phrase(key): Phrase) -> Message {
        Message::new(key, Vec::new())
    }
}

/// Text that already has its language.
impl From<String> for Message {
    fn from(text: String) -> Message {
        Message(Form::Worded(BTreeMap::from([(Language::English.name().into(), text)])))
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_map(Language::ALL.iter().map(|&language| (language.name(), self.text_in(language))))
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Message, D::Error> {
        BTreeMap::deserialize(deserializer).map(|texts| Message(Form::Worded(texts)))
    }
}

/// What fills a gap in a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// The same in every language.
    Text(String),
    /// It chooses a plural.
    Number(f64),
    /// It takes the language of the message around it.
    Message(Message),
    /// Several, as in "a, b and c".
    List(Vec<Value>),
}

impl Value {
    fn for_fluent(&self, language: Language) -> fluent_bundle::FluentValue<'_> {
        match self {
            Value::Number(number) => (*number).into(),
            Value::Text(text) => text.as_str().into(),
            _ => self.text_in(language).into(),
        }
    }

    fn text_in(&self, language: Language) -> String {
        match self {
            Value::Text(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            Value::Message(message) => message.text_in(language),
            Value::List(items) => {
                let mut items = Vec::from_iter(items.iter().map(|item| item.text_in(language)));
                let last = items.pop().unwrap_or_default();
                if items.is_empty() {
                    return last;
                }
                message!("list", items = items.join(", "), last).text_in(language)
            }
        }
    }
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl ToValue>) -> Value {
    Value::List(items.into_iter().map(|item| item.to_value()).collect())
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_in(Language::current()))
    }
}

pub trait ToValue {
    fn to_value(&self) -> Value;
}

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value {
        (**self).to_value()
    }
}

macro_rules! to_value {
    ($($type:ty),+ => |$value:ident| $converted:expr) => {$(
        impl ToValue for $type {
            fn to_value(&self) -> Value {
                let $value = self;
                $converted
            }
        }
    )+};
}

/// Fluent's numbers are floats, so one that would be rounded goes as its digits. It then takes the general plural.
fn whole(number: Option<i64>, digits: &dyn Display) -> Value {
    match number.filter(|number| number.unsigned_abs() < 1 << f64::MANTISSA_DIGITS) {
        Some(number) => Value::Number(number as f64),
        None => Value::Text(digits.to_string()),
    }
}

to_value!(u8, u16, u32, i32 => |number| Value::Number(f64::from(*number)));
to_value!(f64 => |number| Value::Number(*number));
to_value!(usize, u64, u128, i128 => |number| whole((*number).try_into().ok(), number));
to_value!(i64 => |number| whole(Some(*number), number));
to_value!(BigUint, BigInt => |number| whole(number.try_into().ok(), number));
to_value!(str, String, Cow<'_, str>, char, std::io::Error, serde_json::Error => |text| Value::Text(text.to_string()));
to_value!(bool => |holds| Value::Text(if *holds { "yes" } else { "no" }.into()));
to_value!(Phrase => |phrase| Value::Message((*phrase).into()));
to_value!(Message => |message| Value::Message(message.clone()));
to_value!(Value => |value| value.clone());
