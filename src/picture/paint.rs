//! The colour in which a label is drawn.

use crate::Cubes;
use crate::cube::fold_label;

/// Okabe and Ito's colours, then those of Paul Tol's muted scheme that differ most from them. Both sets
/// were chosen to be told apart with any common colour blindness.
const PALETTE: [u32; 12] = [
    0xE69F00, 0x56B4E9, 0x009E73, 0xF0E442, 0x0072B2, 0xD55E00, 0xCC79A7, 0x332288, 0xDDDDDD, 0x882255,
    0x999933, 0x444444,
];

/// Names beyond those of CSS, each list with the CSS colour it stands for.
const OTHER_NAMES: [(&str, &[&str]); 16] = [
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
    ("grey", &["회"]),
    ("skyblue", &["하늘"]),
    ("navy", &["남"]),
    ("yellowgreen", &["연두"]),
];

/// How to draw a face, as CSS colours.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Paint {
    /// The face itself.
    pub fill: String,
    /// Black or white, whichever is easier to read on it.
    pub ink: &'static str,
}

impl Paint {
    fn new([red, green, blue]: [u8; 3]) -> Paint {
        let light = |channel: u8| (f64::from(channel) / 255.0).powi(2);
        let luminance = 0.2126 * light(red) + 0.7152 * light(green) + 0.0722 * light(blue);
        Paint {
            fill: format!("#{red:02x}{green:02x}{blue:02x}"),
            ink: if luminance > 0.22 { "#000" } else { "#fff" },
        }
    }

    /// The palette's colour with this number. After twelve they come round again, paler.
    pub(super) fn numbered(index: usize) -> Paint {
        Paint::new(palette(index))
    }
}

fn palette(index: usize) -> [u8; 3] {
    let [_, channels @ ..] = PALETTE[index % PALETTE.len()].to_be_bytes();
    let paleness = [0, 55, 30, 75][index / PALETTE.len() % 4];
    channels.map(|channel| channel + (u32::from(255 - channel) * paleness / 100) as u8)
}

fn named(label: &str) -> Option<[u8; 3]> {
    let name: String = fold_label(label).chars().filter(|c| !matches!(c, ' ' | '-' | '_')).collect();
    let stem = name.strip_suffix('색').unwrap_or(&name);
    let name = OTHER_NAMES.iter().find(|(_, names)| names.contains(&stem)).map_or(&*name, |(css, _)| css);
    // Without a `#`, words such as `bad` and numbers such as `100` are not colours.
    let colour = Some(name)
        .filter(|name| !name.chars().all(|c| c.is_ascii_hexdigit()))
        .and_then(|name| csscolorparser::parse(name).ok())?;
    let [red, green, blue, opacity] = colour.to_rgba8();
    (opacity > 0).then_some([red, green, blue])
}

/// A paint for each of [`Cubes::colours`]: the colour that its label names, or else one from a palette
/// that colour-blind people can tell apart.
pub fn paints(cubes: &Cubes) -> Vec<Paint> {
    paints_for(cubes.colours().map(|colour| cubes.label(colour)))
}

pub(super) fn paints_for<'a>(labels: impl Iterator<Item = &'a str>) -> Vec<Paint> {
    let labels: Vec<&str> = labels.collect();
    // Among `a`, `b`, `c` and `d`, the `b` does not mean blue.
    let letters = || labels.iter().filter(|label| label.len() == 1 && label.contains(char::is_alphabetic));
    let are_initials = 2 * letters().filter(|letter| named(letter).is_some()).count() >= letters().count();
    let own: Vec<Option<[u8; 3]>> = labels
        .iter()
        .map(|label| if label.len() > 1 || are_initials { named(label) } else { None })
        .collect();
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
        for label in ["red", "R", "#f00", "빨강", "빨간색", "RED"] {
            assert_eq!(named(label), Some([255, 0, 0]), "{label}");
        }
        assert_eq!(named("sky-blue"), Some([135, 206, 235]));
        assert_eq!(["100", "bad", "heart", "transparent"].map(named), [None; 4]);
    }
}
