//! The command-line tool. Its code is in a library, so that the Python package has it too.

fn main() -> std::process::ExitCode {
    cubewright_cli::run(std::env::args_os(), None).into()
}
