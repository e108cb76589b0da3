//! What a text says, apart from how it is laid out.

use crate::host::{Reply, message};
use crate::input::Checked;
use crate::protocol::{Change, Job, Puzzle};
use crate::scene::is_same_label;
use cubewright_answer::report;
use cubewright_core::{Cubes, FaceOrder, Faces};
use cubewright_solve::block::{Die, Solid};

#[derive(Clone)]
pub struct Entry {
    pub labels: [String; 6],
    pub supply: Option<u128>,
}

impl PartialEq for Entry {
    fn eq(&self, other: &Entry) -> bool {
        self.supply == other.supply && self.labels.iter().zip(&other.labels).all(|(a, b)| is_same_label(a, b))
    }
}

#[derive(Clone, PartialEq)]
pub struct Contents {
    pub datasets: Vec<Vec<Entry>>,
    pub size: Option<[u32; 3]>,
}

impl Contents {
    /// An empty text has one dataset with no cubes.
    pub fn of(puzzle: &Puzzle) -> Checked<Contents> {
        if puzzle.text.trim().is_empty() {
            return Ok(Contents { datasets: vec![Vec::new()], size: None });
        }
        if puzzle.job == Job::Block {
            let dice = puzzle.dice()?;
            let entry =
                |die: &Die| Entry { labels: die.faces.0.map(|face| face.to_string()), supply: die.supply() };
            return Ok(Contents { datasets: vec![dice.kinds.iter().map(entry).collect()], size: dice.size });
        }
        let entries = |cubes: &Cubes| {
            let entry = |cube| Entry { labels: cubes.labels(cube).0.map(String::from), supply: None };
            cubes.faces().iter().map(entry).collect()
        };
        Ok(Contents { datasets: puzzle.sets()?.all.iter().map(entries).collect(), size: None })
    }

    /// `None` if the change names what is not there, or would leave no cube.
    pub fn changed(&self, dataset: usize, change: &Change) -> Option<Contents> {
        let mut changed = self.clone();
        let entries = changed.datasets.get_mut(dataset)?;
        match change {
            Change::Paint { cube, face, label } => {
                label.clone_into(entries.get_mut(*cube)?.labels.get_mut(*face)?)
            }
            Change::Add { label } => {
                entries.push(Entry { labels: [label; 6].map(String::clone), supply: None })
            }
            Change::Remove { cube } if entries.len() > 1 && *cube < entries.len() => {
                drop(entries.remove(*cube))
            }
            Change::Remove { .. } => return None,
            Change::Supply { cube, supply } => {
                entries.get_mut(*cube)?.supply = supply.as_deref().map(str::parse).transpose().ok()?;
            }
            Change::Resize { size } => changed.size = Some(*size),
        }
        Some(changed)
    }

    /// In the job's own face order, with a count before each dataset.
    pub fn text(&self, job: Job) -> Reply<String> {
        if job == Job::Block {
            let die = |entry: &Entry| {
                let numbers: Result<Vec<i32>, _> = entry.labels.iter().map(|label| label.parse()).collect();
                let die = Die::new(Faces(numbers.map_err(message)?.try_into().expect("a die has six faces")));
                Ok(entry.supply.map_or(die, |supply| die.with_supply(supply)))
            };
            let dice = self.datasets[0].iter().map(die).collect::<Reply<Vec<Die>>>()?;
            return Ok(report::dice_text(&Solid::Box(self.size.unwrap_or([1; 3])), &dice));
        }
        let order = if job == Job::Repaint { FaceOrder::REPAINT } else { FaceOrder::TOWER };
        let dataset = |entries: &Vec<Entry>| {
            let lines = entries.iter().map(|entry| order.list(&Faces(entry.labels.each_ref())));
            report::counted_text(&Cubes::as_typed(order, lines), order)
        };
        Ok(self.datasets.iter().map(dataset).collect())
    }
}
