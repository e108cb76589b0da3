//! Checks a JSON result against its input. It uses the geometry and the problem types, and no solver.
//!
//! ```
//! use cubewright::{read, verify::Claim};
//!
//! let cubes = read::tower("RRRRRR GGGGGG")?;
//! let json = r#"{"job":"tower","exact":true,"answer":"1","solutions":[]}"#;
//! let claim = Claim::parse_all(json).next().unwrap()?;
//! assert!(claim.check_cubes(&cubes).is_err(), "a count of 1 needs a tower");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod block;
mod claim;
mod repaint;
mod tower;

pub use claim::{Claim, Job, Unreadable};

use crate::cube::fold_label;
use crate::text::quoted;
use crate::{Cubes, Face, Faces, Rotation};
use claim::Turned;
use std::fmt;

/// What a witness showed, in sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// What was checked and holds.
    pub confirmed: Vec<String>,
    /// What the result claims that no witness can show.
    pub unconfirmed: Vec<String>,
}

/// Why a result is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection(String);

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Rejection {}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Rejection> {
    if holds { Ok(()) } else { Err(Rejection(otherwise())) }
}

impl Claim<'_> {
    /// Checks a `repaint`, `tower` or `obstacle` result.
    ///
    /// # Errors
    /// If the result does not hold for these cubes.
    pub fn check_cubes(&self, cubes: &Cubes) -> Result<Verdict, Rejection> {
        match self.job() {
            Job::Repaint => repaint::check(&self.0, cubes),
            Job::Tower => tower::check(&self.0, cubes),
            Job::Obstacle => tower::check_obstacle(&self.0, cubes),
            Job::Block => Err(Rejection("a block result is not about labelled cubes".into())),
        }
    }

    /// Checks a `block` result, and that it is optimal.
    ///
    /// # Errors
    /// If the result does not hold for this problem.
    pub fn check_block(&self, problem: &crate::block::Problem) -> Result<Verdict, Rejection> {
        require(self.job() == Job::Block, || "the result is not for block".into())?;
        block::check(&self.0, problem)
    }
}

fn same_label(a: &str, b: &str) -> bool {
    a == b
        || if a.is_ascii() && b.is_ascii() && !a.contains(' ') {
            a.eq_ignore_ascii_case(b)
        } else {
            fold_label(a) == fold_label(b)
        }
}

/// How a cube was turned, once its faces are shown to be the input's under that very rotation.
fn rotation_of(
    original: Faces<&str>,
    turned: &Turned,
    mirrors: bool,
    name: impl Fn() -> String,
) -> Result<Rotation, Rejection> {
    let faces = turned.faces.labels();
    let gives_faces = |rotation: &Rotation| {
        Face::ALL.iter().all(|&face| same_label(rotation.apply(&original)[face], faces[face]))
    };
    let stated = turned.turns.as_deref().map(|turns| {
        let rotation = Rotation::from_turns(turns)
            .ok_or_else(|| Rejection(format!("{}: {} is not x y z notation", name(), quoted(turns))))?;
        Ok(if turned.mirrored { rotation.mirrored() } else { rotation })
    });
    let stated = stated.transpose()?;
    let found = stated.filter(gives_faces).or_else(|| Rotation::symmetries(true).find(gives_faces));
    let fault = match found {
        None => "its faces are not a rotation of the input's",
        Some(rotation) if rotation.is_mirrored() && !mirrors => {
            "it is a mirror image of the input's, not a rotation"
        }
        Some(rotation) if stated.is_some_and(|stated| stated != rotation) => {
            "its turns do not lead to its faces"
        }
        Some(rotation) => return Ok(rotation),
    };
    Err(Rejection(format!("{}: {fault}", name())))
}

/// The rotation of each of the input's cubes.
fn rotations_of(
    cubes: &Cubes,
    turned: &[Turned],
    mirrors: bool,
    within: &str,
) -> Result<Vec<Rotation>, Rejection> {
    require(turned.len() == cubes.len(), || {
        format!("{within}the result has {} cubes, but the input has {}", turned.len(), cubes.len())
    })?;
    let each = cubes.faces().iter().zip(turned).enumerate();
    each.map(|(index, (cube, turned))| {
        rotation_of(cubes.labels(cube), turned, mirrors, || format!("{within}cube {}", index + 1))
    })
    .collect()
}
