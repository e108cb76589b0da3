//! The engine for small or thin groups: a decision diagram of all selections, walked two at a time.

mod build;
mod layer;
mod loads;
mod order;
mod pairing;
mod paths;

pub use build::{Diagram, Effort};
pub use layer::Arc;
pub use pairing::{Nodes, Pairing};
