//! The time limit and Ctrl-C outside a search, and how files are written.
#![cfg(all(feature = "cli", unix))]

use crate::common::{answer, command, random_lines, run, run_in};
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;

#[test]
fn a_stop_ends_the_wait_for_input_with_a_result_that_verifies() {
    for (job, input) in [
        ("repaint", "samples/repaint.in"),
        ("tower", "samples/tower.in"),
        ("block", "samples/block.in"),
        ("obstacle", "samples/tower.in"),
    ] {
        let mut child = command(&[job, "--json", "--time-limit", "0.05"]).spawn().unwrap();
        let _never_closed = child.stdin.take();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(3));
        assert!(answer(&format!("verify {input} -"), output.stdout).contains("claims nothing"));
    }
}

#[test]
fn ctrl_c_ends_the_wait_for_input_and_keeps_earlier_answers() {
    let mut child = command(&["repaint"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"1\na b c d e f\n").unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 2]).unwrap();
    rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::INT)
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(3)
            && output.stdout.starts_with(b"stopped: the input was still being read")
    );
}

#[test]
fn a_stop_ends_writing_to_a_pipe_that_nobody_reads() {
    let mut child = command(&["tower", "tests/cases/structured/copies.in", "--all", "--time-limit", "0.5"])
        .spawn()
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[cfg(feature = "render")]
#[test]
fn a_stop_ends_drawing_and_leaves_no_part_of_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let tall =
        format!("300\n{}", (0..300).map(|cube| format!("{cube} ").repeat(6) + "\n").collect::<String>());
    let ran = run_in(folder.path(), "tower --first --picture out.pdf --time-limit 1", tall.repeat(20));
    assert!(
        ran.code == 3 && ran.out.starts_with("solvable\n") && ran.err.contains("while drawing"),
        "{}",
        ran.err
    );
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_list_that_a_stop_cuts_short_still_verifies() {
    use cubewright::{Budget, read, repaint, verify::Claim};
    use cubewright::{ask::Question, report::Style};
    let cubes = read::repaint(&random_lines(10_000, 3)).unwrap();
    let answer = Question::repaint(repaint::Options::new()).ask(cubes.clone(), &Budget::new()).unwrap();
    let solution = answer.repainting().unwrap();
    let mut json = Vec::new();
    answer.write_within(Style::Json, &Budget::new().time_limit(Default::default()), &mut json).unwrap();
    let json = String::from_utf8(json).unwrap();
    assert_eq!(json.matches("turns").count(), 4096);
    let check = |json: &str| Claim::parse_all(json).next().unwrap().unwrap().check_cubes(&cubes).is_ok();
    assert!(
        check(&json)
            && !check(&json.replacen(&solution.upper.to_string(), &(solution.upper - 1).to_string(), 1))
    );
}

#[test]
fn a_replaced_file_keeps_its_mode_and_a_missing_folder_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("x.svg");
    std::fs::write(&path, "old").unwrap();
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o600)).unwrap();
    assert_eq!(run_in(folder.path(), "tower --picture x.svg", "RGBYRG").code, 0);
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(std::fs::read_to_string(path).unwrap().starts_with("<svg"));
    assert!(
        run_in(folder.path(), "tower --picture no/x.svg", "RGBYRG")
            .err
            .contains("the folder no does not exist")
    );
}

#[test]
fn a_formula_on_standard_output_stands_alone() {
    for job in ["tower", "obstacle"] {
        let folder = tempfile::tempdir().unwrap();
        let input = std::fs::read("samples/unsolvable.in").unwrap();
        let printed = run_in(folder.path(), &format!("{job} --cnf -"), &input).out;
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
        run_in(folder.path(), &format!("{job} --cnf file"), &input);
        assert_eq!(printed, std::fs::read_to_string(folder.path().join("file")).unwrap());
    }
    assert_eq!(run("tower --cnf -", "1\nRGBYRG\n1\nRGBYRG\n").code, 2);
}

#[test]
fn a_plain_list_of_towers_and_several_designs_read_back() {
    let listed = answer("tower --all --count graph", "sky blue,b,c,d,e,f\nb,sky blue,b,b,b,b\n");
    let count = listed.lines().last().unwrap();
    assert_eq!(answer("tower --count graph", &listed), format!("{count}\n").repeat(count.parse().unwrap()));
    let designs = ["4 --solutions 2", "6", "4 --solutions 0"]
        .map(|asked| answer(&format!("design --seed 1 --cubes {asked}"), ""));
    assert_eq!(answer("tower --count graph", designs.concat()), "2\n1\n0\n");
}

#[test]
fn a_model_prints_and_draws_alike_whatever_its_canvas() {
    let folder = tempfile::tempdir().unwrap();
    let [tight, roomy] = ["arch-tight", "arch-in-40-canvas"].map(|name| {
        let picture = folder.path().join(format!("{name}.svg"));
        let shown = answer(
            &format!("block --shape tests/cases/voxels/{name}.vox --show --picture {}", picture.display()),
            "1 2 3 4 5 6",
        );
        (shown, std::fs::read(picture).unwrap())
    });
    assert!(tight == roomy && tight.0.contains("Layer 3:"));
}
