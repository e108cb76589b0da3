//! The library's remedies, in terms of the tool's flags or Python's keywords.

use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Job, Remedy};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Controls {
    Flags,
    Keywords,
}

impl Controls {
    /// `None` where these controls can do nothing.
    pub fn worded(self, remedy: Option<Remedy>) -> Option<String> {
        let controls = if self == Controls::Flags { "flags" } else { "keywords" };
        Some(match (remedy?, self) {
            (Remedy::SetOrder, _) => say!("remedy-set-order", controls),
            (Remedy::ChooseOrder(first, second), _) => say!("remedy-choose-order", controls, first, second),
            (Remedy::ChoosePublished([order, mirrored, assumed]), _) => {
                say!("remedy-choose-published", controls, order, mirrored, assumed)
            }
            (Remedy::ChoosePairsOr(order), _) => say!("remedy-choose-pairs", controls, order),
            (Remedy::UnsetOrder, _) => say!("remedy-unset-order", controls),
            (Remedy::UnsetStrict, _) => say!("remedy-unset-strict", controls),
            (Remedy::GiveRule, _) => say!("remedy-give-rule", controls),
            (Remedy::SettlePuzzles, _) => say!("remedy-settle-puzzles", controls),
            (Remedy::SettleHeader, _) => say!("remedy-settle-header", controls),
            (Remedy::WritePlainly(job), _) => {
                // `cubes` shows what was read only if it reads as the job does.
                let option = match job {
                    Job::Repaint => " --as repaint",
                    Job::Arrange => " --as arrange",
                    _ => "",
                };
                say!("remedy-write-plainly", controls, option)
            }
            (Remedy::SettleHeaderAndOrder, _) => say!("remedy-settle-header-and-order", controls),
            (Remedy::AsTyped, _) => say!("remedy-as-typed", controls),
            (Remedy::RepairOrAsTyped, _) => say!("remedy-repair-or-as-typed", controls),
            (Remedy::SetEncoding, _) => say!("remedy-set-encoding", controls),
            (Remedy::Repair, _) => say!("remedy-repair", controls),
            (Remedy::GiveShape, Controls::Flags) => Phrase("remedy-give-shape").into(),
            (Remedy::FindObstacle, Controls::Flags) => Phrase("remedy-find-obstacle").into(),
            (Remedy::WriteFormula, Controls::Flags) => Phrase("remedy-write-formula").into(),
            (Remedy::AskEach, Controls::Keywords) => Phrase("remedy-ask-each").into(),
            (Remedy::GivePath, Controls::Keywords) => Phrase("remedy-give-path").into(),
            _ => return None,
        })
    }

    /// An error with its remedy under it.
    pub fn error(self, message: impl ToString, remedy: Option<Remedy>) -> String {
        match self.worded(remedy) {
            Some(remedy) => say!("with-hint", message = message.to_string(), remedy),
            None => message.to_string(),
        }
    }

    /// The message after the number of its dataset, which Python calls a puzzle.
    pub fn in_dataset(self, message: String, dataset: Option<usize>) -> String {
        match (dataset, self) {
            (None, _) => message,
            (Some(number), Controls::Flags) => say!("at-dataset", number, message),
            (Some(number), Controls::Keywords) => say!("at-puzzle", number, message),
        }
    }
}
