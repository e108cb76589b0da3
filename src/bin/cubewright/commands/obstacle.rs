use crate::arguments::Obstacle;
use crate::io::exit::{Exit, Outcome};
use crate::io::files;
use crate::io::session::Session;
use crate::io::towers::{each_tower, write_cnf};
use cubewright::report::Report;
use cubewright::{Job, tower};

pub fn run(Obstacle { cnf, common }: Obstacle) -> Outcome {
    Session::run(Job::Obstacle, &common, |session, input| {
        each_tower(session, input, cnf.as_deref(), |session, cubes| {
            let obstacle = tower::obstacle(cubes, &session.watch.budget)?;
            session.nodes += obstacle.nodes;
            if let Some(path) = &cnf {
                let subset = (!obstacle.cubes.is_empty()).then(|| cubes.subset(&obstacle.cubes));
                write_cnf(session, path, subset.as_ref().unwrap_or(cubes))?;
            }
            if !cnf.as_deref().is_some_and(files::is_standard) {
                session.report(Report::obstacle(cubes, &obstacle))?;
            }
            Ok((Exit::after_search(obstacle.exact), obstacle.as_first()))
        })
    })
}
