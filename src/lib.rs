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
//! [`Budget`], and [`report`] and [`picture`] present the answer. [`verify`] checks a JSON result without trusting any solver,
//! and [`proof`] writes what it needs to confirm a large one.
//! Whatever fails gives an [`Error`], with a [kind](ErrorKind).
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
//! A [`FaceOrder`] says which face each of a line's labels is on:
//!
//! ```
//! use cubewright::{Face, FaceOrder};
//!
//! let order: FaceOrder = "UFLRBD".parse()?;
//! assert_eq!(order.arrange([1, 2, 3, 4, 5, 6])[Face::D], 6);
//! # Ok::<(), cubewright::ParseOrderError>(())
//! ```
//!
//! A [`Rotation`] is named by its turns:
//!
//! ```
//! use cubewright::{Face, Rotation};
//!
//! let turn = Rotation::from_turns("x x x").unwrap();
//! assert_eq!(turn.to_string(), "x'");
//! assert_eq!(turn.source(Face::F), Face::U);
//! assert_eq!(turn.mirrored().to_string(), "mirror x'");
//! assert_eq!("mirror x'".parse(), Ok(turn.mirrored()));
//! ```
//!
//! Sentences are in the [`Language`] that is current when they are shown. It can be set for the whole process,
//!
//! ```
//! use cubewright::{Language, read};
//!
//! Language::Korean.make_current();
//! assert_eq!(read::tower("").unwrap_err().cause(), "입력이 비어 있습니다: 큐브가 없습니다");
//! ```
//!
//! or for one call:
//!
//! ```
//! use cubewright::{Language, read};
//!
//! let error = read::tower("").unwrap_err();
//! assert_eq!(Language::Korean.during(|| error.cause()), "입력이 비어 있습니다: 큐브가 없습니다");
//! assert!(error.cause().is_ascii());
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
pub mod catalogue;
#[cfg(feature = "contest")]
pub mod contest;
pub mod generate;
pub mod merge;
pub mod picture;
pub mod proof;
pub mod read;
pub mod repaint;
pub mod report;
pub mod same;
pub mod tower;
pub mod verify;

pub use cubewright_core::{
    Axis, BigInt, BigUint, Budget, Colour, Cubes, Error, ErrorKind, Face, FaceOrder, Faces, Job, Language,
    Progress, Remedy, Rotation, Warning,
};

/// The [`Error`] for a puzzle that cannot be read, or does not suit its question.
pub type Refusal = Error;
/// The [`Error`] for text that is no [`FaceOrder`].
pub type ParseOrderError = Error;
