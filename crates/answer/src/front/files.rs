//! Opening inputs, and writing files whole or not at all. `outputs` decides whether a file may be written.

use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Error, printable};
use same_file::Handle;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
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

pub fn refused(action: Action, path: &Path, cause: impl ToString) -> Error {
    Error::new(cannot(action, path, cause))
}

pub fn failed(action: Action, path: &Path, error: io::Error) -> Error {
    Error::of_system(error.kind(), cannot(action, path, error))
}

pub fn open(path: &Path) -> Result<Box<dyn Read + Send>, Error> {
    if is_standard(path) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| failed(Action::Read, path, error))?))
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    open(path)?.read_to_end(&mut bytes).map_err(|error| failed(Action::Read, path, error))?;
    Ok(bytes)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file beside `path` that can take its place in one step.
fn temporary_for(path: &Path) -> io::Result<NamedTempFile> {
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

/// Fails now if `path` could not be written later.
pub(super) fn check_writable(path: &Path) -> Result<(), Error> {
    temporary_for(path).and_then(|_| check_unlocked(path)).map_err(|error| failed(Action::Write, path, error))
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

/// What tells a regular file from every other, whatever it is called. Opening a pipe could wait for ever.
pub(super) fn identity(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

fn is_own(path: &Path, stream: fn() -> io::Result<Handle>) -> bool {
    identity(path).is_some_and(|file| stream().is_ok_and(|stream| stream == file))
}

/// A device, a pipe and a file that the shell has opened for us are written through, and never replaced.
pub(super) fn is_stream(path: &Path) -> bool {
    let is_device = path.metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir());
    let is_descriptor = ["/dev/fd", "/proc/self/fd"].iter().any(|folder| path.starts_with(folder));
    is_device || is_descriptor || is_own(path, Handle::stdout) || is_own(path, Handle::stderr)
}

fn write_through(path: &Path, contents: &mut impl Read) -> io::Result<()> {
    // Our own handle knows how far the output has come, which a new one would not.
    let mut out: Box<dyn Write> = if is_own(path, Handle::stdout) {
        Box::new(io::stdout())
    } else if is_own(path, Handle::stderr) {
        Box::new(io::stderr())
    } else {
        Box::new(File::options().append(true).open(path)?)
    };
    io::copy(contents, &mut out).and_then(|_| out.flush())
}

/// A file with no name, on the same disk as `path`, for a long text that is saved only if it is finished.
pub fn draft(path: &Path) -> Result<BufWriter<File>, Error> {
    let file = if is_stream(path) { tempfile::tempfile() } else { tempfile::tempfile_in(folder_of(path)) };
    file.map(BufWriter::new).map_err(|error| failed(Action::Write, path, error))
}

pub fn save(draft: BufWriter<File>, path: &Path) -> Result<(), Error> {
    let file = draft.into_inner().map_err(io::IntoInnerError::into_error);
    let rewound = file.and_then(|mut file| io::Seek::rewind(&mut file).map(|()| file));
    replace(vec![(path, rewound.map_err(|error| failed(Action::Write, path, error))?)], &[])
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(vec![(path, bytes)], &[])
}

/// Writes every file beside its place before any takes it, so that a full disk leaves the old ones as they were.
/// Then removes the `outdated`.
pub(super) fn replace(files: Vec<(&Path, impl Read)>, outdated: &[PathBuf]) -> Result<(), Error> {
    let (streams, files): (Vec<_>, Vec<_>) = files.into_iter().partition(|(path, _)| is_stream(path));
    for (path, mut contents) in streams {
        write_through(path, &mut contents).map_err(|error| failed(Action::Write, path, error))?;
    }
    let _replacing = REPLACING.lock();
    let mut written = Vec::new();
    for (path, mut contents) in files {
        // Through a link, it is the linked file that is replaced.
        let target = path.canonicalize().unwrap_or(path.to_owned());
        let mut write = || {
            let mut file = temporary_for(&target)?;
            io::copy(&mut contents, file.as_file_mut())?;
            file.as_file().sync_data().map(|()| file.into_temp_path())
        };
        written.push((write().map_err(|error| failed(Action::Write, path, error))?, path, target));
    }
    for (file, path, target) in written {
        file.persist(target).map_err(|failure| failed(Action::Write, path, failure.error))?;
    }
    for path in outdated {
        std::fs::remove_file(path).map_err(|error| failed(Action::Write, path, error))?;
    }
    Ok(())
}
