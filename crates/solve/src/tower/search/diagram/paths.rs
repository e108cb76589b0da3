//! A diagram's layers from how the paths picked so far join the colours that later cubes share.

use super::layer::{Arc, Layer};
use crate::tower::model::group::Group;
use cubewright_core::budget::{Meter, Stopped};
use hashbrown::HashTable;
use std::hash::BuildHasher;

/// A colour's state. Any other value is the colour at the far end of the path that ends here.
const UNUSED: u16 = u16::MAX;
const FULL: u16 = u16::MAX - 1;
/// The end of a path whose far end no later cube can extend.
const LOOSE: u16 = u16::MAX - 2;

/// `supply` has the most faces of each colour that a selection could pick. `None` if `room` bytes are too few.
pub fn layers(
    group: &Group,
    order: &[usize],
    mut supply: Vec<usize>,
    directed: bool,
    room: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<Layer>>, Stopped> {
    let mut untouched: usize = supply.iter().map(|&faces| faces.min(2)).sum();
    let mut touched = vec![false; group.colours];
    let mut frontier = Vec::<u16>::new();
    // A layer's states, end to end, each with an entry for every colour of the frontier.
    let (mut states, mut nodes) = (Vec::<u16>::new(), 1);
    let hasher = foldhash::fast::RandomState::default();
    let mut ends = vec![UNUSED; group.colours];
    let mut layers = Vec::new();
    let mut used = 0;
    for (done, &member) in order.iter().enumerate() {
        let piece = &group.pieces[member];
        let own = piece.colours_of(piece.showable());
        let mut next_frontier = frontier.clone();
        for &colour in &own {
            if !touched[colour as usize] {
                touched[colour as usize] = true;
                untouched -= supply[colour as usize].min(2);
                next_frontier.push(colour);
            }
            supply[colour as usize] -= usize::from(piece.most_ends(colour));
        }
        next_frontier.retain(|&colour| supply[colour as usize] > 0);
        let wanted = (2 * (group.len() - done - 1)).saturating_sub(untouched);
        let (mut next_states, mut numbers) = (Vec::new(), HashTable::<(u32, u32)>::with_capacity(nodes));
        let mut arcs = vec![[None; 3]; nodes];
        let mut key = Vec::new();
        used += 36 * nodes;
        for (node, arcs) in arcs.iter_mut().enumerate() {
            let state = &states[node * frontier.len()..][..frontier.len()];
            meter.node(300 + 10 * frontier.len())?;
            for kind in piece.showable() {
                for &colour in &own {
                    ends[colour as usize] = UNUSED;
                }
                for (&colour, &end) in frontier.iter().zip(state) {
                    ends[colour as usize] = end;
                }
                let Some(mut strands) = join(&mut ends, piece.pairs[kind]) else { continue };
                for &colour in own.iter().filter(|&&colour| supply[colour as usize] == 0) {
                    strands += retire(&mut ends, colour);
                }
                let mut takeable = 0;
                key.clear();
                key.extend(next_frontier.iter().map(|&colour| {
                    let end = ends[colour as usize];
                    let supply = supply[colour as usize];
                    takeable += supply.min(usize::from(end == UNUSED) + usize::from(end != FULL));
                    match end {
                        _ if directed => end,
                        UNUSED | FULL => end,
                        _ if supply == 1 => UNUSED,
                        _ => LOOSE,
                    }
                }));
                if takeable >= wanted {
                    let fresh = numbers.len() as u32;
                    let hash = hasher.hash_one(&key) as u32;
                    let spread = |&(hash, _): &(u32, u32)| u64::from(hash) << 32 | u64::from(hash);
                    let is_it = |&(other, node): &(u32, u32)| {
                        other == hash && next_states[node as usize * key.len()..][..key.len()] == key[..]
                    };
                    let (_, node) =
                        *numbers.entry(spread(&(hash, 0)), is_it, spread).or_insert((hash, fresh)).get();
                    if node == fresh {
                        next_states.extend_from_slice(&key);
                    }
                    arcs[kind] = Some(Arc { node, strands: if directed { strands } else { 0 } });
                }
            }
            if used + numbers.len() * (64 + 2 * next_frontier.len()) > room {
                return Ok(None);
            }
        }
        (states, nodes) = (next_states, numbers.len());
        frontier = next_frontier;
        layers.push(Layer { member, arcs });
    }
    Ok(Some(layers))
}

/// Picks a pair. Returns the strands completed, or `None` if a colour would be picked three times.
fn join(ends: &mut [u16], [a, b]: [u16; 2]) -> Option<u8> {
    let end_a = ends[a as usize];
    let end_b = ends[b as usize];
    if end_a == FULL || end_b == FULL || (a == b && end_a != UNUSED) {
        return None;
    }
    ends[a as usize] = FULL;
    ends[b as usize] = FULL;
    if a == b || end_a == b {
        return Some(u8::from(a != b));
    }
    let far_a = if end_a == UNUSED { a } else { end_a };
    let far_b = if end_b == UNUSED { b } else { end_b };
    for (end, far) in [(far_a, far_b), (far_b, far_a)].into_iter().filter(|&(end, _)| end != LOOSE) {
        ends[end as usize] = far;
    }
    Some(u8::from(far_a == LOOSE && far_b == LOOSE))
}

/// Forgets a colour that no later cube shows. Returns the strands completed.
fn retire(ends: &mut [u16], colour: u16) -> u8 {
    match std::mem::replace(&mut ends[colour as usize], FULL) {
        UNUSED | FULL => 0,
        LOOSE => 1,
        far => {
            ends[far as usize] = LOOSE;
            0
        }
    }
}
