//! `stress`: looks for an input on which a contestant's program fails.

use crate::arguments::Stress;
use crate::io::exit::{Exit, Outcome};
use cubewright_contest as contest;
use cubewright_contest::judge::Submission;
use cubewright_core::messages::say;
use cubewright_core::{Budget, ErrorKind, printable};
use std::ffi::OsStr;
use std::io::Write;
use std::sync::{Arc, atomic::AtomicBool};

pub fn run(arguments: Stress, own_python: Option<&OsStr>) -> Outcome {
    let (job, problem) = &arguments.problem;
    let submission = match &arguments.source {
        Some(path) => Submission::source(problem, path, own_python),
        None => Submission::command(problem, arguments.program.clone(), own_python),
    };
    let stress = |submission: Submission| {
        let timeout = arguments.timeout.unwrap_or(submission.timeout(*job));
        let options = contest::Options { seed: arguments.seed, runs: arguments.runs, timeout };
        submission.adopting_orphans().stress(*job, options, arguments.threads, &until_a_signal())
    };
    let (exit, report) = match submission.and_then(stress) {
        Ok(contest::Outcome { passed, failure: Some(failure), method, .. }) => {
            let repeat = say!("stress-repeat", command = repeat_command(&arguments, passed));
            (Exit::CheckFailed, format!("{failure}\n{repeat}\n\n{method}\n"))
        }
        Ok(contest::Outcome { passed, random, notes, .. }) => {
            let notes: String = notes.iter().map(|note| format!("{}\n", say!("stress-note", note))).collect();
            let passed =
                say!("stress-passed", passed, seed = arguments.seed, aimed = passed - random, random);
            (Exit::Answered, format!("{passed}\n{notes}"))
        }
        Err(stopped) if stopped.kind() == ErrorKind::Stopped => (Exit::Stopped, format!("{stopped}\n")),
        Err(error) => return Err(error.into()),
    };
    // The exit code must tell of a failure even if nobody reads the text.
    let _ = std::io::stdout().write_all(report.as_bytes());
    Ok(exit)
}

/// The program is in a process group of its own, so the terminal's signals reach only us.
fn until_a_signal() -> Budget {
    let interrupted = Arc::<AtomicBool>::default();
    for &signal in signal_hook::consts::TERM_SIGNALS {
        let _ = signal_hook::flag::register(signal, interrupted.clone());
    }
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGHUP, interrupted.clone());
    Budget::new().cancelled_by(interrupted)
}

/// The command, quoted for this platform's shell.
fn repeat_command(arguments: &Stress, passed: usize) -> String {
    let quote = if cfg!(windows) { quoted_for_windows } else { quoted_for_posix };
    let mut command = format!("cubewright stress {} --seed {}", quote(&arguments.problem.1), arguments.seed);
    if let Some(timeout) = arguments.timeout {
        command += &format!(" --timeout {}", timeout.as_secs_f64());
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
