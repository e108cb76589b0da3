//! `--picture`, through the binary.
#![cfg(all(feature = "cli", feature = "render"))]

use crate::common::{answer, balanced_tower, run};
use std::collections::BTreeMap;

/// The files that a command draws, by name.
fn drawn(arguments: &str, extension: &str, input: &str) -> BTreeMap<String, Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    let printed = answer(&format!("{arguments} --picture {}/p.{extension}", folder.path().display()), input);
    assert_eq!(printed, answer(arguments, input));
    let files = std::fs::read_dir(folder.path()).unwrap().map(Result::unwrap);
    files.map(|file| (file.file_name().into_string().unwrap(), std::fs::read(file.path()).unwrap())).collect()
}

fn svg(arguments: &str, input: &str) -> String {
    String::from_utf8(drawn(arguments, "svg", input).into_values().flatten().collect()).unwrap()
}

#[test]
fn each_drawing_matches_its_snapshot() {
    let many = "a b c d e f\nb a c d e f\n".repeat(5);
    for (name, arguments, input) in [
        ("repaint", "repaint tests/cases/judge/repaint-new-target.in", ""),
        ("repaint-many", "repaint", &many),
        ("tower", "tower samples/instant-insanity.in", ""),
        ("tower-none", "tower tests/cases/judge/tower-none.in", ""),
        ("gallery", "tower samples/instant-insanity.in --all", ""),
        ("obstacle", "obstacle samples/unsolvable.in", ""),
        ("shape", "block samples/mixed-dice.in --shape samples/arch.txt", ""),
        ("huge-box", "block", "1000x2x50\n1 2 3 4 5 6"),
        ("arrange", "arrange samples/mutando.in --box 2x2x1 --sides uniform --ends uniform", ""),
        ("explain", "explain samples/instant-insanity.in", ""),
        ("same", "same samples/instant-insanity.in", ""),
        ("nets", "design --cubes 3 --seed 1", ""),
    ] {
        insta::assert_snapshot!(name, svg(arguments, input));
    }
}

#[test]
fn several_datasets_give_pages_or_numbered_files() {
    let three = "1\na b c d e f\n".repeat(3);
    assert!(drawn("repaint", "svg", &three).keys().eq(["p-2.svg", "p-3.svg", "p.svg"]));
    let pngs = drawn("repaint", "PNG", &three);
    assert!(pngs.len() == 3 && pngs.values().all(|bytes| bytes.starts_with(b"\x89PNG")));
    assert!(String::from_utf8_lossy(&drawn("repaint", "pdf", &three)["p.pdf"]).contains("/Count 3"));
    assert_eq!(
        String::from_utf8_lossy(&drawn("repaint", "html", &three)["p.html"]).matches("<svg").count(),
        3
    );
}

#[test]
fn nets_are_at_true_size_with_the_solution_on_its_own_page() {
    let pdf = String::from_utf8_lossy(&drawn("design --cubes 5 --seed 1 --paper letter", "pdf", "")["p.pdf"])
        .into_owned();
    assert!(pdf.contains("/Count 3") && pdf.contains("0 0 612 792"));
}

#[test]
fn labels_stay_text() {
    let input = format!("'<script>alert(1)</script>' '\"/><g' & ]]> \x01 {}\n", "w".repeat(256))
        .replace("]]>", "']]>'");
    let page = svg("tower", &input);
    assert!(
        !page.contains("<script") && !page.contains("<g") && !page.contains('\x01') && page.contains("&lt;")
    );
    assert!(drawn("tower", "png", &input)["p.png"].starts_with(b"\x89PNG"));
}

#[test]
fn a_character_that_no_font_has_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let warning = |label: &str| {
        run(&format!("repaint --picture {}/p.png", folder.path().display()), format!("{label} b c d e f")).err
    };
    assert!(warning("\u{10fffd}").contains("no font") && warning("é").is_empty());
}

#[test]
fn a_picture_that_cannot_be_saved_is_refused_before_the_search() {
    for path in ["p.gif", "p", "no-such-folder/p.svg"] {
        let ran = run(&format!("tower --picture {path}"), balanced_tower(200));
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(path), "{}", ran.err);
    }
}
