//! What a user can do about an error, a warning or a result.

use crate::{FaceOrder, Job};

/// A next step that depends on the controls at hand. The library never words one, since a command line
/// has flags where a page has fields and a program has arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Remedy {
    /// Set a face order.
    SetOrder,
    /// Set one of these two face orders.
    ChooseOrder(FaceOrder, FaceOrder),
    /// Set the face order in which the cubes are a published puzzle, or its mirror image, or the one that was assumed.
    ChoosePublished([FaceOrder; 3]),
    /// Set the order `pairs` to read pairs of opposite faces, or this order to read six columns.
    ChoosePairsOr(FaceOrder),
    /// Leave the face order unset.
    UnsetOrder,
    /// Give a shape in place of a size.
    GiveShape,
    /// Stop asking for the contest's exact format.
    UnsetStrict,
    /// Ask for the smallest obstacle.
    FindObstacle,
    /// Have the cubes written as a formula for a SAT solver.
    WriteFormula,
    /// Give a box a rule or a target.
    GiveRule,
    /// Ask a batch, which answers each of several datasets.
    AskEach,
    /// Give a path, since what was taken for the cubes may be the name of a file.
    GivePath,
    /// Say whether gaps and titles separate puzzles.
    SettlePuzzles,
    /// Say whether the first row is a header.
    SettleHeader,
    /// Say that there is no header, or that there is one and which face order it stands for.
    SettleHeaderAndOrder,
    /// Have each label and row taken literally.
    AsTyped,
    /// Ask `repair` for the colours of unknown faces, or have the labels taken literally.
    RepairOrAsTyped,
    /// Name the text's encoding.
    SetEncoding,
    /// Write one cube a line, which is always read. `cubes` shows how it is read for this job.
    WritePlainly(Job),
    /// Ask for the fewest faces to repaint, or the colours of unknown ones.
    Repair,
}
