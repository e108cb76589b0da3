//! The command-line tool: arguments, files, progress and exit codes around the library.

mod arguments;
mod commands;
mod help;
mod io;

// The Python package has the same files to write, and the same things to say.
pub use crate::ask::batch::repeats::Repeats;
pub use crate::contest::judge::tools::OWN_PYTHON;
pub use crate::messages::{Phrase, Value, said};
pub use commands::catalogue::text as catalogue_text;
pub use io::exit::Failure;
pub use io::{files, outputs, remedy};

use crate::Language;
use clap::FromArgMatches;
use std::ffi::OsString;
use std::io::IsTerminal;

/// Runs the tool and returns its exit code. It takes over Ctrl-C and may end the process, so it is only for
/// the `main` of this project's own programs.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let words = Vec::from_iter(arguments);
    let matches = help::command(words.get(1)).get_matches_from(words);
    let arguments = arguments::Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    arguments.lang.unwrap_or_else(default_language).make_current();
    io::exit::set_quiet(arguments.quiet);
    io::exit::code(commands::run(arguments.command))
}

/// A script that reads the output gets the same sentences on every machine.
fn default_language() -> Language {
    match sys_locale::get_locale() {
        Some(locale) if std::io::stdout().is_terminal() => Language::of_locale(&locale),
        _ => Language::English,
    }
}
