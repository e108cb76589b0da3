//! Marking a whole class, from each shape that its answers come in.
#![cfg(feature = "cli")]

use crate::common::{answer, run_in};
use cubewright::ask::{Grade, Grades, Mark};
use cubewright::tower::{self, Request};
use cubewright::{Budget, Cubes, Face, Rotation, read};
use fastrand::Rng;
use std::collections::HashSet;

type Table = Vec<[String; 4]>;

struct Pupil {
    name: String,
    puzzle: usize,
    /// `None` for "no tower".
    table: Option<Table>,
    /// What was written in place of an answer.
    muddle: Option<&'static str>,
    has_slip: bool,
    is_right: bool,
}

const MUDDLES: [&str; 7] = [
    "I think it is not impossible",
    "시간이 없었어요",
    "[ ] no tower",
    "no tower?",
    "I had no time for this",
    "maybe no solution",
    "it is impossible for me",
];
const DENIALS: [&str; 6] = [
    "no tower",
    "Not possible.",
    "[x] no tower",
    "탑을 쌓을 수 없습니다",
    "Impossible because red is too rare",
    "불가능",
];

/// By the definition.
fn is_tower(cubes: &Cubes, table: &Table) -> bool {
    let can_show = |(cube, row): (_, &[String; 4])| {
        Rotation::all().any(|turn| Face::SIDES.map(|side| cubes.label(turn.apply(cube)[side])) == *row)
    };
    let is_varied =
        |side: usize| HashSet::<_>::from_iter(table.iter().map(|row| &row[side])).len() == table.len();
    cubes.faces().iter().zip(table).all(can_show) && (0..4).all(is_varied)
}

fn pupil(number: usize, cubes: &Cubes, rng: &mut Rng) -> Pupil {
    let names = ["Ann Lee", "김민수", "Bob", "Maria de la Cruz", "Zoë O'Neil", "Sam Green"];
    let name =
        format!("{} {}", names[number % names.len()], ["Jr", "Sr", "II", "IV", "Y"][number / names.len()]);
    let tower = tower::first(cubes, &Budget::new()).unwrap().tower;
    let mut turns =
        tower.as_ref().map_or(vec![Rotation::IDENTITY; cubes.len()], |tower| tower.rotations.clone());
    if rng.bool() {
        turns[rng.usize(..cubes.len())] = Rotation::all().nth(rng.usize(..24)).unwrap();
    }
    let row =
        |(cube, turn): (_, &Rotation)| Face::SIDES.map(|side| cubes.label(turn.apply(cube)[side]).to_owned());
    let table = (rng.usize(..4) > 0).then(|| Table::from_iter(cubes.faces().iter().zip(&turns).map(row)));
    let is_right = table.as_ref().map_or(tower.is_none(), |table| is_tower(cubes, table));
    let mut pupil =
        Pupil { name, puzzle: number + 1, table, muddle: None, has_slip: rng.usize(..3) == 0, is_right };
    match (&mut pupil.table, pupil.has_slip) {
        (Some(table), true) => {
            let cell = &mut table[rng.usize(..cubes.len())][rng.usize(..4)];
            *cell = [String::new(), format!("{cell}x"), format!("{cell} {cell}"), "?".into()][rng.usize(..4)]
                .clone();
        }
        (None, true) => pupil.muddle = rng.choice(MUDDLES),
        _ => {}
    }
    pupil
}

fn words(pupil: &Pupil) -> &'static str {
    pupil.muddle.unwrap_or(DENIALS[pupil.puzzle % DENIALS.len()])
}

fn typed(pupils: &[Pupil], rng: &mut Rng) -> String {
    let sheet = |pupil @ Pupil { name, puzzle, .. }: &Pupil| {
        let headings = [
            format!("{name}, puzzle {puzzle}"),
            format!("Puzzle {puzzle} ({name})"),
            format!("Puzle {puzzle} - {name}"),
            format!("{name}\nPuzzle {puzzle}"),
            format!("## Puzzle {puzzle}\nName: {name}"),
            format!("{name}: 퍼즐 {puzzle}\nNo. 17"),
        ];
        let mut text = rng.choice(&headings).unwrap().clone() + "\n";
        let Some(table) = &pupil.table else { return text + words(pupil) + "\n\n" };
        let style = rng.usize(..3);
        text += ["", "cube,front,right,back,left\n", ""][style];
        for (cube, row) in (1..).zip(table) {
            text += &[
                row.join(" "),
                format!("{cube},{}", row.join(",")),
                format!("cube {cube}: {}", row.join(" ")),
            ][style];
            text += "\n";
        }
        text + ["\n", "no colour repeats\n\n", "[ ] no tower\n\n"][rng.usize(..3)]
    };
    pupils.iter().map(sheet).collect()
}

/// A pupil's labels in `parts` cells or rows, with any words in the first.
fn cells(pupil: &Pupil, parts: usize, part: impl Fn(&Table, usize) -> String) -> Vec<String> {
    let of = |index| {
        pupil
            .table
            .as_ref()
            .map_or(if index == 0 { words(pupil) } else { "" }.into(), |table| part(table, index))
    };
    (0..parts).map(of).collect()
}

fn spreadsheets(pupils: &[Pupil]) -> [String; 4] {
    let sides = ["front", "right", "back", "left"];
    let boxes = Vec::from_iter((0..16).map(|index| format!("Cube {} [{}]", index / 4 + 1, sides[index % 4])));
    let mut sheets = [
        format!("\u{feff}Timestamp,Name,Puzzle,{}\r\n", boxes.join(",")),
        "이름;퍼즐;큐브 1;큐브 2;큐브 3;큐브 4\n".to_owned(),
        "name,puzzle,cube,front,right,back,left\n".to_owned(),
        "Class 3B\nPupil\tPuzzle number\tCube\tFront\tRight\tBack\tLeft\n".to_owned(),
    ];
    for pupil @ Pupil { name, puzzle, .. } in pupils {
        let each = cells(pupil, 16, |table, index| table[index / 4][index % 4].clone());
        sheets[0] += &format!("2026/03/02 10:00,\"{name}\",{puzzle},{}\r\n", each.join(","));
        sheets[1] +=
            &format!("{name};{puzzle};{}\n", cells(pupil, 4, |table, cube| table[cube].join(", ")).join(";"));
        for (cube, row) in (1..).zip(cells(pupil, 4, |table, cube| table[cube].join(","))) {
            sheets[2] += &format!("{name},{puzzle},{cube},{row}\n");
            let merged = if cube == 1 { format!("{name}\t{puzzle}.0") } else { "\t".into() };
            sheets[3] += &format!("{merged}\t{cube}\t{}\n", row.replace(',', "\t"));
        }
    }
    sheets
}

#[test]
fn every_pupil_is_found_once_with_a_true_verdict_or_unread() {
    let set = cubewright_solve::tower::class_set(Request::new(4, 1), 30, 10, None, &Budget::new()).unwrap();
    let puzzles = Vec::from_iter(set.puzzles.into_iter().map(|design| design.cubes));
    let mut rng = Rng::with_seed(1);
    for _ in 0..12 {
        let mut pupils = Vec::from_iter((0..30).map(|number| pupil(number, &puzzles[number], &mut rng)));
        rng.shuffle(&mut pupils);
        let absent = pupils.pop().unwrap();
        for text in spreadsheets(&pupils).into_iter().chain([typed(&pupils, &mut rng)]) {
            let grades = Grades::new(&puzzles, text.as_bytes(), None, &Budget::new()).unwrap();
            let (missing, marks) = grades.marks().split_last().unwrap();
            let found = Vec::from_iter(marks.iter().map(|mark| (mark.name(), mark.puzzle())));
            let wanted = Vec::from_iter(pupils.iter().map(|pupil| (Some(&*pupil.name), Some(pupil.puzzle))));
            assert_eq!(found, wanted, "{text}");
            assert_eq!((missing.grade(), missing.puzzle()), (Grade::Missing, Some(absent.puzzle)));
            for (mark, pupil) in marks.iter().zip(&pupils) {
                let truth = if pupil.is_right { Grade::Right } else { Grade::Wrong };
                assert_eq!(
                    mark.grade(),
                    if pupil.has_slip { Grade::Unread } else { truth },
                    "{mark}\n{text}"
                );
                assert!(!pupil.has_slip || mark.faults()[0].starts_with("line "));
            }
        }
    }
}

const RIGHT: &str = "R R R R\nG G G G\n";

/// Of answers to two puzzles, of which the second has no tower.
fn summary(text: &str) -> String {
    let puzzles = ["RRRRRR GGGGGG", "RRRRRR RRRRRG"].map(|cubes| read::tower(cubes).unwrap());
    let marks = Mark::each(&puzzles, text.replace("TABLE", RIGHT).as_bytes(), &Budget::new()).unwrap();
    let line = |mark: &Mark| {
        format!("{} {} {}", mark.name().unwrap_or("-"), mark.puzzle().unwrap_or(0), mark.grade().name())
    };
    Vec::from_iter(marks.iter().map(line)).join(", ")
}

#[test]
fn what_is_unclear_is_unread_and_spoils_nobody_else() {
    for (text, wanted) in [
        ("Puzzle 1\nTABLE\nBob\nTABLE", "- 1 right, Bob 0 unread"),
        ("Puzzle 1\nTABLEBob, Q2\nno tower", "- 1 right, Bob, Q2 0 unread"),
        ("Puzzle 1\nTABLE\nTABLE", "- 1 right, - 0 unread"),
        ("Ann, puzzle 1\nI had no time\n\nBob\nTABLE", "Ann 1 unread, Bob 0 unread"),
        ("Ann, puzzle 1\nBob\nTABLE", "Ann 1 unread, Bob 0 unread"),
        ("Puzzle 1\nTABLE\nBob\nI lost my sheet\n\nPuzzle 2: no tower", "- 1 right, Bob 0 unread, - 2 right"),
        ("Puzzle 1\nTABLEno tower", "- 1 unread"),
        ("Puzzle 1\nTABLEbut I think it is impossible", "- 1 unread"),
        ("Puzzle 1\nsorry, this is really puzzle 2\nTABLE", "- 1 unread"),
        ("Puzzle 1\nR R R R", "- 1 unread"),
        (
            "Puzzle 1\nPuzzle 3\nno tower\nPuzzle 2 (Ann): no tower\n1. too much R",
            "- 1 unread, - 3 unread, Ann 2 right",
        ),
        ("Answers of 3B\n\nAnn, puzzle 2\n~~no tower~~", "Ann 2 unread"),
        ("Puzzle 2\nThere is no tower, because:", "- 2 unread"),
        (
            "name,puzzle,cube 1,cube 2\n\"Ann,1,RRRR,GGGG\nBob,1,RRRR,GGGG\n\"Cy\",2,no tower",
            "Ann 1 unread, Bob 1 right, Cy 2 right",
        ),
        ("name,puzzle,cube 1,cube 2\nLee, Ann,1,RRRR,GGGG\nBob,one,RRRR,GGGG", "Lee 0 unread, Bob 0 unread"),
        (
            "name,puzzle,no tower,cube 1,cube 2\nAnn,2,TRUE,,\nBob,1,FALSE,RRRR,GGGG\nCy,2,,,",
            "Ann 2 right, Bob 1 right, Cy 2 unread",
        ),
        ("name,puzzle,answer\nAnn,1,\"TABLE\"\nAnn,1,no tower", "Ann 1 right, Ann 1 wrong"),
        ("name,puzzle,side,1,2\nAnn,1,front,R,G\n,,right,R,G\n,,back,R,G\n,,left,R,G", "Ann 1 right"),
        ("name,puzzle,answer\n\"Ann\nLee\",2,no tower", "Ann Lee 2 right"),
        ("name,puzzle,cube 1,cube 2,cube 1 left\nAnn,1,R R,GGGG,R", "Ann 1 unread"),
    ] {
        assert_eq!(summary(text), wanted, "{text}");
    }
}

#[test]
fn one_pupils_header_is_not_anothers_and_a_row_of_initials_is_no_header() {
    let puzzles = [read::tower("1\nF R B L U D").unwrap()];
    let text =
        "Ann\ncube front back right left\ncube 1 F B R L\n\nBob\ncube 1 R F L B\n\nCy\ncube 1 F B R L\n";
    let marks = Mark::each(&puzzles, text.as_bytes(), &Budget::new()).unwrap();
    assert!(marks.iter().map(Mark::grade).eq([Grade::Right, Grade::Right, Grade::Wrong]), "{marks:?}");
}

#[test]
fn the_screen_has_a_line_for_each_pupil_and_the_sheet_opens_in_a_spreadsheet() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    std::fs::write(file("class.txt"), answer("design --puzzles 4 --seed 1", "")).unwrap();
    let answers = "김민수, puzzle 1: no tower\nName: =1+1\nPuzzle 3\nno idea at all\n";
    for _ in 0..2 {
        let ran = run_in(folder.path(), "verify class.txt - --grades grades.csv", answers);
        let screen = "\
name    puzzle  verdict  first fault
김민수  1       wrong    these cubes can be stacked
=1+1    3       unread   line 4: `no idea at all` is not a table, and not plainly “no tower”

0 right, 1 wrong, 1 unread
nobody handed in puzzles 2, 4
";
        assert_eq!((ran.code, &*ran.out), (2, screen));
    }
    let sheet = std::fs::read_to_string(file("grades.csv")).unwrap();
    assert!(
        sheet.starts_with("\u{feff}name,puzzle,verdict,faults\r\n김민수,1,wrong,")
            && sheet.contains("\r\n\"'=1+1\",3,")
    );
    std::fs::write(file("mine.csv"), "name,puzzle,verdict,faults,my comment\n").unwrap();
    for kept in ["class.txt", "mine.csv"] {
        let ran = run_in(folder.path(), &format!("verify class.txt - --grades {kept}"), answers);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains("cannot write"), "{}", ran.err);
    }
    let saved_by_excel = encoding_rs::EUC_KR.encode("김민수, puzzle 1: 탑 없음").0.into_owned();
    assert!(run_in(folder.path(), "verify class.txt -", &saved_by_excel).err.contains("--encoding"));
    assert!(
        run_in(folder.path(), "verify class.txt - --encoding euc-kr", &saved_by_excel)
            .out
            .contains("김민수  1")
    );
    for (answers, cause) in
        [("hello".into(), "a row for each cube"), ("red ".repeat(40_000), "131,072 bytes")]
    {
        let ran = run_in(folder.path(), "verify class.txt -", answers);
        assert!(ran.code == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}
