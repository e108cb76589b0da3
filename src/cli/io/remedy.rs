//! The library's remedies, in terms of this tool's flags.

use crate::messages::{Phrase, say};
use crate::{Remedy, Warning};

pub fn worded(remedy: Remedy) -> String {
    match remedy {
        Remedy::SetOrder => Phrase("faces-sets-face-order").into(),
        Remedy::UseOrder(order) => say!("try-faces", order),
        Remedy::ChoosePairsOr(order) => {
            say!("faces-pairs-gives-first-reading", order)
        }
        Remedy::UnsetOrder => Phrase("leave-out-faces").into(),
        Remedy::GiveShape => Phrase("shape-gives-shape-place-size").into(),
        Remedy::UnsetStrict => Phrase("without-strict-other-layouts-sizes").into(),
        Remedy::FindObstacle => Phrase("cubewright-explain-shows-why-cubewright").into(),
        Remedy::WriteFormula => Phrase("cubewright-explain-goes-through-cases").into(),
    }
}

/// A message with its remedy after it.
pub fn after(message: impl ToString, separator: &str, remedy: Option<Remedy>) -> String {
    [Some(message.to_string()), remedy.map(worded)].into_iter().flatten().collect::<Vec<_>>().join(separator)
}

/// A warning with its line, or else its dataset, and its remedy.
pub fn warning_in(file: &str, warning: &Warning, dataset: Option<usize>) -> String {
    let place = match (warning.line(), dataset) {
        (Some(line), _) => format!("{file}:{line}: "),
        (None, Some(dataset)) => format!("{} ", say!("dataset-prefix", number = dataset)),
        (None, None) => String::new(),
    };
    after(format!("{place}{warning}"), "; ", warning.remedy())
}
