//! The inputs that are not cubes, and how a fault in any input is reported.

use super::exit::Failure;
use cubewright_answer::front::Controls;
use cubewright_answer::front::files::{self, Action, failed, is_standard, open, refused};
use cubewright_core::Error;
use cubewright_core::messages::{Phrase, say};
use cubewright_read as read;
use cubewright_solve::block::Shape;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// An error in a file, with its remedy. One that has no line is placed by its dataset's number.
pub fn worded(path: &Path, error: &Error, dataset: Option<usize>) -> String {
    let message = match (error.line(), dataset) {
        (None, Some(number)) => {
            say!("at-file-dataset", path = files::name(path), number, message = error.to_string())
        }
        _ => error.in_file(&files::name(path)),
    };
    Controls::Flags.error(message, error.remedy())
}

pub fn bad_input(path: &Path, error: Error) -> Failure {
    Failure::Refused(worded(path, &error, None))
}

pub fn result_text(bytes: &[u8], path: &Path) -> Result<String, Failure> {
    // A shell on Windows saves redirected output as UTF-16.
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed { Err(refused(Action::Read, path, Phrase("file-not-text")).into()) } else { Ok(text.into()) }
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
