//! Any bytes, as a shape: an error, or a shape whose plan the independent checker accepts.
#![no_main]

use cubewright::report::{Report, Style};
use cubewright::verify::Claim;
use cubewright::{block, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(shape) = read::shape(std::io::Cursor::new(bytes)) else { return };
    assert!(shape.cells() > 0);
    if shape.size().map(u64::from).iter().product::<u64>() <= 20_000 {
        let problem = read::block(&b"1 2 3 5 8 13"[..], Some(shape), Default::default()).unwrap();
        let solution = block::solve(&problem, block::Options::new());
        let mut json = Vec::new();
        Report::block(&problem, &solution, None).write(Style::Json, &mut json).unwrap();
        Claim::parse_all(str::from_utf8(&json).unwrap())
            .next()
            .unwrap()
            .unwrap()
            .check_block(&problem)
            .unwrap();
    }
});
