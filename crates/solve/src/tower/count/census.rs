//! How many solutions the sets of N different cubes in N colours have.

use cubewright_core::Error;
use cubewright_core::tower::check_size;
use std::collections::BTreeMap;

/// A cube's three pairs, each ascending, in ascending order.
type Pairs = [[u8; 2]; 3];

/// A selection so far: four bits of load for each colour, and the pairs picked as bits.
type Partial = (u32, u32);

/// Loads start at 5, so that a third face sets a colour's top bit.
const NO_LOAD: u32 = 0x5555_5555;
const OVERLOAD: u32 = 0x8888_8888;

/// For each `graph` count that occurs, ascending, the number of sets with that count, over all sets of
/// `cubes` different cubes that each show all of as many colours. Cubes differ when their opposite pairs do.
///
/// # Errors
/// Unless `cubes` is from 3 to 6.
pub fn census(cubes: usize) -> Result<Vec<(u64, u64)>, Error> {
    check_size("census", 3..=6, cubes)?;
    let all = all_cubes(cubes as u8);
    // Cubes that differ only by renaming colours are in equally many sets of each count. So one of each
    // family is tried with all companions, which counts every set once for each of its cubes.
    let mut families = BTreeMap::new();
    for cube in &all {
        *families.entry(least_renaming(cube, &mut Vec::new(), cubes as u8)).or_insert(0) += 1;
    }
    let mut sets = BTreeMap::new();
    for (first, members) in families {
        let others: Vec<Pairs> = all.iter().copied().filter(|&cube| cube != first).collect();
        let partials = extended(&[(NO_LOAD, 0)], &first);
        complete(&partials, &others, cubes - 1, &mut |count| *sets.entry(count).or_insert(0) += members);
    }
    Ok(sets.into_iter().map(|(count, sets): (u64, u64)| (count, sets / cubes as u64)).collect())
}

fn all_cubes(colours: u8) -> Vec<Pairs> {
    let pairs: Vec<[u8; 2]> = (0..colours).flat_map(|a| (a..colours).map(move |b| [a, b])).collect();
    let mut cubes = Vec::new();
    for (i, &first) in pairs.iter().enumerate() {
        for (j, &second) in pairs.iter().enumerate().skip(i) {
            cubes.extend(pairs[j..].iter().map(|&third| [first, second, third]));
        }
    }
    cubes.retain(|cube| (0..colours).all(|colour| cube.as_flattened().contains(&colour)));
    cubes
}

fn least_renaming(cube: &Pairs, names: &mut Vec<u8>, colours: u8) -> Pairs {
    if names.len() == usize::from(colours) {
        let mut renamed =
            cube.map(|pair| pair.map(|colour| names[usize::from(colour)])).map(|[a, b]| [a.min(b), a.max(b)]);
        renamed.sort_unstable();
        return renamed;
    }
    let mut least = *cube;
    for name in 0..colours {
        if !names.contains(&name) {
            names.push(name);
            least = least.min(least_renaming(cube, names, colours));
            names.pop();
        }
    }
    least
}

fn extended(partials: &[Partial], cube: &Pairs) -> Vec<Partial> {
    let mut longer = Vec::with_capacity(3 * partials.len());
    for (axis, [a, b]) in cube.iter().enumerate() {
        let added = partials
            .iter()
            .map(|(loads, picked)| (loads + (1 << (4 * a)) + (1 << (4 * b)), picked << 3 | 1 << axis));
        longer.extend(added.filter(|(loads, _)| loads & OVERLOAD == 0));
    }
    longer
}

fn complete(partials: &[Partial], cubes: &[Pairs], missing: usize, found: &mut impl FnMut(u64)) {
    if missing == 0 {
        let disjoint_before =
            |i: usize| partials[..i].iter().filter(|other| other.1 & partials[i].1 == 0).count();
        return found((0..partials.len()).map(disjoint_before).sum::<usize>() as u64);
    }
    for (index, cube) in cubes.iter().enumerate() {
        complete(&extended(partials, cube), &cubes[index + 1..], missing - 1, found);
    }
}
