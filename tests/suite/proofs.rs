//! `--proof`, `--complete` and `--export`, as a user meets them.
#![cfg(feature = "cli")]

use crate::common::{answer, balanced_tower, run_in};
use std::fs;
use tempfile::TempDir;

/// A folder with `cubes.txt`, and the `result.json` and `proof` of a job on it.
fn proved(job: &str, cubes: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("cubes.txt"), cubes).unwrap();
    let ran = run_in(folder.path(), &format!("{job} cubes.txt --json --proof proof"), "");
    assert_eq!(ran.code, 0, "{}", ran.err);
    fs::write(folder.path().join("result.json"), ran.out).unwrap();
    folder
}

#[track_caller]
fn verifies(folder: &TempDir, options: &str, input: &str, code: i32, text: &str) {
    let ran = run_in(folder.path(), &format!("verify cubes.txt result.json {options}"), input);
    let all = ran.out + &ran.err;
    assert!(ran.code == code && all.contains(text), "exit {}: {all}", ran.code);
}

fn sample(name: &str) -> String {
    fs::read_to_string(format!("samples/{name}.in")).unwrap()
}

#[test]
fn a_large_answer_is_confirmed_with_its_proof_or_with_one_that_is_written_for_it() {
    let folder = proved("tower", &balanced_tower(46));
    verifies(&folder, "--threads 2", "", 0, "confirmed: there is no tower, as the checker found");
    verifies(&folder, "--proof proof", "", 0, "confirmed: there is no tower, as the proof shows");

    let proof = fs::read_to_string(folder.path().join("proof")).unwrap();
    verifies(&folder, "--proof -", &format!("\u{feff}{}\r\n", proof.replace('\n', "\r\n")), 0, "proof shows");
    verifies(&folder, "--proof -", &proof[..proof.rfind("weigh").unwrap()], 2, "cut short");
    verifies(&folder, "--proof -", &proof.replacen("weigh FBLR", "weigh FB", 9), 1, "do not refute");
    verifies(&folder, "--proof -", &proof.replacen("weigh FBLR ", "weigh FBLR 0", 1), 2, "two characters");
    verifies(&folder, "--proof -", &proof.replacen("if", "fi", 1), 2, "line 6: expected a step");
    verifies(&folder, "--proof -", &proof.replacen("proof 2", "proof 3", 1), 2, "newer cubewright");
    verifies(&folder, "--proof -", &(proof.clone() + "end\n"), 1, "goes on after");
    verifies(
        &folder,
        "--proof -",
        &format!("cubewright proof 1\n{}", "9".repeat(1 << 20)),
        2,
        "longer than any",
    );
    verifies(&folder, "--proof result.json", "", 2, "not a proof");
}

#[test]
fn one_proof_covers_all_datasets_and_every_option() {
    let towers = format!("4\n{}\n4\n{}", "RRGRBY YGBGRB GRYBRY RYGBGY", "RRRRRR RRRRRR GGGGBB YYYYYY");
    for job in ["tower", "tower --first", "tower --all --count placements", "obstacle"] {
        verifies(&proved(job, &towers), "--proof proof", "", 0, "dataset 2: confirmed");
    }
    for job in ["repaint", "repaint --mirrors"] {
        verifies(&proved(job, &sample("repaint")), "--proof proof", "", 0, "no target needs fewer");
    }
}

#[test]
fn the_course_obstacles_are_proved() {
    for (name, size) in [("26-sqrt3", 7), ("30-sqrt7", 21)] {
        let cubes = fs::read_to_string(format!("tests/cases/obstacles/course-{name}.in")).unwrap();
        let sentence = format!("no obstacle has fewer than {size} cubes, as the proof shows");
        verifies(&proved("obstacle", &cubes), "--proof proof", "", 0, &sentence);
    }
}

#[test]
fn a_stopped_run_leaves_the_old_proof_alone() {
    let folder = proved("tower", &sample("tower"));
    let ran = run_in(folder.path(), "tower --proof proof --time-limit 0.2", balanced_tower(100));
    assert!(ran.code == 3 && ran.err.contains("is not written"), "{}", ran.err);
    verifies(&folder, "--proof proof", "", 0, "exactly 2");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    assert_eq!(run_in(folder.path(), "tower cubes.txt --proof cubes.txt", "").code, 2);
}

#[test]
fn only_no_tower_is_exported() {
    let folder = proved("tower", &balanced_tower(30));
    verifies(&folder, "--proof proof --export a.b", "", 0, "no tower");
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("a.b.opb").contains(" #constraint= 120\n"));
    assert!(read("a.b.opb").contains("\n* How many towers that look different can be stacked"));
    assert!(read("a.b.pbp").ends_with("end pseudo-Boolean proof;\n"));
    for job in ["tower", "tower --first", "repaint"] {
        let folder = proved(job, &sample("tower"));
        verifies(&folder, "--proof proof --export out", "", 2, "only \"no tower\"");
        assert!(!folder.path().join("out.opb").exists());
    }
}

#[test]
fn a_boxs_formula_comes_with_its_answer_or_alone() {
    let folder = TempDir::new().unwrap();
    let ask = |more: &str| {
        run_in(folder.path(), &format!("arrange --box 1x1x2 --sides sum=7 --first {more}"), "123456 654321")
            .out
    };
    assert_eq!(ask("--cnf box.cnf"), ask(""));
    assert!(ask("--cnf -").starts_with("c Satisfiable exactly when the box"));
    assert_eq!(ask("--cnf -"), fs::read_to_string(folder.path().join("box.cnf")).unwrap());
}

#[test]
fn an_obstacles_formula_names_its_cubes() {
    let formula = answer("obstacle --cnf -", "RRRRRR GGGGGG RRRRGB YYYYYY");
    assert!(formula.lines().next().unwrap().ends_with("in this order: 1 3"));
}

/// They are never regenerated, and between them use every kind of step.
#[test]
fn stored_proofs_still_verify() {
    for name in
        ["1/tree", "1/sweep", "1/lemmas", "1/obstacle", "1/repaint", "1/weights", "2/tight", "2/twins"]
    {
        let stem = format!("tests/formats/proof-{name}");
        assert!(
            answer(&format!("verify {stem}.in {stem}.json --proof {stem}.proof"), "").contains("proof shows")
        );
    }
}
