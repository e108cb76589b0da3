//! Exact, checkable answers about labelled cubes under their 24 rotations.
//!
//! | module | job |
//! |---|---|
//! | [`ask`] | any question, its answer as text, JSON or a picture, and batches. Start here. |
//! | [`repaint`] | the fewest faces to repaint so that all cubes are identical |
//! | [`tower`] | stack cubes so that no side repeats a colour, count the ways, explain failure, design puzzles |
//! | [`block`] | build a solid of dice that shows the smallest sum |
//! | [`arrange`] | fill a box so that its faces obey a rule, and count the ways |
//! | [`same`], [`catalogue`] | whether two puzzles are one, and the published puzzles |
//! | [`generate`], [`merge`] | seeded random inputs, and the answer of a search that was run in parts |
//!
//! Data flows one way: [`read`] turns bytes into a puzzle, a [question](ask::Question) is put to its solver within a
//! [`Budget`], and [`report`] and [`picture`] present the answer. [`verify`] checks a JSON result without any solver,
//! and [`proof`] writes what it needs to confirm a large one.
//!
//! ```
//! use cubewright::ask::Question;
//! use cubewright::{Budget, read, report::Style, tower};
//!
//! let cubes = read::tower("YBRBRG GYBGBY RGBYYR YBGBYY")?;
//! let towers = Question::tower(tower::Count::Views).ask(cubes.clone(), &Budget::new())?;
//! assert_eq!(towers.value(), Some(2.into()));
//!
//! let repaints = Question::repaint(Default::default()).ask(cubes, &Budget::new())?;
//! println!("{}", repaints.text(Style::Show));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default features are for the command-line tool. Without them the crate builds for WebAssembly;
//! `parallel` adds threads, `render` adds PNG and PDF, `contest` adds test sets and stress tests, and `judge`
//! builds and runs the programs that those test.

#![warn(missing_docs)]

#[cfg(doctest)]
#[doc = include_str!("../docs/programming.md")]
struct ManualExamples;

pub mod arrange;
pub mod ask;
pub mod block;
mod budget;
mod canonical;
pub mod catalogue;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "contest")]
pub mod contest;
mod cube;
mod format;
pub mod generate;
mod job;
pub mod merge;
mod messages;
mod names;
mod natural;
mod numbers;
pub mod picture;
pub mod proof;
mod random;
pub mod read;
mod refusal;
mod remedy;
pub mod repaint;
pub mod report;
pub mod same;
mod text;
pub mod tower;
pub mod verify;
mod warning;

pub use budget::{Budget, Progress};
pub use cube::{Axis, Colour, Cubes, Face, FaceOrder, Faces, ParseOrderError, Rotation};
pub use job::Job;
pub use messages::Language;
pub use names::UnknownName;
pub use num_bigint::{BigInt, BigUint};
pub use refusal::Refusal;
pub use remedy::Remedy;
pub use text::printable;
pub use warning::Warning;
