//! What a few words among the answers say: no tower, a puzzle's or a cube's number, or somebody's name.

use crate::text::names::{is_any_of, is_cube_noun, is_puzzle_noun, words};
use cubewright_core::Language;
use cubewright_core::cube::{fold_label, tidy_label};
use cubewright_core::messages::{Phrase, message};
use cubewright_core::text::is_number;
use std::ops::Range;
use std::sync::LazyLock;

const OPENINGS: &[&str] = &[
    "",
    "there is",
    "there s",
    "there are",
    "it is",
    "it s",
    "it has",
    "it",
    "this is",
    "this",
    "they",
    "these cubes",
    "the cubes",
    "this puzzle is",
    "this puzzle has",
    "the puzzle is",
    "the puzzle has",
    "answer",
];
const DENIALS: &[&str] = &[
    "no tower",
    "no towers",
    "no solution",
    "no solutions",
    "impossible",
    "not possible",
    "unsolvable",
    "not solvable",
    "cannot be done",
    "cannot be stacked",
    "cannot be solved",
    "can t be done",
    "can t be stacked",
    "can t be solved",
];
const CLOSINGS: &[&str] = &["", "exists", "possible", "is possible"];

/// Korean is compared without its spaces, which people set in many ways.
const KOREAN_DENIALS: &[&str] =
    &["탑을쌓을수없", "쌓을수없", "탑이없", "탑은없", "탑없", "해가없", "해는없", "해없", "풀수없", "불가능"];
const KOREAN_ENDINGS: &[&str] = &["", "다", "음", "습니다", "어요", "어", "함", "하다", "합니다", "해요"];

const BEFORE_REASON: &[&str] = &["because", "since", "이유", "왜냐하면"];
const TICKED: &[&str] = &["[x]", "(x)", "[v]", "☑", "☒", "✓", "✔", "■"];
const UNTICKED: &[&str] = &["[ ]", "[]", "( )", "☐", "□"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Saying {
    /// Plainly that there is no tower, with or without a reason.
    NoTower,
    /// The worksheet's own line, copied but not ticked or filled in.
    Unticked,
    /// It speaks of there being no tower, and may or may not mean it.
    Unclear,
    Other,
}

fn is_plain_denial(words: &[&str]) -> bool {
    let (spaced, joined) = (words.join(" "), words.concat());
    let denies = |rest: &str| {
        let mut closings = DENIALS.iter().filter_map(|denial| rest.strip_prefix(denial));
        closings.any(|closing| CLOSINGS.contains(&closing.trim_start()))
    };
    let mut endings = KOREAN_DENIALS.iter().filter_map(|denial| joined.strip_prefix(denial));
    OPENINGS.iter().filter_map(|opening| spaced.strip_prefix(opening)).any(|rest| denies(rest.trim_start()))
        || endings.any(|ending| KOREAN_ENDINGS.contains(&ending))
}

pub fn saying(text: &str) -> Saying {
    let folded = fold_label(text);
    let text = folded.trim().trim_start_matches(['-', '*', ' ']);
    let ticked = TICKED.iter().find_map(|tick| text.strip_prefix(tick));
    let all = Vec::from_iter(words(ticked.unwrap_or(text)));
    let reason = all.iter().position(|word| BEFORE_REASON.contains(word));
    let (spaced, joined) = (all.join(" "), all.concat());
    // Marks such as `?`, `~~` and `✗` may take the words back.
    let is_unmarked = |text: &str| text.chars().all(|c| c.is_alphanumeric() || " .,;:!'’\"|*".contains(c));
    if !DENIALS.iter().any(|denial| spaced.contains(denial))
        && !KOREAN_DENIALS.iter().any(|denial| joined.contains(denial))
    {
        Saying::Other
    } else if !is_plain_denial(&all[..reason.unwrap_or(all.len())]) {
        Saying::Unclear
    } else if UNTICKED.iter().any(|mark| text.starts_with(mark) || text.ends_with(mark))
        || (ticked.is_none() && text.trim_end_matches(['_', ' ', '.', ',', ';']).ends_with(':'))
    {
        Saying::Unticked
    } else {
        let claim = ticked.unwrap_or(text);
        let end = reason.and_then(|reason| claim.find(all[reason])).unwrap_or(claim.len());
        if is_unmarked(&claim[..end]) { Saying::NoTower } else { Saying::Unclear }
    }
}

/// The number in `3`, `#3`, `3.0`, `3번`, or beside a word that `is_noun` takes.
fn numbered(text: &str, is_noun: impl Fn(&str) -> bool) -> Option<usize> {
    let text = tidy_label(text.trim());
    let rest = text.trim_matches(|c: char| {
        c.is_ascii_digit() || c.is_ascii_punctuation() || c.is_whitespace() || c == '번'
    });
    let digits = text.trim_matches(|c: char| !c.is_ascii_digit());
    if rest.is_empty() || is_noun(rest) { digits.parse().ok() } else { None }
}

pub fn cube_number(text: &str) -> Option<usize> {
    numbered(text, |word| is_cube_noun(word) || word.eq_ignore_ascii_case("c"))
}

pub fn puzzle_number(text: &str) -> Option<usize> {
    numbered(text, is_puzzle_word)
}

/// With at most one slip of the finger.
fn is_puzzle_word(word: &str) -> bool {
    is_puzzle_noun(word)
        || (word.len() < 8
            && word.starts_with(['p', 'P'])
            && strsim::osa_distance(&word[1..].to_lowercase(), "uzzle") <= 1)
}

/// The runs of letters and the runs of digits.
fn runs(text: &str) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut was_digit = false;
    for (at, c) in text.char_indices().filter(|(_, c)| c.is_alphanumeric()) {
        match runs.last_mut() {
            Some(run) if run.end == at && was_digit == c.is_ascii_digit() => run.end += c.len_utf8(),
            _ => runs.push(at..at + c.len_utf8()),
        }
        was_digit = c.is_ascii_digit();
    }
    runs
}

/// The number in a line with `Puzzle 3`, `puzzle no. 3` or `3번 퍼즐`, and the text before and after those words.
pub fn puzzle_mentioned(text: &str) -> Option<(&str, usize, &str)> {
    let runs = runs(text);
    let run = |index: usize| runs.get(index).map_or("", |run| &text[run.clone()]);
    let noun = (0..runs.len()).find(|&index| is_puzzle_word(run(index)))?;
    let is_filler = ["no", "nr", "number"].iter().any(|word| run(noun + 1).eq_ignore_ascii_case(word));
    let next = noun + 1 + usize::from(is_filler);
    let (first, number, last) = match run(next).parse() {
        Ok(number) => (noun, number, next + usize::from(run(next + 1) == "번")),
        Err(_) if noun >= 2 && run(noun - 1) == "번" => (noun - 2, run(noun - 2).parse().ok()?, noun),
        Err(_) => return None,
    };
    Some((&text[..runs[first].start], number, &text[runs[last].end..]))
}

pub fn speaks_of_name(word: &str) -> bool {
    is_any_of(word, &["name", "names", "surname", "pupil", "student", "who", "이름", "성명", "학생"])
}

/// Whether a word goes with a number or an address that stands for somebody.
pub fn speaks_of_identity(word: &str) -> bool {
    is_any_of(
        word,
        &["no", "nr", "number", "id", "email", "mail", "username", "학번", "번호", "번", "이메일"],
    )
}

/// Whether a line only says that an answer follows.
pub fn is_caption(text: &str) -> bool {
    let is_noun =
        |word: &str| is_any_of(word, &["answer", "solution", "table", "tower", "답", "정답", "풀이"]);
    words(text).any(is_noun) && words(text).all(|word| is_noun(word) || is_any_of(word, &["my", "your", "2"]))
}

/// Whether a line is one of those that `tower --show` prints below its table, which may be pasted with it.
pub fn is_own_note(text: &str) -> bool {
    static STARTS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let value = 987;
        let notes = [
            Phrase("tower-solution-meaning").into(),
            message!("tower-contest-count", views = value, is_more = false),
            message!("tower-makers-count", solutions = value),
            message!("face-order-note", order = value),
        ];
        let mut starts = Vec::new();
        for note in notes {
            for &language in Language::ALL {
                starts.extend(note.text_in(language).split(&value.to_string()).next().map(String::from));
            }
        }
        starts
    });
    STARTS.iter().any(|start| text.starts_with(start))
}

/// Whether a line at the very top is about all the answers.
pub fn is_title(text: &str) -> bool {
    let known = ["answers", "class", "worksheets", "homework", "답안", "답안지", "숙제"];
    words(text).any(|word| is_any_of(word, &known) || word.ends_with("학년")) && saying(text) == Saying::Other
}

/// Whether a line is only somebody's number, such as `17` or `No. 17`.
pub fn is_number_line(text: &str) -> bool {
    let is_part = |run: &str| is_number(run) || speaks_of_identity(run) || speaks_of_name(run);
    text.contains(|c: char| c.is_ascii_digit()) && runs(text).into_iter().all(|run| is_part(&text[run]))
}

/// What follows `Name:`.
pub fn keyed_name(text: &str) -> Option<&str> {
    let (key, name) = text.split_once([':', ',', '\t', '='])?;
    let is_key = words(key).count() > 0 && words(key).all(speaks_of_name);
    if is_key { Some(undecorated(name)) } else { None }
}

pub fn undecorated(text: &str) -> &str {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "#*,;|:-–—_/\"".contains(c));
    let text = text.strip_suffix(['(', '[']).unwrap_or(text).trim_end();
    let inner = text.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
    inner.unwrap_or(text).trim()
}

/// A line as somebody's name, unless it is more like a sentence.
pub fn name_in(text: &str) -> Option<&str> {
    if let Some(name) = keyed_name(text) {
        return Some(name);
    }
    let name = undecorated(text);
    let parts = Vec::from_iter(name.split_whitespace());
    // Such as `van`, `de la` and `bin`.
    let is_particle = |index: usize| index > 0 && index + 1 < parts.len() && parts[index].len() <= 3;
    let is_name = parts.len() <= 2
        || (parts.len() <= 7
            && (0..parts.len())
                .all(|index| !parts[index].starts_with(char::is_lowercase) || is_particle(index)));
    if is_name && name.contains(char::is_alphanumeric) && saying(name) == Saying::Other {
        Some(name)
    } else {
        None
    }
}
