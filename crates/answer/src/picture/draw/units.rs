//! What drawings and the pages that hold them must agree on.

pub type Point = [f64; 2];

/// Shapes filled with this stay black in a monochrome picture.
pub const INK: &str = "#222";

/// A length with at most two decimals.
pub fn short(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}
