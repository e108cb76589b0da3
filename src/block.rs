//! Build a solid of dice that shows the smallest sum.
//!
//! ```
//! use cubewright::FaceOrder;
//! use cubewright::block::{self, Die, Options, Problem, Solid};
//!
//! let die = Die::new(FaceOrder::BLOCK.arrange([1, 2, 3, 4, 5, 6]));
//! let problem = Problem::new(Solid::Box([2, 2, 2]), vec![die])?;
//! assert_eq!(block::solve(&problem, Options::new()).sum, 36);
//! # Ok::<(), block::ProblemError>(())
//! ```

pub use cubewright_solve::block::{
    Die, Group, Options, Pattern, Placed, Problem, Shape, Solid, Solution, each_placed, solve,
};

/// The [`Error`](crate::Error) of [`Problem::new`].
pub type ProblemError = crate::Error;
