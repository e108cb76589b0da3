//! The words that name a face, a cube, a puzzle or a supply.

use cubewright_core::Face;
use cubewright_core::text::{colours, is_number};

/// What a heading may have beside a face's name and still be only that name.
const FILLERS: [&str; 8] = ["face", "side", "colour", "color", "면", "색", "색상", "색깔"];

pub fn is_any_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The words of a text. `topColor` has two.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        let mut is_after_small = false;
        let mut ends_word = |c: char| {
            let starts_another = is_after_small && c.is_ascii_uppercase();
            is_after_small = c.is_ascii_lowercase();
            starts_another || !c.is_alphanumeric()
        };
        let (word, after) = rest.split_at(rest.find(&mut ends_word).unwrap_or(rest.len()));
        rest = after;
        if word.is_empty() { None } else { Some(word) }
    })
}

/// The face that a key or a heading names, with nothing else in it but a word such as `face` or `colour`.
pub fn face_named(name: &str) -> Option<Face> {
    if name.len() > 24 || name.contains(|c: char| !c.is_alphanumeric() && !matches!(c, ' ' | '_' | '-')) {
        return None;
    }
    let mut parts = words(name).filter(|part| !is_any_of(part, &FILLERS));
    let (word, None) = (parts.next()?, parts.next()) else { return None };
    face_word(word)
}

/// The one face that a longer heading names in a word, and the heading's other words.
pub fn face_in_heading(heading: &str) -> Option<(Face, Vec<&str>)> {
    let is_face = |word: &&str| word.len() > 1 && face_word(word).is_some();
    let (faces, others): (Vec<&str>, Vec<&str>) = words(heading).take(12).partition(is_face);
    let face = face_word(faces.first()?)?;
    if faces.iter().all(|word| face_word(word) == Some(face)) { Some((face, others)) } else { None }
}

/// As [`face_named`], of one bare word.
pub fn face_word(word: &str) -> Option<Face> {
    let mut buffer = [0; 20];
    let lower = buffer.get_mut(..word.len())?;
    for (lower, byte) in lower.iter_mut().zip(word.bytes()) {
        *lower = byte.to_ascii_lowercase();
    }
    let mut word = str::from_utf8(lower).ok()?;
    if word.len() > 5 {
        // As in `topcolor`, `윗면` and `위쪽색`.
        for ending in FILLERS.into_iter().rev().chain(["쪽", "측", "단"]) {
            word = word.strip_suffix(ending).filter(|stem| stem.len() > 1).unwrap_or(word);
        }
    }
    Some(match word {
        "u" | "up" | "top" | "t" | "upper" | "위" | "윗" | "상" => Face::U,
        "d" | "down" | "bottom" | "bot" | "bo" | "base" | "lower" => Face::D,
        "아래" | "아랫" | "밑" | "바닥" | "하" => Face::D,
        "f" | "front" | "south" | "앞" | "전" | "정" => Face::F,
        "b" | "back" | "north" | "ba" | "bk" | "rear" | "뒤" | "뒷" | "후" => Face::B,
        "l" | "left" | "west" | "왼" | "좌" => Face::L,
        "r" | "right" | "east" | "오른" | "우" => Face::R,
        _ => return None,
    })
}

/// Beside a top and a bottom, a compass point may be just a letter.
pub fn compass_point(letter: &str) -> Option<Face> {
    let points = [("s", Face::F), ("n", Face::B), ("w", Face::L), ("e", Face::R)];
    points.into_iter().find(|(point, _)| point.eq_ignore_ascii_case(letter)).map(|(_, face)| face)
}

pub fn is_puzzle_noun(word: &str) -> bool {
    is_any_of(word, &["puzzle", "퍼즐"])
}

/// Whether a column or a key says which puzzle a cube is of.
pub fn names_puzzle(heading: &str) -> bool {
    let mut words = words(heading).skip_while(|word| word.eq_ignore_ascii_case("data"));
    let Some(noun) = words.next() else { return false };
    is_puzzle_noun(noun)
        || (is_any_of(noun, &["set", "dataset", "세트", "데이터셋"])
            && words.all(|word| is_descriptive(word) || is_any_of(word, &["number", "num"])))
}

/// Whether a line is `Puzzle 2` or `Puzzle B`, however it is decorated.
pub fn heads_a_puzzle(line: &str) -> bool {
    let text = line.trim_matches(|c: char| !c.is_alphanumeric() && !matches!(c, '[' | '(' | '{'));
    let Some((noun, name)) = text.split_at_checked(6) else { return false };
    let name = name.trim_start_matches([' ', '#', '_', '-']);
    is_puzzle_noun(noun) && (is_number(name) || (name.len() == 1 && text.len() > 7))
}

const SUPPLIES: [&str; 7] = ["supply", "count", "quantity", "qty", "amount", "stock", "copies"];

pub fn names_supply(name: &str) -> bool {
    is_any_of(name, &SUPPLIES) || is_any_of(name, &["x", "n"])
}

/// Whether a heading has a word that says how many there are of something.
pub fn speaks_of_quantity(heading: &str) -> bool {
    let others = [
        "supplies",
        "counts",
        "quantities",
        "cnt",
        "available",
        "owned",
        "many",
        "times",
        "repeat",
        "repeats",
        "pieces",
        "pcs",
        "multiplicity",
        "frequency",
        "duplicates",
        "개수",
        "갯수",
        "수량",
        "재고",
    ];
    words(heading).any(|word| is_any_of(word, &SUPPLIES) || is_any_of(word, &others))
}

/// Whether a heading is of a number that is surely not how many there are.
pub fn names_measure(heading: &str) -> bool {
    let measures = [
        "weight", "mass", "grams", "g", "size", "edge", "mm", "cm", "price", "cost", "year", "date", "sum",
        "score", "무게", "크기", "가격", "연도",
    ];
    words(heading).any(|word| is_any_of(word, &measures))
}

/// Whether a row's name says that it sums up the others.
pub fn names_total(name: &str) -> bool {
    let totals =
        ["total", "totals", "subtotal", "sum", "sums", "average", "mean", "합계", "총계", "소계", "평균"];
    let mut words = words(name).filter(|word| !word.eq_ignore_ascii_case("grand"));
    words.next().is_some_and(|word| is_any_of(word, &totals)) && words.next().is_none()
}

/// Whether a key or heading is one under which people name or describe a cube, so that nothing is lost with it.
pub fn is_descriptive(key: &str) -> bool {
    let known = [
        "", "#", "id", "index", "name", "no", "kind", "label", "note", "notes", "remark", "remarks",
        "comment", "번호", "이름", "비고",
    ];
    is_cube_noun(key) || is_any_of(key, &known)
}

pub fn is_cube_noun(word: &str) -> bool {
    is_any_of(word, &["cube", "die", "dice", "block", "큐브", "주사위"])
}

/// Whether a name stands for one cube, as `Cube 3` and `3` do and `Puzzle 3` does not.
pub fn names_one_cube(name: &str) -> bool {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let noun = stem.trim_end_matches([' ', '_', '#']);
    stem.len() < name.len() && (noun.len() <= 1 || is_cube_noun(noun))
}

/// Whether some words are a sentence, and so neither headings nor labels.
pub fn is_sentence<'a>(mut words: impl Iterator<Item = &'a str>) -> bool {
    let small_words = [
        "the", "my", "our", "your", "his", "her", "their", "this", "that", "these", "of", "from", "with",
        "for", "and", "in", "on", "at", "by", "to", "is", "are", "was", "were", "has", "have", "not", "it",
        "we", "each",
    ];
    let korean_endings = ["니다", "이다", "했다", "에서", "으로", "어요", "세요"];
    words.any(|word| {
        is_any_of(word, &small_words) || korean_endings.iter().any(|ending| word.ends_with(ending))
    })
}

/// Whether a label is a colour's English name, or its figures.
pub fn names_colour(label: &str) -> bool {
    colours::by_name(label).or_else(|| colours::in_figures(label)).is_some()
}
