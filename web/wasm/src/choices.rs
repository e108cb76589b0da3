//! The readings of a doubtful text, each as the edit that settles it.
//!
//! A choice changes the text or the face order, and sets nothing else, so a saved file or a link keeps it.

use crate::protocol::{Choice, Job, Meaning, Puzzle};
use cubewright_answer::report;
use cubewright_core::{Cubes, Error, ErrorKind, FaceOrder, Remedy};
use cubewright_read::Options;

/// A longer text would be copied for each button at each keystroke.
const LONGEST_TEXT: usize = 1 << 18;

struct Doubt<'a> {
    puzzle: &'a Puzzle,
    options: Options,
    line: usize,
}

pub fn of(puzzle: &Puzzle, options: Options, error: &Error) -> Vec<Choice> {
    let doubt = Doubt { puzzle, options, line: error.line().unwrap_or(1) as usize };
    let common_orders = || {
        let orders =
            [puzzle.library_job().face_order().to_string(), "UDFBLR".into(), FaceOrder::PAIRS.to_string()];
        Vec::from_iter(orders.into_iter().map(|order| doubt.in_order(order)))
    };
    let as_header = || doubt.with_line(Meaning::MeansHeader, "", |line| format!("# {line}"));
    let choices = match error.remedy() {
        _ if puzzle.text.len() > LONGEST_TEXT => Vec::new(),
        Some(Remedy::SetOrder) if error.kind() == ErrorKind::Ambiguous => common_orders(),
        Some(Remedy::ChooseOrder(first, second)) => vec![doubt.in_order(first), doubt.in_order(second)],
        Some(Remedy::ChoosePublished(orders)) => orders.map(|order| doubt.in_order(order)).into(),
        Some(Remedy::ChoosePairsOr(order)) => vec![doubt.in_order(FaceOrder::PAIRS), doubt.in_order(order)],
        Some(Remedy::UnsetOrder) => {
            vec![Some(doubt.choice(Meaning::MeansOwnOrder, "", puzzle.text.clone(), ""))]
        }
        Some(Remedy::SettlePuzzles) => vec![
            doubt.read_with(Meaning::MeansOnePuzzle, options.several(false)),
            doubt.read_with(Meaning::MeansSeveral, options.several(true)),
        ],
        Some(Remedy::SettleHeader) => vec![
            doubt.read_with(Meaning::MeansHeader, options.header(true)),
            doubt.read_with(Meaning::MeansCube, options.header(false)),
        ],
        // As a comment, the header is asked about again, this time for its order.
        Some(Remedy::SettleHeaderAndOrder) if error.found().is_none_or(str::is_empty) => {
            vec![as_header(), doubt.read_with(Meaning::MeansCube, options.header(false))]
        }
        Some(Remedy::SettleHeaderAndOrder) => {
            let own_order = puzzle.library_job().face_order().to_string();
            let mut choices = common_orders();
            choices[0] = Some(doubt.choice(Meaning::MeansRemark, "", puzzle.text.clone(), &own_order));
            choices
        }
        Some(Remedy::AsTyped) => vec![
            match error.respelling() {
                Some([typed, meant]) => doubt.respelt(typed, meant),
                None => doubt.with_line(Meaning::MeansLeftOut, "", |_| String::new()),
            },
            doubt.read_with(Meaning::MeansAsTyped, options.as_typed(true)),
        ],
        Some(Remedy::RepairOrAsTyped) => vec![doubt.read_with(Meaning::MeansAsTyped, options.as_typed(true))],
        _ => match error.respelling() {
            Some([heading, _]) if puzzle.job == Job::Block => {
                vec![
                    doubt.renamed(Meaning::MeansSupply, heading, "supply"),
                    doubt.renamed(Meaning::MeansNote, heading, "note"),
                ]
            }
            Some([heading, _]) => vec![doubt.renamed(Meaning::MeansNote, heading, "note")],
            None => Vec::new(),
        },
    };
    choices.into_iter().flatten().collect()
}

impl Doubt<'_> {
    fn choice(&self, meaning: Meaning, value: &str, text: String, faces: &str) -> Choice {
        Choice { meaning, value: cubewright_core::printable(value).into(), text, faces: faces.into() }
    }

    fn in_order(&self, order: impl ToString) -> Option<Choice> {
        let order = order.to_string();
        Some(self.choice(Meaning::MeansOrder, &order, self.puzzle.text.clone(), &order))
    }

    fn with_line(&self, meaning: Meaning, value: &str, change: impl Fn(&str) -> String) -> Option<Choice> {
        let mut lines = Vec::from_iter(self.puzzle.text.split_inclusive('\n').map(String::from));
        let line = lines.get_mut(self.line - 1)?;
        let changed = change(line);
        if changed == *line {
            return None;
        }
        *line = changed;
        Some(self.choice(meaning, value, lines.concat(), &self.puzzle.faces))
    }

    fn renamed(&self, meaning: Meaning, heading: &str, to: &str) -> Option<Choice> {
        if heading.len() < 2 {
            return None;
        }
        let text = self.puzzle.text.replace(heading, to);
        Some(self.choice(meaning, heading, text, &self.puzzle.faces))
    }

    fn respelt(&self, typed: &str, meant: &str) -> Option<Choice> {
        // A word that is a part of the one meant, or a letter, may stand in the line as something else too.
        let is_alone = self.puzzle.text.matches(typed).count() == 1;
        if is_alone {
            return self.with_line(Meaning::MeansLabel, meant, |line| line.replace(typed, meant));
        }
        let sets = self.puzzle.sets_with(self.options.as_typed(true)).ok()?;
        let respell = |label: &str| if label == typed { meant } else { label }.to_owned();
        let mended = |cubes: &Cubes| {
            let lines = cubes.faces().iter().map(|cube| cubes.order().list(&cubes.labels(cube)).map(respell));
            Cubes::as_typed(cubes.order(), lines)
        };
        Some(self.written(Meaning::MeansLabel, meant, &Vec::from_iter(sets.all.iter().map(mended))))
    }

    /// What an option gives, written with counts, which settle every row and label.
    fn read_with(&self, meaning: Meaning, options: Options) -> Option<Choice> {
        if self.puzzle.job == Job::Block {
            let dice = self.puzzle.dice_with(options).ok()?;
            let text = report::dice_text(&cubewright_solve::block::Solid::Box(dice.size?), &dice.kinds);
            return if text == self.puzzle.text { None } else { Some(self.choice(meaning, "", text, "")) };
        }
        let sets = self.puzzle.sets_with(options).ok()?;
        Some(self.written(meaning, "", &sets.all))
    }

    fn written(&self, meaning: Meaning, value: &str, sets: &[Cubes]) -> Choice {
        self.choice(meaning, value, self.puzzle.counted_text(sets), "")
    }
}
