//! `cubes`: prints what was read, and draws nets or stickers of it.

use crate::arguments::{Handouts, Listing};
use crate::io::drawing::Drawings;
use crate::io::exit::{Exit, Failure, Outcome};
use crate::io::inputs::worded;
use crate::io::notes::{Notes, error};
use cubewright_answer::front::files;
use cubewright_answer::front::outputs::Outputs;
use cubewright_answer::picture::Cutouts;
use cubewright_answer::report::{TABLE_HEADER, table_rows};
use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Budget, ErrorKind};
use cubewright_read::Datasets;
use std::io::{BufWriter, Write};

/// How the input was read stands in comments, so that the output is still an input.
pub fn run(arguments: Listing, notes: Notes) -> Outcome {
    let Listing { file, job, reading, show, picture, edge, stickers, title, printing, keep_going } =
        arguments;
    let cutouts = Cutouts::new(printing.paper).edge(edge).stickers(stickers);
    cutouts.check()?;
    let mut outputs = Outputs::new([&*file], printing.force);
    let mut drawings = Drawings::new(&picture, &Handouts::default(), printing, &mut outputs, notes)?;
    let budget = Budget::new();
    let mut datasets = Datasets::of(job, files::open(&file)?, reading.options().keep_going(keep_going))
        .taking_unknown_faces();
    let mut out = BufWriter::new(std::io::stdout());
    let (mut header, mut exit) = (Some(TABLE_HEADER), Exit::Answered);
    if show {
        datasets.take_decisions();
    }
    for number in 1.. {
        let dataset = datasets.next();
        if show {
            for decision in &datasets.take_decisions() {
                writeln!(out, "# {decision}")?;
            }
        }
        match dataset {
            None => break,
            Some(Ok(cubes)) => {
                out.write_all(header.take().unwrap_or_default().as_bytes())?;
                for row in table_rows(&cubes, number) {
                    out.write_all(row.as_bytes())?;
                }
                let name = datasets.take_name();
                drawings.add(
                    || None,
                    number,
                    &budget,
                    || cutouts.draw(&cubes, title.as_deref().or(name.as_deref()).unwrap_or_default()),
                )?;
            }
            Some(Err(cause)) => {
                out.flush()?;
                let is_too_tall = matches!(cause.kind(), ErrorKind::OverLimit { limit, .. } if limit == cubewright_solve::tower::MOST_CUBES as u64);
                let mut message = worded(&file, &cause, (number > 1).then_some(number));
                if is_too_tall {
                    message = say!("with-hint", message, remedy = Phrase("remedy-read-as-repaint"));
                }
                if !keep_going {
                    return Err(Failure::Refused(message));
                }
                error(&message);
                exit = Exit::BadInput;
            }
        }
    }
    out.flush()?;
    drawings.save(&outputs).map(|()| exit)
}
