//! Exact cover with colours: each cell takes one piece, and each cube is taken at most once.

mod amounts;
mod annealing;
pub mod beam;
pub mod classes;
pub mod dealer;
pub mod halves;
pub mod learning;
pub mod node;
pub mod strategy;
pub mod symmetry;
pub mod tasks;
mod totals;
pub mod walker;
