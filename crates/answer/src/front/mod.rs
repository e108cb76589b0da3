//! What the tool and the Python package share: writing files safely, and remedies in terms of their controls.

mod controls;
pub mod files;
pub mod outputs;

pub use controls::Controls;
