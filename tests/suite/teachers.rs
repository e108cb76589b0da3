//! `explain`, class sets and instructions, through the binary.
#![cfg(all(feature = "cli", feature = "render"))]

use crate::common::{answer, run, run_in};
use cubewright::read::{Datasets, Options};
use cubewright::same::Form;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// What a command prints, and the files that it writes.
fn made(arguments: &str, input: &str) -> (String, BTreeMap<String, String>) {
    let folder = tempfile::tempdir().unwrap();
    let ran = run_in(folder.path(), arguments, input);
    assert_eq!(ran.code, 0, "{}", ran.err);
    let read = |file: std::fs::DirEntry| {
        (
            file.file_name().into_string().unwrap(),
            String::from_utf8_lossy(&std::fs::read(file.path()).unwrap()).into_owned(),
        )
    };
    (ran.out, std::fs::read_dir(folder.path()).unwrap().map(Result::unwrap).map(read).collect())
}

fn pages(html: &str) -> Vec<&str> {
    html.split("<section").skip(1).collect()
}

#[test]
fn explanations_read_as_a_lesson() {
    insta::assert_snapshot!("solvable", answer("explain samples/instant-insanity.in", ""));
    insta::assert_snapshot!("unsolvable", answer("explain", answer("design --solutions 0 --seed 4", "")));
    assert!(answer("explain", "RRRRRR GGGGGG RRRRGB YYYYYY").contains("Look only at cubes 1 and 3"));
    assert!(answer("explain tests/cases/tall/balanced-50.in", "").contains("Left out"));
}

#[test]
fn the_json_lists_every_selection_by_its_pairs() {
    let result: Value =
        serde_json::from_str(&answer("explain samples/instant-insanity.in --json", "")).unwrap();
    assert_eq!(
        result["selections"],
        json!([["FB", "FB", "RL", "UD"], ["FB", "UD", "FB", "RL"], ["UD", "UD", "FB", "FB"]])
    );
    assert_eq!(
        (&result["disjoint"], &result["pairs"][0]["UD"]),
        (&json!([[1, 3]]), &json!(["blue", "yellow"]))
    );
    let result: Value = serde_json::from_str(&answer("explain samples/unsolvable.in --json", "")).unwrap();
    assert_eq!(
        (&result["answer"], &result["refutation"]["cubes"]),
        (&json!("0"), &json!([1, 2, 3, 4, 5, 6, 7, 8]))
    );
    assert_eq!(run("verify samples/unsolvable.in -", result.to_string()).code, 2);
}

#[test]
fn a_class_set_has_different_puzzles_and_a_key_with_the_same_numbers() {
    let command = "design --puzzles 30 --unsolvable 7 --seed 5 --every-colour";
    let (text, files) = made(&format!("{command} --worksheets sheets.html --key key.html"), "");
    let puzzles: Vec<_> = Datasets::tower(text.as_bytes(), Options::new()).map(Result::unwrap).collect();
    assert_eq!(puzzles.iter().map(Form::of_pairs).collect::<BTreeSet<_>>().len(), 30);
    assert!(puzzles.iter().flat_map(|cubes| cubes.faces()).all(|cube| BTreeSet::from(cube.0).len() == 4));
    let counts = answer("tower --count graph", &text).replace('\n', "");
    assert_eq!((counts.matches('0').count(), counts.matches('1').count()), (7, 23));
    assert!(!counts.contains("0000000"), "the unsolvable ones are not together");
    let [sheets, key] = ["sheets.html", "key.html"].map(|name| pages(&files[name]));
    let (summary, key) = key.split_first().unwrap();
    assert_eq!((sheets.len(), key.len(), summary.matches(">no tower<").count()), (30, 30, 7));
    for (index, count) in counts.chars().enumerate() {
        assert!(
            sheets[index].contains(&format!(">Puzzle {}<", index + 1))
                && key[index].contains(&format!(">Key to puzzle {}<", index + 1))
        );
        assert_eq!(key[index].contains("cannot be stacked"), count == '0');
        assert_eq!(sheets[index].lines().count() - usize::from(index == 29) * 2, sheets[0].lines().count());
    }
    assert_eq!(made("explain --worksheets sheets.html --key key.html", &text).1, files);
    let listed = answer(&format!("{command} --json"), "");
    let solutions =
        |line| serde_json::from_str::<Value>(line).unwrap()["solutions"].as_str().unwrap().to_owned();
    assert_eq!(listed.lines().map(solutions).collect::<String>(), counts);
}

#[test]
fn a_class_sets_seed_keeps_its_puzzles() {
    insta::assert_snapshot!(
        ["", "--every-colour"]
            .map(|option| answer(&format!("design --puzzles 4 --unsolvable 1 --seed 1 {option}"), ""))
            .concat()
    );
}

#[test]
fn a_design_by_sides_has_that_many_towers_and_explain_rates_it_alike() {
    for (cubes, solutions) in [(4, 1), (6, 1), (6, 3), (12, 1), (20, 2)] {
        let made =
            answer(&format!("design --cubes {cubes} --solutions {solutions} --count sides --seed 2"), "");
        assert_eq!(answer("tower --count sides", &made), format!("{solutions}\n"));
        assert_eq!(answer(&made.lines().next().unwrap()["# cubewright ".len()..], ""), made);
        let dead_ends = made.lines().nth(1).unwrap().rsplit(' ').next().unwrap();
        assert!(answer("explain", &made).replace('\n', " ").contains(&format!("dead ends is {dead_ends}.")));
    }
    // A few drafts fall into parts that share a colour, whose sides cannot be counted apart.
    let many = answer("design --cubes 4 --solutions 4 --count sides --seed 1 --puzzles 100", "");
    assert_eq!(answer("tower --count sides", &many), "4\n".repeat(100));
}

#[test]
fn counting_on_all_the_cubes_comes_before_an_obstacles_cases() {
    let lesson = answer("explain samples/unsolvable.in", "").replace('\n', " ");
    assert!(lesson.contains("So there is no tower.") && !lesson.contains("Try each edge"), "{lesson}");
}

#[test]
fn sets_that_cannot_be_made_are_refused() {
    for (options, cause) in [
        ("--puzzles 3 --unsolvable 4", "in a set of 3"),
        ("--puzzles 0", "from 1 to 200"),
        ("--cubes 7 --every-colour", "from 3 to 6"),
        ("--cubes 6 --every-colour", "multiple of 3"),
        ("--cubes 3 --every-colour --puzzles 200 --seed 1", "found only"),
        ("--worksheets a.pdf --key ./a.pdf", "would be this one file"),
    ] {
        let ran = run(&format!("design {options}"), "");
        assert!(ran.code == 2 && ran.err.contains(cause), "{options}: {}", ran.err);
    }
}

#[test]
fn four_cubes_always_fit_one_sheet_and_nets_come_without_the_answer() {
    for cubes in ["RRRRRR GGGGGG BBBBBB YYYYYY", "abcdef ghijkl mnopqr stuvwx", "RGBYRG RGBYRG RGBYRG RGBYRG"]
    {
        let (_, files) = made("explain --key key.html --nets nets.html --paper letter", cubes);
        assert_eq!((pages(&files["key.html"]).len(), pages(&files["nets.html"]).len()), (1, 1), "{cubes}");
        assert!(!files["nets.html"].contains("olution") && files["nets.html"].contains("size:612pt 792pt"));
    }
}

#[test]
fn mono_has_only_black_and_white_and_a_png_has_its_resolution() {
    for (job, input) in [
        ("tower", "RRGRBY YGBGRB GRYBRY RYGBGY"),
        ("explain", "'fill=\"#f00\"' b c d e f"),
        ("block", "2\n1 2 3 4 5 6"),
    ] {
        for page in made(&format!("{job} --mono --picture p.svg"), input).1.values() {
            let colours: BTreeSet<&str> =
                page.split("=\"#").skip(1).filter_map(|rest| rest.split('"').next()).collect();
            assert_eq!(colours, ["000", "fff"].into());
        }
    }
    assert!(made("tower --picture p.png", "abcdef").1["p.png"].contains("pHYs"));
}

#[test]
fn the_solutions_come_first_then_the_tower_and_then_the_contests_count() {
    let shown = answer("tower --show", answer("design --seed 1", ""));
    let [answer, how, counts] = Vec::from_iter(shown.split("\n\n"))[..] else { panic!("{shown}") };
    assert_eq!(answer, "These cubes have exactly one solution.");
    assert!(how.starts_with("Put cube 1 on the table") && how.contains(" on top, "), "{how}");
    assert!(
        counts.starts_with("The contest's answer is ") && counts.contains("front, right, back"),
        "{counts}"
    );
}

#[test]
fn a_solid_has_a_sheet_for_each_layer_or_says_why_not() {
    let (shown, files) = made("block --show --picture p.html", "21\n1 2 3 4 5 6");
    assert!(shown.contains("Layers 1 to 20, each:") && shown.contains("361 dice: hidden in the end"));
    assert_eq!(pages(&files["p.html"]).len(), 2 + 21);
    assert!(answer("block --show", "64\n1 2 3 4 5 6").contains("Layer 64:"));
    let (shown, files) = made("block --show --picture p.html", "1000\n1 2 3 4 5 6");
    assert!(shown.contains("layers are left out") && files["p.html"].contains("layers are left out"));
}

#[test]
fn cells_add_up_to_the_answer_and_are_verified() {
    let command = "block samples/mixed-dice.in --shape samples/arch.txt --json --cells";
    let mut result: Value = serde_json::from_str(&answer(command, "")).unwrap();
    let shown = |cell: &Value| -> i64 {
        cell["visible"]
            .as_str()
            .unwrap()
            .chars()
            .map(|face| cell["faces"][face.to_string()].as_str().unwrap().parse::<i64>().unwrap())
            .sum()
    };
    assert_eq!(result["cells"].as_array().unwrap().iter().map(shown).sum::<i64>(), 82);
    answer("verify samples/mixed-dice.in - --complete", result.to_string());
    answer("verify samples/block.in -", answer("block samples/block.in --json --cells", ""));
    result["cells"][0]["cell"] = json!([1, 0, 0]);
    assert!(run("verify samples/mixed-dice.in -", result.to_string()).out.contains("outside the solid"));
    assert!(run("block --json --cells", "1000\n1 2 3 4 5 6").err.contains("cells can be listed"));
}

#[test]
fn dice_that_would_fall_get_a_warning() {
    let warning = |shape: &str| run("block tests/cases/voxels/ones.in --shape - --show", shape).err;
    assert!(warning("#..\n\n#.#\n").contains("beside 1 die, so the solid needs glue or props; the first is in layer 2, row 1 from the front, place 3"));
    assert_eq!(warning("#..\n\n###\n"), "");
}
