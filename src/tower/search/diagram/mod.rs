//! The engine for small or thin groups: a decision diagram of all selections, walked two at a time.

mod build;
mod order;
mod pairing;

pub use build::{Diagram, Effort};
pub use pairing::{Nodes, Pairing};
