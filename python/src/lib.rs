//! The native part of the Python package. `cubewright/_native.pyi` has its signatures, and the Python files beside
//! that are what users call.

mod answer;
mod checks;
mod input;
mod listing;
mod making;
mod pictures;
mod puzzles;
mod question;
mod running;
mod saying;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        answer::Answer,
        checks::{decoded, mark, reader_of, stress, test_set, verify},
        input::{Shape, names_faces},
        listing::Listing,
        making::{catalogue, census, design, generate},
        pictures::Pages,
        puzzles::Puzzles,
        question::Question,
        saying::{say, set_language},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const MOST_KINDS: usize = cubewright_solve::block::MOST_KINDS;

    #[pymodule_export]
    const MOST_CUBES: u64 = cubewright_read::MOST_CUBES;

    /// It ends the process, as the tool does.
    #[pyo3::pyfunction]
    fn run_command(py: pyo3::Python, arguments: Vec<std::ffi::OsString>) {
        std::process::exit(cubewright_cli::run(arguments, crate::checks::own_python(py).as_deref()).into())
    }
}
