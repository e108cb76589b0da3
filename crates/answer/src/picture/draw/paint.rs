//! The colour in which a label is drawn.

use cubewright_core::cube::fold_label;
use cubewright_core::text::colours;
use cubewright_core::{Cubes, Face};

/// Okabe and Ito's colours, then those of Paul Tol's muted scheme that differ most from them. Both sets
/// were chosen to be told apart with any common colour blindness.
const PALETTE: [u32; 12] = [
    0xE69F00, 0x56B4E9, 0x009E73, 0xF0E442, 0x0072B2, 0xD55E00, 0xCC79A7, 0x332288, 0xDDDDDD, 0x882255,
    0x999933, 0x444444,
];

/// The commonest colours, in shades that sit well together. Other names are only softened a little.
const SHADES: [(&str, u32); 16] = [
    ("red", 0xCC3A32),
    ("green", 0x4BAA5E),
    ("blue", 0x2B66B3),
    ("yellow", 0xF6D243),
    ("white", 0xFBFAF6),
    ("black", 0x2B2B2E),
    ("orange", 0xF08F32),
    ("purple", 0x7A4BA6),
    ("pink", 0xF4AAC4),
    ("brown", 0x85552F),
    ("cyan", 0x62CFDD),
    ("grey", 0x9B9B9B),
    ("gray", 0x9B9B9B),
    ("lime", 0xA9DC48),
    ("magenta", 0xC23597),
    ("navy", 0x1E2F66),
];

/// Names beyond those of CSS, each list with the CSS colour it stands for.
const OTHER_NAMES: [(&str, &[&str]); 17] = [
    ("red", &["r", "빨강", "빨간", "빨", "적", "홍"]),
    ("green", &["g", "초록", "초", "녹"]),
    ("blue", &["b", "파랑", "파란", "파", "청"]),
    ("yellow", &["y", "노랑", "노란", "노", "황"]),
    ("white", &["w", "하양", "하얀", "흰", "백"]),
    ("black", &["k", "검정", "검은", "까망", "흑"]),
    ("orange", &["o", "주황"]),
    ("purple", &["p", "보라", "자주"]),
    ("#ff4820", &["scarlet"]),
    ("#fff79a", &["lemon"]),
    ("pink", &["분홍"]),
    ("brown", &["갈"]),
    ("cyan", &["청록"]),
    ("grey", &["회"]),
    ("skyblue", &["하늘"]),
    ("navy", &["남"]),
    ("yellowgreen", &["연두"]),
];

/// How to draw a face, as CSS colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paint {
    /// The face itself.
    pub fill: String,
    /// Black or white, whichever is easier to read on it.
    pub ink: &'static str,
    channels: [u8; 3],
}

/// `percent` of the way from one colour to another.
fn mixed(from: [u8; 3], to: [u8; 3], percent: u32) -> [u8; 3] {
    [0, 1, 2].map(|i| ((u32::from(from[i]) * (100 - percent) + u32::from(to[i]) * percent) / 100) as u8)
}

fn channels(colour: u32) -> [u8; 3] {
    let [_, channels @ ..] = colour.to_be_bytes();
    channels
}

/// Close to WCAG's, by arithmetic that is the same on every platform.
fn luminance([red, green, blue]: [u8; 3]) -> f64 {
    let light = |channel: u8| {
        let value = f64::from(channel) / 255.0;
        value * value * (0.3 * value + 0.7)
    };
    0.2126 * light(red) + 0.7152 * light(green) + 0.0722 * light(blue)
}

impl Paint {
    fn new(channels @ [red, green, blue]: [u8; 3]) -> Paint {
        // Black and white have the same contrast with a luminance of 0.179.
        let ink = if luminance(channels) > 0.179 { "#000" } else { "#fff" };
        Paint { fill: format!("#{red:02x}{green:02x}{blue:02x}"), ink, channels }
    }

    /// On one face of a solid: lighter on top, and darker on the right.
    pub(in crate::picture) fn lit(&self, face: Face) -> Paint {
        match face {
            Face::U => Paint::new(mixed(self.channels, [255; 3], 12)),
            Face::R => Paint::new(mixed(self.channels, [0; 3], 11)),
            _ => self.clone(),
        }
    }

    /// A tint of a kind of dice on which pips show, and a fainter one for those that are hidden.
    pub(in crate::picture) fn pale(index: usize, is_seen: bool) -> Paint {
        Paint::new(mixed(palette(index), [255; 3], if is_seen { 55 } else { 88 }))
    }

    /// The palette's colour with this number. After twelve they come round again, paler.
    pub(in crate::picture) fn numbered(index: usize) -> Paint {
        Paint::new(palette(index))
    }
}

fn palette(index: usize) -> [u8; 3] {
    mixed(channels(PALETTE[index % PALETTE.len()]), [255; 3], [0, 55, 30, 75][index / PALETTE.len() % 4])
}

fn named(label: &str) -> Option<[u8; 3]> {
    if label == cubewright_core::cube::UNKNOWN {
        return Some([0xD4, 0xD1, 0xC9]);
    }
    let name: String = fold_label(label).chars().filter(|c| !matches!(c, ' ' | '-' | '_')).collect();
    let stem = name.strip_suffix('색').unwrap_or(&name);
    let name = OTHER_NAMES.iter().find(|(_, names)| names.contains(&stem)).map_or(&*name, |(css, _)| css);
    if let Some(&(_, shade)) = SHADES.iter().find(|(known, _)| *known == name) {
        return Some(channels(shade));
    }
    match colours::by_name(name) {
        Some(pure) => Some(mixed(pure, [0x9A, 0x96, 0x90], 14)),
        None => colours::in_figures(name),
    }
}

/// A paint for each of [`Cubes::colours`]: the colour that its label names, or else one from a palette
/// that colour-blind people can tell apart.
pub fn paints(cubes: &Cubes) -> Vec<Paint> {
    paints_for(cubes.colours().map(|colour| cubes.label(colour)))
}

pub(in crate::picture) fn paints_for<'a>(labels: impl Iterator<Item = &'a str>) -> Vec<Paint> {
    let labels: Vec<&str> = labels.collect();
    // Among `a`, `b`, `c` and `d`, the `b` does not mean blue.
    let letters = || labels.iter().filter(|label| label.len() == 1 && label.contains(char::is_alphabetic));
    let are_initials = 2 * letters().filter(|letter| named(letter).is_some()).count() >= letters().count();
    let mut own: Vec<Option<[u8; 3]>> = labels
        .iter()
        .map(|label| if label.len() > 1 || are_initials { named(label) } else { None })
        .collect();
    // Two colours such as `B` and `b` must not look alike, so the later one gets a paint from the palette.
    let mut taken = std::collections::BTreeSet::new();
    for paint in &mut own {
        *paint = paint.filter(|&channels| taken.insert(channels));
    }
    let is_near = |a: [u8; 3], b: [u8; 3]| (0..3).map(|i| u32::from(a[i].abs_diff(b[i]))).sum::<u32>() < 130;
    let is_free = |&index: &usize| {
        index >= PALETTE.len() || !own.iter().flatten().any(|&taken| is_near(taken, palette(index)))
    };
    let mut spare = (0..).filter(is_free).map(palette);
    own.iter().map(|own| Paint::new(own.or_else(|| spare.next()).unwrap_or_default())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_that_name_a_colour_get_it() {
        for label in ["red", "R", "빨강", "빨간색", "RED"] {
            assert_eq!(named(label), Some([0xCC, 0x3A, 0x32]), "{label}");
        }
        assert_eq!(["#f00", "#FF0000", "rgb(255, 0, 0)"].map(named), [Some([255, 0, 0]); 3]);
        assert_eq!(named("sky-blue"), Some([137, 198, 222]));
        assert_eq!(["100", "bad", "heart", "transparent"].map(named), [None; 4]);
    }

    #[test]
    fn every_label_has_the_contrast_that_wcag_asks_for() {
        let light = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        let paints =
            SHADES.iter().map(|&(_, shade)| Paint::new(channels(shade))).chain((0..48).map(Paint::numbered));
        for paint in paints.flat_map(|paint| Face::ALL.map(|face| paint.lit(face))) {
            let own = paint
                .channels
                .into_iter()
                .zip([0.2126, 0.7152, 0.0722])
                .map(|(c, share)| share * light(c))
                .sum::<f64>()
                + 0.05;
            assert!(if paint.ink == "#000" { own / 0.05 } else { 1.05 / own } >= 4.5, "{}", paint.fill);
        }
    }
}
