//! Any text, as a result or a table for the samples: a verdict or a printable error, and no wrong optimum accepted.
#![no_main]

use cubewright::ask::Mark;
use cubewright::read::{self, Datasets};
use cubewright::verify::Claim;
use cubewright::{Budget, Cubes, block};
use std::sync::LazyLock;

static CUBES: LazyLock<[Cubes; 2]> = LazyLock::new(|| {
    let repaint =
        Datasets::repaint(&include_bytes!("../../samples/repaint.in")[..], Default::default()).next();
    [repaint.unwrap().unwrap(), read::tower(include_str!("../../samples/tower.in")).unwrap()]
});
static DICE: LazyLock<block::Problem> = LazyLock::new(|| {
    read::block(&include_bytes!("../../samples/block.in")[..], None, Default::default()).unwrap()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for mark in Mark::each(&CUBES[1..], text.as_bytes(), &Budget::new()).unwrap_or_default() {
        assert!(!mark.to_string().contains(|c: char| c.is_control() && c != '\n'));
    }
    for claim in Claim::parse_all(text) {
        let claim = match claim {
            Ok(claim) => claim,
            Err(error) => return assert!(!error.to_string().contains(char::is_control)),
        };
        for rejection in CUBES.iter().filter_map(|cubes| claim.check_cubes(cubes).err()) {
            assert!(!rejection.to_string().contains(char::is_control));
        }
        if let Ok(verdict) = claim.check_block(&DICE) {
            let options = [false, true]
                .map(|max| [false, true].map(|table| block::Options::new().max(max).table(table)));
            let shows = |&options| {
                verdict.confirmed[1].ends_with(&format!("show {}", block::solve(&DICE, options).sum))
            };
            assert!(options.as_flattened().iter().any(shows));
        }
    }
});
