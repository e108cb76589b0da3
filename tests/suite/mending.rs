//! `repair`, and the near misses of `same`.
#![cfg(feature = "cli")]

use crate::common::{CLASSIC, answer, run, run_in};
use cubewright::{Budget, Rotation, ask::Question, read, report::Style};
use std::time::Duration;

const NAMED: &str = "red red green red blue yellow
yellow green blue green red blue
green red yellow blue red yellow
red yellow green blue green yellow
";

#[test]
fn the_fewest_repaints_are_shown_and_confirmed() {
    let all_red = "RRRRRR ".repeat(4);
    assert_eq!(answer("repair", &all_red), "12\n");
    assert_eq!(answer("repair --solutions 1", &all_red), "12\n");
    assert_eq!(answer("repair", CLASSIC), "0\n");
    assert_eq!(answer("repair --solutions 0", CLASSIC), "1\n");
    let shown = answer("repair samples/unsolvable.in --show", "");
    let mended = shown.split("\n\n").nth(2).unwrap().split_once('\n').unwrap().1;
    assert_eq!(answer("tower --first", mended), "solvable\n");
    for options in ["", "--solutions 1"] {
        let json = answer(format!("repair samples/unsolvable.in --json {options}").trim(), "");
        assert_eq!(run("verify samples/unsolvable.in - --complete", &json).code, 0, "{json}");
    }
}

#[test]
fn a_repair_that_is_not_the_least_is_rejected() {
    let wasteful = answer("repair samples/instant-insanity.in --solutions 2 --json", "");
    let ran = run("verify samples/instant-insanity.in -", wasteful.replace(r#""solutions_wanted":"2","#, ""));
    assert!(ran.code == 1 && ran.out.contains("is enough"), "{}", ran.out);
}

#[test]
fn a_stopped_repair_has_bounds_and_a_witness() {
    let tall = answer("generate tower-balanced 120", "");
    let ran = run("repair --time-limit 0.2", &tall);
    assert!(ran.code == 3 && ran.out.starts_with("stopped: between 0 and "), "{}", ran.out);
    assert!(run("repair --solutions 1", &tall).err.contains("at most 16 cubes"));
}

#[test]
fn any_worn_face_or_lost_cube_of_the_classic_is_restored() {
    let words = Vec::from_iter(NAMED.split_whitespace());
    for unknown in (0..24).map(|face| face..face + 1).chain((0..4).map(|cube| 6 * cube..6 * cube + 6)) {
        let mut worn = words.clone();
        worn[unknown].fill("?");
        let text = String::from_iter(worn.chunks(6).map(|cube| cube.join(" ") + "\n"));
        let shown = answer("repair --show", &text);
        assert!(shown.lines().next().unwrap().contains("Instant Insanity"), "{shown}");
        assert_eq!(answer("same", answer("repair --mended", &text)), "identical\ninstant-insanity\n");
    }
    assert_eq!(answer("repair", "RRGRBY YG?GRB ?????? RYGBGY"), "0\n");
    assert!(run("tower", NAMED.replacen("blue", "?", 1)).err.contains("`cubewright repair`"));
}

#[test]
fn a_published_puzzle_is_remade_as_it_was_and_named_with_every_other_that_fits() {
    for entry in cubewright::catalogue::all().iter().filter(|entry| entry.cubes().len() <= 8) {
        let whole = answer(&format!("catalogue {}", entry.name), "");
        let lines = Vec::from_iter(whole.lines().filter(|line| !line.starts_with('#') && line.contains(' ')));
        let words = Vec::from_iter(lines.iter().flat_map(|line| line.split(' ')));
        for unknown in [0..1, 9..10, 0..6, 18..24] {
            let mut worn = words.clone();
            worn[unknown.clone()].fill("?");
            let text = String::from_iter(worn.chunks(6).map(|cube| cube.join(" ") + "\n"));
            let (names, shown) = (answer("same", &text), answer("repair --show", &text));
            let names = Vec::from_iter(names.lines().skip(1));
            assert_eq!(names.first(), Some(&&*entry.name), "{text}");
            assert!(
                names.iter().all(|name| shown.contains(&cubewright::catalogue::find(name).unwrap().title)),
                "{shown}"
            );
            assert!(names.len() == 1 || !shown.contains("this is the published"), "{shown}");
            if entry.name != "mayblox" {
                let remade = read::tower(&answer("repair --mended", &text)).unwrap();
                let cube = unknown.start / 6;
                let (own, before) = (remade.faces()[cube], entry.cubes());
                assert!(
                    Rotation::all()
                        .any(|turn| remade.labels(&turn.apply(&own)) == before.labels(&before.faces()[cube])),
                    "{shown}"
                );
            }
        }
    }
    let one_cube = format!("{}\n{}", NAMED.lines().next().unwrap(), "? ? ? ? ? ?\n".repeat(3));
    assert!(!answer("repair --show", &one_cube).contains("published"));
    assert!(run("same", &one_cube).err.contains("too many faces are unknown"));
}

#[test]
fn repair_and_same_agree_on_a_worn_face_when_a_cube_is_missing_too() {
    let three = NAMED.trim_end().rsplit_once('\n').unwrap().0;
    let worn = three.replacen("green", "?", 1);
    let [mended, compared] = ["repair --mended", "same"].map(|command| run(command, &worn));
    assert!(mended.out.ends_with(&format!("{three}\n")), "{}", mended.out);
    assert!(
        mended.err.contains("Instant Insanity with one more cube") && compared.err.ends_with(&mended.err)
    );
}

#[test]
fn an_unknown_face_suits_any_colour_of_another_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("whole"), CLASSIC).unwrap();
    for command in ["same - whole", "same whole -"] {
        let verdict = |cubes: &str| run_in(folder.path(), command, cubes).out;
        assert_eq!(verdict(&NAMED.replacen("blue", "?", 2)), "identical\n");
        assert_eq!(verdict(&NAMED.replacen("blue", "?", 1).replacen("red", "yellow", 2)), "different\n");
    }
}

#[test]
fn cubes_with_no_tower_are_sent_to_repair() {
    for command in ["obstacle --show", "explain", "tower --show"] {
        let shown = answer(&format!("{command} samples/unsolvable.in"), "");
        assert!(shown.lines().last().unwrap().contains("cubewright repair"), "{shown}");
        assert!(!answer(command, CLASSIC).contains("repair"));
    }
}

#[test]
fn a_near_miss_names_the_puzzle_and_the_face() {
    let (three, last) = NAMED.trim_end().rsplit_once('\n').unwrap();
    for (text, note) in [
        (NAMED.replacen("blue", "bleu", 1), "Instant Insanity if the top of cube 1 were `blue`, not `bleu`"),
        (NAMED.replacen("blue", "bleu", 2), "the back of cube 2 were `blue`"),
        (three.into(), "Instant Insanity with one more cube: "),
    ] {
        let ran = run("same --as-typed", &text);
        assert!(ran.out == "different\n" && ran.err.contains(note), "{}", ran.err);
    }
    let found = run("same", three).err;
    let whole = format!("{three}\n{}", found.split_once("cube: ").unwrap().1.split(';').next().unwrap());
    assert_eq!(answer("same", &whole), answer("same", format!("{three}\n{last}")));
    assert_eq!(run("same", "RRRRRR GGGGGG BBBBBB YYYYYY").err, "");
    assert!(answer("same --show", NAMED).contains("Mandalay's rule"));
}

#[test]
fn what_unknown_faces_could_be_is_searched_within_the_questions_time_limit() {
    let line = |cube| format!("c{cube} ").repeat(5) + if cube < 20 { "?\n" } else { "c0\n" };
    let cubes = String::from_iter((0..30).map(line));
    let shown = |budget: &Budget| {
        let question = Question::repair(None);
        let puzzle = question.read_one(cubes.as_bytes()).puzzle.unwrap();
        let answer = question.ask(puzzle, budget).unwrap();
        assert_eq!(answer.value(), Some(0.into()));
        answer.text(Style::Show)
    };
    assert!(shown(&Budget::new()).contains("would give a tower"));
    assert!(!shown(&Budget::new().time_limit(Duration::ZERO)).contains("would give a tower"));
}
