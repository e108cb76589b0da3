//! Which pair each cube hides on its top and bottom, as far as counting can tell.
//!
//! The four sides hold a colour at most four times, so its other faces must be hidden. These needs add
//! up to at most the 2n hidden faces; what is left over is the surplus. With n colours there is none,
//! and every need is met exactly.

use super::group::Group;
use super::piece::{bits, each};

/// One colour on one cube.
#[derive(Clone, Copy)]
struct Contact {
    cube: u16,
    colour: u16,
    /// By the set of kinds that the cube may still hide: the fewest and most faces of the colour hidden.
    fewest: [u8; 8],
    most: [u8; 8],
    /// `at_most[k]`: the kinds with at most k faces of the colour.
    at_most: [u8; 2],
}

pub struct Cover {
    /// The faces of each colour that must be hidden.
    pub needs: Vec<i16>,
    pub surplus: i16,
    by_cube: Vec<Vec<Contact>>,
    by_colour: Vec<Vec<Contact>>,
}

/// What is still possible.
#[derive(Default)]
pub struct Options {
    /// For each cube, the kinds that it may hide, as bits.
    pub hideable: Vec<u8>,
    /// For each colour, the faces beyond its need that are surely hidden, and that may be.
    pub excess: Vec<[i16; 2]>,
    /// The options removed since this was last cleared, as `3 * cube + kind`.
    pub removed: Vec<u16>,
    unsettled: Vec<u16>,
}

impl Options {
    pub fn copy_from(&mut self, other: &Options) {
        self.hideable.clone_from(&other.hideable);
        self.excess.clone_from(&other.excess);
        self.removed.clear();
    }
}

impl Cover {
    /// `None` if counting alone shows that there is no tower.
    pub fn new(group: &Group) -> Option<(Cover, Options)> {
        let mut options = Options { excess: vec![[0; 2]; group.colours], ..Options::default() };
        let mut needs = vec![-4; group.colours];
        let (mut by_cube, mut by_colour) = (Vec::new(), vec![Vec::new(); group.colours]);
        for (cube, piece) in group.pieces.iter().enumerate() {
            let hideable = each(piece.choices).fold(0, |kinds, choice| kinds | 1 << piece.hidden(choice));
            options.hideable.push(hideable);
            let contact = |colour: u16| {
                let ends = |kinds: usize| bits(kinds as u64).map(move |kind| piece.ends(kind, colour));
                Contact {
                    cube: cube as u16,
                    colour,
                    fewest: std::array::from_fn(|kinds| ends(kinds).min().unwrap_or(0)),
                    most: std::array::from_fn(|kinds| ends(kinds).max().unwrap_or(0)),
                    at_most: [0, 1]
                        .map(|k| (0..3).map(|kind| u8::from(piece.ends(kind, colour) <= k) << kind).sum()),
                }
            };
            let contacts: Vec<Contact> = piece.colours_of(piece.kinds()).into_iter().map(contact).collect();
            for contact in &contacts {
                let colour = contact.colour as usize;
                let faces: u8 =
                    piece.kinds().map(|kind| piece.copies[kind] * piece.ends(kind, contact.colour)).sum();
                needs[colour] += i16::from(faces);
                options.excess[colour][0] += i16::from(contact.fewest[hideable as usize]);
                options.excess[colour][1] += i16::from(contact.most[hideable as usize]);
                by_colour[colour].push(*contact);
            }
            by_cube.push(contacts);
        }
        for (need, excess) in needs.iter_mut().zip(&mut options.excess) {
            *need = excess[0].max(*need);
            *excess = excess.map(|hidden| hidden - *need);
        }
        let surplus = 2 * group.len() as i16 - needs.iter().sum::<i16>();
        let cover = Cover { needs, surplus, by_cube, by_colour };
        options.unsettled.extend(0..group.colours as u16);
        (surplus >= 0 && cover.settle(&mut options)).then_some((cover, options))
    }

    /// Keeps only `kinds` for a cube, with all that follows by counting. False on a contradiction.
    #[inline]
    pub fn restrict(&self, options: &mut Options, cube: usize, kinds: u8) -> bool {
        options.unsettled.clear();
        self.narrow(options, cube, kinds) && self.settle(options)
    }

    #[inline]
    fn narrow(&self, options: &mut Options, cube: usize, kinds: u8) -> bool {
        let before = options.hideable[cube] as usize & 7;
        let after = before & kinds as usize;
        options.hideable[cube] = after as u8;
        options.removed.extend(bits((before ^ after) as u64).map(|kind| (3 * cube + kind) as u16));
        for contact in &self.by_cube[cube] {
            let rise = contact.fewest[after].wrapping_sub(contact.fewest[before]);
            let fall = contact.most[before] - contact.most[after];
            let [sure, possible] = &mut options.excess[contact.colour as usize];
            *sure += i16::from(rise);
            *possible -= i16::from(fall);
            if (rise != 0 && self.surplus - *sure < 2) || (fall != 0 && *possible < 2) {
                options.unsettled.push(contact.colour);
            }
        }
        after != 0
    }

    fn settle(&self, options: &mut Options) -> bool {
        while let Some(colour) = options.unsettled.pop() {
            for contact in &self.by_colour[colour as usize] {
                let [sure, spare] = options.excess[colour as usize];
                let room = self.surplus - sure;
                if spare < 0 || room < 0 {
                    return false;
                }
                let kinds = options.hideable[contact.cube as usize] & 7;
                let highest = i16::from(contact.fewest[kinds as usize]) + room;
                let lowest = i16::from(contact.most[kinds as usize]) - spare;
                let allowed = if highest < 2 { contact.at_most[highest as usize] } else { 7 }
                    & if lowest > 0 { !contact.at_most[lowest as usize - 1] } else { 7 };
                if kinds & !allowed != 0 && !self.narrow(options, contact.cube as usize, allowed) {
                    return false;
                }
            }
        }
        true
    }
}
