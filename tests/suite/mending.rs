//! `repair`, and the near misses of `same`.
#![cfg(feature = "cli")]

use crate::common::{CLASSIC, answer, run};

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
        assert!(shown.contains("the published puzzle Instant Insanity"), "{shown}");
        let mended = shown.split("\n\n").nth(2).unwrap().split_once('\n').unwrap().1;
        assert_eq!(answer("same", mended), "identical\ninstant-insanity\n");
    }
    assert_eq!(answer("repair", "RRGRBY YG?GRB ?????? RYGBGY"), "0\n");
    assert!(run("tower", NAMED.replacen("blue", "?", 1)).err.contains("`cubewright repair`"));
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
        (NAMED.replacen("blue", "bleu", 1), "instant-insanity if the top of cube 1 were `blue`, not `bleu`"),
        (NAMED.replacen("blue", "bleu", 2), "the back of cube 2 were `blue`"),
        (three.into(), "instant-insanity with one more cube: "),
    ] {
        let ran = run("same --as-typed", &text);
        assert!(ran.out == "different\n" && ran.err.contains(note), "{}", ran.err);
    }
    let found = run("same", three).err;
    let whole = format!("{three}\n{}", found.rsplit_once(": ").unwrap().1);
    assert_eq!(answer("same", &whole), answer("same", format!("{three}\n{last}")));
    assert_eq!(run("same", "RRRRRR GGGGGG BBBBBB YYYYYY").err, "");
    assert!(answer("same --show", NAMED).contains("Mandalay's rule"));
}
