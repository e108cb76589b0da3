//! Questions, answers and batches, in the library and through the binary.
#![cfg(feature = "cli")]

use crate::common::{answer, command, random_lines, run, run_in};
use cubewright::ask::{Answer, Batch, Dataset, Question, Target};
use cubewright::picture::Paper;
use cubewright::report::Style;
use cubewright::tower::Count;
use cubewright::{Budget, Rotation, arrange, block, read, repaint};
use cubewright_answer::ask::{Game, Value};
use std::io::{BufRead, BufReader, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const CLASSIC: &str = include_str!("../../samples/instant-insanity.in");
const UNSOLVABLE: &str = include_str!("../../samples/unsolvable.in");

fn one_of_each() -> Vec<(Question, &'static str, Option<i64>)> {
    let plain = "uniform".parse().unwrap();
    let rules = arrange::Rules::new([2, 2, 1]).sides(plain).ends(plain);
    let filled = Question::arrange(arrange::Count::Arrangements, rules, None).unwrap();
    vec![
        (Question::repaint(repaint::Options::new()), "abcdef\nfbcdea\n", Some(2)),
        (Question::tower(Count::Placements), CLASSIC, Some(8)),
        (Question::tower(None), UNSOLVABLE, Some(0)),
        (Question::tower_part(Count::Graph, "1/1".parse().ok()), CLASSIC, Some(1)),
        (Question::obstacle(), CLASSIC, Some(0)),
        (Question::explain(), CLASSIC, Some(1)),
        (filled, include_str!("../../samples/mutando.in"), Some(2)),
        (Question::block(block::Options::new()), "3\n1 2 3 4 5 6\n", Some(69)),
        (Question::same(None), CLASSIC, None),
    ]
}

#[test]
fn every_answer_is_written_and_drawn_the_same_after_serde() {
    let mut sentences = std::collections::BTreeSet::new();
    for (question, input, value) in one_of_each() {
        let puzzle = question.read_one(input.as_bytes()).puzzle.unwrap();
        let answer = question.ask(puzzle, &Budget::new()).unwrap();
        assert!(
            answer.is_exact() && value.is_none_or(|value| answer.value() == Some(value.into())),
            "{question}"
        );
        let copy: Answer = serde_json::from_str(&serde_json::to_string(&answer).unwrap()).unwrap();
        assert_eq!(*copy.question(), question);
        for style in [Style::Answer, Style::Show, Style::Json] {
            assert_eq!(copy.text(style), answer.text(style), "{question}");
        }
        let json: serde_json::Value = serde_json::from_str(&answer.text(Style::Json)).unwrap();
        assert!(json["answer"].is_string(), "{question}");
        let picture = answer.picture(Paper::A4);
        assert!(picture.svg_pages().len() > 0 && picture.svg_pages().eq(copy.picture(Paper::A4).svg_pages()));
        assert!(sentences.insert(question.to_string()), "{question}");
    }
}

#[test]
fn a_question_refuses_a_puzzle_of_the_wrong_kind() {
    let (of_dice, of_cubes) = (Question::block(block::Options::new()), Question::tower(None));
    let dice = of_dice.read_one("3\n1 2 3 4 5 6\n".as_bytes()).puzzle.unwrap();
    assert!(of_cubes.check(&dice).is_err() && of_cubes.ask(dice, &Budget::new()).is_err());
    assert!(of_dice.ask(read::tower(CLASSIC).unwrap(), &Budget::new()).is_err());
}

#[test]
fn a_target_is_read_by_one_rule() {
    let numbers = Value::List((1..=6).map(|number| Value::Number(number.into())).collect());
    for text in ["1,2,3,4,5,6", "1, 2, 3, 4, 5, 6", "1 2 3 4 5 6", "123456"] {
        assert_eq!(text.parse(), Target::new(numbers.clone()));
    }
    assert!(["1,2,3", "1,,3,4,5,6", "1234567", ""].iter().all(|text| text.parse::<Target>().is_err()));
}

#[test]
fn an_endless_list_of_cubes_is_refused_at_the_limit() {
    let mut taken = 0;
    let cubes = std::iter::repeat(Value::Text("RGBYRG".into())).inspect(|_| taken += 1);
    assert!(Question::tower(None).read_values(cubes).puzzle.unwrap_err().cause().contains("512"));
    assert_eq!(taken, 513);
}

#[test]
fn a_batch_of_endless_datasets_reads_only_so_far_ahead() {
    let (cubes, read) = (read::tower(CLASSIC).unwrap(), Arc::new(AtomicUsize::new(0)));
    let counter = read.clone();
    let datasets = std::iter::repeat_with(move || {
        counter.fetch_add(1, Relaxed);
        Dataset::from(Ok(cubes.clone().into()))
    });
    let mut turns = Batch::new(Question::tower(None), Budget::new().threads(2)).start(datasets);
    assert!(turns.by_ref().take(1000).map(|turn| turn.number()).eq(1..=1000));
    // Readers that were not held back would never come to rest.
    // Each of two threads may be 64 runs ahead and have one more in hand, and so may the caller. A run of these has 500.
    let (mut seen, most) = (0, 1000 + (2 * 65 + 2) * 500);
    while seen != read.load(Relaxed) {
        seen = read.load(Relaxed);
        assert!(seen <= most, "{seen}");
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
}

#[test]
fn a_batch_has_the_same_output_on_any_number_of_threads() {
    let small = answer("generate tower-random 6 7 --puzzles 300", "");
    let input =
        format!("{small}2\nRGB\nRGBYRG\n{}{small}", answer("generate tower-planted 24 --puzzles 4", ""));
    for arguments in ["tower --json", "tower --first --show", "obstacle", "repaint --faces FRBLUD --json"] {
        for keep_going in ["", "--keep-going"] {
            let [one, three] = [1, 3].map(|threads| {
                let ran = run(&format!("{arguments} {keep_going} --threads {threads}"), &input);
                (ran.code, ran.out, ran.err)
            });
            assert!(one == three && one.0 == 2 && one.1.lines().count() >= 300, "{arguments}: {}", one.2);
        }
    }
}

#[test]
fn each_answer_comes_before_the_next_dataset_is_typed() {
    let mut child = command(&["repaint", "--threads", "2"]).spawn().unwrap();
    let (mut keys, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    // The first is large enough to start the threads.
    let large = format!("200\n{}", "a b c d e f\n".repeat(200));
    for (dataset, expected) in
        [(&*large, "0"), ("2\na b c d e f\nf b c d e a\n", "2"), ("1\na b c d e f\n", "0")]
    {
        keys.write_all(dataset.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), expected);
    }
    drop(keys);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_warning_that_repeats_is_counted_and_quiet_leaves_it_out() {
    let input = format!("2\n{}", "a b c d e f\n".repeat(2)).repeat(1000);
    let (loud, quiet) = (run("tower --first", &input), run("tower --first --quiet", &input));
    assert!(loud.err.matches("note:").count() == 4 && loud.err.contains("997"), "{}", loud.err);
    assert_eq!((quiet.code, quiet.out, quiet.err), (0, loud.out, String::new()));
    assert!(run("tower --quiet", "RGB").err.starts_with("error:"));
}

#[test]
fn a_closed_pipe_drops_no_file() {
    let class = answer("design --puzzles 3 --seed 1", "");
    for (arguments, file) in [
        ("explain --worksheets", "w.pdf"),
        ("explain --picture", "p.html"),
        ("tower --show --proof", "proof"),
        ("tower --all --picture", "p.html"),
        ("obstacle --cnf", "f.cnf"),
        ("design --seed 1 --picture", "p.html"),
    ] {
        let [heard, unheard] = [true, false].map(|is_heard| {
            let folder = tempfile::tempdir().unwrap();
            let arguments = Vec::from_iter(arguments.split(' ').chain([file]));
            let mut tool = command(&arguments);
            if !is_heard {
                tool.stdout(std::io::pipe().unwrap().1);
            }
            let ran = crate::common::finish(tool.current_dir(&folder).spawn().unwrap(), class.as_bytes());
            assert_eq!(ran.code, 0, "{arguments:?}: {}", ran.err);
            (std::fs::read_dir(&folder).unwrap().count(), std::fs::read(folder.path().join(file)).unwrap())
        });
        assert!(heard == unheard, "{arguments}");
    }
}

#[test]
fn a_stop_while_drawing_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let input = format!("4\n{}", random_lines(4, 4)).repeat(400);
    let ran = run_in(folder.path(), "explain --picture p.png --time-limit 1", input);
    assert!(ran.code == 3 && ran.err.contains("stopped while drawing"), "{}", ran.err);
}

#[test]
fn a_part_of_several_datasets_is_refused_before_any_result() {
    let ran = run("tower --part 1/2 --json", answer("generate tower-balanced 5 --puzzles 2", ""));
    assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains("--part"), "{}", ran.err);
}

#[test]
fn json_is_the_same_in_every_language_and_prose_is_not() {
    let with_a_bad_one = "1\nRGB\n1\na a a a a a\n";
    let rare = "aaaaaa\naaaaab\nabcabc\n";
    for (arguments, input) in [
        ("obstacle", rare),
        ("explain", rare),
        ("explain", CLASSIC),
        ("same", CLASSIC),
        ("tower --part 1/2", CLASSIC),
        ("tower --keep-going", with_a_bad_one),
    ] {
        let printed = |options| run(&format!("{arguments} {options}"), input).out;
        assert!(
            printed("--json").starts_with('{') && printed("--json --lang ko") == printed("--json"),
            "{arguments}"
        );
    }
    let korean = answer("tower --part 1/2 --show --lang ko", CLASSIC);
    assert!(!["part", "Part", " of "].iter().any(|english| korean.contains(english)), "{korean}");
}

#[test]
fn hints_and_their_moves_finish_a_game() {
    let cubes = read::tower(CLASSIC).unwrap();
    let mut turns: Vec<Option<Rotation>> = vec![None; 4];
    for _ in 0..4 {
        let game = Game::new(&cubes, turns.clone());
        let Some(aim) = game.hint(&Budget::new()).unwrap() else { break };
        let (moves, _) = game.moves_to(aim.cube, aim.turn).unwrap();
        turns[aim.cube] = turns[aim.cube].into_iter().chain(moves).reduce(Rotation::then);
    }
    assert!(Game::new(&cubes, []).stack().check(&cubes).is_err());
    assert!(Game::new(&cubes, turns).stack().check(&cubes).is_ok());
}
