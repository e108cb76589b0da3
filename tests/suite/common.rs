//! Runs the binary.
#![cfg(feature = "cli")]

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// The search path, led by a Python that has no packages. The tests start it thousands of times, and a version
/// manager's shim or the packages of an everyday one would take several times as long as the rest of the start.
pub fn search_path() -> &'static OsStr {
    static PATH: LazyLock<OsString> = LazyLock::new(|| {
        let bare = Path::new(env!("CARGO_TARGET_TMPDIR")).join("python");
        // Where this fails, the folder is missing, and the rest of the path is searched.
        let _ = Command::new("python3").args(["-m", "venv", "--clear", "--without-pip"]).arg(&bare).output();
        let path = std::env::var_os("PATH").unwrap_or_default();
        std::env::join_paths([bare.join("bin")].into_iter().chain(std::env::split_paths(&path))).unwrap()
    });
    &PATH
}

/// The cubes of Instant Insanity.
pub const CLASSIC: &str = "RRGRBY\nYGBGRB\nGRYBRY\nRYGBGY\n";

/// What runs a program that was built for another processor. Under QEMU it is slow, and is not told when
/// a program that it starts is missing.
pub fn emulator() -> Option<OsString> {
    std::env::var_os("CUBEWRIGHT_EMULATOR")
}

pub fn command(arguments: &[&str]) -> Command {
    let tool = OsString::from(env!("CARGO_BIN_EXE_cubewright"));
    let words = Vec::from_iter(emulator().into_iter().chain([tool]));
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command.env("PATH", search_path());
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(mut child: Child, input: &[u8]) -> Ran {
    let stdin = child.stdin.take();
    let output = std::thread::scope(|scope| {
        // A refusal may come before all the input is written.
        scope.spawn(move || stdin.map(|mut stdin| stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().expect("ended by a signal"), out, err }
}

/// Runs in `folder`, with arguments split at spaces.
pub fn run_in(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    let arguments: Vec<&str> = arguments.split_whitespace().collect();
    finish(command(&arguments).current_dir(folder).spawn().unwrap(), input.as_ref())
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    run_in(Path::new("."), arguments, input)
}

/// The output of a run that must succeed.
#[track_caller]
pub fn answer(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let ran = run(arguments, input);
    assert_eq!(ran.code, 0, "{arguments}: {}{}", ran.out, ran.err);
    ran.out
}

/// Lines of six numbers below `colours`.
pub fn random_lines(cubes: usize, colours: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..cubes).map(|_| [(); 6].map(|()| rng.usize(..colours).to_string()).join(" ") + "\n").collect()
}

/// A tower with every colour on six faces, which is hard when tall.
pub fn balanced_tower(cubes: usize) -> String {
    let mut faces: Vec<String> = (0..6 * cubes).map(|face| (face / 6).to_string()).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut faces);
    faces.chunks(6).map(|cube| cube.join(" ") + "\n").collect()
}
