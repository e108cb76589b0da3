//! An edit changes what it names, and leaves the rest of the text as it was.

use super::*;
use crate::protocol::BoxRules;

fn puzzle(job: Job, text: &str) -> Puzzle {
    let [sides, ends, touching] = ["any"; 3].map(String::from);
    let rules = BoxRules { size: [1; 3], sides, ends, touching, target: String::new(), in_order: false };
    let [text, faces, shape] = [text, "", ""].map(String::from);
    Puzzle {
        job,
        text,
        faces,
        dataset: 0,
        mirrors: false,
        max: false,
        table: true,
        shape,
        rules,
        palette: Vec::new(),
    }
}

#[track_caller]
fn patched(job: Job, text: &str, change: Change) -> String {
    let edited = edit(&puzzle(job, text), &change).unwrap();
    assert!(!edited.is_rewritten, "{}", edited.text);
    edited.text
}

fn paint_top(cube: usize, label: &str) -> Change {
    Change::Paint { cube, face: 0, label: label.into() }
}

#[test]
fn painting_changes_one_label_and_nothing_else() {
    for (text, label, wanted) in [
        ("# mine\nA: RRGRBY\nB: YGBGRB\n", "W", "# mine\nA: RRGRBY\nB: YGBGWB\n"),
        ("# mine\nA: RRGRBY\nB: YGBGRB\n", "tan", "# mine\nA: R R G R B Y\nB: Y G B G tan B\n"),
        (
            "name,top,bottom,front,back,left,right\nred one,red,red,a,b,c,d\ntwo,Red,red,a,b,c,d\n",
            "sky, blue",
            "name,top,bottom,front,back,left,right\nred one,red,red,a,b,c,d\ntwo,\"sky, blue\",red,a,b,c,d\n",
        ),
        (
            r#"[["a","a","a","a","a","a"],["a","a","a","a","a","a"]]"#,
            "b\"",
            r#"[["a","a","a","a","a","a"],["a","a","a","a","b\"","a"]]"#,
        ),
    ] {
        assert_eq!(patched(Job::Tower, text, paint_top(1, label)), wanted);
    }
}

#[test]
fn adding_and_removing_keep_the_names_and_correct_the_count() {
    let text = "2\nCube 1: a b c d e f\nCube 2: f e d c b a\n";
    let added = patched(Job::Tower, text, Change::Add { label: "g".into() });
    assert_eq!(added, "3\nCube 1: a b c d e f\nCube 2: f e d c b a\nCube 3: g g g g g g\n");
    assert_eq!(patched(Job::Tower, text, Change::Remove { cube: 0 }), "1\nCube 2: f e d c b a\n");
}

#[test]
fn dice_keep_their_size_and_supplies() {
    let text = "# arch\n2\n1 2 3 4 5 6 x4\n0 0 9 9 9 9\n";
    let supply = |cube, supply: Option<&str>| Change::Supply { cube, supply: supply.map(String::from) };
    assert_eq!(patched(Job::Block, text, supply(0, None)), text.replace(" x4", ""));
    assert_eq!(patched(Job::Block, text, supply(1, Some("12"))), text.replace("9\n", "9 x12\n"));
    assert_eq!(
        patched(Job::Block, text, Change::Resize { size: [3, 1, 2] }),
        text.replace("\n2\n", "\n3 1 2\n")
    );
    let short = puzzle(Job::Block, &patched(Job::Block, text, Change::Remove { cube: 1 }));
    let reading = read(&short);
    assert!(reading.nets.is_some() && reading.remarks[0].field == Field::Supply);
}

#[test]
fn every_edit_of_every_sample_file_reads_back_as_asked() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/cases");
    let folders =
        std::fs::read_dir(folder).unwrap().flatten().filter_map(|entry| entry.path().read_dir().ok());
    let texts = folders.flatten().flatten().filter_map(|entry| std::fs::read_to_string(entry.path()).ok());
    let mut edits = 0;
    for puzzle in texts.filter(|text| text.len() < 600).map(|text| puzzle(Job::Tower, &text)) {
        let Some(before) = Contents::of(&puzzle).ok().filter(|contents| contents.datasets[0].len() > 1)
        else {
            continue;
        };
        for change in [paint_top(1, "new one"), Change::Add { label: "W".into() }, Change::Remove { cube: 0 }]
        {
            let text = edit(&puzzle, &change).unwrap().text;
            let after = Contents::of(&Puzzle { text: text.clone(), ..puzzle.clone() });
            assert!(after.ok() == before.changed(0, &change), "{}\nbecame\n{text}", puzzle.text);
            edits += 1;
        }
    }
    assert!(edits > 100, "{edits}");
}

#[test]
fn a_swatch_keeps_its_colour_when_others_come_and_go() {
    let first = palette(&puzzle(Job::Tower, "x y z x y z"));
    assert!(first.iter().any(|swatch| swatch.label == "white"));
    let second = palette(&Puzzle { palette: first.clone(), ..puzzle(Job::Tower, "w z z z z y") });
    assert!(second[..2] == first[1..3] && second[2].label == "w");
    assert_eq!(second.iter().filter(|swatch| swatch.fill == second[2].fill).count(), 1);
}
