//! The kinds of file that a picture can be.

use super::draw::pages::{Paper, Picture};
use cubewright_core::messages::Phrase;
use cubewright_core::{Budget, Error, Warning};
use std::path::Path;

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A file for each page.
    Svg,
    /// One file, which prints each page on a sheet of paper.
    Html,
    /// A file for each page.
    #[cfg(feature = "render")]
    Png,
    /// One file, with each page on a sheet of paper.
    #[cfg(feature = "render")]
    Pdf,
}

/// With its number after it, this stands near the start of a page's file.
pub(super) const PAGE_MARK: &str = "cubewright page ";

/// What the start of a file shows, if we drew it.
pub enum Drawn {
    Page(usize),
    /// A first page of SVG, or any from a release that did not number them.
    Unnumbered,
}

impl Drawn {
    /// An editor that saves the file again writes something else first.
    pub fn of(start: &[u8]) -> Option<Drawn> {
        let text = String::from_utf8_lossy(&start[..start.len().min(512)]);
        if text.starts_with("<svg ") {
            return text.contains(&super::draw::pages::root_attributes()).then_some(Drawn::Unnumbered);
        }
        let (before, after) = text.split_once(PAGE_MARK)?;
        let digits = after.split(|c: char| !c.is_ascii_digit()).next()?;
        (before == "<!-- " || start.starts_with(b"\x89PNG")).then_some(Drawn::Page(digits.parse().ok()?))
    }
}

impl Format {
    /// Whether each page is a file of its own.
    pub fn has_file_for_each_page(self) -> bool {
        match self {
            Format::Svg => true,
            Format::Html => false,
            #[cfg(feature = "render")]
            Format::Png => true,
            #[cfg(feature = "render")]
            Format::Pdf => false,
        }
    }

    /// The format that a path's extension names.
    ///
    /// # Errors
    /// If it names none that this build has.
    pub fn of(path: &Path) -> Result<Format, Error> {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "svg" => Ok(Format::Svg),
            "html" => Ok(Format::Html),
            #[cfg(feature = "render")]
            "png" => Ok(Format::Png),
            #[cfg(feature = "render")]
            "pdf" => Ok(Format::Pdf),
            #[cfg(not(feature = "render"))]
            "png" | "pdf" => Err(Error::new(Phrase("picture-needs-render"))),
            _ => Err(Error::new(Phrase("picture-unknown-format"))),
        }
    }
}

impl Picture {
    /// The contents of its files, each made when it is needed. Once the budget is spent, the next is an error.
    pub fn files<'a>(
        &'a self,
        format: Format,
        paper: Paper,
        #[cfg_attr(not(feature = "render"), allow(unused_variables))] budget: &'a Budget,
    ) -> Box<dyn Iterator<Item = Result<Vec<u8>, Error>> + 'a> {
        match format {
            Format::Svg => Box::new((1..).zip(self.svg_pages()).map(|(number, page)| match number {
                1 => Ok(page.into()),
                _ => Ok(format!("<!-- {PAGE_MARK}{number} -->\n{page}").into()),
            })),
            Format::Html => Box::new(std::iter::once(Ok(self.clone().on_paper(paper).to_html().into()))),
            #[cfg(feature = "render")]
            Format::Png => Box::new(self.png_pages(budget.clone())),
            #[cfg(feature = "render")]
            Format::Pdf => Box::new(std::iter::once(self.clone().on_paper(paper).pdf(budget.clone()))),
        }
    }

    /// A warning if the format needs a font that this machine lacks.
    pub fn font_warning(&self, format: Format) -> Option<Warning> {
        match format {
            Format::Svg | Format::Html => None,
            #[cfg(feature = "render")]
            Format::Png | Format::Pdf => {
                let characters = self.missing_characters();
                (!characters.is_empty()).then_some(Warning::MissingFont { characters })
            }
        }
    }
}
