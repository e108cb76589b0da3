use crate::cli::arguments::Tower;
use crate::cli::io::exit::{Exit, Failure, Outcome};
use crate::cli::io::files;
use crate::cli::io::listing::Stream;
use crate::cli::io::proving::Proving;
use crate::cli::io::session::Session;
use crate::cli::io::stop::Phase;
use crate::cli::io::towers::{each_tower, write_cnf};
use crate::messages::Phrase;
use crate::picture::Picture;
use crate::report::{Listing, Report};
use crate::tower::{self, Count, Part, Solution};
use crate::{Cubes, Job};

pub fn run(arguments: Tower) -> Outcome {
    if arguments.proof.is_some() && arguments.cnf.as_deref().is_some_and(files::is_standard) {
        return Err(Failure::Refused(Phrase("usage-proof-of-formula").into()));
    }
    Proving::around(arguments.proof.as_deref(), &arguments.common, |proving| answer(&arguments, proving))
}

fn answer(arguments: &Tower, mut proving: Option<&mut Proving>) -> Outcome {
    let Tower { count, first, all, part, ref cnf, ref common, .. } = *arguments;
    Session::run(Job::Tower, common, |session, input| {
        each_tower(session, input, cnf.as_deref(), |session, cubes| {
            if let Some(path) = &cnf {
                write_cnf(session, path, cubes, &[])?;
                if files::is_standard(path) {
                    return Ok((Exit::Answered, None));
                }
            }
            let budget = session.watch.budget.clone();
            if let Some(part) = part {
                return answer_part(session, cubes, (!first).then_some(count), part).map(|exit| (exit, None));
            }
            let solution = match &mut proving {
                Some(proving) if first => proving.answer(|writer| writer.first(cubes, &budget))?,
                None if first => tower::first(cubes, &budget)?,
                _ if all => list(session, cubes, count)?,
                Some(proving) => proving.answer(|writer| writer.count(cubes, count, &budget))?,
                None => tower::count(cubes, count, &budget)?,
            };
            if let Some(proving) = proving.as_mut().filter(|_| all && solution.exact) {
                session.flush()?;
                session.watch.enter(Phase::Searching);
                proving.answer(|writer| writer.count(cubes, count, &budget))?;
            }
            session.nodes += solution.nodes;
            if !all {
                session.report(Report::tower(cubes, &solution))?;
            }
            Ok((Exit::after_search(solution.exact), Some(solution)))
        })
    })
}

fn answer_part(session: &mut Session, cubes: &Cubes, count: Option<Count>, part: Part) -> Outcome {
    if session.datasets > 1 {
        return Err(Failure::Refused(Phrase("usage-part-of-several").into()));
    }
    let solution = tower::search_part(cubes, count, part, &session.watch.budget)?;
    session.nodes += solution.nodes;
    session.report(Report::tower(cubes, &solution).of_part(part))
}

fn list(session: &mut Session, cubes: &Cubes, count: Count) -> Result<Solution, Failure> {
    let watch = &session.watch;
    let mut listing = Listing::start(cubes, count, session.common.style(), &mut *watch.output())?;
    let mut gallery = Vec::new();
    let mut stream = Stream::new(watch);
    let solution = tower::for_each(cubes, count, &watch.budget, |tower| {
        if gallery.len() < Picture::MOST_IN_GALLERY {
            gallery.push(tower.clone());
        }
        stream.push(|out| listing.push(tower, out))
    })?;
    watch.enter(Phase::Writing);
    let written = stream
        .outcome
        .and_then(|()| listing.finish(&solution, session.common.read_options(), &mut *watch.output()));
    session.draw(|| Picture::gallery(cubes, &solution, &gallery))?;
    written?;
    Ok(solution)
}
