//! Exit codes, streams, stopping and limits, through the binary.
#![cfg(feature = "cli")]

use crate::common::{answer, balanced_tower, command, emulator, finish, random_lines, run, run_in};
use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};

#[test]
fn a_time_limit_gives_bounds_and_a_witness_that_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let towers = [("tower", balanced_tower(120)), ("tower", random_lines(60, 200))];
    // An emulator cannot write so long a result in the time that a stop leaves.
    let repaint = emulator().is_none().then(|| ("repaint", random_lines(30_000, 120)));
    for (job, input) in towers.into_iter().chain(repaint) {
        std::fs::write(folder.path().join("in"), input).unwrap();
        let plain = run_in(folder.path(), &format!("{job} in --time-limit 0.3"), "");
        assert!(plain.code == 3 && plain.out.starts_with("stopped: "), "{}", plain.out);
        let stopped = run_in(folder.path(), &format!("{job} in --time-limit 0.3 --json"), "");
        let result: Value = serde_json::from_str(&stopped.out).unwrap();
        assert!(
            stopped.code == 3
                && result["exact"] == false
                && result["answer"].is_null()
                && result["lower"].is_string()
        );
        let checked = run_in(folder.path(), "verify in - --time-limit 2", stopped.out);
        assert!(
            checked.out.contains("\nconfirmed: ") && !checked.out.contains("rejected"),
            "{}",
            checked.out
        );
        assert_eq!(checked.code, i32::from(checked.out.contains("not confirmed")), "{}", checked.out);
    }
}

#[test]
fn a_stopped_obstacle_search_gives_bounds_and_the_smallest_found() {
    let ran = run("obstacle --time-limit 0.5 --json", answer("generate tower-random 40 40", ""));
    let result: Value = serde_json::from_str(&ran.out).unwrap();
    let [lower, upper] =
        ["lower", "upper"].map(|key| result[key].as_str().unwrap().parse::<usize>().unwrap());
    assert!(
        ran.code == 3 && lower <= 29 && 29 <= upper && result["obstacle"].as_array().unwrap().len() == upper
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_a_search_with_bounds() {
    let input = format!("1\na b c d e f\n30000\n{}0\n", random_lines(30_000, 120));
    let mut child = command(&["repaint"]).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 2]).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(500));
    rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::INT)
        .unwrap();
    let ran = finish(child, b"");
    assert!(ran.code == 3 && ran.out.starts_with("stopped: between"), "{}", ran.out);
}

#[test]
fn each_answer_comes_before_the_next_dataset_is_sent() {
    let mut child = command(&["repaint"]).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (dataset, expected) in [("2\na b c d e f\nf b c d e a\n", "2"), ("1\na b c d e f\n", "0")] {
        child.stdin.as_mut().unwrap().write_all(dataset.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), expected);
    }
    assert_eq!(finish(child, b"0\n").code, 0);
}

#[test]
fn an_endless_listing_streams_and_ends_quietly_on_a_closed_pipe() {
    for style in ["--json", "--show", "--count=graph"] {
        let mut child =
            command(&["tower", "tests/cases/structured/copies.in", "--all", style]).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 50_000]).unwrap();
        let ran = finish(child, b"");
        assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    }
}

#[test]
fn output_does_not_depend_on_threads() {
    let puzzle = answer("design --cubes 40 --solutions 2 --seed 3 --threads 1", "");
    assert_eq!(puzzle, answer("design --cubes 40 --solutions 2 --seed 3 --threads 3", ""));
    for (job, input) in
        [("tower", puzzle), ("repaint", random_lines(200, 30)), ("obstacle", balanced_tower(16))]
    {
        let json = |threads| answer(&format!("{job} --json --threads {threads}"), &input);
        assert_eq!(json(1), json(3));
    }
}

#[test]
fn a_seed_always_gives_the_same_puzzle_and_a_picked_one_is_printed() {
    insta::assert_snapshot!(answer("design --cubes 7 --solutions 2 --seed 11 --difficulty hard", ""));
    let picked = answer("design --cubes 5", "");
    assert_eq!(answer(picked.lines().next().unwrap().strip_prefix("# cubewright ").unwrap(), ""), picked);
    assert_eq!(answer("tower --count graph", picked), "1\n");
}

#[test]
fn witnesses_are_laid_out_for_a_person() {
    let commands = [
        "repaint tests/cases/judge/repaint-mirror.in --mirrors",
        "tower tests/cases/forms/cp949.txt --encoding euc-kr",
        "tower tests/cases/judge/tower-none.in",
        "block samples/block.in",
        "block samples/mixed-dice.in --shape samples/arch.txt",
        "obstacle samples/unsolvable.in",
    ];
    insta::assert_snapshot!(
        commands.map(|command| answer(&format!("{command} --show"), "")).join("\n=====\n")
    );
    assert!(answer("obstacle --show", "RRRRRR GGGGGG RGGRBY RRBYGB").contains("must appear 5 times"));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let label = "\x1b[31m\u{9b}\u{202e}\x07";
    let input = format!("\"{label}\" b c d e f\n");
    for arguments in
        ["tower --show", "tower --json", "tower --all", "repaint --show", "block", "tower --strict"]
    {
        let ran = run(arguments, &input);
        let all = ran.out + &ran.err;
        assert!(all.contains("1b") && !all.contains(['\x1b', '\u{9b}', '\u{202e}', '\x07']), "{all}");
    }
    let result: Value = serde_json::from_str(&answer("repaint --json --as-typed", &input)).unwrap();
    assert_eq!(result["target"]["F"], label);
}

#[test]
fn limits_are_named_in_digits() {
    for (arguments, input, limit) in [
        ("tower", "a b c d e f\n".repeat(513), "512"),
        ("tower", "513\n".into(), "512"),
        ("repaint", "10000001\n".into(), "10,000,000"),
        ("repaint", format!("{} b c d e f\n", "a".repeat(257)), "256"),
        ("repaint", "a".repeat((64 << 20) + 1), "64 MiB"),
        ("tower", "[".repeat(33), "32"),
        ("block", "1000000001\n1 2 3 4 5 6\n".into(), "1,000,000,000"),
        ("block", "2\n1 2 3 4 5 -1000000001\n".into(), "1,000,000,000"),
        ("block", format!("2\n{}", "1 2 3 4 5 6\n".repeat(1_000_001)), "1,000,000"),
        ("census --cubes 7", String::new(), "3 to 6"),
        ("design --cubes 41", String::new(), "3 to 40"),
        ("design --cubes 3 --solutions 1000", String::new(), "found no puzzle"),
    ] {
        let ran = run(arguments, input);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(limit), "{arguments}: {}", ran.err);
    }
}

#[test]
fn an_error_shows_the_line_the_place_and_what_was_expected() {
    let expected =
        "error: <stdin>:2: `b` is not a whole number\n  |\n2 | 1 2 3 4 5 b\n  |           ^\nexpected ";
    assert!(run("block", "2\n1 2 3 4 5 b\n").err.starts_with(expected));
}

#[test]
fn strict_accepts_the_contest_form_and_nothing_else() {
    for job in ["repaint", "tower", "block"] {
        let sample = std::fs::read_to_string(format!("samples/{job}.in")).unwrap();
        assert_eq!(answer(&format!("{job} --strict"), &sample), answer(job, &sample));
        for changed in [
            sample.replace('\n', "\r\n"),
            sample.replacen('\n', " \n", 1),
            sample.trim_end().into(),
            sample.clone() + "\n",
            format!("\u{feff}{sample}"),
        ] {
            assert_eq!(run(&format!("{job} --strict"), changed).code, 2);
        }
    }
    let long_name = format!("1\n{} b c d e f\n0\n", "a".repeat(25));
    for (job, input) in [
        ("block", "1000001\n1 2 3 4 5 6\n"),
        ("block", "02\n1 2 3 4 5 6\n"),
        ("block", "2\n1 2 3 4 5 51\n"),
        ("repaint", "1\na- b c d e f\n0\n"),
        ("repaint", "1\na b c d e f\n"),
        ("repaint", &long_name),
        ("tower", "RGBYRW\nRGBYRG\nRGBYRG\nRGBYRG\n"),
    ] {
        assert_eq!((run(&format!("{job} --strict"), input).code, run(job, input).code), (2, 0), "{input}");
    }
}

#[test]
fn help_completions_and_the_manual_cover_the_commands() {
    for arguments in ["--help", "completions bash", "completions fish", "manual"] {
        assert!(answer(arguments, "").contains("obstacle"));
    }
    assert!(answer("manual", "").contains("mirrors") && answer("tower --help", "").contains("Examples:"));
}

/// What a run writes to standard error when that is a terminal.
#[cfg(target_os = "linux")]
fn on_a_terminal(arguments: &[&str], no_color: &str, input: &str) -> String {
    on_a_screen(arguments, no_color, input, false)
}

#[cfg(target_os = "linux")]
fn on_a_screen(arguments: &[&str], no_color: &str, input: &str, has_output_too: bool) -> String {
    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
    let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
    let terminal = std::fs::File::options().write(true).open(ptsname(&screen, []).unwrap().to_str().unwrap());
    let (mut command, terminal) = (command(arguments), terminal.unwrap());
    if has_output_too {
        command.stdout(terminal.try_clone().unwrap());
    }
    let child = command.env("TERM", "xterm").env("NO_COLOR", no_color).stderr(terminal).spawn();
    drop(command);
    finish(child.unwrap(), input.as_bytes());
    let mut shown = Vec::new();
    // Reading ends in an error once the other side is closed.
    let _ = std::fs::File::from(screen).read_to_end(&mut shown);
    String::from_utf8_lossy(&shown).into_owned()
}

#[cfg(target_os = "linux")]
#[test]
fn only_a_terminal_gets_progress_and_colour() {
    assert_eq!(on_a_terminal(&["tower"], "", "YYGGBB\nRRBRBB\nRBYGYR\nGGRYGR\n"), "");
    assert!(
        on_a_terminal(&["tower"], "", "a").contains('\x1b')
            && !on_a_terminal(&["tower"], "1", "a").contains('\x1b')
    );
    assert!(on_a_terminal(&["tower", "--time-limit", "2"], "", &balanced_tower(100)).contains(" nodes"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_person_is_told_what_the_bare_number_of_towers_counts() {
    let shown = |arguments: &str| {
        let arguments = Vec::from_iter(arguments.split(' ').chain(["--lang", "en"]));
        on_a_screen(&arguments, "1", crate::common::CLASSIC, true)
    };
    assert!(shown("tower").starts_with("2\r\nnote: the number counts the towers that look different"));
    assert_eq!([shown("tower --quiet"), shown("tower --count graph")], ["2\r\n", "1\r\n"]);
    assert!(!shown("tower --show").contains("note:"));
}
