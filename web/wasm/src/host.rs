//! What goes back to the page besides replies: progress, and messages for the visitor.

use cubewright_core::Budget;
use wasm_bindgen::prelude::*;

/// A reply, or a message for the visitor.
pub type Reply<T> = Result<T, String>;

#[cfg(feature = "solver")]
#[wasm_bindgen]
extern "C" {
    /// Unknown figures are NaN.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(nodes: f64, share: f64, lower: f64, upper: f64);

    /// The next dataset's answer.
    #[wasm_bindgen(js_name = reportAnswer)]
    pub fn report_answer(answer: &str);
}

#[cfg(not(feature = "solver"))]
fn report_progress(_nodes: f64, _share: f64, _lower: f64, _upper: f64) {}

#[cfg(not(feature = "solver"))]
pub fn report_answer(_answer: &str) {}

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
