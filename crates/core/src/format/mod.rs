//! The formats that users store, each defined once. The solvers' side writes them, and `verify` reads them.

pub mod comparison;
pub mod design;
pub mod explanation;
pub mod fingerprint;
pub mod proof;
pub mod result;
