//! `tests --kattis`: each program in a package does what its place there says.
#![cfg(all(feature = "cli", unix))]

use crate::common::{run_in, search_path};
use std::fs::{File, read_dir, read_to_string};
use std::path::{Path, PathBuf};
use std::process::Command;

fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().unwrap() == extension).collect()
}

fn passes(source: &Path, inputs: &[PathBuf]) -> bool {
    let binary = source.with_extension("out");
    assert!(Command::new("c++").args(["-O1", "-o"]).args([&binary, source]).status().unwrap().success());
    inputs.iter().all(|input| {
        let ran = Command::new(&binary).stdin(File::open(input).unwrap()).output().unwrap();
        assert!(ran.status.success(), "{source:?} crashes");
        ran.stdout == read_to_string(input.with_extension("ans")).unwrap().as_bytes()
    })
}

fn check(job: &str, seconds: u8, invalid: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let ran = run_in(folder.path(), &format!("tests {job} --out {job} --kattis"), "");
    assert_eq!((ran.code, &*ran.err), (0, ""));
    let package = folder.path().join(job);
    let [samples, secret] = ["data/sample", "data/secret"].map(|group| files_in(&package.join(group), "in"));
    assert!(!samples.is_empty() && secret.len() > 80);
    let inputs = [samples, secret].concat();

    assert!(passes(&package.join("submissions/accepted/solution.cpp"), &inputs));
    assert_eq!(read_to_string(package.join(".timelimit")).unwrap(), format!("{seconds}\n"));
    let paced = package.join("submissions/accepted/sets_time_limit.cpp");
    assert_eq!(paced.exists() && passes(&paced, &inputs[..1]), seconds > 1);
    let wrong = files_in(&package.join("submissions/wrong_answer"), "cpp");
    assert_eq!(wrong.iter().filter(|source| !passes(source, &inputs)).count(), 3);

    let validate = |input: &Path| {
        let mut validator = Command::new("python3");
        validator.env("PATH", search_path());
        validator.arg(package.join("input_validators/validate.py")).stdin(File::open(input).unwrap());
        validator.status().unwrap().code().unwrap()
    };
    assert!(inputs.iter().all(|input| validate(input) == 42));
    for text in invalid {
        std::fs::write(folder.path().join("bad"), text).unwrap();
        assert_eq!(validate(&folder.path().join("bad")), 43, "{text:?}");
    }
}

#[test]
fn the_repaint_package_holds_together() {
    let long = format!("1\n{} b c d e f\n0\n", "a".repeat(25));
    check("repaint", 3, &["0\n", "2\na b c d e f\n0\n", "1\na- b c d e f\n0\n", "1\na b c d e f\n", &long]);
}

#[test]
fn the_tower_package_holds_together() {
    check("tower", 1, &["RRRRRR\n", "RRRRRR\nGGGGGG\nBBBBBB\nYYYYYW\n"]);
}

#[test]
fn the_block_package_holds_together() {
    check(
        "block",
        2,
        &["1000001\n1 2 3 4 5 6\n", "2\n1 2 3 4 5 51\n", "02\n1 2 3 4 5 6\n", "2\r\n1 2 3 4 5 6\r\n"],
    );
}

#[test]
fn a_folder_that_kattis_would_refuse_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        run_in(folder.path(), "tests 1041 --out My-Dice --kattis", "").err.contains("lower-case letters")
    );
}
