//! The library's remedies, in terms of this tool's flags.

use crate::messages::{Phrase, say};
use crate::{Remedy, Warning};

pub fn worded(remedy: Remedy) -> String {
    let controls = "flags";
    match remedy {
        Remedy::SetOrder => say!("remedy-set-order", controls),
        Remedy::UseOrder(order) => say!("remedy-use-order", controls, order),
        Remedy::ChoosePairsOr(order) => {
            say!("remedy-choose-pairs", controls, order)
        }
        Remedy::UnsetOrder => say!("remedy-unset-order", controls),
        Remedy::GiveShape => Phrase("remedy-give-shape").into(),
        Remedy::UnsetStrict => say!("remedy-unset-strict", controls),
        Remedy::FindObstacle => Phrase("remedy-find-obstacle").into(),
        Remedy::WriteFormula => Phrase("remedy-write-formula").into(),
    }
}

/// A message with its remedy after it.
pub fn after(message: impl ToString, separator: &str, remedy: Option<Remedy>) -> String {
    [Some(message.to_string()), remedy.map(worded)].into_iter().flatten().collect::<Vec<_>>().join(separator)
}

/// A warning with its line, or else its dataset, and its remedy.
pub fn warning_in(file: &str, warning: &Warning, dataset: Option<usize>) -> String {
    let message = match (warning.line(), dataset) {
        (Some(line), _) => format!("{file}:{line}: {warning}"),
        (None, Some(number)) => say!("at-dataset", number, message = warning.to_string()),
        (None, None) => warning.to_string(),
    };
    after(message, "; ", warning.remedy())
}

/// An error with its remedy under it.
pub fn hinted(message: String, remedy: Option<Remedy>) -> String {
    remedy.map(|remedy| say!("with-hint", message, remedy = worded(remedy))).unwrap_or(message)
}
