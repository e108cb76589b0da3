//! `stress` and `tests` against real programs, right and wrong.
#![cfg(all(feature = "cli", unix))]

use crate::common::{Ran, answer, command, emulator, finish, run};
use cubewright::Job;
use std::path::PathBuf;
use std::sync::OnceLock;

/// `tests/programs/solutions.rs`, compiled.
fn solutions() -> &'static str {
    static PATH: OnceLock<String> = OnceLock::new();
    PATH.get_or_init(|| {
        let path =
            PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("solutions-{}", std::process::id()));
        let mut rustc = std::process::Command::new("rustc");
        assert!(
            rustc
                .args(["-O", "--edition=2024", "tests/programs/solutions.rs", "-o"])
                .arg(&path)
                .status()
                .unwrap()
                .success()
        );
        path.display().to_string()
    })
}

fn stress(options: &[&str], program: &[&str]) -> Ran {
    finish(command(&[&["stress"], options, &["--"], program].concat()).spawn().unwrap(), b"")
}

#[test]
fn right_programs_pass() {
    for job in ["repaint", "tower", "block"] {
        let ran = stress(&[job, "--runs", "100"], &[solutions(), job, "right"]);
        assert!(
            ran.code == 0
                && ran.out.starts_with(
                    "All 196 inputs passed (seed 1).\n96 were from the test set, and 100 were random.\n"
                )
        );
    }
}

#[test]
fn wrong_programs_get_a_small_input_and_their_mistake_named_only_if_it_is_known() {
    let unknown = "No known mistake matches";
    for (job, fault, input, diagnosis) in [
        ("repaint", "mirrors", "Input:\n  2\n", "Likely mistake: it allows mirror images"),
        ("repaint", "short-table", "Input:\n  2\n", "Likely mistake: its rotation table is incomplete"),
        ("repaint", "not-reset", "Input:\n  1\n  a a a a a a\n  2\n", "state that is not reset"),
        ("repaint", "sums-letters", "Input:\n  2\n", unknown),
        ("tower", "ignores-top", "Every tower that counts", "Likely mistake: it ignores the top colour"),
        ("tower", "divides", "Right answer:\n  1\n", "Likely mistake: it divides by 4"),
        ("tower", "caps", "Program's answer:\n  20\n", unknown),
        ("block", "hides-smallest", "Input:\n  1\n", "Likely mistake: at N = 1 it hides the smallest"),
        ("block", "overflows", "Input:\n  2931\n", "Likely mistake: it overflows 32 bits"),
        ("block", "odd-at-two", "Input:\n  2\n  1 1 1 1 1 1\n", "right whenever N ≥ 3"),
    ] {
        let ran = stress(&[job], &[solutions(), job, fault]);
        let parts = [
            input,
            diagnosis,
            "Wrong answer",
            "How the right answer is reached:",
            &format!("cubewright stress {job} --seed 1"),
        ];
        assert!(ran.code == 1 && parts.iter().all(|part| ran.out.contains(part)), "{fault}: {}", ran.out);
    }
}

#[test]
fn other_failures_are_reported_as_what_they_are() {
    for (script, kind) in [
        ("echo oops >&2; exit 4", "Crash (exit status: 4)"),
        ("kill -SEGV $$", "SIGSEGV"),
        ("sleep 60", "Timeout"),
        ("yes", "Endless output"),
        ("printf 'answer: \\033[1m36'", "Malformed answer"),
        ("true", "Malformed answer"),
    ] {
        let ran = stress(&["block", "--timeout", "0.4"], &["sh", "-c", script]);
        assert!(ran.code == 1 && ran.out.contains(kind) && !ran.out.contains('\x1b'), "{}", ran.out);
    }
    if emulator().is_none() {
        assert_eq!(stress(&["block"], &["./no such program; true"]).code, 2);
    }
    let padded = format!("{} block right | sed 's/$/ \\r/'; echo", solutions());
    assert_eq!(stress(&["block", "--runs", "0"], &["sh", "-c", &padded]).code, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn no_descendant_outlives_a_run_or_ctrl_c() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("pids");
    let script = format!("sleep 60 & a=$!; setsid sleep 60 & echo $a $! $$ >> {}; wait", list.display());
    let child = command(&["stress", "block", "--timeout", "60", "--", "sh", "-c", &script]).spawn().unwrap();
    while !std::fs::read_to_string(&list).is_ok_and(|pids| pids.ends_with('\n')) {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::INT)
        .unwrap();
    assert_eq!(finish(child, b"").code, 3);
    assert_eq!(stress(&["block"], &["sh", "-c", &script.replace("; wait", "")]).code, 1);
    for pid in std::fs::read_to_string(&list).unwrap().split_whitespace() {
        assert!(!PathBuf::from("/proc").join(pid).exists(), "{pid} is still there");
    }
}

#[test]
fn test_sets_pass_a_right_program_fail_wrong_ones_and_overwrite_nothing() {
    for (job, fault) in [("repaint", "sums-letters"), ("tower", "caps"), ("block", "odd-at-two")] {
        let folder = tempfile::tempdir().unwrap();
        let write = format!("tests {job} --out {}", folder.path().display());
        assert_eq!(answer(&write, ""), "");
        let files = std::fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        let inputs: Vec<PathBuf> = files.filter(|path| path.extension().unwrap() == "in").collect();
        let passes = |fault: &str, input: &PathBuf| {
            let ran = std::process::Command::new(solutions())
                .args([job, fault])
                .stdin(std::fs::File::open(input).unwrap())
                .output();
            ran.unwrap().stdout == std::fs::read(input.with_extension("out")).unwrap()
        };
        assert!(
            inputs.iter().all(|input| passes("right", input))
                && !inputs.iter().all(|input| passes(fault, input))
        );

        std::fs::write(&inputs[0], "mine").unwrap();
        assert_eq!((run(&write, "").code, std::fs::read(&inputs[0]).unwrap()), (2, b"mine".to_vec()));
        answer(&format!("{write} --force"), "");
        assert!(passes("right", &inputs[0]));
    }
}

#[test]
fn each_test_set_starts_with_the_sample() {
    for job in [Job::Repaint, Job::Tower, Job::Block] {
        let sample = std::fs::read_to_string(format!("samples/{}.in", job.name())).unwrap();
        assert_eq!(cubewright::contest::test_set(job).unwrap()[0].input, sample);
    }
}
