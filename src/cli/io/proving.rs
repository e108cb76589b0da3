//! `--proof`: one file for all datasets, which is saved only if every answer is proved.

use super::exit::{Exit, Failure, Outcome, note};
use super::files;
use crate::cli::arguments::Common;
use crate::cli::io::files::Action;
use crate::messages::{Phrase, say};
use crate::proof::{Error, Writer};
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

pub struct Proving<'a> {
    path: &'a Path,
    writer: Writer<BufWriter<File>>,
}

impl<'a> Proving<'a> {
    /// Runs a command, with somewhere to write its proof if there is a `path`.
    pub fn around(
        path: Option<&'a Path>,
        common: &Common,
        command: impl FnOnce(Option<&mut Proving>) -> Outcome,
    ) -> Outcome {
        let Some(path) = path else { return command(None) };
        if files::is_standard(path) {
            return Err(Failure::Refused(Phrase("usage-proof-needs-path").into()));
        }
        files::check_writable(path, common.file.as_deref())?;
        let writer =
            Writer::new(files::draft(path)?).map_err(|error| files::refused(Action::Write, path, error))?;
        let mut proving = Proving { path, writer };
        match (command(Some(&mut proving))?, proving.writer.finish()) {
            (Exit::Answered, Some(draft)) => files::save(draft, path).map(|()| Exit::Answered),
            _ => {
                note(&say!("proof-unfinished", path = files::name(path)));
                Ok(Exit::Stopped)
            }
        }
    }

    pub fn answer<T>(
        &mut self,
        solve: impl FnOnce(&mut Writer<BufWriter<File>>) -> Result<T, Error>,
    ) -> Result<T, Failure> {
        solve(&mut self.writer).map_err(|error| match error {
            Error::Size(error) => error.into(),
            error => files::refused(Action::Write, self.path, error),
        })
    }
}
