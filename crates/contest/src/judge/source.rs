//! Builds a copy of a contestant's source file, alone in an empty folder, as a judge would.

use super::profile::{Judge, Language, PYPY, SMALL_HEAPS, STACK_FLAG, SURROUNDINGS};
use super::program::Launch;
use super::wording::{is_method_alone, suspicion, with_wide_long};
use crate::run::Suspicion;
use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Error, printable};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::{fs, io};

const MOST_COMPILER_LINES: usize = 30;

#[derive(Debug)]
pub struct Source {
    /// The contestant's own name for it, safe to show.
    pub name: String,
    pub text: String,
    pub language: &'static Language,
    judge: Judge,
    /// The words that start the language's tool.
    tool: Vec<OsString>,
    /// The command that built it.
    built_by: String,
    surroundings: tempfile::TempDir,
}

/// Why one recipe did not build it.
enum Unbuilt {
    ToolMissing(String),
    Errors(String),
}

impl Source {
    /// Also gives the way to run it.
    pub fn build(path: &Path, judge: Judge, own_python: Option<&OsStr>) -> Result<(Source, Launch), Error> {
        let name = printable(&path.to_string_lossy()).into_owned();
        let unbuilt = |cause: String| Error::new(say!("source-not-built", path = name, cause));
        let language = Language::of(path).ok_or_else(|| unbuilt(Phrase("source-unknown-language").into()))?;
        let bytes = fs::read(path)
            .map_err(|error| Error::of_system(error.kind(), say!("source-unreadable", path = name, error)))?;
        // A judge gets it pasted into a page, and so in UTF-8.
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        if is_method_alone(&text) {
            return Err(Error::new(say!("source-is-a-class", path = name)));
        }
        // On Windows, `long` has 32 bits and not the judge's 64.
        let is_narrow = size_of::<std::ffi::c_long>() == 4 && matches!(language.file, "Main.c" | "Main.cc");
        let widened = if is_narrow { with_wide_long(&text) } else { text.clone() };
        if widened == text {
            return Source::of_text(name, text, language, judge, own_python);
        }
        Source::of_text(name.clone(), widened, language, judge, own_python).or_else(|_| {
            Source::of_text(name.clone(), text, language, judge, own_python)?;
            Err(Error::new(say!("source-narrow-long", path = name)))
        })
    }

    /// The same text for PyPy, if it is Python. It fails if PyPy is not installed.
    pub fn for_pypy(&self) -> Option<Result<(Source, Launch), Error>> {
        (self.language.file == PYPY.file)
            .then(|| Source::of_text(self.name.clone(), self.text.clone(), &PYPY, self.judge, None))
    }

    fn of_text(
        name: String,
        text: String,
        language: &'static Language,
        judge: Judge,
        own_python: Option<&OsStr>,
    ) -> Result<(Source, Launch), Error> {
        let unbuilt = |cause: String| Error::new(say!("source-not-built", path = name, cause));
        let not_found =
            |tool: String| Error::new(say!("source-tool-missing", path = name, tool = printable(&tool)));
        let tool = match &language.tool {
            Some(tool) => tool.find(own_python).map_err(not_found)?,
            None => Vec::new(),
        };
        let surroundings = lay_out(language, &text).map_err(|error| unbuilt(error.to_string()))?;
        let mut source = Source { name, text, language, judge, tool, built_by: String::new(), surroundings };
        let (mut missing, mut first_errors) = (None, None);
        for (recipe, dialect) in
            language.recipes.iter().flat_map(|recipe| std::iter::repeat(recipe).zip(language.dialects))
        {
            source.built_by = recipe.build.replace("{dialect}", dialect);
            match source.compile(&source.built_by, "Main")? {
                Ok(()) => {
                    let launch = source.launch(recipe.run, "Main");
                    return Ok((source, launch));
                }
                Err(Unbuilt::ToolMissing(tool)) => missing = missing.or(Some(tool)),
                Err(Unbuilt::Errors(lines)) => first_errors = first_errors.or(Some(lines)),
            }
        }
        let Some(mut lines) = first_errors else {
            let tool = missing.unwrap_or_default();
            return Err(Error::new(say!("source-tool-missing", path = source.name, tool)));
        };
        if source.suspicion() == Some(Suspicion::MainClass) {
            lines += &format!("\n{}", say!("failure-likely-cause", cause = Suspicion::MainClass.cause()));
        }
        Err(Error::new(say!("source-does-not-compile", path = source.name, lines)))
    }

    /// A second build that reports its own faults, if the language has one and the compiler can make it.
    pub fn sanitized(&self) -> Option<Launch> {
        self.compile(&format!("{} {}", self.built_by, self.language.sanitizers?), "Checked").ok()?.ok()?;
        let mut launch = self.launch("{main}", "Checked");
        launch.variables.push(("ASAN_OPTIONS", "detect_leaks=0:detect_stack_use_after_return=0"));
        Some(launch)
    }

    fn launch(&self, command: &str, main: &str) -> Launch {
        let folder = self.surroundings.path().join("solution");
        let words = |word: &str| -> Vec<OsString> {
            match word {
                "{main}" => vec![folder.join(main).with_extension(std::env::consts::EXE_EXTENSION).into()],
                "{tool}" => self.tool.clone(),
                "{stack}" => STACK_FLAG.into_iter().map(Into::into).collect(),
                _ if word.contains("{mark}") => {
                    self.judge.marks.iter().map(|mark| word.replace("{mark}", mark).into()).collect()
                }
                _ => vec![word.into()],
            }
        };
        let marks = if self.language.is_told_of_judge { self.judge.marks } else { &[] };
        let variables = marks.iter().map(|&mark| (mark, "1")).chain(SMALL_HEAPS).collect();
        Launch { words: command.split(' ').flat_map(words).collect(), folder: Some(folder), variables }
    }

    fn compile(&self, command: &str, main: &str) -> Result<Result<(), Unbuilt>, Error> {
        let launch = self.launch(command, main);
        let tool = launch.words[0].to_string_lossy().into_owned();
        let output = match launch.command().output() {
            Ok(output) if output.status.success() => return Ok(Ok(())),
            Ok(output) => [output.stderr, output.stdout].concat(),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(Err(Unbuilt::ToolMissing(tool)));
            }
            Err(error) => return Err(Error::new(say!("program-cannot-run", name = tool, error))),
        };
        let errors = String::from_utf8_lossy(&output);
        let lines = errors
            .lines()
            .take(MOST_COMPILER_LINES)
            .map(|line| printable(&line.replace('\t', "    ")).into_owned());
        Ok(Err(Unbuilt::Errors(Vec::from_iter(lines).join("\n"))))
    }

    /// What in it may make a judge fail it, whatever it computes.
    pub fn suspicion(&self) -> Option<Suspicion> {
        suspicion(&self.text, self.language.file)
    }
}

fn lay_out(language: &Language, text: &str) -> io::Result<tempfile::TempDir> {
    let surroundings = tempfile::tempdir()?;
    let folder = surroundings.path().join("solution");
    fs::create_dir(&folder)?;
    fs::create_dir(surroundings.path().join("bits"))?;
    fs::write(folder.join(language.file), text)?;
    for (name, text) in &SURROUNDINGS {
        fs::write(surroundings.path().join(name), text)?;
    }
    Ok(surroundings)
}
