//! `arrange`, `same` and `catalogue`, through the binary.
#![cfg(feature = "cli")]

use crate::common::{answer, run, run_in};
use serde_json::{Value, json};

const SLAB: &str = "arrange samples/mutando.in --box 2x2x1 --sides uniform --ends uniform";

fn json_of(command: &str, input: &str) -> Value {
    serde_json::from_str(&answer(&format!("{command} --json"), input)).unwrap()
}

#[test]
fn each_published_puzzle_has_its_known_answers_and_is_recognised() {
    for entry in cubewright::catalogue::all() {
        let cubes = answer(&format!("catalogue {}", entry.name), "");
        for question in &entry.questions {
            assert_eq!(answer(&question.command, &cubes).trim(), question.answer, "{}", entry.name);
        }
        assert_eq!(answer("same", &cubes), format!("identical\n{}\n", entry.name));
        assert!(answer("catalogue", "").contains(&entry.source));
        if let Ok(sample) = std::fs::read_to_string(format!("samples/{}.in", entry.name)) {
            assert_eq!(sample, cubes);
        }
    }
    assert_eq!(answer("catalogue Watch-It!", ""), answer("catalogue watch", ""));
    assert!(run("catalogue nonesuch", "").err.contains("the names are"));
}

#[test]
fn same_gives_the_verdict_and_the_way_there() {
    assert_eq!(answer("same", "dbcbac aabacd badcad adbcbd"), "identical\ninstant-insanity\n");
    assert_eq!(answer("same", "aaaaaa bbbbbb"), "different\n");
    let result = json_of("same samples/schossow-1900.in samples/instant-insanity.in", "");
    assert_eq!((&result["answer"], result["renaming"].as_array().unwrap().len()), (&json!("equivalent"), 4));
    assert!(result["cubes"].as_array().unwrap().iter().any(|cube| cube["mirrored"] == true));
    assert!(
        answer("same samples/schossow-1900.in samples/instant-insanity.in --show", "")
            .contains("left and right swapped")
    );
    assert!(answer("same - samples/mutando.in --show", "abcdef").contains("1 cube in 6 colours"));
    assert_eq!(run("same - -", "abcdef").code, 2);
}

#[test]
fn rules_that_make_no_puzzle_are_refused() {
    for (options, cause) in [
        ("--box 2x2x2 --sides uniform", "8 cells, but the input has only 4 cubes"),
        ("--box 1x1x4 --sides sum=10", "whole number"),
        ("--box 1x1x4 --in-order", "no rule"),
        ("--box 5x5x3 --touching match", "from 1 to 64 cells"),
        ("--box 0x1x1 --target a,b,c,d,e,f", "from 1 to 64 cells"),
        ("--box 2x2 --touching match", "such as 2x2x1"),
        ("--box 2x2x1 --sides plain", "any, distinct, uniform"),
        ("--box 2x2x1 --target red,blue", "2 labels, not six"),
        (
            "--box 2x2x1 --target a,b,c,d,e,f --ends distinct",
            "contradicts the target, which has `e` all over the top",
        ),
    ] {
        let ran = run(&format!("arrange samples/mutando.in {options}"), "");
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause), "{options}: {}", ran.err);
    }
    assert!(run("arrange --box 1x1x1 --touching match", "a b c d e f\n".repeat(513)).err.contains("512"));
    let ran = run("arrange samples/mutando.in --box 1x1x1 --target red,red,red,red,red,gren", "");
    assert!(ran.code == 2 && ran.err.contains("`gren`, which is on no cube"));
}

#[test]
fn the_target_is_in_the_inputs_face_order_and_a_set_may_have_gaps() {
    assert_eq!(answer("arrange --box 1x1x1 --faces UDFBLR --target A,B,C,D,E,F", "a b c d e f"), "1\n");
    assert_eq!(answer("arrange --box 1x1x1 --faces UDFBLR --target bacdef", "a b c d e f"), "0\n");
    assert_eq!(
        answer(
            "arrange --box 2x2x1 --ends uniform --count sets --puzzles one",
            "ababab\nababab\n\nababab\nababab\n"
        ),
        "1\n"
    );
}

#[test]
fn fillings_are_shown_listed_and_verified() {
    let shown = answer(&format!("{SLAB} --show"), "");
    assert!(
        shown.starts_with("The box can be filled in 2 ways.")
            && shown.contains("back right")
            && shown.contains(" facing you")
    );
    assert_eq!(answer(&format!("{SLAB} --first"), ""), "solvable\n");
    assert_eq!(answer(&format!("{SLAB} --all --count placements"), "").lines().count(), 33);
    let verify = |result: &Value| run("verify samples/mutando.in - --complete", result.to_string());
    for options in ["", "--first", "--all", "--count sets", "--all --count placements", "--touching differ"] {
        assert_eq!(verify(&json_of(&format!("{SLAB} {options}"), "")).code, 0, "{options}");
    }
    type Forge = fn(&mut Value);
    let forgeries: [(&str, &str, Forge); 6] = [
        ("", "but it is 2", |result| result["answer"] = json!("3")),
        ("", "breaks a rule", |result| result["sides"] = json!("distinct")),
        ("", "is not a rule", |result| result["ends"] = json!("odd")),
        ("", "used twice", |result| {
            result["solutions"][0]["cubes"][1]["cube"] = result["solutions"][0]["cubes"][0]["cube"].clone()
        }),
        ("--all", "are the same", |result| result["solutions"][1] = result["solutions"][0].clone()),
        ("--first", "but there is one", |result| {
            result["answer"] = json!("0");
            result["solutions"] = json!([]);
        }),
    ];
    for (options, cause, forge) in forgeries {
        let mut result = json_of(&format!("{SLAB} {options}"), "");
        forge(&mut result);
        let ran = verify(&result);
        assert!(ran.code == 1 && ran.out.contains(cause), "{cause}: {}", ran.out);
    }
}

#[test]
fn a_stopped_count_gives_a_bound_that_verifies_in_part() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("cubes"), answer("catalogue macmahon", "")).unwrap();
    let ran = run_in(folder.path(), "arrange cubes --box 3x3x3 --touching differ --time-limit 1 --json", "");
    assert!(ran.code == 3 && ran.out.contains("\"answer\":null"), "{}", ran.out);
    let checked = run_in(folder.path(), "verify cubes -", ran.out);
    let is_in_part = ["confirmed: the rules hold", "not confirmed: that the arrangements count is at least"];
    assert!(checked.code == 1 && is_in_part.iter().all(|line| checked.out.contains(line)), "{}", checked.out);
}
