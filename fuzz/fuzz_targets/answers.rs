//! Any text is marked without a panic, and gives a grade sheet with a line for each mark.
#![no_main]

use cubewright::ask::Grades;
use cubewright::{Budget, read};

libfuzzer_sys::fuzz_target!(|answers: &[u8]| {
    let puzzles = ["2\nred red red red red red\nteal teal teal teal teal teal", "2\nFRBLFR\nFFFFFF"];
    let puzzles = puzzles.map(|cubes| read::tower(cubes).unwrap());
    if let Ok(grades) = Grades::new(&puzzles, answers, None, &Budget::new().threads(1)) {
        assert_eq!(grades.to_csv().lines().count(), 1 + grades.marks().len());
        assert!(!grades.to_string().contains('\x1b'));
    }
});
