//! Up to four cubes: every turning is tried, with one cube's 24 rotations side by side in a vector.
//!
//! For two turned cubes, a byte holds the faces on which they agree. A face keeps one colour, plus one
//! for each later cube that agrees with a most common colour of the cubes before it.

use super::kept::Kept;
use crate::{Colour, Face, Faces, Rotation};
use fearless_simd::{Level, dispatch, prelude::*, u8x32};

pub const MOST_CUBES: usize = 4;

/// A cube's colour on each face under each rotation. The last eight lanes repeat the first.
type Turned = [[u8; 32]; 6];

pub fn solve(level: Level, cubes: &[Faces<Colour>], mirrors: bool) -> Kept<Colour> {
    let mut best = Kept { faces: 0, target: Faces([Colour(0); 6]) };
    // The first cube stands still, so only the others need mirroring.
    let mirrorings = match cubes.len() {
        0 => 0,
        count if mirrors => 1 << (count - 1),
        _ => 1,
    };
    for mirrored in (0..mirrorings).map(|bits| bits << 1) {
        // A missing cube has a colour of its own, and agrees with nothing.
        let small: [Faces<u8>; 4] = std::array::from_fn(|i| match cubes.get(i) {
            Some(cube) if mirrored >> i & 1 == 1 => {
                Rotation::IDENTITY.mirrored().apply(cube).map(|c| c.0 as u8)
            }
            Some(cube) => cube.map(|colour| colour.0 as u8),
            None => Faces([u8::MAX - i as u8; 6]),
        });
        let (faces, standing) = dispatch!(level, simd => best_turning(simd, &small));
        if faces > best.faces {
            best = Kept { faces, target: commonest(&standing[..cubes.len()]) };
        }
    }
    best
}

fn commonest(standing: &[Faces<u8>]) -> Faces<Colour> {
    Faces(Face::ALL).map(|face| {
        let votes = |cube: &&Faces<u8>| standing.iter().filter(|other| other[face] == cube[face]).count();
        Colour(standing.iter().rev().max_by_key(votes).map_or(0, |cube| cube[face].into()))
    })
}

#[inline(always)]
fn turned(cube: &Faces<u8>) -> Turned {
    let mut lanes = [[0; 32]; 6];
    for (lane, rotation) in Rotation::all().enumerate() {
        for (face, colour) in lanes.iter_mut().zip(rotation.apply(cube).0) {
            face[lane] = colour;
        }
    }
    for face in &mut lanes {
        face.copy_within(..8, 24);
    }
    lanes
}

#[inline(always)]
fn standing(cube: &Turned, rotation: usize) -> Faces<u8> {
    Faces(std::array::from_fn(|face| cube[face][rotation]))
}

/// For each rotation of `turning`, the faces on which it agrees with `still`.
#[inline(always)]
fn agreement<S: Simd>(simd: S, still: Faces<u8>, turning: &Turned) -> u8x32<S> {
    let none = u8x32::splat(simd, 0);
    let mut faces = none;
    for (face, lanes) in turning.iter().enumerate() {
        let same = u8x32::from_slice(simd, lanes).simd_eq(u8x32::splat(simd, still.0[face]));
        faces |= same.select(u8x32::splat(simd, 1 << face), none);
    }
    faces
}

/// The most faces kept, and the cubes as they then stand. Lanes are the rotations of `c`.
#[inline(always)]
fn best_turning<S: Simd>(simd: S, cubes: &[Faces<u8>; 4]) -> (u32, [Faces<u8>; 4]) {
    let a = cubes[0];
    let b = turned(&cubes[1]);
    let c = turned(&cubes[2]);
    let d = turned(&cubes[3]);
    let ab = agreement(simd, a, &b);
    let ac = agreement(simd, a, &c);
    let ad = agreement(simd, a, &d);
    let mut cd = [ac; 24];
    for (turn_d, cd) in cd.iter_mut().enumerate() {
        *cd = agreement(simd, standing(&d, turn_d), &c);
    }
    let mut best = (0, *cubes);
    for turn_b in 0..24 {
        let still_b = standing(&b, turn_b);
        let ab = u8x32::splat(simd, ab[turn_b]);
        let bc = agreement(simd, still_b, &c);
        let bd = agreement(simd, still_b, &d);
        let kept_by_three = (ab | ac | bc).count_ones() + (ab & ac).count_ones() + 6;
        // The fourth cube keeps at most its six faces.
        if u32::from(kept_by_three.reduce_max()) + 6 <= best.0 {
            continue;
        }
        let a_leads = ab | ac | !bc;
        let b_leads = ab | bc | !ac;
        let c_leads = ac | bc | !ab;
        let mut kept = [kept_by_three; 24];
        let mut most = kept_by_three;
        for turn_d in 0..24 {
            let joins = (a_leads & ad[turn_d]) | (b_leads & bd[turn_d]) | (c_leads & cd[turn_d]);
            kept[turn_d] += joins.count_ones();
            most = most.max(kept[turn_d]);
        }
        let most = most.reduce_max();
        for (turn_d, kept) in kept.iter().enumerate() {
            if u32::from(most) <= best.0 {
                break;
            }
            let hits = kept.simd_eq(u8x32::splat(simd, most)).to_bitmask();
            if hits != 0 {
                let turn_c = hits.trailing_zeros() as usize;
                best = (most.into(), [a, still_b, standing(&c, turn_c), standing(&d, turn_d)]);
            }
        }
    }
    best
}
