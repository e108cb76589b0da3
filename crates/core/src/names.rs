//! Values that are typed, printed and stored by their names.

use crate::messages::{Phrase, message};
use crate::text::quoted;
use crate::{Error, Face, FaceOrder, Language};
use std::str::FromStr;

/// Serialises a type and puts it in messages as it prints, and deserialises it as it parses.
#[macro_export]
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
                    .map_err(|error: $crate::Error| serde::de::Error::custom(error.cause()))
            }
        }
    };
}
pub use serde_as_text;

/// Parses a type with `ALL` and `name` by that name, in either case.
#[macro_export]
macro_rules! parsed_by_name {
    ($type:ty, $expected:expr) => {
        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                let named = Self::ALL.iter().copied().find(|value| value.name().eq_ignore_ascii_case(name));
                named.ok_or_else(|| $crate::Error::unknown_name(name, $expected))
            }
        }
    };
}
pub use parsed_by_name;

/// Also prints and serialises it by that name.
#[macro_export]
macro_rules! named_as_text {
    ($type:ty, $expected:expr) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        $crate::names::parsed_by_name!($type, $expected);
        $crate::names::serde_as_text!($type);
    };
}
pub use named_as_text;

// An error can hold these types, so their own files cannot import it.

named_as_text!(Language, Phrase("choices-language"));

impl FromStr for Face {
    type Err = Error;

    /// Reads a face's letter.
    fn from_str(text: &str) -> Result<Face, Self::Err> {
        let face = text.parse().ok().and_then(Face::from_letter);
        face.ok_or_else(|| Error::unknown_name(text, Phrase("choices-face")))
    }
}

impl FromStr for FaceOrder {
    type Err = Error;

    /// Reads an arrangement of `UDFBLR` in either case, or the word `pairs`.
    fn from_str(text: &str) -> Result<FaceOrder, Error> {
        if text.eq_ignore_ascii_case("pairs") {
            return Ok(FaceOrder::PAIRS);
        }
        let faces: Option<Vec<Face>> = text.chars().map(Face::from_letter).collect();
        faces
            .and_then(|faces| FaceOrder::new(faces.try_into().ok()?))
            .ok_or_else(|| Error::new(message!("face-order-unreadable", text = quoted(text))))
    }
}

serde_as_text!(FaceOrder);

/// For `#[serde(with)]`: a number as a decimal string, which no JSON reader rounds.
pub mod decimal {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use std::{fmt::Display, str::FromStr};

    pub fn serialize<S: Serializer>(number: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(number)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}
