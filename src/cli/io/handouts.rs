//! `--worksheets`, `--key` and `--nets`, which give each puzzle the same number.

use super::drawing::Drawing;
use super::exit::Failure;
use super::files;
use crate::Cubes;
use crate::cli::arguments::{self, Printing};
use crate::cli::io::files::Action;
use crate::messages::Phrase;
use crate::picture::{Paper, Picture};
use crate::tower::Explanation;
use std::path::{Path, PathBuf};

pub struct Handouts {
    worksheets: Option<Drawing>,
    key: Option<Drawing>,
    nets: Option<Drawing>,
    paper: Paper,
}

impl Handouts {
    /// Fails at once if one could not be saved, or would replace another or the `picture`.
    pub fn new(
        wanted: &arguments::Handouts,
        picture: &Option<PathBuf>,
        input: Option<&Path>,
        printing: Printing,
    ) -> Result<Handouts, Failure> {
        let paths: Vec<&PathBuf> =
            [&wanted.worksheets, &wanted.key, &wanted.nets, picture].into_iter().flatten().collect();
        for (index, path) in paths.iter().enumerate() {
            if paths[..index]
                .iter()
                .any(|other| std::path::absolute(other).ok() == std::path::absolute(path).ok())
            {
                return Err(files::refused(Action::Write, path, Phrase("file-named-twice")));
            }
        }
        let drawing = |path: &Option<PathBuf>| {
            path.as_deref().map(|path| Drawing::new(path, input, printing)).transpose()
        };
        Ok(Handouts {
            worksheets: drawing(&wanted.worksheets)?,
            key: drawing(&wanted.key)?,
            nets: drawing(&wanted.nets)?,
            paper: printing.paper,
        })
    }

    pub fn has_key(&self) -> bool {
        self.key.is_some()
    }

    pub fn add(&mut self, number: usize, cubes: &Cubes, explanation: Option<&Explanation>) {
        let title = Picture::puzzle_title(number);
        self.worksheets
            .iter_mut()
            .for_each(|drawing| drawing.add(|| Picture::worksheet(cubes, &title, self.paper)));
        self.nets
            .iter_mut()
            .for_each(|drawing| drawing.add(|| Picture::nets_alone(cubes, &title, self.paper)));
        if let (Some(key), Some(explanation)) = (&mut self.key, explanation) {
            key.add(|| Picture::explanation(explanation, &Picture::key_title(number), self.paper));
        }
    }

    /// Renders them side by side.
    pub fn save(self) -> Result<(), Failure> {
        std::thread::scope(|scope| {
            let drawings = [self.worksheets, self.key, self.nets].into_iter().flatten();
            let saving: Vec<_> = drawings.map(|drawing| scope.spawn(|| drawing.save())).collect();
            saving.into_iter().try_for_each(|thread| thread.join().expect("saving does not panic"))
        })
    }
}
