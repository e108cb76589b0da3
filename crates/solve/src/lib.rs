//! The solvers of cubewright, and what makes new inputs. None of `repaint`, `tower`, `block` and `arrange` imports another.
//!
//! Programs use the package `cubewright`, which has the stable names.

pub mod arrange;
mod bits;
pub mod block;
mod canonical;
pub mod generate;
pub mod proof;
pub mod repaint;
pub mod same;
mod sat;
#[cfg(test)]
mod testing;
pub mod tower;
