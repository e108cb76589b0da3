//! Constraint propagation: which pair each cube hides on its top and bottom, as far as counting can tell.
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

pub struct Propagator {
    /// The faces of each colour that must be hidden.
    pub needs: Vec<i16>,
    pub surplus: i16,
    by_cube: Vec<Vec<Contact>>,
    by_colour: Vec<Vec<Contact>>,
}

/// What is still possible.
#[derive(Default)]
pub struct Domains {
    /// For each cube, the kinds that it may hide, as bits.
    pub hideable: Vec<u8>,
    /// For each colour, the faces beyond its need that are surely hidden, and that may be.
    pub excess: Vec<[i16; 2]>,
    /// The options removed since this was last cleared, as `3 * cube + kind`.
    pub removed: Vec<u16>,
    unsettled: Vec<u16>,
}

impl Domains {
    pub fn copy_from(&mut self, other: &Domains) {
        self.hideable.clone_from(&other.hideable);
        self.excess.clone_from(&other.excess);
        self.removed.clear();
    }
}

impl Propagator {
    /// `None` if counting alone shows that there is no tower.
    pub fn new(group: &Group) -> Option<(Propagator, Domains)> {
        let mut domains = Domains { excess: vec![[0; 2]; group.colours], ..Domains::default() };
        let mut needs = vec![-4; group.colours];
        let mut by_cube = Vec::new();
        let mut by_colour = vec![Vec::new(); group.colours];
        for (cube, piece) in group.pieces.iter().enumerate() {
            let hideable = each(piece.choices).fold(0, |kinds, choice| kinds | 1 << piece.hidden(choice));
            domains.hideable.push(hideable);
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
                domains.excess[colour][0] += i16::from(contact.fewest[hideable as usize]);
                domains.excess[colour][1] += i16::from(contact.most[hideable as usize]);
                by_colour[colour].push(*contact);
            }
            by_cube.push(contacts);
        }
        for (need, excess) in needs.iter_mut().zip(&mut domains.excess) {
            *need = excess[0].max(*need);
            *excess = excess.map(|hidden| hidden - *need);
        }
        let surplus = 2 * group.len() as i16 - needs.iter().sum::<i16>();
        let propagator = Propagator { needs, surplus, by_cube, by_colour };
        domains.unsettled.extend(0..group.colours as u16);
        (surplus >= 0 && propagator.settle(&mut domains)).then_some((propagator, domains))
    }

    /// Keeps only `kinds` for a cube, with all that follows by counting. False on a contradiction.
    #[inline]
    pub fn restrict(&self, domains: &mut Domains, cube: usize, kinds: u8) -> bool {
        domains.unsettled.clear();
        self.narrow(domains, cube, kinds) && self.settle(domains)
    }

    #[inline]
    fn narrow(&self, domains: &mut Domains, cube: usize, kinds: u8) -> bool {
        let before = domains.hideable[cube] as usize & 7;
        let after = before & kinds as usize;
        domains.hideable[cube] = after as u8;
        domains.removed.extend(bits((before ^ after) as u64).map(|kind| (3 * cube + kind) as u16));
        for contact in &self.by_cube[cube] {
            let rise = contact.fewest[after].wrapping_sub(contact.fewest[before]);
            let fall = contact.most[before] - contact.most[after];
            let [sure, possible] = &mut domains.excess[contact.colour as usize];
            *sure += i16::from(rise);
            *possible -= i16::from(fall);
            if (rise != 0 && self.surplus - *sure < 2) || (fall != 0 && *possible < 2) {
                domains.unsettled.push(contact.colour);
            }
        }
        after != 0
    }

    fn settle(&self, domains: &mut Domains) -> bool {
        while let Some(colour) = domains.unsettled.pop() {
            for contact in &self.by_colour[colour as usize] {
                let [sure, spare] = domains.excess[colour as usize];
                let room = self.surplus - sure;
                if spare < 0 || room < 0 {
                    return false;
                }
                let kinds = domains.hideable[contact.cube as usize] & 7;
                let highest = i16::from(contact.fewest[kinds as usize]) + room;
                let lowest = i16::from(contact.most[kinds as usize]) - spare;
                let allowed = if highest < 2 { contact.at_most[highest as usize] } else { 7 }
                    & if lowest > 0 { !contact.at_most[lowest as usize - 1] } else { 7 };
                if kinds & !allowed != 0 && !self.narrow(domains, contact.cube as usize, allowed) {
                    return false;
                }
            }
        }
        true
    }
}
