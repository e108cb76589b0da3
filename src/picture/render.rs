//! PNG and PDF from the SVG pages.

use super::pages::Picture;
use krilla::{Document, geom::Size, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg::{self, fontdb};
use std::collections::BTreeSet;
use std::fmt;

const PIXELS_PER_POINT: f32 = 2.0;
const MOST_PIXELS: f32 = 24e6;

/// A page could not be converted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RenderError(String);

impl fmt::Display for RenderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot render the picture: {}", self.0)
    }
}

impl std::error::Error for RenderError {}

fn failed(cause: impl fmt::Debug) -> RenderError {
    RenderError(format!("{cause:?}"))
}

impl Picture {
    /// The built-in font, with the system's only if the text needs more; and the characters that none has.
    fn fonts(&self) -> (fontdb::Database, BTreeSet<char>) {
        let mut missing: BTreeSet<char> =
            self.pages.iter().flat_map(|page| page.chars()).filter(|c| !c.is_ascii()).collect();
        let mut fonts = fontdb::Database::new();
        let strike_off = |fonts: &fontdb::Database, missing: &mut BTreeSet<char>| {
            for font in fonts.faces() {
                fonts.with_face_data(font.id, |data, index| {
                    ttf_parser::Face::parse(data, index)
                        .map(|font| missing.retain(|&c| font.glyph_index(c).is_none()))
                });
            }
        };
        fonts.load_font_data(dejavu::sans::regular().to_vec());
        strike_off(&fonts, &mut missing);
        if !missing.is_empty() {
            fonts.load_system_fonts();
            strike_off(&fonts, &mut missing);
        }
        (fonts, missing)
    }

    /// The characters that no font on this machine has. They are drawn as boxes.
    pub fn missing_characters(&self) -> Vec<char> {
        self.fonts().1.into_iter().collect()
    }

    fn trees(&self) -> impl Iterator<Item = Result<usvg::Tree, RenderError>> {
        let options = usvg::Options { dpi: 72.0, fontdb: self.fonts().0.into(), ..usvg::Options::default() };
        self.pages.iter().map(move |page| usvg::Tree::from_str(page, &options).map_err(failed))
    }

    /// Each page as a PNG file, at 144 dots an inch, or less for a very large page.
    pub fn png_pages(&self) -> impl Iterator<Item = Result<Vec<u8>, RenderError>> {
        self.trees().map(|tree| {
            let tree = tree?;
            let width = tree.size().width();
            let height = tree.size().height();
            let scale = PIXELS_PER_POINT.min((MOST_PIXELS / (width * height)).sqrt());
            let pixels = resvg::tiny_skia::Pixmap::new((width * scale) as u32, (height * scale) as u32);
            let mut pixels = pixels.ok_or_else(|| failed("the page has no area"))?;
            resvg::render(&tree, usvg::Transform::from_scale(scale, scale), &mut pixels.as_mut());
            pixels.encode_png().map_err(failed)
        })
    }

    /// All pages as one PDF file, at true size and with its fonts embedded.
    ///
    /// # Errors
    /// If a font cannot be embedded.
    pub fn to_pdf(&self) -> Result<Vec<u8>, RenderError> {
        let mut document = Document::new();
        for tree in self.trees() {
            let tree = tree?;
            let size = Size::from_wh(tree.size().width(), tree.size().height())
                .ok_or_else(|| failed("the page has no area"))?;
            let mut page = document.start_page_with(PageSettings::new(size));
            let mut surface = page.surface();
            surface.draw_svg(&tree, size, SvgSettings::default());
            surface.finish();
            page.finish();
        }
        document.finish().map_err(failed)
    }
}
