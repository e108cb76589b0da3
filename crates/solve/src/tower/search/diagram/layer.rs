//! One cube's part of a diagram.

/// Where picking a kind leads.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Arc {
    pub node: u32,
    /// The strands of two or more colours that it completes.
    pub strands: u8,
}

pub struct Layer {
    pub member: usize,
    /// By node and kind. Every arc leads on to the end.
    pub arcs: Vec<[Option<Arc>; 3]>,
}
