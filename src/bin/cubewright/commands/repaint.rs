use crate::arguments::Repaint;
use crate::io::exit::Outcome;
use crate::io::session::Session;
use crate::io::stop::Phase;
use cubewright::Job;
use cubewright::read::Datasets;
use cubewright::repaint::{self, Options};
use cubewright::report::Report;

/// Datasets up to this size take too little time to be worth flushing earlier answers for.
const QUICK_CUBES: usize = 64;

pub fn run(Repaint { mirrors, common }: Repaint) -> Outcome {
    Session::run(Job::Repaint, &common, |session, input| {
        let mut datasets = Datasets::repaint(input, common.read_options());
        session.each(
            || Some((datasets.next()?, datasets.take_warnings())),
            |session, cubes| {
                if cubes.len() > QUICK_CUBES {
                    session.flush()?;
                }
                session.watch.enter(Phase::Searching);
                let solution = repaint::solve(&cubes, Options::new().mirrors(mirrors), &session.watch.budget);
                session.nodes += solution.nodes;
                session.report(Report::repaint(&cubes, &solution))
            },
        )
    })
}
