//! A box's size.

use crate::text::lines::Line;
use crate::text::tokens::{Token, Tokens, is_blank};
use cubewright_core::block::LARGEST;
use cubewright_core::messages::{Phrase, message};
use cubewright_core::numbers::natural;
use cubewright_core::place::Place;
use cubewright_core::{Error, Remedy};

const A_SIZE: Phrase = Phrase("expected-size");

fn three<'a>(parts: impl Iterator<Item = &'a str>) -> Option<[u128; 3]> {
    let side = |part: &str| {
        let could_be_thousands = part.len() > 1 && part.starts_with('0');
        if could_be_thousands {
            None
        } else {
            natural(part.trim_matches(|c| is_blank(c) || c == '"' || c == ','))
        }
    };
    parts
        .filter(|part| !part.trim().is_empty())
        .take(4)
        .map(side)
        .collect::<Option<Vec<_>>>()?
        .try_into()
        .ok()
}

pub fn size(line: Line) -> Result<[u32; 3], Error> {
    // The size runs from the first word after any `size:` to the last before any comment.
    let mut span = None::<std::ops::Range<usize>>;
    let mut words = 0;
    let mut quoted = false;
    for (_, token) in Tokens::new(line.text, 0).take(200) {
        match token {
            Token::Word(word) if !word.text.is_empty() => {
                span = Some(span.map_or(word.span.start, |span| span.start)..word.span.end);
                words += 1;
                quoted = word.quoted;
            }
            Token::Colon => (span, words) = (None, 0),
            _ => {}
        }
    }
    let place = span.clone().map_or(line.whole(), |span| line.place(span));
    let text = line.text[span.unwrap_or_default()].trim_matches(['"', '\'']);
    let as_box = three(text.split(['x', 'X', '×', '*']))
        .or_else(|| three(text.split("\",\"")))
        .or_else(|| three(text.split([';', '|', '\t'])))
        .or_else(|| three(text.split(is_blank)))
        .or_else(|| if quoted && words == 1 { None } else { three(text.split(',')) });
    let sides = match (natural(text), as_box) {
        (Some(_), None) if !quoted && text.ends_with(",0") => {
            return Err(place.error(Phrase("size-not-whole"), A_SIZE));
        }
        (Some(side), Some([w, d, h])) if !text.contains([' ', '\t']) => {
            let cause = message!("size-ambiguous", side, width = w, depth = d, height = h);
            return Err(place.ambiguous(
                cause,
                message!("expected-unambiguous-size", side, width = w, depth = d, height = h),
            ));
        }
        (_, Some(sides)) => sides,
        (Some(side), None) => [side; 3],
        (None, None) if words >= 6 => {
            return Err(place.error(Phrase("size-unreadable"), A_SIZE).with_remedy(Remedy::GiveShape));
        }
        (None, None) => return Err(place.error(Phrase("size-not-whole"), A_SIZE)),
    };
    checked_sides(sides, &place)
}

pub fn checked_sides(sides: [u128; 3], place: &Place) -> Result<[u32; 3], Error> {
    let expected = message!("expected-side-in-range", limit = LARGEST);
    match sides.iter().find(|side| !(1..=LARGEST.into()).contains(*side)) {
        Some(0) => Err(place.error(Phrase("side-is-zero"), expected)),
        Some(_) => {
            Err(place.error(message!("side-too-large", limit = LARGEST), expected).over(LARGEST.into()))
        }
        None => Ok(sides.map(|side| side as u32)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<[u32; 3]> {
        size(Line { number: 1, text }).ok()
    }

    #[test]
    fn sizes_are_read_where_they_are_unambiguous() {
        for text in
            ["1,000,000", "1 000 000", "1.000.000", "1_000_000", "\"1,000,000\",,,", "N = 1000000 # big"]
        {
            assert_eq!(read(text), Some([1_000_000; 3]), "{text}");
        }
        for text in [
            "1 100 2,000",
            "1x100x2,000",
            "1 × 100 × 2 000",
            "1,100,2000",
            "1, 100, 2,000",
            "1;100;2000;;;",
            "(1, 100, 2000)",
        ] {
            assert_eq!(read(text), Some([1, 100, 2000]), "{text}");
        }
        for text in ["1,100,100", "1.000", "2.5", "0", "2 3", "-4", "1000000001", "2x0x2"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
