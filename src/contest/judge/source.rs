//! Turns a contestant's source file into a command, as a judge would.

use super::{Error, Submission};
use crate::messages::{Phrase, say};
use crate::printable;
use std::io;
use std::path::Path;
use std::process::Command;

const MOST_COMPILER_LINES: usize = 30;
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

#[derive(Clone, Copy, PartialEq, Eq)]
enum Toolchain {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
    Rust,
}

fn language_of(path: &Path) -> Option<Toolchain> {
    Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "c" => Toolchain::C,
        "cpp" | "cc" | "cxx" | "c++" => Toolchain::Cpp,
        "java" => Toolchain::Java,
        "py" => Toolchain::Python,
        "js" | "mjs" | "cjs" => Toolchain::JavaScript,
        "rs" => Toolchain::Rust,
        _ => return None,
    })
}

pub fn is_source(path: &Path) -> bool {
    language_of(path).is_some() && path.is_file()
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

fn compile(path: &Path, compiler: &mut Command) -> Result<(), Error> {
    let tool = compiler.get_program().to_string_lossy().into_owned();
    let name = name(path);
    let output = compiler.output().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Error::Refused(say!("source-tool-missing", path = name, tool)),
        _ => Error::Refused(say!("program-cannot-run", name = tool, error)),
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
    Err(Error::Refused(say!("source-does-not-compile", path = name, lines = lines.join("\n"))))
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

fn suspicion(language: Toolchain, text: &str) -> Option<Phrase> {
    let opens_a_file = |line: &str| {
        line.contains("freopen(")
            || line.contains("System.setIn(")
            || line.replace(' ', "").starts_with("sys.stdin=open(")
    };
    if language == Toolchain::Java && code(text).any(|line| line.starts_with("package ")) {
        Some(Phrase("suspicion-package-line"))
    } else {
        code(text).any(opens_a_file).then_some(Phrase("suspicion-opens-file"))
    }
}

pub fn build(path: &Path) -> Result<Submission, Error> {
    let unbuilt = |cause: String| Error::Refused(say!("source-not-built", path = name(path), cause));
    let language = language_of(path).ok_or_else(|| unbuilt(Phrase("source-unknown-language").into()))?;
    let failed = |error: io::Error| {
        Error::System(io::Error::new(error.kind(), say!("source-unreadable", path = name(path), error)))
    };
    let bytes = std::fs::read(path).map_err(failed)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    // So that no name can be taken for an option.
    let source = std::path::absolute(path).map_err(failed)?;
    let folder = tempfile::tempdir().map_err(|error| unbuilt(error.to_string()))?;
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
        Toolchain::C => native("gcc", &["-O2", "-DONLINE_JUDGE", "-x", "c"], &["-lm"])?,
        Toolchain::Cpp => native("g++", &["-O2", "-DONLINE_JUDGE", "-std=gnu++20", "-x", "c++"], &[])?,
        Toolchain::Rust => native("rustc", &["-O", "--edition=2021", "--crate-name=solution"], &[])?,
        Toolchain::Python => interpreted(
            PYTHON,
            &[
                "-I",
                "-c",
                "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
            ],
        )?,
        Toolchain::JavaScript => interpreted("node", &["--check"])?,
        Toolchain::Java => {
            // A public class must be in a file of its own name, which the contestant's need not be.
            let class = public_class(&text).unwrap_or("Main");
            let copy = folder.path().join(format!("{class}.java"));
            std::fs::write(&copy, text.as_bytes()).map_err(|error| unbuilt(error.to_string()))?;
            compile(
                path,
                Command::new("javac").args(["-encoding", "UTF-8", "-d"]).arg(folder.path()).arg(&copy),
            )?;
            vec!["java".into(), "-XX:+UseSerialGC".into(), "-cp".into(), folder.path().into(), class.into()]
        }
    };
    Ok(Submission {
        command,
        suspicion: suspicion(language, &text),
        adopts_orphans: false,
        _folder: Some(folder),
    })
}
