//! `tests`: writes a contest problem's tests into a folder.

use crate::arguments::Tests;
use crate::io::exit::{Exit, Outcome};
use crate::io::notes::Notes;
use cubewright_answer::front::files::{self, Action};
use cubewright_contest as contest;
use cubewright_core::Job;
use cubewright_core::messages::Phrase;
use std::path::{Path, PathBuf};

pub fn run(Tests { job, out, kattis, force }: Tests, notes: Notes) -> Outcome {
    let contents = if kattis { contest::kattis_package(job) } else { pairs(job) };
    let contents = contents.expect("only contest problems are accepted");
    let contents: Vec<(PathBuf, String)> =
        contents.into_iter().map(|(path, text)| (out.join(path), text)).collect();
    if !force && let Some((taken, _)) = contents.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        let cause = Phrase("file-exists");
        return Err(files::refused(Action::Write, taken, cause).into());
    }
    for (path, text) in &contents {
        let folder = path.parent().unwrap_or(&out);
        std::fs::create_dir_all(folder).map_err(|error| files::refused(Action::MakeFolder, folder, error))?;
        files::write(path, text.as_bytes())?;
    }
    if kattis && !is_short_name(&out.canonicalize()?) {
        notes.warn(Phrase("package-folder-name").text());
    }
    Ok(Exit::Answered)
}

fn pairs(job: Job) -> Option<Vec<(String, String)>> {
    let pair = |test: contest::Test| {
        [(format!("{}.in", test.name), test.input), (format!("{}.out", test.name), test.output)]
    };
    Some(contest::test_set(job)?.into_iter().flat_map(pair).collect())
}

/// Kattis takes the folder's name as the problem's.
fn is_short_name(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}
