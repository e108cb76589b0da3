//! What the page gets back.

use super::Paint;
use std::collections::BTreeMap;

crossing! {
    /// CSS transforms that carry a panel to each face, and that undo each rotation.
    pub struct Geometry {
        pub faces: Vec<String>,
        pub undo: BTreeMap<String, String>,
    }

    #[derive(Copy, PartialEq)]
    #[serde(rename_all = "lowercase")]
    pub enum Field {
        Text,
        Faces,
        Size,
        Shape,
        Supply,
        Rules,
        Target,
    }

    /// An error or a warning, and the field that it is about.
    #[serde(rename_all = "camelCase")]
    pub struct Remark {
        pub field: Field,
        pub is_error: bool,
        /// The library's sentence, or nothing where the cure says it all.
        pub cause: String,
        pub line: Option<u32>,
        pub found: Option<String>,
        pub expected: Option<String>,
        pub cure: Option<Cure>,
        /// What a doubtful text may mean.
        pub choices: Vec<Choice>,
    }

    /// One reading, with the text and the face order that give it beyond doubt.
    pub struct Choice {
        pub meaning: Meaning,
        /// The label or the face order that the meaning speaks of.
        pub value: String,
        pub text: String,
        pub faces: String,
    }

    #[derive(Copy)]
    #[serde(rename_all = "camelCase")]
    #[allow(clippy::enum_variant_names, reason = "each is the key of its words on the page")]
    pub enum Meaning {
        MeansOrder,
        MeansOwnOrder,
        MeansOnePuzzle,
        MeansSeveral,
        MeansHeader,
        MeansCube,
        MeansRemark,
        MeansLabel,
        MeansAsTyped,
        MeansLeftOut,
        MeansSupply,
        MeansNote,
    }

    /// A next step, which the page words in terms of its own controls.
    #[serde(tag = "kind", rename_all = "camelCase")]
    pub enum Cure {
        SetOrder,
        GiveSize,
        GiveSixLabels,
        WritePlainly,
    }

    pub struct Net {
        pub faces: Vec<Paint>,
        pub supply: Option<String>,
    }

    #[derive(Default)]
    #[serde(rename_all = "camelCase")]
    pub struct Reading {
        pub datasets: usize,
        pub cubes: usize,
        /// The first of the chosen dataset's cubes, if the text can be read.
        pub nets: Option<Vec<Net>>,
        /// The size of a box of dice.
        pub size: Option<[u32; 3]>,
        /// What is asked of the cubes, as a sentence.
        pub question: String,
        /// The face of each of a line's labels, unless the text itself names them.
        pub columns: Option<String>,
        /// What the reader made of the text's layout.
        pub decisions: Vec<String>,
        /// Whether the text is an input of the tower's contest, whose judge counts otherwise than puzzle makers.
        pub is_contest: bool,
        /// Whether a tower has faces of unknown colour.
        pub has_unknown: bool,
        pub remarks: Vec<Remark>,
    }

    #[serde(rename_all = "camelCase")]
    pub struct Edited {
        pub text: String,
        /// Whether the text had to be written afresh, in the job's own face order.
        pub is_rewritten: bool,
    }

    #[serde(rename_all = "camelCase")]
    pub struct Standing {
        pub pieces: Vec<Piece>,
        pub clashes: usize,
        /// Whether no two cubes share a colour, so that any stack is a tower.
        pub is_trivial: bool,
        /// The game's turns, shortened.
        pub turns: Vec<Option<String>>,
        /// What is left to do of the hint.
        pub advice: Option<Advice>,
    }

    pub struct Advice {
        pub held: String,
        pub moves: Vec<String>,
    }

    /// A cube in its place, turned as the answer has it.
    pub struct Piece {
        /// The cube's position in the input, or the die's kind.
        pub cube: usize,
        /// To the right, to the back and up.
        pub cell: [u32; 3],
        pub faces: Vec<Paint>,
        /// The faces that clash, or are to be repainted.
        pub marked: Vec<usize>,
        pub turn: String,
        /// How to hold it, unless it is hidden.
        pub held: Option<String>,
    }

    #[serde(rename_all = "camelCase")]
    pub struct Solved {
        pub is_solvable: bool,
        pub headline: String,
        pub pieces: Vec<Piece>,
        /// Whether there are more pieces than are given.
        pub is_partial: bool,
        /// What every cube is repainted to.
        pub target: Option<Vec<Paint>>,
        /// The published puzzle that has these cubes.
        pub known_as: Option<String>,
        /// The one that they would be, but for a face or two or a lost cube.
        pub nearly: Option<String>,
        pub picture: String,
        pub text: String,
    }

    #[serde(rename_all = "camelCase")]
    pub struct Towers {
        pub towers: Vec<Vec<Piece>>,
        pub has_more: bool,
    }

    pub struct Obstacle {
        pub cubes: Vec<usize>,
        pub reason: Option<String>,
        pub picture: String,
    }

    pub struct Repair {
        pub headline: String,
        /// The mended cubes, with the faces that change marked.
        pub cubes: Vec<Piece>,
        /// The same as input.
        pub mended: String,
        pub text: String,
    }

    pub struct Explanation {
        pub pages: Vec<String>,
        pub text: String,
    }
}
