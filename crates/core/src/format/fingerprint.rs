//! What identifies a list of cubes, whatever its layout and the names of its colours.

use crate::{Cubes, Faces};
use sha2::{Digest, Sha256};

/// Cubes hashed between two looks at the clock.
const BATCH: usize = 4096;

/// The cubes with their colours numbered from 0 as they first appear, each cube read in order `UDFBLR`.
pub fn numbered(cubes: &Cubes) -> impl Iterator<Item = Faces<u32>> {
    let mut numbers = vec![None; cubes.colours().len()];
    let mut next = 0;
    cubes.faces().iter().map(move |cube| {
        cube.map(|colour| {
            *numbers[colour.index()].get_or_insert_with(|| {
                next += 1;
                next - 1
            })
        })
    })
}

/// SHA-256 of the [`numbered`] cubes, as 32-bit little-endian numbers.
pub fn of_cubes(cubes: &Cubes) -> String {
    of_cubes_unless(cubes, || false).expect("nothing stops it")
}

/// As [`of_cubes`], but `None` if a long list is stopped part of the way through.
pub fn of_cubes_unless(cubes: &Cubes, is_stopped: impl Fn() -> bool) -> Option<String> {
    let mut hash = Sha256::new();
    for (index, cube) in numbered(cubes).enumerate() {
        if index % BATCH == BATCH - 1 && is_stopped() {
            return None;
        }
        hash.update(cube.0.map(u32::to_le_bytes).as_flattened());
    }
    Some(hexadecimal(hash))
}

/// The same of the dice's numbers.
pub fn of_dice(dice: impl Iterator<Item = Faces<i32>>) -> String {
    let mut hash = Sha256::new();
    for die in dice {
        hash.update(die.0.map(i32::to_le_bytes).as_flattened());
    }
    hexadecimal(hash)
}

fn hexadecimal(hash: Sha256) -> String {
    let mut text = String::with_capacity(64);
    for byte in hash.finalize() {
        for value in [byte >> 4, byte & 15] {
            text.push(char::from(b"0123456789abcdef"[usize::from(value)]));
        }
    }
    text
}
