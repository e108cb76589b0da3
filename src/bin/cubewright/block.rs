use crate::arguments::Block;
use crate::exit::{Failure, Outcome};
use crate::files;
use crate::session::Session;
use cubewright::block::{self, Options};
use cubewright::read;
use cubewright::report::Report;

pub fn run(Block { shape, max, no_table, common }: Block) -> Outcome {
    Session::run("block", &common, |session, input| {
        if shape.as_deref().is_some_and(files::is_standard) && files::is_standard(session.path()) {
            return Err(Failure::Refused(
                "the shape and the dice cannot both come from standard input".into(),
            ));
        }
        let problem =
            read::block(input, shape.as_deref().map(files::read_shape).transpose()?, common.read_options());
        session.each([problem].into_iter(), |session, problem| {
            session.flush()?;
            let solution = block::solve(&problem, Options::new().max(max).table(!no_table));
            session.report(Report::block(
                &problem,
                &solution,
                shape.as_ref().map(|path| path.to_string_lossy()).as_deref(),
            ))
        })
    })
}
