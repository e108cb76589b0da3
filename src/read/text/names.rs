//! The words that name a face, a cube or a supply.

use crate::Face;

const NAMES: [(Face, &[&str]); 6] = [
    (Face::U, &["u", "up", "top", "t", "upper", "위", "윗면"]),
    (Face::D, &["d", "down", "bottom", "bot", "bo", "base", "lower", "아래", "아랫면", "밑면"]),
    (Face::F, &["f", "front", "앞", "앞면"]),
    (Face::B, &["b", "back", "ba", "bk", "rear", "뒤", "뒷면"]),
    (Face::L, &["l", "left", "왼쪽", "좌"]),
    (Face::R, &["r", "right", "오른쪽", "우"]),
];

pub fn face_named(name: &str) -> Option<Face> {
    let is_filler = |part: &&str| {
        ["", "face", "side", "colour", "color"].iter().any(|filler| filler.eq_ignore_ascii_case(part))
    };
    let mut parts =
        Some(name).filter(|name| name.len() <= 24)?.split([' ', '_']).filter(|part| !is_filler(part));
    let (name, None) = (parts.next()?, parts.next()) else { return None };
    NAMES
        .iter()
        .find(|(_, names)| names.iter().any(|known| known.eq_ignore_ascii_case(name)))
        .map(|&(face, _)| face)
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
