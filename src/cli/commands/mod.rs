//! A file for each command, and one for all that ask a question of an input.

pub mod catalogue;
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

use crate::ask::Census;
use crate::cli::arguments::{Arguments, Command};
use crate::cli::io::exit::{Outcome, print};
use clap::CommandFactory;

pub fn run(command: Command) -> Outcome {
    match command {
        Command::Repaint(arguments) => questions::repaint(arguments),
        Command::Tower(arguments) => questions::tower(arguments),
        Command::Block(arguments) => questions::block(arguments),
        Command::Arrange(arguments) => questions::arrange(arguments),
        Command::Same(arguments) => questions::same(arguments),
        Command::Cubes(arguments) => cubes::run(arguments),
        Command::Catalogue { name, json } => catalogue::run(name.as_deref(), json),
        Command::Verify(arguments) => verify::run(arguments),
        Command::Obstacle(arguments) => questions::obstacle(arguments),
        Command::Repair(arguments) => questions::repair(arguments),
        Command::Explain(arguments) => questions::explain(arguments),
        Command::Design(arguments) => design::run(arguments),
        Command::Stress(arguments) => stress::run(arguments),
        Command::Tests(arguments) => test_set::run(arguments),
        Command::Merge(arguments) => merge::run(arguments),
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
