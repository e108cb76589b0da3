//! What the first lines show: comments, a title, a header, a size, and the rows that a layout is told by.

pub mod comments;
pub mod cues;
pub mod header;
pub mod heading;
pub mod index_column;
pub mod sample;
pub mod stated_order;
pub mod title;
