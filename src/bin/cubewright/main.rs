//! The command-line tool: arguments, files, progress and exit codes around the library.

mod arguments;
mod block;
mod contest;
mod design;
mod drawing;
mod exit;
mod files;
mod obstacle;
mod progress;
mod repaint;
mod session;
mod tower;
mod verify;

use arguments::{Arguments, Command};
use clap::{CommandFactory, Parser};
use exit::{Exit, Outcome};
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    exit::code(run(Arguments::parse().command))
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Repaint(arguments) => repaint::run(arguments),
        Command::Tower(arguments) => tower::run(arguments),
        Command::Block(arguments) => block::run(arguments),
        Command::Verify(arguments) => verify::run(arguments),
        Command::Obstacle(arguments) => obstacle::run(arguments),
        Command::Design(arguments) => design::run(arguments),
        Command::Stress(arguments) => contest::stress::run(arguments),
        Command::Tests(arguments) => contest::test_set::run(arguments),
        Command::Census { cubes } => {
            let lines = cubewright::tower::census(cubes)?
                .into_iter()
                .map(|(count, sets)| format!("{count} {sets}\n"));
            print(lines.collect::<String>().as_bytes())
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "cubewright", &mut script);
            print(&script)
        }
        Command::Manual => print(&manual()?),
    }
}

fn print(text: &[u8]) -> Outcome {
    io::stdout().write_all(text)?;
    Ok(Exit::Answered)
}

/// One manual page, with a section for each command.
fn manual() -> io::Result<Vec<u8>> {
    let (mut command, mut page) = (Arguments::command().disable_help_subcommand(true), Vec::new());
    command.build();
    let whole = clap_mangen::Man::new(command.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_description_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let (part, mut text) = (clap_mangen::Man::new(subcommand.clone()), Vec::new());
        part.render_synopsis_section(&mut text)?;
        part.render_description_section(&mut text)?;
        part.render_options_section(&mut text)?;
        writeln!(page, ".SH {}", subcommand.get_name().to_uppercase())?;
        page.extend(String::from_utf8_lossy(&text).replace(".SH ", ".SS ").bytes());
    }
    whole.render_extra_section(&mut page)?;
    Ok(page)
}
