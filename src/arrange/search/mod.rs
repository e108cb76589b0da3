//! Exact cover with colours: each cell takes one piece, and each cube is taken at most once.

mod annealing;
pub mod classes;
pub mod dealer;
pub mod learning;
pub mod node;
pub mod strategy;
pub mod symmetry;
pub mod tasks;
mod totals;
pub mod walker;
