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
    const MOST_KINDS: usize = cubewright::block::MOST_KINDS;

    #[pymodule_export]
    const MOST_CUBES: u64 = cubewright::read::MOST_CUBES;

    #[pymodule_init]
    fn offer_this_interpreter(module: &pyo3::Bound<pyo3::types::PyModule>) -> pyo3::PyResult<()> {
        use pyo3::types::PyAnyMethods;
        let executable = module.py().import("sys")?.getattr("executable")?;
        // An embedded interpreter may have none.
        let _ = executable.extract().map(|path| cubewright::cli::OWN_PYTHON.set(path));
        Ok(())
    }

    /// It ends the process, as the tool does.
    #[pyo3::pyfunction]
    fn run_command(arguments: Vec<std::ffi::OsString>) {
        std::process::exit(cubewright::cli::run(arguments).into())
    }
}
