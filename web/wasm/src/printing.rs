//! The graph method, and pages to print.

use crate::host::{Reply, budget, message};
use crate::protocol::{self, Explanation, Handout, Puzzle};
use cubewright::picture::{Paper, Picture};
use cubewright::report::{self, Style};
use cubewright::{Cubes, block, tower};

pub fn explain(puzzle: &Puzzle) -> Reply<Explanation> {
    let explanation = tower::explain(&puzzle.cubes()?, &budget()).map_err(message)?;
    let mut text = Vec::new();
    report::write_explanation(&explanation, Style::Show, &mut text).map_err(message)?;
    let picture = Picture::explanation(&explanation, &Picture::key_title(puzzle.dataset + 1), Paper::A4);
    Ok(Explanation {
        pages: picture.svg_pages().map(String::from).collect(),
        text: String::from_utf8_lossy(&text).into(),
    })
}

/// A page of HTML, with sheets for every dataset.
pub fn print(puzzle: &Puzzle, handout: Handout, paper: protocol::Paper) -> Reply<String> {
    let paper = match paper {
        protocol::Paper::A4 => Paper::A4,
        protocol::Paper::Letter => Paper::Letter,
    };
    if let Handout::Layers = handout {
        let problem = puzzle.solid_of(&puzzle.dice()?)?;
        let solution = block::solve(&problem, block::Options::new().max(puzzle.max).table(puzzle.table));
        let mut picture = Picture::of(&report::Report::block(&problem, &solution, None)).on_paper(paper);
        picture.append(Picture::layers(&problem, &solution, paper));
        return Ok(picture.to_html());
    }
    let mut picture = Picture::default();
    for (number, cubes) in (1..).zip(&puzzle.sets()?.all) {
        picture.append(sheets(cubes, number, handout, paper).map_err(message)?);
    }
    Ok(picture.to_html())
}

fn sheets(cubes: &Cubes, number: usize, handout: Handout, paper: Paper) -> Result<Picture, tower::SizeError> {
    let title = Picture::puzzle_title(number);
    Ok(match handout {
        Handout::Worksheet => Picture::worksheet(cubes, &title, paper),
        Handout::Key => {
            Picture::explanation(&tower::explain(cubes, &budget())?, &Picture::key_title(number), paper)
        }
        Handout::NetsWithSolution => {
            Picture::nets_with_solution(cubes, &title, tower::first(cubes, &budget())?.tower.as_ref(), paper)
        }
        Handout::Nets | Handout::Layers => Picture::nets_alone(cubes, &title, paper),
    })
}
