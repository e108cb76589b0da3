//! PNG and PDF from the SVG pages.

use super::fonts::Fonts;
use super::pages::{Page, Picture};
use crate::picture::format::PAGE_MARK;
use cubewright_core::messages::{Phrase, message};
use cubewright_core::{Budget, Error};
use krilla::{Document, geom::Size, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg;
use std::fmt;

const PIXELS_PER_POINT: f32 = 2.0;
const MOST_PIXELS: f32 = 24e6;

fn failed(cause: impl fmt::Debug) -> Error {
    Error::new(message!("render-failed", error = format!("{cause:?}")))
}

fn failed_as(cause: Phrase) -> Error {
    Error::new(message!("render-failed", error = cause))
}

/// The pixels must be opaque.
fn encode_png(
    pixels: &resvg::tiny_skia::Pixmap,
    pixels_a_point: f32,
    number: usize,
) -> Result<Vec<u8>, png::EncodingError> {
    let a_metre = (pixels_a_point * 72.0 / 0.0254).round() as u32;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: a_metre,
        yppu: a_metre,
        unit: png::Unit::Meter,
    }));
    encoder.add_text_chunk("Software".into(), format!("{PAGE_MARK}{number}."))?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.data())?;
    writer.finish().map(|()| file)
}

impl Picture {
    fn fonts(&self) -> Fonts {
        Fonts::for_text(
            self.pages
                .iter()
                .map(|page| &page.svg)
                .filter(|page| !page.is_ascii())
                .flat_map(|page| page.chars()),
        )
    }

    /// The characters that no font on this machine has. They are drawn as boxes.
    pub(crate) fn missing_characters(&self) -> Vec<char> {
        self.fonts().missing()
    }

    fn trees(&self, pages: &[Page], budget: Budget) -> impl Iterator<Item = Result<usvg::Tree, Error>> {
        let fonts = self.fonts();
        let options =
            usvg::Options { dpi: 72.0, fontdb: fonts.database.clone().into(), ..usvg::Options::default() };
        pages.iter().map(move |page| {
            if budget.is_spent() {
                Err(failed_as(Phrase("render-stopped")))
            } else {
                usvg::Tree::from_str(&fonts.name_in(&page.svg), &options).map_err(failed)
            }
        })
    }

    /// Each page as a PNG file, at 144 dots an inch, or less for a very large page. The file records which.
    pub(in crate::picture) fn png_pages(
        &self,
        budget: Budget,
    ) -> impl Iterator<Item = Result<Vec<u8>, Error>> {
        (1..).zip(self.trees(self.numbered_pages(), budget)).map(|(number, tree)| {
            let tree = tree?;
            let width = tree.size().width();
            let height = tree.size().height();
            let scale = PIXELS_PER_POINT.min((MOST_PIXELS / (width * height)).sqrt());
            let pixels = resvg::tiny_skia::Pixmap::new(
                (width * scale).round() as u32,
                (height * scale).round() as u32,
            );
            let mut pixels = pixels.ok_or_else(|| failed_as(Phrase("render-empty-page")))?;
            pixels.fill(resvg::tiny_skia::Color::WHITE);
            resvg::render(&tree, usvg::Transform::from_scale(scale, scale), &mut pixels.as_mut());
            encode_png(&pixels, scale, number).map_err(failed)
        })
    }

    /// All pages as one PDF file, at true size and with its fonts embedded.
    pub(in crate::picture) fn pdf(&self, budget: Budget) -> Result<Vec<u8>, Error> {
        let mut document = Document::new();
        for tree in self.trees(&self.pages, budget) {
            let tree = tree?;
            let size = Size::from_wh(tree.size().width(), tree.size().height())
                .ok_or_else(|| failed_as(Phrase("render-empty-page")))?;
            let mut page = document.start_page_with(PageSettings::new(size));
            let mut surface = page.surface();
            surface.draw_svg(&tree, size, SvgSettings::default());
            surface.finish();
            page.finish();
        }
        document.finish().map_err(failed)
    }
}
