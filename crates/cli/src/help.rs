//! The front page of `--help`, with the commands grouped by who wants them.

use super::arguments::Arguments;
use clap::{Command, CommandFactory};
use std::ffi::OsString;

const GROUPS: [(&str, &[&str]); 5] = [
    ("Solving", &["tower", "repaint", "block", "cubes"]),
    ("For collectors", &["same", "catalogue", "arrange", "obstacle", "repair"]),
    ("For teachers", &["design", "explain", "verify"]),
    ("For contest programmers", &["stress", "tests"]),
    ("Rarely needed", &["census", "generate", "merge", "completions", "manual"]),
];

/// The tool's commands. The front page is left out where the first argument is one of them, since it cannot be shown then.
pub fn command(first: Option<&OsString>) -> Command {
    let command = Arguments::command();
    if first.is_some_and(|first| command.find_subcommand(first).is_some()) {
        return command;
    }
    let (heading, literal) = (command.get_styles().get_header(), command.get_styles().get_literal());
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n\n");
    for (title, names) in GROUPS {
        template += &format!("{heading}{title}:{heading:#}\n");
        for name in names {
            let about =
                command.find_subcommand(name).and_then(Command::get_about).expect("each has a summary");
            template += &format!("  {literal}{name:<11}{literal:#}  {about}\n");
        }
        template.push('\n');
    }
    template += &format!("{heading}Options:{heading:#}\n{{options}}{{after-help}}");
    command.help_template(template)
}

#[cfg(test)]
#[test]
fn every_command_is_in_one_group_and_its_summary_fits_a_line() {
    let mut grouped = GROUPS.map(|(_, names)| names).concat();
    let command = command(None);
    let mut all = Vec::from_iter(command.get_subcommands().map(Command::get_name));
    grouped.sort_unstable();
    all.sort_unstable();
    assert_eq!(grouped, all);
    assert!(command.get_subcommands().all(|one| one.get_about().unwrap().to_string().len() <= 65));
}
