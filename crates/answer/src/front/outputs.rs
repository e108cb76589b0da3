//! All the inputs and outputs of one command, so that writing the outputs loses nothing.
//!
//! An input is never written, and no two outputs are one file. A picture that was named is replaced. Any other file is
//! replaced only by one of its own kind, unless that is forced.

use super::files::{self, Action};
use crate::ask::Grades;
use crate::picture::{Drawn, Format, Paper, Picture};
use cubewright_core::format::proof;
use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Budget, Error};
use same_file::Handle;
use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// So much of a file shows its kind. A formula's comments may list every label.
const MOST_BYTES_LOOKED_AT: u64 = 4 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Picture,
    /// A later page of a picture, whose file nobody named.
    Page,
    Formula,
    Proof,
    Grades,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Kind::Picture | Kind::Page => "picture",
            Kind::Formula => "formula",
            Kind::Proof => "proof",
            Kind::Grades => "grades",
        }
    }

    /// Whether a file that starts so may be replaced by one of this kind. An empty one has nothing to lose.
    fn may_replace(self, start: &[u8]) -> bool {
        let text = String::from_utf8_lossy(start);
        let mut past_comments = text.lines().skip_while(|line| *line == "c" || line.starts_with("c "));
        start.is_empty()
            || match self {
                Kind::Picture => true,
                Kind::Page => Drawn::of(start).is_some(),
                Kind::Formula => {
                    text.starts_with("* #variable= ")
                        || past_comments.next().is_some_and(|line| line.starts_with("p cnf "))
                }
                Kind::Proof => text.starts_with(proof::TITLE) || text.starts_with("pseudo-Boolean proof"),
                // One to which the teacher has added a column is theirs.
                Kind::Grades => text.lines().next() == Some(Grades::CSV_HEADER),
            }
    }
}

/// A picture, and where it is to go.
pub struct Drawing<'a> {
    pub picture: &'a Picture,
    pub path: &'a Path,
    /// Whether it is a set of sheets to hand out, which no page of another set may join.
    pub is_set: bool,
}

pub struct Outputs {
    inputs: Vec<Handle>,
    named: Vec<PathBuf>,
    force: bool,
}

fn start_of(path: &Path) -> Result<Vec<u8>, Error> {
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES_LOOKED_AT).read_to_end(&mut start));
    read.map(|_| start).map_err(|error| files::failed(Action::Write, path, error))
}

/// One spelling for all the paths that lead to a place, whether or not a file is there yet.
fn place_of(path: &Path) -> PathBuf {
    let in_folder = || Some(files::folder_of(path).canonicalize().ok()?.join(path.file_name()?));
    let place = path.canonicalize().ok().or_else(in_folder).unwrap_or(path.to_owned());
    // Their file systems take no notice of capitals.
    if cfg!(any(windows, target_os = "macos")) {
        place.to_string_lossy().to_lowercase().into()
    } else {
        place
    }
}

/// `picture.svg` for the first of several, then `picture-2.svg` and so on.
fn numbered(path: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

impl Outputs {
    /// The input `-` is standard input, which may be a file too.
    pub fn new<'a>(inputs: impl IntoIterator<Item = &'a Path>, force: bool) -> Outputs {
        let identity =
            |path: &Path| if files::is_standard(path) { Handle::stdin().ok() } else { files::identity(path) };
        Outputs { inputs: inputs.into_iter().filter_map(identity).collect(), named: Vec::new(), force }
    }

    /// Takes an output that an option names, and fails now if it could not be written later.
    pub fn name(&mut self, path: &Path, kind: Kind) -> Result<(), Error> {
        self.check(path, kind)?;
        if !files::is_stream(path) {
            files::check_writable(path)?;
        }
        self.named.push(path.to_owned());
        Ok(())
    }

    pub fn has_any(&self) -> bool {
        !self.named.is_empty()
    }

    /// The path of one dataset's or page's file, from 1, for an output that was named.
    pub fn numbered(&self, path: &Path, number: usize, kind: Kind) -> Result<PathBuf, Error> {
        if number == 1 || files::is_stream(path) {
            return Ok(path.to_owned());
        }
        let path = numbered(path, number);
        self.check(&path, kind).map(|()| path)
    }

    fn is_input(&self, path: &Path) -> bool {
        files::identity(path).is_some_and(|file| self.inputs.contains(&file))
    }

    fn is_named(&self, path: &Path) -> bool {
        let (place, file) = (place_of(path), files::identity(path));
        self.named
            .iter()
            .any(|other| place_of(other) == place || (file.is_some() && files::identity(other) == file))
    }

    fn check(&self, path: &Path, kind: Kind) -> Result<(), Error> {
        let cause = if self.is_input(path) {
            Phrase("file-is-input").into()
        } else if files::is_stream(path) {
            return Ok(());
        } else if self.is_named(path) {
            Phrase("file-named-twice").into()
        } else if self.force || kind == Kind::Picture || !path.is_file() || kind.may_replace(&start_of(path)?)
        {
            return Ok(());
        } else {
            say!("file-of-other-kind", kind = kind.name())
        };
        Err(files::refused(Action::Write, path, cause))
    }

    /// The later pages of an earlier and longer picture at this path.
    fn outdated_pages(&self, drawing: &Drawing, pages: usize) -> Result<Vec<PathBuf>, Error> {
        let mut outdated = Vec::new();
        for entry in std::fs::read_dir(files::folder_of(drawing.path)).into_iter().flatten().flatten() {
            let name = PathBuf::from(entry.file_name());
            let stem = name.file_stem().unwrap_or_default().to_string_lossy();
            let Some(number) = stem.rsplit('-').next().and_then(|digits| digits.parse().ok()) else {
                continue;
            };
            let path = numbered(drawing.path, number);
            let is_later_page = number > pages && path.file_name() == name.file_name() && path.is_file();
            if !is_later_page || self.is_input(&path) || self.is_named(&path) {
                continue;
            }
            match Drawn::of(&start_of(&path)?) {
                Some(Drawn::Page(page)) if page == number => outdated.push(path),
                Some(Drawn::Unnumbered) if drawing.is_set && number == pages + 1 && !self.force => {
                    return Err(files::refused(Action::Write, &path, Phrase("file-of-older-set")));
                }
                _ => {}
            }
        }
        Ok(outdated)
    }

    /// Saves all of them or none, each in the format that its path names. Returns the paths of their files.
    pub fn save(&self, drawings: &[Drawing], paper: Paper, budget: &Budget) -> Result<Vec<PathBuf>, Error> {
        let (mut paths, mut outdated, mut formats) = (Vec::new(), Vec::new(), Vec::new());
        for drawing in drawings {
            let format = Format::of(drawing.path)
                .map_err(|refusal| files::refused(Action::Draw, drawing.path, refusal))?;
            let count = if format.has_file_for_each_page() { drawing.picture.svg_pages().len() } else { 1 };
            for number in 1..=count {
                paths.push(self.numbered(drawing.path, number, Kind::Page)?);
            }
            if format.has_file_for_each_page() {
                outdated.extend(self.outdated_pages(drawing, count)?);
            }
            formats.push(format);
        }
        let mut places = HashSet::new();
        if let Some(path) =
            paths.iter().find(|path| !files::is_stream(path) && !places.insert(place_of(path)))
        {
            return Err(files::refused(Action::Write, path, Phrase("file-named-twice")));
        }
        let render = |drawing: &Drawing, format| {
            let contents = drawing.picture.files(format, paper, budget).collect::<Result<Vec<_>, _>>();
            contents.map_err(|error| files::refused(Action::Draw, drawing.path, error))
        };
        let contents: Result<Vec<_>, Error> = std::thread::scope(|scope| {
            let spawn = |(drawing, format)| scope.spawn(move || render(drawing, format));
            let threads = Vec::from_iter(drawings.iter().zip(formats).map(spawn));
            threads.into_iter().map(|thread| thread.join().expect("drawing does not panic")).collect()
        });
        let contents = contents?;
        let files = paths.iter().map(PathBuf::as_path).zip(contents.iter().flatten().map(Vec::as_slice));
        files::replace(files.collect(), &outdated).map(|()| paths)
    }
}
