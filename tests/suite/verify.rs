//! `verify` against forged results, and against results stored by releases.
#![cfg(feature = "cli")]

use crate::common::{CLASSIC, answer, run, run_in};
use cubewright::verify::Results;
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
        answer(&format!("verify samples/{sample}.in {} --complete", file.display()), "");
    }
}

/// The exit code with `--complete`, and all that is said.
fn completely(input: &str, result: Value, options: &str) -> (i32, String) {
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(folder.path().join("cubes.txt"), input).unwrap();
    let ran = run_in(folder.path(), &format!("verify cubes.txt - --complete {options}"), result.to_string());
    (ran.code, ran.out + &ran.err)
}

#[track_caller]
fn says((code, said): (i32, String), expected: i32, parts: &[&str]) {
    assert!(code == expected && parts.iter().all(|part| said.contains(part)), "exit {code}: {said}");
}

#[test]
fn a_verdict_starts_with_its_question() {
    for (command, question) in [
        (
            TOWER,
            "(the views count)? Each cube is read in the order front, right, back, left, top and bottom. A comment",
        ),
        ("repaint samples/repaint.in --mirrors", "mirror"),
        (BLOCK, "kinds of dice, for a shape of"),
        ("obstacle samples/unsolvable.in --faces pairs", "order front, back, right, left, top and bottom"),
        ("arrange samples/mutando.in --box 2x2x1 --sides uniform --first", "a 2×2×1 box so that"),
    ] {
        let verdict = answer(
            &format!("verify {} -", command.split(' ').nth(1).unwrap()),
            answer(&format!("{command} --json"), ""),
        );
        let first = verdict.lines().next().unwrap();
        assert!(first.contains("question: ") && first.contains(question), "{first}");
    }
}

#[test]
fn a_result_cannot_choose_another_face_order_unseen() {
    let reordered: Value = serde_json::from_str(&answer("tower --json --faces FRULBD", CLASSIC)).unwrap();
    let stating = format!("# faces: FRBLUD\n{CLASSIC}");
    says(
        completely(CLASSIC, reordered.clone(), ""),
        0,
        &["order front, right, top, left, back and bottom", "The result chose that order"],
    );
    says(
        completely(&stating, reordered.clone(), ""),
        1,
        &["the input gives them as front, right, back, left"],
    );
    says(
        completely(&stating, reordered.clone(), "--faces FRULBD --as-typed"),
        0,
        &["That order was given as an option"],
    );
    says(
        completely(&stating, reordered, "--faces FRBLUD"),
        1,
        &["rejected: the result reads the faces as front, right, top, left, back and bottom"],
    );
    let headed = serde_json::from_str(&answer("tower --json --header no", &stating)).unwrap();
    says(
        completely(&stating, headed, ""),
        0,
        &["A comment in the input gives that order", "chose to read the first row as a cube"],
    );
}

#[test]
fn no_answer_is_never_a_confirmed_answer() {
    let nothing = json!({"job": "tower", "exact": false, "answer": null});
    says(completely(CLASSIC, nothing.clone(), ""), 1, &["the search was stopped"]);
    says(completely(&format!("4\n{CLASSIC}4\n{CLASSIC}"), nothing, ""), 1, &["datasets after number 1"]);
    let refused = json!({"job": "tower", "exact": false, "answer": null, "error": "line 2 has five labels"});
    says(completely(CLASSIC, refused.clone(), ""), 1, &["not confirmed", "does not refuse it"]);
    says(completely("a b c d e f\na b c d e\n", refused, ""), 1, &["is indeed refused", "has no answer"]);
}

fn result_of(job: &str, input: &str) -> Value {
    serde_json::from_str(&answer(&format!("{job} --json"), input)).unwrap()
}

#[test]
fn a_large_claim_with_no_proof_is_confirmed_if_true_and_rejected_with_what_shows_it_if_false() {
    let stacks = answer("generate tower-planted 40", "");
    let none = json!({"job": "tower", "exact": true, "answer": "0"});
    let (code, said) = completely(&stacks, none, "");
    says((code, said.clone()), 1, &["rejected", "as this tower shows", "cube 40: "]);
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(folder.path().join("cubes.txt"), &stacks).unwrap();
    assert_eq!(run_in(folder.path(), "verify cubes.txt -", said.split_once('\n').unwrap().1).code, 0);

    let mut counted = result_of("tower", &stacks);
    says(completely(&stacks, counted.clone(), ""), 0, &["following the solver's proof"]);
    counted["answer"] = json!("123456");
    says(completely(&stacks, counted, ""), 1, &["rejected", "exactly 123456, but it is"]);

    let course = std::fs::read_to_string("tests/cases/obstacles/course-27-sqrt5.in").unwrap();
    let mut obstacle = result_of("obstacle", &course);
    says(
        completely(&course, obstacle.clone(), ""),
        0,
        &["no obstacle has fewer than 13 cubes, as the checker"],
    );
    (obstacle["answer"], obstacle["obstacle"]) = (json!("20"), json!(Vec::from_iter(1..=20)));
    says(completely(&course, obstacle.clone(), ""), 1, &["already cannot be stacked", "they are the cubes"]);

    let cubes = answer("generate repaint-random 300 16", "");
    says(completely(&cubes, result_of("repaint", &cubes), ""), 0, &["no target needs fewer"]);
    // Enough cubes of one colour make that the target, which is a poor one for the others alone.
    let outvoted = cubes.replacen("300\n", &format!("900\n{}", "a a a a a a\n".repeat(600)), 1);
    let mut worse = result_of("repaint", &outvoted);
    worse["cubes"].as_array_mut().unwrap().drain(..600);
    worse["cubes_sha256"] = result_of("repaint", &cubes)["cubes_sha256"].clone();
    says(completely(&cubes, worse, ""), 1, &["another target needs fewer", "the target "]);
}

#[test]
fn what_is_not_confirmed_is_exit_1_and_only_complete_minds_a_missing_answer() {
    let folder = tempfile::TempDir::new().unwrap();
    let verify = |input: &str, result: Value, options: &str| {
        std::fs::write(folder.path().join("cubes.txt"), input).unwrap();
        let ran = run_in(folder.path(), &format!("verify cubes.txt - {options}"), result.to_string());
        (ran.code, ran.out + &ran.err)
    };
    let none = json!({"job": "tower", "exact": true, "answer": "0"});
    says(
        verify(&crate::common::balanced_tower(110), none, "--time-limit 0.3"),
        1,
        &["not confirmed", "--time-limit"],
    );
    says(verify(CLASSIC, result_of("tower --part 1/2", CLASSIC), ""), 1, &["not confirmed", "merge"]);
    let mut strange = result_of("tower", CLASSIC);
    strange["solutions"][0]["weight"] = json!(3);
    says(verify(CLASSIC, strange, ""), 1, &["not confirmed", "`weight`"]);
    says(verify(CLASSIC, json!({"job": "tower", "exact": false, "answer": null}), ""), 0, &["left open"]);
}

/// The place of every number, truth and text, as a JSON pointer.
fn leaves(value: &Value, place: String) -> Vec<String> {
    match value {
        Value::Object(keys) => {
            keys.iter().flat_map(|(key, value)| leaves(value, format!("{place}/{key}"))).collect()
        }
        Value::Array(items) => {
            items.iter().zip(0..).flat_map(|(item, at)| leaves(item, format!("{place}/{at}"))).collect()
        }
        _ => vec![place],
    }
}

#[test]
fn every_field_that_is_changed_or_added_shows_in_the_verdict() {
    let jobs = [
        ("repaint --faces FRUDLB", "2\na b c d e f\nb a c d e g\n"),
        ("tower --all", CLASSIC),
        ("tower --first", CLASSIC),
        ("obstacle", "RRRRRR GGGGGG RRRRGB YYYYYY"),
        ("repair --solutions 3", "RRRRRR RRR?GG"),
        ("arrange --box 1x1x2 --sides distinct --touching differ --ends uniform", "abcdef abcdfe"),
        ("block --cells", "2\n1 2 3 4 5 6\n"),
    ];
    let honest = jobs
        .map(|(job, input)| serde_json::from_str::<Value>(&answer(&format!("{job} --json"), input)).unwrap());
    let stamps = json!({"lower": "9000", "upper": "-1", "error": "none", "part": {"number": 1, "of": 2, "scheme": 3}, "note": 1});
    for ((job, input), result) in jobs.into_iter().zip(&honest) {
        // The question, if all of the result is confirmed.
        let confirmed = |result: &Value| {
            let mut question = None;
            let accept = |_, verdict: cubewright::verify::Verdict| {
                question = verdict.passes(true).then_some(verdict.question)
            };
            Results::parse(&result.to_string()).ok()?.check(input.as_bytes(), None, accept).ok()?;
            question
        };
        let question = confirmed(result);
        assert!(question.is_some(), "{job}");
        // Not to say that all solutions are listed is no false claim.
        for place in leaves(result, String::new())
            .into_iter()
            .filter(|place| !["/version", "/all"].contains(&&**place))
        {
            let mut forged = result.clone();
            let value = forged.pointer_mut(&place).unwrap();
            *value = match value.take() {
                Value::Bool(truth) => json!(!truth),
                Value::Number(number) => json!(number.as_u64().unwrap() + 1),
                Value::String(text) if place.ends_with("/turns") => json!(format!("{text} x")),
                Value::String(text) if place.ends_with("/price") => json!(format!("-1{text}")),
                text => json!(format!("{}1", text.as_str().unwrap())),
            };
            assert_ne!(confirmed(&forged), question, "{job}: {place}");
        }
        for place in leaves(result, String::new()) {
            let mut forged = result.clone();
            if let Value::Object(keys) = forged.pointer_mut(place.rsplit_once('/').unwrap().0).unwrap() {
                keys.insert("note".into(), json!(1));
                assert_ne!(confirmed(&forged), question, "{job}: a key beside {place}");
            }
        }
        for (key, value) in honest.iter().chain([&stamps]).flat_map(|other| other.as_object().unwrap()) {
            let mut forged = result.clone();
            let claims_nothing = *value == json!([]);
            if result.get(key).is_none() && !claims_nothing {
                forged[key] = value.clone();
                assert_ne!(confirmed(&forged), question, "{job}: {key}");
            }
        }
    }
}
