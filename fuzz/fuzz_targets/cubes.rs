//! Any bytes, as input to each job. `cubes.dict` helps it along.
#![no_main]

mod reading;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| reading::check(bytes));
