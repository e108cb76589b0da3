use crate::Budget;
use crate::cli::arguments::{Handouts, Listing};
use crate::cli::io::drawing::Drawings;
use crate::cli::io::exit::{Exit, Failure, Outcome, error};
use crate::cli::io::outputs::Outputs;
use crate::cli::io::session::worded;
use crate::cli::io::{files, remedy};
use crate::messages::Phrase;
use crate::picture::Cutouts;
use crate::read::{Datasets, ErrorKind};
use crate::report::{TABLE_HEADER, table_rows};
use std::io::{BufWriter, Write};

/// How the input was read stands in comments, so that the output is still an input.
pub fn run(arguments: Listing) -> Outcome {
    let Listing { file, job, reading, show, picture, edge, stickers, title, printing, keep_going } =
        arguments;
    let cutouts = Cutouts::new(printing.paper).edge(edge).stickers(stickers);
    cutouts.check()?;
    let mut outputs = Outputs::new([&*file], printing.force);
    let mut drawings = Drawings::new(&picture, &Handouts::default(), printing, &mut outputs)?;
    let budget = Budget::new();
    remedy::JOB.get_or_init(|| job);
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
            datasets.take_decisions().iter().try_for_each(|decision| writeln!(out, "# {decision}"))?;
        }
        match dataset {
            None => break,
            Some(Ok(cubes)) => {
                out.write_all(header.take().unwrap_or_default().as_bytes())?;
                table_rows(&cubes, number).try_for_each(|row| out.write_all(row.as_bytes()))?;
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
                let is_too_tall = matches!(cause.kind(), ErrorKind::OverLimit { limit, .. } if *limit == crate::tower::MOST_CUBES as u64);
                let mut message = worded(&file, &cause.into(), (number > 1).then_some(number));
                if is_too_tall {
                    message = remedy::hinted(message, Phrase("remedy-read-as-repaint").into());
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
