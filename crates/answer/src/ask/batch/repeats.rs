//! Keeps a warning that repeats from burying the answers.

use cubewright_core::Warning;
use std::mem::discriminant;

/// How often a warning of one kind is given.
pub const MOST_OF_A_KIND: u64 = 3;

/// The first warning of each kind, and how many there were.
#[derive(Default)]
pub struct Repeats(Vec<(Warning, u64)>);

impl Repeats {
    /// Counts it, and says whether it is still to be given. One that stands for several is only counted.
    pub fn admits(&mut self, warning: &Warning) -> bool {
        let (warning, times) = match warning {
            Warning::Repeated { first, more } => (&**first, *more),
            _ => (warning, 1),
        };
        match self.0.iter_mut().find(|(first, _)| discriminant(first) == discriminant(warning)) {
            Some((_, seen)) => {
                *seen += times;
                *seen <= MOST_OF_A_KIND
            }
            None => {
                self.0.push((warning.clone(), times));
                true
            }
        }
    }

    /// For each kind that was cut short, how many more there were.
    pub fn left_out(&self) -> Vec<Warning> {
        let repeated = self.0.iter().filter(|&&(_, seen)| seen > MOST_OF_A_KIND);
        repeated
            .map(|(first, seen)| Warning::Repeated {
                first: Box::new(first.clone()),
                more: seen - MOST_OF_A_KIND,
            })
            .collect()
    }
}
