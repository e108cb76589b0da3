//! The words that name a face, a cube, a puzzle or a supply.

use crate::Face;

pub fn face_named(name: &str) -> Option<Face> {
    let is_filler = |part: &&str| {
        ["", "face", "side", "colour", "color", "면"].iter().any(|filler| filler.eq_ignore_ascii_case(part))
    };
    let mut parts =
        Some(name).filter(|name| name.len() <= 24)?.split([' ', '_']).filter(|part| !is_filler(part));
    let (name, None) = (parts.next()?, parts.next()) else { return None };
    face_word(name)
}

/// As [`face_named`], of one bare word.
pub fn face_word(word: &str) -> Option<Face> {
    let mut buffer = [0; "오른쪽".len()];
    let lower = buffer.get_mut(..word.len())?;
    lower.iter_mut().zip(word.bytes()).for_each(|(lower, byte)| *lower = byte.to_ascii_lowercase());
    Some(match str::from_utf8(lower).ok()? {
        "u" | "up" | "top" | "t" | "upper" | "위" | "윗면" => Face::U,
        "d" | "down" | "bottom" | "bot" | "bo" | "base" | "lower" | "아래" | "아랫면" | "밑면" => {
            Face::D
        }
        "f" | "front" | "south" | "앞" | "앞면" => Face::F,
        "b" | "back" | "north" | "ba" | "bk" | "rear" | "뒤" | "뒷면" => Face::B,
        "l" | "left" | "west" | "왼쪽" | "좌" => Face::L,
        "r" | "right" | "east" | "오른쪽" | "우" => Face::R,
        _ => return None,
    })
}

/// Beside a top and a bottom, a compass point may be just a letter.
pub fn compass_point(letter: &str) -> Option<Face> {
    let points = [("s", Face::F), ("n", Face::B), ("w", Face::L), ("e", Face::R)];
    points.into_iter().find(|(point, _)| point.eq_ignore_ascii_case(letter)).map(|(_, face)| face)
}

pub fn is_puzzle_noun(word: &str) -> bool {
    ["puzzle", "퍼즐"].iter().any(|noun| noun.eq_ignore_ascii_case(word))
}

/// Whether a line is `Puzzle 2` or `Puzzle B`, however it is decorated.
pub fn heads_a_puzzle(line: &str) -> bool {
    let text = line.trim_matches(|c: char| !c.is_alphanumeric() && !matches!(c, '[' | '(' | '{'));
    let Some((noun, name)) = text.split_at_checked(6) else { return false };
    let name = name.trim_start_matches([' ', '#', '_', '-']);
    is_puzzle_noun(noun) && (crate::text::is_number(name) || (name.len() == 1 && text.len() > 7))
}

pub fn names_supply(name: &str) -> bool {
    ["supply", "count", "quantity", "qty", "amount", "stock", "copies", "x", "n"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether a key or heading is one under which people name or describe a cube, so that nothing is lost with it.
pub fn is_descriptive(key: &str) -> bool {
    let known =
        ["", "#", "id", "name", "no", "kind", "label", "note", "notes", "remark", "remarks", "comment"];
    is_cube_noun(key) || known.iter().any(|known| known.eq_ignore_ascii_case(key))
}

pub fn is_cube_noun(word: &str) -> bool {
    ["cube", "die", "dice", "block", "큐브", "주사위"].iter().any(|noun| noun.eq_ignore_ascii_case(word))
}

/// Whether a name stands for one cube, as `Cube 3` and `3` do and `Puzzle 3` does not.
pub fn names_one_cube(name: &str) -> bool {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let noun = stem.trim_end_matches([' ', '_', '#']);
    stem.len() < name.len() && (noun.len() <= 1 || is_cube_noun(noun))
}
