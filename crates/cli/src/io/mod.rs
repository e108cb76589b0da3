//! Everything that touches the outside: files, the terminal and signals.

pub mod drawing;
pub mod exit;
pub mod inputs;
pub mod notes;
mod progress;
pub mod searching;
pub mod session;
pub mod stop;
