//! Fill a box with cubes so that its faces obey a rule, and count the ways.
//!
//! ```
//! use cubewright::arrange::{self, Count, Problem, Rule, Rules};
//! use cubewright::{Budget, read};
//!
//! let mutando = read::tower("YRGRBY YYGGGB GBYBRR RYGGGY")?;
//! let slab = Rules::new([2, 2, 1]).sides(Rule::Uniform).ends(Rule::Uniform);
//! let solution = arrange::count(&Problem::new(mutando, slab)?, Count::Arrangements, &Budget::new());
//! assert_eq!(solution.answer(), Some(&2u32.into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use cubewright_solve::arrange::{
    Count, Filling, Placed, Problem, Rule, Rules, Solution, Touching, count, first, for_each,
};
