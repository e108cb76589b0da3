//! What goes back to the page besides replies: progress, and messages for the visitor.

use cubewright::{Budget, Remedy, read};
use wasm_bindgen::prelude::*;

/// A reply, or a message for the visitor.
pub type Reply<T> = Result<T, String>;

#[wasm_bindgen]
extern "C" {
    /// Unknown figures are NaN.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(nodes: f64, share: f64, lower: f64, upper: f64);
}

pub fn budget() -> Budget {
    Budget::new().on_progress(|progress| {
        let (lower, upper) =
            progress.bounds.map_or((f64::NAN, f64::NAN), |(lower, upper)| (lower as f64, upper as f64));
        report_progress(progress.nodes as f64, progress.share.unwrap_or(f64::NAN), lower, upper);
    })
}

pub fn message(error: impl ToString) -> String {
    error.to_string()
}

/// A reader's error, with its remedy in terms of the page's fields.
pub fn unreadable(error: read::Error) -> String {
    let line = error.line().map(|line| format!("line {line}: ")).unwrap_or_default();
    let found = error
        .found()
        .filter(|found| !found.is_empty())
        .map(|found| format!("at: {}", cubewright::printable(found)));
    let expected = error.expected().map(|expected| format!("expected {expected}"));
    let remedy = match error.remedy() {
        Some(Remedy::SetOrder) => Some("The face order field sets the order.".into()),
        Some(Remedy::ChoosePairsOr(order)) => {
            Some(format!("As the face order, enter pairs for the first reading or {order} for the second."))
        }
        Some(Remedy::UnsetOrder) => Some("Empty the face order field.".into()),
        Some(Remedy::GiveShape) => Some("A shape in the shape field takes the place of a size.".into()),
        _ => None,
    };
    [Some(line + error.cause()), found, expected, remedy].into_iter().flatten().collect::<Vec<_>>().join("\n")
}
