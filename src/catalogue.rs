//! Published puzzles, with their known answers.
//!
//! ```
//! use cubewright::{catalogue, read, same::Verdict};
//!
//! let found = read::tower("aabacd dbcbac badcad adbcbd")?;
//! let (verdict, entry) = catalogue::matches(&found)[0];
//! assert_eq!((verdict, &*entry.title), (Verdict::Identical, "Instant Insanity"));
//! # Ok::<(), read::Error>(())
//! ```

pub use cubewright_core::catalogue::{Entry, Question, all, find};
pub use cubewright_solve::same::matches;
