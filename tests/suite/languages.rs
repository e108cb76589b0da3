//! `--lang` changes sentences, and nothing that a program reads.
#![cfg(feature = "cli")]

use crate::common::{CLASSIC, run_in};
use regex_lite::Regex;

const UNSOLVABLE: &str = "RRRRRR RRRRRR GGBBYY YYBBGG";

fn is_korean(text: &str) -> bool {
    let two_words = Regex::new(r"\b[a-z]{3,} [a-z]{3,}\b").unwrap();
    let prose = Regex::new("`[^`]*`|--[a-z-]+").unwrap().replace_all(text, "");
    text.contains(|c| ('가'..='힣').contains(&c)) && !two_words.is_match(&prose)
}

#[test]
fn explanations_errors_and_pictures_are_wholly_in_korean() {
    let folder = tempfile::tempdir().unwrap();
    let words_of_picture = Regex::new("<text[^>]*>([^<]*)").unwrap();
    for (job, input) in [
        ("tower --show", CLASSIC),
        ("tower --all --show", CLASSIC),
        ("tower --show", UNSOLVABLE),
        ("obstacle --show", UNSOLVABLE),
        ("explain", CLASSIC),
        ("explain", UNSOLVABLE),
        ("repaint --show --mirrors", CLASSIC),
        ("block --show", "3 1 2 3 4 5 6"),
        ("arrange --box 4x1x1 --sides distinct --touching differ --show", CLASSIC),
        ("tower", "RRGRBY YGBGRB GRYBRY RYGBGX"),
        ("tower", "a b c d e"),
        ("block --strict", "0\n"),
    ] {
        let ran = run_in(folder.path(), &format!("{job} --lang ko --picture {}.html", input.len()), input);
        let page = std::fs::read_to_string(folder.path().join(format!("{}.html", input.len())));
        let page = page.unwrap_or_default();
        let captions: Vec<&str> =
            words_of_picture.captures_iter(&page).map(|found| found.get(1).unwrap().as_str()).collect();
        let text = ran.out + &ran.err + &captions.join("\n");
        assert!(is_korean(&text), "{job}: {text}");
    }
}

#[test]
fn answers_and_json_are_the_same_in_each_language() {
    let folder = tempfile::tempdir().unwrap();
    for job in [
        "tower",
        "tower --first",
        "tower --all",
        "tower --json",
        "obstacle",
        "same",
        "repaint --json --faces FRBLUD",
        "design --seed 1",
    ] {
        let [english, korean] =
            ["en", "ko"].map(|code| run_in(folder.path(), &format!("--lang {code} {job}"), CLASSIC));
        assert_eq!((english.code, english.out), (0, korean.out), "{job}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_counts_only_on_a_terminal() {
    use crate::common::{command, finish};
    use rustix::pty::{OpenptFlags, openpt, ptsname, unlockpt};
    let complaint = |arguments: &[&str], output: std::process::Stdio| {
        let mut command = command(arguments);
        command.env("LC_ALL", "ko_KR.UTF-8").env_remove("LANGUAGE").stdout(output);
        finish(command.spawn().unwrap(), b"").err
    };
    let master = openpt(OpenptFlags::RDWR).unwrap();
    unlockpt(&master).unwrap();
    let name = ptsname(&master, []).unwrap();
    let terminal = || std::fs::File::options().write(true).open(name.to_str().unwrap()).unwrap().into();
    assert!(is_korean(&complaint(&["tower"], terminal())));
    assert!(complaint(&["tower", "--lang", "en"], terminal()).contains("the input is empty"));
    assert!(complaint(&["tower"], std::process::Stdio::piped()).contains("the input is empty"));
}
