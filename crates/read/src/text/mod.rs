//! Bytes to text, lines, tokens and rows, each with its position. Nothing here knows the layout.

pub mod decode;
pub mod labels;
pub mod lines;
pub mod names;
pub mod plain;
pub mod records;
pub mod row;
pub mod source_code;
pub mod tokens;
