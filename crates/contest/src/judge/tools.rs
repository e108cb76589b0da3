//! Finds the compilers and interpreters that go by other names on other machines.

use super::program::Launch;
use std::ffi::{OsStr, OsString};
use std::path::Path;

#[derive(Debug)]
pub struct Tool {
    /// The environment variable that chooses it.
    variable: &'static str,
    names: &'static [&'static str],
}

pub const C: Tool = Tool { variable: "CC", names: &["gcc", "clang", "cc"] };
pub const CPP: Tool = Tool { variable: "CXX", names: &["g++", "clang++", "c++"] };
pub const PYPY: Tool = Tool { variable: "PYPY", names: &["pypy3"] };
pub const PYTHON: Tool = Tool {
    variable: "PYTHON",
    names: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3"] },
};

impl Tool {
    /// The words that start it, or else the name of what is missing. For Python, `own_python` is the last resort.
    pub fn find(&self, own_python: Option<&OsStr>) -> Result<Vec<OsString>, String> {
        if let Some(chosen) = std::env::var_os(self.variable).filter(|chosen| !chosen.is_empty()) {
            let text = chosen.to_string_lossy().into_owned();
            // A path may have spaces in it, and a command may have flags.
            let is_path = Path::new(&chosen).is_file();
            let words =
                if is_path { vec![chosen] } else { text.split_whitespace().map(Into::into).collect() };
            return if answers(&words) { Ok(words) } else { Err(format!("{}={text}", self.variable)) };
        }
        let names = self.names.iter().map(OsString::from);
        let last_resort =
            if self.variable == PYTHON.variable { own_python.map(OsString::from) } else { None };
        let mut candidates = names.chain(last_resort).map(|name| vec![name]);
        candidates.find(|words| answers(words)).ok_or(self.names[0].into())
    }
}

/// Windows and macOS come with stubs that only offer to install the real thing.
fn answers(words: &[OsString]) -> bool {
    let launch = Launch { words: [words, &["--version".into()]].concat(), ..Launch::default() };
    !words.is_empty() && launch.command().output().is_ok_and(|output| output.status.success())
}
