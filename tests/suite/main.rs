//! The tests from outside the library. They are one program, so that it is linked once and no core waits.

mod architecture;
mod batches;
mod cases;
mod classes;
mod collectors;
mod command_line;
mod common;
mod contest;
mod files;
mod guesses;
mod languages;
mod library;
mod manual;
mod marking;
mod mending;
mod packages;
mod pictures;
mod proofs;
mod questions;
mod solutions;
mod sources;
mod stopping;
mod systems;
mod teachers;
mod verify;
