//! More than four cubes: decides which colours can matter, and searches among them.

use super::kept::Kept;
use super::pool::{Frequencies, Pool};
use super::{dense, incremental, search, sparse};
use cubewright_core::budget::{Monitor, Stopped};
use cubewright_core::{Colour, Cubes, Faces};
use fearless_simd::Level;

/// The best target in this many of the commonest colours is quick to find, and rules most others out.
const FIRST_COLOURS: usize = 7;

/// The best target, and a bound on the faces that any target keeps. They meet unless the budget ran out.
/// `by_faces` gets what the last few faces keep, where the search has shown that for all colours that matter.
pub fn solve(
    level: Level,
    cubes: &Cubes,
    mirrors: bool,
    monitor: &Monitor,
    by_faces: &mut Vec<(usize, u32)>,
) -> (Kept<Colour>, u32) {
    // One colour all over is a target whose worth is known at once.
    let plain = cubes.faces()[0].0[0];
    let faces = cubes.faces().iter().flat_map(|cube| cube.0).filter(|&colour| colour == plain).count() as u32;
    let mut best = Kept { faces, target: Faces([plain; 6]) };
    let mut most_kept = 6 * cubes.len() as u32;
    match improve(level, cubes, mirrors, monitor, &mut best, &mut most_kept) {
        Ok(shown) => {
            *by_faces = shown;
            (best, best.faces)
        }
        Err(Stopped) => (best, most_kept.max(best.faces)),
    }
}

fn improve(
    level: Level,
    cubes: &Cubes,
    mirrors: bool,
    monitor: &Monitor,
    best: &mut Kept<Colour>,
    most_kept: &mut u32,
) -> Result<Vec<(usize, u32)>, Stopped> {
    let mut meter = monitor.meter();
    let Frequencies { ranked, most_kept: by_faces } = Frequencies::of(cubes, &mut meter)?;
    *most_kept = by_faces[6];
    let mut colours = if ranked.len() <= 2 * FIRST_COLOURS { ranked.len() } else { FIRST_COLOURS };
    loop {
        let pool = Pool::new(cubes, &ranked[..colours], mirrors, &mut meter)?;
        let all_faces = 6 * cubes.len() as u32;
        // A target with a colour that the pool leaves out keeps no more than this.
        let outside = ranked.get(colours).map_or(0, |&(_, holders)| by_faces[5] + holders);
        let start = search::Start { to_beat: best.faces, all_faces, outside, at_most: *most_kept };
        let outcome = if dense::suits(&pool) {
            let bitsets = dense::Bitsets::new(level, &pool, &mut meter)?;
            if incremental::suits(&pool) {
                let holders = incremental::Holders::new(level, &pool, &mut meter)?;
                search::run(&pool, || holders.scorer(&bitsets), start, monitor)?
            } else {
                search::run(&pool, || bitsets.scorer(), start, monitor)?
            }
        } else {
            let lists = sparse::Lists::new(&pool, &mut meter)?;
            search::run(&pool, || lists.scorer(), start, monitor)?
        };
        if let Some(found) = outcome.best {
            *best = Kept { faces: found.faces, target: found.target.map(|rank| ranked[rank as usize].0) };
        }
        *most_kept = outcome.at_most;
        outcome.finished?;
        let viable = ranked.partition_point(|&(_, holders)| by_faces[5] + holders > best.faces);
        if viable <= colours {
            return Ok((2..6).map(|faces| (faces, outcome.rest[6 - faces])).collect());
        } else if best.faces >= *most_kept {
            return Ok(Vec::new());
        }
        colours = viable;
    }
}
