//! Opening inputs, and writing files whole or not at all.

use super::remedy::Controls;
use crate::block::Shape;
use crate::cli::io::exit::Failure;
use crate::messages::{Phrase, say};
use crate::picture::{Format, Paper, Picture};
use crate::{Budget, printable, read};
use std::fs::File;
use std::io::{self, BufWriter, Read};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Held while a temporary file exists, so that a stop leaves none behind.
pub static REPLACING: std::sync::Mutex<()> = std::sync::Mutex::new(());

pub fn name(path: &Path) -> String {
    if is_standard(path) { "<stdin>".into() } else { printable(&path.to_string_lossy()).into_owned() }
}

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

#[derive(Clone, Copy)]
pub enum Action {
    Read,
    Write,
    Draw,
    MakeFolder,
}

fn cannot(action: Action, path: &Path, cause: impl ToString) -> String {
    let action = ["read", "write", "draw", "make-folder"][action as usize];
    say!("file-failed", action, path = name(path), cause = printable(&cause.to_string()).into_owned())
}

pub fn refused(action: Action, path: &Path, cause: impl ToString) -> Failure {
    Failure::Refused(cannot(action, path, cause))
}

pub fn failed(action: Action, path: &Path, error: io::Error) -> Failure {
    Failure::File(io::Error::new(error.kind(), cannot(action, path, error)))
}

pub fn open(path: &Path) -> Result<Box<dyn Read + Send>, Failure> {
    if is_standard(path) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| failed(Action::Read, path, error))?))
}

pub fn bad_input(path: &Path, error: read::Error) -> Failure {
    Failure::Refused(Controls::Flags.error(error.in_file(&name(path)), error.remedy()))
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    open(path)?.read_to_end(&mut bytes).map_err(|error| failed(Action::Read, path, error))?;
    Ok(bytes)
}

pub fn result_text(bytes: &[u8], path: &Path) -> Result<String, Failure> {
    // A shell on Windows saves redirected output as UTF-16.
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed { Err(refused(Action::Read, path, Phrase("file-not-text"))) } else { Ok(text.into()) }
}

pub fn read_shape(path: &Path) -> Result<Shape, Failure> {
    let file = if path.is_file() && !is_standard(path) {
        File::open(path)
    } else {
        // Shapes are read in two passes, which a pipe does not allow. No shape within the limits is larger.
        let mut input = open(path)?.take(4 * Shape::MOST_CELLS + (1 << 20));
        tempfile::tempfile().and_then(|mut copy| {
            io::copy(&mut input, &mut copy).and_then(|_| io::Seek::rewind(&mut copy)).map(|()| copy)
        })
    };
    read::shape(file.map_err(|error| failed(Action::Read, path, error))?)
        .map_err(|error| bad_input(path, error))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file beside `path` that can take its place in one step.
fn stand_in(path: &Path) -> io::Result<NamedTempFile> {
    if path.is_dir() {
        return Err(io::Error::new(io::ErrorKind::IsADirectory, Phrase("file-is-folder").text()));
    }
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let folder = folder_of(path);
    let file = builder.prefix(".cubewright").tempfile_in(folder).map_err(|error| match error.kind() {
        kind @ io::ErrorKind::NotFound => {
            io::Error::new(kind, say!("file-folder-missing", folder = name(folder)))
        }
        // The library's own message names the temporary file, which the user has never heard of.
        kind => {
            io::Error::new(kind, say!("file-folder-closed", folder = name(folder), error = kind.to_string()))
        }
    })?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok(file)
}

/// Fails now if `path` could not be written later. Also refuses to replace the input.
pub fn check_writable(path: &Path, input: Option<&Path>) -> Result<(), Failure> {
    if input
        .and_then(|input| input.canonicalize().ok())
        .is_some_and(|input| path.canonicalize().is_ok_and(|path| path == input))
    {
        return Err(refused(Action::Write, path, Phrase("file-is-input")));
    }
    if is_stream(path) {
        Ok(())
    } else {
        stand_in(path).and_then(|_| check_unlocked(path)).map_err(|error| failed(Action::Write, path, error))
    }
}

/// Windows does not replace a file that a viewer has open.
#[cfg(windows)]
fn check_unlocked(path: &Path) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    match std::os::windows::fs::OpenOptionsExt::share_mode(File::options().write(true), 0).open(path) {
        Err(error) if error.raw_os_error() == Some(SHARING_VIOLATION) => {
            Err(io::Error::new(io::ErrorKind::ResourceBusy, Phrase("file-is-locked").text()))
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

#[cfg(not(windows))]
fn check_unlocked(_: &Path) -> io::Result<()> {
    Ok(())
}

/// As [`check_writable`], of all that a command writes. No two may be the same.
pub fn check_outputs(paths: &[&PathBuf], input: Option<&Path>) -> Result<(), Failure> {
    for (index, path) in paths.iter().enumerate() {
        let is_same = |other: &&PathBuf| std::path::absolute(other).ok() == std::path::absolute(path).ok();
        if paths[..index].iter().any(is_same) && !is_stream(path) {
            return Err(refused(Action::Write, path, Phrase("file-named-twice")));
        }
        check_writable(path, input)?;
    }
    Ok(())
}

/// Saves it in the format that the path names, and returns the paths of its files.
pub fn save_picture(
    picture: &Picture,
    path: &Path,
    paper: Paper,
    budget: &Budget,
) -> Result<Vec<PathBuf>, Failure> {
    let format = Format::of(path).map_err(|refusal| refused(Action::Draw, path, refusal))?;
    let save = |(index, contents): (usize, Result<Vec<u8>, _>)| {
        let contents = contents.map_err(|error| refused(Action::Draw, path, error))?;
        let path = numbered(path, index);
        write(&path, &contents).map(|()| path)
    };
    picture.files(format, paper, budget).enumerate().map(save).collect()
}

/// A device or a pipe is written to, not replaced.
fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// A file with no name, on the same disk as `path`, for a long text that is saved only if it is finished.
pub fn draft(path: &Path) -> Result<BufWriter<File>, Failure> {
    let file = if is_stream(path) { tempfile::tempfile() } else { tempfile::tempfile_in(folder_of(path)) };
    file.map(BufWriter::new).map_err(|error| failed(Action::Write, path, error))
}

pub fn save(draft: BufWriter<File>, path: &Path) -> Result<(), Failure> {
    let file = draft.into_inner().map_err(io::IntoInnerError::into_error);
    let rewound = file.and_then(|mut file| io::Seek::rewind(&mut file).map(|()| file));
    copy(path, rewound.map_err(|error| failed(Action::Write, path, error))?)
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    copy(path, bytes)
}

fn copy(path: &Path, mut contents: impl Read) -> Result<(), Failure> {
    let mut replace = || {
        if is_stream(path) {
            return io::copy(&mut contents, &mut File::create(path)?).map(drop);
        }
        let _replacing = REPLACING.lock();
        // Through a link, it is the linked file that is replaced.
        let target = path.canonicalize().unwrap_or(path.to_owned());
        let mut file = stand_in(&target)?;
        io::copy(&mut contents, file.as_file_mut())?;
        file.as_file().sync_data()?;
        file.persist(target).map(drop).map_err(|failure| failure.error)
    };
    replace().map_err(|error| failed(Action::Write, path, error))
}

/// `picture.svg` for the first of several, then `picture-2.svg` and so on.
pub fn numbered(path: &Path, index: usize) -> PathBuf {
    if index == 0 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{}", index + 1));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}
