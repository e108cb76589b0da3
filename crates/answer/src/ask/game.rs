//! Playing a tower by hand.

use cubewright_core::{Budget, Cubes, Error, Face, Rotation};
use cubewright_solve::tower::{self, Hint, Tower};
use std::collections::VecDeque;

/// The turns that a hand makes in one move.
const QUARTER_TURNS: [&str; 6] = ["y", "y'", "x", "x'", "z", "z'"];
/// So many reach any rotation, but no mirror image.
const MOST_MOVES: usize = 3;

/// Cubes as a player has turned them. A game starts unsolved if it can, and the same way every time.
#[derive(Clone, Debug)]
pub struct Game<'a> {
    cubes: &'a Cubes,
    /// `None` if every stack is a tower.
    start: Option<Tower>,
    turns: Vec<Option<Rotation>>,
}

/// How a hint wants one cube to stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    /// Its position, from 0.
    pub cube: usize,
    /// The turn from the start that it should end with.
    pub turn: Rotation,
    /// Whether the player has already moved it.
    pub undoes: bool,
}

impl<'a> Game<'a> {
    /// The game after each cube's turn from the start. One that is untouched has none.
    pub fn new(cubes: &'a Cubes, turns: impl IntoIterator<Item = Option<Rotation>>) -> Game<'a> {
        let turns = turns.into_iter().chain(std::iter::repeat(None)).take(cubes.len()).collect();
        Game { cubes, start: scrambled(cubes), turns }
    }

    /// Whether no two cubes share a colour, so that any stack is a tower.
    pub fn is_trivial(&self) -> bool {
        self.start.is_none()
    }

    /// Each cube's turn from the start.
    pub fn turns(&self) -> &[Option<Rotation>] {
        &self.turns
    }

    /// How the cubes stand.
    pub fn stack(&self) -> Tower {
        Tower::new((0..self.cubes.len()).map(|cube| self.after(cube, self.turns[cube])))
    }

    fn after(&self, cube: usize, turn: Option<Rotation>) -> Rotation {
        let start = self.start.as_ref().map_or(Rotation::IDENTITY, |start| start.rotations[cube]);
        turn.map_or(start, |turn| start.then(turn))
    }

    /// A step towards the solution that keeps most of the player's turns. `None` if no tower is found, or this is one.
    ///
    /// # Errors
    /// If the cubes are no tower puzzle.
    pub fn hint(&self, budget: &Budget) -> Result<Option<Aim>, Error> {
        let moved = Vec::from_iter(self.turns.iter().map(Option::is_some));
        Ok(match tower::hint(self.cubes, &self.stack(), &moved, budget)? {
            Hint::Turn { cube, turn, undoes } => {
                Some(Aim { cube, turn: self.turns[cube].map_or(turn, |so_far| so_far.then(turn)), undoes })
            }
            _ => None,
        })
    }

    /// The fewest quarter turns that give a cube the four sides that it has after `turn` from the start, and how it
    /// then stands. `None` if there is no such cube, or no hand can do it.
    pub fn moves_to(&self, cube: usize, turn: Rotation) -> Option<(Vec<Rotation>, Rotation)> {
        let faces = self.cubes.faces().get(cube)?;
        let sides = |rotation: Rotation| Face::SIDES.map(|side| faces[rotation.source(side)]);
        let wanted = sides(self.after(cube, Some(turn)));
        let mut paths = VecDeque::from([(Vec::new(), self.after(cube, self.turns[cube]))]);
        while let Some((moves, standing)) = paths.pop_front().filter(|(moves, _)| moves.len() <= MOST_MOVES) {
            if sides(standing) == wanted {
                return Some((moves, standing));
            }
            for quarter in QUARTER_TURNS.into_iter().filter_map(Rotation::from_turns) {
                paths.push_back(([&moves[..], &[quarter]].concat(), standing.then(quarter)));
            }
        }
        None
    }
}

/// The cubes as given, or else tumbled until they are no tower. Stored games count their turns from here.
fn scrambled(cubes: &Cubes) -> Option<Tower> {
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

#[cfg(test)]
#[test]
fn a_game_starts_unsolved_if_it_can() {
    let clashes_of = |text| {
        let cubes = cubewright_read::tower(text).unwrap();
        scrambled(&cubes).map(|stack| stack.clashes(&cubes).len())
    };
    assert!(clashes_of("RGBYRR GBYRGG BYRGBB YRGBYY") > Some(0));
    assert_eq!(clashes_of("a b c d e x\nf g h i j k\nl m n o x p"), Some(2));
    assert_eq!(clashes_of("RRRRRR GGGGGG BBBBBB YYYYYY"), None);
}
