//! A diagram's layers from the colours' loads alone, as bits. It is several times as fast as following strands.

use super::layer::{Arc, Layer};
use crate::tower::model::group::Group;
use cubewright_core::budget::{Meter, Stopped};
use foldhash::HashMap;

pub const MOST_COLOURS: usize = 64;

/// Of the colours that later cubes share, those picked at least once and those picked twice.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Loads {
    used: u64,
    full: u64,
}

impl Loads {
    /// `None` if a colour would be picked three times.
    #[inline]
    fn with(self, [a, b]: [u16; 2]) -> Option<Loads> {
        let pair = 1 << a | 1 << b;
        let (barred, filled) = if a == b { (self.used, pair) } else { (self.full, self.used & pair) };
        (barred & pair == 0).then_some(Loads { used: self.used | pair, full: self.full | filled })
    }
}

/// `supply` has the most faces of each colour that a selection could pick. `None` if `room` bytes are too few.
pub fn layers(
    group: &Group,
    order: &[usize],
    mut supply: Vec<usize>,
    room: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<Layer>>, Stopped> {
    let mut states = vec![Loads::default()];
    let mut numbers: HashMap<Loads, u32> = HashMap::default();
    let mut layers = Vec::new();
    let mut bytes = 0;
    for (done, &member) in order.iter().enumerate() {
        let piece = &group.pieces[member];
        for colour in piece.colours_of(piece.showable()) {
            supply[usize::from(colour)] -= usize::from(piece.most_ends(colour));
        }
        let [open, plenty] = [0, 1].map(|above| {
            (0..group.colours).map(|colour| u64::from(supply[colour] > above) << colour).sum::<u64>()
        });
        let wanted = 2 * (group.len() - done - 1) as u32;
        let kinds: Vec<usize> = piece.showable().collect();
        let mut arcs = vec![[None; 3]; states.len()];
        let mut next = Vec::new();
        bytes += size_of_val(&arcs[..]);
        numbers.clear();
        for (state, arcs) in states.iter().zip(&mut arcs) {
            meter.node(100)?;
            for &kind in &kinds {
                let Some(Loads { used, full }) = state.with(piece.pairs[kind]) else { continue };
                // With one face of a colour to come, it makes no difference whether it was picked once.
                let loads = Loads { used: used & plenty | full & open, full: full & open };
                if (open & !full).count_ones() + (plenty & !used).count_ones() >= wanted {
                    let node = *numbers.entry(loads).or_insert_with(|| {
                        next.push(loads);
                        next.len() as u32 - 1
                    });
                    arcs[kind] = Some(Arc { node, strands: 0 });
                }
            }
            if bytes + 80 * next.len() > room {
                return Ok(None);
            }
        }
        states = next;
        layers.push(Layer { member, arcs });
    }
    Ok(Some(layers))
}
