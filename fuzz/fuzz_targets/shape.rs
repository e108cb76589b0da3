//! Any bytes, as a shape: an error, or a shape whose plan the independent checker accepts.
#![no_main]

use cubewright::ask::Question;
use cubewright::report::Style;
use cubewright::verify::Claim;
use cubewright::{Budget, block, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(shape) = read::shape(std::io::Cursor::new(bytes)) else { return };
    assert!(shape.cells() > 0);
    if shape.size().map(u64::from).iter().product::<u64>() <= 20_000 {
        let problem = read::block(&b"1 2 3 5 8 13"[..], Some(shape), Default::default()).unwrap();
        let answer = Question::block(block::Options::new()).ask(problem.clone(), &Budget::new()).unwrap();
        Claim::parse_all(&answer.text(Style::Json)).next().unwrap().unwrap().check_block(&problem).unwrap();
    }
});
