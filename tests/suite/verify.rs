//! `verify` against forged results, and against results stored by releases.
#![cfg(feature = "cli")]

use crate::common::{answer, run};
use serde_json::{Value, json};

const REPAINT: &str = "repaint tests/cases/judge/repaint-new-target.in";
const TOWER: &str = "tower samples/drive-ya-crazy.in";
const BLOCK: &str = "block samples/mixed-dice.in --shape samples/arch.txt";

#[track_caller]
fn rejects(command: &str, reason: &str, forge: impl FnOnce(&mut Value)) {
    let mut result: Value = serde_json::from_str(&answer(&format!("{command} --json"), "")).unwrap();
    let verify = format!("verify {} -", command.split(' ').nth(1).unwrap());
    answer(&verify, format!("{result:#}"));
    forge(&mut result);
    let ran = run(&verify, result.to_string());
    assert!(ran.code == 1 && ran.out.contains(reason), "exit {}: {}{}", ran.code, ran.out, ran.err);
}

fn swap(faces: &mut Value, a: &str, b: &str) {
    let first = faces[a].take();
    faces[a] = std::mem::replace(&mut faces[b], first);
}

#[test]
fn forged_repaints_are_rejected() {
    rejects(REPAINT, "not a rotation", |result| result["cubes"][1]["faces"]["U"] = json!("other"));
    rejects(REPAINT, "mirror image", |result| swap(&mut result["cubes"][1]["faces"], "L", "R"));
    rejects(REPAINT, "the result says 2", |result| result["answer"] = json!("2"));
    rejects(REPAINT, "faces to repaint", |result| result["cubes"][0]["repaint"] = json!([]));
    rejects(REPAINT, "turns do not lead", |result| result["cubes"][0]["turns"] = json!("x y2"));
    rejects(REPAINT, "has 2 cubes", |result| drop(result["cubes"].as_array_mut().unwrap().pop()));
}

#[test]
fn forged_towers_are_rejected() {
    rejects(TOWER, "mirror image", |result| swap(&mut result["solutions"][0]["cubes"][0]["faces"], "U", "D"));
    rejects(TOWER, "the result says 0", |result| result["answer"] = json!("0"));
    rejects(TOWER, "gives 0 towers", |result| result["solutions"] = json!([]));
    rejects(TOWER, "twice on the", |result| {
        let cube = &mut result["solutions"][0]["cubes"][0];
        swap(&mut cube["faces"], "F", "B");
        swap(&mut cube["faces"], "L", "R");
        cube["turns"] = json!(format!("{} y2", cube["turns"].as_str().unwrap()));
    });
    for count in ["views", "sides", "placements", "graph"] {
        let all = format!("{TOWER} --all --count {count}");
        rejects(&all, "are the same", |result| result["solutions"][1] = result["solutions"][0].clone());
        rejects(&all, "the result says 800", |result| result["answer"] = json!("800"));
    }
    rejects("obstacle samples/unsolvable.in", "twice", |result| result["obstacle"][0] = json!(2));
}

#[test]
fn forged_plans_and_prices_are_rejected() {
    rejects(BLOCK, "the result says 81", |result| result["answer"] = json!("81"));
    rejects(BLOCK, "do not prove", |result| result["prices"][0]["price"] = json!("1000"));
    rejects(BLOCK, "no price", |result| result["prices"] = json!([]));
    rejects(BLOCK, "the plan fills", |result| result["groups"][0]["cells"] = json!("1"));
    rejects(BLOCK, "more of die", |result| result["groups"][0]["cells"] = json!("9"));
    rejects(BLOCK, "the plan fills", |result| result["table"] = json!(false));
}

#[test]
fn a_feasible_but_worse_plan_is_rejected_with_its_own_prices_or_the_best_plans() {
    let best: Value = serde_json::from_str(&answer(&format!("{BLOCK} --json"), "")).unwrap();
    rejects(&format!("{BLOCK} --max"), "do not prove", |result| result["max"] = json!(false));
    rejects(&format!("{BLOCK} --max"), "do not prove", |result| {
        result["max"] = json!(false);
        result["prices"] = best["prices"].clone();
    });
}

#[test]
fn small_results_are_confirmed_whole_and_false_ones_rejected() {
    for command in
        [REPAINT, TOWER, BLOCK, "obstacle samples/unsolvable.in", "tower samples/unsolvable.in --first"]
    {
        let verify = format!("verify {} - --complete", command.split(' ').nth(1).unwrap());
        assert!(!answer(&verify, answer(&format!("{command} --json"), "")).contains("not confirmed"));
    }
    rejects(TOWER, "there is no tower, but", |result| {
        result["answer"] = json!("0");
        result["solutions"] = json!([]);
    });
    rejects(TOWER, "exactly 77, but", |result| result["answer"] = json!("77"));
    rejects(TOWER, "is not a count", |result| result["count"] = json!("bogus"));
    rejects(TOWER, "other cubes", |result| result["cubes_sha256"] = json!("00"));
    rejects(BLOCK, "other cubes", |result| result["cubes_sha256"] = json!("00"));
    rejects(TOWER, "at least 77, but", |result| {
        result["exact"] = json!(false);
        result["answer"] = json!(null);
        result["lower"] = json!("77");
    });
    rejects(&TOWER.replace("tower", "obstacle"), "can be stacked", |result| {
        result["answer"] = json!("2");
        result["obstacle"] = json!([1, 2]);
        result["solutions"] = json!([]);
    });
}

#[test]
fn a_missing_result_is_rejected_and_text_that_is_no_result_is_refused() {
    let results = answer("repaint samples/repaint.in --json", "");
    assert_eq!(run("verify samples/repaint.in -", results.lines().next().unwrap()).code, 1);
    assert_eq!(run("verify samples/repaint.in -", results.repeat(2)).code, 1);
    for text in ["", "2\n", "{\"job\":\"tower\"", &"[".repeat(100)] {
        assert_eq!(run("verify samples/tower.in -", text).code, 2, "{text}");
    }
}

/// Each file is named after the sample that it is a result for. They are never regenerated.
#[test]
fn results_in_format_1_still_verify() {
    let files: Vec<_> =
        std::fs::read_dir("tests/formats/1").unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(files.len() >= 5);
    for file in files {
        let sample = file.file_name().unwrap().to_str().unwrap().split('.').next().unwrap();
        answer(&format!("verify samples/{sample}.in {}", file.display()), "");
    }
}
