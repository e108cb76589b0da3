//! Values that are typed, printed and stored by their names.

use crate::messages::{Phrase, say};
use crate::text::quoted;
use std::fmt;

/// Text that names none of the things that it may.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    text: String,
    expected: Phrase,
}

impl UnknownName {
    pub(crate) fn new(text: &str, expected: Phrase) -> UnknownName {
        UnknownName { text: text.to_owned(), expected }
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!("name-unknown", choices = self.expected, text = quoted(&self.text)))
    }
}

impl std::error::Error for UnknownName {}

/// Serialises a type and puts it in messages as it prints, and deserialises it as it parses.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl $crate::messages::ToValue for $type {
            fn to_value(&self) -> $crate::messages::Value {
                $crate::messages::Value::Text(self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?
                    .parse()
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;

/// Prints, parses and serialises a type with `ALL` and `name` by that name, which is parsed in either case.
macro_rules! named_as_text {
    ($type:ty, $expected:expr) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                let named = Self::ALL.iter().copied().find(|value| value.name().eq_ignore_ascii_case(name));
                named.ok_or_else(|| $crate::UnknownName::new(name, $expected))
            }
        }

        $crate::names::serde_as_text!($type);
    };
}
pub(crate) use named_as_text;

/// For `#[serde(with)]`: a number as a decimal string, which no JSON reader rounds.
pub(crate) mod decimal {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use std::{fmt::Display, str::FromStr};

    pub fn serialize<S: Serializer>(number: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(number)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}
