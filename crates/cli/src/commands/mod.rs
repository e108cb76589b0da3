//! A file for each command, and one for all that ask a question of an input.

mod cubes;
mod design;
mod generate;
mod manual;
mod marking;
mod merge;
mod questions;
mod stress;
mod test_set;
mod verify;

use crate::arguments::{Arguments, Command};
use crate::io::exit::{Outcome, print};
use crate::io::notes::Notes;
use clap::CommandFactory;
use cubewright_answer::ask::Census;
use cubewright_answer::report::{Style, catalogue_text};
use std::ffi::OsStr;

pub fn run(command: Command, notes: Notes, own_python: Option<&OsStr>) -> Outcome {
    match command {
        Command::Repaint(arguments) => questions::repaint(arguments, notes),
        Command::Tower(arguments) => questions::tower(arguments, notes),
        Command::Block(arguments) => questions::block(arguments, notes),
        Command::Arrange(arguments) => questions::arrange(arguments, notes),
        Command::Same(arguments) => questions::same(arguments, notes),
        Command::Cubes(arguments) => cubes::run(arguments, notes),
        Command::Catalogue { name, json } => {
            let style = if json { Style::Json } else { Style::Answer };
            print(catalogue_text(name.as_deref(), style)?.as_bytes())
        }
        Command::Verify(arguments) => verify::run(arguments, notes),
        Command::Obstacle(arguments) => questions::obstacle(arguments, notes),
        Command::Repair(arguments) => questions::repair(arguments, notes),
        Command::Explain(arguments) => questions::explain(arguments, notes),
        Command::Design(arguments) => design::run(arguments, notes),
        Command::Stress(arguments) => stress::run(arguments, own_python),
        Command::Tests(arguments) => test_set::run(arguments, notes),
        Command::Merge(arguments) => merge::run(arguments, notes),
        Command::Generate(arguments) => generate::run(arguments),
        Command::Census { cubes } => print(Census::of(cubes)?.to_string().as_bytes()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "cubewright", &mut script);
            print(&script)
        }
        Command::Manual => print(&manual::page()?),
    }
}
