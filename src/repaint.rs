//! The fewest faces to repaint so that all cubes are the same up to rotation.
//!
//! ```
//! use cubewright::{Budget, Cubes, FaceOrder, repaint};
//!
//! let cubes = Cubes::new(FaceOrder::REPAINT, [["a", "b", "c", "d", "e", "f"], ["f", "b", "c", "d", "e", "a"]]);
//! let solution = repaint::solve(&cubes, repaint::Options::new(), &Budget::new());
//! assert_eq!(solution.answer(), Some(2));
//! assert_eq!(solution.fit(&cubes.faces()[1]).repaint.len() + solution.fit(&cubes.faces()[0]).repaint.len(), 2);
//!
//! let mirrored = repaint::solve(&cubes, repaint::Options::new().mirrors(true), &Budget::new());
//! assert_eq!(mirrored.answer(), Some(0));
//! ```

pub use cubewright_solve::repaint::{Fit, Options, Solution, solve};
