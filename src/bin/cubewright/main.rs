//! The command-line tool: arguments, files, progress and exit codes around the library.

mod arguments;
mod commands;
mod io;

use clap::Parser;
use std::process::ExitCode;

fn main() -> ExitCode {
    io::exit::code(commands::run(arguments::Arguments::parse().command))
}
