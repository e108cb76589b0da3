//! Labels, and which spellings are one colour.

use crate::numbers::spread;
use foldhash::HashMap;
use hashbrown::HashTable;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::hash::BuildHasher;
use std::ops::Range;
use unicode_normalization::UnicodeNormalization;

/// A label's identity within one set of [`Cubes`](crate::Cubes).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Colour(#[doc(hidden)] pub u32);

impl Colour {
    /// Colours are numbered from 0, in order of first appearance.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The spelling of each colour, packed into one string.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels {
    text: String,
    ends: Vec<usize>,
}

impl Labels {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, colour: Colour) -> &str {
        let Some(&end) = self.ends.get(colour.index()) else { return "" };
        let start = colour.index().checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start..end]
    }

    pub fn may_have(&self, byte: u8) -> bool {
        self.text.as_bytes().contains(&byte)
    }

    fn push(&mut self, label: &str) -> Colour {
        self.text.push_str(label);
        self.ends.push(self.text.len());
        Colour(self.ends.len() as u32 - 1)
    }
}

/// The labels must differ.
impl<'a> FromIterator<&'a str> for Labels {
    fn from_iter<I: IntoIterator<Item = &'a str>>(labels: I) -> Labels {
        let labels = labels.into_iter();
        let (count, _) = labels.size_hint();
        let mut packed = Labels { text: String::with_capacity(8 * count), ends: Vec::with_capacity(count) };
        for label in labels {
            packed.push(label);
        }
        packed
    }
}

/// What is left of a label once letter case, normal form and the width of inner spaces are ignored.
pub fn fold_label(label: &str) -> String {
    if label.bytes().all(|byte| byte.is_ascii_graphic()) {
        return label.to_ascii_lowercase();
    }
    // Going through capitals makes `ß` meet `SS` and `ς` meet `σ`.
    let cased = label.nfd().flat_map(char::to_lowercase).flat_map(char::to_uppercase);
    let folded: String = cased.flat_map(char::to_lowercase).nfc().collect();
    if folded.contains(char::is_whitespace) {
        folded.split_whitespace().collect::<Vec<_>>().join(" ")
    } else {
        folded
    }
}

/// A label without what typing or a spreadsheet has added to it: full-width forms, a full stop or a semicolon at its
/// end, and the `.0` of a whole number.
pub fn tidy_label(label: &str) -> Cow<'_, str> {
    const FULL_WIDTH: std::ops::RangeInclusive<char> = '！'..='～';
    // Nearly every label is of this kind.
    if label.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return label.into();
    } else if label.contains(|c| FULL_WIDTH.contains(&c)) {
        let narrow =
            |c: char| if FULL_WIDTH.contains(&c) { char::from((c as u32 - 0xFEE0) as u8) } else { c };
        return tidy_label(&String::from_iter(label.chars().map(narrow))).into_owned().into();
    }
    let unstopped =
        label.strip_suffix(['.', ';', '。']).filter(|rest| !rest.is_empty() && !rest.ends_with('.'));
    let label = unstopped.unwrap_or(label);
    let whole = crate::numbers::without_zero_decimals(label);
    if crate::text::is_number(whole.trim_start_matches('-')) { whole.into() } else { label.into() }
}

pub fn is_one_letter(label: &str) -> bool {
    label.len() == 1 || (!label.is_ascii() && label.nfc().count() == 1)
}

/// Whether labels that differ only in capitals are different colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Case {
    #[default]
    Ignored,
    /// `B` and `b` are two colours, while `Blue` and `blue` are one.
    KeptInLetters,
    Kept,
}

/// Gives labels their colours.
#[derive(Default)]
pub struct Interner {
    case: Case,
    labels: Labels,
    /// The tables hold folded labels and the spellings seen, so that a known spelling is never folded again.
    /// This one has the first short spelling to come to each slot, so a few colours need no hash table. No key is 0.
    earliest: [[(u64, u32); 32]; 2],
    /// Short spellings whose slot was taken.
    short: HashMap<u64, Colour>,
    /// Long spellings, and short ones once there are [`MOST_SHORT`]. Their text is not stored a second time.
    others: HashTable<Known>,
    /// The spellings in `others` that are not a colour's own label, and their colours.
    aliases: Labels,
    aliased: Vec<Colour>,
}

/// Beyond this many, the table of short labels would leave the cache, and take twice the memory of the other.
const MOST_SHORT: usize = 1 << 17;

#[derive(Clone, Copy)]
struct Known {
    hash: u32,
    /// A colour, or with [`Known::ALIAS`] added, a position among the aliases.
    spelling: u32,
}

impl Known {
    const ALIAS: u32 = 1 << 31;
}

impl Interner {
    pub fn new(case: Case) -> Interner {
        Interner { case, ..Interner::default() }
    }

    /// How many there are so far.
    pub fn colours(&self) -> usize {
        self.labels.len()
    }

    pub fn label(&self, colour: Colour) -> &str {
        self.labels.get(colour)
    }

    pub fn colour(&mut self, label: &str) -> Colour {
        self.colour_within(label, 0..label.len())
    }

    /// The colour of a label within a text. Eight bytes at hand save a loop over its own.
    #[inline(always)]
    pub fn colour_within(&mut self, text: &str, label: Range<usize>) -> Colour {
        self.colour_at(text.as_bytes()[label.start..].first_chunk(), text, label)
    }

    /// The same, given the eight bytes that the label starts.
    #[inline(always)]
    pub fn colour_at(&mut self, start: Option<&[u8; 8]>, text: &str, label: Range<usize>) -> Colour {
        let key = match start {
            Some(&bytes) if label.len() < 8 => {
                let mark = 1 << (8 * label.len());
                Some(mark | u64::from_le_bytes(bytes) & (mark - 1))
            }
            _ => packed(&text[label.clone()]),
        };
        let Some(key) = key else { return self.look_up(&text[label]) };
        self.find_short(key).unwrap_or_else(|| self.look_up_past_short(&text[label]))
    }

    fn look_up(&mut self, label: &str) -> Colour {
        self.find(label).unwrap_or_else(|| self.learn(label))
    }

    fn look_up_past_short(&mut self, label: &str) -> Colour {
        self.find_among_others(label).unwrap_or_else(|| self.learn(label))
    }

    #[inline]
    fn find(&self, label: &str) -> Option<Colour> {
        packed(label).and_then(|key| self.find_short(key)).or_else(|| self.find_among_others(label))
    }

    #[inline(always)]
    fn find_short(&self, key: u64) -> Option<Colour> {
        match self.earliest.as_flattened()[slot(key)] {
            (held, colour) if held == key => Some(Colour(colour)),
            (0, _) => None,
            _ => self.short.get(&key).copied(),
        }
    }

    #[inline]
    fn find_among_others(&self, label: &str) -> Option<Colour> {
        if self.others.is_empty() {
            return None;
        }
        let hash = self.hash(label);
        let entry = |known: &Known| match known.spelling.checked_sub(Known::ALIAS) {
            Some(alias) => (self.aliases.get(Colour(alias)), self.aliased[alias as usize]),
            None => (self.labels.get(Colour(known.spelling)), Colour(known.spelling)),
        };
        let found =
            self.others.find(spread(hash.into()), |known| known.hash == hash && entry(known).0 == label);
        found.map(|known| entry(known).1)
    }

    #[inline]
    fn hash(&self, label: &str) -> u32 {
        self.short.hasher().hash_one(label) as u32
    }

    fn learn(&mut self, label: &str) -> Colour {
        let keeps_case =
            self.case == Case::Kept || (self.case == Case::KeptInLetters && is_one_letter(label));
        let is_folded =
            label.bytes().all(|byte| byte.is_ascii_graphic() && (keeps_case || !byte.is_ascii_uppercase()));
        let colour = if is_folded {
            self.labels.push(label)
        } else {
            let folded = if keeps_case { label.nfc().collect() } else { fold_label(label) };
            self.find(&folded).unwrap_or_else(|| {
                let colour = self.labels.push(label);
                if folded != label {
                    self.insert(&folded, colour);
                }
                colour
            })
        };
        self.insert(label, colour);
        colour
    }

    fn insert(&mut self, spelling: &str, colour: Colour) {
        if let Some(key) = packed(spelling) {
            if let free @ (0, _) = &mut self.earliest.as_flattened_mut()[slot(key)] {
                *free = (key, colour.0);
                return;
            } else if self.short.len() < MOST_SHORT {
                self.short.insert(key, colour);
                return;
            }
        }
        let mut known = Known { hash: self.hash(spelling), spelling: colour.0 };
        if spelling != self.labels.get(colour) {
            known.spelling = Known::ALIAS + self.aliases.push(spelling).0;
            self.aliased.push(colour);
        }
        self.others.insert_unique(spread(known.hash.into()), known, |known| spread(known.hash.into()));
    }

    /// Hands over the labels and starts afresh.
    pub fn take_labels(&mut self) -> Labels {
        // Clearing a table costs its capacity, which one large dataset would leave to all later ones.
        if self.short.capacity() + self.others.capacity() > 512 {
            self.short = HashMap::default();
            self.others = HashTable::new();
        }
        self.earliest.as_flattened_mut().fill((0, 0));
        self.short.clear();
        self.others.clear();
        self.aliases.text.clear();
        self.aliases.ends.clear();
        self.aliased.clear();
        std::mem::replace(
            &mut self.labels,
            Labels { text: String::with_capacity(64), ends: Vec::with_capacity(8) },
        )
    }
}

/// A label of up to seven bytes as one number, with a leading 1 to mark its length.
#[inline]
fn packed(label: &str) -> Option<u64> {
    (label.len() < 8).then(|| label.bytes().rfold(1, |key, byte| key << 8 | u64::from(byte)))
}

/// A packed label's place among the earliest.
#[inline]
fn slot(key: u64) -> usize {
    (spread(key) >> 58) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_normal_form_are_one_colour_spelt_as_first_seen() {
        let groups = [
            ["Red", "RED", "red"],
            ["Crème", "cre\u{300}me", "CRÈME"],
            ["weiß", "WEISS", "weiss"],
            ["빨강", "\u{1108}\u{1161}\u{11af}\u{1100}\u{1161}\u{11bc}", "빨강"],
            ["Sky  Blue", "sky blue", "SKY\u{a0}BLUE"],
        ];
        let mut interner = Interner::default();
        for (index, group) in groups.iter().enumerate() {
            assert_eq!(group.map(|label| interner.colour(label).index()), [index; 3]);
        }
        let labels = interner.take_labels();
        assert_eq!([0, 1, 2, 3, 4].map(|i| labels.get(Colour(i))), groups.map(|group| group[0]));
    }

    #[test]
    fn labels_past_the_table_of_short_ones_are_told_apart_and_folded() {
        let mut interner = Interner::default();
        let colours = MOST_SHORT + 2000;
        for prefix in ["c", "C", "c"] {
            assert!((0..colours).all(|index| interner.colour(&format!("{prefix}{index}")).index() == index));
        }
        assert_eq!(["New", "nEW", "new"].map(|label| interner.colour(label).index()), [colours; 3]);
    }
}
