//! Bytes to problems, as contests and people write them.
//!
//! An input is read in silence, or it is refused with what it may mean.
//!
//! ```
//! use cubewright::{Face, read};
//!
//! let cubes = read::tower("top,bottom,front,back,left,right\nred,sky blue,a,b,c,d\n")?;
//! assert_eq!(cubes.labels(&cubes.faces()[0])[Face::D], "sky blue");
//!
//! let error = read::tower("RGBYRG\nRGBYR\n").unwrap_err();
//! assert_eq!(error.line(), Some(2));
//! # Ok::<(), read::Error>(())
//! ```

pub use cubewright_core::Error;
pub use cubewright_read::{Datasets, Encoding, Options, block, repaint, shape, tower};
