//! `generate`: writes a seeded random input.

use crate::arguments::Generate;
use crate::io::exit::{Exit, Outcome};
use cubewright_solve::generate::Recipe;
use std::io::{self, BufWriter, Write};

pub fn run(Generate { family, sizes, seed, puzzles }: Generate) -> Outcome {
    let mut recipe = Recipe::new(&family, &sizes)?;
    if let Some(puzzles) = puzzles {
        recipe = recipe.puzzles(puzzles)?;
    }
    let mut out = BufWriter::new(io::stdout().lock());
    recipe.write(seed, &mut out).and_then(|()| out.flush())?;
    Ok(Exit::Answered)
}
