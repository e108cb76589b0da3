//! The steps of a proof, each a line of text. `docs/proof-format.md` says what they mean.
//!
//! Cubes and ways are numbered from 1 in the text, and from 0 here.

use crate::messages::Phrase;
use std::{fmt, str::FromStr};

/// The first line, before the version.
pub const TITLE: &str = "cubewright proof";
/// Each version has all the steps of the one before.
pub const VERSION: u32 = 2;

/// With weights up to this, no sum over a tower overflows 64 bits.
pub const HEAVIEST: u64 = 1 << 48;

/// A sweep may have this many colours in play: met already, and still to be met.
pub const MOST_IN_PLAY: usize = 64;

/// The six ways to use a cube: which of its pairs runs front to back, runs left to right, and is hidden.
/// Pair 0 is the input's top and bottom, pair 1 its front and back, and pair 2 its left and right.
pub const WAYS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A set of [`WAYS`], as bits.
pub type Ways = u8;

pub fn each_way(ways: Ways) -> impl Iterator<Item = usize> + Clone {
    (0..WAYS.len()).filter(move |way| ways >> way & 1 == 1)
}

pub fn ways_where(holds: impl Fn(usize) -> bool) -> Ways {
    (0..WAYS.len()).map(|way| u8::from(holds(way)) << way).sum()
}

/// Some of the tower's sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walls {
    FrontBack,
    LeftRight,
    All,
}

impl Walls {
    pub const EACH: [Walls; 3] = [Walls::FrontBack, Walls::LeftRight, Walls::All];

    fn name(self) -> &'static str {
        ["FB", "LR", "FBLR"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Starts a dataset's proof, with the hash of its cubes.
    Cubes(String),
    /// Count colours on these cubes alone.
    Narrow(Vec<usize>),
    /// What follows is about these cubes.
    Part(Vec<usize>),
    /// Of each `images` towers that differ only in the roles of their selections, one has this cube in `ways`.
    Symmetry {
        images: usize,
        cube: usize,
        ways: Ways,
    },
    /// These equal cubes are sorted: those in the first cube's `first` ways come first, and those in its `last` last.
    Twins {
        first: Ways,
        last: Ways,
        cubes: Vec<usize>,
    },
    /// One of these cubes is in one of its ways.
    Learn(Vec<(usize, Ways)>),
    /// The lemma with this number, from 1, is needed no more.
    Forget(u64),
    /// Two cases follow: the cube is in one of these ways, and it is not.
    If {
        cube: usize,
        ways: Ways,
    },
    /// Counting colours shows that this case has no tower, or twins are out of order in it.
    Dead,
    /// These weights, one for each colour, show that this case has no tower. Small ones are written in short.
    Weights(Walls, Vec<u64>),
    /// Each cube has one way left.
    Tower,
    /// Count this case's towers by taking the cubes in this order.
    Sweep(Vec<usize>),
    /// A tower of some of a part's cubes: the way of each, or `None` if it is left out.
    Stack(Vec<Option<usize>>),
    /// Ends the stacks. What follows refutes the obstacle.
    Refute,
    /// The last so many faces of any target keep at most this many faces of the cubes.
    Keep {
        faces: usize,
        most: u64,
    },
    End,
}

/// A short weight is two digits in base 64, which are the characters from `0` to `o`.
const SHORT_ZERO: u8 = b'0';

struct Digits(Ways);

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => f.write_str("-"),
            ways => each_way(ways).try_for_each(|way| write!(f, "{}", way + 1)),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut with_cubes = |word: &str, cubes: &[usize]| {
            f.write_str(word)?;
            cubes.iter().try_for_each(|cube| write!(f, " {}", cube + 1))
        };
        match self {
            Step::Narrow(cubes) => with_cubes("narrow", cubes),
            Step::Part(cubes) => with_cubes("part", cubes),
            Step::Sweep(cubes) => with_cubes("sweep", cubes),
            Step::Twins { first, last, cubes } => {
                with_cubes(&format!("twins {} {}", Digits(*first), Digits(*last)), cubes)
            }
            Step::Cubes(hash) => write!(f, "cubes {hash}"),
            Step::Symmetry { images, cube, ways } => {
                write!(f, "symmetry {images} {} {}", cube + 1, Digits(*ways))
            }
            Step::Learn(cases) => {
                f.write_str("learn")?;
                cases.iter().try_for_each(|(cube, ways)| write!(f, " {} {}", cube + 1, Digits(*ways)))
            }
            Step::Forget(lemma) => write!(f, "forget {lemma}"),
            Step::If { cube, ways } => write!(f, "if {} {}", cube + 1, Digits(*ways)),
            Step::Dead => f.write_str("dead"),
            Step::Weights(walls, weights) if weights.iter().fold(0, |all, weight| all | weight) < 64 * 64 => {
                let digits =
                    |&weight: &u64| [SHORT_ZERO + (weight / 64) as u8, SHORT_ZERO + (weight % 64) as u8];
                let digits = Vec::from_iter(weights.iter().map(digits));
                write!(
                    f,
                    "weigh {} {}",
                    walls.name(),
                    str::from_utf8(digits.as_flattened()).or(Err(fmt::Error))?
                )
            }
            Step::Weights(walls, weights) => {
                write!(f, "weights {}", walls.name())?;
                weights.iter().try_for_each(|weight| write!(f, " {weight}"))
            }
            Step::Tower => f.write_str("tower"),
            Step::Stack(ways) => {
                let digit = |way: &Option<usize>| way.map_or('-', |way| char::from(b'1' + way as u8));
                write!(f, "stack {}", ways.iter().map(digit).collect::<String>())
            }
            Step::Refute => f.write_str("refute"),
            Step::Keep { faces, most } => write!(f, "keep {faces} {most}"),
            Step::End => f.write_str("end"),
        }
    }
}

/// What a line lacks.
type Expected = Phrase;

fn number<T: FromStr>(word: &str) -> Result<T, Expected> {
    word.parse().map_err(|_| Phrase("step-expected-number"))
}

fn cube(word: &str) -> Result<usize, Expected> {
    number::<usize>(word)?.checked_sub(1).ok_or(Phrase("step-expected-cube"))
}

fn weight(word: &str) -> Result<u64, Expected> {
    number(word).ok().filter(|&weight| weight <= HEAVIEST).ok_or(Phrase("step-expected-weight"))
}

fn walls(word: &str) -> Result<Walls, Expected> {
    Walls::EACH.into_iter().find(|walls| walls.name() == word).ok_or(Phrase("step-expected-walls"))
}

fn short_weights(word: &str) -> Result<Vec<u64>, Expected> {
    let value = |digit: u8| digit.wrapping_sub(SHORT_ZERO);
    let largest = word.bytes().map(value).fold(0, u8::max);
    let (weights, rest) = word.as_bytes().as_chunks();
    if !rest.is_empty() || largest >= 64 {
        return Err(Phrase("step-expected-short-weights"));
    }
    Ok(weights.iter().map(|&[high, low]| 64 * u64::from(value(high)) + u64::from(value(low))).collect())
}

fn way(digit: u8) -> Result<Option<usize>, Expected> {
    match digit {
        b'-' => Ok(None),
        b'1'..=b'6' => Ok(Some(usize::from(digit - b'1'))),
        _ => Err(Phrase("step-expected-ways")),
    }
}

fn ways(word: &str) -> Result<Ways, Expected> {
    word.bytes().try_fold(0, |ways, digit| Ok(ways | way(digit)?.map_or(0, |way| 1 << way)))
}

impl FromStr for Step {
    type Err = Expected;

    fn from_str(line: &str) -> Result<Step, Expected> {
        let cubes = |words: &[&str]| words.iter().map(|word| cube(word)).collect::<Result<_, _>>();
        Ok(match &line.split_ascii_whitespace().collect::<Vec<_>>()[..] {
            ["cubes", hash] => Step::Cubes((*hash).to_owned()),
            ["narrow", list @ ..] => Step::Narrow(cubes(list)?),
            ["part", list @ ..] => Step::Part(cubes(list)?),
            ["sweep", list @ ..] => Step::Sweep(cubes(list)?),
            ["symmetry", images, anchor, kept] => {
                Step::Symmetry { images: number(images)?, cube: cube(anchor)?, ways: ways(kept)? }
            }
            ["twins", first, last, list @ ..] => {
                Step::Twins { first: ways(first)?, last: ways(last)?, cubes: cubes(list)? }
            }
            ["learn", cases @ ..] if cases.len() % 2 == 0 => Step::Learn(
                cases
                    .chunks(2)
                    .map(|case| Ok((cube(case[0])?, ways(case[1])?)))
                    .collect::<Result<_, Expected>>()?,
            ),
            ["forget", lemma] => Step::Forget(number(lemma)?),
            ["if", chosen, kept] => Step::If { cube: cube(chosen)?, ways: ways(kept)? },
            ["dead"] => Step::Dead,
            ["weights", name, weights @ ..] => Step::Weights(
                walls(name)?,
                weights.iter().map(|word| weight(word)).collect::<Result<_, _>>()?,
            ),
            ["weigh", name, weights] => Step::Weights(walls(name)?, short_weights(weights)?),
            ["tower"] => Step::Tower,
            ["stack", digits] => Step::Stack(digits.bytes().map(way).collect::<Result<_, _>>()?),
            ["refute"] => Step::Refute,
            ["keep", faces, most] => Step::Keep { faces: number(faces)?, most: number(most)? },
            ["end"] => Step::End,
            _ => return Err(Phrase("step-expected-step")),
        })
    }
}
