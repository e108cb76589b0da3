//! Which font draws which characters, in a PNG or a PDF.

use resvg::usvg::fontdb::{self, Database, FaceInfo};
use std::collections::{BTreeMap, BTreeSet};

pub struct Fonts {
    pub database: Database,
    /// For each character that the built-in font lacks, the family that draws it, if any does.
    families: BTreeMap<char, Option<String>>,
}

fn lacking(database: &Database, font: &FaceInfo, characters: impl Iterator<Item = char>) -> BTreeSet<char> {
    let mut lacking: BTreeSet<char> = characters.collect();
    database.with_face_data(font.id, |data, index| {
        ttf_parser::Face::parse(data, index).map(|font| lacking.retain(|&c| font.glyph_index(c).is_none()))
    });
    lacking
}

fn family(font: &FaceInfo) -> &str {
    font.families.first().map_or("", |(name, _)| name)
}

/// Emoji in colour, then upright sans-serif fonts like the built-in one, Korean before Japanese and Chinese.
fn rank(font: &FaceInfo) -> impl Ord + use<> {
    let has = |words: &[&str]| words.iter().any(|word| family(font).contains(word));
    let is_plain =
        font.style == fontdb::Style::Normal && font.weight == fontdb::Weight::NORMAL && !has(&["Mono"]);
    (
        !has(&["Emoji"]),
        !is_plain,
        !has(&["Sans", "Gothic"]),
        !has(&["KR", "Malgun", "Nanum", "SD Gothic"]),
        family(font).to_owned(),
    )
}

/// They change how the character before them is drawn, and belong to its font.
fn is_modifier(c: char) -> bool {
    matches!(c, '\u{200d}' | '\u{fe0e}' | '\u{fe0f}')
}

impl Fonts {
    /// The built-in font, with the system's only if the text needs more.
    pub fn for_text(text: impl Iterator<Item = char>) -> Fonts {
        let mut database = Database::new();
        database.load_font_data(dejavu::sans::regular().to_vec());
        let built_in = database.faces().next().expect("the built-in font has a face");
        let mut missing = lacking(&database, built_in, text.filter(|c| !c.is_ascii()));
        let mut families: BTreeMap<char, Option<String>> = missing.iter().map(|&c| (c, None)).collect();
        if !missing.is_empty() {
            database.load_system_fonts();
            let mut fonts: Vec<&FaceInfo> =
                database.faces().filter(|font| !family(font).contains(['\'', '"', '<', '&'])).collect();
            fonts.sort_by_cached_key(|font| rank(font));
            for font in fonts {
                let still_missing = lacking(&database, font, missing.iter().copied());
                families
                    .extend(missing.difference(&still_missing).map(|&c| (c, Some(family(font).to_owned()))));
                missing = still_missing;
                if missing.is_empty() {
                    break;
                }
            }
        }
        Fonts { database, families }
    }

    pub fn missing(&self) -> Vec<char> {
        self.families.iter().filter(|(_, family)| family.is_none()).map(|(&c, _)| c).collect()
    }

    /// The page with each run of another font in a span of its own. Left to choose, the renderer takes the first
    /// font that it finds, and gives up on a line that has a ligature too.
    pub fn name_in(&self, page: &str) -> String {
        let mut named = String::with_capacity(page.len());
        let mut current = None;
        for c in page.chars() {
            let wanted =
                if is_modifier(c) { current } else { self.families.get(&c).and_then(Option::as_ref) };
            if wanted != current {
                if current.is_some() {
                    named += "</tspan>";
                }
                if let Some(family) = wanted {
                    named += &format!("<tspan font-family=\"'{family}'\">");
                }
                current = wanted;
            }
            named.push(c);
        }
        named
    }
}
