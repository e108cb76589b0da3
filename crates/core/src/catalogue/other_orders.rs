//! The published puzzle that some cubes would be, had their lines been read in another face order.

use super::entries::{Entry, all};
use super::near::nearest;
use crate::{Colour, Cubes, FaceOrder, Faces};
use std::hash::BuildHasher;
use std::sync::LazyLock;

/// Orders in which published puzzles come, one for each way of pairing the positions.
const COMMON_ORDERS: [&str; 5] = ["FRBLUD", "FBRLUD", "FRUDLB", "UFRBLD", "FRUBLD"];
/// No published puzzle has more cubes.
const MOST_CUBES: usize = 30;

/// A digest of how often each face's colour is on its cube and on all. No face order or renaming changes it.
fn colour_profile(cubes: &Cubes) -> u64 {
    let (counts, hasher) = (cubes.face_counts(), foldhash::quality::FixedState::default());
    let of_cube = |cube: &Faces<Colour>| {
        let on_cube = |colour| cube.0.iter().filter(|&&other| other == colour).count();
        let faces = cube.0.map(|colour| hasher.hash_one((on_cube(colour), counts[colour.index()])));
        hasher.hash_one(faces.into_iter().fold(0, u64::wrapping_add))
    };
    cubes.faces().iter().map(of_cube).fold(0, u64::wrapping_add)
}

/// A common order in which the cubes are a published puzzle, unless they are one as they stand.
pub fn in_other_order(cubes: &Cubes) -> Option<(FaceOrder, Entry)> {
    // Matching takes far longer than a small search, and the profile spares nearly all of it.
    static PROFILES: LazyLock<Vec<u64>> =
        LazyLock::new(|| all().iter().map(|entry| colour_profile(&entry.cubes())).collect());
    if cubes.len() > MOST_CUBES || !PROFILES.contains(&colour_profile(cubes)) {
        return None;
    }
    let published = |cubes: &Cubes| nearest(cubes, 0).ok()?.into_iter().next();
    if published(cubes).is_some() {
        return None;
    }
    let orders = COMMON_ORDERS.into_iter().flat_map(str::parse::<FaceOrder>);
    let mut others = orders.filter(|order| order.opposite_positions() != cubes.order().opposite_positions());
    others.find_map(|order| Some((order, published(&cubes.reread_as(order))?.entry)))
}

#[cfg(test)]
#[test]
fn no_published_puzzle_is_too_large_to_be_noticed() {
    assert!(all().iter().all(|entry| entry.cubes().len() <= MOST_CUBES));
}
