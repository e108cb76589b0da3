//! Seeded random inputs of the benchmark's families. A recipe and a seed give the same bytes everywhere,
//! and in every release.

mod deal;
mod families;

use cubewright_core::Error;
use cubewright_core::messages::{Phrase, message};
use cubewright_core::text::quoted;
use deal::Dealer;
use families::{FAMILIES, Family, Maker};
use std::io::{self, Write};

/// A family with its sizes.
#[derive(Clone)]
pub struct Recipe {
    family: &'static Family,
    sizes: Vec<usize>,
    puzzles: Option<u64>,
}

fn usage(family: &Family) -> String {
    family.sizes.iter().fold(family.name.into(), |text, (size, _)| format!("{text} {}", size.to_uppercase()))
}

/// A line for each family, with its sizes and what it is.
pub fn families() -> String {
    FAMILIES
        .iter()
        .map(|family| format!("  {:30}{}", usage(family), family.about))
        .collect::<Vec<_>>()
        .join("\n")
}

impl Recipe {
    /// # Errors
    /// If the family is not one of [`families`], or the sizes do not suit it.
    pub fn new(name: &str, sizes: &[usize]) -> Result<Recipe, Error> {
        let unknown = || Error::new(message!("family-unknown", name = quoted(name), families = families()));
        let family = FAMILIES.iter().find(|family| family.name == name).ok_or_else(unknown)?;
        if sizes.len() != family.sizes.len() {
            return Err(Error::new(message!("expectation", expected = usage(family))));
        }
        for (&size, &(what, most)) in sizes.iter().zip(family.sizes) {
            if !(1..=most).contains(&size) {
                return Err(Error::new(message!(
                    "family-size-out-of-range",
                    name = what.to_uppercase(),
                    most,
                    size
                )));
            }
        }
        if name == "tower-loose" && sizes[1] < sizes[0] {
            return Err(Error::new(Phrase("family-too-few-colours")));
        }
        Ok(Recipe { family, sizes: sizes.into(), puzzles: None })
    }

    /// Makes this many datasets, each with its count before it. Each has the seed after that of the last.
    ///
    /// # Errors
    /// For none, or for dice and shapes, of which a file holds one.
    pub fn puzzles(self, puzzles: u64) -> Result<Recipe, Error> {
        match self.family.maker {
            _ if puzzles == 0 => Err(Error::new(Phrase("family-no-puzzles"))),
            Maker::Whole(_) if puzzles > 1 => {
                Err(Error::new(message!("family-single-dataset", family = self.family.name)))
            }
            _ => Ok(Recipe { puzzles: Some(puzzles), ..self }),
        }
    }

    /// Writes the input.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write(&self, seed: u64, out: &mut dyn Write) -> io::Result<()> {
        let mut dealer = Dealer::new(seed);
        for puzzle in 0..self.puzzles.unwrap_or(1) {
            dealer.random = cubewright_core::random::Random::new(seed.wrapping_add(puzzle));
            match self.family.maker {
                Maker::Repaint(write) | Maker::Whole(write) => write(&self.sizes, &mut dealer, out)?,
                Maker::Tower(deal) => {
                    if self.puzzles.is_some() {
                        writeln!(out, "{}", self.sizes[0])?;
                    }
                    for line in deal(&self.sizes, &mut dealer) {
                        writeln!(out, "{}", line.map(|colour| (colour + 1).to_string()).join(" "))?;
                    }
                }
            }
        }
        if matches!(self.family.maker, Maker::Repaint(_)) { writeln!(out, "0") } else { Ok(()) }
    }
}
