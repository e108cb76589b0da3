//! The inputs with known answers under `tests/cases`, and `verify` on each one's JSON.
#![cfg(feature = "cli")]

use crate::common;
use serde_json::Value;
use std::path::Path;

#[track_caller]
fn assert_matches(pattern: &str, text: &str) {
    assert!(regex_lite::Regex::new(pattern).unwrap().is_match(text), "{pattern} is not in {text}");
}

fn check(group: &str) {
    let folder = Path::new("tests/cases").join(group);
    for line in std::fs::read_to_string(folder.join("cases.jsonl")).unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let arguments = case["args"].as_str().unwrap();
        let ran = common::run_in(&folder, arguments, "");
        if case["may_refuse"] == true && ran.code == 2 && ran.out.is_empty() {
            assert_matches(&format!("(?i){}", case["cause"].as_str().unwrap_or("")), &ran.err);
            continue;
        }
        assert_eq!(i64::from(ran.code), case["exit"].as_i64().unwrap_or(0), "{arguments}: {}", ran.err);
        if let Some(first) = case["first_line"].as_str() {
            assert_eq!(ran.out.lines().next(), Some(first), "{arguments}");
        } else if let Some(last) = case["last_line"].as_str() {
            assert_eq!(ran.out.lines().last(), Some(last), "{arguments}");
        } else if let Some(pattern) = case["pattern"].as_str() {
            assert_matches(pattern, &ran.out);
        } else {
            assert_eq!(ran.out, case["stdout"].as_str().unwrap_or(""), "{arguments}");
        }
        assert!(case["silent"] != true || ran.err.is_empty(), "{arguments}: {}", ran.err);
        if let Some(pattern) = case["stderr"].as_str() {
            assert_matches(&format!("(?i){pattern}"), &ran.err);
        }
        let has_result = !["cubes", "same", "verify"].iter().any(|command| arguments.starts_with(command));
        if ran.code == 0 && has_result && !matches!(group, "census" | "obstacles" | "tall") {
            let json = common::run_in(&folder, &format!("{arguments} --json"), "").out;
            let file = arguments.split(' ').nth(1).unwrap();
            let verified = common::run_in(&folder, &format!("verify {file} -"), json);
            assert_eq!(verified.code, 0, "{arguments}: {}{}", verified.out, verified.err);
        }
    }
}

macro_rules! groups {
    ($($group:ident)*) => {$(
        #[test]
        fn $group() {
            check(stringify!($group));
        }
    )*};
}

groups!(judge general puzzles structured forms bad solids obstacles census tables found voxels tall doubts guesses class);
