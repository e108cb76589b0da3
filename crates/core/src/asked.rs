//! Questions in words. An answer and the check of its result say them alike. With no count, only one solution is wanted.

use crate::messages::{Message, Phrase, message};
use crate::{arrange, tower};

/// A part is its number, and how many there are.
pub fn tower(count: Option<tower::Count>, part: Option<(u32, u32)>) -> Message {
    match (count, part) {
        (None, None) => Phrase("ask-tower-any").into(),
        (Some(count), None) => message!("ask-tower-count", count),
        (None, Some((number, of))) => message!("ask-part-any", number, of),
        (Some(count), Some((number, of))) => message!("ask-part-count", count, number, of),
    }
}

pub fn repair(solutions: Option<u64>) -> Message {
    match solutions {
        Some(solutions) => message!("ask-repair-count", solutions),
        None => Phrase("ask-repair").into(),
    }
}

pub fn arrange(count: Option<arrange::Count>, rules: &arrange::Rules) -> Message {
    let [width, depth, height] = rules.size;
    let solid = message!("solid-box", width, depth, height);
    let rules = rules.in_words();
    match count {
        Some(count) => message!("ask-box-count", count, solid, rules),
        None => message!("ask-box-any", solid, rules),
    }
}
