//! Up to four cubes: every turning that could be best is tried, with one cube's 24 rotations side by side in a vector.
//!
//! For two turned cubes, a byte holds the faces on which they agree. A face keeps one colour, plus one
//! for each later cube that agrees with a most common colour of the cubes before it.

use super::kept::Kept;
use cubewright_core::{Colour, Face, Faces, Rotation};
use fearless_simd::{Level, dispatch, prelude::*, u8x32};
use std::hint::select_unpredictable;
use std::sync::LazyLock;

pub const MOST_CUBES: usize = 4;

/// A cube's colour on each face under each rotation. The last eight lanes repeat the first.
type Turned = [[u8; 32]; 6];

pub fn solve(level: Level, cubes: &[Faces<Colour>], mirrors: bool) -> Kept<Colour> {
    let (faces, standing) = most_kept(level, cubes, mirrors);
    Kept { faces, target: commonest(&standing[..cubes.len()]) }
}

/// The most faces that can be kept, and the cubes as they then stand.
pub fn most_kept(level: Level, cubes: &[Faces<Colour>], mirrors: bool) -> (u32, [Faces<u8>; 4]) {
    let mut best = (0, [Faces([0; 6]); 4]);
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
        let found = dispatch!(level, simd => best_turning(simd, &small));
        if found.0 > best.0 {
            best = found;
        }
    }
    best
}

/// On each face, the earliest of the colours that most cubes have there.
fn commonest(standing: &[Faces<u8>]) -> Faces<Colour> {
    let mut target = Faces([Colour(0); 6]);
    for face in Face::ALL {
        let mut most = 0;
        for cube in standing {
            let votes = standing.iter().filter(|other| other[face] == cube[face]).count();
            (most, target[face]) =
                select_unpredictable(votes > most, (votes, Colour(cube[face].into())), (most, target[face]));
        }
    }
    target
}

const FIRST_24_OF_EACH: u64 = 0x00FF_FFFF_00FF_FFFF;

/// By face, the one that comes there in each lane.
static SOURCES: LazyLock<[[u8; 32]; 6]> = LazyLock::new(|| {
    Face::ALL.map(|face| std::array::from_fn(|lane| Rotation::nth(lane).source(face) as u8))
});

#[inline(always)]
fn turned<S: Simd>(simd: S, sources: &[[u8; 32]; 6], cube: &Faces<u8>) -> Turned {
    let mut turned = [[0; 32]; 6];
    for (turned, sources) in turned.iter_mut().zip(sources) {
        let mut lanes = u8x32::splat(simd, cube.0[0]);
        for face in 1..6 {
            let comes = u8x32::from_slice(simd, sources).simd_eq(u8x32::splat(simd, face as u8));
            lanes = comes.select(u8x32::splat(simd, cube.0[face]), lanes);
        }
        *turned = lanes.into();
    }
    turned
}

#[inline(always)]
fn standing([u, d, f, b, l, r]: &Turned, turn: usize) -> Faces<u8> {
    Faces([u[turn], d[turn], f[turn], b[turn], l[turn], r[turn]])
}

/// For each rotation of `turning`, the faces on which it agrees with `still`.
#[inline(always)]
fn agreement<S: Simd>(simd: S, still: Faces<u8>, turning: &Turned) -> u8x32<S> {
    let none = u8x32::splat(simd, 0);
    let mut faces = none;
    for (face, lanes) in turning.iter().enumerate() {
        faces |= u8x32::from_slice(simd, lanes)
            .simd_eq(u8x32::splat(simd, still.0[face]))
            .select(u8x32::splat(simd, 1 << face), none);
    }
    faces
}

/// The most faces kept, and the cubes as they then stand. The first stands still.
#[inline(always)]
fn best_turning<S: Simd>(simd: S, cubes: &[Faces<u8>; 4]) -> (u32, [Faces<u8>; 4]) {
    let (a, sources) = (cubes[0], &*SOURCES);
    let b = turned(simd, sources, &cubes[1]);
    let c = turned(simd, sources, &cubes[2]);
    let d = turned(simd, sources, &cubes[3]);
    let (ab, ac, ad) = (agreement(simd, a, &b), agreement(simd, a, &c), agreement(simd, a, &d));
    // By the turn of the second cube, and in lanes that of the third.
    let (mut bc, mut kept_by_three) = ([ac; 24], [ac; 24]);
    // In lanes the turn of the fourth.
    let (mut bd, mut cd) = ([ac; 24], [ac; 24]);
    for turn in 0..24 {
        bd[turn] = agreement(simd, standing(&b, turn), &d);
        cd[turn] = agreement(simd, standing(&c, turn), &d);
    }
    let mut most = u8x32::splat(simd, 0);
    for turn_b in 0..24 {
        let ab = u8x32::splat(simd, ab[turn_b]);
        bc[turn_b] = agreement(simd, standing(&b, turn_b), &c);
        kept_by_three[turn_b] = (ab | ac | bc[turn_b]).count_ones() + (ab & ac).count_ones() + 6;
        most = most.max(kept_by_three[turn_b]);
    }
    let (mut best, mut best_turns) = (0, [0; 3]);
    // The best threes come first. The fourth cube keeps at most its six faces, so most threes are never tried.
    let mut of_three = most.reduce_max();
    while of_three + 6 > best && of_three >= 6 {
        // Two turns of the second cube to a word, which makes the loop over them shorter.
        for (half, kept) in kept_by_three.as_chunks::<2>().0.iter().enumerate() {
            let level = u8x32::splat(simd, of_three);
            let mut threes = (kept[0].simd_eq(level).to_bitmask()
                | kept[1].simd_eq(level).to_bitmask() << 32)
                & FIRST_24_OF_EACH;
            while threes != 0 {
                let place = threes.trailing_zeros() as usize;
                let (turn_b, turn_c) = (2 * half + place / 32, place % 32);
                threes &= threes - 1;
                let (ab, ac, bc) = (ab[turn_b], ac[turn_c], bc[turn_b][turn_c]);
                let (bd, cd) = (bd[turn_b], cd[turn_c]);
                // The fourth cube keeps a face if it agrees there with a cube whose colour is among the commonest of the
                // three. The first's is, unless the second and the third agree with each other and not with it.
                let joins =
                    ((ad & (ab | ac | !bc)) | (bd & (ab | bc | !ac)) | (cd & (ac | bc | !ab))).count_ones();
                if joins.simd_gt(u8x32::splat(simd, best.saturating_sub(of_three))).any_true() || best == 0 {
                    let most = joins.reduce_max();
                    let turn_d =
                        joins.simd_eq(u8x32::splat(simd, most)).to_bitmask().trailing_zeros() as usize;
                    (best, best_turns) = (of_three + most, [turn_b, turn_c, turn_d]);
                }
            }
        }
        of_three -= 1;
    }
    let [turn_b, turn_c, turn_d] = best_turns;
    (best.into(), [a, standing(&b, turn_b), standing(&c, turn_c), standing(&d, turn_d)])
}
