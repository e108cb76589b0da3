//! What every layout is read into.

use super::error::{Error, Place};
use super::tokens::{Word, is_blank, is_dash};
use crate::FaceOrder;
use crate::text::{counted, grouped};
use unicode_normalization::UnicodeNormalization;

pub const LONGEST_LABEL: usize = 256;
pub const SIX_LABELS: &str = "six labels for each cube";

pub enum Item {
    /// The number of cubes that follow; 0 ends the input.
    Count(u64, Place),
    Cube(Cube),
    /// How many there are of the die before.
    Supply(String, Place),
    /// A list of cubes is closed.
    Break,
    End,
}

pub struct Cube {
    pub labels: [String; 6],
    pub listed: Listed,
    pub place: Place,
}

/// What the input says about a cube's face order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listed {
    InLine,
    /// As in a line, with nothing between the letters.
    RunTogether,
    /// In pairs marked by brackets or dashes.
    InMarkedPairs,
    /// In pairs that only the spacing suggests.
    InSpacedPairs,
    Named(FaceOrder),
}

impl Cube {
    /// The cube's face order, given the job's own and any that the user set.
    pub fn order(&self, default: FaceOrder, set: Option<FaceOrder>) -> Result<FaceOrder, Error> {
        match (self.listed, set) {
            (Listed::Named(order), _) => Ok(order),
            (Listed::InMarkedPairs, Some(order)) if !order.lists_pairs() => Err(self.place.error(
                format!("this cube is written as pairs of opposite faces, but --faces {order} does not pair opposites"),
                "no --faces, or one in pairs such as FBRLUD or UDFBLR",
            )),
            (Listed::InMarkedPairs | Listed::InSpacedPairs, None) => Ok(FaceOrder::PAIRS),
            _ => Ok(set.unwrap_or(default)),
        }
    }

    pub fn check_lengths(&self) -> Result<(), Error> {
        match self.labels.iter().map(String::len).find(|length| !(1..=LONGEST_LABEL).contains(length)) {
            None => Ok(()),
            Some(0) => Err(self.place.error("a label is empty", SIX_LABELS)),
            Some(length) => {
                let cause = format!(
                    "a label of {} is over the limit of {}",
                    counted(length, "byte"),
                    grouped(LONGEST_LABEL)
                );
                Err(self.place.error(cause, "shorter labels"))
            }
        }
    }
}

/// The two labels of `a-b`.
pub fn dashed_pair(text: &str) -> Option<[String; 2]> {
    let (a, b) = text.split_once(is_dash)?;
    let pair = [a, b].map(|label| label.trim_matches(is_blank));
    (!pair.contains(&"") && !b.contains(is_dash)).then(|| pair.map(str::to_owned))
}

/// The six labels of three pairs.
pub fn from_pairs(pairs: impl Iterator<Item = Option<[String; 2]>>) -> Option<[String; 6]> {
    pairs.collect::<Option<Vec<_>>>()?.into_flattened().try_into().ok()
}

/// A whole cube in one word: six letters run together, or six labels within one pair of quotes.
pub fn cube_in_word(word: &Word) -> Option<([String; 6], Listed)> {
    let text = Some(&word.text).filter(|text| text.len() <= 8 * LONGEST_LABEL)?;
    if word.quoted && text.contains(is_blank) {
        let labels = text.split(if text.contains(',') { |c| c == ',' } else { is_blank }).map(str::trim);
        let labels: Vec<String> = labels.filter(|label| !label.is_empty()).map(str::to_owned).collect();
        return Some((labels.try_into().ok()?, Listed::InLine));
    }
    let is_letter = |c: &char| c.is_alphanumeric() || (!c.is_ascii() && !is_dash(*c) && !is_blank(*c));
    let letters: Option<Vec<String>> =
        text.nfc().map(|c| Some(c).filter(is_letter).map(String::from)).collect();
    Some((letters?.try_into().ok()?, Listed::RunTogether))
}

pub fn is_one_letter(label: &str) -> bool {
    label.len() == 1 || label.nfc().count() == 1
}
