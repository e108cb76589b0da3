//! Everything that touches the outside: files, the terminal and signals.

pub mod drawing;
pub mod exit;
pub mod files;
pub mod outputs;
mod progress;
pub mod remedy;
pub mod searching;
pub mod session;
pub mod stop;
