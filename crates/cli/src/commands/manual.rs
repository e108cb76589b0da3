//! `manual`: one manual page, with a section for each command.

use crate::arguments::Arguments;
use clap::CommandFactory;
use std::io::{self, Write};

pub fn page() -> io::Result<Vec<u8>> {
    let mut command = Arguments::command().disable_help_subcommand(true);
    let mut page = Vec::new();
    command.build();
    let whole = clap_mangen::Man::new(command.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_description_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let part = clap_mangen::Man::new(subcommand.clone());
        let mut text = Vec::new();
        part.render_synopsis_section(&mut text)?;
        part.render_description_section(&mut text)?;
        part.render_options_section(&mut text)?;
        part.render_extra_section(&mut text)?;
        writeln!(page, ".SH {}", subcommand.get_name().to_uppercase())?;
        page.extend(String::from_utf8_lossy(&text).replace(".SH ", ".SS ").bytes());
    }
    whole.render_extra_section(&mut page)?;
    Ok(page)
}
