//! What differs on Windows and macOS. `.ci/platforms` runs the tests that need Windows itself.
#![cfg(feature = "cli")]

use crate::common::{answer, run, run_in};
use std::path::Path;

const KOREAN: &str = "빨강 빨강 초록 빨강 파랑 🟨\n🟨 초록 파랑 초록 빨강 파랑\n초록 빨강 🟨 파랑 빨강 🟨\n빨강 🟨 초록 파랑 초록 🟨\n";

/// What `>` saves in Windows PowerShell: output taken to be in the console's code page, as UTF-16 with CRLF.
fn redirected(output: &str, code_page: &'static encoding_rs::Encoding) -> Vec<u8> {
    let text = format!("\u{feff}{}", code_page.decode(output.as_bytes()).0.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_result_survives_powershell() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("cubes.txt"), KOREAN).unwrap();
    for job in [
        "tower",
        "tower --all",
        "repaint --faces FRBLUD",
        "obstacle",
        "repair",
        "arrange --box 2x2x1 --sides uniform",
    ] {
        let json = answer(&format!("{job} --json --lang ko"), KOREAN);
        for code_page in [encoding_rs::EUC_KR, encoding_rs::WINDOWS_1252] {
            let ran = run_in(folder.path(), "verify cubes.txt -", redirected(&json, code_page));
            assert_eq!(ran.code, 0, "{job}: {}{}", ran.out, ran.err);
        }
    }
    let result: serde_json::Value = serde_json::from_str(&answer("tower --json", KOREAN)).unwrap();
    assert!(["빨강", "🟨"].iter().all(|label| result.to_string().contains(label)));
}

#[test]
fn letters_that_became_question_marks_are_named_as_the_cause() {
    let piped = |text: &str| text.replace(|c: char| !c.is_ascii(), "?");
    for job in ["tower", "repaint", "repair"] {
        let all = run(job, piped(KOREAN));
        assert_eq!((all.code, &*all.out), (2, ""));
        let some = run(job, piped(&KOREAN.replace('🟨', "yellow")));
        let initials = run(job, piped("빨 빨 초 빨 파 노\n노 초 파 초 빨 파\n"));
        assert!([all, some, initials].iter().all(|ran| ran.err.contains("PowerShell")), "{job}");
    }
    assert!(!run("repair samples/lost-cube.in", "").err.contains("PowerShell"));
}

#[test]
fn merge_expands_wildcards_itself() {
    let merge = |files: &str| run_in(Path::new("tests/formats"), &format!("merge {files}"), "");
    let whole = answer("tower tests/formats/parts-3/tower.in", "");
    assert_eq!([merge("parts-3/*.json").out, merge("parts-3/?.json").out], [&*whole; 2]);
    assert!(merge("part-*.json").err.contains("cannot read part-*.json"));
}

#[cfg(windows)]
#[test]
fn a_file_that_a_viewer_has_open_is_refused_before_the_search() {
    use std::os::windows::fs::OpenOptionsExt;
    const OTHERS_MAY_READ: u32 = 1;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tower.svg");
    std::fs::write(&path, "old").unwrap();
    let viewer = std::fs::File::options().read(true).share_mode(OTHERS_MAY_READ).open(&path).unwrap();
    let ran = run_in(folder.path(), "tower --picture tower.svg", KOREAN);
    assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains("has it open"), "{}", ran.err);
    drop(viewer);
    assert_eq!(run_in(folder.path(), "tower --picture tower.svg", KOREAN).code, 0);
}
