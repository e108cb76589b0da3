//! `--picture`, `--worksheets`, `--key` and `--nets`: gathers the pages of every dataset and saves them.

use super::exit::{Failure, warn};
use super::files::{self, Action};
use crate::ask::{Booklet, Handout, Puzzle};
use crate::cli::arguments::{Handouts, Printing};
use crate::messages::say;
use crate::picture::{Format, Picture};
use crate::{Budget, Refusal};
use std::path::PathBuf;

const MOST_DATASETS: u64 = 200;
/// No page is added once there is this much SVG, which bounds the memory.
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
}

impl Drawings {
    pub fn new(
        picture: &Option<PathBuf>,
        handouts: &Handouts,
        printing: Printing,
    ) -> Result<Drawings, Failure> {
        let drawing = |(pages, path): (Pages, &Option<PathBuf>)| {
            let path = path.clone()?;
            Some(match Format::of(&path) {
                Ok(format) => Ok(Drawing { pages, path, format, drawn: 0, left_out: 0 }),
                Err(refusal) => Err(files::refused(Action::Draw, &path, refusal)),
            })
        };
        let booklet =
            |handout| Pages::Handout(Booklet::new(handout, printing.paper).tumble(!handouts.no_tumble));
        let all = [
            (booklet(Handout::Worksheet), &handouts.worksheets),
            (booklet(Handout::Key), &handouts.key),
            (booklet(Handout::Nets), &handouts.nets),
            (Pages::Own(Picture::default()), picture),
        ];
        Ok(Drawings { wanted: all.into_iter().filter_map(drawing).collect::<Result<_, _>>()?, printing })
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.wanted.iter().map(|drawing| &drawing.path)
    }

    /// Adds one dataset's pages to each: the handouts of its puzzle, if it has one, and its own picture.
    pub fn add(
        &mut self,
        puzzle: impl Fn() -> Option<Puzzle>,
        number: usize,
        budget: &Budget,
        draw: impl Fn() -> Result<Picture, Refusal>,
    ) -> Result<(), Failure> {
        for Drawing { pages, drawn, left_out, .. } in &mut self.wanted {
            let (Pages::Own(picture) | Pages::Handout(Booklet { pages: picture, .. })) = &*pages;
            if *drawn == MOST_DATASETS || picture.svg_pages().map(str::len).sum::<usize>() >= MOST_BYTES {
                *left_out += 1;
                continue;
            }
            *drawn += 1;
            match pages {
                Pages::Own(picture) => picture.append(draw()?),
                Pages::Handout(booklet) => {
                    puzzle().map_or(Ok(()), |puzzle| booklet.add(&puzzle, number, budget))?
                }
            }
        }
        Ok(())
    }

    /// Renders them side by side.
    pub fn save(self) -> Result<(), Failure> {
        let Printing { mono, paper } = self.printing;
        let save = move |Drawing { pages, path, format, drawn, left_out }: Drawing| {
            let picture = match pages {
                Pages::Own(picture) => picture,
                Pages::Handout(booklet) => booklet.finish(),
            };
            if picture.svg_pages().len() == 0 {
                return Ok(());
            } else if left_out > 0 {
                warn(&say!("picture-datasets-left-out", drawn, left_out));
            }
            let picture = if mono { picture.in_mono() } else { picture };
            picture.font_warning(format).inspect(|warning| warn(&warning.to_string()));
            files::save_picture(&picture, &path, paper, &Budget::new()).map(drop)
        };
        std::thread::scope(|scope| {
            let saving =
                Vec::from_iter(self.wanted.into_iter().map(|drawing| scope.spawn(move || save(drawing))));
            saving.into_iter().try_for_each(|thread| thread.join().expect("saving does not panic"))
        })
    }
}
