use crate::cli::io::exit::{Failure, Outcome, print};
use crate::messages::say;
use crate::report::{self, Style};
use crate::{catalogue, printable};

pub fn run(name: Option<&str>, json: bool) -> Outcome {
    print(&text(name, if json { Style::Json } else { Style::Answer })?)
}

/// The entry with this name, or else the list of all.
pub fn text(name: Option<&str>, style: Style) -> Result<Vec<u8>, Failure> {
    let mut text = Vec::new();
    match name.map(|name| (name, catalogue::find(name))) {
        None => report::write_catalogue(style, &mut text)?,
        Some((_, Some(entry))) => report::write_entry(entry, style, &mut text)?,
        Some((name, None)) => {
            let names: Vec<&str> = catalogue::all().iter().map(|entry| &*entry.name).collect();
            return Err(Failure::Refused(say!(
                "catalogue-unknown-name",
                name = printable(name),
                names = names.join(", ")
            )));
        }
    }
    Ok(text)
}
