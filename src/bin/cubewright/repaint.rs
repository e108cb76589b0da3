use crate::arguments::Repaint;
use crate::exit::Outcome;
use crate::session::Session;
use cubewright::read::Datasets;
use cubewright::repaint::{self, Options};
use cubewright::report::Report;

/// Datasets up to this size take too little time to be worth flushing earlier answers for.
const QUICK_CUBES: usize = 64;

pub fn run(Repaint { mirrors, common }: Repaint) -> Outcome {
    Session::run("repaint", &common, |session, input| {
        session.each(Datasets::repaint(input, common.read_options()), |session, cubes| {
            if cubes.len() > QUICK_CUBES {
                session.flush()?;
            }
            let solution = repaint::solve(&cubes, Options::new().mirrors(mirrors), &session.search.budget);
            session.nodes += solution.nodes;
            session.report(Report::repaint(&cubes, &solution))
        })
    })
}
