//! The commands that ask a question of an input.

use crate::arguments::{Arrange, Block, Common, Explain, Handouts, Obstacle, Repaint, Repair, Same, Tower};
use crate::io::exit::{Exit, Failure, Outcome};
use crate::io::inputs::{bad_input, read_shape};
use crate::io::notes::Notes;
use crate::io::searching::Extras;
use crate::io::session::Session;
use cubewright_answer::ask::{Dataset, Puzzle, Question};
use cubewright_answer::front::files;
use cubewright_answer::report::Style;
use cubewright_core::Remedy;
use cubewright_core::messages::Phrase;
use cubewright_solve::tower::Count;
use cubewright_solve::{arrange, block, repaint};
use std::io::{self, IsTerminal};
use std::iter::once;
use std::path::Path;

/// With `only_one`, an input of several datasets is refused in those words, before any is answered.
fn ask(
    question: Question,
    common: &Common,
    handouts: &Handouts,
    extras: Extras,
    only_one: Option<Phrase>,
    notes: Notes,
) -> Outcome {
    let question = question.reading(common.read_options());
    let is_formula_alone = extras.cnf.as_deref().is_some_and(files::is_standard);
    let session = Session::open(&question, common, handouts, extras, notes)?;
    let Some(usage) = only_one.or(is_formula_alone.then_some(Phrase("usage-formulas-of-several"))) else {
        return session.answer_all(question);
    };
    let dataset = question.read_one(session.input()?);
    if dataset.puzzle.as_ref().is_err_and(|refusal| refusal.remedy() == Some(Remedy::AskEach)) {
        return Err(usage.into());
    } else if !is_formula_alone || question.job() == cubewright_core::Job::Obstacle {
        return session.answer(question, once(dataset));
    }
    let puzzle = puzzle_of(dataset, common.path())?;
    if let Some(warning) = question.check(&puzzle)? {
        notes.note(&warning.to_string());
    }
    let mut formula = Vec::new();
    question.write_formula(&puzzle, &mut formula)?;
    session.print(&formula)
}

fn puzzle_of(Dataset { puzzle }: Dataset, path: &Path) -> Result<Puzzle, Failure> {
    puzzle.map_err(|error| bad_input(path, error))
}

pub fn repaint(Repaint { mirrors, proof, common }: Repaint, notes: Notes) -> Outcome {
    let question = Question::repaint(repaint::Options::new().mirrors(mirrors));
    ask(question, &common, &Handouts::default(), Extras { proof, ..Extras::default() }, None, notes)
}

pub fn tower(Tower { count, first, all, part, proof, cnf, common }: Tower, notes: Notes) -> Outcome {
    if proof.is_some() && cnf.as_deref().is_some_and(files::is_standard) {
        return Err(Phrase("usage-proof-of-formula").into());
    }
    let question = Question::tower_part((!first).then_some(count), part);
    let only_one = part.map(|_| Phrase("usage-part-of-several"));
    let is_bare_count = common.style() == Style::Answer && !(first || all || cnf.is_some() || part.is_some());
    let extras = Extras { all, proof, cnf, ..Extras::default() };
    let exit = ask(question, &common, &Handouts::default(), extras, only_one, notes)?;
    // A person who has one solution is otherwise told 2, with no word of why.
    if is_bare_count && count == Count::Views && exit == Exit::Answered && io::stdout().is_terminal() {
        notes.note(Phrase("tower-number-meaning").text());
    }
    Ok(exit)
}

pub fn obstacle(Obstacle { proof, cnf, common }: Obstacle, notes: Notes) -> Outcome {
    ask(
        Question::obstacle(),
        &common,
        &Handouts::default(),
        Extras { proof, cnf, ..Extras::default() },
        None,
        notes,
    )
}

pub fn repair(Repair { solutions, mended, common }: Repair, notes: Notes) -> Outcome {
    ask(
        Question::repair(solutions),
        &common,
        &Handouts::default(),
        Extras { mended, ..Extras::default() },
        None,
        notes,
    )
}

pub fn explain(Explain { handouts, common }: Explain, notes: Notes) -> Outcome {
    ask(Question::explain(), &common, &handouts, Extras::default(), None, notes)
}

pub fn arrange(
    Arrange { size, sides, ends, target, touching, in_order, count, first, all, cnf, common }: Arrange,
    notes: Notes,
) -> Outcome {
    let rules = arrange::Rules::new(size).sides(sides).ends(ends).touching(touching).in_order(in_order);
    let question = Question::arrange((!first).then_some(count), rules, target)?;
    ask(question, &common, &Handouts::default(), Extras { all, cnf, ..Extras::default() }, None, notes)
}

pub fn block(Block { shape, max, no_table, cells, common }: Block, notes: Notes) -> Outcome {
    if shape.as_deref().is_some_and(files::is_standard) && files::is_standard(common.path()) {
        return Err(Phrase("usage-shape-and-dice-piped").into());
    }
    let question =
        Question::block(block::Options::new().max(max).table(!no_table)).reading(common.read_options());
    let session = Session::open(
        &question,
        &common,
        &Handouts::default(),
        Extras { cells, other_input: shape.clone(), ..Extras::default() },
        notes,
    )?;
    let input = session.input()?;
    let solid = shape.as_deref().map(read_shape).transpose()?;
    let dataset = question.read_dice(input, solid, shape.map(|path| path.to_string_lossy().into()));
    session.answer(question, once(dataset))
}

pub fn same(arguments: Same, notes: Notes) -> Outcome {
    let (common, other) = arguments.into_common();
    if files::is_standard(common.path()) && other.as_deref().is_some_and(files::is_standard) {
        return Err(Phrase("usage-two-puzzles-piped").into());
    }
    let reader = Question::same(None).reading(common.read_options());
    let extras = Extras { other_input: other.clone(), ..Extras::default() };
    let session = Session::open(&reader, &common, &Handouts::default(), extras, notes)?;
    let first = puzzle_of(reader.read_one(session.input()?), common.path())?;
    let other = other.map(|path| puzzle_of(reader.read_one(files::open(&path)?), &path)).transpose()?;
    let question =
        Question::same(other.and_then(|other| other.cubes().cloned())).reading(common.read_options());
    session.answer(question, once(Dataset::from(Ok(first))))
}
