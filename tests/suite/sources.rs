//! `stress` on source files, as contestants have them.
#![cfg(feature = "cli")]

use crate::common::{Ran, command, emulator, finish};

const PYTHON: &str = "n = int(input())
d = list(map(int, input().split()))
a, b, c = sorted(min(d[i], d[5 - i]) for i in range(3))
print(sum(d) - max(d) if n == 1 else (n - 2) * (5 * n - 6) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c))
";

const C: &str = r#"#include <stdio.h>
long long least(long long a, long long b) { return a < b ? a : b; }
int main() {
    long long n, d[6], sum = 0, most = 0, three = 0, one = 99, top = 0;
    if (scanf("%lld", &n) != 1) return 0;
    for (int i = 0; i < 6; i++) { scanf("%lld", d + i); sum += d[i]; most = -least(-most, -d[i]); }
    for (int i = 0; i < 3; i++) { long long m = least(d[i], d[5 - i]); three += m; one = least(one, m); top = -least(-top, -m); }
    long long all = n == 1 ? sum - most : (n - 2) * (5 * n - 6) * one + (8 * n - 12) * (three - top) + 4 * three;
    printf("%lld\n", all);
}"#;

const PYTHON_TOOL: &str = if cfg!(windows) { "python" } else { "python3" };

const JAVA: &str = "public class Main { public static void main(String[] a) { System.out.println(\"x\"); } }";

fn stress(name: &str, source: &str, options: &str) -> Ran {
    stress_with(&[], name, source, options)
}

fn stress_with(variables: &[(&str, &str)], name: &str, source: &str, options: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), source).unwrap();
    let mut stress = command(&["stress"]);
    stress.args(options.split(' ')).arg(name).envs(variables.iter().copied());
    let ran = finish(stress.current_dir(folder.path()).spawn().unwrap(), b"");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1, "something was built beside the source");
    ran
}

#[track_caller]
fn expect(ran: Ran, code: i32, parts: &[&str]) {
    let text = ran.out + &ran.err;
    assert!(ran.code == code && parts.iter().all(|part| text.contains(part)), "{text}");
}

/// Only Rust and its linker are sure to be there. Without its tool, a language must say which is missing.
/// `.ci/run` installs the tools in `REQUIRED_TOOLS`, so that their languages are really built and run.
#[track_caller]
fn expect_with(tool: &str, ran: Ran, code: i32, parts: &[&str]) {
    match std::process::Command::new(tool).arg("--version").output() {
        Ok(_) => expect(ran, code, parts),
        Err(_) => {
            let required = std::env::var("REQUIRED_TOOLS").unwrap_or_default();
            assert!(!required.split(' ').any(|name| name == tool), "{tool} is not installed");
            expect(ran, 2, &[tool, "not installed"]);
        }
    }
}

#[test]
fn each_language_is_built_and_run() {
    for (name, tool, source) in [
        ("sol.c", "gcc", "#include <stdio.h>\nint main() { puts(\"x\"); }"),
        ("sol.cpp", "g++", "#include <cstdio>\nint main() { std::puts(\"x\"); }"),
        ("boj-1041.java", "javac", JAVA),
        ("sol.py", PYTHON_TOOL, "print('x')"),
        ("sol.js", "node", "console.log('x')"),
        ("my-sol.v2.rs", "rustc", "fn main() { println!(\"x\") }"),
    ] {
        expect_with(
            tool,
            stress(name, source, "1041"),
            1,
            &["Program's answer:\n  x\n", &format!("--seed 1 {name}")],
        );
        expect_with(tool, stress(name, "(", "BOJ1041 --"), 2, &["does not compile"]);
    }
    expect(stress("sol.txt", "", "1041"), 2, &["put `--` before it"]);
    if emulator().is_none() {
        let without_tools =
            command(&["stress", "uva1352", "tests/programs/solutions.rs"]).env("PATH", "").spawn().unwrap();
        expect(finish(without_tools, b""), 2, &["needs `rustc`"]);
    }
}

#[test]
fn mistakes_are_named_alone_and_in_pairs() {
    let [one_die, overflow] = [C.replace("sum - most", "sum"), C.replace(", all)", ", (long long)(int)all)")];
    let both = one_die.replace(", all)", ", (long long)(int)all)");
    for (source, parts) in [
        (both, &["counts all six faces", "And another: it overflows 32 bits"][..]),
        (overflow, &["Likely mistake: it overflows"]),
        (C.replace("8 * n - 12", "8 * n - 16"), &["it takes 8(N−2) dice to show two faces"]),
        (
            C.replace("4 * three", "4 * three + (n > 9)"),
            &["No known mistake", "right whenever N ≤ 9", "too large"],
        ),
    ] {
        expect_with("gcc", stress("sol.c", &source, "1041"), 1, parts);
    }
    expect_with(
        PYTHON_TOOL,
        stress("sol.py", &PYTHON.replace("sorted(", "("), "1041"),
        1,
        &["does not sort the three"],
    );
}

#[test]
fn stray_text_and_files_are_named_as_the_cause() {
    for (first, cause) in [
        ("printf(\"N: \");", "a prompt for input"),
        ("puts(\"here\");", "debug prints"),
        ("freopen(\"in.txt\", \"r\", stdin);", "`freopen`"),
    ] {
        expect_with(
            "gcc",
            stress("sol.c", &C.replace("main() {", &format!("main() {{\n{first}")), "1041"),
            1,
            &["Likely cause", cause],
        );
    }
    expect_with(
        "javac",
        stress("Main.java", &format!("package boj;\n{JAVA}"), "1041"),
        1,
        &["the `package` line"],
    );
    expect_with(
        "gcc",
        stress("sol.c", &C.replace("%lld\\n", " %lld\\n"), "1041 --runs 5"),
        0,
        &["5 were random", "an exact judge"],
    );
}

#[test]
fn a_slow_program_gets_its_times_and_the_cure() {
    let slow = C.replace("long long all", "for (volatile long long i = 0; i < n * n; i++);\nlong long all");
    expect_with(
        "gcc",
        stress("sol.c", &slow, "1041 --timeout 3.5"),
        1,
        &["Timeout", "s when N is", "The judge allows 2 s", "do not visit the dice"],
    );
}

#[cfg(any(target_os = "linux", windows))]
#[test]
fn waiting_for_the_processor_is_no_timeout() {
    let waits = format!(
        "#include <unistd.h>\n{}",
        C.replace("long long all", "if (n == 999999) usleep(1200000);\nlong long all")
    );
    expect_with("gcc", stress("sol.c", &waits, "1041 --runs 0 --timeout 1"), 0, &["All 96 inputs passed"]);
}

/// A C program for the dice problem that spends about this much processor time on the inputs that `when` picks.
fn busy(source: &str, when: &str, seconds: f64) -> String {
    let wait = format!(
        "for (clock_t began = clock(); ({when}) && clock() - began < {seconds} * CLOCKS_PER_SEC;);\nlong long all"
    );
    format!("#include <time.h>\n{}", source.replace("long long all", &wait))
}

#[test]
fn a_slow_program_is_shrunk_to_the_end() {
    let slow_and_wrong = busy(&C.replace("sum - most", "sum - d[5]"), "n == 1", 0.15);
    expect_with("gcc", stress("sol.c", &slow_and_wrong, "1041"), 1, &["Input:\n  1\n  1 1 1 1 2 1\n"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_spends_all_the_time_on_the_test_set_still_gets_random_inputs_and_a_warning() {
    // One input of the test set has this size.
    let waits = busy(C, "n == 90872", 1.1).replace("return 0;", "return 0; if (n == 90872) sleep(7);");
    let ran = stress("sol.c", &format!("#include <unistd.h>\n{waits}"), "1041 --threads 1");
    expect_with(
        "gcc",
        ran,
        0,
        &["96 were from the test set, and 50 were random", "its slowest input took 1."],
    );
}

#[test]
fn slips_with_text_and_with_sides_are_named() {
    let as_text = PYTHON.replace("min(d[i], d[5 - i])", "min(d[i], d[5 - i], key=str)");
    expect_with(PYTHON_TOOL, stress("sol.py", &as_text, "1041"), 1, &["compares the numbers as text"]);

    let tower = include_str!("../../crates/contest/packages/tower.cpp");
    let sorts = "std::multiset<std::string> all; for (int s = 0; s < 4; s++) all.insert({tower[0][s], tower[1][s], tower[2][s], tower[3][s]});
        sides = \"\"; for (auto& side : all) sides += side; looks.insert(";
    for (right, wrong, mistake) in [
        ("any_of(tower.begin()", "any_of(tower.end() - !tower.empty()", "only with the one under it"),
        ("looks.insert(", sorts, "it sorts a tower's four sides"),
    ] {
        let ran = stress("sol.cpp", &tower.replace(right, wrong), "2598");
        expect_with("g++", ran, 1, &[mistake]);
    }
}

#[test]
fn the_report_can_be_in_korean() {
    let ran = stress("sol.c", &C.replace("sum - most", "sum"), "1041 --lang ko");
    expect_with("gcc", ran, 1, &["틀렸습니다", "유력한 실수: N = 1일 때 여섯 면을 모두 세지만"]);
}

#[test]
fn long_is_as_wide_as_on_the_judge() {
    let ran = stress("sol.c", &C.replace("long long", "long").replace("%lld", "%ld"), "1041 --runs 0");
    expect_with("gcc", ran, 0, &["All 96 inputs passed"]);
}

#[test]
fn right_answers_over_the_judges_memory_fail_and_a_failure_ends_with_the_method() {
    let hoards = "static volatile char heap[200 << 20];
        for (int i = 0; n == 3 && i < 200 << 20; i += 1024) heap[i] = 1;
        long long all";
    let ran = stress("sol.c", &busy(&C.replace("long long all", hoards), "n == 3", 0.5), "1041");
    assert!(ran.out.trim_end().ends_with("all six numbers but the largest."), "{}", ran.out);
    expect_with("gcc", ran, 1, &["Memory limit exceeded: it used 20", "allows 128 MB"]);
    let wrong = stress("sol.c", &C.replace("4 * three", "5 * three"), "1041");
    assert!(
        wrong.out.contains("How the right answer is reached") && !wrong.out.contains("Layer"),
        "{}",
        wrong.out
    );
}

#[test]
fn python_that_is_too_slow_is_told_of_pypy() {
    let ran = stress_with(&[("PYPY", "no-such-pypy")], "sol.py", "while True: pass", "1041 --timeout 0.5");
    expect_with(PYTHON_TOOL, ran, 1, &["Timeout", "also offers PyPy"]);
}

#[test]
fn the_environment_chooses_the_compiler_and_its_flags() {
    let needs_flag = format!("#ifndef CHOSEN\n#error\n#endif\n{}", C.replace("sum - most", "sum"));
    for (name, variable, tool) in [("sol.c", "CC", "gcc"), ("sol.cpp", "CXX", "g++")] {
        let with = |chosen: &str| stress_with(&[(variable, chosen)], name, &needs_flag, "1041");
        expect_with(tool, with(&format!("{tool} -DCHOSEN")), 1, &["counts all six faces"]);
        expect(with("no-such-compiler"), 2, &[&format!("needs `{variable}=no-such-compiler`")]);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "it needs clang and libc++"]
fn gccs_header_is_supplied_to_a_compiler_like_that_of_macos() {
    let uses_gcc = "using namespace std;\nvector<int> one{(int)__gcd(3LL, -1LL), __lg(2)};";
    let source = C.replace("#include <stdio.h>", &format!("#include <bits/stdc++.h>\n{uses_gcc}"));
    let ran = stress_with(&[("CXX", "clang++ -stdlib=libc++")], "sol.cpp", &source, "1041 --runs 0");
    expect(ran, 0, &["All 96 inputs passed"]);
}

#[test]
fn a_stub_in_place_of_python_is_passed_over() {
    let (folder, exe) = (tempfile::tempdir().unwrap(), std::env::consts::EXE_EXTENSION);
    let install = |name: &str, code: &str| {
        std::fs::write(folder.path().join("tool.c"), code).unwrap();
        let mut gcc = std::process::Command::new("gcc");
        gcc.args(["tool.c", "-o"]).arg(folder.path().join(name).with_extension(exe));
        assert!(gcc.current_dir(folder.path()).status().unwrap().success());
    };
    let stress = || stress_with(&[("PATH", folder.path().to_str().unwrap())], "sol.py", PYTHON, "1041");
    install(PYTHON_TOOL, "int main() { return 9009; }");
    expect(stress(), 2, &[&format!("needs `{PYTHON_TOOL}`")]);
    if cfg!(windows) {
        install("py", "#include <stdio.h>\nint main() { puts(\"launcher\"); return 0; }");
        expect(stress(), 1, &["Program's answer:\n  launcher"]);
    }
}

#[test]
fn input_has_the_judges_line_ends() {
    let source = format!(
        "import io, sys\ntext = sys.stdin.buffer.read()\nassert 13 not in text\nsys.stdin = io.StringIO(text.decode())\n{PYTHON}"
    );
    expect_with(PYTHON_TOOL, stress("sol.py", &source, "1041 --runs 0"), 0, &["All 96 inputs passed"]);
}

#[test]
fn a_program_does_not_live_on_behind_its_launcher() {
    let folder = tempfile::tempdir().unwrap();
    let pulse = folder.path().join("pulse");
    let launcher = "import os, subprocess, sys
if len(sys.argv) == 1:
    if sys.stdin.read().split() != list('2123456'):
        sys.exit()  # Only the sample takes long, so that shrinking it does not.
    subprocess.run([sys.executable, __file__, 'child'])
with open(os.environ['PULSE'], 'ab', 0) as pulse:
    while True:
        pulse.write(b'.')
        sum(range(100000))
";
    // Under Wine, the two take seconds to start.
    let options = if cfg!(windows) { "1041 --timeout 4" } else { "1041 --timeout 0.7" };
    let ran = stress_with(&[("PULSE", pulse.to_str().unwrap())], "sol.py", launcher, options);
    expect_with(PYTHON_TOOL, ran, 1, &["Timeout"]);
    let beats = || {
        std::thread::sleep(std::time::Duration::from_millis(300));
        std::fs::read(&pulse).unwrap().len()
    };
    assert_eq!(beats(), beats());
}
