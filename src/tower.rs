//! Stack cubes so that no side repeats a colour (Instant Insanity), and count the ways.
//!
//! ```
//! use cubewright::{Budget, read, tower};
//!
//! let cubes = read::tower("RRGRBY YGBGRB GRYBRY RYGBGY")?;
//! let solution = tower::count(&cubes, tower::Count::Graph, &Budget::new())?;
//! assert_eq!(solution.answer(), Some(&1u32.into()));
//! for (cube, rotation) in cubes.faces().iter().zip(&solution.tower.unwrap().rotations) {
//!     println!("{rotation}: {:?}", cubes.labels(&rotation.apply(cube)));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`census`] counts the solutions of every small set of cubes:
//!
//! ```
//! let census = cubewright::tower::census(4)?;
//! assert_eq!(census.iter().map(|(_, sets)| sets).sum::<u64>(), 270_725);
//! # Ok::<(), cubewright::tower::SizeError>(())
//! ```
//!
//! [`dead_ends`] says how hard a puzzle is to solve by trying everything:
//!
//! ```
//! let classic = cubewright::read::tower(include_str!("../samples/instant-insanity.in"))?;
//! assert_eq!(cubewright::tower::dead_ends(&classic)?, 23.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`design`] makes a puzzle with a chosen number of solutions:
//!
//! ```
//! use cubewright::{Budget, tower};
//!
//! let puzzle = tower::design(tower::Request::new(6, 42).solutions(2), &Budget::new())?;
//! let counted = tower::count(&puzzle.cubes, tower::Count::Graph, &Budget::new())?;
//! assert_eq!(counted.answer(), Some(&2u32.into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`explain`] works a puzzle out by the graph method:
//!
//! ```
//! use cubewright::{Budget, read, tower};
//!
//! let explanation = tower::explain(&read::tower("RRGRBY YGBGRB GRYBRY RYGBGY")?, &Budget::new())?;
//! assert_eq!(explanation.selections().map(<[_]>::len), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`obstacle`] finds the fewest cubes that cannot be stacked:
//!
//! ```
//! use cubewright::{Budget, read, tower};
//!
//! let cubes = read::tower("RRRRRR GGGGGG RRRRGB YYYYYY")?;
//! assert_eq!(tower::obstacle(&cubes, &Budget::new())?.cubes, [0, 2]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`repair`] finds the fewest faces to repaint so that they can:
//!
//! ```
//! use cubewright::{Budget, read, tower};
//!
//! let cubes = read::tower("RRRRRR RRRRRR RRRRRR RRRRRR")?;
//! assert_eq!(tower::repair(&cubes, None, &Budget::new())?.answer(), Some(12));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Tower`] of one's own can be checked:
//!
//! ```
//! use cubewright::{Rotation, read, tower::Tower};
//!
//! let cubes = read::tower("RGBYRR RGBYRR")?;
//! assert!(Tower::new([Rotation::IDENTITY; 2]).check(&cubes).is_err());
//! Tower::new([Rotation::IDENTITY, "y".parse()?]).check(&cubes)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use cubewright_solve::tower::{
    Count, Design, Difficulty, Explanation, MOST_CUBES, Mended, Obstacle, Part, Repair, Request, Solution,
    Tower, census, count, dead_ends, design, explain, first, for_each, obstacle, repair, search_part,
};

/// The [`Error`](crate::Error) for a number of cubes that is out of range.
pub type SizeError = crate::Error;
