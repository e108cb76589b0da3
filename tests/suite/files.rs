//! No command loses a file, or leaves a set of them in part.
#![cfg(all(feature = "cli", feature = "render"))]

use crate::common::{CLASSIC, Ran, answer, command, run, run_in};
use std::fs::{self, File};
use tempfile::TempDir;

/// A folder in which each of these files holds the classic puzzle.
struct Folder(TempDir);

impl Folder {
    fn with(names: &[&str]) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        names.iter().for_each(|name| fs::write(folder.0.path().join(name), CLASSIC).unwrap());
        folder
    }

    fn run(&self, arguments: &str, input: &str) -> Ran {
        run_in(self.0.path(), arguments, input)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn names(&self) -> String {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names.join(" ")
    }

    #[track_caller]
    fn does(&self, arguments: &str, input: &str) {
        let ran = self.run(arguments, input);
        assert_eq!(ran.code, 0, "{arguments}: {}", ran.err);
    }

    #[track_caller]
    fn refuses(&self, arguments: &str, input: &str, cause: &str) {
        let before = self.names();
        let ran = self.run(arguments, input);
        assert!(ran.code == 2 && ran.err.contains(cause), "{arguments}: exit {}: {}", ran.code, ran.err);
        assert_eq!(self.names(), before, "{arguments}");
    }
}

fn puzzles(count: usize) -> String {
    format!("4\n{CLASSIC}").repeat(count)
}

#[test]
fn a_formula_or_a_proof_replaces_only_its_own_kind_unless_it_is_forced() {
    for option in ["--cnf", "--proof"] {
        let folder = Folder::with(&["a.txt", "b.txt"]);
        folder.refuses(&format!("obstacle {option} a.txt b.txt"), "", "--force");
        assert_eq!(folder.text("a.txt"), CLASSIC);
        folder.does(&format!("obstacle {option} a.txt b.txt --force"), "");
        folder.does(&format!("tower {option} a.txt b.txt"), "");
    }
    let folder = Folder::with(&["f-2.cnf", "t.opb", "t.txt"]);
    assert!(folder.run("tower --cnf f.cnf", &puzzles(2)).err.contains("f-2.cnf"));
    assert_eq!(folder.text("f-2.cnf"), CLASSIC);
    fs::write(folder.0.path().join("t.txt"), "RRRRRR\nRRRRRR\n").unwrap();
    let result = folder.run("tower t.txt --json --proof proof", "").out;
    folder.refuses("verify t.txt - --proof proof --export t", &result, "t.opb");
    folder.does("verify t.txt - --proof proof --export t --force", &result);
    folder.does("verify t.txt - --proof proof --export t", &result);
}

#[test]
fn an_input_is_never_written_whatever_it_is_called() {
    let folder = Folder::with(&["a.txt", "o.html", "p.svg", "p-2.svg"]);
    fs::hard_link(folder.0.path().join("a.txt"), folder.0.path().join("link.txt")).unwrap();
    fs::write(folder.0.path().join("s.svg"), "#\n").unwrap();
    fs::write(folder.0.path().join("p-2.svg"), puzzles(2)).unwrap();
    for arguments in [
        "tower a.txt --cnf link.txt",
        "same a.txt o.html --picture o.html",
        "block --shape s.svg --picture s.svg",
        "cubes o.html --picture ./o.html",
        "tower p-2.svg --picture p.svg",
    ] {
        folder.refuses(&format!("{arguments} --force"), "1 2 3 4 5 6", "it is an input");
    }
    let mut piped = command(&["tower", "--cnf", "a.txt", "--force"]);
    piped.current_dir(folder.0.path()).stdin(File::open(folder.0.path().join("a.txt")).unwrap());
    assert_eq!(piped.output().unwrap().status.code(), Some(2));
    assert_eq!(["a.txt", "o.html", "p.svg"].map(|name| folder.text(name)), [CLASSIC; 3]);
}

#[test]
fn our_own_output_is_written_through() {
    let folder = Folder::with(&["q.txt", "log.txt"]);
    let paths = if cfg!(unix) { &["log.txt", "/dev/stdout"][..] } else { &["log.txt"] };
    for (runs, path) in (1..).zip(paths) {
        let log = File::options().append(true).open(folder.0.path().join("log.txt")).unwrap();
        let mut logged = command(&["tower", "q.txt", "--proof", path]);
        assert!(logged.current_dir(folder.0.path()).stdout(log).status().unwrap().success());
        let log = folder.text("log.txt");
        assert!(log.starts_with(CLASSIC) && log.matches("2\ncubewright proof").count() == runs, "{log}");
    }
}

#[test]
fn a_numbered_picture_replaces_only_one_that_we_drew() {
    for extension in ["svg", "png"] {
        let (second, drawing) = (format!("t-2.{extension}"), format!("tower --picture t.{extension}"));
        let folder = Folder::with(&[&second]);
        folder.refuses(&drawing, &puzzles(2), &second);
        assert_eq!(folder.text(&second), CLASSIC);
        folder.does(&format!("{drawing} --force"), &puzzles(2));
        folder.does(&drawing, &puzzles(2));
    }
}

#[test]
fn the_key_never_lands_in_the_pupils_file() {
    let folder = Folder::with(&[]);
    fs::create_dir(folder.0.path().join("d")).unwrap();
    for outputs in ["--worksheets a.html --key d/../a.html", "--worksheets s.svg --key s-2.svg"] {
        folder.refuses(&format!("design --puzzles 3 --seed 1 --force {outputs}"), "", "this one file");
    }
}

#[test]
fn a_set_of_sheets_is_whole_and_only_the_new_set() {
    let folder = Folder::with(&["w-9.svg"]);
    folder.does("tower --picture w-8.svg", CLASSIC);
    folder.does("explain --worksheets w.svg", &puzzles(5));
    folder.does("explain --worksheets w.svg", &puzzles(2));
    assert_eq!(folder.names(), "w-2.svg w-8.svg w-9.svg w.svg");
    folder.refuses("explain --worksheets w.svg", &(puzzles(3) + "4\nRGB\n"), "no worksheets");
    folder.does("explain --worksheets many.html", &puzzles(201));
    assert_eq!(folder.text("many.html").matches("<svg").count(), 201);
    let nets = answer("generate tower-balanced 400 --puzzles 60", "");
    folder.refuses("cubes --picture nets.html", &nets, "nothing was written");
}

#[test]
fn no_cell_of_a_table_is_a_formula() {
    let table = answer("cubes", r#"[["=1+1", "@SUM(A1)", "+x", "-x", "-5", "'=2"]]"#);
    assert_eq!(table.lines().nth(1), Some(r#"1,1,"'=1+1","'@SUM(A1)","'+x","'-x",-5,"''=2""#));
    assert_eq!(answer("cubes", &table), table);
}

#[test]
fn a_stop_leaves_no_formula() {
    let (folder, cubes) = (Folder::with(&[]), answer("generate tower-balanced 512", ""));
    let ran = folder.run("arrange --box 4x4x4 --touching match --cnf f.cnf --time-limit 0.05", &cubes);
    assert_eq!((ran.code, &*folder.names()), (3, ""));
}

#[test]
fn a_long_line_of_cubes_is_read_a_cube_at_a_time() {
    let line = "RGBYRG ".repeat(5000);
    assert_eq!(answer("repaint", &line), "0\n");
    assert!(run("tower", &line).err.contains("512"));
    assert!(run("repaint", line + "RGB").err.contains("3 letters"));
}

#[test]
fn a_batch_goes_on_after_a_repair_that_is_impossible() {
    let ran = run("repair --solutions 2 --keep-going", format!("1\nRRRRRR\n{}", puzzles(1)));
    assert!(
        ran.code == 2 && ran.out.lines().count() == 2 && ran.err.contains("dataset 1"),
        "{}{}",
        ran.out,
        ran.err
    );
}
