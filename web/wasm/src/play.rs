//! Playing a tower by hand.

use crate::host::{Reply, budget, message};
use crate::protocol::{self, Advice, Hint, Order, Puzzle, Standing};
use crate::scene::Painted;
use cubewright_answer::ask::{ClassRequest, Game, Mark, tumbled};
use cubewright_answer::report::{self, Style};
use cubewright_core::{Cubes, Error, Language, Rotation};
use cubewright_solve::tower::Request;

pub fn design(Order { cubes, difficulty, seed, puzzles, unsolvable }: Order) -> Reply<String> {
    let class = ClassRequest::new(Request::new(cubes, seed.into()).difficulty(difficulty).counts_sides(true));
    let set = ((puzzles, unsolvable) != (1, 0)).then_some(puzzles);
    let designs = class.puzzles(set).unsolvable(unsolvable).make(&budget()).map_err(message)?;
    Ok(designs.in_language(Language::current()).text(Style::Answer))
}

/// What is wrong with a student's table, which is nothing if it is right.
pub fn mark(puzzle: &Puzzle, rows: &[[String; 4]]) -> Reply<Vec<String>> {
    Ok(Mark::of_table(&puzzle.cubes()?, rows, &budget()).map_err(message)?.faults())
}

fn game<'a>(cubes: &'a Cubes, played: &protocol::Game) -> Reply<Game<'a>> {
    let turns = played.turns.iter().map(|turns| turns.as_deref().map(str::parse).transpose());
    Ok(Game::new(cubes, turns.collect::<Result<Vec<_>, Error>>().map_err(|error| error.cause())?))
}

/// The same cubes for a pupil, tumbled as on the sheets, since they may have been typed solved.
pub fn disguise(puzzle: &Puzzle) -> Option<String> {
    let sets = puzzle.sets().ok()?;
    Some(puzzle.counted_text(&Vec::from_iter(sets.all.iter().map(tumbled))))
}

/// The cubes after the player's turns, with every side face that repeats a colour marked.
pub fn stand(puzzle: &Puzzle, played: &protocol::Game) -> Reply<Standing> {
    let cubes = puzzle.cubes()?;
    let game = game(&cubes, played)?;
    let mut pieces = Painted::new(&cubes, &puzzle.palette).tower(&game.stack());
    let clashes = game.stack().clashes(&cubes);
    for &(cube, side) in &clashes {
        pieces[cube].marked.push(side as usize);
    }
    let advice = |hint: &Hint| {
        let (moves, standing) = game.moves_to(hint.cube, hint.goal.parse().ok()?)?;
        let held = report::holding_turned(&cubes.labels(&cubes.faces()[hint.cube]), standing);
        (!moves.is_empty()).then(|| Advice { held, moves: moves.iter().map(Rotation::to_string).collect() })
    };
    Ok(Standing {
        pieces,
        clashes: clashes.len(),
        is_trivial: game.is_trivial(),
        turns: game.turns().iter().map(|turn| turn.map(|turn| turn.to_string())).collect(),
        advice: if clashes.is_empty() { None } else { played.hint.as_ref().and_then(advice) },
    })
}

/// `None` if there is no tower, or nothing is left to do.
pub fn hint(puzzle: &Puzzle, played: &protocol::Game) -> Reply<Option<Hint>> {
    let aim = game(&puzzle.cubes()?, played)?.hint(&budget()).map_err(message)?;
    Ok(aim.map(|aim| Hint { cube: aim.cube, goal: aim.turn.to_string(), undoes: aim.undoes }))
}
