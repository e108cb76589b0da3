//! The reader never guesses, through the tool too. Most of its tests are in `crates/read`.
#![cfg(feature = "cli")]

use crate::common::{answer, run};
use cubewright::{FaceOrder, read};
use cubewright_answer::report::cubes_text;

#[test]
fn what_any_command_prints_every_job_reads_back_alone_and_after_cat() {
    let printed = [
        answer("catalogue mutando", ""),
        answer("catalogue instant-insanity", ""),
        answer("design --seed 1 --cubes 5", ""),
        answer("design --seed 2 --puzzles 2", ""),
        answer("cubes samples/schossow-1900.in --show", ""),
    ];
    let faces = |table: String| {
        Vec::from_iter(table.lines().skip(1).map(|row| row.split_once(',').unwrap().1.to_owned()))
    };
    let read = |options: &str, text: &str| faces(answer(&format!("cubes {options}"), text));
    for (first, second) in printed.iter().flat_map(|first| printed.iter().map(move |second| (first, second)))
    {
        let (both, expected) = (format!("{first}{second}"), [read("", first), read("", second)].concat());
        for options in ["", "--as repaint --puzzles many", "--as arrange --puzzles many"] {
            assert_eq!(read(options, &both), expected, "{options}\n{both}");
        }
    }
    for (command, input) in [
        ("generate tower-balanced 5 --puzzles 2", ""),
        ("generate repaint-judge 3", ""),
        ("design --seed 1 --json", ""),
        ("tower --all", &*printed[0]),
        ("arrange --box 2x2x1 --sides uniform --ends uniform --all", &*printed[0]),
    ] {
        let text = answer(command, input);
        assert_eq!(
            read("--as repaint", &text.repeat(2)),
            [read("--as repaint", &text), read("--as repaint", &text)].concat()
        );
    }
}

#[test]
fn a_message_points_to_cubes_as_its_own_job_reads_them() {
    assert!(run("repaint", "a b c").err.contains("`cubewright cubes FILE --as repaint --show`"));
    assert!(run("tower", "a b c").err.contains("`cubewright cubes FILE --show`"));
    assert!(run("cubes", "600\n").err.contains("--as repaint"));
}

#[test]
fn the_table_keeps_any_labels() {
    let input = r##"[["sky blue", "a,b", "# x", "say \"hi\"", "'q'", "=SUM(A1)"], ["front", "right", "back", "left", "top", "bottom"]]"##;
    let table = answer("cubes", input);
    let again = run("cubes", &table);
    assert!(
        table.lines().count() == 3
            && table.contains("\"'=SUM(A1)\"")
            && again.out == table
            && again.err.is_empty(),
        "{table}{}",
        again.err
    );
    assert_eq!(answer("repaint --json", &table), answer("repaint --json", format!("# FRBLUD\n{input}")));
}

#[test]
fn show_says_how_the_input_was_read() {
    let input = "My two\n# top bottom front back left right\naaaabb\nbbbbaa\n\nccccdd\nddddcc\n";
    insta::assert_snapshot!("show", answer("cubes --show", input));
}

#[test]
fn a_result_is_verified_as_its_input_was_read() {
    let folder = tempfile::tempdir().unwrap();
    let (input, path) = ("aaaabb\nbbbbaa\n\nccccdd\nddddcc\n", folder.path().join("result"));
    std::fs::write(&path, answer("tower --json --puzzles one", input)).unwrap();
    answer(&format!("verify - {} --complete", path.display()), input);
    // An earlier release read them as one, and recorded nothing.
    std::fs::write(&path, answer("tower --json", input.replace("\n\n", "\n"))).unwrap();
    assert_eq!(run(&format!("verify - {}", path.display()), input).code, 1);
    answer(&format!("verify - {} --complete --puzzles one", path.display()), input);
}

#[test]
fn a_published_puzzle_in_another_order_is_refused_with_both_mirror_images() {
    let in_pairs = "R G R R B Y\nY B G G R B\nG Y R B R Y\nR G Y B G Y\n";
    for job in ["same", "tower", "repair"] {
        let ran = run(job, in_pairs);
        assert!(ran.code == 2 && ran.err.contains("--faces FBRLUD or --faces FBLRUD"), "{}", ran.err);
    }
    assert_eq!(answer("tower --faces FBLRUD", in_pairs), "2\n");
    assert_eq!(answer("same --faces FRBLUD", in_pairs).lines().next(), Some("different"));
}

#[test]
fn a_stored_result_for_a_file_that_is_now_refused_verifies_with_the_option_for_its_reading() {
    for (file, job, options) in [
        ("small-and-capital.txt", "tower", "--as-typed"),
        ("slip.txt", "repaint", "--as-typed"),
        ("totals.csv", "repaint", "--as-typed"),
        ("quantities.csv", "repaint", "--as-typed"),
        ("ditto-marks.csv", "tower", "--as-typed"),
        ("full-stops.txt", "tower", "--as-typed"),
        ("stock.csv", "block", "--as-typed"),
        ("gap.txt", "repaint", "--puzzles one"),
        ("foreign-header.csv", "tower", "--header no"),
        ("korean-header.csv", "tower", "--header no"),
    ] {
        let command = format!("verify tests/cases/doubts/{file} tests/formats/doubtful-1/{file}.{job}.json");
        assert_ne!(run(&command, "").code, 0, "{file}");
        answer(&format!("{command} --complete {options}"), "");
    }
}

#[test]
fn the_documented_way_to_read_and_ask_gives_no_answer_to_a_doubtful_file() {
    let question = cubewright::ask::Question::tower(None);
    let text = "oben,unten,vorne,hinten,links,rechts\na,a,b,b,c,c\nc,c,a,b,a,b\n";
    assert_eq!(question.read_one(text.as_bytes()).puzzle.unwrap_err().line(), Some(1));
}

#[test]
fn any_labels_are_written_so_that_they_read_back() {
    let labels = [
        "sky blue", "a,b", "#", "#todo", "#d22", "//", "a|b", "\"", "it's", "(x)", "top:", "\u{1b}", "%",
        "a\\b", "빨강", "“x”",
    ];
    for (first, second) in labels.into_iter().flat_map(|first| labels.map(|second| (first, second))) {
        let cubes = cubewright::Cubes::new(FaceOrder::TOWER, [[first, second, "a", "b", first, second]; 2]);
        let text = cubes_text(&cubes, FaceOrder::TOWER);
        assert_eq!(read::tower(&text).unwrap_or_else(|error| panic!("{text}\n{error}")), cubes);
    }
}
