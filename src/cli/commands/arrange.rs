use crate::Job;
use crate::arrange::{self, Count, Problem, ProblemError, Rules};
use crate::cli::arguments::Arrange;
use crate::cli::io::exit::{Exit, Failure, Outcome};
use crate::cli::io::files;
use crate::cli::io::listing::Stream;
use crate::cli::io::session::Session;
use crate::cli::io::stop::Phase;
use crate::messages::say;
use crate::picture::Picture;
use crate::read::Datasets;
use crate::report::{FillingListing, Report};

pub fn run(
    Arrange { size, sides, ends, target, touching, in_order, count, first, all, common }: Arrange,
) -> Outcome {
    let rules = Rules::new(size).sides(sides).ends(ends).touching(touching).in_order(in_order);
    // A target's faces are known only once the input's order is.
    match rules.check() {
        Err(ProblemError::NoRule) if target.is_some() => {}
        Err(error @ ProblemError::NoRule) => {
            return Err(Failure::Refused(say!(
                "with-hint",
                message = error.message(),
                remedy = say!("remedy-give-rule", controls = "flags")
            )));
        }
        checked => checked.map_err(|error| Failure::Refused(error.to_string()))?,
    }
    Session::run(Job::Arrange, &common, |session, input| {
        let mut datasets = Datasets::arrange(input, common.read_options());
        session.each(
            || Some((datasets.next()?, datasets.take_warnings())),
            |session, cubes| {
                let rules = match &target {
                    Some(labels) => rules.clone().target(cubes.order().arrange(labels.each_ref())),
                    None => rules.clone(),
                };
                let problem = Problem::new(cubes, rules).map_err(|error| {
                    let path = files::name(session.path());
                    Failure::Refused(match session.datasets {
                        1 => format!("{path}: {error}"),
                        number => say!("at-file-dataset", path, number, message = error.message()),
                    })
                })?;
                session.flush()?;
                problem.warning().inspect(|warning| session.warn(warning));
                session.watch.enter(Phase::Searching);
                let solution = match (first, all) {
                    (true, _) => arrange::first(&problem, &session.watch.budget),
                    (_, true) => return list(session, &problem, count),
                    _ => arrange::count(&problem, count, &session.watch.budget),
                };
                session.nodes += solution.nodes;
                session.report(Report::arrange(&problem, &solution))
            },
        )
    })
}

fn list(session: &mut Session, problem: &Problem, count: Count) -> Outcome {
    let watch = &session.watch;
    let mut listing = FillingListing::start(problem, count, session.common.style(), &mut *watch.output())?;
    let mut stream = Stream::new(watch);
    let solution = arrange::for_each(problem, count, &watch.budget, |filling| {
        stream.push(|out| listing.push(filling, out))
    });
    watch.enter(Phase::Writing);
    let written = stream
        .outcome
        .and_then(|()| listing.finish(&solution, session.common.read_options(), &mut *watch.output()));
    session.nodes += solution.nodes;
    session.draw(|| Picture::of(&Report::arrange(problem, &solution)))?;
    written?;
    Ok(Exit::after_search(solution.exact))
}
