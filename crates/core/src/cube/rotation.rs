//! The symmetries of a cube, worked out at compile time, and their names.

use super::face::Face;
use super::faces::Faces;
use crate::Error;
use crate::messages::Phrase;
use crate::names::serde_as_text;
use std::{fmt, str::FromStr};

/// One of the 48 symmetries of a cube: one of the 24 rotations, or a mirror image followed by one.
///
/// The mirror swaps left and right. A rotation prints as its shortest name in cubers' notation,
/// where `x`, `y` and `z` turn the whole cube clockwise as seen from the right, top and front.
/// The word `mirror` stands before the turns of a mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rotation(u8);

/// For each position, the face that arrives there.
type Sources = [u8; 6];

const STILL: Sources = [0, 1, 2, 3, 4, 5];
const MOVE_NAMES: [&str; 9] = ["x", "y", "z", "x'", "y'", "z'", "x2", "y2", "z2"];
const MOVES: [Sources; 9] = {
    let x = quarter_turn([Face::F, Face::U, Face::B, Face::D]);
    let y = quarter_turn([Face::F, Face::L, Face::B, Face::R]);
    let z = then(then(x, y), thrice(x));
    [x, y, z, thrice(x), thrice(y), thrice(z), then(x, x), then(y, y), then(z, z)]
};
static ROTATIONS: Rotations = Rotations::derive();

const fn quarter_turn(cycle: [Face; 4]) -> Sources {
    let mut sources = STILL;
    let mut i = 0;
    while i < 4 {
        sources[cycle[(i + 1) % 4] as usize] = cycle[i] as u8;
        i += 1;
    }
    sources
}

const fn then(first: Sources, second: Sources) -> Sources {
    let mut sources = STILL;
    let mut position = 0;
    while position < 6 {
        sources[position] = first[second[position] as usize];
        position += 1;
    }
    sources
}

const fn thrice(turn: Sources) -> Sources {
    then(then(turn, turn), turn)
}

struct Rotations {
    sources: [Sources; 48],
    /// The same, so that no look-up has to check its number.
    faces: [[Face; 6]; 48],
    /// The rotation before the last move of a shortest name, and that move.
    last_step: [(u8, u8); 24],
    /// By the faces that arrive on top and in front, which fix a rotation.
    by_top_and_front: [[Option<Rotation>; 6]; 6],
}

impl Rotations {
    /// Breadth first, so that the first name found for a rotation is a shortest one.
    const fn derive() -> Rotations {
        let mut table = Rotations {
            sources: [STILL; 48],
            faces: [Face::ALL; 48],
            last_step: [(0, 0); 24],
            by_top_and_front: [[None; 6]; 6],
        };
        table.by_top_and_front[Face::U as usize][Face::F as usize] = Some(Rotation(0));
        let mut mirror = STILL;
        mirror.swap(Face::L as usize, Face::R as usize);
        let mut from = 0;
        let mut found = 1;
        while from < found {
            let mut step = 0;
            while step < MOVES.len() {
                let next = then(table.sources[from], MOVES[step]);
                let top = next[Face::U as usize] as usize;
                let front = next[Face::F as usize] as usize;
                if table.by_top_and_front[top][front].is_none() {
                    table.by_top_and_front[top][front] = Some(Rotation(found as u8));
                    table.sources[found] = next;
                    table.last_step[found] = (from as u8, step as u8);
                    found += 1;
                }
                step += 1;
            }
            table.sources[24 + from] = then(mirror, table.sources[from]);
            from += 1;
        }
        assert!(found == 24);
        let mut at = 0;
        while at < 48 * 6 {
            table.faces[at / 6][at % 6] = Face::ALL[table.sources[at / 6][at % 6] as usize];
            at += 1;
        }
        table
    }
}

impl Rotation {
    /// Leaves the cube as it is.
    pub const IDENTITY: Rotation = Rotation(0);

    /// `y`: brings the right face to the front.
    #[doc(hidden)]
    pub const QUARTER_SPIN: Rotation = Rotation(2);

    /// `y2`: brings the back to the front.
    #[doc(hidden)]
    pub const HALF_SPIN: Rotation = Rotation(8);

    /// The rotation at this position in [`Rotation::all`], counting round and round.
    #[doc(hidden)]
    pub fn nth(position: usize) -> Rotation {
        Rotation((position % 24) as u8)
    }

    /// The 24 rotations, those with shorter names first.
    pub fn all() -> impl ExactSizeIterator<Item = Rotation> + Clone {
        Rotation::symmetries(false)
    }

    /// The 24 rotations, followed by their 24 mirror images if `mirrors` is set.
    #[doc(hidden)]
    pub fn symmetries(mirrors: bool) -> impl ExactSizeIterator<Item = Rotation> + Clone {
        (0..if mirrors { 48 } else { 24 }).map(Rotation)
    }

    /// The rotation that brings these faces to the top and the front, if they are neighbours.
    #[doc(hidden)]
    pub fn bringing(top: Face, front: Face) -> Option<Rotation> {
        ROTATIONS.by_top_and_front[top as usize][front as usize]
    }

    /// Reads turns such as `x y' z2`. The empty string is the identity.
    pub fn from_turns(turns: &str) -> Option<Rotation> {
        let sources = turns.split_whitespace().try_fold(STILL, |so_far, name| {
            Some(then(so_far, MOVES[MOVE_NAMES.iter().position(|known| *known == name)?]))
        })?;
        Some(Rotation::with_sources(sources))
    }

    fn with_sources(sources: Sources) -> Rotation {
        let index = ROTATIONS.sources.iter().position(|known| *known == sources);
        Rotation(index.expect("symmetries are closed under composition") as u8)
    }

    /// This symmetry followed by `next`.
    pub fn then(self, next: Rotation) -> Rotation {
        Rotation::with_sources(then(ROTATIONS.sources[self.index()], ROTATIONS.sources[next.index()]))
    }

    /// The same turns, made after swapping left and right.
    pub fn mirrored(self) -> Rotation {
        Rotation((self.0 + 24) % 48)
    }

    /// The turns alone, without any mirror.
    pub fn turns(self) -> Rotation {
        Rotation(self.0 % 24)
    }

    /// Whether left and right are swapped before the turns.
    #[doc(hidden)]
    pub fn is_mirrored(self) -> bool {
        self.0 >= 24
    }

    /// The face that arrives at `position`.
    #[inline]
    pub fn source(self, position: Face) -> Face {
        ROTATIONS.faces[self.index()][position as usize]
    }

    /// The cube as it stands after this symmetry.
    #[inline]
    pub fn apply<T: Copy>(self, cube: &Faces<T>) -> Faces<T> {
        let sources = &ROTATIONS.sources[self.index()];
        Faces(std::array::from_fn(|position| cube.0[sources[position] as usize]))
    }

    #[doc(hidden)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The same for a cube however it is turned.
pub fn least_look<T: Copy + Ord>(cube: &Faces<T>, mirrors: bool) -> Faces<T> {
    Rotation::symmetries(mirrors).map(|turn| turn.apply(cube)).min().expect("there are 24 rotations")
}

impl fmt::Display for Rotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (before, last) = match self.index() {
            0 => return Ok(()),
            24 => return f.write_str("mirror"),
            index => ROTATIONS.last_step[index % 24],
        };
        let before = if self.is_mirrored() { Rotation(before).mirrored() } else { Rotation(before) };
        if before != Rotation::IDENTITY {
            write!(f, "{before} ")?;
        }
        f.write_str(MOVE_NAMES[last as usize])
    }
}

impl FromStr for Rotation {
    type Err = Error;

    /// Reads what [`Display`](fmt::Display) writes, or any other turns.
    fn from_str(text: &str) -> Result<Rotation, Error> {
        let rotation = match text.trim_start().strip_prefix("mirror") {
            Some(turns) => Rotation::from_turns(turns).map(Rotation::mirrored),
            None => Rotation::from_turns(text),
        };
        rotation.ok_or_else(|| Error::unknown_name(text, Phrase("choices-turns")))
    }
}

serde_as_text!(Rotation);

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    fn is_right_handed(rotation: Rotation) -> bool {
        let [x, y, z] = [Face::R, Face::B, Face::U].map(|face| rotation.source(face).normal());
        [0, 1, 2].map(|i| x[(i + 1) % 3] * y[(i + 2) % 3] - x[(i + 2) % 3] * y[(i + 1) % 3]) == z
    }

    #[test]
    fn the_48_symmetries_differ_keep_opposites_and_half_are_mirrored() {
        let distinct: HashSet<_> = Rotation::symmetries(true).map(|r| r.apply(&Faces(Face::ALL))).collect();
        assert_eq!(distinct.len(), 48);
        for rotation in Rotation::symmetries(true) {
            assert!(
                Face::ALL.iter().all(|&f| rotation.source(f.opposite()) == rotation.source(f).opposite())
            );
            assert_eq!(is_right_handed(rotation), !rotation.is_mirrored());
        }
    }

    #[test]
    fn turns_follow_cubers_notation() {
        let source = |turns, position| Rotation::from_turns(turns).unwrap().source(position);
        assert_eq!(source("x", Face::U), Face::F);
        assert_eq!(source("y", Face::F), Face::R);
        assert_eq!(source("z", Face::R), Face::U);
        assert_eq!(source("x y", Face::L), Face::D);
        assert_eq!(Rotation::from_turns("w"), None);
        assert_eq!([Rotation::QUARTER_SPIN, Rotation::HALF_SPIN].map(|spin| spin.to_string()), ["y", "y2"]);
    }

    #[test]
    fn names_read_back_and_are_shortest() {
        let mut by_length = [0; 3];
        for rotation in Rotation::all() {
            assert_eq!(Rotation::from_turns(&rotation.to_string()), Some(rotation));
            by_length[rotation.to_string().split_whitespace().count()] += 1;
        }
        assert_eq!(by_length, [1, 9, 14]);
        for symmetry in Rotation::symmetries(true) {
            assert_eq!(symmetry.to_string().parse(), Ok(symmetry));
        }
    }
}
