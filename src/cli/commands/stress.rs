use crate::cli::arguments::Stress;
use crate::cli::io::exit::{Exit, Outcome};
use crate::cli::io::program::{Halt, Program};
use crate::cli::io::source;
use crate::messages::say;
use crate::{contest, printable};
use std::io::Write;
use std::num::NonZeroUsize;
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
    let at_once =
        arguments.threads.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    let stressed = contest::stress_in_waves(arguments.job, options, at_once, |inputs| {
        program.run_all(inputs).inspect(|wave| runs += wave.len())
    });
    let (exit, report) = match stressed.expect("only contest problems are accepted") {
        Ok(contest::Outcome { passed, failure: Some(failure), .. }) => {
            // Such a fault fails the very first input.
            let suspicion = built.as_ref().and_then(|built| built.suspicion).filter(|_| passed == 0);
            let cause = suspicion
                .map(|cause| format!("\n{}\n", say!("failure-likely-cause", cause)))
                .unwrap_or_default();
            (
                Exit::CheckFailed,
                format!(
                    "{failure}{cause}\n{}\n",
                    say!("stress-repeat", command = repeat_command(&arguments, passed))
                ),
            )
        }
        Ok(contest::Outcome { passed, random, notes, .. }) => {
            let notes: String = notes.iter().map(|note| format!("{}\n", say!("stress-note", note))).collect();
            let passed =
                say!("stress-passed", passed, seed = arguments.seed, aimed = passed - random, random);
            (Exit::Answered, format!("{passed}\n{notes}"))
        }
        Err(Halt::Interrupted) => (Exit::Stopped, format!("{}\n", say!("stress-stopped", runs))),
        Err(Halt::Failed(failure)) => return Err(failure),
    };
    // The exit code must tell of a failure even if nobody reads the text.
    let _ = std::io::stdout().write_all(report.as_bytes());
    Ok(exit)
}

/// The command, quoted for this platform's shell.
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
    let quote = if cfg!(windows) { quoted_for_windows } else { quoted_for_posix };
    let program: Vec<String> = words.iter().map(|word| quote(word)).collect();
    format!("{command} {}", printable(&program.join(" ")))
}

fn quoted_for_posix(word: &str) -> String {
    shlex::try_quote(word).expect("an argument cannot hold a zero byte").into_owned()
}

/// For `cmd`, which has no single quotes. A backslash escapes only where a run of them leads to a quote.
fn quoted_for_windows(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || r"\/.:-_+".contains(c)) {
        return word.into();
    }
    let piece = |text: &str| text.to_owned() + &text[text.trim_end_matches('\\').len()..];
    let pieces: Vec<String> = word.split('"').map(piece).collect();
    // A percent sign expands even within quotes.
    format!("\"{}\"", pieces.join("\"\"").replace('%', "\"^%\""))
}

#[cfg(test)]
#[test]
fn each_shell_gets_its_own_quotes() {
    let words = [r"C:\boj\a.py", r"my files\", "say \"hi\"", "100%", ""];
    assert_eq!(
        words.map(quoted_for_windows).join(" "),
        r#"C:\boj\a.py "my files\\" "say ""hi""" "100"^%"" """#
    );
    assert_eq!(shlex::split(&words.map(quoted_for_posix).join(" ")).unwrap(), words);
}
