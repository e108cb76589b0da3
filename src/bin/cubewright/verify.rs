use crate::arguments::Verify;
use crate::exit::{Exit, Failure, Outcome};
use crate::files;
use cubewright::read::{self, Datasets};
use cubewright::verify::{Claim, Job, Verdict};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

pub fn run(arguments: Verify) -> Outcome {
    let Verify { input, result, .. } = &arguments;
    if files::is_standard(input) && files::is_standard(result) {
        return Err(Failure::Refused("the input and the result cannot both come from standard input".into()));
    }
    let mut bytes = Vec::new();
    files::open(result)?.read_to_end(&mut bytes).map_err(|error| files::refused("read", result, error))?;
    // A shell on Windows saves redirected output as UTF-16.
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        return Err(files::refused("read", result, "it is not UTF-8 or UTF-16 text"));
    }
    let unreadable = |error| Failure::Refused(format!("{}: {error}", files::name(result)));
    let mut claims = Claim::parse_all(&text).map(|claim| claim.map_err(unreadable));
    let first = claims
        .next()
        .ok_or_else(|| files::refused("verify", result, "it is empty; expected the output of --json"))??;
    let mut out = BufWriter::new(io::stdout());
    let rejection = match first.job() {
        Job::Block if claims.next().transpose()?.is_some() => {
            Some("a block input has one dataset, but there are several results".into())
        }
        Job::Block => check_block(&first, &arguments, &mut out)?,
        _ => check_datasets(first, claims, input, &mut out)?,
    };
    let Some(rejection) = rejection else { return Ok(out.flush().map(|()| Exit::Answered)?) };
    // The exit code must tell of a rejection even if nobody reads the text.
    let _ = writeln!(out, "rejected: {rejection}").and_then(|()| out.flush());
    Ok(Exit::CheckFailed)
}

fn write_verdict(verdict: &Verdict, prefix: &str, out: &mut impl Write) -> io::Result<()> {
    verdict.confirmed.iter().try_for_each(|sentence| writeln!(out, "{prefix}confirmed: {sentence}"))?;
    verdict
        .unconfirmed
        .iter()
        .try_for_each(|sentence| writeln!(out, "{prefix}a witness cannot confirm {sentence}"))
}

/// Returns the reason for a rejection.
fn check_datasets<'a>(
    first: Claim<'a>,
    others: impl Iterator<Item = Result<Claim<'a>, Failure>>,
    input: &Path,
    out: &mut impl Write,
) -> Result<Option<String>, Failure> {
    let (job, options, source) = (first.job(), first.read_options(), files::open(input)?);
    let mut datasets = if job == Job::Repaint {
        Datasets::repaint(source, options)
    } else {
        Datasets::tower(source, options)
    };
    let mut next_dataset = || datasets.next().transpose().map_err(|error| files::bad_input(input, error));
    let mut claims = [Ok(first)].into_iter().chain(others).peekable();
    let (mut number, mut stopped) = (0, false);
    while let Some(claim) = claims.next().transpose()? {
        number += 1;
        let prefix =
            if number > 1 || claims.peek().is_some() { format!("dataset {number}: ") } else { String::new() };
        let Some(cubes) = next_dataset()? else {
            return Ok(Some("there are more results than the input has datasets".into()));
        };
        if (claim.job(), claim.read_options()) != (job, options) {
            return Ok(Some(format!("{prefix}its job or face order differs from the first result's")));
        }
        match claim.check_cubes(&cubes) {
            Ok(verdict) => write_verdict(&verdict, &prefix, out)?,
            Err(rejection) => return Ok(Some(format!("{prefix}{rejection}"))),
        }
        stopped = !claim.is_exact();
    }
    Ok((!stopped && next_dataset()?.is_some())
        .then(|| format!("dataset {} of the input has no result", number + 1)))
}

fn check_block(
    claim: &Claim,
    Verify { input, result, shape }: &Verify,
    out: &mut impl Write,
) -> Result<Option<String>, Failure> {
    let shape = shape
        .clone()
        .or_else(|| claim.shape_path().map(|recorded| find_shape(Path::new(recorded), [input, result])));
    if shape.as_deref().is_some_and(|path| Some(path) == claim.shape_path().map(Path::new) && !path.is_file())
    {
        return Err(files::refused(
            "read",
            shape.as_deref().unwrap_or(result),
            "the result's shape is not there; give it with --shape",
        ));
    }
    let problem = read::block(
        files::open(input)?,
        shape.as_deref().map(files::read_shape).transpose()?,
        claim.read_options(),
    );
    match claim.check_block(&problem.map_err(|error| files::bad_input(input, error))?) {
        Ok(verdict) => Ok(write_verdict(&verdict, "", out).map(|()| None)?),
        Err(rejection) => Ok(Some(rejection.to_string())),
    }
}

/// The shape where the result says, or else beside the input or the result, to which it may have moved with them.
fn find_shape(recorded: &Path, neighbours: [&PathBuf; 2]) -> PathBuf {
    let beside = neighbours.into_iter().flat_map(|file| {
        [file.with_file_name(recorded), file.with_file_name(recorded.file_name().unwrap_or_default())]
    });
    [recorded.to_owned()].into_iter().chain(beside).find(|path| path.is_file()).unwrap_or(recorded.to_owned())
}
