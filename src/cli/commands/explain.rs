use crate::cli::arguments::Explain;
use crate::cli::io::exit::{Exit, Outcome};
use crate::cli::io::handouts::Handouts;
use crate::cli::io::session::Session;
use crate::cli::io::stop::Phase;
use crate::cli::io::towers::each_tower;
use crate::messages::{Phrase, say};
use crate::picture::Picture;
use crate::report::{self, Style};
use crate::{Job, tower};
use std::io::Write;

pub fn run(Explain { handouts, common }: Explain) -> Outcome {
    let mut handouts = Handouts::new(&handouts, &common.picture, common.file.as_deref(), common.printing)?;
    let exit = Session::run(Job::Explain, &common, |session, input| {
        each_tower(session, input, None, |session, cubes| {
            let explanation = tower::explain(cubes, &session.watch.budget)?;
            session.watch.enter(Phase::Writing);
            if session.datasets > 1 && common.style() == Style::Answer {
                writeln!(
                    session.watch.output(),
                    "\n{}\n",
                    say!("dataset-divider", number = session.datasets)
                )?;
            }
            report::write_explanation(&explanation, common.style(), &mut *session.watch.output())?;
            session.draw(|| {
                Picture::explanation(&explanation, Phrase("lesson-title").text(), common.printing.paper)
            })?;
            handouts.add(session.datasets, cubes, Some(&explanation));
            Ok((Exit::after_search(explanation.is_exact()), None))
        })
    })?;
    handouts.save().map(|()| exit)
}
