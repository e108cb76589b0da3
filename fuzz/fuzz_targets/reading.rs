//! What must hold when any bytes are read as input to each job: cubes or a printable error, and never a panic.

use cubewright::read::{self, Datasets, Options};
use cubewright::{FaceOrder, block};

fn check_error(error: &read::Error) {
    assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
}

pub fn check(bytes: &[u8]) {
    // The length picks the options, so that any input file serves as a seed.
    let faces = bytes.len().is_multiple_of(5).then_some(FaceOrder::PAIRS);
    let options = Options::new()
        .faces(faces)
        .strict(bytes.len().is_multiple_of(11))
        .as_typed(bytes.len().is_multiple_of(13))
        .keep_going(bytes.len().is_multiple_of(3))
        .several([true, false].get(bytes.len() % 7).copied())
        .header([true, false].get(bytes.len() % 8).copied());
    for dataset in Datasets::repaint(bytes, options).chain(Datasets::tower(bytes, options)) {
        match dataset {
            Ok(cubes) => {
                assert!(!cubes.is_empty());
                assert!(cubes.colours().all(|colour| (1..=256).contains(&cubes.label(colour).len())));
            }
            Err(error) => check_error(&error),
        }
    }
    match read::block(bytes, None, options) {
        Ok(problem) => {
            let groups = block::solve(&problem, block::Options::new()).groups;
            assert_eq!(groups.iter().map(|group| group.cells).sum::<u128>(), problem.solid().cells());
        }
        Err(error) => check_error(&error),
    }
}
