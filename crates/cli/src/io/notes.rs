//! What is said on standard error.

use clap::builder::styling::{AnsiColor, Style};
use cubewright_core::messages::Phrase;
use std::io::Write;

/// What `--quiet` leaves out.
#[derive(Clone, Copy)]
pub struct Notes {
    pub is_quiet: bool,
}

impl Notes {
    pub fn warn(self, message: &str) {
        if !self.is_quiet {
            tell(Phrase("level-warning"), AnsiColor::Yellow.on_default(), message);
        }
    }

    pub fn note(self, message: &str) {
        if !self.is_quiet {
            tell_stats(message);
        }
    }
}

pub fn error(message: &str) {
    tell(Phrase("level-error"), AnsiColor::Red.on_default(), message);
}

/// A note that was asked for, so it is given even with `--quiet`.
pub fn tell_stats(message: &str) {
    tell(Phrase("level-note"), Style::new(), message);
}

fn tell(kind: Phrase, colour: Style, message: &str) {
    let style = colour.bold();
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{style}{kind}{style:#}: {message}");
}
