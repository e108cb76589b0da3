//! Turns a contestant's source file into a command, as a judge would.

use super::exit::Failure;
use super::files;
use crate::cli::io::files::Action;
use crate::messages::{Phrase, say};
use crate::printable;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

const MOST_COMPILER_LINES: usize = 30;
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

#[derive(Clone, Copy, PartialEq, Eq)]
enum Language {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
    Rust,
}

fn language_of(path: &Path) -> Option<Language> {
    Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "c" => Language::C,
        "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
        "java" => Language::Java,
        "py" => Language::Python,
        "js" | "mjs" | "cjs" => Language::JavaScript,
        "rs" => Language::Rust,
        _ => return None,
    })
}

pub fn is_source(path: &Path) -> bool {
    language_of(path).is_some() && path.is_file()
}

/// A program that is ready to run, for as long as this is kept.
pub struct Built {
    pub command: Vec<OsString>,
    /// What in the source makes a judge fail it, whatever it computes.
    pub suspicion: Option<Phrase>,
    _folder: TempDir,
}

fn compile(path: &Path, compiler: &mut Command) -> Result<(), Failure> {
    let tool = compiler.get_program().to_string_lossy().into_owned();
    let name = files::name(path);
    let output = compiler.output().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Failure::Refused(say!("source-tool-missing", path = name, tool)),
        _ => Failure::Refused(say!("program-cannot-run", name = tool, error)),
    })?;
    if output.status.success() {
        return Ok(());
    }
    let errors = String::from_utf8_lossy(&output.stderr);
    let lines: Vec<_> = errors
        .lines()
        .take(MOST_COMPILER_LINES)
        .map(|line| printable(&line.replace('\t', "    ")).into_owned())
        .collect();
    Err(Failure::Refused(say!("source-does-not-compile", path = name, lines = lines.join("\n"))))
}

/// The lines that are not plainly comments.
fn code(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map(str::trim)
        .filter(|line| !["//", "/*", "*", "# "].iter().any(|mark| line.starts_with(mark)))
}

fn public_class(text: &str) -> Option<&str> {
    code(text).filter(|line| line.starts_with("public ") && !line.contains("static ")).find_map(|line| {
        line.split_once("class ")?
            .1
            .trim_start()
            .split(|c: char| !(c.is_alphanumeric() || c == '_'))
            .next()
            .filter(|name| !name.is_empty())
    })
}

fn suspicion(language: Language, text: &str) -> Option<Phrase> {
    let opens_a_file = |line: &str| {
        line.contains("freopen(")
            || line.contains("System.setIn(")
            || line.replace(' ', "").starts_with("sys.stdin=open(")
    };
    if language == Language::Java && code(text).any(|line| line.starts_with("package ")) {
        Some(Phrase("suspicion-package-line"))
    } else {
        code(text).any(opens_a_file).then_some(Phrase("suspicion-opens-file"))
    }
}

pub fn build(path: &Path) -> Result<Built, Failure> {
    let unknown = Phrase("source-unknown-language");
    let language = language_of(path).ok_or_else(|| files::refused(Action::Build, path, unknown))?;
    let failed = |error: io::Error| files::refused(Action::Read, path, error);
    let bytes = std::fs::read(path).map_err(failed)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    // So that no name can be taken for an option.
    let source = std::path::absolute(path).map_err(failed)?;
    let folder = tempfile::tempdir().map_err(|error| files::refused(Action::Build, path, error))?;
    let binary = folder.path().join("solution").with_extension(std::env::consts::EXE_EXTENSION);
    let native = |tool: &str, options: &[&str], libraries: &[&str]| {
        compile(path, Command::new(tool).args(options).arg(&source).arg("-o").arg(&binary).args(libraries))
            .map(|()| vec![binary.clone().into()])
    };
    let interpreted = |tool: &str, check: &[&str]| {
        compile(path, Command::new(tool).args(check).arg(&source))
            .map(|()| vec![tool.into(), source.clone().into()])
    };
    let command = match language {
        Language::C => native("gcc", &["-O2", "-DONLINE_JUDGE", "-x", "c"], &["-lm"])?,
        Language::Cpp => native("g++", &["-O2", "-DONLINE_JUDGE", "-std=gnu++20", "-x", "c++"], &[])?,
        Language::Rust => native("rustc", &["-O", "--edition=2021", "--crate-name=solution"], &[])?,
        Language::Python => interpreted(
            PYTHON,
            &[
                "-I",
                "-c",
                "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
            ],
        )?,
        Language::JavaScript => interpreted("node", &["--check"])?,
        Language::Java => {
            // A public class must be in a file of its own name, which the contestant's need not be.
            let class = public_class(&text).unwrap_or("Main");
            let copy = folder.path().join(format!("{class}.java"));
            std::fs::write(&copy, text.as_bytes())
                .map_err(|error| files::refused(Action::Build, path, error))?;
            compile(
                path,
                Command::new("javac").args(["-encoding", "UTF-8", "-d"]).arg(folder.path()).arg(&copy),
            )?;
            vec!["java".into(), "-XX:+UseSerialGC".into(), "-cp".into(), folder.path().into(), class.into()]
        }
    };
    Ok(Built { command, suspicion: suspicion(language, &text), _folder: folder })
}
