use crate::arguments::Verify;
use crate::io::exit::{Exit, Failure, Outcome};
use crate::io::files;
use cubewright::verify::{CheckError, Results, Verdict};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

pub fn run(Verify { input, result, shape }: Verify) -> Outcome {
    if files::is_standard(&input) && files::is_standard(&result) {
        return Err(Failure::Refused("the input and the result cannot both come from standard input".into()));
    }
    let mut bytes = Vec::new();
    files::open(&result)?.read_to_end(&mut bytes).map_err(|error| files::refused("read", &result, error))?;
    // A shell on Windows saves redirected output as UTF-16.
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        return Err(files::refused("read", &result, "it is not UTF-8 or UTF-16 text"));
    }
    let unreadable =
        |error| Failure::Refused(format!("{}: {error}\nhint: --json prints a result", files::name(&result)));
    let results = Results::parse(&text).map_err(unreadable)?;
    let shape = match (shape, results.shape_path()) {
        (None, Some(recorded)) => Some(find_shape(Path::new(recorded), [&input, &result])?),
        (given, _) => given,
    };
    let shape = shape.as_deref().map(files::read_shape).transpose()?;
    let mut out = BufWriter::new(io::stdout());
    let mut written = Ok(());
    let checked = results.check(files::open(&input)?, shape, |dataset, verdict| {
        if written.is_ok() {
            written = write_verdict(dataset, &verdict, &mut out);
        }
    });
    match checked {
        Ok(()) => Ok(written.and_then(|()| out.flush()).map(|()| Exit::Answered)?),
        Err(CheckError::Unreadable(error)) => Err(unreadable(error)),
        Err(CheckError::Input(error)) => Err(files::bad_input(&input, error)),
        Err(rejection) => {
            // The exit code must tell of a rejection even if nobody reads the text.
            let _ = writeln!(out, "rejected: {rejection}").and_then(|()| out.flush());
            Ok(Exit::CheckFailed)
        }
    }
}

fn write_verdict(dataset: Option<usize>, verdict: &Verdict, out: &mut impl Write) -> io::Result<()> {
    let prefix = dataset.map(|number| format!("dataset {number}: ")).unwrap_or_default();
    verdict.confirmed.iter().try_for_each(|sentence| writeln!(out, "{prefix}confirmed: {sentence}"))?;
    verdict
        .unconfirmed
        .iter()
        .try_for_each(|sentence| writeln!(out, "{prefix}a witness cannot confirm {sentence}"))
}

/// The shape where the result says, or else beside the input or the result, to which it may have moved with them.
fn find_shape(recorded: &Path, neighbours: [&Path; 2]) -> Result<PathBuf, Failure> {
    let beside = neighbours.into_iter().flat_map(|file| {
        [file.with_file_name(recorded), file.with_file_name(recorded.file_name().unwrap_or_default())]
    });
    let found = [recorded.to_owned()].into_iter().chain(beside).find(|path| path.is_file());
    found.ok_or_else(|| {
        files::refused("read", recorded, "the result's shape is not there; give it with --shape")
    })
}
