//! The command-line tool: arguments, files, progress and exit codes around the library.

mod arguments;
mod commands;
mod help;
mod io;

use clap::FromArgMatches;
use cubewright_core::Language;
use std::ffi::{OsStr, OsString};
use std::io::IsTerminal;

/// Runs the tool and returns its exit code. It takes over Ctrl-C and may end the process, so it is only for
/// the `main` of this project's own programs. `own_python` runs contestants' Python on a machine that has no other.
pub fn run(arguments: impl IntoIterator<Item = OsString>, own_python: Option<&OsStr>) -> u8 {
    let words = Vec::from_iter(arguments);
    let matches = help::command(words.get(1)).get_matches_from(words);
    let arguments = arguments::Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    arguments.lang.unwrap_or_else(default_language).make_current();
    let notes = io::notes::Notes { is_quiet: arguments.quiet };
    io::exit::code(commands::run(arguments.command, notes, own_python))
}

/// A script that reads the output gets the same sentences on every machine.
fn default_language() -> Language {
    match sys_locale::get_locale() {
        Some(locale) if std::io::stdout().is_terminal() => Language::of_locale(&locale),
        _ => Language::English,
    }
}
