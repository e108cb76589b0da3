//! People's answers to worksheets, and the sheets themselves.
#![cfg(feature = "cli")]

use crate::common::{CLASSIC, answer, run, run_in};
use cubewright::ask::{Booklet, Handout, Mark, Question};
use cubewright::picture::Paper;
use cubewright::{Budget, Face, Rotation, read};

const CUBES: &str = "red red green red blue yellow
yellow green blue green red blue
green red yellow blue red yellow
red yellow green blue green yellow
";

fn faults(cubes: &str, table: &str) -> Vec<String> {
    let marks = Mark::each(&[read::tower(cubes).unwrap()], table.as_bytes(), &Budget::new());
    let marks = marks.unwrap_or_else(|refusal| panic!("{table}: {refusal}"));
    assert_eq!(marks.len(), 1, "{table}");
    marks[0].faults()
}

/// From cube 4 down.
fn solution() -> Vec<[String; 4]> {
    let shown = answer("tower --show", CUBES);
    let table = shown.lines().filter(|line| line.starts_with("  ")).skip(1);
    let rows = table.map(|line| Vec::from_iter(line.split_whitespace().map(String::from)));
    rows.map(|row| [1, 2, 3, 4].map(|side| row[side].clone())).collect()
}

fn typed_in_many_ways(rows: &[[String; 4]]) -> Vec<String> {
    let each = |line: &dyn Fn(usize, &[String; 4]) -> String| {
        String::from_iter(rows.iter().enumerate().map(|(row, sides)| line(4 - row, sides) + "\n"))
    };
    let side = |side: usize| Vec::from_iter(rows.iter().map(|row| &*row[side])).join(" ");
    let plain = each(&|_, sides| sides.join(" "));
    vec![
        format!(
            ",front,right,back,left\n{}",
            each(&|cube, sides| format!("cube {cube},{}", sides.join(",")))
        ),
        format!(
            "\u{feff}Cube;Front;Right;Back;Left\r\n{}",
            each(&|cube, sides| format!("{cube};{}\r", sides.join(";")))
        ),
        format!(
            "Name: Ann\nPuzzle 7\n\n{}",
            each(&|cube, sides| format!("Cube {cube}: {}", sides.join(", ").to_uppercase()))
        ),
        format!(
            "| | F | R | B | L |\n|-|-|-|-|-|\n{}",
            each(&|cube, sides| format!("| #{cube} | {} |", sides.join(" | ")))
        ),
        format!(
            "\tfront\tback\tleft\tright\n{}",
            each(&|cube, [f, r, b, l]| format!("{cube}.\t{f}\t{b}\t{l}\t{r}"))
        ),
        each(&|_, sides| String::from_iter(sides.iter().map(|label| &label[..1]))),
        each(&|cube, sides| format!("{},cube\u{a0}{cube}", sides.join(","))),
        each(&|_, sides| format!("the next one,{}", sides.join(","))),
        each(&|cube, sides| format!("{cube}) {}", sides.join(" "))),
        format!("4 3 2 1\nfront: {}\nright: {}\nback: {}\nleft: {}\n", side(0), side(1), side(2), side(3)),
        String::from_iter([1, 3, 0, 2].map(|row| format!("{}\n", plain.lines().nth(row).unwrap()))),
        ("앞면 오른쪽 면 뒷면 왼쪽 면\n".to_owned() + &plain)
            .replace("red", "빨강")
            .replace("green", "초록색")
            .replace("blue", "파랑")
            .replace("yellow", "노랑"),
        plain.clone() + "There is no tower, because:\n",
        plain,
    ]
}

#[test]
fn a_table_is_marked_alike_however_it_is_typed() {
    let mut rows = solution();
    let several = answer("catalogue mutando", "");
    for options in ["", "--count sides", "--count graph", "--first", "--lang ko", "--count sides --lang ko"] {
        for cubes in [CUBES, &several] {
            assert_eq!(
                faults(cubes, &answer(&format!("tower --show {options}"), cubes)),
                [""; 0],
                "{options}"
            );
        }
    }
    for table in typed_in_many_ways(&rows) {
        assert_eq!(faults(CUBES, &table), [""; 0], "{table}");
    }
    let turned = rows.iter().position(|row| row[0] != row[2]).unwrap();
    rows[turned].swap(0, 2);
    let [front, _, back, _] = &rows[turned];
    for table in typed_in_many_ways(&rows) {
        let wanted = [format!("{front} is twice on the front"), format!("{back} is twice on the back")];
        assert_eq!(faults(CUBES, &table), wanted, "{table}");
    }
}

#[test]
fn a_row_is_accepted_exactly_if_some_turn_shows_it() {
    let labels = ["red", "green", "blue", "yellow"];
    for line in CUBES.lines().chain(["red green red green blue yellow"]) {
        let cube = read::tower(line).unwrap();
        let looks = Rotation::all().map(|turn| cube.labels(&turn.apply(&cube.faces()[0])));
        let looks = Vec::from_iter(looks.map(|look| Face::SIDES.map(|side| look[side])));
        for row in (0..256).map(|code| [0, 2, 4, 6].map(|shift| labels[code >> shift & 3])) {
            assert_eq!(faults(line, &format!("cube 1: {}", row.join(" "))).is_empty(), looks.contains(&row));
        }
    }
}

#[test]
fn faults_are_in_a_pupils_words() {
    let cubes = "red green blue green red red\nblue blue blue blue blue blue";
    for (table, fault) in [
        ("1 red red green green", "cube 1 cannot show red opposite green"),
        ("1 green green green green", "cube 1 has green opposite green only once"),
        ("2 blue red blue blue", "cube 2 has no red face"),
        ("2 blue bleu blue blue", "line 1: `bleu` is not plainly one of"),
        ("2 blue pink blue blue", "“pink”, in the row of cube 2"),
        ("2 blue blue blue blue", "cube 1 has no row"),
        ("3 blue blue blue blue", "there is no cube 3"),
        ("blue blue blue blue", "the table has 1 row for 2 cubes"),
        ("There is no tower, because\nred is everywhere", "these cubes can be stacked"),
    ] {
        assert!(
            faults(cubes, table).iter().any(|found| found.contains(fault)),
            "{table}: {:?}",
            faults(cubes, table)
        );
    }
}

fn pages(handout: Handout, text: &str, tumbles: bool) -> Vec<String> {
    let mut booklet = Booklet::new(handout, Paper::A4).tumble(tumbles);
    for (number, dataset) in (1..).zip(Question::explain().read(text.as_bytes())) {
        booklet.add(&dataset.puzzle.unwrap(), number, &Budget::new()).unwrap();
    }
    booklet.finish().to_html().split("<section").skip(1).map(String::from).collect()
}

#[test]
fn a_sheet_hides_a_solution_that_was_typed_and_matches_its_key() {
    let solved = "pa qa ra sa pa qa\nqa ra sa pa ra ra\nra sa pa qa sa qa\nsa pa qa ra pa sa";
    let label = regex_lite::Regex::new(">([pqrs]a)<").unwrap();
    let nets = |tumbles| {
        let page = pages(Handout::Worksheet, solved, tumbles).remove(0);
        Vec::from_iter(label.captures_iter(&page).take(24).map(|found| found[1].to_owned()))
    };
    let stands = |nets: &[String], side: Face| {
        std::collections::HashSet::<_>::from_iter(nets.chunks(6).map(|net| &net[side as usize])).len() == 4
    };
    assert!(Face::SIDES.into_iter().all(|side| stands(&nets(false), side)));
    let tumbled = nets(true);
    assert!(
        Face::SIDES.into_iter().all(|side| !(stands(&tumbled, side) && stands(&tumbled, side.opposite())))
    );
    let key = pages(Handout::Key, solved, true).concat();
    let first_pair = regex_lite::Regex::new(">([pqrs]a–[pqrs]a)<").unwrap();
    let fronts = first_pair.captures_iter(&key).step_by(3).take(4).map(|found| found[1].to_owned());
    assert!(fronts.eq(tumbled.chunks(6).map(|net| format!("{}–{}", net[2], net[3]))));
}

#[test]
fn keys_start_with_a_summary_and_sheets_have_their_puzzles_names() {
    let titled = format!(
        "The first one\n{CUBES}\nToo much crimson\n{}",
        "red red red red red blue\nred red red red red green"
    );
    let table = format!(
        "puzzle,front,right,back,left,top,bottom\nOne,{0}\nOne,{0}\nTwo,{0}\nTwo,{0}\n",
        "a,b,c,d,e,f"
    );
    for (text, names) in [(&titled, ["The first one", "Too much crimson"]), (&table, ["One", "Two"])] {
        let sheets = pages(Handout::Worksheet, text, true);
        assert!((0..2).all(|index| sheets[index].contains(&format!(
            ">Puzzle {}: {}<",
            index + 1,
            names[index]
        ))));
    }
    let key = pages(Handout::Key, &titled, true);
    assert!(key.len() == 3 && key[0].contains(">1 solution<") && key[0].contains(">no tower<"));
    assert!(key[1].contains(">Marking<") && key[2].contains(" + ") && !key.concat().contains('`'));
}

#[test]
fn proofs_of_no_tower_can_be_kept_alike() {
    for (reason, sign) in [("counting", "So there is no tower."), ("cases", "Try each edge")] {
        let set = answer(&format!("design --puzzles 4 --unsolvable 4 --seed 1 --reason {reason}"), "");
        assert_eq!(answer("explain", &set).replace('\n', " ").matches(sign).count(), 4);
        assert_eq!(answer(&set.lines().next().unwrap()["# cubewright ".len()..], ""), set);
    }
}

#[test]
fn any_cubes_are_printed_at_any_size() {
    let folder = tempfile::tempdir().unwrap();
    let drawn = |arguments: &str, input: &str| {
        assert_eq!(run_in(folder.path(), arguments, input).code, 0);
        std::fs::read_to_string(folder.path().join("a.html")).unwrap()
    };
    let nets = drawn("cubes --picture a.html --edge 50 --title Mine<", CLASSIC);
    assert!(nets.matches("<svg").count() == 4 && nets.contains("Mine&lt;") && !nets.contains("Stack"));
    assert_eq!(drawn("cubes --picture a.html --edge 16.5 --stickers", CLASSIC).matches(">R<").count(), 7);
    let korean = drawn("design --seed 1 --worksheets a.html --lang ko", "");
    assert!(korean.contains(">빨강<") && !korean.contains(">red<"));
    for edge in ["80", "0", "NaN"] {
        assert!(run(&format!("cubes --picture a.html --edge {edge}"), CLASSIC).err.contains("from 8 to "));
    }
}

#[test]
fn a_dice_plan_is_right_for_dice_of_either_hand() {
    let plan = answer("block --show", "3\n1 2 3 4 5 6");
    let lot = regex_lite::Regex::new(r"(\d+) di\w+: (.*) showing on").unwrap();
    let layers = regex_lite::Regex::new(r"^s (\d) to (\d)").unwrap();
    let of_layer = |layer: &str| {
        let number = |text: &str| text.parse::<u32>().unwrap();
        let shown = |numbers: &str| numbers.chars().filter_map(|digit| digit.to_digit(10)).sum::<u32>();
        let alike = layers.captures(layer).map_or(1, |found| number(&found[2]) - number(&found[1]) + 1);
        alike * lot.captures_iter(layer).map(|found| number(&found[1]) * shown(&found[2])).sum::<u32>()
    };
    assert_eq!(plan.split("\nLayer").map(of_layer).sum::<u32>(), 69);
    assert!(plan.contains("4 dice: 1, 2 and 3 showing on the top and 2 outer sides"), "{plan}");
}
