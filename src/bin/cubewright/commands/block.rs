use crate::arguments::Block;
use crate::io::exit::{Failure, Outcome};
use crate::io::files;
use crate::io::session::Session;
use cubewright::block::{self, Options};
use cubewright::report::Report;
use cubewright::{Job, read};

pub fn run(Block { shape, max, no_table, common }: Block) -> Outcome {
    Session::run(Job::Block, &common, |session, input| {
        if shape.as_deref().is_some_and(files::is_standard) && files::is_standard(session.path()) {
            return Err(Failure::Refused(
                "the shape and the dice cannot both come from standard input".into(),
            ));
        }
        let cells = shape.as_deref().map(files::read_shape).transpose()?;
        let mut dataset = Some(match read::block_with_warnings(input, cells, common.read_options()) {
            Ok((problem, warnings)) => (Ok(problem), warnings),
            Err(error) => (Err(error), Vec::new()),
        });
        // Solving has no bounds to give, so for a stop it counts as part of reading.
        session.each(
            || dataset.take(),
            |session, problem| {
                let solution = block::solve(&problem, Options::new().max(max).table(!no_table));
                session.report(Report::block(
                    &problem,
                    &solution,
                    shape.as_ref().map(|path| path.to_string_lossy()).as_deref(),
                ))
            },
        )
    })
}
