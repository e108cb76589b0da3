//! The reader from outside. The tests of `tests/suite` read more files, through the tool.

mod chunks;
mod guesses;
mod layouts;
mod real_files;
mod shapes;
