//! Playing a tower by hand.

use crate::host::{Reply, budget, message};
use crate::protocol::{Advice, Game, Hint, Order, Puzzle, Standing};
use crate::scene::Painted;
use cubewright::tower::{self, Request, Tower};
use cubewright::{Cubes, Face, Rotation, report};

/// The quarter turns that the page has buttons for.
const MOVES: [&str; 6] = ["y", "y'", "x", "x'", "z", "z'"];

pub fn design(Order { cubes, difficulty, seed, puzzles, unsolvable }: Order) -> Reply<String> {
    let request = Request::new(cubes, seed.into()).difficulty(difficulty);
    if (puzzles, unsolvable) == (1, 0) {
        return Ok(report::design_text(&tower::design(request, &budget()).map_err(message)?));
    }
    Ok(report::class_set_text(&tower::class_set(request, puzzles, unsolvable, &budget()).map_err(message)?))
}

/// The cubes as given, or else tumbled until they are no tower. `None` if every stack is one.
fn start(cubes: &Cubes) -> Option<Tower> {
    let mut stack = Tower::new(vec![Rotation::IDENTITY; cubes.len()]);
    if stack.check(cubes).is_err() {
        return Some(stack);
    }
    let all = Vec::from_iter(Rotation::all());
    stack = Tower::new((0..cubes.len()).map(|cube| all[(7 * cube * cube + 11 * cube + 5) % all.len()]));
    if stack.check(cubes).is_ok() {
        // Any colour that two cubes share makes a clash on the front.
        let faces = cubes.faces();
        let mut pairs = (0..faces.len()).flat_map(|upper| (0..upper).map(move |lower| [lower, upper]));
        let (pair, colour) = pairs.find_map(|pair @ [lower, upper]| {
            Some((pair, faces[lower].0.into_iter().find(|colour| faces[upper].0.contains(colour))?))
        })?;
        for cube in pair {
            stack.rotations[cube] = *all.iter().find(|turn| turn.apply(&faces[cube])[Face::F] == colour)?;
        }
    }
    Some(stack)
}

struct Position {
    start: Tower,
    is_trivial: bool,
    turns: Vec<Option<Rotation>>,
    now: Tower,
}

impl Position {
    fn new(cubes: &Cubes, game: &Game) -> Reply<Position> {
        let start = start(cubes);
        let is_trivial = start.is_none();
        let start = start.unwrap_or_else(|| Tower::new(vec![Rotation::IDENTITY; cubes.len()]));
        let turns_of = |cube| game.turns.get(cube).and_then(Option::as_deref).map(str::parse).transpose();
        let turns: Vec<Option<Rotation>> =
            (0..cubes.len()).map(turns_of).collect::<Result<_, _>>().map_err(message)?;
        let turned =
            |(from, turn): (&Rotation, &Option<Rotation>)| turn.map_or(*from, |turn| from.then(turn));
        let now = Tower::new(start.rotations.iter().zip(&turns).map(turned));
        Ok(Position { start, is_trivial, turns, now })
    }
}

/// The cubes after the player's turns, with every side face that repeats a colour marked.
pub fn stand(puzzle: &Puzzle, game: &Game) -> Reply<Standing> {
    let cubes = puzzle.cubes()?;
    let position = Position::new(&cubes, game)?;
    let mut pieces = Painted::new(&cubes, &puzzle.palette).tower(&position.now);
    let clashes = position.now.clashes(&cubes);
    for &(cube, side) in &clashes {
        pieces[cube].marked.push(side as usize);
    }
    Ok(Standing {
        pieces,
        clashes: clashes.len(),
        is_trivial: position.is_trivial,
        turns: position.turns.iter().map(|turn| turn.map(|turn| turn.to_string())).collect(),
        advice: game
            .hint
            .as_ref()
            .filter(|_| !clashes.is_empty())
            .and_then(|hint| advice(&cubes, &position, hint)),
    })
}

/// The fewest moves that give the cube the hint's four sides. `None` once it has them.
fn advice(cubes: &Cubes, position: &Position, hint: &Hint) -> Option<Advice> {
    let cube = cubes.faces().get(hint.cube)?;
    let sides = |rotation: Rotation| Face::SIDES.map(|side| cube[rotation.source(side)]);
    let goal = sides(position.start.rotations[hint.cube].then(hint.goal.parse().ok()?));
    let mut paths = std::collections::VecDeque::from([(position.now.rotations[hint.cube], Vec::new())]);
    // Three quarter turns reach any rotation, but no mirror image.
    while let Some((rotation, moves)) = paths.pop_front().filter(|(_, moves)| moves.len() <= 3) {
        if sides(rotation) == goal {
            let held = report::holding_turned(&cubes.labels(cube), rotation);
            return (!moves.is_empty()).then_some(Advice { held, moves });
        }
        for name in MOVES {
            paths.push_back((rotation.then(name.parse().ok()?), [&moves[..], &[name.to_owned()]].concat()));
        }
    }
    None
}

/// `None` if there is no tower, or nothing is left to do.
pub fn hint(puzzle: &Puzzle, game: &Game) -> Reply<Option<Hint>> {
    let cubes = puzzle.cubes()?;
    let Position { turns, now, .. } = Position::new(&cubes, game)?;
    let moved = Vec::from_iter(turns.iter().map(Option::is_some));
    Ok(match tower::hint(&cubes, &now, &moved, &budget()).map_err(message)? {
        tower::Hint::Turn { cube, turn, undoes, .. } => {
            let goal = turns[cube].map_or(turn, |so_far| so_far.then(turn));
            Some(Hint { cube, goal: goal.to_string(), undoes })
        }
        _ => None,
    })
}

#[cfg(test)]
#[test]
fn a_game_starts_unsolved_if_it_can() {
    let start_of = |text| {
        let cubes = cubewright::read::tower(text).unwrap();
        start(&cubes).map(|stack| stack.clashes(&cubes).len())
    };
    assert!(start_of("RGBYRR GBYRGG BYRGBB YRGBYY") > Some(0));
    assert_eq!(start_of("a b c d e x\nf g h i j k\nl m n o x p"), Some(2));
    assert_eq!(start_of("RRRRRR GGGGGG BBBBBB YYYYYY"), None);
}
