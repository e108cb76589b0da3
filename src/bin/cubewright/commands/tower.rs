use crate::arguments::Tower;
use crate::io::exit::{Exit, Failure, Outcome};
use crate::io::files;
use crate::io::session::Session;
use crate::io::stop::Phase;
use crate::io::towers::{each_tower, write_cnf};
use cubewright::picture::Picture;
use cubewright::report::{Listing, Report};
use cubewright::tower::{self, Count, Solution};
use cubewright::{Cubes, Job};
use std::io::Write;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// Towers that come further apart than this are sent out at once.
const SLOW: Duration = Duration::from_millis(50);

pub fn run(Tower { count, first, all, cnf, common }: Tower) -> Outcome {
    Session::run(Job::Tower, &common, |session, input| {
        each_tower(session, input, cnf.as_deref(), |session, cubes| {
            if let Some(path) = &cnf {
                write_cnf(session, path, cubes)?;
                if files::is_standard(path) {
                    return Ok((Exit::Answered, None));
                }
            }
            let solution = match (first, all) {
                (true, _) => tower::first(cubes, &session.watch.budget)?,
                (_, true) => list(session, cubes, count)?,
                _ => tower::count(cubes, count, &session.watch.budget)?,
            };
            session.nodes += solution.nodes;
            if !all {
                session.report(Report::tower(cubes, &solution))?;
            }
            Ok((Exit::after_search(solution.exact), Some(solution)))
        })
    })
}

fn list(session: &mut Session, cubes: &Cubes, count: Count) -> Result<Solution, Failure> {
    let watch = &session.watch;
    let mut listing = Listing::start(cubes, count, session.common.style(), &mut *watch.output())?;
    let mut gallery = Vec::new();
    let mut written = Ok(());
    let mut flushed = Instant::now();
    let solution = tower::for_each(cubes, count, &watch.budget, |tower| {
        watch.enter(Phase::Writing);
        written = listing.push(tower, &mut *watch.output());
        let is_early = gallery.len() < Picture::MOST_IN_GALLERY;
        if is_early {
            gallery.push(tower.clone());
        }
        if written.is_ok() && (is_early || flushed.elapsed() > SLOW) {
            written = watch.output().flush();
            flushed = Instant::now();
        }
        watch.enter(Phase::Searching);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    watch.enter(Phase::Writing);
    let written =
        written.and_then(|()| listing.finish(&solution, session.common.read_options(), &mut *watch.output()));
    session.draw(|| Picture::gallery(cubes, &solution, &gallery))?;
    written?;
    Ok(solution)
}
