//! Many puzzles in one run, and one search in many runs.
#![cfg(feature = "cli")]

use crate::common::{CLASSIC, answer, run, run_in};
use cubewright::tower::{self, Count, Part};
use cubewright::{BigUint, Budget, Cubes, read};
use serde_json::Value;
use std::fs;
use std::path::Path;

fn generated(recipe: &str) -> Cubes {
    read::tower(&answer(&format!("generate {recipe}"), "")).unwrap()
}

fn parts(of: u32) -> impl Iterator<Item = Part> {
    (1..=of).map(move |number| Part::new(number, of).unwrap())
}

/// The answers, with `!` for a bad dataset.
fn kept_going(job: &str, input: &str) -> String {
    let ran = run(&format!("{job} --keep-going --json"), input);
    assert_eq!(ran.code, 2, "{input}");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), input).unwrap();
    let checked = run_in(folder.path(), "verify in -", &ran.out);
    // A dataset that only a box's rules refuse can be read, so its refusal is neither confirmed nor rejected.
    assert_eq!(checked.code, i32::from(job.starts_with("arrange")), "{input}");
    assert!(!checked.out.contains("rejected"), "{}", checked.out);
    let shown = |line: &str| match serde_json::from_str::<Value>(line).unwrap() {
        result if result["error"].is_string() && result["exact"] == false => "!".to_owned(),
        result => result["answer"].as_str().unwrap().into(),
    };
    ran.out.lines().map(shown).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_bad_dataset_keeps_its_place_and_the_others_are_answered() {
    let good = "2\na b c d e f\nf b c d e a\n";
    for bad in
        ["2\na b c d e\na b c d e f\n", "3\na b c d e f\n", "99999999999\na b c d e f\n", "2\n\"a\nb\n"]
    {
        assert_eq!(kept_going("repaint", &format!("{good}{bad}{good}{bad}0\n")), "2 ! 2 !", "{bad}");
    }
    let job = "tower --count graph";
    let damaged = CLASSIC.replace("GRYBRY", "GRYBR");
    assert_eq!(kept_going(job, &format!("4\n{damaged}4\n{CLASSIC}")), "! 1");
    assert_eq!(kept_going(job, &format!("{CLASSIC}\n{damaged}\n{CLASSIC}")), "1 ! 1");
    assert_eq!(kept_going(job, &format!("{damaged}\n{CLASSIC}")), "! 1");
    let rows = [CLASSIC, &damaged, CLASSIC].map(|cubes| cubes.trim().replace('\n', ",")).join("\n");
    assert_eq!(kept_going(job, &format!("cube1,cube2,cube3,cube4\n{rows}")), "1 ! 1");
    assert_eq!(
        kept_going("arrange --box 1x1x4 --sides distinct --count sets", &format!("1\nRGBYRG\n4\n{CLASSIC}")),
        "! 1"
    );
}

#[test]
fn a_damaged_puzzle_is_never_answered_in_pieces() {
    let spaced = CLASSIC.replace("GRYBRY", "GRYBR").replace('\n', "\n\n");
    assert_eq!(kept_going("tower", &spaced), "!");
    let ran = run("tower --keep-going --strict", "RGB\n");
    assert!(ran.out.starts_with("error: line 1") && ran.err.contains("no dataset can be found after it"));
}

#[test]
fn chunks_of_datasets_say_what_single_ones_do() {
    let recipes =
        ["planted 4", "random 4 5", "random 4 3", "balanced 9", "loose 13 20", "planted 24", "twins 4 4"];
    let mut towers = String::new();
    for (recipe, puzzles) in recipes.into_iter().zip([4000, 300, 300, 300, 2, 2, 4000]) {
        towers += &answer(&format!("generate tower-{recipe} --puzzles {puzzles}"), "");
    }
    let repaints = answer("generate repaint-judge 5000", "");
    for (job, plain) in [
        ("tower", &towers),
        ("tower --first", &towers),
        ("tower --count sides --json", &towers),
        ("repaint", &repaints),
        ("repaint --mirrors", &repaints),
        ("repaint --json", &repaints),
    ] {
        // A chunk takes no line that ends in a comment.
        let singly = run(&format!("{job} --threads 1"), plain.replace('\n', " # one at a time\n"));
        assert!(singly.code == 0 && singly.out.lines().count() >= 5000, "{job}: {}", singly.err);
        for threads in [1, 3] {
            let chunked = run(&format!("{job} --threads {threads}"), plain);
            assert!(chunked.out == singly.out, "{job} on {threads} threads");
            assert_eq!((chunked.code, &chunked.err), (0, &singly.err), "{job} on {threads} threads");
        }
    }
}

#[test]
fn a_hard_dataset_gives_its_bounds_and_the_next_is_answered() {
    let hard = answer("generate tower-balanced 110 --puzzles 1", "");
    let ran = run("tower --count graph --time-limit-each 0.5", format!("{hard}4\n{CLASSIC}"));
    assert_eq!((ran.code, &*ran.out), (3, "stopped: at least 0\n1\n"));
}

#[test]
fn parts_add_up_to_the_whole_on_any_number_of_threads() {
    let recipes = [
        "planted 5",
        "planted 30",
        "planted 46 --seed 2",
        "typo 24",
        "loose 24 25",
        "twins 20 21",
        "loops 20",
    ];
    let mut texts = recipes.map(|recipe| answer(&format!("generate tower-{recipe}"), "")).to_vec();
    texts.push(texts[1].clone() + "a b c d e f\na b c d f e\n");
    let mut shared_out = 0;
    for (text, of) in texts.iter().zip([2, 7, 16].into_iter().cycle()) {
        let cubes = read::tower(text).unwrap();
        let search = |count, part, threads| {
            tower::search_part(&cubes, count, part, &Budget::new().threads(threads)).unwrap()
        };
        for &count in Count::ALL {
            let found: Vec<_> = parts(of).map(|part| search(Some(count), part, 1)).collect();
            assert!(parts(of).zip(&found).all(|(part, one)| search(Some(count), part, 2).tower == one.tower));
            let total: BigUint = found.iter().map(|one| one.answer().unwrap()).sum();
            assert_eq!(
                total,
                tower::count(&cubes, count, &Budget::new()).unwrap().lower,
                "{count} of\n{text}"
            );
            shared_out += usize::from(found[1..].iter().any(|one| one.tower.is_some()));
        }
        let towers: Vec<_> = parts(of).filter_map(|part| search(None, part, 2).tower).collect();
        assert!(towers.iter().all(|tower| tower.check(&cubes).is_ok()));
        assert_eq!(towers.is_empty(), tower::first(&cubes, &Budget::new()).unwrap().tower.is_none());
    }
    assert!(shared_out >= 8, "too few of these towers are really split");
}

/// If this changes, solutions have moved between parts: raise `Part::SCHEME`.
#[test]
fn the_parts_of_this_scheme_stay_the_same() {
    let cubes = generated("tower-planted 50");
    let nodes =
        |part| tower::search_part(&cubes, Some(Count::Graph), part, &Budget::new().threads(1)).unwrap().nodes;
    insta::assert_snapshot!(format!("{:?}", parts(8).map(nodes).collect::<Vec<_>>()));
}

#[test]
fn stored_parts_still_merge() {
    for folder in ["tests/formats/parts-1", "tests/formats/parts-2", "tests/formats/parts-3"].map(Path::new) {
        let merged = run_in(folder, "merge 3.json 1.json 2.json --json", "");
        assert_eq!(run_in(folder, "verify tower.in -", &merged.out).code, 0);
        assert_eq!(
            run_in(folder, "merge 3.json 1.json 2.json", "").out,
            run_in(folder, "tower tower.in", "").out
        );
        assert_eq!(run_in(folder, "verify tower.in 1.json --complete", "").code, 1);
    }
}

#[test]
fn merge_takes_only_all_the_parts_of_one_search() {
    let tall = answer("generate tower-planted 30", "");
    let part = |options: &str| run(&format!("tower --json --part {options}"), &tall).out;
    let first = part("1/2");
    for (other, cause) in [
        (String::new(), "part 2 is missing"),
        (first.clone(), "part 1 is repeated"),
        (part("2/3"), "another number of parts"),
        (part("2/2 --count graph"), "another question"),
        (part("2/2").replace("\"scheme\":3", "\"scheme\":2"), "splits a search differently"),
        (answer("tower --json --part 2/2", CLASSIC), "other cubes"),
        (answer("tower --json", &tall), "not the result of a part"),
        (part("2/2")[..30].into(), "not a JSON result"),
    ] {
        let ran = run("merge -", format!("{first}{other}"));
        assert!(ran.code == 2 && ran.err.contains(cause), "{cause}: {}", ran.err);
    }
    let hard = answer("generate tower-balanced 110", "");
    let stopped = run("merge -", run("tower --json --part 1/1 --time-limit 0.2", hard).out);
    assert_eq!((stopped.code, &*stopped.out), (3, "stopped: at least 0\n"));
    assert!(stopped.err.contains("part 1 is not finished"));
}

#[test]
fn seeds_keep_their_inputs() {
    let families = cubewright::generate::families();
    let samples = families.lines().map(|line| {
        let sizes =
            line.split_whitespace().skip(1).take_while(|word| word.chars().all(|c| c.is_ascii_uppercase()));
        let recipe = sizes
            .zip([" 3", " 40"])
            .fold(line.split_whitespace().next().unwrap().to_owned(), |text, (_, size)| text + size);
        format!("{recipe}\n{}", answer(&format!("generate {recipe} --seed 5"), ""))
    });
    insta::assert_snapshot!(samples.collect::<String>());
    for bad in [
        "tower-balanced 0",
        "tower-balanced 513",
        "tower-loose 5 4",
        "tower-random 5",
        "dice 2 2 --puzzles 2",
    ] {
        assert_eq!(run(&format!("generate {bad}"), "").code, 2, "{bad}");
    }
}
