use crate::cli::arguments::Stress;
use crate::cli::io::exit::{Exit, Outcome};
use crate::cli::io::program::{Halt, Program};
use crate::cli::io::source;
use crate::messages::say;
use crate::text::{Noun, counted};
use crate::{contest, printable};
use std::io::Write;
use std::path::Path;

pub fn run(arguments: Stress) -> Outcome {
    let path = match &arguments.program[..] {
        [only] if source::is_source(only.as_ref()) => Some(Path::new(only)),
        _ => arguments.source.as_deref(),
    };
    let built = path.map(source::build).transpose()?;
    let program = Program::new(
        built.as_ref().map_or(&arguments.program, |built| &built.command).clone(),
        arguments.timeout,
    );
    let options = contest::Options { seed: arguments.seed, runs: arguments.runs, timeout: arguments.timeout };
    let mut runs = 0usize;
    let stressed = contest::stress(arguments.job, options, |input| program.run(input).inspect(|_| runs += 1));
    let (exit, report) = match stressed.expect("only contest problems are accepted") {
        Ok(contest::Outcome { passed, failure: Some(failure), .. }) => {
            // Such a fault fails the very first input.
            let suspicion = built.as_ref().and_then(|built| built.suspicion).filter(|_| passed == 0);
            let cause =
                suspicion.map(|cause| format!("\n{}\n", say!("likely-cause", cause))).unwrap_or_default();
            (
                Exit::CheckFailed,
                format!(
                    "{}\n",
                    say!("repeat-it-with", failure, cause, command = repeat_command(&arguments, passed))
                ),
            )
        }
        Ok(contest::Outcome { passed, random, notes, .. }) => {
            let notes: String = notes.iter().map(|note| format!("{}\n", say!("stress-note", note))).collect();
            let kinds = say!("kinds-of-input", aimed = passed - random, random);
            (Exit::Answered, say!("all-passed", passed, seed = arguments.seed, kinds, notes))
        }
        Err(Halt::Interrupted) => (
            Exit::Stopped,
            format!("{}\n", say!("stopped-before-test-over-after", runs = counted(runs, Noun("n-runs")))),
        ),
        Err(Halt::Failed(failure)) => return Err(failure),
    };
    // The exit code must tell of a failure even if nobody reads the text.
    let _ = std::io::stdout().write_all(report.as_bytes());
    Ok(exit)
}

/// The command, quoted for a POSIX shell.
fn repeat_command(arguments: &Stress, passed: usize) -> String {
    let mut command = format!("cubewright stress {} --seed {}", arguments.job.name(), arguments.seed);
    if arguments.timeout != contest::Options::default().timeout {
        command += &format!(" --timeout {}", arguments.timeout.as_secs_f64());
    }
    // A late failure might not be reached within the default time on another day.
    if passed > 100 {
        command += &format!(" --runs {passed}");
    }
    let words: Vec<_> = match &arguments.source {
        Some(path) => vec![path.to_string_lossy()],
        None => ["--".into()]
            .into_iter()
            .chain(arguments.program.iter().map(|word| word.to_string_lossy()))
            .collect(),
    };
    let program =
        shlex::try_join(words.iter().map(|word| &**word)).expect("an argument cannot hold a zero byte");
    format!("{command} {}", printable(&program))
}
