//! The commands and their options. The comments here are the text of `--help`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use cubewright_answer::ask::Target;
use cubewright_answer::picture::Paper;
use cubewright_answer::report::Style;
use cubewright_contest as contest;
use cubewright_core::{Budget, FaceOrder, Job};
use cubewright_read as read;
use cubewright_solve::arrange;
use cubewright_solve::tower::{Count, Difficulty, Part, Reason};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

const AFTER_HELP: &str = "\
Examples:
  cubewright tower cubes.txt --show
  cubewright design --puzzles 30 --worksheets sheets.pdf --key key.pdf
  cubewright stress 1041 solution.cpp
  cubewright tower --help

Exit codes:
  0  answered
  1  verify rejected or could not confirm something, or stress found a fault
  2  bad input or usage, or a file that cannot be read or written
  3  stopped by the time limit or Ctrl-C; the result so far is given as bounds";

/// Exact, checkable answers about labelled cubes under their 24 rotations
#[derive(Parser)]
#[command(name = "cubewright", version, after_help = AFTER_HELP)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// The language of sentences: en, or ko for 한국어 [default: the locale's on a terminal, otherwise en]
    #[arg(long, global = true, value_name = "LANGUAGE", display_order = 900)]
    pub lang: Option<cubewright_core::Language>,
    /// Give no notes or progress
    #[arg(long, global = true, display_order = 901)]
    pub quiet: bool,
}

// Building the options of every command would be a large part of a small run.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Repaint the fewest faces so that all cubes are identical
    #[command(
        after_help = "A line lists a cube's front, right, top, bottom, left and back: face order FRUDLB.\n\nExamples:\n  cubewright repaint cubes.txt\n  cubewright repaint cubes.csv --mirrors --show"
    )]
    Repaint(Repaint),
    /// Stack cubes so that no side repeats a colour, and count the ways
    #[command(
        after_help = "A line lists a cube's front, right, back, left, top and bottom: face order FRBLUD.\n\nExamples:\n  echo RRGRBY YGBGRB GRYBRY RYGBGY | cubewright tower --show\n  cubewright tower puzzle.txt --count graph --picture puzzle.png"
    )]
    Tower(Tower),
    /// Build a solid of dice that shows the least sum
    #[command(
        after_help = "A line lists a die's front, right, bottom, top, left and back: face order FRDULB.\n\nExamples:\n  echo 3 1 2 3 4 5 6 | cubewright block\n  cubewright block dice.txt --shape castle.vox --show"
    )]
    Block(Block),
    /// Fill a box so that its faces obey a rule, and count the ways
    #[command(
        after_help = "A line lists a cube's front, right, back, left, top and bottom: face order FRBLUD.\n\nExamples:\n  cubewright arrange cubes.txt --box 2x2x1 --sides uniform --ends uniform --show\n  cubewright catalogue mayblox | cubewright arrange --box 2x2x2 --target 1,2,3,4,5,6 --touching match"
    )]
    Arrange(Arrange),
    /// Tell which published puzzle this is, or whether two are the same
    #[command(
        after_help = "A line lists a cube's front, right, back, left, top and bottom: face order FRBLUD.\n\nExamples:\n  cubewright same mine.txt yours.txt --show\n  cubewright same mine.txt"
    )]
    Same(Same),
    /// Show the cubes as they are read, or print nets to fold
    #[command(
        after_help = "Every command reads the table that it prints, with no guess.\n\nExamples:\n  cubewright cubes puzzles.txt --show\n  cubewright cubes nets.txt > cubes.csv\n  cubewright cubes puzzle.txt --picture nets.pdf --edge 40 --title \"My puzzle\""
    )]
    Cubes(Listing),
    /// List the published puzzles, or print one as input
    #[command(after_help = "Example:\n  cubewright catalogue mutando | cubewright tower --show")]
    Catalogue {
        /// A puzzle from the list
        name: Option<String>,
        /// Print a JSON object for each puzzle, one a line
        #[arg(long)]
        json: bool,
    },
    /// Mark people's towers, or confirm a --json result
    #[command(
        after_help = "Exit 0 means that every claim was confirmed.\n\nExamples:\n  cubewright tower puzzle.txt --json | cubewright verify puzzle.txt -\n  cubewright tower tall.txt --json --proof tall.proof > tall.json\n  cubewright verify tall.txt tall.json --proof tall.proof\n  cubewright verify class.txt answers.csv"
    )]
    Verify(Verify),
    /// Find the fewest cubes of a tower that cannot be stacked
    #[command(
        after_help = "A line lists a cube's front, right, back, left, top and bottom: face order FRBLUD.\n\nExample:\n  cubewright obstacle puzzle.txt --show --cnf obstacle.cnf"
    )]
    Obstacle(Obstacle),
    /// Mend a tower with the least paint, or recover a lost cube
    #[command(
        after_help = "`?` is a face of unknown colour. A line lists a cube's front, right, back, left, top and bottom: face order FRBLUD.\n\nExamples:\n  cubewright repair puzzle.txt --show\n  cubewright repair puzzle.txt --solutions 1 --picture repair.png"
    )]
    Repair(Repair),
    /// Work out a tower by the graph method, step by step
    #[command(
        after_help = "A line lists a cube's front, right, back, left, top and bottom: face order FRBLUD.\n\nExamples:\n  cubewright explain puzzle.txt --picture solution.pdf\n  cubewright explain puzzles.txt --worksheets sheets.pdf --key key.pdf"
    )]
    Explain(Explain),
    /// Make a tower puzzle, or a set with worksheets for a class
    #[command(
        after_help = "Examples:\n  cubewright design --cubes 5 --difficulty hard --picture nets.pdf\n  cubewright design --puzzles 30 --unsolvable 7 --worksheets sheets.pdf --key key.pdf"
    )]
    Design(Design),
    /// Tally all puzzles of N different cubes by their solutions
    #[command(after_help = "Example:\n  cubewright census --cubes 4")]
    Census {
        /// The number of cubes and colours, from 3 to 6
        #[arg(long, value_name = "N")]
        cubes: usize,
    },
    /// Find an input that your solution gets wrong, and say why
    #[command(
        after_help = "Examples:\n  cubewright stress 1041 solution.cpp\n  cubewright stress tower --seed 7 -- python3 solution.py"
    )]
    Stress(Stress),
    /// Write a set of contest tests as NAME.in and NAME.out
    #[command(after_help = "Example:\n  cubewright tests block --out test && oj test -d test -c ./a.out")]
    Tests(Tests),
    /// Add up the --json results of a search made with `tower --part`
    #[command(
        after_help = "Example:\n  cubewright tower tall.txt --part 1/2 --json > 1.json\n  cubewright tower tall.txt --part 2/2 --json > 2.json\n  cubewright merge 1.json 2.json"
    )]
    Merge(Merge),
    /// Print a seeded random input of one of the benchmark's families
    #[command(after_help = format!("Families:\n{}\n\nExample:\n  cubewright generate tower-balanced 8 --puzzles 1000 | cubewright tower --first", cubewright_solve::generate::families()))]
    Generate(Generate),
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Manual,
}

#[derive(Args)]
pub struct Reading {
    /// The input's face order: an arrangement of UDFBLR, or `pairs` for FBRLUD
    #[arg(long, value_name = "ORDER")]
    faces: Option<FaceOrder>,
    /// Whether blank lines, comments and titles separate puzzles [default: as the cubes suggest]
    #[arg(long, value_name = "HOW_MANY", value_parser = one_of(&[false, true], |many| if many { "many" } else { "one" }))]
    puzzles: Option<bool>,
    /// Whether the first row is a header [default: as its words suggest]
    #[arg(long, value_name = "IS_THERE", value_parser = one_of(&[true, false], |yes| if yes { "yes" } else { "no" }))]
    header: Option<bool>,
    /// Take each label and row literally: capitals count, `?` is a colour, and no slip is looked for
    #[arg(long)]
    as_typed: bool,
    /// The input's encoding, such as euc-kr or windows-1252 [default: UTF-8, or what a byte order mark says]
    #[arg(long, value_name = "NAME")]
    encoding: Option<read::Encoding>,
}

impl Reading {
    pub fn options(&self) -> read::Options {
        read::Options::new()
            .faces(self.faces)
            .several(self.puzzles)
            .header(self.header)
            .as_typed(self.as_typed)
            .encoding(self.encoding)
    }
}

#[derive(Args)]
pub struct Listing {
    /// The input, or `-` for standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Read it as this job does, with its face order and its limits
    #[arg(long = "as", value_name = "JOB", default_value = "tower", value_parser = one_of(&[Job::Tower, Job::Repaint, Job::Arrange], Job::name))]
    pub job: Job,
    #[command(flatten)]
    pub reading: Reading,
    /// Also say how: the layout, the face order, the lines skipped, and where puzzles were divided
    #[arg(long)]
    pub show: bool,
    /// Also draw nets to print, cut out and fold, as .svg, .png, .pdf or .html
    #[arg(long, value_name = "PATH")]
    pub picture: Option<PathBuf>,
    /// A cube's edge in that picture, in millimetres
    #[arg(long, value_name = "MM", default_value_t = 27.0, requires = "picture")]
    pub edge: f64,
    /// Draw a square for each face, to stick on cubes of your own, in place of nets
    #[arg(long, requires = "picture")]
    pub stickers: bool,
    /// The heading of each page [default: the puzzle's title in the input]
    #[arg(long, value_name = "TEXT", requires = "picture")]
    pub title: Option<String>,
    #[command(flatten)]
    pub printing: Printing,
    /// After a bad dataset, go on with the next; the exit code is still 2
    #[arg(long)]
    pub keep_going: bool,
}

#[derive(Args)]
pub struct Styling {
    /// Give the answer in words, and show how to reach it
    #[arg(long, conflicts_with = "json")]
    show: bool,
    /// Print a JSON object for each dataset, one a line
    #[arg(long)]
    json: bool,
}

impl Styling {
    pub fn style(&self) -> Style {
        if self.show {
            Style::Show
        } else if self.json {
            Style::Json
        } else {
            Style::Answer
        }
    }
}

#[derive(Args)]
pub struct Common {
    /// The input; standard input if absent or `-`
    pub file: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    styling: Styling,
    /// Also draw the result, as .svg, .png, .pdf or .html
    #[arg(long, value_name = "PATH")]
    pub picture: Option<PathBuf>,
    #[command(flatten)]
    pub printing: Printing,
    /// Accept only the contest's exact format and limits
    #[arg(long)]
    strict: bool,
    /// Report the time and the search nodes on standard error
    #[arg(long)]
    pub stats: bool,
    /// Stop each dataset after this long, report its bounds, and go on
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit_each: Option<Duration>,
    /// After a bad dataset, go on with the next; the exit code is still 2
    #[arg(long)]
    pub keep_going: bool,
    #[command(flatten)]
    pub limits: Limits,
}

impl Common {
    pub fn path(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }

    pub fn read_options(&self) -> read::Options {
        self.reading.options().strict(self.strict).keep_going(self.keep_going)
    }

    pub fn style(&self) -> Style {
        self.styling.style()
    }
}

#[derive(Args, Clone, Copy)]
pub struct Printing {
    /// Draw in black and white, for a photocopier
    #[arg(long)]
    pub mono: bool,
    /// The paper for pages to print
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = one_of(Paper::ALL, Paper::name))]
    pub paper: Paper,
    /// Replace a file of another kind that is in an output's way, but never an input
    #[arg(long)]
    pub force: bool,
}

#[derive(Args, Default)]
pub struct Handouts {
    /// Also draw a worksheet for each puzzle, as .pdf, .html, .svg or .png
    #[arg(long, value_name = "PATH")]
    pub worksheets: Option<PathBuf>,
    /// Also draw the key to the worksheets, with each puzzle worked out
    #[arg(long, value_name = "PATH")]
    pub key: Option<PathBuf>,
    /// Also draw nets to cut out and fold, without the answer
    #[arg(long, value_name = "PATH")]
    pub nets: Option<PathBuf>,
    /// Draw the cubes on those sheets as they are typed; otherwise they are turned at random, to hide a solution
    #[arg(long)]
    pub no_tumble: bool,
}

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    pub handouts: Handouts,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Limits {
    /// Search on this many threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub threads: Option<u32>,
    /// Stop after this long and report bounds; it may be fractional
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
}

impl Limits {
    pub fn budget(&self) -> Budget {
        let budget = Budget::new().threads(self.threads.unwrap_or(0) as usize);
        match self.time_limit {
            Some(limit) => budget.time_limit(limit),
            None => budget,
        }
    }
}

/// Takes one of the library's named values.
fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).map(move |chosen| {
        *values
            .iter()
            .find(|&&value| name(value).eq_ignore_ascii_case(&chosen))
            .expect("only these names are accepted")
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds, such as 2.5")
}

#[derive(Args)]
pub struct Repaint {
    /// Count mirror images as the same
    #[arg(long)]
    pub mirrors: bool,
    /// Also write a proof that no target does better, for `verify --proof`
    #[arg(long, value_name = "PATH", conflicts_with_all = ["keep_going", "time_limit_each"])]
    pub proof: Option<PathBuf>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Tower {
    /// When two solutions are the same: they look alike, their sides match even upside down, every cube is
    /// turned alike, or they show the same pairs of opposite faces
    #[arg(long, default_value = "views", value_parser = one_of(Count::ALL, Count::name))]
    pub count: Count,
    /// Only say whether there is a tower
    #[arg(long, conflicts_with = "all")]
    pub first: bool,
    /// List a tower for every solution as it is found, then the count
    #[arg(long)]
    pub all: bool,
    /// Search only part K of N, from 1; `merge` adds up the parts' --json results
    #[arg(long, value_name = "K/N", conflicts_with_all = ["all", "proof", "keep_going"])]
    pub part: Option<Part>,
    /// Also write a proof of the answer, for `verify --proof`
    #[arg(long, value_name = "PATH", conflicts_with_all = ["keep_going", "time_limit_each"])]
    pub proof: Option<PathBuf>,
    /// Also write the cubes as DIMACS CNF, satisfiable exactly when there is a tower; `-` prints only that
    #[arg(long, value_name = "PATH")]
    pub cnf: Option<PathBuf>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
#[command(mut_arg("puzzles", |puzzles| puzzles.hide(true)))]
pub struct Block {
    /// Build this shape, a MagicaVoxel .vox file or layers of `#` and `.`; the input then has no size line
    #[arg(long, conflicts_with = "strict")]
    pub shape: Option<PathBuf>,
    /// Find the greatest sum
    #[arg(long)]
    pub max: bool,
    /// Let the solid float, so that its underside is visible
    #[arg(long)]
    pub no_table: bool,
    /// With --json, also give each cell's position, kind of die and faces
    #[arg(long, requires = "json")]
    pub cells: bool,
    #[command(flatten)]
    pub common: Common,
}

fn box_size(text: &str) -> Result<[u32; 3], &'static str> {
    let sides: Option<Vec<u32>> =
        text.split(['x', 'X', '×', '*', ',']).map(|side| side.trim().parse().ok()).collect();
    sides
        .and_then(|sides| sides.try_into().ok())
        .ok_or("expected a width, a depth and a height, such as 2x2x1")
}

#[derive(Args)]
#[command(mut_arg("strict", |strict| strict.hide(true).conflicts_with("size")))]
pub struct Arrange {
    /// The width, depth and height of the box, with at most 64 cells
    #[arg(long = "box", value_name = "WxDxH", value_parser = box_size)]
    pub size: [u32; 3],
    /// For each of the four upright faces: any, distinct (no label twice), uniform (one label) or sum=S
    #[arg(long, value_name = "RULE", default_value = "any")]
    pub sides: arrange::Rule,
    /// The same for the top, and for the bottom
    #[arg(long, value_name = "RULE", default_value = "any")]
    pub ends: arrange::Rule,
    /// Make a large copy of this cube, given in the input's face order
    #[arg(long, value_name = "A,B,C,D,E,F", allow_hyphen_values = true)]
    pub target: Option<Target>,
    /// For each two faces that meet inside
    #[arg(long, value_name = "RULE", default_value = "any", value_parser = one_of(arrange::Touching::ALL, arrange::Touching::name))]
    pub touching: arrange::Touching,
    /// Put cube 1 in the first cell and so on: left to right, then front to back, then upwards
    #[arg(long)]
    pub in_order: bool,
    /// When two fillings are the same: turning the box makes them alike, every cell has the same cube turned
    /// alike, or they use the same cubes
    #[arg(long, default_value = "arrangements", value_parser = one_of(arrange::Count::ALL, arrange::Count::name))]
    pub count: arrange::Count,
    /// Only say whether the box can be filled
    #[arg(long, conflicts_with = "all")]
    pub first: bool,
    /// List a filling for every solution as it is found, then the count
    #[arg(long)]
    pub all: bool,
    /// Also write the box as DIMACS CNF, satisfiable exactly when it can be filled; `-` prints only that
    #[arg(long, value_name = "PATH")]
    pub cnf: Option<PathBuf>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Same {
    /// A puzzle, or `-` for standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Another [default: the best match in the catalogue]
    pub other: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    styling: Styling,
    /// Also draw both puzzles, as .svg, .png, .pdf or .html
    #[arg(long, value_name = "PATH")]
    picture: Option<PathBuf>,
    #[command(flatten)]
    printing: Printing,
    #[command(flatten)]
    limits: Limits,
}

impl Same {
    /// The options as other commands have them, and the other puzzle.
    pub fn into_common(self) -> (Common, Option<PathBuf>) {
        let Same { file, other, reading, styling, picture, printing, limits } = self;
        let common = Common {
            file: Some(file),
            reading,
            styling,
            picture,
            printing,
            strict: false,
            stats: false,
            time_limit_each: None,
            keep_going: false,
            limits,
        };
        (common, other)
    }
}

#[derive(Args)]
#[command(mut_arg("time_limit", |limit| limit.help("Stop after this long; what is not confirmed by then is exit 1")))]
pub struct Verify {
    /// The input that the result is for, or `-`
    pub input: PathBuf,
    /// The output of --json, or people's answers to worksheets, typed or as CSV, or `-`
    pub result: PathBuf,
    /// A block result's shape, if it is no longer where the result says
    #[arg(long)]
    pub shape: Option<PathBuf>,
    /// Also exit 1 unless every dataset has an exact answer
    #[arg(long)]
    pub complete: bool,
    /// Also check this proof, from the job's --proof; it implies --complete
    #[arg(long, value_name = "PATH", conflicts_with = "shape")]
    pub proof: Option<PathBuf>,
    /// For "no tower", also write STEM.opb and STEM.pbp, which the VeriPB checker takes
    #[arg(long, value_name = "STEM", requires = "proof")]
    pub export: Option<PathBuf>,
    /// For people's answers, also write a grade sheet as CSV; `-` prints only that
    #[arg(long, value_name = "PATH", conflicts_with_all = ["proof", "shape"])]
    pub grades: Option<PathBuf>,
    /// Replace a file of another kind that is in an output's way, but never an input
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args)]
pub struct Obstacle {
    /// Also write a proof that it cannot be stacked and that every smaller set can, for `verify --proof`
    #[arg(long, value_name = "PATH", conflicts_with_all = ["keep_going", "time_limit_each"])]
    pub proof: Option<PathBuf>,
    /// Also write the obstacle, or all the cubes if there is none, as DIMACS CNF; `-` prints only that
    #[arg(long, value_name = "PATH")]
    pub cnf: Option<PathBuf>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
#[command(mut_arg("strict", |strict| strict.hide(true)))]
pub struct Repair {
    /// Make the number of solutions exactly this, by the graph count; for up to 16 cubes and colours
    #[arg(long, value_name = "K")]
    pub solutions: Option<u64>,
    /// Print only the mended cubes, as input for any command
    #[arg(long, conflicts_with_all = ["show", "json"])]
    pub mended: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Design {
    /// The number of cubes and colours, from 3 to 40
    #[arg(long, value_name = "N", default_value_t = 4)]
    pub cubes: usize,
    /// The number of solutions
    #[arg(long, value_name = "K", default_value_t = 1)]
    pub solutions: u64,
    /// How they are counted; with `sides`, one solution is one tower, however it is turned
    #[arg(long, default_value = "graph", value_parser = one_of(&[Count::Graph, Count::Sides], Count::name))]
    pub count: Count,
    /// The same seed gives the same puzzle [default: random, and printed]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// How hard it is for its size
    #[arg(long, default_value = "medium", value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    pub difficulty: Difficulty,
    /// Put all the colours on every cube, which needs six cubes or fewer
    #[arg(long)]
    pub every_colour: bool,
    /// Make this many puzzles, no two of them the same in other colours [default: 1]
    #[arg(long, value_name = "M")]
    pub puzzles: Option<usize>,
    /// How many of the puzzles have no tower
    #[arg(long, value_name = "U", default_value_t = 0)]
    pub unsolvable: usize,
    /// Keep their proofs alike: each is a sentence that counts colours, or each goes through a like number of cases
    #[arg(long, value_name = "KIND", value_parser = one_of(Reason::ALL, Reason::name))]
    pub reason: Option<Reason>,
    /// Print a JSON object for each puzzle, one a line
    #[arg(long)]
    pub json: bool,
    /// Also draw nets to print and fold, and the solution, as .svg, .png, .pdf or .html
    #[arg(long, value_name = "PATH")]
    pub picture: Option<PathBuf>,
    #[command(flatten)]
    pub handouts: Handouts,
    #[command(flatten)]
    pub printing: Printing,
    #[command(flatten)]
    pub limits: Limits,
}

fn problem(text: &str) -> Result<Job, &'static str> {
    contest::job_of(text)
        .ok_or("expected repaint (3916, aoj1259, poj2741, uva1352), tower (2598) or block (1041)")
}

#[derive(Args)]
pub struct Stress {
    /// The contest problem: repaint, tower or block, or a judge's number such as 1041 or uva1352
    #[arg(value_name = "PROBLEM", value_parser = |text: &str| problem(text).map(|job| (job, text.to_owned())))]
    pub problem: (Job, String),
    /// Your solution, in C, C++, C#, Go, Java, JavaScript, Kotlin, Python or Rust
    #[arg(required_unless_present = "program", conflicts_with = "program")]
    pub source: Option<PathBuf>,
    /// The seed of the random inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// How much processor time the program may take on one input [default: 5, or the judge's limit if that is more]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// How many random inputs to try [default: from 50 to 4000, for about eight seconds]
    #[arg(long, value_name = "N")]
    pub runs: Option<usize>,
    /// How many copies of the program run at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<std::num::NonZeroUsize>,
    /// In place of a source file, a program and its arguments. It is run directly, with no shell
    #[arg(last = true, value_name = "PROGRAM")]
    pub program: Vec<OsString>,
}

#[derive(Args)]
pub struct Tests {
    /// The contest problem: repaint, tower or block, or a judge's number
    #[arg(value_name = "PROBLEM", value_parser = problem)]
    pub job: Job,
    /// The folder to write into; it is made if need be
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Write a Kattis problem package: a statement, data, a validator, and right and wrong solutions
    #[arg(long)]
    pub kattis: bool,
    /// Overwrite files that are already there
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Merge {
    /// The parts' results in any order, a pattern such as part-*.json, or `-`
    #[arg(required = true, value_name = "RESULT")]
    pub results: Vec<PathBuf>,
    /// Print the JSON result of the whole search
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Generate {
    /// One of the families below
    pub family: String,
    /// Its sizes
    pub sizes: Vec<usize>,
    /// The same seed gives the same input
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// Make this many datasets, with the seeds from S up
    #[arg(long, value_name = "M")]
    pub puzzles: Option<u64>,
}
