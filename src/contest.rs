//! Testing other people's programs on the three contest problems.
//!
//! ```
//! use cubewright::{Job, contest};
//!
//! let tests = contest::test_set(Job::Block).expect("block is a contest problem");
//! assert_eq!((tests[0].input.as_str(), tests[0].output.as_str()), ("2\n1 2 3 4 5 6\n", "36\n"));
//! ```

#[cfg(feature = "judge")]
pub use cubewright_contest::judge::Submission;
pub use cubewright_contest::{Ending, Options, Outcome, Run, Test, job_of, kattis_package, stress, test_set};
