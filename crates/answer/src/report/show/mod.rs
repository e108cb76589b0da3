//! Answers laid out for a person.

pub mod arrange;
pub mod block;
pub mod cubes;
pub mod holding;
pub mod layers;
pub mod likeness;
pub mod repair;
pub mod table;
