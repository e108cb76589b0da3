//! The graph method, and pages to print.

use crate::host::{Reply, budget, message};
use crate::protocol::{self, Explanation, Handout, Puzzle};
use crate::solving::ask;
use cubewright_answer::ask::{self, Booklet, Question};
use cubewright_answer::picture::Paper;
use cubewright_answer::report::Style;

pub fn explain(puzzle: &Puzzle) -> Reply<Explanation> {
    let answer = ask(puzzle, Question::explain())?;
    let pages = answer.picture(Paper::A4).svg_pages().map(String::from).collect();
    Ok(Explanation { pages, text: answer.text(Style::Show) })
}

/// A page of HTML, with sheets for every dataset.
pub fn print(
    puzzle: &Puzzle,
    name: Option<String>,
    handout: Handout,
    paper: protocol::Paper,
) -> Reply<String> {
    let paper = match paper {
        protocol::Paper::A4 => Paper::A4,
        protocol::Paper::Letter => Paper::Letter,
    };
    let handout = match handout {
        Handout::Worksheet => ask::Handout::Worksheet,
        Handout::Key => ask::Handout::Key,
        Handout::Nets => ask::Handout::Nets,
        Handout::NetsWithSolution => ask::Handout::NetsWithSolution,
        Handout::Layers => {
            return Ok(ask(puzzle, puzzle.question(None)?)?.picture(paper).on_paper(paper).to_html());
        }
    };
    let mut booklet = Booklet::new(handout, paper);
    for (number, dataset) in
        (1..).zip(Question::tower(None).reading(puzzle.options()?).read(puzzle.text.as_bytes()))
    {
        let mut one = dataset.puzzle.map_err(message)?;
        if one.name().is_none() {
            one = one.named(name.clone());
        }
        booklet.add(&one, number, &budget()).map_err(message)?;
    }
    Ok(booklet.finish().to_html())
}
