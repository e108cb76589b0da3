//! What is asked, apart from the cubes that it is asked of.

use super::values::{self, Value};
use cubewright_core::messages::{Phrase, message, say};
use cubewright_core::{Cubes, Error, FaceOrder, Job, Remedy, asked};
use cubewright_read as read;
use cubewright_solve::{arrange, block, repaint, tower};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A job with its rules and options, and how its input is read. It prints as one sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub(crate) goal: Goal,
    pub(crate) reading: read::Options,
}

/// With no count, only one solution is wanted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Goal {
    Repaint(repaint::Options),
    Tower(Option<tower::Count>, Option<tower::Part>),
    Obstacle,
    Repair(Option<u64>),
    Explain,
    Arrange(Option<arrange::Count>, Box<BoxRules>),
    Block(block::Options),
    /// With no other puzzle, the catalogue is asked.
    Same(Option<Box<Cubes>>),
}

/// A target may wait for the input's face order, so it is kept apart from the other rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BoxRules {
    rules: arrange::Rules,
    target: Option<Target>,
}

impl BoxRules {
    pub fn in_order(&self, order: FaceOrder) -> arrange::Rules {
        match &self.target {
            Some(Target(labels)) => self.rules.clone().target(order.arrange(labels.each_ref())),
            None => self.rules.clone(),
        }
    }
}

/// The six labels of a cube that a box is to copy, in the input's face order.
///
/// It is parsed as [a cube in a list](Value::Text) is: `a,b,c,d,e,f`, `a b c d e f` or `abcdef`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target([String; 6]);

impl Target {
    /// From a program's own values.
    ///
    /// # Errors
    /// Unless they are six labels.
    pub fn new(labels: Value) -> Result<Target, Error> {
        let unreadable = |error: Error| error.reworded(|cause| message!("target-unreadable", cause));
        values::labels(labels).map(Target).map_err(unreadable)
    }

    /// The labels.
    pub fn labels(&self) -> [&str; 6] {
        self.0.each_ref().map(String::as_str)
    }
}

impl FromStr for Target {
    type Err = Error;

    fn from_str(text: &str) -> Result<Target, Error> {
        Target::new(Value::Text(text.into()))
    }
}

impl Question {
    pub(super) fn of(goal: Goal) -> Question {
        Question { goal, reading: read::Options::new() }
    }

    /// The fewest faces to repaint so that all cubes are identical.
    pub fn repaint(options: repaint::Options) -> Question {
        Question::of(Goal::Repaint(options))
    }

    /// How many towers there are by this count, or with `None` whether there is any.
    pub fn tower(count: impl Into<Option<tower::Count>>) -> Question {
        Question::tower_part(count, None)
    }

    /// The same of [one part](tower::search_part) of the search, or with `None` of the whole.
    pub fn tower_part(
        count: impl Into<Option<tower::Count>>,
        part: impl Into<Option<tower::Part>>,
    ) -> Question {
        Question::of(Goal::Tower(count.into(), part.into()))
    }

    /// The smallest subset of a tower's cubes that cannot be stacked.
    pub fn obstacle() -> Question {
        Question::of(Goal::Obstacle)
    }

    /// The fewest faces to repaint so that a tower can be stacked, or has exactly so many `graph` solutions.
    pub fn repair(solutions: impl Into<Option<u64>>) -> Question {
        Question::of(Goal::Repair(solutions.into()))
    }

    /// A tower, worked out by the graph method.
    pub fn explain() -> Question {
        Question::of(Goal::Explain)
    }

    /// How many ways there are to fill a box by this count, or with `None` whether there is any.
    /// A `target` takes the place of any that the rules have.
    ///
    /// # Errors
    /// If the box is out of range, or there is no rule.
    pub fn arrange(
        count: impl Into<Option<arrange::Count>>,
        rules: arrange::Rules,
        target: Option<Target>,
    ) -> Result<Question, Error> {
        if let Err(error) = rules.check() {
            // A target is a rule too.
            if target.is_none() || error.remedy() != Some(Remedy::GiveRule) {
                return Err(error);
            }
        }
        Ok(Question::of(Goal::Arrange(count.into(), Box::new(BoxRules { rules, target }))))
    }

    /// The least or greatest sum that a solid of dice shows.
    pub fn block(options: block::Options) -> Question {
        Question::of(Goal::Block(options))
    }

    /// Whether a puzzle is `other` in other colours, or with `None` which published puzzle it is.
    pub fn same(other: Option<Cubes>) -> Question {
        Question::of(Goal::Same(other.map(Box::new)))
    }

    /// Sets how the input is read: its face order, how strictly, and whether a [batch](super::Batch) goes on after
    /// a bad dataset.
    pub fn reading(self, reading: read::Options) -> Question {
        Question { reading, ..self }
    }

    /// How its input is read.
    pub fn read_options(&self) -> read::Options {
        self.reading
    }

    /// Its job.
    pub fn job(&self) -> Job {
        match self.goal {
            Goal::Repaint(_) => Job::Repaint,
            Goal::Tower(..) => Job::Tower,
            Goal::Obstacle => Job::Obstacle,
            Goal::Repair(_) => Job::Repair,
            Goal::Explain => Job::Explain,
            Goal::Arrange(..) => Job::Arrange,
            Goal::Block(_) => Job::Block,
            Goal::Same(_) => Job::Same,
        }
    }

    /// The face order of an input that states none.
    pub fn face_order(&self) -> FaceOrder {
        self.reading.faces.unwrap_or(self.job().face_order())
    }

    pub(super) fn sentence(&self, order: FaceOrder) -> String {
        let asked = match &self.goal {
            Goal::Repaint(options) => message!("ask-repaint", mirrors = options.mirrors),
            Goal::Tower(count, part) => asked::tower(*count, part.map(|part| (part.number(), part.of()))),
            Goal::Obstacle => Phrase("ask-obstacle").into(),
            Goal::Repair(solutions) => asked::repair(*solutions),
            Goal::Explain => Phrase("ask-explain").into(),
            Goal::Arrange(count, rules) => asked::arrange(*count, &rules.in_order(order)),
            Goal::Block(options) => message!("ask-block", max = options.max, table = options.table),
            Goal::Same(Some(_)) => Phrase("ask-same").into(),
            Goal::Same(None) => Phrase("ask-catalogue").into(),
        };
        say!("ask-in-order", asked, order = order.in_words())
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence(self.face_order()))
    }
}
