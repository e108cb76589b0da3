//! The figures that several drawings have.

pub mod graph;
pub mod net;
pub mod painted;
pub mod solid;
