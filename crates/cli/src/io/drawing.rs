//! `--picture`, `--worksheets`, `--key` and `--nets`: gathers the pages of every dataset and saves them.

use super::exit::Failure;
use crate::arguments::{Handouts, Printing};
use crate::io::notes::Notes;
use cubewright_answer::ask::{Booklet, Handout, Puzzle};
use cubewright_answer::front::files::{self, Action};
use cubewright_answer::front::outputs::{self, Kind, Outputs};
use cubewright_answer::picture::{Format, Picture};
use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Budget, Error};
use std::path::PathBuf;

/// A command fails if it has more to draw once there is this much SVG, which bounds the memory.
const MOST_BYTES: usize = 32 << 20;

enum Pages {
    /// The command's own picture.
    Own(Picture),
    Handout(Booklet),
}

struct Drawing {
    pages: Pages,
    path: PathBuf,
    format: Format,
    drawn: u64,
    left_out: u64,
}

pub struct Drawings {
    wanted: Vec<Drawing>,
    printing: Printing,
    notes: Notes,
}

impl Drawings {
    pub fn new(
        picture: &Option<PathBuf>,
        handouts: &Handouts,
        printing: Printing,
        outputs: &mut Outputs,
        notes: Notes,
    ) -> Result<Drawings, Failure> {
        let booklet =
            |handout| Pages::Handout(Booklet::new(handout, printing.paper).tumble(!handouts.no_tumble));
        let all = [
            (booklet(Handout::Worksheet), &handouts.worksheets),
            (booklet(Handout::Key), &handouts.key),
            (booklet(Handout::Nets), &handouts.nets),
            (Pages::Own(Picture::default()), picture),
        ];
        let mut wanted = Vec::new();
        for (pages, path) in all {
            let Some(path) = path.clone() else { continue };
            let format = Format::of(&path).map_err(|refusal| files::refused(Action::Draw, &path, refusal))?;
            wanted.push(Drawing { pages, path, format, drawn: 0, left_out: 0 });
        }
        for drawing in &wanted {
            outputs.name(&drawing.path, Kind::Picture)?;
        }
        Ok(Drawings { wanted, printing, notes })
    }

    pub fn has_any(&self) -> bool {
        !self.wanted.is_empty()
    }

    /// A set of sheets is whole, or it is not written.
    pub fn drop_handouts(&mut self) {
        let wanted = self.wanted.len();
        self.wanted.retain(|drawing| matches!(drawing.pages, Pages::Own(_)));
        if self.wanted.len() < wanted {
            self.notes.note(Phrase("handouts-unfinished").text());
        }
    }

    /// Adds one dataset's pages to each: the handouts of its puzzle, if it has one, and its own picture.
    pub fn add(
        &mut self,
        puzzle: impl Fn() -> Option<Puzzle>,
        number: usize,
        budget: &Budget,
        draw: impl Fn() -> Result<Picture, Error>,
    ) -> Result<(), Failure> {
        for Drawing { pages, drawn, left_out, .. } in &mut self.wanted {
            let picture = match &*pages {
                Pages::Own(picture) => picture,
                Pages::Handout(booklet) => booklet.pages(),
            };
            if picture.svg_pages().map(str::len).sum::<usize>() >= MOST_BYTES {
                *left_out += 1;
                continue;
            }
            *drawn += 1;
            match pages {
                Pages::Own(picture) => picture.append(draw()?),
                Pages::Handout(booklet) => {
                    if let Some(puzzle) = puzzle() {
                        booklet.add(&puzzle, number, budget)?;
                    }
                }
            }
        }
        Ok(())
    }

    pub fn save(self, outputs: &Outputs) -> Result<(), Failure> {
        let mut pictures = Vec::new();
        for Drawing { pages, path, format, drawn, left_out } in self.wanted {
            if left_out > 0 {
                return Err(files::refused(
                    Action::Draw,
                    &path,
                    say!("picture-too-large", drawn, datasets = drawn + left_out),
                )
                .into());
            }
            let (picture, is_set) = match pages {
                Pages::Own(picture) => (picture, false),
                Pages::Handout(booklet) => (booklet.finish(), true),
            };
            if picture.svg_pages().len() > 0 {
                if let Some(warning) = picture.font_warning(format) {
                    self.notes.warn(&warning.to_string());
                }
                pictures.push((if self.printing.mono { picture.in_mono() } else { picture }, path, is_set));
            }
        }
        let drawings = pictures.iter().map(|(picture, path, is_set)| outputs::Drawing {
            picture,
            path,
            is_set: *is_set,
        });
        outputs.save(&Vec::from_iter(drawings), self.printing.paper, &Budget::new())?;
        Ok(())
    }
}
