//! Labels that are colours in CSS. A parser of all its notations would add 15 KB to the playground's first load.

/// Such as `skyblue`, in any case.
pub fn by_name(name: &str) -> Option<[u8; 3]> {
    csscolorparser::NAMED_COLORS.get(name.into()).copied()
}

/// `#d22`, `#dd2222` or `rgb(221,34,34)`.
pub fn in_figures(name: &str) -> Option<[u8; 3]> {
    if let Some(parts) = name.strip_prefix("rgb(") {
        let parts: Option<Vec<u8>> =
            parts.strip_suffix(')')?.split(',').map(|part| part.parse::<u8>().ok()).collect();
        return parts?.try_into().ok();
    }
    let digits: Option<Vec<u32>> = name.strip_prefix('#')?.chars().map(|digit| digit.to_digit(16)).collect();
    match digits?[..] {
        [r, g, b] | [r, g, b, _] => Some([r, g, b].map(|digit| 17 * digit as u8)),
        [r, rr, g, gg, b, bb] | [r, rr, g, gg, b, bb, _, _] => {
            Some([16 * r + rr, 16 * g + gg, 16 * b + bb].map(|channel| channel as u8))
        }
        _ => None,
    }
}
