//! `--picture`: gathers the pages of every dataset and saves them.

use crate::cli::arguments::Printing;
use crate::cli::io::exit::{Failure, warn};
use crate::cli::io::files;
use crate::cli::io::files::Action;
use crate::messages::{Phrase, say};
use crate::picture::Picture;
use std::path::{Path, PathBuf};

const MOST_DATASETS: u64 = 200;
/// No page is added once there is this much SVG, which bounds the memory.
const MOST_BYTES: usize = 32 << 20;

#[derive(Clone, Copy)]
enum Format {
    Svg,
    Html,
    #[cfg(feature = "render")]
    Png,
    #[cfg(feature = "render")]
    Pdf,
}

impl Format {
    fn is_for_paper(self) -> bool {
        match self {
            Format::Svg => false,
            Format::Html => true,
            #[cfg(feature = "render")]
            Format::Png => false,
            #[cfg(feature = "render")]
            Format::Pdf => true,
        }
    }
}

pub struct Drawing {
    path: PathBuf,
    format: Format,
    printing: Printing,
    picture: Picture,
    drawn: u64,
    left_out: u64,
}

impl Drawing {
    /// Fails at once if the picture could not be saved.
    pub fn new(path: &Path, input: Option<&Path>, printing: Printing) -> Result<Drawing, Failure> {
        let format = match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "svg" => Format::Svg,
            "html" => Format::Html,
            #[cfg(feature = "render")]
            "png" => Format::Png,
            #[cfg(feature = "render")]
            "pdf" => Format::Pdf,
            #[cfg(not(feature = "render"))]
            "png" | "pdf" => {
                return Err(files::refused(Action::Draw, path, Phrase("picture-needs-render")));
            }
            _ => {
                return Err(files::refused(Action::Draw, path, Phrase("picture-unknown-format")));
            }
        };
        files::check_writable(path, input)?;
        Ok(Drawing {
            path: path.to_owned(),
            format,
            printing,
            picture: Picture::default(),
            drawn: 0,
            left_out: 0,
        })
    }

    pub fn add(&mut self, draw: impl FnOnce() -> Picture) {
        if self.drawn < MOST_DATASETS && self.picture.svg_pages().map(str::len).sum::<usize>() < MOST_BYTES {
            let mut picture = draw();
            if self.printing.mono {
                picture = picture.in_mono();
            }
            if self.format.is_for_paper() {
                picture = picture.on_paper(self.printing.paper);
            }
            self.picture.append(picture);
            self.drawn += 1;
        } else {
            self.left_out += 1
        }
    }

    pub fn save(self) -> Result<(), Failure> {
        let Drawing { path, picture, .. } = &self;
        if picture.svg_pages().len() == 0 {
            return Ok(());
        }
        if self.left_out > 0 {
            warn(&say!("picture-datasets-left-out", drawn = self.drawn, left_out = self.left_out));
        }
        #[cfg(feature = "render")]
        warn_of_missing_fonts(picture);
        match self.format {
            Format::Svg => picture
                .svg_pages()
                .enumerate()
                .try_for_each(|(index, page)| files::write(&files::numbered(path, index), page.as_bytes())),
            Format::Html => files::write(path, picture.to_html().as_bytes()),
            #[cfg(feature = "render")]
            Format::Png => picture.png_pages().enumerate().try_for_each(|(index, page)| {
                files::write(
                    &files::numbered(path, index),
                    &page.map_err(|error| files::refused(Action::Draw, path, error))?,
                )
            }),
            #[cfg(feature = "render")]
            Format::Pdf => files::write(
                path,
                &picture.to_pdf().map_err(|error| files::refused(Action::Draw, path, error))?,
            ),
        }
    }
}

#[cfg(feature = "render")]
fn warn_of_missing_fonts(picture: &Picture) {
    let missing = picture.missing_characters();
    if !missing.is_empty() {
        let is_korean = missing.iter().any(|c| matches!(c, '가'..='힣' | '\u{1100}'..='\u{11ff}'));
        let characters: String = missing.iter().take(12).collect();
        warn(&if is_korean {
            say!("warning-korean-font-missing", characters)
        } else {
            say!("warning-font-missing", characters)
        });
    }
}
