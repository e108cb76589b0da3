//! `--picture`, `--worksheets`, `--key` and `--nets`: gathers the pages of every dataset and saves them.

use super::exit::{Failure, warn};
use super::files::{self, Action};
use crate::ask::Handout;
use crate::cli::arguments::{Handouts, Printing};
use crate::messages::say;
use crate::picture::{Format, Picture};
use crate::{Budget, Refusal};
use std::path::PathBuf;

const MOST_DATASETS: u64 = 200;
/// No page is added once there is this much SVG, which bounds the memory.
const MOST_BYTES: usize = 32 << 20;

struct Drawing {
    /// `None` for the answer's own picture.
    handout: Option<Handout>,
    path: PathBuf,
    format: Format,
    picture: Picture,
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
        let drawing = |(handout, path): (Option<Handout>, &Option<PathBuf>)| {
            let path = path.clone()?;
            Some(match Format::of(&path) {
                Ok(format) => {
                    Ok(Drawing { handout, path, format, picture: Picture::default(), drawn: 0, left_out: 0 })
                }
                Err(refusal) => Err(files::refused(Action::Draw, &path, refusal)),
            })
        };
        let all = [
            (Some(Handout::Worksheet), &handouts.worksheets),
            (Some(Handout::Key), &handouts.key),
            (Some(Handout::Nets), &handouts.nets),
            (None, picture),
        ];
        Ok(Drawings { wanted: all.into_iter().filter_map(drawing).collect::<Result<_, _>>()?, printing })
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.wanted.iter().map(|drawing| &drawing.path)
    }

    /// Adds one dataset's pages to each.
    pub fn add(
        &mut self,
        mut draw: impl FnMut(Option<Handout>) -> Result<Picture, Refusal>,
    ) -> Result<(), Failure> {
        for Drawing { handout, picture, drawn, left_out, .. } in &mut self.wanted {
            if *drawn < MOST_DATASETS && picture.svg_pages().map(str::len).sum::<usize>() < MOST_BYTES {
                let pages = draw(*handout)?;
                picture.append(if self.printing.mono { pages.in_mono() } else { pages });
                *drawn += 1;
            } else {
                *left_out += 1;
            }
        }
        Ok(())
    }

    /// Renders them side by side.
    pub fn save(&self) -> Result<(), Failure> {
        let save = |Drawing { path, format, picture, drawn, left_out, .. }: &Drawing| {
            if *left_out > 0 {
                warn(&say!("picture-datasets-left-out", drawn, left_out));
            }
            picture.font_warning(*format).inspect(|warning| warn(&warning.to_string()));
            files::save_picture(picture, path, self.printing.paper, &Budget::new()).map(drop)
        };
        std::thread::scope(|scope| {
            let drawings = self.wanted.iter().filter(|drawing| drawing.picture.svg_pages().len() > 0);
            let saving = Vec::from_iter(drawings.map(|drawing| scope.spawn(move || save(drawing))));
            saving.into_iter().try_for_each(|thread| thread.join().expect("saving does not panic"))
        })
    }
}
