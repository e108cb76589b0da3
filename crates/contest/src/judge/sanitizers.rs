//! What the address and undefined-behaviour sanitizers say of a line of the contestant's own source.

use super::source::Source;
use crate::run::Finding;
use cubewright_core::messages::say;
use cubewright_core::printable;

/// The worst in a run's standard error. A report with no such line may be the sanitizer's own trouble, and is passed over.
pub fn finding(report: &str, source: &Source) -> Option<Finding> {
    let line_in = |text: &str| {
        let digits = text
            .split_once(&format!("{}:", source.language.file))?
            .1
            .split(|c: char| !c.is_ascii_digit())
            .next()?;
        digits.parse::<usize>().ok()
    };
    let at = |line: usize, fault: String, writes: bool| {
        let code = printable(source.text.lines().nth(line.checked_sub(1)?)?.trim()).into_owned();
        Some(Finding { cause: say!("sanitizer-line", path = source.name, line, fault, code), writes })
    };
    let of_memory = report.split_once("ERROR: AddressSanitizer: ").and_then(|(_, report)| {
        let kind = report.split([' ', '\n', ':']).next()?;
        let (is_overflow, writes) = (kind.contains("buffer-"), report.contains("\nWRITE of size"));
        let is_string = ["scanf", "strcpy", "gets"].iter().any(|function| report.contains(function));
        let fault = if is_overflow {
            say!("sanitizer-outside-array", writes, is_string)
        } else {
            say!("sanitizer-memory", kind = printable(kind))
        };
        // The sanitizer's own frames are larger, so it runs out of stack where the program would not.
        if kind == "stack-overflow" {
            return None;
        }
        at(line_in(report)?, fault, writes && is_overflow)
    });
    of_memory.or_else(|| {
        report.lines().find_map(|line| {
            let (place, detail) = line.split_once(": runtime error: ")?;
            let is_overflow = detail.starts_with("signed integer overflow");
            at(line_in(place)?, say!("sanitizer-undefined", is_overflow, detail = printable(detail)), false)
        })
    })
}
