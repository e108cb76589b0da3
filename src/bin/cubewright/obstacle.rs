use crate::arguments::Obstacle;
use crate::exit::Outcome;
use crate::session::Session;
use crate::tower::{each_tower, write_cnf};
use cubewright::report::Report;

pub fn run(Obstacle { cnf, common }: Obstacle) -> Outcome {
    Session::run("obstacle", &common, |session, input| {
        each_tower(session, input, cnf.as_deref(), |session, cubes| {
            let obstacle = cubewright::tower::obstacle(cubes, &session.search.budget)?;
            session.nodes += obstacle.nodes;
            let subset = (!obstacle.cubes.is_empty()).then(|| cubes.subset(&obstacle.cubes));
            write_cnf(session, cnf.as_deref(), subset.as_ref().unwrap_or(cubes))?;
            session.report(Report::obstacle(cubes, &obstacle))?;
            Ok(obstacle.answer().map(|size| size == 0))
        })
    })
}
