use crate::block::{self, Options};
use crate::cli::arguments::Block;
use crate::cli::io::exit::{Failure, Outcome};
use crate::cli::io::files;
use crate::cli::io::session::Session;
use crate::messages::{Phrase, say};
use crate::picture::Picture;
use crate::report::{Report, Style};
use crate::{Job, read};

pub fn run(Block { shape, max, no_table, cells: with_cells, common }: Block) -> Outcome {
    Session::run(Job::Block, &common, |session, input| {
        if shape.as_deref().is_some_and(files::is_standard) && files::is_standard(session.path()) {
            return Err(Failure::Refused(Phrase("usage-shape-and-dice-piped").into()));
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
                let cells = problem.solid().cells();
                if with_cells && cells > Report::MOST_CELLS_LISTED {
                    return Err(Failure::Refused(say!(
                        "solid-too-large-to-list",
                        limit = Report::MOST_CELLS_LISTED,
                        cells
                    )));
                }
                let solution = block::solve(&problem, Options::new().max(max).table(!no_table));
                if with_cells || common.style() == Style::Show || common.picture.is_some() {
                    block::support_warning(&problem).inspect(|warning| session.warn(warning));
                }
                let shape_path = shape.as_ref().map(|path| path.to_string_lossy());
                let report = Report::block(&problem, &solution, shape_path.as_deref());
                let layers = || Picture::layers(&problem, &solution, common.printing.paper);
                session.report_with(if with_cells { report.with_cells() } else { report }, layers)
            },
        )
    })
}
