use crate::cli::arguments::Tests;
use crate::cli::io::exit::{Exit, Outcome};
use crate::cli::io::files;
use crate::contest;
use crate::messages::Phrase;

pub fn run(Tests { job, out, force }: Tests) -> Outcome {
    let tests = contest::test_set(job).expect("only contest problems are accepted");
    let contents: Vec<_> = tests
        .iter()
        .flat_map(|test| {
            [("in", &test.input), ("out", &test.output)]
                .map(|(kind, text)| (out.join(&test.name).with_extension(kind), text))
        })
        .collect();
    if let Some((taken, _)) = contents.iter().find(|(path, _)| !force && path.symlink_metadata().is_ok()) {
        return Err(files::refused(
            Phrase("action-write"),
            taken,
            Phrase("exists-nothing-written-force-overwrites"),
        ));
    }
    std::fs::create_dir_all(&out)
        .map_err(|error| files::refused(Phrase("action-make-folder"), &out, error))?;
    contents.iter().try_for_each(|(path, text)| files::write(path, text.as_bytes()))?;
    Ok(Exit::Answered)
}
