//! A tower as the engines see it: pairs of opposite faces, and what counting alone says about them.

pub mod group;
pub mod picks;
pub mod piece;
pub mod propagator;
pub mod split;
pub mod standing;
pub mod strands;
