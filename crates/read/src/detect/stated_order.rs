//! The face order that comments and titles state, on one line or on several.

use crate::text::names::{face_word, is_sentence, words};
use cubewright_core::messages::{Phrase, message};
use cubewright_core::place::Place;
use cubewright_core::{Error, Face, FaceOrder, Remedy};

const MOST_WORDS: usize = 1000;
/// So many other words may stand between two faces that are named in turn, as in `1 is the top, and 2 the bottom`.
const WIDEST_GAP: usize = 5;
/// Only the last few faces of a long stretch of comments are kept.
const MOST_MENTIONS: usize = 64;

/// A line that speaks of the faces' order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    pub line: u64,
    /// `None` if it is not understood.
    pub order: Option<FaceOrder>,
}

impl Statement {
    pub fn unclear(self) -> Error {
        let error =
            Place::of_line(self.line).ambiguous(Phrase("order-unclear"), Phrase("expected-order-in-words"));
        error.with_remedy(Remedy::SetOrder)
    }

    /// For one that comes after cubes which were read in another order.
    pub fn late(self, used: FaceOrder) -> Error {
        let Some(order) = self.order else { return self.unclear() };
        let cause = message!("order-comes-late", order = order.in_words(), used = used.in_words());
        let error = Place::of_line(self.line).ambiguous(cause, Phrase("expected-order-above"));
        error.with_remedy(Remedy::ChooseOrder(order, used))
    }
}

#[derive(Clone, Copy)]
struct Mention {
    face: Face,
    line: u64,
    /// How far it is from the one before: a step for each word between them, and for each break in the sentence.
    gap: usize,
    /// The last number from 1 to 6 before it, as in `2 = bottom`.
    number: Option<u8>,
}

/// The comments and titles that stand together, between two lines of data.
#[derive(Default)]
pub struct Remarks {
    /// The faces that were named in words since the last order that was understood.
    mentions: Vec<Mention>,
    gap: usize,
    statement: Option<Statement>,
}

/// A face's name in a sentence, where Korean has a particle after it.
fn face_in_prose(word: &str) -> Option<Face> {
    let particles = ["입니다", "순서", "으로", "이다", "의", "와", "과", "을", "를", "은", "는", "로", "순"];
    face_word(word).or_else(|| face_word(particles.iter().find_map(|particle| word.strip_suffix(particle))?))
}

fn is_whole_word(word: &str) -> bool {
    word.len() > 2 || word.eq_ignore_ascii_case("up")
}

fn mention(text: &str, line: u64, with_letters: bool, gap: &mut usize, mentions: &mut Vec<Mention>) {
    let mut number = None;
    for clause in text.split([':', '.']).take(MOST_WORDS) {
        for word in words(clause).take(MOST_WORDS) {
            if let Some(face) = face_in_prose(word)
                && (with_letters || is_whole_word(word))
            {
                mentions.push(Mention { face, line, gap: std::mem::take(gap), number: number.take() });
            } else if word.starts_with("opposite") || word.starts_with("마주") {
                // Which faces are opposite says nothing of their columns.
                *gap += WIDEST_GAP + 1;
            } else {
                if let Ok(position @ 1..=6) = word.parse() {
                    number = Some(position);
                }
                *gap += 1;
            }
        }
        *gap += 1;
    }
    *gap -= 1;
}

/// The order of the six different faces that stand closest together, unless another six are as close.
fn in_turn(mentions: &[Mention]) -> Option<Statement> {
    let mut runs = Vec::new();
    for six in mentions.windows(6) {
        let Some(order) = FaceOrder::new(std::array::from_fn(|at| six[at].face)) else { continue };
        let gaps = six[1..].iter().map(|mention| mention.gap);
        if gaps.clone().all(|gap| gap <= WIDEST_GAP)
            && six.iter().filter_map(|mention| mention.number).is_sorted()
        {
            runs.push((gaps.sum::<usize>(), order, six[0].line));
        }
    }
    let &(closest, order, line) = runs.iter().min_by_key(|(width, ..)| width)?;
    let is_alone = runs.iter().all(|&(width, other, _)| width > closest || other == order);
    if is_alone { Some(Statement { line, order: Some(order) }) } else { None }
}

/// An order in one word, such as `UDFBLR` or `상하전후좌우`.
fn in_one_word(text: &str) -> Option<FaceOrder> {
    let order_of = |word: &str| {
        let korean = || {
            let faces = word.matches(|c: char| !c.is_ascii()).map(face_word).collect::<Option<Vec<_>>>()?;
            FaceOrder::new(faces.try_into().ok()?)
        };
        if word.len() == 6 { word.parse().ok() } else { korean() }
    };
    let mut orders = words(text).take(MOST_WORDS).filter_map(order_of);
    let first = orders.next()?;
    if orders.all(|other| other == first) { Some(first) } else { None }
}

/// Whether six letters are the faces' initials, with one `B` for the back and one for the bottom.
pub fn are_unclear_initials(letters: &str) -> bool {
    let times =
        |initials: &str| letters.bytes().filter(|letter| initials.as_bytes().contains(letter)).count();
    letters.len() == 6 && ["bB", "fF", "lL", "rR", "tTuU"].map(times) == [2, 1, 1, 1, 1]
}

impl Remarks {
    pub fn add(&mut self, line: u64, text: &str) {
        let by_itself = |with_letters: bool| {
            let mut mentions = Vec::new();
            mention(text, line, with_letters, &mut 0, &mut mentions);
            in_turn(&mentions)
        };
        let in_one_word = || in_one_word(text).map(|order| Statement { line, order: Some(order) });
        if let Some(statement) = by_itself(false).or_else(|| by_itself(true)).or_else(in_one_word) {
            *self = Remarks { statement: Some(statement), ..Remarks::default() };
            return;
        }
        mention(text, line, false, &mut self.gap, &mut self.mentions);
        self.mentions.drain(..self.mentions.len().saturating_sub(MOST_MENTIONS));
        if let Some(statement) = in_turn(&self.mentions) {
            *self = Remarks { statement: Some(statement), ..Remarks::default() };
        } else if self.statement.is_none() {
            let words = Vec::from_iter(words(text).take(MOST_WORDS));
            let has_initials = words.iter().any(|word| are_unclear_initials(word))
                || words.windows(6).any(|six| are_unclear_initials(&six.concat()));
            let named =
                Face::ALL.iter().filter(|&&face| self.mentions.iter().any(|other| other.face == face));
            if has_initials {
                self.statement = Some(Statement { line, order: None });
            } else if named.count() >= 5 {
                self.statement = Some(Statement { line: self.mentions[0].line, order: None });
            }
        }
    }

    pub fn statement(&self) -> Option<Statement> {
        self.statement
    }
}

/// The six different words of a line that may be headings in another language, perhaps after one for the cubes' names.
pub fn possible_headings(text: &str) -> Option<Vec<&str>> {
    const DELIMITERS: [char; 5] = [',', ';', '\t', '|', '/'];
    let list = text.get(..text.len().min(400))?.rsplit([':', '=']).next()?;
    let list = list.trim_matches(|c: char| !c.is_alphanumeric());
    let mut headings = Vec::from_iter(list.split(DELIMITERS).map(|cell| cell.trim_matches([' ', '"'])));
    if headings.len() >= 6 {
        // A sentence may lead up to the first.
        headings[0] = headings[0].rsplit(' ').next()?;
    } else if headings.len() == 1 || headings.len() == 3 {
        headings = Vec::from_iter(words(list));
        if headings.len() != 6 {
            return None;
        }
    }
    let are_words = headings.iter().all(|heading| heading.starts_with(char::is_alphabetic));
    let are_different = (0..headings.len()).all(|at| !headings[..at].contains(&headings[at]));
    let is_prose = is_sentence(headings.iter().flat_map(|heading| words(heading)));
    if headings.len() >= 6 && are_words && are_different && !is_prose { Some(headings) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stated(text: &str) -> Option<String> {
        let mut remarks = Remarks::default();
        for (number, line) in (1..).zip(text.lines()) {
            remarks.add(number, line);
        }
        Some(remarks.statement()?.order.map_or("unclear".into(), |order| order.to_string()))
    }

    #[test]
    fn six_faces_in_turn_are_an_order() {
        for text in [
            "Each row gives a cube's top, bottom, front, back, left and right.",
            "From left to right: top, bottom, front, back, left, right",
            "# Faces: top, bottom,\n# front, back, left, right",
            "# 1 = top\n# 2 = bottom\n# 3 = front\n# 4 = back\n# 5 = left\n# 6 = right",
            "The bottom cube comes first.\nU D F B L R",
            "order: udfblr\nthe top one is chipped",
            "위쪽, 아래쪽, 앞면, 뒷면, 왼쪽, 오른쪽의 색",
            "상하전후좌우",
        ] {
            assert_eq!(stated(text).as_deref(), Some("UDFBLR"), "{text}");
        }
    }

    #[test]
    fn what_only_may_be_an_order_is_unclear_and_other_talk_of_faces_is_nothing() {
        for text in [
            "F B L R T B",
            "TBFBLR",
            "top, botom, front, back, left, right",
            "1 top, 6 bottom, 2 front, 5 back, 3 left, 4 right",
            "top is opposite bottom, front opposite back, and left opposite right",
        ] {
            assert_eq!(stated(text).as_deref(), Some("unclear"), "{text}");
        }
        assert_eq!(stated("no colour twice on the front, right, back or left"), None);
    }
}
