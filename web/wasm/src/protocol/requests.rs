//! What the page asks.

crossing! {
    #[serde(tag = "call", rename_all = "lowercase")]
    pub enum EditorRequest {
        Geometry,
        Read { puzzle: Puzzle },
        Palette { puzzle: Puzzle },
        Swatch { palette: Vec<Paint>, label: String },
        Edit { puzzle: Puzzle, change: Change },
        Stand { puzzle: Puzzle, game: Game },
        Disguise { puzzle: Puzzle },
    }

    #[serde(tag = "call", rename_all = "lowercase")]
    pub enum SolverRequest {
        Solve { puzzle: Puzzle },
        Count { puzzle: Puzzle, count: String },
        Answers { puzzle: Puzzle },
        Unsolvable { puzzle: Puzzle },
        Towers { puzzle: Puzzle, first: Vec<String>, from: usize },
        Obstacle { puzzle: Puzzle },
        Repair { puzzle: Puzzle },
        /// Each cube's front, right, back and left. No rows say that there is no tower.
        Mark { puzzle: Puzzle, rows: Vec<[String; 4]> },
        Explain { puzzle: Puzzle },
        /// `name` goes on the sheets of each puzzle that has none in the text.
        Print { puzzle: Puzzle, name: Option<String>, handout: Handout, paper: Paper },
        Design { order: Order },
        Hint { puzzle: Puzzle, game: Game },
        /// Each character of `bytes` is one byte of a file, which is UTF-8 unless an encoding is named.
        #[serde(rename_all = "camelCase")]
        Open { bytes: String, is_shape: bool, encoding: Option<String> },
    }

    #[derive(Copy, PartialEq)]
    #[serde(rename_all = "lowercase")]
    pub enum Job {
        Tower,
        Arrange,
        Repaint,
        Block,
    }

    /// What the visitor has entered for one job.
    pub struct Puzzle {
        pub job: Job,
        pub text: String,
        /// The face order, or nothing for the job's own.
        pub faces: String,
        pub dataset: usize,
        pub mirrors: bool,
        pub max: bool,
        pub table: bool,
        /// Layered text, or nothing for a box.
        pub shape: String,
        pub rules: BoxRules,
        /// The swatches. A label that is here keeps its colour.
        pub palette: Vec<Paint>,
    }

    /// The rules of `arrange`, as the tool spells them.
    #[serde(rename_all = "camelCase")]
    pub struct BoxRules {
        pub size: [u32; 3],
        pub sides: String,
        pub ends: String,
        pub touching: String,
        /// Six labels with commas between them, in order `FRBLUD`, or nothing.
        pub target: String,
        pub in_order: bool,
    }

    #[derive(PartialEq)]
    pub struct Paint {
        pub label: String,
        pub fill: String,
        pub ink: String,
    }

    #[derive(Default)]
    pub struct Game {
        /// Each cube's turns since the start. One that is untouched has none.
        pub turns: Vec<Option<String>>,
        pub hint: Option<Hint>,
    }

    pub struct Hint {
        pub cube: usize,
        /// The turns from the start that the cube should end with.
        pub goal: String,
        /// Whether the player had already moved it.
        pub undoes: bool,
    }

    /// Faces are numbered top, bottom, front, back, left, right.
    #[serde(tag = "kind", rename_all = "lowercase")]
    pub enum Change {
        Paint { cube: usize, face: usize, label: String },
        Add { label: String },
        Remove { cube: usize },
        Supply { cube: usize, supply: Option<String> },
        Resize { size: [u32; 3] },
    }

    /// Puzzles to design.
    #[derive(Copy)]
    pub struct Order {
        pub cubes: usize,
        #[cfg_attr(test, ts(type = "'easy' | 'medium' | 'hard'"))]
        pub difficulty: cubewright_solve::tower::Difficulty,
        pub seed: u32,
        pub puzzles: usize,
        pub unsolvable: usize,
    }

    #[derive(Copy)]
    #[serde(rename_all = "camelCase")]
    pub enum Handout {
        Nets,
        NetsWithSolution,
        Worksheet,
        Key,
        Layers,
    }

    #[derive(Copy)]
    pub enum Paper {
        A4,
        Letter,
    }
}
